"""A creature is wrapped in its element, and bursts out as its next card. See docs/fights.md.

evolution  what a screen calls, and the creature's own moves
cocoon     the element: gathering, wrapping, cracking and bursting
outcome    the words, the new card and the rise in power
timing     when each thing happens, and where
"""

from pokewar.ui.table.evolution.evolution import EvolutionShow

__all__ = ["EvolutionShow"]
