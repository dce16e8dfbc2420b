"""Questions about one ladder, answered without tables, polars or numba."""
