"""The steps and ties of every pair, by compiled search."""

LANES = 64  # sources searched at once
