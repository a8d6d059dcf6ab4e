"""Written by `python -m tools.cpu.fit`. Do not edit."""

WEIGHTS: dict[str, tuple[float, ...]] = {
    "full wipe": (
        0.0000,  # log cards
        0.0000,  # cards
        0.0000,  # strength
        0.0000,  # strength^2
        0.1388,  # strength^4
        0.3221,  # jokers
        1.3327,  # any safe 0
        0.0231,  # all safe 0
        0.4811,  # any safe 1
        0.0000,  # all safe 1
        0.0000,  # any safe 2
        0.2303,  # all safe 2
        3.2927,  # any safe 3
        0.0000,  # all safe 3
    ),
    "full steal": (
        0.0000,  # log cards
        0.0000,  # cards
        0.0000,  # strength
        0.0000,  # strength^2
        0.0945,  # strength^4
        0.3788,  # jokers
        1.0825,  # any safe 0
        0.0442,  # all safe 0
        0.7142,  # any safe 1
        0.0124,  # all safe 1
        0.0000,  # any safe 2
        0.2216,  # all safe 2
        2.5915,  # any safe 3
        0.0000,  # all safe 3
    ),
    "full wipe underdog": (
        0.0000,  # log cards
        0.0000,  # cards
        0.0000,  # strength
        0.0000,  # strength^2
        0.1163,  # strength^4
        0.1257,  # jokers
        0.9140,  # any safe 0
        0.0462,  # all safe 0
        0.4951,  # any safe 1
        0.0818,  # all safe 1
        0.0000,  # any safe 2
        0.2080,  # all safe 2
        2.2024,  # any safe 3
        0.0000,  # all safe 3
    ),
    "full steal underdog": (
        0.0000,  # log cards
        0.0000,  # cards
        0.0000,  # strength
        0.0000,  # strength^2
        0.1198,  # strength^4
        0.5136,  # jokers
        0.0000,  # any safe 0
        0.0285,  # all safe 0
        0.1699,  # any safe 1
        0.0018,  # all safe 1
        0.0000,  # any safe 2
        0.1847,  # all safe 2
        2.1641,  # any safe 3
        0.0098,  # all safe 3
    ),
    "quick": (
        0.8706,  # prize lead
        1.5848,  # edge of the cards left
        3.5763,  # settled lead
    ),
    "classic": (
        0.0000,  # log cards
        0.0000,  # cards
        0.0000,  # strength
        0.0000,  # strength^2
        0.0632,  # strength^4
        0.0000,  # jokers
        0.1197,  # any safe 0
        0.0694,  # all safe 0
        0.2909,  # any safe 1
        0.0677,  # all safe 1
        0.2308,  # any safe 2
        0.0575,  # all safe 2
        0.4498,  # any safe 3
        0.0185,  # all safe 3
    ),
}
