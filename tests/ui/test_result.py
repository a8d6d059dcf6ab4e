"""The result screen: the winner's story first, and the chart on request."""

import pytest

from pokewar.cards import Card
from pokewar.text.profiles import profile
from pokewar.ui.table import graph


@pytest.fixture
def won(ui):
    """Ann wins a round with her 9 and a war with her King, from an uneven deal."""
    ui.sit("9H 8S 2C 3C 4C KH 5C 6C", "3S 8C 2D 3D 4D 5D")
    ui.play("3S", "9H", "8S", "8C", "2D", "3D", "4D", "2C", "3C", "4C", "KH", "5D")
    ui.wait(4)
    return ui


def test_victory_shows_the_best_creature_and_moment_before_any_chart(won):
    said = " ".join(won.words())
    assert f"Best creature: {profile(Card.parse('KH')).name}" in said
    assert "won 1 clash and took 10 cards" in said
    assert (won.scene.moment.round, won.scene.moment.cards_taken) == (2, 10)
    assert "Best moment" in said and "1 war" not in won.words()
    won.click("Chart")
    assert "1 war" in won.words()


def test_the_chart_starts_from_the_deal_and_tells_the_sides_apart_by_pattern(won, monkeypatch):
    drawn = {}
    for style in ("solid", "dotted"):
        note = lambda _canvas, line, _colour, style=style: drawn.setdefault(style, line)  # noqa: E731
        monkeypatch.setattr(graph, f"_draw_{style}", note)
    won.click("Chart")
    floor = drawn["dotted"][-1][1]  # Bo ends with none
    card = (floor - drawn["solid"][-1][1]) / 14
    heights = {
        style: [round((floor - y) / card) for _x, y in line] for style, line in drawn.items()
    }
    assert heights == {"solid": [8, 9, 14], "dotted": [6, 5, 0]}
