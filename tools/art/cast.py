"""The League's people, and faces for the Rookie and Rival CPUs."""

from __future__ import annotations

from tools.art.design import Player
from tools.art.figures.cast.champion import champion
from tools.art.figures.cast.dario import dario
from tools.art.figures.cast.gus import gus
from tools.art.figures.cast.marlo import marlo
from tools.art.figures.cast.mina import mina
from tools.art.figures.cast.noor import noor
from tools.art.figures.cast.osei import osei
from tools.art.figures.cast.remy import remy
from tools.art.figures.cast.rival import rival
from tools.art.figures.cast.rookie import rookie
from tools.art.figures.cast.tuva import tuva
from tools.art.figures.cast.wren import wren

CAST = (
    Player("marlo", marlo, "front", ("#ff8c6c", "#a8403c"), (366, 366, 236), "cast"),
    Player("tuva", tuva, "right", ("#f0388c", "#8c1454"), (440, 432, 226), "cast"),
    Player("osei", osei, "front", ("#ffb81c", "#a8600c"), (396, 366, 226), "cast"),
    Player("wren", wren, "front", ("#9cbc3c", "#4c6c20"), (402, 570, 206), "cast"),
    Player("dario", dario, "right", ("#a04cf0", "#54209c"), (396, 396, 226), "cast"),
    Player("noor", noor, "right", ("#7c94ff", "#282c8c"), (388, 404, 216), "cast"),
    Player("gus", gus, "right", ("#58a8cc", "#204c70"), (356, 406, 226), "cast"),
    Player("mina", mina, "right", ("#20d0dc", "#0c7088"), (436, 410, 210), "cast"),
    Player("remy", remy, "front", ("#ff9428", "#b04c10"), (420, 420, 214), "cast"),
    Player("champion", champion, "front", ("#ffd860", "#8c2444"), (400, 324, 222), "cast"),
    Player("rookie", rookie, "front", ("#7cdc44", "#2c8430"), (396, 430, 244), "cast"),
    Player("rival", rival, "right", ("#f04040", "#84182c"), (392, 390, 214), "cast"),
)
