"""After a win: which kind of reward, and then which creature, with a look before it is final."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.league import Creature, Offer, Reward, RewardKind
from pokewar.league.team import newcomer
from pokewar.text import _
from pokewar.text import league as league_text
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import confirm
from pokewar.ui.kit.input import Intent
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import MIDDLE, MUTED
from pokewar.ui.kit.widgets import Button
from pokewar.ui.kit.widgets.base import grouped
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.league.creature import CreatureTile, draw_family
from pokewar.ui.screens.league.journey import Journey
from pokewar.ui.screens.league.reward_pictures import TONES, draw_training
from pokewar.ui.screens.league.scene import FIRST_TILE, TEAM, TILE_PITCH, RunScene
from pokewar.ui.screens.league.tokens import Choice, in_a_row
from pokewar.ui.screens.shared.growth import draw_growth

KIND, KIND_GAP, NO_THANKS = centred(MIDDLE, 396, 460, 520), 40, centred(MIDDLE, 706, 240, 48)
NAME_DOWN, PICTURE_DOWN, LINE_DOWN = 52, 250, 440
FAN_WIDTH, FAN_SPREAD, FAN_TURN = 170, 380, 8

CANDIDATE = centred(MIDDLE, 178, *FIRST_TILE.size)
PREVIEW, CONFIRM = FRect(130, 256, 1340, 400), centred(MIDDLE, 702, 520, 60)
CARDS_Y, SENTENCE_Y, CARD_WIDTH = PREVIEW.top + 166, PREVIEW.bottom - 40, 190
AFTERWARDS_AT = TEAM.left + 14, TEAM.top - 20
BESIDE, NOTE = 170, (380, 130)  # a card's distance from the middle, and the talent beyond it


class RewardsScene(RunScene):
    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app, journey, _("Choose a reward"))
        offer = self.run.encounter.offer
        assert offer, "the Champion gives none"
        self.offer: Offer = offer
        open_kinds = {reward.kind for reward in self.run.rewards}
        self.choices: list[Choice] = []
        for kind, place in zip(TONES, in_a_row(len(TONES), KIND, KIND_GAP), strict=True):
            line = league_text.reward_line(kind, offer, self.run.team)
            look, paint = partial(self._look_at, kind), partial(self._draw_kind, kind, line)
            choice = Choice(place, league_text.reward_name(kind), look, TONES[kind], paint, line)
            choice.enabled = kind in open_kinds
            self.choices.append(self.add(choice))
        no_thanks = self.add(Button(NO_THANKS, _("No thanks"), self._ask_to_skip))
        grouped(_("Reward"), [*self.choices, no_thanks])
        # Enter alone must never give a creature away.
        self.focus = next((choice for choice in self.choices[:-1] if choice.enabled), no_thanks)

    def _look_at(self, kind: RewardKind) -> None:
        self.app.push(RewardScene(self.app, self.journey, kind))

    def _ask_to_skip(self) -> None:
        skip = partial(self.journey.take, Reward(RewardKind.SKIP))
        if any(choice.enabled for choice in self.choices[:-1]):
            message = _("Your team stays as it is, and this reward is gone.")
            confirm(self.app, _("Go on without a reward?"), message, _("Go on"), skip)
        else:
            skip()

    def draw_middle(self, canvas: Canvas) -> None:
        """The choices draw themselves."""

    def _draw_kind(self, kind: RewardKind, line: str, canvas: Canvas, place: FRect) -> None:
        x, y, offer = place.centerx, place.top + PICTURE_DOWN, self.offer
        canvas.heading(league_text.reward_name(kind), (x, place.top + NAME_DOWN))
        canvas.paragraph(line, (x, place.top + LINE_DOWN), place.width - 50)
        growing = [each for each in self.run.team if each.next_card]
        if kind is RewardKind.SWAP:
            canvas.card(None, (x - 130, y), 120, -8)
            canvas.card(offer.swap, (x + 90, y), 190, 4)
            drawings.draw_arrow(canvas, (x - 44, y))
        elif kind is RewardKind.TRAIN and growing:
            nearest = min(growing, key=lambda each: each.needed - each.wins)
            canvas.picture(f"sprites/{nearest.card}", (x - 120, y - 30), 170)
            canvas.picture(f"sprites/{nearest.next_card}", (x + 110, y - 45), 220)
            drawings.draw_arrow(canvas, (x - 20, y - 20))
            draw_training(canvas, (x, y + 112), offer.training, 17)
        elif kind is RewardKind.CATCH and offer.catches:
            for i, card in enumerate(offer.catches):
                step = i - (len(offer.catches) - 1) / 2
                at = (x + step * FAN_SPREAD / len(offer.catches), y + 10 * step**2)
                canvas.card(card, at, FAN_WIDTH, step * FAN_TURN)
        else:
            canvas.glyph("crown", (x, y), 120, MUTED)


class RewardScene(RunScene):
    """One kind. Pointing at a creature shows what would happen, down to the team that results."""

    def __init__(self, app: App, journey: Journey, kind: RewardKind) -> None:
        super().__init__(app, journey, league_text.reward_question(kind))
        run, self.kind = self.run, kind
        rewards = [reward for reward in run.rewards if reward.kind is kind]
        owned = {each.card: each for each in run.team}
        self.candidates: dict[CreatureTile, Reward] = {}
        places = in_a_row(len(rewards), CANDIDATE, TILE_PITCH - CANDIDATE.width)
        for reward, place in zip(rewards, places, strict=True):
            assert reward.card
            creature = owned.get(reward.card) or newcomer(run.content, reward.card)
            tile = self.add(CreatureTile(place, creature, partial(self._pick, reward)))
            self.candidates[tile], tile.tip = reward, ""
        self._confirm = self.add_main_button(CONFIRM, "", self._take, "check")
        grouped(league_text.reward_name(kind), self.candidates)
        self.focus = likeliest = min(self.candidates, key=self._unlikeliness)
        self.picked = self.shown = self.candidates[likeliest]
        self._show(self.picked)

    def _unlikeliness(self, tile: CreatureTile) -> int:
        """The strongest to catch, the nearest to evolving to train, and the weakest to swap."""
        card, wins, needed = tile.creature
        if self.kind is RewardKind.TRAIN:
            return needed - wins
        return -card.rank if self.kind is RewardKind.CATCH else card.rank

    def _pick(self, reward: Reward) -> None:
        self.picked, self.focus = reward, self._confirm

    def _take(self) -> None:
        self.journey.take(self.picked)

    def handle(self, intent: Intent) -> bool:
        used = super().handle(intent)
        if self.app.scene is self:
            if self.keyboard_in_use and isinstance(self.focus, CreatureTile):
                self.picked = self.candidates.get(self.focus, self.picked)
            hovered = None if self.keyboard_in_use else self.hovered
            pointed_at = self.candidates.get(hovered) if isinstance(hovered, CreatureTile) else None
            self._show(pointed_at or self.picked)
        return used

    def _show(self, reward: Reward) -> None:
        team = self.run.team_after(reward)
        if team != tuple(tile.creature for tile in self.team_tiles):
            self.show_team(team)
        self.shown = reward
        self.before = next(t.creature for t, each in self.candidates.items() if each == reward)
        self.after: Creature = next(each for each in team if each not in self.run.team)
        for tile in self.team_tiles:
            tile.lit = tile.creature == self.after
        for tile, each in self.candidates.items():
            tile.lit = each == self.picked
        self._confirm.label = league_text.reward_deed(self.picked)

    @property
    def sentence(self) -> str:
        return league_text.reward_outcome(
            self.kind, self.before, self.after, self.run.team_after(self.shown)
        )

    def describe(self) -> str:
        return f"{self.title}\n{self.sentence}"

    def back(self) -> None:
        self.app.pop()

    def draw_middle(self, canvas: Canvas) -> None:
        canvas.text(_("Your team afterwards"), AFTERWARDS_AT, align="left", outline=True)
        canvas.panel(PREVIEW, 24, TONES[self.kind].mid)
        canvas.text(self.sentence, (MIDDLE, SENTENCE_Y), 28, room=PREVIEW.width - 60)
        if self.kind is RewardKind.CATCH:
            draw_family(canvas, (PREVIEW.left + 470, CARDS_Y), self.after)
            note = centred(PREVIEW.right - 30 - NOTE[0] / 2, CARDS_Y, *NOTE)
            drawings.draw_talent(canvas, note, self.after.card)
            return
        drawings.draw_arrow(canvas, (MIDDLE, CARDS_Y))
        same = self.before.card is self.after.card
        for side, creature in ((-1, self.before), (1, self.after)):
            x = MIDDLE + side * BESIDE
            canvas.card(creature.card, (x, CARDS_Y - 10), CARD_WIDTH)
            new = creature.wins - self.before.wins * same if side > 0 else 0
            draw_growth(canvas, (x, CARDS_Y + 146), creature, 11, new)
            if side > 0 or self.kind is RewardKind.SWAP:
                note = centred(x + side * (CARD_WIDTH + NOTE[0] + 10) / 2, CARDS_Y, *NOTE)
                drawings.draw_talent(canvas, note.inflate(-16, 0), creature.card)
