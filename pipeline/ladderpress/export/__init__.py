"""A book's puzzles for other media, and a dictionary's charts."""
