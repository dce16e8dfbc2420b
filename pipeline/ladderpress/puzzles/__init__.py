"""Picking, grading and proving puzzles: settings in, `puzzles.json` out."""
