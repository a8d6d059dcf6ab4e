"""Hints, the tracker and the review. They give facts; `pokewar.text` finds the words."""
