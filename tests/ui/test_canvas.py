"""The canvas repaints only what changed, waits for nothing slow, and ends on the true picture."""

import threading
from random import Random
from unittest import mock

import pygame
import pytest
from pygame import FRect

from pokewar.cards import Card
from pokewar.ui.kit import art, particles, theme
from pokewar.ui.kit.cache import DRAWN
from pokewar.ui.kit.paint import shapes, text
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.paint.repaint import Painter
from tools.screens import SCREENS
from tools.staged import JOKER_IN_A_WAR, sit_down_to

KING, TWO = Card.parse("KH"), Card.parse("2C")
MIDDLE = (800, 450)


def pixels(surface):
    return surface.get_buffer().raw


@pytest.fixture
def canvas(ui):
    """A canvas of its own, off the window, that uses stand-ins as the game's does."""
    made = Canvas(pygame.Surface((1600, 900)).convert(), art.Art())
    yield made
    made.art.close()


@pytest.fixture
def compared(monkeypatch):
    """Checks each frame against a full repaint, and lists the share of it that was painted."""
    paint, shares = Painter.paint, []

    def checked(self, surface, marks):
        pieces = paint(self, surface, marks)
        fresh = pygame.Surface(surface.size, 0, surface)
        paint(Painter(), fresh, marks)
        same = pixels(surface) == pixels(fresh)
        assert same, f"frame {len(shares)} differs from a full repaint"
        shares.append(sum(piece.w * piece.h for piece in pieces) / surface.width / surface.height)
        return pieces

    monkeypatch.setattr(Painter, "paint", checked)
    return shares


def show(canvas, draw):
    with canvas.frame():
        draw()
    return pixels(canvas.surface)


def finished(canvas, draw):
    for _ in range(20):
        picture = show(canvas, draw)
        if not canvas.unfinished:
            return picture
        canvas.art.collect(wait=True)
    raise AssertionError("the stand-ins never go")


def slow_things(canvas):
    canvas.glow(MIDDLE, (1500, 500), theme.RED.mid, 0.6)
    canvas.rays(MIDDLE, 620, theme.SUNLIGHT)
    canvas.halo(FRect(100, 100, 300, 400), theme.GOLD)
    canvas.text("WAR!", MIDDLE, 210, font=theme.DISPLAY, outline=True, zoom=1.2)
    canvas.card(KING, (300, 400), 134, angle=3, shaded=True)
    canvas.moving_card(TWO, (1300, 400), 230, angle=10, squeeze=0.8)
    canvas.picture("sprites/RJ", (1100, 600), 440, angle=20)


# ---- Repainting


def test_a_war_with_its_fade_flash_and_pause_equals_full_repaints(open_window, compared):
    ui = open_window((1000, 600), speed="fast")
    ui.app.canvas.patient = False
    for code in sit_down_to(ui, JOKER_IN_A_WAR):
        ui.play(code)
    ui.wait(0.3)
    ui.key("escape")  # dims a table that is in motion
    ui.key("down")
    ui.resize((960, 700))
    ui.key("escape")
    ui.settle()
    partial = [share for share in compared if 0 < share < 0.5]
    assert len(partial) > 40
    assert compared.count(1) > 5


def test_graphs_and_clipped_panels_equal_full_repaints(ui, compared):
    SCREENS["classic"](ui)
    ui.app.change_settings(speed="fast")
    for _ in range(2):
        ui.key("space")
        ui.settle()
    assert sum(0 < share < 0.5 for share in compared) > 10


def test_marks_that_come_go_repeat_and_swap_equal_full_repaints(ui, compared):
    canvas, rng = ui.app.canvas, Random(1)
    canvas.patient = False
    sprite = canvas.art.picture("sprites/RJ", 200)

    def anything():
        at, alpha = (rng.uniform(-50, 1650), rng.uniform(-50, 950)), rng.choice((1, 0.4))
        rect, zoom = FRect(at, (rng.uniform(1, 900), 200)), rng.uniform(0.1, 3)

        def wash():
            with canvas.clipped(rect):
                canvas.dim() if alpha == 1 else canvas.dim("#402010")

        return rng.choice([
            lambda: canvas.box(rect, theme.PANEL, edge=theme.GOLD, alpha=alpha),
            lambda: canvas.blit(sprite, at, alpha, (zoom, 1.3)),
            lambda: canvas.lines([at, rect.midbottom, rect.topright], theme.PAPER, 3),
            wash,
        ])  # fmt: skip

    calls = [anything() for _ in range(14)]
    for turn in range(60):
        one, other = rng.sample(range(len(calls)), 2)
        changes = (calls[other], calls[one]), (anything(), calls[other]), (calls[other],) * 2
        calls[one], calls[other] = changes[turn % 3]
        show(canvas, lambda: [call() for call in calls])
    assert sum(0 < share < 0.8 for share in compared) > 40


