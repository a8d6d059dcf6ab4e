"""Written by `python -m tools.cpu.team_chance fit`. Do not edit."""

WEIGHTS = (
    1.2573,  # prize lead
    2.1931,  # edge of the cards left
    -0.2135,  # best pairing
    0.3912,  # leading
    0.5568,  # carried points
    1.1360,  # answer's chance
    -0.7588,  # answer's cost
    0.7661,  # lead's chance
    -0.5490,  # lead's cost
)
