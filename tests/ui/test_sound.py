import itertools
import logging
import shutil
from array import array

import pygame
import pytest

from pokewar.resources import asset
from pokewar.ui.kit import sound
from pokewar.ui.kit.sound import SAMPLE_RATE, Speaker

FREQUENT = ["hover", "click", "deal", "flip", "stake", "bonus", "capture", "shuffle"]
HITS = [f"hit-{element}" for element in ("fire", "grass", "electric", "water", "plain")]
RARE = ["war", "joker", "win", "loss", "draw", "gather", "swell", "crack", "evolve"]
FULL_SCALE = 32768
HIGHEST_PEAK = FULL_SCALE * 10 ** (-3 / 20)


class Clock:
    """Moves on by `step` seconds each time that it is read."""

    def __init__(self):
        self.now, self.step = 0.0, 1.0

    def __call__(self):
        self.now += self.step
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def unstarted(monkeypatch, clock):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    speaker = Speaker(clock)
    yield speaker
    speaker.close()


@pytest.fixture
def speaker(unstarted):
    unstarted.start()
    return unstarted


@pytest.fixture
def heard(monkeypatch):
    """The effects that are loaded, and those that are played, by file name."""

    class Spy(pygame.mixer.Sound):
        loaded, played = [], []

        def __init__(self, file):
            super().__init__(file)
            self.name = file.stem
            self.loaded.append(self.name)

        def play(self):
            self.played.append(self.name)
            super().play()

    monkeypatch.setattr(pygame.mixer, "Sound", Spy)
    return Spy


@pytest.fixture
def tracks(monkeypatch):
    """The names of the tracks that are opened."""
    opened, load = [], pygame.mixer.music.load

    def spy(file):
        opened.append(file.stem)
        load(file)

    monkeypatch.setattr(pygame.mixer.music, "load", spy)
    return opened


def use_everything(speaker):
    speaker.play("click")
    speaker.play("war", level=2)
    speaker.music("table")
    speaker.set_volumes(0.5, 0.5, muted=True)
    speaker.set_volumes(0.5, 0.5, muted=False)
    speaker.music(None)
    speaker.close()


def test_nothing_is_opened_before_start_and_music_is_remembered(unstarted, heard, tracks):
    unstarted.play("click")
    unstarted.music("title")
    unstarted.set_volumes(1, 0.25, muted=False)
    assert pygame.mixer.get_init() is None
    unstarted.start()
    assert (heard.loaded, tracks) == ([], ["title"])
    assert pygame.mixer.music.get_busy()


def test_start_replaces_a_mixer_that_was_opened_with_other_settings(unstarted):
    pygame.mixer.init(44_100)
    unstarted.start()
    assert pygame.mixer.get_init() == (SAMPLE_RATE, -16, 2)


def test_no_device_is_one_line_in_the_log(unstarted, monkeypatch, caplog):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    with caplog.at_level(logging.WARNING, sound.__name__):
        unstarted.start()
        use_everything(unstarted)
    assert pygame.mixer.get_init() is None
    assert [record.exc_info for record in caplog.records] == [None]


def test_a_mixer_that_goes_away_is_survived_and_can_be_opened_again(speaker):
    speaker.play("war", level=2)
    speaker.music("title")
    pygame.mixer.quit()
    use_everything(speaker)
    speaker.start()
    speaker.play("war", level=2)
    assert pygame.mixer.get_busy()


def test_a_missing_or_broken_file_silences_only_itself(speaker, monkeypatch, tmp_path, caplog):
    folder = tmp_path / "Zoë ポケ"
    (folder / "sounds").mkdir(parents=True)
    (folder / "sounds/deal-1.ogg").write_text("not a sound")
    shutil.copy(asset("sounds/win-1.ogg"), folder / "sounds")
    monkeypatch.setattr(sound, "asset", folder.joinpath)
    with caplog.at_level(logging.WARNING, sound.__name__):
        for _ in range(2):
            speaker.play("deal")
            speaker.play("flip")
            speaker.music("title")
    assert [message.split("'")[1] for message in caplog.messages] == ["deal", "flip", "title"]
    speaker.play("win")
    assert pygame.mixer.get_busy()


