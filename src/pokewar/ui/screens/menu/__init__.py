"""The title, and the ways from it into a game."""
