"""Parts that more than one group of screens uses."""
