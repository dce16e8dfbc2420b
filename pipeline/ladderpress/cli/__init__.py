"""The `ladder` command. Commands import their work late, so that each starts quickly."""
