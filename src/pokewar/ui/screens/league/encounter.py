"""Before a battle: who waits, with what team and habit, under what rule, and for what reward."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.league import Encounter, Offer, RewardKind, StopKind
from pokewar.league.battle import OPPONENT
from pokewar.text import _, ngettext, spoken
from pokewar.text import league as league_text
from pokewar.text.cast import Occasion, cast_line, cast_name, cast_title, habit_line
from pokewar.text.perks import perk_icon, perk_line, perk_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, GOLD, MIDDLE, MUTED, SMALL
from pokewar.ui.kit.widgets.base import grouped
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.league.journey import Journey, Page
from pokewar.ui.screens.league.reward_pictures import TONES, draw_training
from pokewar.ui.screens.league.scene import Figure, RunScene, arena_of, home_of
from pokewar.ui.screens.league.tokens import CardToken, PerkToken, in_a_row

PAIR, ALONE = FRect(MIDDLE - 380, 114, 760, 632), FRect(630, 114, 940, 632)
PADDING, GAP = 18, 8
# Each of these lies so far below the top of an opponent's panel.
HEAD_BOTTOM, TEAM_LABEL, TEAM_Y, REWARD_LABEL, REWARD_TOP, BUTTON_Y = 232, 256, 326, 402, 420, 586
TOKEN, SMALL_TOKEN, REWARD_HEIGHT, BUTTON = (104, 104), (92, 84), 124, (400, 58)
TRAINING_UP, PURPOSE_DOWN, PURPOSE_ROOM = 14, 29, 180
ALCOVE_WIDTH, HABIT_HEIGHT, PERK = 230, 116, 70
WORN, WORN_WIDTH, WORN_Y = (62, 62), 280, 86  # the badges that an opponent wears
FEET, FIGURE_SIZE, SPEECH_AT, SPEECH_WIDTH = (320, 620), (440, 380), (320, 214), 560


class EncounterScene(RunScene):
    """What both kinds share: each opponent's panel, from their team down to the button."""

    def __init__(self, app: App, journey: Journey, title: str, panels: list[FRect]) -> None:
        super().__init__(app, journey, title)
        self.panels = list(zip(self.run.encounters, panels, strict=True))
        self._reward_boxes: list[tuple[FRect, str, theme.Tones]] = []
        self._trainings: list[tuple[FRect, int]] = []
        buttons = []
        for encounter, panel in self.panels:
            label = _("Battle {name}", name=cast_name(encounter.opponent.id))
            place = centred(panel.centerx, panel.top + BUTTON_Y, *BUTTON)
            fight = partial(journey.fight, encounter.opponent)
            buttons.append(self.add_main_button(place, label, fight, "swords"))
            self._add_team(encounter, panel)
            if encounter.offer:
                self._add_offer(encounter.offer, panel)
        # Side by side in Tab's order too, and not a whole team apart.
        self.widgets = buttons + [widget for widget in self.widgets if widget not in buttons]
        self.focus = grouped(_("Opponent"), buttons)[0]

    def _add_team(self, encounter: Encounter, panel: FRect) -> None:
        count = len(encounter.team)
        width = min(TOKEN[0], (panel.width - 2 * PADDING + GAP / 2) / count - GAP / 2)
        middle = centred(panel.centerx, panel.top + TEAM_Y, width, TOKEN[1])
        tokens = map(CardToken, in_a_row(count, middle, GAP / 2), encounter.team)
        self.widgets += grouped(spoken.team_of(cast_name(encounter.opponent.id)), tokens)

    def _add_offer(self, offer: Offer, panel: FRect) -> None:
        """A box for each kind of reward, as wide as its share of the pictures."""
        badges = self.run.badges_offered
        shares = {
            RewardKind.CATCH: len(offer.catches), RewardKind.TRAIN: 1.7, RewardKind.SWAP: 1.3,
            None: len(badges) * 0.8,
        }  # fmt: skip
        shares = {kind: share for kind, share in shares.items() if share}
        unit = (panel.width - 2 * PADDING - GAP * (len(shares) - 1)) / sum(shares.values())
        left = panel.left + PADDING
        for kind, share in shares.items():
            box = FRect(left, panel.top + REWARD_TOP, unit * share, REWARD_HEIGHT)
            left = box.right + GAP
            middle = centred(box.centerx, box.bottom - SMALL_TOKEN[1] / 2 - 6, *SMALL_TOKEN)
            if kind is None:
                self._reward_boxes.append((box, _("And a badge"), theme.GOLDEN))
                places = in_a_row(len(badges), centred(*middle.center, PERK, PERK), GAP)
                self.widgets += grouped(_("And a badge"), map(PerkToken, places, badges))
                continue
            self._reward_boxes.append((box, league_text.reward_name(kind), TONES[kind]))
            if kind is RewardKind.TRAIN:
                self._trainings.append((middle, offer.training))
            else:
                cards = offer.catches if kind is RewardKind.CATCH else (offer.swap,)
                tokens = map(CardToken, in_a_row(len(cards), middle, GAP), cards)
                self.widgets += grouped(league_text.reward_name(kind), tokens)

    def describe(self) -> str:
        lines = [super().describe()]
        for encounter, _panel in self.panels:
            lines.append(league_text.billing(encounter))
            if len(self.panels) > 1:
                lines.append(_("Tougher") if encounter.opponent.tough else _("Easier"))
        return "\n".join(lines)

    def read_out(self, question: Do) -> str:
        theirs = [
            spoken.listed(
                spoken.team_of(cast_name(each.opponent.id)), map(spoken.with_talent, each.team)
            )
            for each, _panel in self.panels
            if question is Do.READ_TEAMS
        ]
        return "\n".join([*theirs, super().read_out(question)]).strip()

    def back(self) -> None:
        self.journey.turn_to(Page.MAP)

    def draw_head(self, canvas: Canvas, encounter: Encounter, head: FRect) -> None:
        raise NotImplementedError

    def draw_middle(self, canvas: Canvas) -> None:
        for encounter, panel in self.panels:
            canvas.panel(panel, 24, drawings.region_tones(home_of(self.stop)).mid)
            left, top, room = panel.left + PADDING, panel.top, panel.width - 2 * PADDING
            self.draw_head(
                canvas, encounter, FRect(left, top + PADDING, room, HEAD_BOTTOM - PADDING)
            )
            canvas.text(_("Their team"), (left, top + TEAM_LABEL), SMALL, MUTED, align="left")
            at = (left + room, top + TEAM_LABEL)
            bonus = league_text.trainer_bonus(encounter.opponent.trainer, encounter.rules)
            canvas.text(bonus, at, SMALL, MUTED, BODY, align="right")
            if encounter.offer:
                label = _("Win, and choose one")
                canvas.text(label, (left, top + REWARD_LABEL), SMALL, MUTED, align="left")
            else:
                prize = FRect(left, top + REWARD_LABEL, room, REWARD_HEIGHT)
                line = _("Win, and you are the Champion of the League.")
                drawings.draw_fact(canvas, prize, "trophies/crowned", _("The crown"), line, GOLD)
        for box, name, tones in self._reward_boxes:
            canvas.box(box, theme.WELL, 14, theme.fade(tones.mid, 0.6))
            canvas.text(name, (box.centerx, box.top + 17), SMALL, tones.light, room=box.width - 12)
        for place, wins in self._trainings:
            draw_training(canvas, place.move(0, -TRAINING_UP).center, wins, 12)
            at = place.move(0, PURPOSE_DOWN).center
            canvas.text(_("towards evolving"), at, SMALL, MUTED, BODY, room=PURPOSE_ROOM)


