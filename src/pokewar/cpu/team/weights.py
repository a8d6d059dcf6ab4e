"""Written by `python -m tools.cpu.team_chance fit`. Do not edit."""

WEIGHTS = (
    1.1042,  # prize lead
    1.3334,  # edge of the cards left
    0.0655,  # best pairing
    0.3489,  # leading
    0.5429,  # carried points
    1.0567,  # answer's chance
    -0.6193,  # answer's cost
    0.6820,  # lead's chance
    -0.3805,  # lead's cost
)
