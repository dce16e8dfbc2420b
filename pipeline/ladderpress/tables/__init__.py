"""The Parquet tables of all pairs, their cache and their statistics."""
