"""The words a player reads. Sentences about a game are made here; a screen keeps its own labels."""

from pokewar.text.language import N_, _, ngettext, pgettext

__all__ = ["N_", "_", "ngettext", "pgettext"]
