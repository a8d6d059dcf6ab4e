"""How a battle ended: the opponent's last word, the hearts, who grew, and what is next."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.league import PLAYER
from pokewar.text import _, words
from pokewar.text import league as league_text
from pokewar.text.cast import Occasion, cast_line, cast_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.figures import Mood
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, MUTED
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.league.celebration import Celebrating
from pokewar.ui.screens.league.encounter import FEET, FIGURE_SIZE, SPEECH_AT, SPEECH_WIDTH
from pokewar.ui.screens.league.journey import Journey, Page
from pokewar.ui.screens.league.past_battles import ways_to_look_back
from pokewar.ui.screens.league.scene import Figure, RunScene, arena_of, home_of
from pokewar.ui.screens.league.tokens import in_a_row
from pokewar.ui.screens.shared import news
from pokewar.ui.screens.shared.ending import Fortune
from pokewar.ui.screens.shared.growth import draw_growth

PANEL = FRect(630, 114, 940, 434)
SCORE_Y, REASON_Y, ROOM = PANEL.top + 54, PANEL.top + 104, PANEL.width - 60
HEARTS_AT, HEART_SIZE, COST_Y = (PANEL.centerx, PANEL.top + 246), 150, PANEL.bottom - 56
GROWER, GROWERS_Y = centred(PANEL.centerx, PANEL.top + 304, 190, 200), PANEL.top + 170
NEWS = FRect(PANEL.left, PANEL.bottom + 12, PANEL.width, news.HEIGHT)
GO_ON = FRect(PANEL.left, 660, 480, 68)
LOOK_BACK = [FRect(GO_ON.right + 24 + i * 230, GO_ON.top + 6, 206, 56) for i in range(2)]


class BattleResult(Celebrating, RunScene):
    def __init__(self, app: App, journey: Journey) -> None:
        battle = self.battle = journey.run.battles[-1]
        outcome = Fortune.WIN if battle.won else Fortune.LOSS if battle.lost else Fortune.DRAW
        headline = _("Victory!") if battle.won else _("Defeat") if battle.lost else _("A draw")
        super().__init__(app, journey, headline)
        self.stop, opponent = battle.stop, battle.opponent
        self._element = home_of(self.stop)
        self.scenery = arena_of(self._element)
        mood = Mood.HURT if battle.won else Mood.JOY
        self.figures = [Figure(drawings.figure_of(opponent), FEET, FIGURE_SIZE, 1, mood)]
        occasion = Occasion.DEFEAT if battle.won else Occasion.VICTORY
        self._last_word = cast_line(opponent.id, occasion, len(self.run.battles))
        self._show_growth()
        go_on = partial(journey.turn_to, Page.MAP)
        self.focus = self.add_main_button(GO_ON, _("Continue"), go_on)
        self.widgets += ways_to_look_back(app, journey.player, battle, LOOK_BACK)
        self.celebrate(outcome, journey.kept, NEWS)

    def _show_growth(self) -> None:
        """The team as it fought, so that what each evolves into is still a surprise."""
        winners = self.battle.clash_winners
        self.show_team(
            tuple(
                each._replace(wins=min(each.needed, each.wins + winners.count(each.card)))
                for each in self.battle.team
            )
        )
        for tile in self.team_tiles:
            tile.new_wins = winners.count(tile.creature.card) if tile.creature.needed else 0
            tile.action = None
        self.growers = [tile.creature for tile in self.team_tiles if tile.new_wins]

    def _summary(self) -> list[str]:
        battle, names = self.battle, (self.journey.player, cast_name(self.battle.opponent.id))
        assert battle.result
        reason = words.reason(battle.result, battle.game.view(PLAYER), names)
        return [
            league_text.battle_line(battle),
            reason,
            league_text.cost_of(battle, self.run.hearts),
        ]

    def describe(self) -> str:
        return "\n".join([self.title, *self._summary(), self._last_word, self.news.describe()])

    def draw_middle(self, canvas: Canvas) -> None:
        self.figures[0].draw(canvas)
        opponent = self.battle.opponent
        drawings.draw_stand(canvas, FEET, opponent.trainer.element, cast_name(opponent.id))
        drawings.draw_speech(canvas, SPEECH_AT, self._last_word, SPEECH_WIDTH)
        canvas.panel(PANEL, 24, theme.GOLD if self.battle.won else theme.EDGE)
        x, (score, reason, cost) = PANEL.centerx, self._summary()
        canvas.text(score, (x, SCORE_Y), 40, theme.GOLD, room=ROOM)
        canvas.text(reason, (x, REASON_Y), 24, MUTED, BODY, room=ROOM)
        if self.battle.lost and self.run.hearts is not None:
            drawings.draw_hearts(canvas, HEARTS_AT, self.run.hearts, HEART_SIZE)
            canvas.text(cost, (x, COST_Y), 28, room=ROOM)
        elif self.growers:
            canvas.text(cost or _("These won a clash, and grew"), (x, GROWERS_Y), room=ROOM)
            self._draw_growers(canvas)
        else:
            canvas.text(cost or _("None of the young ones won a clash."), GROWER.center, room=ROOM)

    def _draw_growers(self, canvas: Canvas) -> None:
        width = min(GROWER.width, ROOM / len(self.growers))
        places = in_a_row(len(self.growers), centred(*GROWER.center, width, GROWER.height), 0)
        for creature, place in zip(self.growers, places, strict=True):
            if evolves := creature.wins == creature.needed:
                canvas.glow(place.center, (200, 190), theme.SUNLIGHT)
            canvas.picture(f"sprites/{creature.card}", place.move(0, -14).center, width)
            draw_growth(canvas, (place.centerx, place.bottom - 8), creature, 10, new=1)
            if evolves:
                at = (place.centerx, place.bottom - 42)
                drawings.draw_tag(canvas, at, _("Ready!"), theme.GOLDEN, width - 30)
