"""The card table that PokeWar, Classic War and replays share.

layout          where things sit
piece, board    where each card is shown to be, now      (no drawing)
director        turns events into motion and sound; `dealer` does the deal and shuffles
fight/          the creatures' clash
table           ties these and the drawing together, for a screen

The other modules each draw one thing.
"""
