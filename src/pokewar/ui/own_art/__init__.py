"""A player's own pictures, without any screen. docs/own-pictures.md is the player's side of it."""
