"""One card of the Gallery, large, beside its figure, its story and its talent."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

import pygame
from pygame import FRect, Surface

from pokewar.cards import ACE, Card
from pokewar.engine import Rules, talent_of
from pokewar.league.progress import Progress
from pokewar.text import _, trophies
from pokewar.text.cards import card_name
from pokewar.text.profiles import profile, relatives, role, talent_summary
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.cache import DRAWN
from pokewar.ui.kit.input import Command, Do, Intent, Scroll
from pokewar.ui.kit.motion import ease_out, overshoot
from pokewar.ui.kit.paint import shapes
from pokewar.ui.kit.paint.canvas import LINE_PITCH, Canvas, centred
from pokewar.ui.kit.preloader import Preloader
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, MUTED, Tones
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.gallery.collector import draw_tags, marks_on
from pokewar.ui.screens.gallery.talent_strip import (
    RELATIVES_X,
    STRIP,
    Relative,
    draw_strip,
    strip_pictures,
)

CARD = FRect(150, 141, 510, 714)
PANEL = FRect(700, 116, 750, 764)
STAGE = FRect(PANEL.left + 16, PANEL.top + 16, PANEL.width - 32, 356)
FIGURE, FLOOR = 330, 16  # the figure's size, and how far above the stage's edge it stands
TAGS_AT = (STAGE.left + 12, STAGE.top + 12)
LOGO, LOGO_WIDTH = "scenes/logo-small", 560
ENTRANCE_SECONDS, SLIDE = 0.3, 36
TURNER_SIZE, TURNER_INSET, COUNT_AT = (76, 120), 76, (PANEL.right, 66)
RISE, TRAINER_SINK = 40, 6  # how far a figure rises as it appears, and a trainer hides its cut edge
SHADOW_SIZE, SHADOW_Y, SUNBURST = (380, 50), STAGE.bottom - FLOOR - 8, 560
NAME_Y, CAPTION_Y, LINE_Y = (STAGE.bottom + down for down in (40, 88, 134))
LINE_SIZE, LINE_ROOM = 24, PANEL.width - 60
ROLE_Y, ROLE_HEIGHT, ROLE_ICON_X, ROLE_TEXT_X, ROLE_END = STRIP.top - 32, 40, 32, 58, 26


def label(card: Card | None) -> str:
    return card_name(card) if card else _("Card back")


def tones(card: Card | None) -> Tones:
    return theme.TYPE_TONES[card.element if card else None]


def _pictures(card: Card | None) -> list[tuple[str, float]]:
    """The card, the arena and the figure, each with its width."""
    figure = (f"sprites/{card}", FIGURE) if card else (LOGO, LOGO_WIDTH)
    arena = f"scenes/{art.arena(card)[0]}"
    return [(art.card_name(card), CARD.width), (arena, STAGE.width), figure]


def _all_pictures(card: Card | None) -> list[tuple[str, float]]:
    return _pictures(card) + strip_pictures(card)


class CardScene(Scene):
    """`moved` hears the index of each card that the player turns to."""

    def __init__(
        self,
        app: App,
        cards: Sequence[Card | None],
        index: int,
        moved: Callable[[int], None],
        progress: Progress,
    ) -> None:
        super().__init__(app)
        self._cards, self._index, self._moved = cards, index, moved
        self._progress = progress
        self._shown = index  # stays behind until the next card has loaded, so nothing blinks
        self._preloader = Preloader(app.canvas)
        self._age, self._direction = 0.0, 0
        self._turners = {
            Do.LEFT: self._add_turner(_("Previous"), "previous-step", TURNER_INSET, -1),
            Do.RIGHT: self._add_turner(_("Next"), "next-step", theme.WIDTH - TURNER_INSET, 1),
        }
        self._relatives = [self.add(Relative(x, self._turn_to)) for x in RELATIVES_X]
        self._show_relatives()
        self.add_back_button()
        self.focus = self._turners[Do.RIGHT]

    def _add_turner(self, name: str, glyph: str, x: float, step: int) -> Button:
        place, turn = centred(x, CARD.centery, *TURNER_SIZE), partial(self._turn, step)
        button = Button(place, name, turn, glyph=glyph, size=34, caption="", repeatable=True)
        button.sound, button.tip = "flip", ""
        return self.add(button)

    @property
    def card(self) -> Card | None:
        return self._cards[self._shown]

    def describe(self) -> str:
        lines = [label(self.card), *profile(self.card), self._role()]
        if self.card and (talent := talent_of(self.card)):
            lines.append(talent_summary(talent))
        lines += map(trophies.mark_name, marks_on(self.card, self._progress))
        return "\n".join(lines)

    def _show_relatives(self) -> None:
        for widget, relative in zip_longest(self._relatives, relatives(self.card)):
            widget.show(relative)

    def _role(self) -> str:
        return role(self.card, Rules().variant)

    def _turn(self, step: int) -> None:
        self._index, self._direction = (self._index + step) % len(self._cards), step
        self._moved(self._index)

    def _turn_to(self, card: Card) -> None:
        index = self._cards.index(card)
        self._index, self._direction = index, 1 if index > self._index else -1
        self._moved(index)

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Command(action, repeat) if action in self._turners:
                if not repeat or self._shown == self._index:  # a held key waits to see each card
                    self.press(self._turners[action])
            case Command(Do.PAGE_UP | Do.PAGE_DOWN as way):
                self.press(self._turners[Do.RIGHT if way is Do.PAGE_DOWN else Do.LEFT])
            case Scroll(rows, repeat=False):
                self.press(self._turners[Do.RIGHT if rows > 0 else Do.LEFT])
            case _:
                return super().handle(intent)
        return True

    @property
    def moving(self) -> bool:
        return self._preloader.loading or self._age < ENTRANCE_SECONDS

    def _ready(self, index: int) -> bool:
        return all(self._preloader.has(*picture) for picture in _all_pictures(self._cards[index]))

    def update(self, seconds: float) -> None:
        near = (self._cards[(self._index + step) % len(self._cards)] for step in (0, 1, -1))
        self._preloader.load(each for card in near for each in _all_pictures(card))
        if self._ready(self._index):
            if self._shown != self._index:
                self._shown, self._age = self._index, 0.0
                self._show_relatives()
            self._age += seconds
        if self.app.settings.reduced_motion or self.app.settings.speed == "instant":
            self._age = ENTRANCE_SECONDS

    def draw_scenery(self, canvas: Canvas) -> None:
        card, colours = self.card, tones(self.card)
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(label(card))
        count = _("{number} of {total}", number=self._shown + 1, total=len(self._cards))
        canvas.text(count, COUNT_AT, paint=MUTED, align="right")
        slide = SLIDE * self._direction * (1 - ease_out(self._age / ENTRANCE_SECONDS))
        with canvas.shifted(slide, 0):
            canvas.halo(CARD, theme.fade(colours.mid, 0.8), 44)
            self._preloader.draw_card(art.card_name(card), CARD.center, CARD.width)
        canvas.panel(PANEL, 28)
        self._draw_stage(canvas)
        draw_tags(canvas, marks_on(card, self._progress), TAGS_AT)
        self._draw_story(canvas)
        draw_strip(canvas, card)

    def _draw_stage(self, canvas: Canvas) -> None:
        card = self.card
        (arena, _width), (figure, width) = _pictures(card)[1:]
        if not self._ready(self._shown):
            canvas.box(STAGE, theme.WELL, 18)
            return
        key = ("gallery stage", arena, canvas.px(STAGE.width))
        canvas.blit(DRAWN.get(key, lambda: _sunlit_arena(canvas, arena, tones(card))), STAGE.center)
        rise = RISE * (1 - overshoot(self._age / ENTRANCE_SECONDS))
        if card is None:
            y = STAGE.centery + rise
        elif card.rank == ACE:  # trainers are drawn from the waist up, so they lean on the edge
            y = STAGE.bottom - FIGURE / 2 + TRAINER_SINK + max(0, rise)
        else:
            y = STAGE.bottom - FLOOR - FIGURE / 2 + rise
            canvas.glow((STAGE.centerx, SHADOW_Y), SHADOW_SIZE, theme.SHADOW)
        with canvas.clipped(STAGE):
            alpha = ease_out(2 * self._age / ENTRANCE_SECONDS)
            canvas.picture(figure, (STAGE.centerx, y), width, alpha)
        canvas.box(STAGE, None, 18, tones(card).mid, 3)

    def _draw_story(self, canvas: Canvas) -> None:
        card, who, x = self.card, profile(self.card), PANEL.centerx
        canvas.heading(who.name, (x, NAME_Y), 54)
        canvas.text(who.caption, (x, CAPTION_Y), 22, tones(card).light, room=LINE_ROOM)
        more_lines = len(canvas.wrap(who.line, LINE_ROOM, LINE_SIZE)) - 1
        first_y = LINE_Y - more_lines * LINE_SIZE * LINE_PITCH / 2
        canvas.paragraph(who.line, (x, first_y), LINE_ROOM, LINE_SIZE)
        words = self._role()
        width = ROLE_TEXT_X + canvas.text_width(words, 22, BODY) + ROLE_END
        chip = centred(x, ROLE_Y, width, ROLE_HEIGHT)
        canvas.box(chip, theme.WELL, ROLE_HEIGHT / 2, theme.EDGE)
        if card:
            canvas.icon(card.element, (chip.left + ROLE_ICON_X, ROLE_Y), 32)
        else:
            canvas.glyph("cards", (chip.left + ROLE_ICON_X, ROLE_Y), 26, MUTED)
        canvas.text(words, (chip.left + ROLE_TEXT_X, ROLE_Y), 22, MUTED, BODY, align="left")


def _sunlit_arena(canvas: Canvas, arena: str, colours: Tones) -> Surface:
    """The arena with a sunburst in its middle, and rounded corners."""
    size = canvas.window_rect(STAGE).size
    stage = art.cover(canvas.art.picture(arena, size[0]), size).copy()
    burst = shapes.rays(canvas.px(SUNBURST), colours.mid)
    stage.blit(burst, burst.get_rect(center=stage.get_rect().center))
    mask = shapes.rounded(size, canvas.px(18), theme.WHITE)
    stage.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return stage
