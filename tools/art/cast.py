"""The League's people, and faces for the Rookie and Rival CPUs."""

from __future__ import annotations

from tools.art.design import Player
from tools.art.figures.cast.champion import champion
from tools.art.figures.cast.dario import dario
from tools.art.figures.cast.gus import gus
from tools.art.figures.cast.marlo import marlo
from tools.art.figures.cast.noor import noor
from tools.art.figures.cast.osei import osei
from tools.art.figures.cast.remy import remy
from tools.art.figures.cast.rival import rival
from tools.art.figures.cast.rookie import rookie
from tools.art.figures.cast.tuva import tuva
from tools.art.figures.cast.wren import wren
from tools.art.figures.cast.zuri import zuri

CAST = (
    Player("marlo", marlo, "front", ("#ff8c6c", "#a8403c"), (366, 366, 236), "cast"),
    Player("tuva", tuva, "right", ("#f0388c", "#8c1454"), (440, 432, 226), "cast"),
    Player("osei", osei, "front", ("#ffb81c", "#a8600c"), (396, 352, 240), "cast"),
    Player("wren", wren, "front", ("#9cbc3c", "#4c6c20"), (402, 570, 206), "cast"),
    Player("dario", dario, "right", ("#e4b0ff", "#9050d8"), (396, 396, 226), "cast"),
    Player("noor", noor, "right", ("#d0dcff", "#6070d8"), (388, 404, 216), "cast"),
    Player("gus", gus, "right", ("#58a8cc", "#204c70"), (356, 406, 226), "cast"),
    Player("zuri", zuri, "right", ("#20d0dc", "#0c7088"), (422, 430, 214), "cast"),
    Player("remy", remy, "front", ("#ff9428", "#b04c10"), (420, 410, 222), "cast"),
    Player("champion", champion, "front", ("#ffd860", "#8c2444"), (400, 340, 232), "cast"),
    Player("rookie", rookie, "front", ("#7cdc44", "#2c8430"), (396, 430, 244), "cast"),
    Player("rival", rival, "right", ("#ff7860", "#c0202c"), (392, 390, 214), "cast"),
)
