"""A game being played, from picking trainers to the result."""
