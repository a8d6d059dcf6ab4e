"""Picking trainers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from pokewar.cards import TRAINERS, Card, Element
from pokewar.coach.hints import hint
from pokewar.engine import Phase, Rules
from pokewar.play.match import Match
from pokewar.play.spec import Aid
from pokewar.play.thought import SLICES_A_FRAME
from pokewar.text import _, ngettext, spoken, words
from pokewar.text.cards import card_name, element_name
from pokewar.text.coach import hint_sentence
from pokewar.text.language import shown_name
from pokewar.text.perks import perk_line
from pokewar.text.profiles import profile
from pokewar.ui.destinations import (
    Route,
    SitDown,
)
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
    PadLost,
    Press,
)
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import BACK_BUTTON, Scene
from pokewar.ui.kit.theme import MIDDLE, MUTED
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.kit.widgets.base import draw_focus, grouped
from pokewar.ui.screens.match.coach_corner import allowed
from pokewar.ui.screens.match.own_pads import LostPadDialog, OwnPads

PITCH, NOTES_GAP, NOTES_SIZE, NOTES_ROOM, TAG_ROOM = 340, 20, (300, 126), 230, 226
PAUSE = 0.8  # seconds to see each pick, at normal speed


class Arrangement(NamedTuple):
    card_width: float = 280
    card_y: float = 410
    prompt_y: float = 130
    note_y: float = 826
    back: FRect = FRect(BACK_BUTTON)
    hint: FRect = FRect(1430, 40, 140, 48)
    pad_tag: theme.Point = (MIDDLE, 172)


class TrainerCard(Widget):
    def __init__(
        self, card: Card, rules: Rules, place: FRect, action: Callable[[], object]
    ) -> None:
        super().__init__(place, card_name(card), action)
        assert card.element is not None, "a trainer has a type"
        self.card, self._element = card, card.element
        self.owner = ""
        self.tally = ""  # how many of each team’s cards it would help, where that is known
        bonus, arena = rules.variant.trainer_bonus, rules.arena_rule
        self._gift = _("{type} cards +{bonus}", type=element_name(card.element), bonus=bonus)
        self._wheel = (
            perk_line(arena) if arena and arena.wheel else _place_on_the_wheel(card.element)
        )

    def describe(self) -> str:
        return "\n".join((profile(self.card).name, self._gift, self._wheel, self.tally)).strip()

    @property
    def badge_at(self) -> theme.Point:
        return self.rect.bottomleft

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        element = self._element
        tones, place = (
            theme.TYPE_TONES[element],
            self.rect.move(0, -14 * (hovered or bool(self.owner))),
        )
        if hovered or self.owner:
            canvas.halo(place.inflate(20, 20), tones.light, 44)
        canvas.card(self.card, place.center, place.width)
        if focused and self.enabled:
            draw_focus(canvas, place)
        if self.owner:
            tag = centred(place.centerx, place.top - 20, 250, 44)
            canvas.slab(tag, theme.GOLDEN)
            canvas.text(self.owner, tag.center, 26, theme.INK, room=TAG_ROOM)
        if self.tally and not self.owner:
            tag = centred(place.centerx, place.top - 20, TAG_ROOM + 16, 34)
            canvas.box(tag, theme.NIGHT, 17, tones.light)
            canvas.text(self.tally, tag.center, 22, tones.light, room=tag.width - 16)
        notes = FRect((0, 0), NOTES_SIZE).move_to(
            midtop=(place.centerx, self.rect.bottom + NOTES_GAP)
        )
        canvas.panel(notes, edge=tones.mid)
        canvas.icon(element, (notes.left + 36, notes.top + 36), 40)
        at = (notes.left + 64, notes.top + 36)
        canvas.text(self._gift, at, 26, tones.light, align="left", room=TAG_ROOM)
        canvas.paragraph(self._wheel, (notes.centerx, notes.top + 74), NOTES_ROOM, 22, MUTED)


def _place_on_the_wheel(element: Element) -> str:
    prey = next((other for other in Element if element.beats(other)), None)
    hunter = next((other for other in Element if other.beats(element)), None)
    if prey is None or hunter is None:
        return _("Beats no type, and fears none")
    names = {"type": element, "prey": prey, "hunter": hunter}
    return _(
        "{type} beats {prey} and fears {hunter}",
        **{blank: element_name(each) for blank, each in names.items()},
    )


class TrainerScene(Scene):
    music = "table"
    arrangement = Arrangement()

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match, self.title = match, _("Pick a trainer")
        self._bonus = match.rules.variant.trainer_bonus
        width, y = self.arrangement.card_width, self.arrangement.card_y
        first = centred(MIDDLE - 1.5 * PITCH, y, width, width * theme.CARD_RATIO)
        self.cards = [
            TrainerCard(card, match.rules, first.move(i * PITCH, 0), partial(self._pick, card))
            for i, card in enumerate(TRAINERS)
        ]
        self.widgets += grouped(_("Trainer"), self.cards)
        self.add_back_button().rect = self.arrangement.back
        self._hint_button = self.add(
            Button(self.arrangement.hint, _("Hint"), self._give_hint, glyph="hint")
        )
        self._hint_button.key = Do.HINT
        self._own_pads = OwnPads(app, match)
        self._advice = ""
        self._waited = 0.0
        self.refresh()

    def refresh(self) -> None:
        match = self.match
        trainers = match.sight.view.trainers
        choosing = not self.moving and match.choice is not None
        for widget in self.cards:
            widget.owner = (
                shown_name(match.names[trainers.index(widget.card)])
                if widget.card in trainers
                else ""
            )
            widget.enabled = choosing and not widget.owner
        self._hint_button.visible = allowed(Aid.HINTS, match, self.app.settings) and choosing
        self.focus = next((widget for widget in self.cards if widget.enabled), None)
        self._advice, self._waited = "", 0.0
        self._own_pads.follow_turn()
        if not self._picking:
            arena = art.arena(trainers[match.left_seat], trainers[1 - match.left_seat])
            self.app.art.start_backdrop(arena, self.app.display.surface.size)

    @property
    def _picking(self) -> bool:
        return self.match.sight.view.phase is Phase.TRAINER

    @property
    def moving(self) -> bool:
        """Whether it is going on by itself: a CPU is picking, or both have picked."""
        return self.match.actor is None or not self._picking

    def _pick(self, card: Card) -> None:
        self.match.choose(card)
        self.refresh()

    def _give_hint(self) -> None:
        if view := self.match.choice:
            advice = hint(view)
            self._advice, self.focus = (
                hint_sentence(advice),
                self.cards[TRAINERS.index(advice.card)],
            )

    def _go_on(self) -> None:
        if self._picking:
            self.match.cpu_move()
            self.app.speaker.play("flip")
            self.refresh()
        else:
            self.app.go(SitDown(self.match, dealing=True))

    def update(self, seconds: float) -> None:
        if self.moving and seconds:
            self._waited += seconds * self.app.pace
            self.match.think_ahead(SLICES_A_FRAME)
            if self._waited >= PAUSE:
                self._go_on()

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(repeat=False) | Command(Do.CONFIRM | Do.GO, repeat=False) if (
                self.moving and not self.hovered
            ):
                self._go_on()
            case PadLost(number):
                self._hide_hand()
                self.app.push(LostPadDialog(self.app, number))
            case Command(Do.PAUSE):
                self._hide_hand()
                if self._own_pads.can_be_arranged:
                    self._own_pads.arrange()
            case Command() if not self.moving and self._own_pads.refuses(intent):
                pass
            case Command(Do.NUMBER, repeat=False) if 0 < intent.number <= len(self.cards):
                self.press(self.cards[intent.number - 1])
            case Command(Do.HINT, repeat=False):
                self.press(self._hint_button)
            case _:
                return super().handle(intent)
        return True

    def _hide_hand(self) -> None:
        self.match.close_curtain()
        self.refresh()

    def back(self) -> None:
        self.app.go(Route.TITLE)
        if not self.match.begun:
            self.app.go(Route.HOT_SEAT_SETUP if self.match.hot_seat else Route.CPU_SETUP)

    @property
    def _prompt(self) -> str:
        if not self._picking:
            return _("The trainers are ready. Let’s deal!")
        name = words.short(self.match.names[self.match.sight.view.waiting[0]])
        if self.moving:
            return _("{name} is picking a trainer", name=name)
        return _("{name}, who will lead your cards?", name=name)

    def describe(self) -> str:
        view, names = self.match.sight.view, self.match.names
        picked = spoken.trainers(view.trainers, names, view.rules)
        return "\n".join((self.title, self._rule, *picked, self._prompt, self._advice)).strip()

    @property
    def at_rest(self) -> bool:
        return not self.moving

    @property
    def _rule(self) -> str:
        return ngettext(
            "Every card of your trainer’s type scores {count} extra point.",
            "Every card of your trainer’s type scores {count} extra points.",
            self._bonus,
        )

    def draw_setting(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)

    def draw_scenery(self, canvas: Canvas) -> None:
        self.draw_setting(canvas)
        canvas.text(self._prompt, (MIDDLE, self.arrangement.prompt_y), theme.LARGE, outline=True)
        if not self.moving:
            self._own_pads.draw_turn(canvas, self.arrangement.pad_tag)
        colour = theme.GOLD if self._advice else theme.PAPER
        canvas.text(
            self._advice or self._rule, (MIDDLE, self.arrangement.note_y), 26, colour, outline=True
        )
