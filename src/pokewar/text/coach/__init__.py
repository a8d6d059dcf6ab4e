"""The coach's facts in words."""

from pokewar.text.coach.decided import decided_sentence
from pokewar.text.coach.highlights import creature_sentence, moment_sentence
from pokewar.text.coach.hints import hint_sentence
from pokewar.text.coach.review import balance_sentence, round_note

__all__ = [
    "balance_sentence",
    "creature_sentence",
    "decided_sentence",
    "hint_sentence",
    "moment_sentence",
    "round_note",
]
