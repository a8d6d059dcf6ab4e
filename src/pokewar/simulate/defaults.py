"""What `pokewar simulate` can play, and what it plays unless told otherwise."""

MODE_NAMES = {
    "full": "PokeWar",
    "quick": "Quick Battle",
    "classic": "Classic War",
    "team": "Team Battle",
}
LEAGUE = "league"
CPUS = ("champion", "rival")
LEAGUE_CPU = "rival"
MAX_ROUNDS = 5000
