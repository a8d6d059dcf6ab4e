"""From devices to actions: layouts, chords, and what counts as one gesture."""

import sys

import pygame
import pytest
from pygame import Event

from pokewar.ui.kit.input import Command, Do, Dropped, Scroll, bindings
from pokewar.ui.kit.input.gestures import Span
from pokewar.ui.kit.input.interpreter import Interpreter
from tests.ui.deals import MANY

CTRL, ALT, CMD, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI, pygame.KMOD_LSHIFT


@pytest.fixture(autouse=True)
def keyboard(monkeypatch):
    pygame.display.init()
    monkeypatch.setattr(bindings, "sys", type("Windows", (), {"platform": "win32"}))


def action(key, position=0, mod=0):
    event = Event(pygame.KEYDOWN, key=ord(key) if isinstance(key, str) else key, mod=mod)
    event.scancode = position
    found = list(Interpreter(lambda at: at).read([event], Span(0, 0)))
    return found[0].action if found else None


def played(ui):
    return [str(move.card) for move in ui.game.record.moves[2:] if move.seat == 0]


def mouse(ui, kind, target):
    return Event(kind, pos=ui.pixel(target), button=1)


@pytest.mark.parametrize(
    ("letter", "position", "mod", "meant"),
    [
        ("ь", pygame.KSCAN_M, 0, Do.MUTE),
        ("р", pygame.KSCAN_H, 0, Do.HINT),
        ("е", pygame.KSCAN_T, 0, Do.TRACKER),
        ("д", pygame.KSCAN_L, 0, Do.LOG),
        ("ы", pygame.KSCAN_S, 0, Do.SPEED),
        ("ф", pygame.KSCAN_A, 0, Do.AUTO_PLAY),
        ("м", pygame.KSCAN_V, CTRL, Do.PASTE),
        ("μ", pygame.KSCAN_M, 0, Do.MUTE),  # Greek
        ("\u0e49", pygame.KSCAN_H, 0, Do.HINT),  # Thai, a combining mark
        ("h", pygame.KSCAN_J, 0, Do.HINT),  # Dvorak: a Latin letter goes by itself
        ("m", pygame.KSCAN_SEMICOLON, 0, Do.MUTE),  # French
        (",", pygame.KSCAN_M, 0, Do.LETTER),
        ("è", pygame.KSCAN_T, 0, Do.LETTER),  # Bépo
        ("&", pygame.KSCAN_1, SHIFT, Do.NUMBER),
        ("h", pygame.KSCAN_H, pygame.KMOD_CAPS | pygame.KMOD_NUM, Do.HINT),
    ],
)
def test_a_key_means_the_same_under_any_layout(letter, position, mod, meant):
    assert action(letter, position, mod) is meant


@pytest.mark.parametrize("mod", [CTRL, ALT, CMD, CTRL | ALT, ALT | SHIFT, pygame.KMOD_MODE])
def test_no_system_chord_means_anything(mod):
    names = {chord.split("+")[-1] for chords in bindings.KEYS.values() for chord in chords}
    keys = {name: pygame.key.key_code(name.replace("enter", "return")) for name in names}
    meant = {name: found for name, key in keys.items() if (found := action(key, mod=mod))}
    editing = {"a": Do.SELECT_ALL, "c": Do.COPY, "x": Do.CUT, "v": Do.PASTE}
    whole = {"enter": Do.FULL_SCREEN}
    assert meant == {CTRL: editing, ALT: whole, pygame.KMOD_MODE: whole}.get(mod, {})


def test_a_mac_has_its_own_chords(monkeypatch):
    monkeypatch.setattr(bindings.sys, "platform", "darwin")
    assert action("f", mod=CTRL | CMD) is Do.FULL_SCREEN
    assert action("v", mod=CMD) is Do.PASTE
    assert action("m", mod=CMD) is action("v", mod=CTRL) is None
    assert bindings.key_name(Do.FULL_SCREEN) == "Ctrl+Cmd+F"


