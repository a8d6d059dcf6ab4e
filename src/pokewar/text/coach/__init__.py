"""The coach's facts in words."""

from pokewar.text.coach.decided import decided_sentence
from pokewar.text.coach.highlights import creature_sentence, moment_sentence

__all__ = ["creature_sentence", "decided_sentence", "moment_sentence"]
