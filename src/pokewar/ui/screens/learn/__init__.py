"""How to Play, and the guided game."""
