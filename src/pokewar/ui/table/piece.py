"""One card on the table. It notes when each motion began, so its place depends only on the time."""

from __future__ import annotations

import math

from pokewar.cards import Card
from pokewar.ui.kit.motion import clamp, ease_in_out, ease_out, lerp
from pokewar.ui.table.layout import Pose

GLIDE, FLIP, DART = 0.26, 0.16, 0.26  # seconds
LONG_AGO, NOT_YET = -1e9, math.inf


class Piece:
    """`card` is None while it lies face down."""

    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        self.card = card
        self.target = pose
        self._start, self._began, self._seconds = pose, LONG_AGO, GLIDE
        self._was, self._flipped, self._flip_seconds = card, LONG_AGO, FLIP
        self._darted, self._reach = LONG_AGO, 0.0

    def glide(self, target: Pose, now: float, seconds: float = GLIDE) -> None:
        if target != self.target:
            self._start, self.target = self.pose(now), target
            self._began, self._seconds = now, seconds

    def turn(self, card: Card | None, now: float, seconds: float = FLIP) -> None:
        if card is not self.card:
            self._was, self.card = self.card, card
            self._flipped, self._flip_seconds = now, seconds

    def dart(self, reach: float, now: float) -> None:
        """Go sideways and come back."""
        self._darted, self._reach = now, reach

    @property
    def rests_at(self) -> float:
        flipped = self._flipped + self._flip_seconds
        return max(self._began + self._seconds, flipped, self._darted + DART)

    def pose(self, now: float) -> Pose:
        if now >= self.rests_at:
            return self.target
        share, start, end = (now - self._began) / self._seconds, self._start, self.target
        eased = ease_in_out(ease_out(share) * 0.55 + clamp(share) * 0.45)  # quick off, soft down
        dart = self._reach * math.sin(math.pi * clamp((now - self._darted) / DART)) ** 3
        return Pose(
            lerp(start.x, end.x, eased) + dart,
            lerp(start.y, end.y, eased),
            lerp(start.width, end.width, eased),
            end.angle,
            lerp(start.alpha, end.alpha, eased**3),
        )

    def face(self, now: float) -> tuple[Card | None, float]:
        """What shows, and how wide it looks as it turns over."""
        share = clamp((now - self._flipped) / self._flip_seconds)
        return (self._was if share < 0.5 else self.card), abs(math.cos(math.pi * share))