def test_a_still_screen_is_neither_painted_nor_presented_until_it_is_exposed(ui, monkeypatch):
    ui.settle()
    window = mock.Mock(wraps=ui.display.window, size=ui.display.window.size)
    before = pixels(ui.display.surface)
    monkeypatch.setattr(ui.display, "window", window)
    ui.app.redraw()
    assert ui.frame()
    assert (ui.app.canvas.painted, window.flip.call_count) == ([], 0)
    ui.display.surface.fill("red")
    ui.app.frame([pygame.Event(pygame.WINDOWEXPOSED)], 0)
    assert window.flip.call_count == 1
    assert pixels(ui.display.surface) == before


@pytest.mark.parametrize("width", [100, 293, 548, 549, 1400])
def test_a_wide_box_kept_in_parts_looks_like_a_whole_one(canvas, width):
    rect = FRect(800 - width / 2, 400, width, 100)
    whole = shapes.box((width, 100), 18, theme.PANEL, theme.GOLD, 2)
    in_parts = show(canvas, lambda: canvas.box(rect, theme.PANEL, 18, theme.GOLD, 2))
    assert in_parts == show(canvas, lambda: canvas.blit(whole, MIDDLE))
    whole = shapes.slab((width, 100), 14, theme.GOLDEN, 3, 7)
    in_parts = show(canvas, lambda: canvas.slab(rect, theme.GOLDEN))
    assert in_parts == show(canvas, lambda: canvas.blit(whole, MIDDLE))


@pytest.mark.parametrize("words", ["", "WAR!", "مرحبا", "Ann 🙂"])
@pytest.mark.parametrize("outline", [0, 7])
def test_the_size_of_words_is_known_before_they_are_drawn(ui, words, outline):
    drawn = text.line(words, theme.BOLD, 40, theme.PAPER, outline)
    assert drawn.size == text.line_size(words, theme.BOLD, 40, outline)


# ---- Stand-ins


def test_stand_ins_give_way_to_the_picture_that_waiting_gives(canvas):
    first = show(canvas, lambda: slow_things(canvas))
    assert canvas.unfinished
    last = finished(canvas, lambda: slow_things(canvas))
    canvas.art.forget()
    canvas.patient = True
    assert first != last == show(canvas, lambda: slow_things(canvas))


def test_a_frame_decodes_and_smooths_nothing_large(canvas, monkeypatch):
    finished(canvas, lambda: canvas.card(None, MIDDLE, 100))
    here = []

    def watch(module, name):
        slow = getattr(module, name)

        def watched(*args):
            made = slow(*args)
            if threading.current_thread() is threading.main_thread():
                here.append(made.width * made.height)
            return made

        monkeypatch.setattr(module, name, watched)

    watch(pygame.image, "load")
    watch(pygame.transform, "rotozoom")
    watch(pygame.transform, "smoothscale")
    watch(text, "line")
    finished(canvas, lambda: slow_things(canvas))
    assert 0 < max(here) < 50_000


def test_what_was_asked_ahead_needs_no_stand_in(canvas):
    spray, sparks = particles.HITS[KING.element], particles.Particles()
    sparks.burst(spray, MIDDLE, 3, 0)
    empty = show(canvas, lambda: None)
    assert show(canvas, lambda: canvas.ahead(lambda: slow_things(canvas))) == empty
    assert not canvas.ahead(lambda: canvas.rays(MIDDLE, 500, theme.GOLD))
    while not (canvas.ahead(lambda: slow_things(canvas)) and particles.prepare(canvas, spray)):
        canvas.art.collect(wait=True)
    canvas.art.prepare = None  # to ask for more would now be an error
    assert show(canvas, lambda: (slow_things(canvas), sparks.draw(canvas, 0.2))) != empty


