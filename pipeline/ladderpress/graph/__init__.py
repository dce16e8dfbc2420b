"""Searches over words that differ by one letter. No files, no dictionaries."""
