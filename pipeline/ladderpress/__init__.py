"""Word-ladder puzzle books."""
