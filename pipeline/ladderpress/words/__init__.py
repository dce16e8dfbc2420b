"""Word lists in, dictionaries and vocabularies out."""
