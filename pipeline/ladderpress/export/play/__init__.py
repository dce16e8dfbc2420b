"""The playable page: one HTML file that needs no network."""