class ChallengersScene(EncounterScene):
    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app, journey, _("Choose a challenger"), in_a_row(2, PAIR, 20))
        self.figures = [
            Figure(
                drawings.figure_of(encounter.opponent),
                (panel.left + PADDING + ALCOVE_WIDTH / 2, panel.top + HEAD_BOTTOM),
                (ALCOVE_WIDTH - 10, HEAD_BOTTOM - PADDING - 6),
            )
            for encounter, panel in self.panels
        ]
        for encounter, panel in self.panels:
            last = centred(panel.right - PADDING - 24, panel.top + WORN_Y, 48, 48)
            for i, badge in enumerate(_worn(encounter)):
                self.add(PerkToken(last.move(-i * last.width, 0), badge, theirs=True))

    def draw_head(self, canvas: Canvas, encounter: Encounter, head: FRect) -> None:
        opponent, alcove = encounter.opponent, head.move_to(width=ALCOVE_WIDTH)
        tones = drawings.region_tones(self.stop.region)
        canvas.box(alcove, drawings.ground(tones, bright=True)[::-1], 16)
        self.figures[self.stop.opponents.index(opponent)].draw(canvas)
        left = alcove.right + PADDING
        room = head.right - left
        canvas.text(cast_name(opponent.id), (left, head.top + 26), 44, align="left", room=room / 2)
        canvas.text(cast_title(opponent.id), (left, head.top + 70), 24, MUTED, BODY, align="left")
        words, tones = (_("Tougher"), theme.RED) if opponent.tough else (_("Easier"), theme.GREEN)
        drawings.draw_tag(canvas, (head.right - 64, head.top + 22), words, tones, 100)
        _draw_habit(
            canvas, FRect(left, head.bottom - HABIT_HEIGHT, room, HABIT_HEIGHT), opponent.id
        )


