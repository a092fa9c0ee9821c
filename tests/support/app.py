"""The app that tools/package.py builds, played from outside with real events.

The app answers no questions. So a twin, which is the same game off screen, shows where things are
and which keys to press, and the app's saved game shows how far it has come.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

from brickparty3d.errors import PlainError
from brickparty3d.storage.library import Library
from tools import wine

SIZE = 1024, 640


class App:
    """The Linux app, with nothing at all on its PATH."""

    def __init__(self, folder, display):
        self.folder, self.data, self._display = folder, folder.parent / "mes données", display
        self.command = self.from_its_icon = [folder / "brickparty3d"]
        self.environment = {"PATH": str(folder / "nothing"), "HOME": str(folder.parent)}

    def path(self, path):
        return str(path)

    def run(self, *arguments):
        """Run a command, and return what it prints."""
        done = subprocess.run(
            [*self.command, *arguments],
            input=b"",
            capture_output=True,
            timeout=600,
            **self._surroundings(),
        )
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        return done.stdout

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json"))

    def games(self):
        return self.json("games", "--data-dir", self.path(self.data))["games"]

    def _surroundings(self):
        return {"cwd": self.folder.parent, "env": self.environment | {"DISPLAY": self._display}}

    @contextmanager
    def open(self, *arguments, settings=""):
        """Start it as its icon does, with new data, and wait for its window."""
        shutil.rmtree(self.data, ignore_errors=True)
        self.data.mkdir()
        (self.data / "settings.toml").write_text(settings, "utf-8")
        options = ["--seed=1", "--size={}x{}".format(*SIZE), "--data-dir", self.path(self.data)]
        self.xdotool("mousemove", 1919, 1199)
        command = [*self.from_its_icon, *arguments, *options]
        with subprocess.Popen(command, **self._surroundings()) as started:
            try:
                search = "search", "--sync", "--onlyvisible", "--name", "^Brick Party 3D$"
                self.window = self.xdotool(*search)
                self.xdotool("windowfocus", "--sync", self.window)
                yield
            finally:
                for process in self.processes():
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
                started.kill()

    def processes(self):
        """Those that run from this copy's folder. Under Wine they are not our children."""
        return [each for each in psutil.process_iter() if self._is_inside(files_loaded_by(each))]

    def _is_inside(self, files):
        return any(file.is_relative_to(self.folder) for file in files)

    def xdotool(self, *words):
        variables = os.environ | {"DISPLAY": self._display}
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=variables, text=True, timeout=120).strip()

    def record(self):
        """The saved game so far, or None. It is read from a copy, as Wine's locks are its own."""
        with tempfile.TemporaryDirectory() as copy, suppress(OSError, sqlite3.Error, PlainError):
            for name in ("games.sqlite3", "games.sqlite3-wal"):
                shutil.copy(self.data / name, copy)
            with closing(Library(Path(copy), lambda _: None, lambda _: None)) as library:
                for number, *_ in library.games.every():
                    return library.games.load(number)[1]
        return None

    def comes_to(self, condition, seconds):
        """Wait for a record that meets the condition, and return it, or else None."""
        give_up = time.monotonic() + seconds
        while time.monotonic() < give_up:
            if (record := self.record()) and condition(record):
                return record
            time.sleep(0.2)
        return None

    def outwaits(self, condition):
        """Wait for the game. It pauses if a busy machine stalls it, and then Esc goes on."""
        return self.comes_to(condition, 20) or self.insist(["key", "Escape"], condition, 10)

    def insist(self, events, condition, seconds=3):
        """Repeat these events until they work. A screen that is just coming up ignores them."""
        for _ in range(20):
            self.xdotool(*events)
            if record := self.comes_to(condition, seconds):
                return record
        raise AssertionError(f"{events} had no effect on {self.record()}")


class WindowsApp(App):
    """The Windows app. Wine's own PATH has only C:\\windows on it."""

    def __init__(self, folder, display):
        super().__init__(folder, display)
        self.command = ["wine", folder / "brickparty3d.exe"]
        # Like Explorer, `start` gives it no standard streams.
        self.from_its_icon = ["wine", "start", "/wait", "/unix", folder / "Brick Party 3D.exe"]
        self.environment = wine.environment()

    def path(self, path):
        return wine.windows_path(path)


def files_loaded_by(process):
    try:
        lines = Path(f"/proc/{process.pid}/maps").read_text("utf-8", "replace").splitlines()
    except OSError:
        return set()
    return {Path(line[line.index("/") :]) for line in lines if "/" in line}
