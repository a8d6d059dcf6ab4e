"""One evolution, from the old card to the new. A frame depends only on its age."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import Card
from pokewar.ui.kit import theme
from pokewar.ui.kit.art import arena
from pokewar.ui.kit.figures import SPRITE_SIDE, Mood, anatomy
from pokewar.ui.kit.motion import clamp, ease_in_out, ease_out, lerp, overshoot
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import MIDDLE, Point
from pokewar.ui.table.evolution import outcome
from pokewar.ui.table.evolution.cocoon import Cocoon
from pokewar.ui.table.evolution.timing import (
    ASIDE,
    BURST,
    COUNT,
    CRACKS,
    EMERGE,
    END,
    GATHER,
    GENTLE_END,
    GENTLE_FADE,
    GROUND_Y,
    HEART,
    LAST_X,
    LEAP,
    WRAP,
    Spell,
)
from pokewar.ui.table.fight.pictures import Look, Model, Pictures, batched
from pokewar.ui.table.fight.stage import room_for

LARGER = 1.34  # than the same creature in a fight
SNUG = 280  # the width and height that fit inside the cocoon
RAYS_WIDTH = 900


class Cue(NamedTuple):
    at: float  # seconds
    sound: str


class _Creature:
    """A figure, or with a player's own pictures the card itself."""

    def __init__(self, card: Card, in_card: bool, moods: tuple[Mood, ...]) -> None:
        self._card, body = card, anatomy(card.code)
        zoom = body.zoom_to_fit(room_for(card.rank)) * LARGER
        self.size: Point = body.box.width * zoom, body.box.height * zoom
        feet = body.box.centerx / SPRITE_SIDE, body.box.bottom / SPRITE_SIDE
        model = Model(f"sprites/{card.code}", SPRITE_SIDE * zoom, None, feet, body.is_mirrored(1))
        self.looks = {} if in_card else {mood: Look(model, mood) for mood in moods}
        if in_card:
            self.size = outcome.CARD_WIDTH, outcome.CARD_WIDTH * theme.CARD_RATIO

    def draw(
        self,
        canvas: Canvas,
        pictures: Pictures,
        feet: Point,
        mood: Mood,
        zoom: Point = (1, 1),
        alpha: float = 1,
    ) -> None:
        look = self.looks.get(Mood.CALM if mood is Mood.BLINK else mood)
        if look and pictures.draw(canvas, look, feet, zoom, alpha):
            if mood is Mood.BLINK:
                pictures.draw(canvas, self.looks[mood], feet, zoom, alpha)
        else:  # also while the figure is being made
            width = outcome.CARD_WIDTH * zoom[1]
            at = feet[0], feet[1] - width * theme.CARD_RATIO / 2
            canvas.moving_card(self._card, at, width, alpha=alpha, squeeze=zoom[0] / zoom[1])


