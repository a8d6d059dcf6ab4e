"""The value of a game in which two players choose at once, and one's gain is the other's loss."""

from __future__ import annotations

from collections.abc import Sequence

_ROUNDING = 1e-9


def game_value(payoffs: Sequence[Sequence[float]]) -> float:
    """What the player of the rows gets when both mix their choices perfectly. Payoffs are 0 to 1.

    >>> game_value([[1, 0], [0, 1]]), game_value([[1, 1], [0, 1]])
    (0.5, 1)
    """
    assured = max(map(min, payoffs))
    if assured == min(map(max, zip(*payoffs, strict=True))):
        return assured  # neither needs to mix
    # The simplex method, on the usual linear program. It needs positive payoffs, so 1 is added.
    places = range(len(payoffs))
    rows = [
        [*(payoff + 1.0 for payoff in payoffs[place]), *(float(i == place) for i in places), 1.0]
        for place in places
    ]
    goal = [-1.0] * len(payoffs[0]) + [0.0] * (len(rows) + 1)
    while improving := [column for column, cost in enumerate(goal) if cost < -_ROUNDING]:
        column = improving[0]
        usable = [row for row in rows if row[column] > _ROUNDING]
        # Breaking ties by the slack columns, last first, keeps it from going round in a circle.
        pivot = min(usable, key=lambda row: [entry / row[column] for entry in reversed(row)])
        pivot[:] = [entry / pivot[column] for entry in pivot]
        for row in (*rows, goal):
            if row is not pivot and (factor := row[column]):
                row[:] = [entry - factor * step for entry, step in zip(row, pivot, strict=True)]
    return 1 / goal[-1] - 1
