"""How to Play, in pictures.

drawings      what a picture is made of: cards, piles, sums, lettering
diagrams      the larger drawings: the type wheel, the tracker, the graph and lines of keys
topics        what a page is
game_pages    the pages about the rules
table_pages   the pages about the table, the coach and the keys
scene         the tabs, and the topics of the open page
"""

from pokewar.ui.screens.learn.help.scene import HelpScene

__all__ = ["HelpScene"]
