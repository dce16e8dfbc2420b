"""One puzzle as printed, and many on a page."""
