"""Ladders of an exact length, by compiled search."""
