"""Puzzles: short Team Battle panels     draws its goal, its nudge and the defender's hand
endings with open hands.

overview   all of them, with a tick on each that the player has solved
tile       one puzzle in the overview
player     chooses whose progress it is
table      the scene in which one is played
endings    why it worked, or another go
"""
