"""How to Play, in pictures.

figures   what a picture is made of: cards, sums, the wheel, keys
pages     what each page says and shows
scene     the tabs, and the tiles of the open page
"""

from pokewar.ui.screens.learn.help.scene import HelpScene

__all__ = ["HelpScene"]