class OpponentScene(EncounterScene):
    """A leader, a thief or the Champion."""

    def __init__(self, app: App, journey: Journey) -> None:
        stop = journey.run.stop
        opponent, ambush = stop.opponents[0], stop.kind is StopKind.AMBUSH
        super().__init__(app, journey, _("Ambush!") if ambush else cast_title(opponent.id), [ALONE])
        self.opponent, self._element = opponent, home_of(stop)
        self.scenery = arena_of(self._element)
        self.figures = [Figure(drawings.figure_of(opponent), FEET, FIGURE_SIZE)]
        worn = _worn(self.run.encounter)
        middle = centred(ALONE.right - PADDING - WORN_WIDTH / 2, ALONE.top + WORN_Y, *WORN)
        for place, badge in zip(in_a_row(len(worn), middle, GAP / 2), worn, strict=True):
            self.add(PerkToken(place, badge, theirs=True))
        self._greeting = cast_line(opponent.id, Occasion.GREETING, len(self.run.battles))

    def draw_middle(self, canvas: Canvas) -> None:
        canvas.rays((FEET[0], 440), 700, drawings.region_tones(self._element).light)
        self.figures[0].draw(canvas)
        drawings.draw_stand(
            canvas, FEET, self.opponent.trainer.element, cast_name(self.opponent.id)
        )
        drawings.draw_speech(canvas, SPEECH_AT, self._greeting, SPEECH_WIDTH)
        super().draw_middle(canvas)

    def draw_head(self, canvas: Canvas, encounter: Encounter, head: FRect) -> None:
        half = head.move_to(height=(head.height - GAP) / 2)
        _draw_habit(canvas, half.move_to(bottom=head.bottom), self.opponent.id)
        if worn := _worn(encounter):
            box = half.move_to(width=WORN_WIDTH).move_to(right=half.right)
            half.width -= WORN_WIDTH + GAP
            canvas.box(box, theme.WELL, 16, theme.EDGE)
            label = ngettext("Their badge", "Their badges", len(worn))
            canvas.text(label, (box.centerx, box.top + 18), SMALL, MUTED, room=box.width - 12)
        if arena := self.opponent.arena:
            name = _("Arena rule: {name}", name=perk_name(arena))
            drawings.draw_fact(canvas, half, perk_icon(arena), name, perk_line(arena), GOLD)
        else:
            line = league_text.bars_the_way(self.opponent)
            canvas.text(line, half.center, 40, GOLD, room=half.width)


def _worn(encounter: Encounter) -> tuple[str, ...]:
    return encounter.rules.badges[OPPONENT]


def _draw_habit(canvas: Canvas, place: FRect, opponent: str) -> None:
    canvas.box(place, theme.WELL, 16, theme.EDGE)
    canvas.glyph("eye", (place.left + 38, place.centery), 44, GOLD)
    left, room, line = place.left + 76, place.width - 86, habit_line(opponent)
    size = 24 if len(canvas.wrap(line, room)) <= 2 else SMALL
    pitch = size * 1.3
    y = place.centery - len(canvas.wrap(line, room, size)) * pitch / 2
    canvas.text(_("Habit"), (left, y), size, GOLD, align="left")
    canvas.paragraph(line, (left, y + pitch), room, size, align="left")
