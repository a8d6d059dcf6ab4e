"""The coach's facts for Team Battle."""

from pokewar.coach.team.sheet import SheetEntry, Whereabouts, possible_leads, prospects, team_sheet

__all__ = ["SheetEntry", "Whereabouts", "possible_leads", "prospects", "team_sheet"]