class EvolutionShow:
    """Fills the stage, but for a strip at the bottom. From `seconds` on, it is a still picture."""

    def __init__(self, before: Card, after: Card, reduced: bool, own_pictures: bool) -> None:
        if after.element is None:
            raise ValueError(f"{after.label} is not a creature, so nothing evolves into it")
        self.before, self.after = before, after
        self._reduced, self._own_pictures = reduced, own_pictures
        self._light = theme.TYPE_TONES[after.element].light
        self._pictures = Pictures()
        self._cocoon = Cocoon(after.element, self._pictures)
        self._young = _Creature(before, own_pictures, (Mood.CALM, Mood.BLINK))
        self._grown = _Creature(after, own_pictures, (Mood.JOY, Mood.CALM))
        effects = [] if reduced else self._cocoon.looks
        self._batches = batched(
            [*self._young.looks.values(), *effects, *self._grown.looks.values()]
        )
        self.seconds = GENTLE_END if reduced else END
        self.cues: tuple[Cue, ...] = (
            (Cue(GENTLE_FADE.start, "evolve"),)
            if reduced
            else (
                Cue(LEAP.start, "flip"),
                Cue(GATHER.start, "gather"),
                Cue(WRAP.end, "swell"),
                *(Cue(moment, "crack") for moment in CRACKS),
                Cue(BURST, "evolve"),
                Cue(ASIDE.start, "flip"),
                Cue(COUNT.end, "bonus"),
            )
        )

    def describe(self) -> str:
        return outcome.grown(self.before, self.after)

    def prepare(self, canvas: Canvas) -> bool:
        """Have its pictures made in the background. True once they are all there."""

        def shared() -> None:
            canvas.card(self.before, HEART, outcome.CARD_WIDTH)
            self._draw_light(canvas, MIDDLE, 1)
            self._draw_outcome(canvas, 1, 1)
            canvas.card(self.after, HEART, outcome.CARD_WIDTH)
            outcome.draw_headline(canvas, outcome.stirring(self.before), 1)

        own = self._pictures.prepare(canvas, self._batches, urgent=True)
        return canvas.ahead(shared, urgent=True) and own

    def draw(self, canvas: Canvas, age: float) -> None:
        self._pictures.prepare(canvas, self._batches, urgent=True)  # the window may have changed
        canvas.backdrop(arena(self.after))
        if self._reduced:
            self._draw_gently(canvas, GENTLE_FADE.share(age))
        elif age < BURST:
            self._draw_wrapping(canvas, age)
        else:
            self._draw_emerging(canvas, age)

    def _draw_light(self, canvas: Canvas, x: float, rays: float) -> None:
        canvas.rays((x, HEART[1]), RAYS_WIDTH, self._light, rays)
        canvas.glow((x, GROUND_Y - 6), (480, 90), theme.SHADOW, 0.8)

    def _draw_outcome(self, canvas: Canvas, shown: float, counted: float, zoom: float = 1) -> None:
        outcome.draw_headline(canvas, self.describe(), shown)
        outcome.draw_name(canvas, self.after, shown, zoom)
        outcome.draw_power(canvas, self.before, self.after, counted, shown)

    def _draw_wrapping(self, canvas: Canvas, age: float) -> None:
        # The light grows in steps, because each change repaints all that it lies behind.
        cracked = sum(age >= moment for moment in CRACKS)
        self._draw_light(canvas, MIDDLE, cracked / len(CRACKS))
        self._cocoon.draw_behind(canvas, age)
        leap = LEAP.share(age)
        if leap < 1 and not self._own_pictures:  # the card falls flat as the creature leaves it
            fall = ease_in_out(leap * 1.4)
            at = MIDDLE, lerp(HEART[1], GROUND_Y, fall)
            width = outcome.CARD_WIDTH * lerp(1, 0.15, fall)
            spread = outcome.CARD_WIDTH * lerp(1, 1.5, fall) / width
            canvas.moving_card(self.before, at, width, alpha=1 - fall**3, squeeze=spread)
        if age < WRAP.end:
            self._draw_young(canvas, age)
        self._cocoon.draw_in_front(canvas, age)
        outcome.draw_headline(canvas, outcome.stirring(self.before), 1 - WRAP.share(age) ** 4)

    def _draw_young(self, canvas: Canvas, age: float) -> None:
        """It leaps out, lands, shuts its eyes and is lifted to the middle of the cocoon."""
        leap, lifted = LEAP.share(age), ease_in_out(Spell(0.95, 1.45).share(age))
        width, height = self._young.size
        size = 1 if self._own_pictures else lerp(0.5, 1, ease_out(leap))
        size *= lerp(1, min(1, SNUG / max(width, height)), lifted)
        y = lerp(HEART[1] + height * size / 2, GROUND_Y, leap * leap) - 130 * _arch(leap)
        y = lerp(y, HEART[1] + 30 + height * size / 2, lifted)
        squash = 0.14 * _arch(Spell(LEAP.end, LEAP.end + 0.18).share(age))
        zoom = size * (1 + squash), size * (1 - squash)
        alpha = 1 if self._own_pictures else clamp(leap * 6)
        mood = Mood.BLINK if lifted > 0.3 else Mood.CALM
        self._young.draw(canvas, self._pictures, (MIDDLE, y), mood, zoom, alpha)

    def _draw_emerging(self, canvas: Canvas, age: float) -> None:
        """It swells out of the burst, hangs in the air, lands, and hops aside."""
        out, aside = EMERGE.share(age), ASIDE.share(age)
        x = lerp(MIDDLE, LAST_X, ease_in_out(aside))
        self._draw_light(canvas, x, ease_out(aside))  # the burst is light enough until then
        self._cocoon.draw_behind(canvas, age)
        size = lerp(0.5, 1, overshoot(out * 2))
        y = lerp(HEART[1] + self._grown.size[1] * size / 2, GROUND_Y, out**4) - 50 * _arch(out)
        landings = (Spell(moment, moment + 0.16).share(age) for moment in ASIDE)
        squash = 0.08 * sum(map(_arch, landings))
        zoom = size * (1 + squash), size * (1 - squash)
        mood = Mood.JOY if age < COUNT.end + 0.2 else Mood.CALM
        self._grown.draw(canvas, self._pictures, (x, y - 40 * _arch(aside)), mood, zoom)
        self._cocoon.draw_in_front(canvas, age)
        if not self._own_pictures:
            outcome.draw_turning_card(canvas, self.before, self.after, aside)
        shown = Spell(ASIDE.end - 0.2, ASIDE.end + 0.1).share(age)
        self._draw_outcome(
            canvas, clamp(shown * 2), COUNT.share(age), lerp(0.6, 1, overshoot(shown))
        )

    def _draw_gently(self, canvas: Canvas, share: float) -> None:
        """With reduced motion, the old fades into the new where the new will stand."""
        self._draw_light(canvas, LAST_X, 1)
        feet = LAST_X, GROUND_Y
        self._young.draw(canvas, self._pictures, feet, Mood.CALM, alpha=1 - share)
        self._grown.draw(canvas, self._pictures, feet, Mood.CALM, alpha=share)
        if not self._own_pictures:
            canvas.card(self.before, outcome.CARD_AT, outcome.CARD_WIDTH, alpha=float(share < 1))
            canvas.card(self.after, outcome.CARD_AT, outcome.CARD_WIDTH, alpha=share)
        outcome.draw_headline(canvas, outcome.stirring(self.before), 1 - 2 * share)
        self._draw_outcome(canvas, clamp(2 * share - 1), 1)


def _arch(share: float) -> float:
    """Up to 1 and down again, and exactly 0 at both ends."""
    return 4 * share * (1 - share)
