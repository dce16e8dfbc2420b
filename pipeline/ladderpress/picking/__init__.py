"""Settings and any earlier record in, a book's record out."""
