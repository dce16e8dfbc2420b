"""Pages in order: as a book, or as class sheets."""