def test_the_keypad_follows_num_lock_except_on_a_mac(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert action(pygame.K_KP4) is Do.LEFT
    assert action(pygame.K_KP4, mod=pygame.KMOD_NUM) is Do.NUMBER
    monkeypatch.setattr(sys, "platform", "darwin")
    assert action(pygame.K_KP4) is Do.NUMBER


def test_every_action_has_a_key_and_no_key_has_two():
    assert set(bindings.KEYS) == set(Do) - {Do.LETTER, Do.PAUSE, Do.CAPITALS}
    for table in (bindings.KEYS, bindings.KEYS | bindings.MAC_KEYS):
        chords = [chord for chords in table.values() for chord in chords]
        assert len(chords) == len(set(chords))


def test_alt_enter_is_full_screen_and_plays_nothing(ui):
    ui.sit(*MANY, "rookie")
    ui.key("2", ALT)
    ui.key("enter", ALT)
    assert (played(ui), ui.app.settings.full_screen) == ([], True)


def test_a_held_key_is_marked_as_repeating():
    press = Event(pygame.KEYDOWN, key=pygame.K_h, mod=0)
    events = [press, press, Event(pygame.KEYUP, key=pygame.K_h, mod=0), press]
    commands = list(Interpreter(lambda at: at).read(events, Span(0, 0)))
    assert commands == [Command(Do.HINT, repeat, "h") for repeat in (False, True, False)]


@pytest.mark.parametrize("frames", [(0.12, 0.36), (0.36, 0.12), (2, 2), (0, 0)])
def test_a_triple_click_plays_one_card_however_late_it_is_read(ui, frames):
    ui.sit(*MANY, "rookie")
    spot = ui.widget("Fire 10").rect.center
    click = [mouse(ui, kind, spot) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    for seconds in (0.016, *frames):
        ui.frame(*click, seconds=seconds)
    assert played(ui) == ["TH"]
    ui.wait(0.5)
    ui.frame(*click)
    assert len(played(ui)) == 2


def test_a_card_is_played_on_release(ui):
    ui.sit(*MANY, "rookie")
    ui.frame(mouse(ui, pygame.MOUSEBUTTONDOWN, "Fire 10"))
    assert played(ui) == []
    ui.frame(mouse(ui, pygame.MOUSEBUTTONUP, "Fire 10"))
    assert played(ui) == ["TH"]


@pytest.mark.parametrize("end", ["Fire 9", (800, 300)])
def test_sliding_off_cancels(ui, end):
    ui.sit(*MANY, "rookie")
    ui.frame(mouse(ui, pygame.MOUSEBUTTONDOWN, "Fire 10"))
    ui.frame(mouse(ui, pygame.MOUSEBUTTONUP, end))
    assert played(ui) == []


def test_a_click_that_a_key_overtakes_plays_no_second_card(ui):
    ui.sit(*MANY, "rookie")
    spot = ui.widget("Fire 10").rect.center
    ui.frame(mouse(ui, pygame.MOUSEBUTTONDOWN, spot))
    ui.key("1")
    ui.frame(mouse(ui, pygame.MOUSEBUTTONUP, spot))
    assert played(ui) == ["8H"]


def test_a_swipe_is_one_gesture_until_it_stops_or_turns():
    interpreter = Interpreter(lambda at: at)
    turns = [(0, 0), (0.02, -1), (0.04, -3), (0.2, 0), (0.38, -1), (0.4, 1), (0.9, 1)]
    wheel = [(Event(pygame.MOUSEWHEEL, y=y), Span(at - 0.016, at)) for at, y in turns]
    assert [found for event, when in wheel for found in interpreter.read([event], when)] == [
        Scroll(1), Scroll(3, True), Scroll(1, True), Scroll(-1), Scroll(-1),
    ]  # fmt: skip


def test_a_swipe_turns_one_card_of_the_gallery(ui):
    def card_after(wheel_events):
        ui.key("enter")
        ui.pause(1)
        for _ in range(wheel_events):
            ui.frame(Event(pygame.MOUSEWHEEL, y=-1))
        ui.settle()
        card = ui.scene.card
        ui.key("escape")
        return card.rank

    ui.click("Gallery")
    first = card_after(0)
    assert card_after(30) == first + 1


def test_files_dropped_together_arrive_together_even_over_two_frames(tmp_path):
    interpreter, files = Interpreter(lambda at: at), (tmp_path / "a", tmp_path / "b")
    first, second = (Event(pygame.DROPFILE, file=str(path)) for path in files)
    assert not list(interpreter.read([Event(pygame.DROPBEGIN), first], Span(0, 0)))
    rest = [second, Event(pygame.DROPCOMPLETE)]
    assert list(interpreter.read(rest, Span(0, 0))) == [Dropped(files)]
