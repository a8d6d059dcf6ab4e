import pytest

from tools.driver import Driver, decoding_assets_once
from tools.virtual_pad import Player, pad_events, sdl


@pytest.fixture(scope="session", autouse=True)
def quick_pictures():
    with decoding_assets_once():
        yield


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """The folder browser opens here, and not among the real user's files."""
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.fixture
def open_window():
    """Call it to open the game off screen. Keywords beyond the Driver's own are settings."""
    drivers = []

    def opened(*args, **named):
        drivers.append(Driver(*args, **named))
        return drivers[-1]

    yield opened
    for driver in drivers:
        driver.close()


@pytest.fixture
def ui(open_window):
    """The title screen, at instant speed."""
    return open_window(speed="instant")


@pytest.fixture
def plug_in():
    """Call it with a Driver, for a player with a virtual pad."""
    if sdl() is None:
        pytest.skip("pygame's SDL cannot be reached through ctypes, so there is no virtual pad")
    players = []

    def plugged_in(*args):
        players.append(Player(*args))
        return players[-1]

    yield plugged_in
    for player in players:
        player.pad.unplug()
    pad_events()
