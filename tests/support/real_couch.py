"""The real window in a child process, driven by xdotool.

The child is the game as players start it, with one addition: between frames it answers the
questions in couch.py, so that the test knows where on the screen things are.
"""

import ctypes
import faulthandler
import os
import pickle
import select
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import numpy as np
from PIL import Image

from tests.support.couch import LEFT, Hands

ROOT = Path(__file__).parents[2]
_LEAST_BETWEEN_FRAMES = 0.15
_KEYS = {"Space": "space", "Enter": "Return", "Esc": "Escape", "Backspace": "BackSpace"}


def _pixels_a_unit(services):
    return len(services.desktop.painter.rows()) / services.nav.lay_out().rect.h


def _painted_rows(services):
    return [bytes(row) for row in services.desktop.painter.rows()]


def _seconds_to_look(services):
    return services.nav.guard.seconds_to_wait


def fills_the_screen(_):
    import pyglet

    return any(window.fullscreen for window in pyglet.app.windows)


def titles_without_an_icon(_):
    import pyglet

    def has_icon(window):
        atom = pyglet.libs.x11.xlib.XInternAtom(window._x_display, b"_NET_WM_ICON", False)
        return window.get_single_property(window._window, atom, 0)[1]

    return [window.caption for window in pyglet.app.windows if not has_icon(window)]


def rows_that_the_display_lacks(services):
    """Read the window back from the X server, and count the rows that differ from the canvas."""
    import pyglet
    from pyglet.libs.x11 import xlib

    [window], rows = pyglet.app.windows, services.desktop.painter.rows()
    (width, height), every_plane, z_pixmap = window.get_size(), 0xFFFFFFFF, 2
    image = xlib.XGetImage(
        window._x_display, window._view, 0, 0, width, height, every_plane, z_pixmap
    )
    # The pixels' address follows four integers. pyglet would read them as a string.
    address = ctypes.cast(image, ctypes.POINTER(ctypes.c_void_p))[2]
    shown = np.frombuffer(ctypes.string_at(address, 4 * width * height), np.uint8)
    shown = shown.reshape(height, width, 4)[..., 2::-1]
    return sum(one.tobytes() != other for one, other in zip(shown, rows, strict=True))


class RealCouch(Hands):
    def __init__(self, display, folder, mode="duo", size=(1280, 720), seed=1):
        self._env = {**os.environ, "DISPLAY": display}
        # With the pointer over a new window, X reports giving it the focus as first losing it.
        self.xdotool("mousemove", 1919, 1199)
        self._open(mode, seed, size, folder)
        self.xdotool("windowfocus", "--sync", self.window)
        self._scale = self.ask(_pixels_a_unit)

    def _open(self, *launch):
        self._start([sys.executable], env=self._env)
        self.window = str(self._exchange(launch))

    def _start(self, python, **options):
        self.game = subprocess.Popen(
            [*python, "-m", "tests.support.real_couch"],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **options,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.xdotool("mouseup", 1, "mouseup", 3)  # the display outlives this game
        self.game.kill()
        self.game.wait()

    def _exchange(self, message):
        pickle.dump(pickle.dumps(message), self.game.stdin)
        self.game.stdin.flush()
        assert select.select([self.game.stdout], [], [], 120)[0], "the game does not answer"
        answer = pickle.load(self.game.stdout)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def ask(self, question, *args):
        return self._exchange((question, args))

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self._env, check=True, timeout=60)

    def find_window(self, title):
        """Wait for the window whose title matches, and return its id."""
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", title]
        return subprocess.check_output(search, env=self._env, timeout=120, text=True).strip()

    @contextmanager
    def window_manager(self):
        manager = subprocess.Popen(["openbox"], env=self._env)
        try:
            self.wait(1.5)
            yield
        finally:
            manager.terminate()
            manager.wait()

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self.window, width, height)
        self.wait(0.2)
        self._scale = self.ask(_pixels_a_unit)

    def move(self, point):
        x, y = (round(n * self._scale) for n in point)
        self.xdotool("mousemove", "--window", self.window, x, y)

    def look(self):
        """Take the time to see what is on screen."""
        while seconds := self.ask(_seconds_to_look):
            time.sleep(seconds)

    def press(self, button=LEFT):
        self.look()
        self.xdotool("mousedown", 1 if button is LEFT else 3)

    def release(self, button=LEFT):
        self.xdotool("mouseup", 1 if button is LEFT else 3)

    def scroll(self, notches):
        self.wait(0.3)  # or a busy machine could take two notches for one swipe
        self.xdotool("click", 4 if notches > 0 else 5)

    def key(self, *names):
        for name in names:
            self.look()
            self.xdotool("key", _KEYS.get(name, name.lower() if len(name) == 1 else name))

    def type(self, text):
        self.xdotool("type", text)

    def look_away(self):
        root = subprocess.check_output(["xdotool", "search", "--maxdepth", "0", ""], env=self._env)
        self.xdotool("windowfocus", root.decode().strip())

    def wait(self, seconds):
        self.ask(bool)
        time.sleep(seconds)

    def photograph(self, path):
        """Save what the game has painted."""
        rows = self.ask(_painted_rows)
        Image.frombytes("RGB", (len(rows[0]) // 3, len(rows)), b"".join(rows)).save(path)


def _serve():
    import pyglet

    from brickparty3d.desktop import steady_clock
    from brickparty3d.launch import Launch, open_game

    def answer(message):
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    def read():
        """A thread waits for the questions, because Windows cannot poll a pipe."""
        with suppress(EOFError):
            while True:
                questions.put(pickle.load(asked))

    def listen(_):
        if not questions.empty():
            question, args = pickle.loads(questions.get())
            faulthandler.dump_traceback_later(30)  # to show where a game that hangs is stuck
            # Whatever xdotool did before the question must have arrived before the answer.
            if sys.platform == "linux":
                pyglet.libs.x11.xlib.XSync(native.display._display, False)
            for each in list(pyglet.app.windows):
                each.dispatch_events()
            window.frame()
            try:
                answer(question(services, *args))
            except Exception as error:
                answer(error)

    # Python could not exit while a thread held the lock of its own standard input.
    asked, questions = os.fdopen(os.dup(0), "rb"), SimpleQueue()
    mode, seed, size, folder = pickle.loads(pickle.load(asked))
    steady_clock.LONGEST_GAP = 60  # a busy test machine is not asleep
    window, services = open_game(Launch(seed, size, data_dir=Path(folder)), mode)
    # Each question draws a frame. Most of those between them would be drawn for nobody.
    wake = window._wake
    window._wake = lambda seconds=0: wake(max(seconds, _LEAST_BETWEEN_FRAMES))
    [native] = pyglet.app.windows
    Thread(target=read, daemon=True).start()
    pyglet.clock.schedule_interval(listen, 0.01)
    answer(native._window if sys.platform == "linux" else None)
    window.run()


if __name__ == "__main__":
    _serve()
