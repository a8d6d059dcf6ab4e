import os
import subprocess
import sys

import pytest

from pokewar import __version__

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="other systems always have a display"
)


def pokewar(*args, before="", **changes):
    env = {name: value for name, value in (os.environ | changes).items() if value is not None}
    code = f"import sys\n{before}\nfrom pokewar.cli import main\nsys.exit(main(sys.argv[1:]))"
    return subprocess.run(
        [sys.executable, "-c", code, *args], env=env, capture_output=True, text=True, timeout=60
    )


def test_help_and_version_need_no_pygame():
    block = "sys.modules['pygame'] = None"
    assert pokewar("--version", before=block).stdout.strip() == f"PokeWar {__version__}"
    assert all(
        word in pokewar("--help", before=block).stdout for word in ("--seed", "--art", "replay")
    )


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
    (path := tmp_path / "notes.json").write_text("[1, 2]")
    done = pokewar("replay", str(path))
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert "notes.json" in done.stderr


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
