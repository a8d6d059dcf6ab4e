"""The coach's facts for Team Battle."""

from pokewar.coach.team.meetings import prospects
from pokewar.cpu.team.situation import possible_leads

__all__ = ["possible_leads", "prospects"]
