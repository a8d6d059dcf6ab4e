"""The CPU players. Everything here works from one seat's view and nothing else.

`opponents` choose cards, using `evaluation` (what things are worth), which uses `knowledge`
(where the cards are). Team Battle's are all in `team`. docs/champion.md explains the reasoning.
Every start of the game reads the list of opponents, so the reasoning itself is imported only when
it is first used.
"""

from pokewar.cpu.arguments import check_view
from pokewar.cpu.opponents import CAST, LEVELS, Cpu, make_cpu
from pokewar.cpu.opponents.seeded import think
from pokewar.cpu.thinking import Thinking, finish
from pokewar.engine import View

__all__ = [
    "CAST",
    "LEVELS",
    "Cpu",
    "Thinking",
    "finish",
    "make_cpu",
    "think",
    "think_chance",
    "win_chance",
]


def win_chance(view: View) -> float:
    """The seat's chance from 0 to 1, between equally good players. A draw counts a half."""
    return finish(think_chance(view))


def think_chance(view: View) -> Thinking[float]:
    """`win_chance`, in slices."""
    from pokewar.cpu.evaluation import chance
    from pokewar.cpu.team import chance as team_chance

    check_view(view)
    if view.rules.variant.has_teams:
        return (yield from team_chance.think_chance(view))
    return chance.win_chance(view)
