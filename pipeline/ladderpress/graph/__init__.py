"""Steps, and searches over the words that they join. No files, no dictionaries."""
