"""The CPU players. To add one, write a module with `choose` and list it in `registry.py`."""

from pokewar.cpu.opponents.registry import CAST, LEVELS, OPPONENTS, Opponent, make_cpu
from pokewar.cpu.opponents.seeded import Cpu

__all__ = ["CAST", "LEVELS", "OPPONENTS", "Cpu", "Opponent", "make_cpu"]
