import os
import subprocess
import sys
from pathlib import Path

import pytest

from pokewar import __version__

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="other systems always have a display"
)
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
SIMULATE = ["simulate", "--mode", "quick", "--cpus", "rookie", "rookie", "--games", "1"]


def pokewar(*args, before="", stdout=subprocess.PIPE, stderr=subprocess.PIPE, **changes):
    env = {name: value for name, value in (os.environ | changes).items() if value is not None}
    code = f"import sys\n{before}\nfrom pokewar.cli import main\nsys.exit(main(sys.argv[1:]))"
    command = [sys.executable, "-c", code, *args]
    return subprocess.run(command, env=env, stdout=stdout, stderr=stderr, text=True, timeout=60)


def test_help_and_version_need_no_pygame():
    block = "sys.modules['pygame'] = None"
    assert pokewar("--version", before=block).stdout.strip() == f"PokeWar {__version__}"
    assert all(
        word in pokewar("--help", before=block).stdout for word in ("--seed", "--art", "replay")
    )


def test_the_shortest_spelling_of_seed_still_means_it():
    assert "invalid int value: 'lucky'" in pokewar("--s", "lucky").stderr


def test_a_seed_must_be_a_number():
    done = pokewar("--seed", "lucky")
    assert done.returncode == 2
    assert "lucky" in done.stderr


@linux_only
@pytest.mark.parametrize("in_a_login", [False, True])
def test_no_display_is_one_clear_line(home, in_a_login):
    folder = str(home) if in_a_login else None
    done = pokewar(DISPLAY=None, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=None, XDG_RUNTIME_DIR=folder)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert line.startswith("PokeWar cannot open its window: no display was found")
    assert "Traceback" not in (home / "pokewar.log").read_text()


def test_plain_pygame_is_named_with_the_cure():
    done = pokewar(before="import types; sys.modules['pygame'] = types.ModuleType('pygame')")
    assert done.returncode == 1
    assert "pip uninstall -y pygame pygame-ce" in done.stderr


def test_a_bad_replay_is_refused_before_any_window(tmp_path):
    (path := tmp_path / "{notes}.json").write_text("[1, 2]")
    done = pokewar("replay", str(path))
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert "{notes}.json" in done.stderr


def test_with_no_console_a_fatal_bug_goes_to_the_log_and_a_message_box(home):
    before = f"""
import pathlib, pygame, pokewar.ui.kit.app
sys.stdout = sys.stderr = None
pokewar.ui.kit.app.App.draw = lambda self: 1 / 0
box = pathlib.Path({str(home / "box")!r})
pygame.display.message_box = lambda title, text, **_: box.write_bytes(text.encode())
"""
    assert pokewar(before=before).returncode == 1
    assert str(home / "pokewar.log") in (home / "box").read_bytes().decode()
    assert "ZeroDivisionError" in (home / "pokewar.log").read_text(encoding="utf-8")


@pytest.mark.parametrize(("args", "unbuffered"), [(SIMULATE, ""), (["--help"], "1")])
def test_a_closed_pipe_ends_it_quietly(args, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = pokewar(*args, stdout=writer, PYTHONUNBUFFERED=unbuffered)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


@needs_dev_full
@pytest.mark.parametrize(("args", "unbuffered"), [(SIMULATE, "1"), (["--version"], "")])
def test_a_full_output_is_named(args, unbuffered):
    with Path("/dev/full").open("w") as full:
        done = pokewar(*args, stdout=full, PYTHONUNBUFFERED=unbuffered)
    assert done.returncode == 1
    assert done.stderr == "pokewar: the output could not be written: No space left on device\n"


@needs_dev_full
@pytest.mark.parametrize("args", [["--seed", "lucky"], [*SIMULATE, "--no-reshuffle"]])
def test_a_complaint_that_cannot_be_written_keeps_its_exit_code(args):
    with Path("/dev/full").open("w") as full:
        assert pokewar(*args, stderr=full).returncode == 2


@pytest.mark.parametrize("module", ["argparse", "pokewar.engine", "pygame", "pokewar.ui.kit.app"])
def test_ctrl_c_during_an_import_is_quiet_even_if_the_import_swallows_it(module):
    before = f"""
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores Ctrl-C
class CtrlC:
    def find_spec(name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("initialisation failed")
sys.meta_path.insert(0, CtrlC)
"""
    done = pokewar(before=before)
    assert (done.returncode, done.stderr) == (130, "")


def test_a_bug_outside_the_window_is_one_line_and_a_traceback_in_the_log(home):
    before = "import pokewar.simulate; pokewar.simulate.run = lambda args: 1 / 0"
    done = pokewar(*SIMULATE, before=before)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, line.endswith("pokewar.log")) == (1, True)
    assert "ZeroDivisionError" in (home / "pokewar.log").read_text(encoding="utf-8")


def test_a_bug_is_named_on_the_spot_when_there_can_be_no_log(home):
    home.write_text("a file is in the way")
    done = pokewar(*SIMULATE, before="import pokewar.simulate; pokewar.simulate.run = None")
    assert "its log could not be written: TypeError" in done.stderr
