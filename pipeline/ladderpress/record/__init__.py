"""A saved book: what it holds, how it is stored, proved and shown."""
