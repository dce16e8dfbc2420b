"""Shapes, type and text, down to the bytes of a PDF."""
