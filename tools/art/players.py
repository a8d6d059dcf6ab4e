"""The busts that have no card."""

from __future__ import annotations

from tools.art.design import Player
from tools.art.figures.players.left_player import left_player
from tools.art.figures.players.right_player import right_player
from tools.art.figures.players.robot import robot

# The children's colours are those of the game's two plain sides.
PLAYERS = (
    Player("left-player", left_player, "right", ("#2fbfae", "#17706c"), (396, 378, 230)),
    Player("right-player", right_player, "left", ("#e8559f", "#94265f"), (412, 408, 222)),
    Player("robot", robot, "front", ("#7b3fe4", "#43208e"), (398, 384, 230)),
)
