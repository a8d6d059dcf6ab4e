"""How to Play, in pictures.

drawings      what a picture is made of: cards, piles, lettering
duels         two cards and their sums, as the engine judges them
diagrams      the larger drawings: the type wheel, the graph and lines of keys
replicas      parts of the table: buttons, the curtain, the log, the tracker
topics        what a page is
game_pages    the pages about the original games
team_pages    the pages about Team Battle and its talents
league_page   the page about the League
table_pages   the pages about the table, the coach and the keys
scene         the tabs, and the topics of the open page
"""

from pokewar.ui.screens.learn.help.scene import HelpScene

__all__ = ["HelpScene"]
