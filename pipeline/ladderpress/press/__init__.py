"""Printing: a book record in, PDFs out. Sees no dictionary, graph or table."""
