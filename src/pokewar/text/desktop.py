"""Why PokeWar could not be put in the desktop's application menu."""

from __future__ import annotations

from pokewar.system.desktop import MenuObstacle, NoMenuEntry
from pokewar.text.language import N_, _

_OBSTACLES = {
    MenuObstacle.NOT_LINUX: N_("A menu entry can be added only on Linux."),
    MenuObstacle.NOT_UTF_8: N_("A menu entry cannot name a folder whose name is not UTF-8."),
    MenuObstacle.NO_HOME: N_("There is no home folder to put the menu entry in."),
}


def menu_entry_problem(fault: OSError) -> str:
    if isinstance(fault, NoMenuEntry):
        return _(_OBSTACLES[fault.obstacle])
    reason = fault.strerror or fault
    if fault.filename is None:
        return _("The menu entry could not be written: {reason}", reason=reason)
    return _(
        "The menu entry could not be written: {reason} ({path})", reason=reason, path=fault.filename
    )
