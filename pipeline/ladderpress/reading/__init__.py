"""A user's file to text or rows."""
