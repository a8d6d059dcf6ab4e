"""PokeWar: the card game War, with decisions."""

__version__ = "2.0.0"
