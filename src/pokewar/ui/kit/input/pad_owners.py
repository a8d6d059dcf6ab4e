"""Which pad is whose, when two people play."""

from __future__ import annotations

from collections.abc import Sequence

from pokewar.ui.kit.input.pads import Pad, Pads


class PadOwners:
    """Kept by name, so that a pad stays with its player when a rematch changes their sides."""

    def __init__(self, pads: Pads) -> None:
        self._pads = pads
        self._owned: dict[str, Pad] = {}
        self.sharing = False  # the players have asked to pass one pad, though there are more

    @property
    def apply(self) -> bool:
        return len(self._pads.connected) > 1 and not self.sharing

    def pad_of(self, name: str, names: Sequence[str]) -> Pad | None:
        """If one player has a pad and just one other is connected, that is the other player's."""
        if not self.apply:
            return None
        connected = self._pads.connected
        owned = {each: pad for each in names if (pad := self._owned.get(each)) in connected}
        free = [pad for pad in connected if pad not in owned.values()]
        if name not in owned and owned and len(free) == 1:
            self._give(free[0], name)
            return free[0]
        return owned.get(name)

    def claim(self, pad: Pad, name: str, names: Sequence[str]) -> bool:
        """Whether this pad may act for that player. If it is nobody's, it becomes theirs."""
        if not self.apply:
            return True
        if any(self.pad_of(other, names) is pad for other in names if other != name):
            return False
        self._give(pad, name)
        return True

    def swap(self, names: Sequence[str]) -> None:
        pads = [self.pad_of(name, names) for name in names]
        for name, pad in zip(reversed(names), pads, strict=True):
            if pad:
                self._give(pad, name)

    def _give(self, pad: Pad, name: str) -> None:
        self._owned = {each: own for each, own in self._owned.items() if own is not pad}
        self._owned[name] = pad
