"""The CPU players. Everything here works from one seat's view and nothing else.

`opponents` choose cards, using `evaluation` (what things are worth), which uses `knowledge`
(where the cards are). docs/champion.md explains the reasoning. Every start of the game reads the
list of opponents, so the reasoning itself is imported only when it is first used.
"""

from pokewar.cpu.arguments import check_view
from pokewar.cpu.opponents import LEVELS, Cpu, make_cpu
from pokewar.engine import View

__all__ = ["LEVELS", "Cpu", "make_cpu", "win_chance"]


def win_chance(view: View) -> float:
    """The seat's chance from 0 to 1, between equally good players. A draw counts a half."""
    from pokewar.cpu.evaluation import chance

    check_view(view)
    return chance.win_chance(view)
