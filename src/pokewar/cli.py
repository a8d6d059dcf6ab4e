"""The `pokewar` command. It imports next to nothing, so that Ctrl-C is heeded from the start."""

from __future__ import annotations

from collections.abc import Sequence

from pokewar.system.interrupts import INTERRUPTED, ctrl_c_exits_at_once


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with ctrl_c_exits_at_once():
            from pokewar import commands
        return commands.run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
