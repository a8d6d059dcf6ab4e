"""Made-up reviews, for tests of what is done with them."""

from pokewar.coach.review import RoundReview
from pokewar.engine import RoundEnded, Rules, judge
from tests.cpu.games import cards


def judged(number, before, after, kind):
    """A round in which seat 0's Electric King beat Grass 2."""
    pair = cards("KS 2D")
    end = RoundEnded(number, 0, (pair[:1], pair[1:]), ((), ()), pair, (), 0, 0, (26, 24), (0, 0))
    return RoundReview(0, before, after, kind, None, judge(Rules(), pair, (None, None)), end)
