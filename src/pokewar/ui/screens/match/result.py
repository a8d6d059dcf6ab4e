"""How the game ended: the winner's best creature and best moment, and the way into the next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.cards import Card
from pokewar.coach.highlights import best_creature, best_moment
from pokewar.engine import Clash, View
from pokewar.league.news import news_of
from pokewar.play.match import Match
from pokewar.play.spec import Origin
from pokewar.storage.names import name_key
from pokewar.text import N_, _, ngettext, words
from pokewar.text.coach import creature_sentence, moment_sentence
from pokewar.text.language import shown_name
from pokewar.text.profiles import profile
from pokewar.ui.destinations import Replay, Review, SitDown
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.figures import Mood, draw_figure, prepare_figure
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.paint.canvas import Align, Canvas, centred
from pokewar.ui.kit.theme import BODY, DISPLAY, MIDDLE, MUTED, SMALL
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.shared.ending import BUTTON_Y, HERO, PANEL, Ending, Fortune
from pokewar.ui.table import commentary
from pokewar.ui.table.colours import seat_tones
from pokewar.ui.table.graph import draw_graph
from pokewar.ui.table.table import Table

HEADLINES = {Fortune.WIN: N_("Victory!"), Fortune.LOSS: N_("Defeat"), Fortune.DRAW: N_("A draw")}
REMATCH, OTHER_BUTTON, BUTTON_GAP = (340, 76), (208, 58), 22
ROOM = PANEL.width - 60
OUTCOME_Y, REASON_Y, FACTS_Y = (PANEL.top + down for down in (50, 98, 134))
STORY = FRect(PANEL.left + 30, PANEL.top + 164, ROOM, 250)
MOMENT_CARD_WIDTH, MOMENT_TEXT_LEFT = 148, STORY.left + 330
SERIES_Y, SERIES_NAME_OFFSET = PANEL.bottom - 46, 84
CHART_BUTTON = centred(STORY.right - 30, STORY.top + 26, 44, 38)
FIGURE_SIZE, FIGURE_FEET = (440, 400), (HERO[0], PANEL.bottom - 110)


class ResultScene(Ending):
    def __init__(self, app: App, match: Match, table: Table) -> None:
        view, result = match.sight.view, match.result
        assert result is not None, "the game is not over"
        self.match, self.result, self._view, self._board = match, result, view, table.board
        winner = result.winner
        if winner is None:
            outcome = Fortune.DRAW
        elif match.won_by_coach:
            outcome = Fortune.UNEARNED
        else:
            outcome = Fortune.WIN if winner in match.people else Fortune.LOSS
        headline = _(HEADLINES[outcome]) if outcome in HEADLINES else _("The coach won it")
        self.star = None if winner is None else best_creature(view, winner)
        self.moment = None if winner is None else best_moment(view, winner)
        heroes: list[Card | None] = (
            [self.star.card] if self.star else _last_cards_standing(view, winner)
        )
        super().__init__(app, table.scenery, outcome, headline, heroes)
        self._stands_alone = bool(self.star and not app.art.is_replaced(self.star.card))
        self._figure_ready = not self._stands_alone
        self._charting = self.moment is None
        self._practice = match.spec.origin is Origin.PRACTICE
        self._add_buttons()
        if match.spec.origin is Origin.MENU and match.people:
            self._add_news()

    def _add_news(self) -> None:
        match, saved = self.match, self.match.finished_game()
        seats = sorted(match.people, key=lambda seat: seat != match.left_seat)
        names = {name_key(match.names[seat]): match.names[seat] for seat in seats}
        self.add_news(*(partial(news_of, self.app.store, name, saved) for name in names.values()))

    def _add_buttons(self) -> None:
        app, saved = self.app, self.match.finished_game()
        others: list[tuple[str, str, Callable[[], None]]] = [
            (_("Replay"), "replay", partial(app.go, Replay(saved))),
            (_("Main menu"), "back", self.back),
        ]
        if app.settings.review and self.match.rules.variant.has_hands and self._board.rounds:
            others.insert(0, (_("Review"), "graph", partial(app.go, Review(saved))))
        pitch = OTHER_BUTTON[0] + BUTTON_GAP
        place = centred(MIDDLE - len(others) * pitch / 2, BUTTON_Y, *REMATCH)
        again = _("Try again") if self._practice else _("Rematch")
        self.focus = self.add(Button(place, again, self._rematch, theme.GOLDEN, "swords", 36))
        for i, (label, glyph, action) in enumerate(others):
            x = place.right + (i + 0.5) * pitch + BUTTON_GAP / 2
            self.add(
                Button(centred(x, BUTTON_Y, *OTHER_BUTTON), label, action, theme.CREAM, glyph, 26)
            )
        if self.moment:
            self._switch = self.add(
                Button(CHART_BUTTON, _("Chart"), self._switch_story, glyph="graph", caption="")
            )

    def _rematch(self) -> None:
        if self._practice:
            self.app.go(SitDown(self.match.practise_again()))
        else:
            self.app.go(SitDown(self.match.rematch(next(self.app.seeds)), dealing=True))

    def _switch_story(self) -> None:
        self._charting = not self._charting
        label, self._switch.glyph = (
            (_("Best moment"), "star") if self._charting else (_("Chart"), "graph")
        )
        self._switch.label = self._switch.tip = label

    def describe(self) -> str:
        moment = [moment_sentence(self.moment)] if self.moment else []
        star = [creature_sentence(self.star)] if self.star else []
        return "\n".join([self.title, *self._summary(), *star, *moment, *self.describe_news()])

    def read_out(self, question: Do) -> str:
        return "\n".join(commentary.last_clash(self._board)) * (question is Do.READ_LAST_ROUND)

    def _summary(self) -> tuple[str, str]:
        names = self.match.names
        if self.match.won_by_coach and self.result.winner is not None:
            won = _("The coach won it for {name}", name=words.short(names[self.result.winner]))
            return won, _("It took over early, so this win does not count in Records.")
        return words.outcome(self.result, names), words.reason(self.result, self._view, names)

    @property
    def moving(self) -> bool:
        return super().moving or not self._figure_ready

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.star and self._stands_alone:
            code = self.star.card.code
            self._figure_ready = prepare_figure(self.app.canvas, code, FIGURE_SIZE, 1, [Mood.JOY])

    # ---- Drawing

    def draw_hero(self, canvas: Canvas, rise: float, alpha: float) -> None:
        if self.star and self._stands_alone:
            feet = (FIGURE_FEET[0], FIGURE_FEET[1] + rise)
            draw_figure(canvas, self.star.card.code, feet, FIGURE_SIZE, 1, Mood.JOY, alpha)
        else:
            super().draw_hero(canvas, rise, alpha)
        if self.star:
            plate = centred(HERO[0], PANEL.bottom - 50, 440, 100)
            canvas.panel(plate, 24, theme.GOLD)
            name = _("Best creature: {name}", name=profile(self.star.card).name)
            deeds, room = creature_sentence(self.star), plate.width - 30
            canvas.text(name, plate.move(0, -21).center, 28, theme.GOLD, room=room)
            canvas.snug_text(deeds, plate.move(0, 19).center, room, 22, font=BODY)

    def draw_panel(self, canvas: Canvas) -> None:
        x, (outcome, reason) = PANEL.centerx, self._summary()
        canvas.text(outcome, (x, OUTCOME_Y), 40, theme.GOLD, room=ROOM)
        canvas.text(reason, (x, REASON_Y), 25, font=BODY, room=ROOM)
        rounds = ngettext("{count} round", "{count} rounds", self.result.rounds)
        facts = f"{rounds} · {words.game_name(self.match.rules)}"
        canvas.text(facts, (x, FACTS_Y), 22, MUTED, BODY, room=ROOM)
        if not self._charting:
            self._draw_moment(canvas)
        elif self._board.rounds:
            draw_graph(canvas, STORY, self._board)
        if self._practice:
            note = _("This was practice, and counts in no record.")
            canvas.text(note, (x, SERIES_Y - 12), 22, MUTED, BODY, room=ROOM)
        else:
            self._draw_series(canvas)

    def _draw_moment(self, canvas: Canvas) -> None:
        if (moment := self.moment) is None:
            return
        canvas.box(STORY, theme.WELL, 12)
        y = STORY.centery
        canvas.card(
            moment.beaten, (STORY.left + 232, y + 8), MOMENT_CARD_WIDTH - 16, 7, shaded=True
        )
        canvas.card(moment.card, (STORY.left + 104, y), MOMENT_CARD_WIDTH, -4)
        left, room = MOMENT_TEXT_LEFT, STORY.right - MOMENT_TEXT_LEFT - 20
        canvas.text(_("Best moment"), (left, STORY.top + 40), 30, theme.GOLD, DISPLAY, align="left")
        sentence = moment_sentence(moment)
        canvas.paragraph(sentence, (left, STORY.top + 96), room, align="left")

    def _draw_series(self, canvas: Canvas) -> None:
        x, left, series = PANEL.centerx, self.match.left_seat, self.match.series
        canvas.text(_("Games won"), (x, SERIES_Y - 42), SMALL, MUTED, BODY)
        canvas.text(f"{series[left]} : {series[1 - left]}", (x, SERIES_Y), 48, font=DISPLAY)
        sides: tuple[tuple[int, int, Align], ...] = ((left, -1, "right"), (1 - left, 1, "left"))
        for seat, side, align in sides:
            colour = seat_tones(self._view.trainers, left, seat).light
            at = (x + side * SERIES_NAME_OFFSET, SERIES_Y)
            canvas.text(shown_name(self.match.names[seat]), at, 28, colour, align=align, room=270)


def _last_cards_standing(view: View, winner: int | None) -> list[Card | None]:
    """Where no creature stood out: the trainers, or without those the last cards to meet."""
    cards: tuple[Card | None, Card | None] = view.trainers
    if not view.rules.variant.has_trainers:
        clashes = (event.cards for event in reversed(view.history) if isinstance(event, Clash))
        cards = next(clashes, cards)
    return list(cards) if winner is None else [cards[winner]]
