"""Whole jobs on a book's folder, and the public functions."""
