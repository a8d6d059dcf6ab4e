from pokewar.ui.destinations import Review
from tests.ui.games import random_game


def test_no_round_is_drawn_under_the_words_that_say_who_is_ahead(ui, monkeypatch):
    ui.app.go(Review(random_game()))
    ui.settle()
    text, places = ui.app.canvas.text, {}
    monkeypatch.setattr(
        ui.app.canvas, "text", lambda said, *a, **k: places.setdefault(said, text(said, *a, **k))
    )
    ui.app.draw()
    assert places["Rival ahead"].right < ui.scene.graph.point(0, 0)[0]
