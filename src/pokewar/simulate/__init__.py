"""`pokewar simulate`: many games without a window, and what they add up to.

Every start of the program imports `command`, so `games` and `runs` are loaded only once it runs.
"""

from pokewar.simulate.command import add_arguments, run

__all__ = ["add_arguments", "run"]
