"""Filling one section, with a file for each source of puzzles."""
