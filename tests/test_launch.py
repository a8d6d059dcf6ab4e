"""Starts launch.py for real, with the real pip, on a stand-in game and home-made wheels."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pytest

from launchers.support.environment import Environment
from launchers.support.libraries import broken_records
from launchers.support.messages import failed_install, failed_venv, failed_write
from launchers.support.start import SPEAK
from pokewar import commands

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 180  # seconds; only a guard against hanging
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell, signals and links")

GAME = """
import importlib.util, json, os, sys, felt
print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd(), "code": __file__,
                  "felt": felt.VERSION, "prefix": sys.prefix,
                  "speech": bool(importlib.util.find_spec("prism"))}))
sys.exit("the game broke" if "--fail" in sys.argv else 0)
"""
PYTEST = "import json, os, sys; print(json.dumps([os.getcwd(), *sys.argv[1:]])); sys.exit(5)"


def write_wheel(folder, name, version, files):
    record = f"{name}-{version}.dist-info"
    files = {
        **files,
        f"{record}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{record}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)
        wheel.writestr(f"{record}/RECORD", "".join(f"{path},,\n" for path in files))


def heed_ctrl_c():
    """A shell starts background jobs, a test run included, with Ctrl+C ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@dataclass
class Project:
    folder: Path
    wheels: Path

    def require(self, requirement, speech="prismatoid"):
        (self.folder / "pyproject.toml").write_text(
            f'[project]\ndependencies = ["{requirement}"]\n'
            f'optional-dependencies = {{ test = ["pytest"], speech = ["{speech}"] }}\n'
        )

    def begin(self, *arguments, command=None, cwd=None, **variables):
        """Start it with pip cut off from everything but our wheels, and with no desktop."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("PIP_") and not name.upper().endswith(("_PROXY", "DISPLAY"))
        }
        ours = {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_NO_CACHE_DIR": "1",
            "PIP_FIND_LINKS": self.wheels.as_uri(),
            "PYTHONUTF8": "1",
        }
        return subprocess.Popen(
            [*(command or [sys.executable, self.folder / "launch.py"]), *arguments],
            cwd=cwd or self.wheels,
            env=inherited | ours | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
            preexec_fn=None if os.name == "nt" else heed_ctrl_c,
        )

    def run(self, *arguments, **options):
        return finish(self.begin(*arguments, **options))

    def packages(self):
        return next((self.folder / ".venv").glob("**/site-packages"))


def finish(process):
    output, messages = process.communicate(timeout=PATIENCE)
    assert "Traceback" not in messages
    return subprocess.CompletedProcess(process.args, process.returncode, output, messages)


def played(result):
    """What the stand-in game saw."""
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def make_project(parent):
    project = Project(parent / "Zoë's jeux & cartes" / "Poké War", parent / "wheels")
    (project.folder / "src/pokewar").mkdir(parents=True)
    (project.folder / "src/pokewar/__init__.py").touch()
    (project.folder / "src/pokewar/__main__.py").write_text(GAME)
    shutil.copy(ROOT / "launch.py", project.folder)
    shutil.copytree(ROOT / "launchers", project.folder / "launchers")
    project.require("felt==1")
    project.wheels.mkdir()
    for version in (1, 2):
        write_wheel(project.wheels, "felt", version, {"felt.py": f"VERSION = {version}"})
    write_wheel(project.wheels, "pytest", 1, {"pytest.py": PYTEST})
    write_wheel(project.wheels, "prismatoid", 1, {"prism.py": ""})
    return project


@pytest.fixture
def fresh(tmp_path):
    return make_project(tmp_path)


@pytest.fixture(scope="module")
def first_starts(tmp_path_factory):
    """Two at once, as after an impatient double click. Making an environment is slow."""
    project = make_project(tmp_path_factory.mktemp("first"))
    return project, [finish(process) for process in [project.begin(), project.begin()]]


def link_or_copy(source, target):
    """Nothing changes pip's own thousand files, so every copy can share them."""
    shared = {"pip", "setuptools", "pkg_resources"} & set(Path(source).parts)
    (os.link if shared else shutil.copy2)(source, target)


@pytest.fixture
def ready(fresh, first_starts):
    """A project that is set up. Copying an environment is far quicker than making one."""
    made = first_starts[0].folder / ".venv"
    shutil.copytree(made, fresh.folder / ".venv", symlinks=True, copy_function=link_or_copy)
    return fresh