def test_a_variant_never_follows_itself_and_is_loaded_once(speaker, heard):
    for _ in range(50):
        speaker.play("deal")
    assert len(heard.played) == 50
    assert all(first != second for first, second in itertools.pairwise(heard.played))
    assert sorted(heard.loaded) == sorted(set(heard.played))


def test_a_level_picks_its_variant_within_bounds(speaker, heard):
    for level in (0, 1, 2, 3, 9):
        speaker.play("war", level)
    assert heard.played == ["war-1", "war-1", "war-2", "war-3", "war-3"]


def test_an_effect_plays_once_in_40_ms_without_holding_up_others(speaker, heard, clock):
    clock.step = 0
    for moment in (0, 0.02, 0.039, 0.041):
        clock.now = moment
        speaker.play("win")
        speaker.play("loss")
    assert heard.played == ["win-1", "loss-1"] * 2


def test_music_restarts_only_for_another_track(speaker, tracks):
    for name in ("title", "title", "table", "table", None, "table"):
        speaker.music(name)
    assert tracks == ["title", "table", "table"]
    assert pygame.mixer.music.get_busy()


@pytest.mark.parametrize(("music", "muted"), [(1, True), (0, False), (-1, False)])
def test_silent_music_is_paused_and_then_carries_on(speaker, tracks, music, muted):
    speaker.music("title")
    speaker.set_volumes(1, music, muted)
    assert not pygame.mixer.music.get_busy()
    speaker.set_volumes(1, 1, muted=False)
    assert pygame.mixer.music.get_busy()
    assert tracks == ["title"]


def test_a_track_asked_for_while_muted_waits_its_turn(speaker, tracks):
    speaker.music("title")
    speaker.set_volumes(1, 1, muted=True)
    speaker.music("table")
    assert not pygame.mixer.music.get_busy()
    speaker.set_volumes(1, 1, muted=False)
    assert tracks == ["title", "table"]
    assert pygame.mixer.music.get_busy()


def test_volume_and_mute_reach_an_effect_that_is_ringing(speaker, heard):
    speaker.set_volumes(0.5, 1, muted=False)
    speaker.play("win")
    ringing = pygame.mixer.Channel(0).get_sound()
    assert ringing.get_volume() == 0.5
    speaker.set_volumes(0.5, 1, muted=True)
    speaker.play("loss")
    assert (ringing.get_volume(), heard.played) == (0, ["win-1"])


def decode(file):
    """The samples as the game's mixer gets them, left and right in turn."""
    return array("h", pygame.mixer.Sound(file).get_raw())


def peak(samples):
    return max(max(samples), -min(samples))


@pytest.mark.parametrize("name", FREQUENT + HITS + RARE)
def test_an_effect_is_audible_unclipped_and_silent_at_its_ends(speaker, name):
    files = list(asset("sounds").glob(f"{name}-*.ogg"))
    assert len(files) >= (1 if name in RARE else 2)
    for file in files:
        samples = decode(file)
        assert FULL_SCALE / 30 < peak(samples) < HIGHEST_PEAK, file.name
        assert peak(samples[:2] + samples[-2:]) < FULL_SCALE / 300, file.name


def clicks_at_join(samples):
    """Whether the wave bends more sharply where it loops than in the 250 ms on either side."""
    near = SAMPLE_RATE // 4
    wave = samples[-near:] + samples[:near]
    bends = [abs(wave[at - 1] - 2 * wave[at] + wave[at + 1]) for at in range(1, len(wave) - 1)]
    return max(bends[near - 2 : near]) > max(bends[: near - 2] + bends[near:])


@pytest.mark.parametrize("name", ["title", "table"])
def test_music_is_unclipped_and_loops_without_a_click_or_a_gap(speaker, name):
    samples = decode(asset(f"sounds/{name}.ogg"))
    assert FULL_SCALE / 10 < peak(samples) < HIGHEST_PEAK
    for channel in (samples[0::2], samples[1::2]):
        assert 45 <= len(channel) / SAMPLE_RATE <= 90
        assert not clicks_at_join(channel)
        assert 0.5 < peak(channel[-240:]) / peak(channel[:240]) < 2
        # The measure has teeth: the same track, cut short, does click.
        assert any(clicks_at_join(channel[:-cut]) for cut in (100, 200, 300))
