"""The real voice, and what happens when there is none."""

import importlib.util
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from pokewar.ui.kit.speech.voice import SystemVoice
from tools.listening import PATIENCE, listening


class Refused(Exception):
    pass


class Backend:
    """As much of one of the library's voices as the game uses."""

    languages = ("en-GB", "pt-PT", "pt-BR", "en-US")
    voices_count, voice, alive = len(languages), 3, True

    def __init__(self, works=True):
        self.features = SimpleNamespace(supports_set_voice=True, is_supported_at_runtime=works)
        self.said = []

    def get_voice_language(self, index):
        return self.languages[index]

    def output(self, words, interrupt):
        if not self.alive:
            raise Refused("the screen reader has gone")
        self.said.append(words)


@pytest.fixture
def backends(monkeypatch):
    """The library knows those put in this list, and likes the first best."""
    known = []

    class Context:
        backends_count = property(lambda self: len(known))

        def id_of(self, index):
            return len(known) - 1 - index

        def priority_of(self, kind):
            return -kind

        def create(self, kind):
            if not known[kind].alive:
                raise Refused("it is not running")
            return known[kind]

    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(PrismError=Refused, Context=Context))
    return known


def ask_for_speech(ui):
    ui.app.speech.voice = None
    ui.key("v")
    ui.settle()


def test_without_the_library_it_says_how_to_get_it_and_plays_on(ui, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "prism", None)
    ask_for_speech(ui)
    assert "launch.py --speak" in ui.scene.describe()
    assert 'pip install ".[speech]"' in capsys.readouterr().err
    ui.key("enter")
    assert (ui.screen, ui.app.settings.speech) == ("TitleScene", False)


def test_with_no_voice_on_the_system_it_says_so_and_can_try_again(ui, backends):
    ask_for_speech(ui)
    assert "No screen reader or system voice answered" in ui.scene.describe()
    ui.key("enter")
    backends.append(backend := Backend())
    ui.key("v")
    assert backend.said[0].startswith("Speech on.")


def test_when_a_screen_reader_closes_another_voice_takes_over(ui, backends):
    first, second = Backend(), Backend()
    backends += [first, second]
    ask_for_speech(ui)
    first.alive = False
    ui.key("down")
    assert second.said[0].startswith("Two Players, 2 of")
    second.alive = False
    ui.key("down")
    assert (ui.screen, ui.app.settings.speech) == ("Dialog", False)


def test_one_that_opens_but_does_not_work_here_is_passed_over(ui, backends):
    backends += [Backend(works=False), Backend()]
    ask_for_speech(ui)
    assert [len(backend.said) for backend in backends] == [0, 1]


@pytest.mark.parametrize(("language", "chosen"), [("en", 3), ("pt_BR", 2), ("pl", 3)])
def test_the_players_own_voice_stays_unless_another_suits_the_language(backends, language, chosen):
    backends.append(backend := Backend())
    SystemVoice().prefer(language)
    assert backend.voice == chosen


def test_nothing_of_speech_is_loaded_for_a_player_who_does_not_use_it():
    program = (
        "import sys; from tools.driver import Driver; ui = Driver(); ui.key('down'); ui.close();"
        "print([name for name in sys.modules if name.startswith('prism') or 'kit.speech.' in name])"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines()[-1] == "['pokewar.ui.kit.speech.switch']"


@pytest.mark.skipif(
    not (shutil.which("speech-dispatcher") and importlib.util.find_spec("prism")),
    reason="needs speech-dispatcher and the speech extra",
)
def test_the_game_started_with_speak_is_heard_by_a_real_speech_dispatcher(monkeypatch):
    with listening() as listener:
        for name, value in listener.variables.items():
            monkeypatch.setenv(name, value)
        game = subprocess.Popen([sys.executable, "-m", "pokewar", "--speak"])
        try:
            heard = listener.heard(PATIENCE)
        finally:
            game.terminate()
        assert game.wait(PATIENCE) == 0
    assert heard[0].startswith("Speech on. Press K to hear the keys. PokeWar. Play vs CPU, 1 of ")
