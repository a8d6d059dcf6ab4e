"""The guided first game: a short Quick Battle on a fixed deal.

lessons   the deal, the opponent's plays and all that Isha says   (no pygame)
guide     draws Isha, her words and what she points at
table     the scene
finale    the celebration, and the way into a real game
"""

from pokewar.ui.screens.learn.guided.table import GuidedTable

__all__ = ["GuidedTable"]
