"""A match without a window: what it is, who sits at it, and running it."""