@pytest.fixture
def offline():
    """Points pip at a port of our own that refuses every connection."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{closed.getsockname()[1]}/"
        yield {"PIP_NO_INDEX": "0", "PIP_FIND_LINKS": "", "PIP_INDEX_URL": index}


def test_the_first_start_says_what_it_does_and_plays(first_starts):
    project, results = first_starts
    result = next(result for result in results if "Setting up" in result.stderr)
    assert Path(played(result)["prefix"]).samefile(project.folder / ".venv")
    assert "private Python environment" in result.stderr
    assert "Installing felt==1" in result.stderr
    assert not (project.packages() / "pytest.py").exists()
    assert not played(result)["speech"]


def test_a_later_start_is_quiet_and_needs_no_network(ready, offline, tmp_path):
    (tmp_path / "json.py").write_text("raise SystemExit('a stray file was imported')")
    result = ready.run("--art", "mes cartes é", cwd=tmp_path, PYTHONPATH="missing", **offline)
    assert result.stderr == ""
    assert played(result)["arguments"] == ["--art", "mes cartes é"]
    assert tmp_path.samefile(played(result)["folder"])


def test_new_code_runs_without_a_reinstall_and_keeps_its_exit_status(ready):
    (ready.folder / "src/pokewar/__main__.py").write_text("raise SystemExit(42)")
    result = ready.run()
    assert (result.returncode, result.stderr) == (42, "")


def test_a_moved_folder_plays_its_own_code_offline_and_can_still_install(ready, offline, tmp_path):
    ready.folder = ready.folder.rename(tmp_path / "moved ポケ")
    assert Path(played(ready.run(**offline))["code"]).is_relative_to(ready.folder.resolve())
    ready.require("felt==2")
    assert played(ready.run())["felt"] == 2


def test_test_installs_the_extras_and_runs_pytest_in_the_project(ready):
    result = ready.run("--test", "-k", "war and joker")
    folder, *arguments = json.loads(result.stdout)
    assert (result.returncode, arguments) == (5, ["-n", "auto", "-k", "war and joker"])
    assert ready.folder.samefile(folder)
    assert ready.run("--speak").stderr == ready.run("--test").stderr == ""


def test_speech_is_installed_once_and_later_starts_keep_it(ready, offline):
    result = ready.run("--seed", "1", "--spe")
    assert played(result)["speech"]
    assert played(result)["arguments"] == ["--seed", "1", "--spe"]
    for arguments in (["--speak"], []):
        result = ready.run(*arguments, **offline)
        assert (played(result)["speech"], result.stderr) == (True, "")
    (ready.packages() / "prism.py").unlink()
    assert played(ready.run())["speech"]


def test_speech_outlives_an_environment_that_is_made_again(tmp_path):
    environment = Environment(tmp_path)
    environment.folder.mkdir()
    for file in (environment.keep_speech, environment.receipt):
        file.touch()
    environment._empty()
    assert list(environment.folder.iterdir()) == [environment.keep_speech]


def test_speech_is_never_built_from_source_and_the_game_starts_without_it(ready):
    (ready.wheels / "prismatoid-2.tar.gz").touch()
    ready.require("felt==1", speech="prismatoid==2")
    result = ready.run("--speak")
    assert not played(result)["speech"]
    verdict, cause = result.stderr.splitlines()[-2:]
    assert verdict.startswith("Speech could not be installed")
    assert cause.startswith("No ready-made library was found for Python 3.")
    assert ready.run().stderr == ""  # only a start that asks tries again


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("Retrying (Retry(total=0))\nNo matching distribution", "There seems to be no network."),
        ("CERTIFICATE_VERIFY_FAILED", "A certificate could not be checked."),
        ("No space left on device", "is full."),
        ("Collecting\nERROR: something new\n", "ERROR: something new"),
    ],
)
def test_the_cause_of_a_failed_install_fits_one_line(tmp_path, said, cause):
    (line,) = failed_install(said, tmp_path).cause.splitlines()
    assert cause in line


@pytest.mark.parametrize("flag", ["--speak"[:length] for length in range(3, 8)])
def test_the_launcher_and_the_game_agree_on_what_asks_for_speech(flag):
    try:
        understood = commands._parse([flag]).speak
    except SystemExit:
        understood = False
    assert (flag in SPEAK) == understood


def test_no_network_says_what_to_do_and_spoils_nothing(ready, offline):
    result = ready.run("--test", **offline)
    assert result.returncode == 1
    assert "Connect to the internet" in result.stderr
    assert played(ready.run(**offline))["felt"] == 1


def test_a_library_that_does_not_exist_is_named(ready):
    ready.require("felt==3")
    result = ready.run()
    assert result.returncode == 1
    assert "No matching distribution found for felt==3" in result.stderr
    assert "was not found for Python" in result.stderr


def test_a_half_installed_library_is_mended(ready):
    (ready.folder / ".venv/pokewar-receipt.json").write_text('{"require')
    for name in ("felt.py", "felt-1.dist-info/INSTALLER", "felt-1.dist-info/RECORD"):
        (ready.packages() / name).unlink()
    assert played(ready.run())["felt"] == 1


def test_an_uninstalled_library_comes_back(ready):
    (ready.packages() / "felt.py").unlink()
    shutil.rmtree(ready.packages() / "felt-1.dist-info")
    assert played(ready.run())["felt"] == 1


def test_a_library_whose_code_is_gone_comes_back_though_pip_still_lists_it(ready):
    (ready.packages() / "felt.py").unlink()
    assert played(ready.run())["felt"] == 1


@pytest.mark.parametrize(
    ("lost", "broken"),
    [("SDL2.dll", True), ("libSDL2.so.0.32", True), ("a,b.py", True), ("logo.png", False)],
)
def test_only_lost_code_counts_as_a_broken_library(tmp_path, lost, broken):
    record, files = (
        tmp_path / "felt-1.dist-info",
        ["SDL2.dll", "libSDL2.so.0.32", "a,b.py", "logo.png"],
    )
    for file in (record / "INSTALLER", *(tmp_path / "felt" / name for name in files)):
        file.parent.mkdir(exist_ok=True)
        file.touch()
    (record / "RECORD").write_text("".join(f'"felt/{name}",,\n' for name in files))
    assert broken_records(tmp_path) == []
    (tmp_path / "felt" / lost).unlink()
    assert broken_records(tmp_path) == [record] * broken


@pytest.mark.parametrize("failed", [failed_venv, failed_install, failed_write])
@pytest.mark.parametrize(
    ("said", "free", "named"),
    [
        ("ensurepip returned non-zero exit status 1", 4096, True),
        ("[WinError 112] There is not enough space on the disk", 10**10, True),
        ("[Errno 122] Disk quota exceeded", 10**10, True),
        ("[Errno 13] Permission denied", 10**10, False),
    ],
)
def test_a_full_disk_is_named_at_every_step(tmp_path, monkeypatch, failed, said, free, named):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=free))
    message = str(failed(OSError(said) if failed is failed_write else said, tmp_path))
    assert said in message
    assert ("is full. Free about 200 MB" in message) == named


def test_ctrl_c_while_the_launcher_loads_is_quiet(fresh):
    (fresh.folder / "launchers/support/lock.py").write_text("raise KeyboardInterrupt")
    result = fresh.run()
    assert (result.returncode, result.stderr) == (130, "")


@posix_only
def test_a_lost_python_then_an_interrupted_set_up_mend_themselves(ready):
    python = ready.folder / ".venv/bin/python"
    python.unlink()
    python.symlink_to(ready.folder / "uninstalled")
    for stop, step in ((signal.SIGKILL, "Making"), (signal.SIGINT, "Installing")):
        process = ready.begin()
        assert any(line.startswith(step) for line in process.stderr)
        os.killpg(process.pid, stop)
        result = finish(process)
    assert result.returncode == 130
    assert "next start will finish" in result.stderr
    assert played(ready.run())["felt"] == 1


def test_two_starts_at_once_set_up_once_and_both_play(first_starts):
    _, results = first_starts
    assert [played(result)["felt"] for result in results] == [1, 1]
    assert sum("Setting up" in result.stderr for result in results) == 1


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_missing_venv_module_says_what_to_install(fresh, tmp_path, module):
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules[{module!r}] = None")
    result = fresh.run(PYTHONPATH=str(tmp_path))
    assert result.returncode == 1
    assert f"apt install python3.{sys.version_info.minor}-venv" in result.stderr


@pytest.mark.parametrize(
    ("file", "message"),
    [("pyproject.toml", "could not be read from"), (".venv", "that you may write to")],
)
def test_a_spoilt_file_is_named(fresh, file, message):
    (fresh.folder / file).write_text("<<<<<<< nonsense")
    result = fresh.run()
    assert result.returncode == 1
    assert file in result.stderr
    assert message in result.stderr


def test_launch_py_on_its_own_asks_for_the_rest(fresh):
    shutil.rmtree(fresh.folder / "launchers")
    assert "needs the rest of the PokeWar folder" in fresh.run().stderr


@pytest.mark.parametrize("version", ["2.7", "3.6", "3.10"])
def test_an_old_python_is_told_what_to_do(fresh, version):
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    program = "python.exe" if os.name == "nt" else "bin/python"
    python = next(pyenv.glob(f"versions/{version}.*/{program}"), None)
    if python is None:
        pytest.skip(f"pyenv has no Python {version}")
    result = fresh.run(command=[python, fresh.folder / "launch.py"])
    assert result.returncode == 1
    assert f"needs Python 3.11 or later, but this is Python {version}." in result.stderr
    assert not (fresh.folder / ".venv").exists()


def write_program(file, script):
    file.parent.mkdir(exist_ok=True)
    file.write_text(f"#!/bin/sh\n{script}\n")
    file.chmod(0o755)


@pytest.fixture
def search_path(tmp_path):
    """A PATH whose `python3` is too old, beside a newer one and a stand-in for a dialog."""
    write_program(tmp_path / "bin/python3", '[ -z "$2" ]')
    write_program(tmp_path / "bin/python3.14", f'exec "{sys.executable}" "$@"')
    write_program(tmp_path / "bin/zenity", "cat")
    return f"{tmp_path / 'bin'}:{os.defpath}"


@posix_only
@pytest.mark.parametrize("name", ["PokeWar-Linux.sh", "PokeWar-macOS.command"])
def test_a_launcher_works_through_a_link_in_another_folder(ready, search_path, tmp_path, name):
    link = tmp_path / "Play"
    link.symlink_to(ready.folder / "launchers" / name)
    assert played(ready.run("a b", command=[link], PATH=search_path))["arguments"] == ["a b"]
    failure = ready.run("--fail", command=[link], PATH=search_path)
    assert (failure.returncode, failure.stderr) == (1, "the game broke\n")


@posix_only
def test_a_launcher_falls_back_on_the_python_of_an_earlier_start(ready, tmp_path):
    for name in ("python3", "python3.14", "python3.13", "python3.12", "python3.11", "python"):
        write_program(tmp_path / "bin" / name, "exit 1")
    command = [ready.folder / "launchers/PokeWar-Linux.sh"]
    assert played(ready.run(command=command, PATH=f"{tmp_path / 'bin'}:{os.defpath}"))["felt"] == 1


@posix_only
def test_the_linux_launcher_shows_errors_in_a_dialog_without_a_terminal(
    ready, search_path, tmp_path
):
    command = [ready.folder / "launchers/PokeWar-Linux.sh"]
    desktop = {"PATH": search_path, "DISPLAY": "stand-in", "TMPDIR": str(tmp_path / "unusable")}
    result = ready.run("--fail", command=command, **desktop)
    assert result.returncode == 1
    assert result.stdout.endswith("the game broke\n")


@pytest.mark.skipif(os.name != "nt", reason="needs cmd.exe")
def test_the_windows_launcher_comes_back_from_a_python_that_is_a_batch_file(fresh, tmp_path):
    folder = fresh.folder.rename(tmp_path / "Poke War")
    (folder / "launch.py").write_text("import sys; print(sys.argv[1:])")
    (shims := tmp_path / "shims").mkdir()
    (shims / "py.bat").write_text("@exit /b 1")
    (shims / "python.bat").write_text('@"%REAL_PYTHON%" %*')
    command = [os.environ["COMSPEC"], "/c", r"launchers\PokeWar-Windows.bat"]
    result = fresh.run(
        "a b", command=command, cwd=folder, PATH=str(shims), REAL_PYTHON=sys.executable
    )
    assert (result.returncode, result.stdout) == (0, "['a b']\n")


def test_the_windows_launcher_keeps_the_line_endings_that_its_labels_need():
    text = (ROOT / "launchers/PokeWar-Windows.bat").read_bytes()
    assert text.count(b"\n") == text.count(b"\r\n") > 0
