"""The real window of the game on Windows Python, under Wine, driven by xdotool."""

import subprocess
import sys
from threading import Thread

from tests.support.real_couch import RealCouch
from tools import wine


class WineCouch(RealCouch):
    def _open(self, mode, seed, size, folder):
        variables = wine.python_environment() | {"DISPLAY": self._env["DISPLAY"]}
        self._start(wine.python(), env=variables, stderr=subprocess.PIPE)
        Thread(target=self._pass_errors_on, daemon=True).start()
        self._exchange((mode, seed, size, wine.windows_path(folder)))
        self.window = self.find_window("^Brick Party 3D$")

    def _pass_errors_on(self):
        for line in self.game.stderr:
            print(line.decode("cp1252", "replace"), end="", file=sys.stderr)
