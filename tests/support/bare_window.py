"""Runs a function of a test module beside a real window that has no game in it, which is quick."""

import importlib
import json
import os
import subprocess
import sys
import time
from pathlib import Path


def in_a_child(function, display, *args, **variables):
    """Call a function in a process that has this display, and return its result as JSON does."""
    command = [sys.executable, "-m", __name__, function.__module__, function.__name__]
    done = subprocess.run(
        [*command, json.dumps(args)],
        env=os.environ | {"DISPLAY": display} | variables,
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        check=True,
        timeout=120,
    )
    return json.loads(done.stdout)


def run(*words):
    return subprocess.check_output(list(map(str, words)), text=True, timeout=60)


def pump(window, until=lambda: True):
    """Hand out the window's events until something is so."""
    import pyglet

    window._enable_event_queue = False
    for _ in range(3000):
        pyglet.libs.x11.xlib.XSync(window.display._display, False)
        window.dispatch_pending_events()
        window.display.select()  # as the game's loop does
        pyglet.clock.tick()
        if until():
            return
        time.sleep(0.01)
    raise TimeoutError


if __name__ == "__main__":
    from brickparty3d.desktop.opengl import configure_pyglet

    configure_pyglet(offscreen=False)
    module, name, args = sys.argv[1:]
    print(json.dumps(getattr(importlib.import_module(module), name)(*json.loads(args))))
