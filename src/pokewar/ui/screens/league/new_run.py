"""Setting out, one question at a time: which trainer, how hard, and on a Stroll how much help."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from pokewar.cards import TRAINERS, Card
from pokewar.engine import Rules
from pokewar.engine.rules import MOST_HELP, Cards
from pokewar.league import HEARTS, TIERS, RunRecord
from pokewar.league.content import CONTENTS, NEWEST
from pokewar.league.progress import Progress
from pokewar.text import _, pgettext, spoken
from pokewar.text import league as league_text
from pokewar.text.profiles import profile
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import DISPLAY, GOLD, MIDDLE, MUTED, SMALL
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.league.scene import Figure, LeagueScene, arena_of
from pokewar.ui.screens.league.tokens import Choice, draw_card_token, in_a_row
from pokewar.ui.screens.shared.lists import full_date

CONTENT = CONTENTS[NEWEST]
SetOut = Callable[[RunRecord], None]

TRAINER, TRAINER_GAP = centred(MIDDLE, 388, 370, 548), 20
FIGURE_DOWN, FIGURE_SIZE, NAME_BAND, STARTER = 244, (330, 232), 70, (112, 106)
TALENT_PANEL, TALENT_COLUMNS = FRect(30, 678, 1540, 206), 3
TODAY, TODAY_LINE_DY = FRect(1170, 24, 400, 76), 15
TIER, TIER_GAP, ADVICE_AT = centred(MIDDLE, 524, 240, 660), 18, (MIDDLE, 150)
NAME_DOWN, PICTURE_DOWN, EMBLEM_DOWN, LINES_DOWN = 52, 200, 336, 400
TIER_MASCOTS = ("2H", "7C", "9S", "QD", "KH")  # each is a step up from the last
STROLL_MASCOT = "2D"
HELP, HELP_GAP = centred(MIDDLE, 470, 320, 480), 36


def _starters(trainer: Card) -> Cards:
    assert trainer.element, "a trainer has a type"
    return CONTENT.starts[trainer.element]


class TrainerQuestion(LeagueScene):
    """`plan` is the run so far; each question fills in its part."""

    def __init__(self, app: App, progress: Progress, plan: RunRecord, set_out: SetOut) -> None:
        super().__init__(app, _("Choose your trainer"))
        self._day = plan.day
        self.choices: dict[Choice, Card] = {}
        for card, place in zip(TRAINERS, in_a_row(4, TRAINER, TRAINER_GAP), strict=True):
            figure = Figure(card.code, (place.centerx, place.top + FIGURE_DOWN), FIGURE_SIZE)
            self.figures.append(figure)
            ask = partial(self._ask_how_hard, progress, replace(plan, trainer=card), set_out)
            bonus = league_text.trainer_bonus(card, Rules("team"))
            team = spoken.listed(_("Your team"), map(spoken.with_talent, _starters(card)))
            detail = f"{bonus}\n{team}"
            paint, tones = partial(_draw_trainer, card, figure), theme.TYPE_TONES[card.element]
            choice = self.add(Choice(place, profile(card).name, ask, tones, paint, detail))
            self.choices[choice], choice.group = card, _("Trainer")
        self.focus = self.widgets[0]
        self.add_back_button()

    def _ask_how_hard(self, progress: Progress, plan: RunRecord, set_out: SetOut) -> None:
        self.app.push(TierQuestion(self.app, progress, plan, set_out))

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(arena_of(None))
        self.draw_heading(canvas)
        if self._day:
            _draw_today(canvas, self._day)
        canvas.panel(TALENT_PANEL, 24)
        pointed_at = None if self.keyboard_in_use else self.hovered
        shown = next((w for w in (pointed_at, self.focus) if isinstance(w, Choice)), None)
        if shown is None:
            advice = _("Each trainer starts with six young creatures.")
            canvas.text(advice, TALENT_PANEL.center, 28, MUTED, theme.BODY)
            return
        inner = TALENT_PANEL.inflate(-20, -20)
        width, height = inner.width / TALENT_COLUMNS, inner.height / 2
        for i, card in enumerate(_starters(self.choices[shown])):
            row, column = divmod(i, TALENT_COLUMNS)
            cell = FRect(inner.left + column * width, inner.top + row * height, width, height)
            canvas.picture(f"sprites/{card}", (cell.left + 40, cell.centery), 84)
            talent = FRect(cell.left + 80, cell.top + 3, width - 86, height - 6)
            drawings.draw_talent(canvas, talent, card)


def _draw_today(canvas: Canvas, day: date) -> None:
    canvas.panel(TODAY, 22, GOLD)
    (x, y), room = TODAY.center, TODAY.width - 28
    name = _("Today’s run · {date}", date=full_date(day))
    canvas.text(name, (x, y - TODAY_LINE_DY), paint=GOLD, room=room)
    line = _("Everyone gets the same map today.")
    canvas.text(line, (x, y + TODAY_LINE_DY), SMALL, font=theme.BODY, room=room)


def _draw_trainer(trainer: Card, figure: Figure, canvas: Canvas, place: FRect) -> None:
    x, feet = place.centerx, place.top + FIGURE_DOWN
    tones = theme.TYPE_TONES[trainer.element]
    canvas.glow((x, feet - 110), (360, 240), theme.fade(tones.light, 0.7))
    figure._replace(feet=(x, feet)).draw(canvas)
    band = FRect(place.left + 10, feet - 4, place.width - 20, NAME_BAND)
    canvas.box(band, theme.NIGHT, 16, tones.light)
    canvas.icon(trainer.element, (band.left + 38, band.centery), 50)
    canvas.text(profile(trainer).name, band.move(20, -13).center, 30, room=band.width - 90)
    bonus = league_text.trainer_bonus(trainer, Rules("team"))
    canvas.text(bonus, band.move(20, 18).center, SMALL, tones.light, room=band.width - 90)
    for i, card in enumerate(_starters(trainer)):
        row, column = divmod(i, TALENT_COLUMNS)
        at = x + (column - 1) * (STARTER[0] + 6), band.bottom + 6 + (row + 0.5) * (STARTER[1] + 5)
        draw_card_token(canvas, centred(*at, *STARTER), card)


class TierQuestion(LeagueScene):
    def __init__(self, app: App, progress: Progress, plan: RunRecord, set_out: SetOut) -> None:
        super().__init__(app, _("How hard?"))
        self._progress, self._plan = progress, plan
        places = in_a_row(len(TIERS) + (not plan.day), TIER, TIER_GAP)
        if not plan.day:
            stroll = HelpQuestion(app, replace(plan, stroll=True), set_out)
            line = _("No hearts to lose, and a Helping hand if you like.")
            ask, paint = partial(app.push, stroll), partial(_draw_stroll, line)
            self.add(Choice(places.pop(0), _("Stroll"), ask, theme.GREEN, paint, line))
        for tier, place in zip(TIERS, places, strict=True):
            name, lines = league_text.tier_name(tier), league_text.tier_lines(CONTENT, tier)
            start = partial(set_out, replace(plan, tier=tier))
            paint = partial(self._draw_tier, tier, lines)
            choice = self.add(Choice(place, name, start, theme.PLUM, paint, "\n".join(lines)))
            choice.enabled = tier <= progress.top_tier
            if tier == progress.top_tier:
                self.focus = choice
        self.add_back_button()

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(arena_of(self._plan.trainer.element))
        self.draw_heading(canvas)
        advice = _("Clearing a tier opens the next.")
        if self._plan.day:
            advice = _("Everyone who plays today gets the same map.")
        canvas.text(advice, ADVICE_AT, 28, outline=True)

    def _draw_tier(self, tier: int, lines: list[str], canvas: Canvas, place: FRect) -> None:
        x, top, room = place.centerx, place.top, place.width - 28
        is_open = tier <= self._progress.top_tier
        name, at = league_text.tier_name(tier), (x, top + NAME_DOWN)
        canvas.text(name, at, 44, GOLD if is_open else MUTED, DISPLAY, room=room)
        mascot = f"sprites/{TIER_MASCOTS[tier - 1]}"
        canvas.picture(mascot, (x, top + PICTURE_DOWN), 210, 1 if is_open else 0.3)
        at = (x, top + EMBLEM_DOWN)
        if not is_open:
            canvas.glyph("lock", (x, top + PICTURE_DOWN), 84)
            canvas.text(_("Clear tier {number}", number=tier - 1), at, 24, GOLD, room=room)
        elif tier in self._progress.tiers_cleared:
            drawings.draw_tag(canvas, at, _("Cleared"), theme.GOLDEN, room - 26)
        else:
            drawings.draw_hearts(canvas, at, HEARTS, 46)
        y = top + LINES_DOWN
        for line in lines:
            y = canvas.paragraph(line, (x, y), room, 22, theme.PAPER if is_open else MUTED) + 14


def _draw_stroll(line: str, canvas: Canvas, place: FRect) -> None:
    x, top, room = place.centerx, place.top, place.width - 28
    canvas.text(_("Stroll"), (x, top + NAME_DOWN), 44, theme.GREEN.light, DISPLAY, room=room)
    canvas.picture(f"sprites/{STROLL_MASCOT}", (x, top + PICTURE_DOWN), 210)
    drawings.draw_tag(canvas, (x, top + EMBLEM_DOWN), _("Easiest"), theme.GREEN, room - 26)
    canvas.paragraph(line, (x, top + LINES_DOWN), room, 22)


class HelpQuestion(LeagueScene):
    def __init__(self, app: App, plan: RunRecord, set_out: SetOut) -> None:
        super().__init__(app, _("A Helping hand?"))
        self._plan, self._card = plan, max(_starters(plan.trainer), key=lambda card: card.rank)
        for points, place in enumerate(in_a_row(MOST_HELP + 1, HELP, HELP_GAP)):
            label = f"+{points}" if points else pgettext("helping hand", "None")
            start = partial(set_out, replace(plan, helping_hand=points))
            paint = partial(self._draw, label, points)
            self.add(Choice(place, label, start, theme.GREEN, paint, self._counts(points)))
        self.focus = self.widgets[0]
        self.add_back_button()

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(arena_of(self._plan.trainer.element))
        self.draw_heading(canvas)
        canvas.text(_("Extra points on every card that you play."), ADVICE_AT, 28, outline=True)

    def _counts(self, points: int) -> str:
        rank = self._card.rank
        return _("A {rank} counts as {total}", rank=rank, total=rank + points)

    def _draw(self, label: str, points: int, canvas: Canvas, place: FRect) -> None:
        x, room = place.centerx, place.width - 28
        canvas.text(label, (x, place.top + 56), 64, GOLD, DISPLAY, room=room)
        canvas.card(self._card, (x, place.centery + 4), 190)
        canvas.text(self._counts(points), (x, place.bottom - 50), 28, room=room)