def test_a_card_whose_file_was_dropped_keeps_its_face(canvas):
    resting = finished(canvas, lambda: canvas.card(KING, MIDDLE, 134))
    canvas.art.cache.drop(canvas._face(KING, 256))
    assert show(canvas, lambda: canvas.moving_card(KING, MIDDLE, 134)) == resting


def test_a_screen_too_rich_for_the_caches_still_comes_to_rest(canvas):
    canvas.art.cache.budget = DRAWN.budget = 1000
    finished(canvas, lambda: slow_things(canvas))
    for _ in range(2):
        show(canvas, lambda: None)
    assert canvas.art.cache.pixels == DRAWN.pixels == 0


# ---- The loader


@pytest.fixture
def held(canvas):
    """Keeps the loader busy with a picture called "held" until this event is set."""
    begun, release = threading.Event(), threading.Event()
    canvas.art.prepare("held", lambda: (begun.set(), release.wait(10), dot())[-1])
    assert begun.wait(10)
    yield release
    release.set()


def dot():
    return pygame.Surface((1, 1))


def test_urgent_pictures_are_made_first_and_each_only_once(canvas, held):
    made = []
    for key, urgent in (("a", False), ("b", False), ("c", True), ("b", True), ("d", False)):
        assert not canvas.art.prepare(key, lambda key=key: made.append(key) or dot(), urgent)
    canvas.art.abandon("d")
    assert canvas.art.ready("a") is None
    held.set()
    assert canvas.art.get("held", None).size == (1, 1)
    canvas.art.collect(wait=True)
    assert made == ["b", "c", "a"]
    assert canvas.art.prepare("a", None)


def test_a_picture_begun_before_the_art_changed_is_thrown_away(canvas, held):
    canvas.art.use(None)
    held.set()
    canvas.art.collect(wait=True)
    assert canvas.art.ready("held") is None


def test_a_fault_in_the_background_comes_to_light(canvas):
    canvas.art.prefetch("cards/missing", 10)
    with pytest.raises(FileNotFoundError, match="missing"):
        canvas.art.collect(wait=True)


# ---- Numbered faces


def test_numbered_faces_change_the_files_of_lettered_cards_only(canvas, monkeypatch):
    opened = []
    blank = pygame.Surface((75, 105), pygame.SRCALPHA)
    monkeypatch.setattr(art.Path, "is_file", lambda path: True)
    monkeypatch.setattr(pygame.image, "load", lambda name: opened.append(name) or blank)
    canvas.patient = True

    def files():
        opened.clear()
        for code in ("JD", "QS", "KH", "AC", "TH", "RJ"):
            show(canvas, lambda code=code: canvas.card(Card.parse(code), MIDDLE, 100))
        show(canvas, lambda: canvas.picture("sprites/KH", MIDDLE, 100))
        return [path.stem for path in opened]

    lettered = files()
    canvas.numbered_faces = True
    assert files() == [f"{code}-numbered" for code in lettered[:4]] + ["TH", "RJ", "KH"]

    class OwnKing:
        def load(self, name):
            return blank if name == "cards/KH" else None

    canvas.art.use(OwnKing())
    assert files()[:3] == ["JD-numbered", "QS-numbered", "AC-numbered"]


def test_the_setting_numbers_the_faces(ui):
    assert not ui.app.canvas.numbered_faces
    ui.app.change_settings(numbered_faces=True)
    assert ui.app.canvas.numbered_faces


@pytest.mark.parametrize("mode", ["quick", "classic", "team"])
def test_a_panel_that_is_not_drawn_again_is_never_out_of_date(open_window, mode):
    ui = open_window(speed="fast")
    ui.sit("8S KH 5C 3H 9D", "8C 2D 6S 4H 7H", "rookie", mode=mode)
    canvas, reused = ui.app.canvas, 0
    canvas.patient = False
    for _ in range(3):
        ui.key("space")
        while ui.frame(seconds=0.05):
            ui.app.art.collect(wait=True)
            kept = dict(canvas._stills)
            reused += len(kept.keys() & canvas._earlier_stills.keys())
            canvas.forget_stills()
            ui.app.draw()
            for key in kept.keys() & canvas._stills.keys():
                assert [m.place for m in kept[key]] == [m.place for m in canvas._stills[key]], key
    assert reused > 100
