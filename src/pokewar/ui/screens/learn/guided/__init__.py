"""Ranger Isha's two lessons: the guided game, a Quick Battle, and the guided Team Battle.

lesson         what a lesson is made of                          (no pygame)
game_script    the guided game's deal, and all that she says     (no pygame)
battle_script  the same for the guided battle                    (no pygame)
table          a table that follows a lesson; `game_table` and `battle_table` add what is theirs
bubble         draws her words
pointing       draws what she points at
finale         the recap, and the way into a real game
"""

from pokewar.ui.screens.learn.guided.battle_table import GuidedBattle
from pokewar.ui.screens.learn.guided.game_table import GuidedTable

__all__ = ["GuidedBattle", "GuidedTable"]
