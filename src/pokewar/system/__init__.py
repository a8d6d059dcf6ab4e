"""What differs from one desktop to another. Nothing here knows the game."""
