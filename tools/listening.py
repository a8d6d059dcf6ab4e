"""A private Speech Dispatcher that writes down what it is told to say, instead of saying it.

    python -m tools.listening COMMAND [ARGUMENT ...]

runs the command against one, and prints each utterance. It needs Linux and `speech-dispatcher`.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE, LOOK_EVERY = 20, 0.02  # seconds
SERVER = """\
AudioOutputMethod "libao"
AddModule "scribe" "sd_generic" "{folder}/scribe.conf"
DefaultModule scribe
"""
# The delimiters are those at which it would cut an utterance into pieces.
MODULE = """\
GenericExecuteSynth "printf '%s\\\\n' \\'$DATA\\' >> {folder}/said.txt"
GenericMaxChunkLength 9000
GenericDelimiters "¶"
GenericDefaultCharset "utf-8"
GenericLanguage "en" "en" "utf-8"
AddVoice "en" "MALE1" "scribe"
DefaultVoice "scribe"
"""


class Listener:
    def __init__(self, folder: Path) -> None:
        self.socket, self._file, self._heard = folder / "socket", folder / "said.txt", 0
        self._file.touch()
        # With no session bus, a screen reader on the developer's own desktop is not found.
        self.variables = {
            "SPEECHD_ADDRESS": f"unix_socket:{self.socket}",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }

    def heard(self, patience: float = 0) -> list[str]:
        """What has been said since the last call, waiting this long for something."""
        deadline = time.monotonic() + patience
        while True:
            lines = self._file.read_text(encoding="utf-8", errors="replace").splitlines()
            new, self._heard = lines[self._heard :], len(lines)
            if new or time.monotonic() >= deadline:
                return new
            time.sleep(LOOK_EVERY)


@contextmanager
def listening() -> Iterator[Listener]:
    with tempfile.TemporaryDirectory(prefix="speech-") as name:
        folder = Path(name)
        (folder / "speechd.conf").write_text(SERVER.format(folder=folder), encoding="utf-8")
        (folder / "scribe.conf").write_text(MODULE.format(folder=folder), encoding="utf-8")
        (folder / ".libao").write_text("default_driver=null\n", encoding="utf-8")
        listener = Listener(folder)
        command = ["speech-dispatcher", "--run-single", "--timeout=0", f"--config-dir={folder}"]
        command += ["--communication-method=unix_socket", f"--socket-path={listener.socket}"]
        command += [f"--pid-file={folder}/pid", f"--log-dir={folder}"]
        variables = os.environ | {"HOME": name, "XDG_RUNTIME_DIR": name, "LC_ALL": "C.UTF-8"}
        quiet = subprocess.DEVNULL  # it reports that there is no sound device, and needs none
        server = subprocess.Popen(command, env=variables, stdout=quiet, stderr=quiet)
        try:
            deadline = time.monotonic() + PATIENCE
            while not listener.socket.exists():
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError("speech-dispatcher did not start")
                time.sleep(LOOK_EVERY)
            yield listener
        finally:
            server.terminate()
            server.wait()


def main() -> int:
    if not sys.argv[1:]:
        sys.exit(__doc__)
    with listening() as listener:
        game = subprocess.Popen(sys.argv[1:], env=os.environ | listener.variables)
        while game.poll() is None:
            for utterance in listener.heard(patience=0.5):
                print(utterance, flush=True)
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
