"""Finding the pairs that a section could use, and choosing among them."""
