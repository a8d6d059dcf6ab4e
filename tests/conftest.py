import os

import pytest

from pokewar.text import language

# Before pygame is imported: no test may open a window on the desktop or make a sound.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
# An English system, whatever the machine's. The second is for Windows and macOS.
os.environ["LANGUAGE"] = os.environ["SDL_PREFERRED_LOCALES"] = "en"


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    language.switch_to(language.ENGLISH)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a data folder of its own, so the real one is never touched."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    folder = tmp_path / "home of Zoë"
    monkeypatch.setenv("POKEWAR_HOME", str(folder))
    return folder
