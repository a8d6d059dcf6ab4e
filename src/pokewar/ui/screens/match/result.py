"""How the game ended, and the way into the next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import Clash, RoundEnded, View
from pokewar.play.session import Session
from pokewar.text import words
from pokewar.ui.destinations import (
    Replay,
    Review,
    SitDown,
)
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.art import Scenery
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, DISPLAY, MIDDLE, MUTED
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.shared.ending import BUTTON_Y, PANEL, Ending, Mood
from pokewar.ui.table import hud
from pokewar.ui.table.graph import draw_graph

HEADLINES: dict[Mood, str] = {"win": "Victory!", "loss": "Defeat", "draw": "A draw"}


class ResultScene(Ending):
    def __init__(self, app: App, session: Session, scenery: Scenery) -> None:
        self.session = session
        self._view = view = session.game.view(0)
        assert view.result is not None, "the game is not over"
        self.result, winner = view.result, view.result.winner
        mood: Mood = "draw" if winner is None else "win" if winner in session.people else "loss"
        super().__init__(app, scenery, mood, HEADLINES[mood], _heroes(view, winner))
        self._saved = saved = session.saved
        self._rounds = [event for event in view.history if isinstance(event, RoundEnded)]

        others: list[tuple[str, str, Callable[[], None]]] = [
            ("Replay", "replay", partial(app.go, Replay(saved)))
        ]
        if app.settings.review and not view.rules.classic and self._rounds:
            others.insert(0, ("Review", "graph", partial(app.go, Review(saved))))
        others.append(("Main menu", "back", self.back))
        x = MIDDLE - len(others) * 115

        def rematch() -> None:
            app.go(SitDown(Session(session.rematch(*next(app.seeds)), app.store), True))

        self.focus = self.add(
            Button(centred(x, BUTTON_Y, 340, 76), "Rematch", rematch, theme.GOLDEN, "swords", 36)
        )
        for i, (label, glyph, action) in enumerate(others):
            self.add(
                Button(
                    centred(x + 296 + i * 230, BUTTON_Y, 208, 58),
                    label,
                    action,
                    theme.CREAM,
                    glyph,
                    26,
                )
            )

    def draw_panel(self, canvas: Canvas) -> None:
        names, view, left = self.session.names, self._view, self._saved.first_player
        x, room = PANEL.centerx, PANEL.width - 60
        canvas.text(
            words.outcome(self.result, names), (x, PANEL.top + 52), 40, theme.GOLD, room=room
        )
        canvas.text(
            words.reason(self.result, view, names), (x, PANEL.top + 102), 26, font=BODY, room=room
        )
        facts = f"{words.count(self.result.rounds, 'round')} · {words.game_name(view.rules)}"
        canvas.text(facts, (x, PANEL.top + 140), 22, MUTED, BODY, room=room)
        first, second = (hud.seat_tones(view.trainers, left, seat).light for seat in (0, 1))
        if self._rounds:
            graph = FRect(PANEL.left + 30, PANEL.top + 170, room, 244)
            draw_graph(canvas, graph, self._rounds, (first, second), view.rules.mode == "quick")

        y, series = PANEL.bottom - 46, self.session.series
        canvas.text("Games won", (x, y - 42), theme.SMALL, MUTED, BODY)
        canvas.text(f"{series[left]} : {series[1 - left]}", (x, y), 48, font=DISPLAY)
        colours = (first, second)
        canvas.text(names[left], (x - 84, y), 28, colours[left], align="right", room=270)
        canvas.text(names[1 - left], (x + 84, y), 28, colours[1 - left], align="left", room=270)


def _heroes(view: View, winner: int | None) -> list[Card | None]:
    """The winner's trainer, or in Classic War the card that won last; both for a draw."""
    cards = view.trainers
    if view.rules.classic:
        clashes = (event for event in reversed(view.history) if isinstance(event, Clash))
        cards = next((clash.cards for clash in clashes if winner in (clash.winner, None)), cards)
    return list(cards) if winner is None else [cards[winner]]
