"""Every finished game, counted and listed."""
