"""The whole game in a real window: a slow start, and ends that it did not choose."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from brickparty3d.storage.window_place import Place, read_place, write_place

GAME = """
import os, signal, socket, sys, time
from pathlib import Path
import pyglet
from brickparty3d import launch
from brickparty3d.desktop import steady_clock
from brickparty3d.desktop.quirks.current import system_quirks
from tests.support.couch import words

folder, lost = Path(sys.argv[1]), [0]
launch.SteadyClock = lambda: steady_clock.SteadyClock(lambda: lost[0], lambda: lost[0])
window, services = launch.open_game(launch.Launch(1, data_dir=folder), "duo")
[native], painter = pyglet.app.windows, services.desktop.painter
paint, wakes = painter.paint, []
system_quirks().wake_loop = lambda: wakes.append(1)

def paint_slowly(*args):
    lost[0], painter.paint = 5, paint
    return paint(*args)

def end(_):
    window._heartbeat(0)
    print(native.get_location(), native.get_size(), "Paused" in str(words(services)), bool(wakes))
    print(painter._gl.error, flush=True)
    native.set_location(50, 60)
    window._placement.note()
    services.library._writer.put(lambda _: time.sleep(0.2) or (folder / "queued").touch())
    {}

painter.paint = paint_slowly
pyglet.clock.schedule_once(end, 0)
window.run()
"""
ENDS = {
    "SIGTERM": ("os.kill(os.getpid(), signal.SIGTERM)", 0),
    "the display goes": (
        "socket.socket(fileno=os.dup(native.display.fileno())).shutdown(socket.SHUT_RDWR)",
        1,
    ),
}


@pytest.mark.parametrize("way", ENDS)
def test_it_opens_where_it_was_unpaused_and_saves_however_it_ends(display, tmp_path, way):
    code, status = ENDS[way]
    write_place(tmp_path, Place(100, 120, 512, 320))
    done = subprocess.run(
        [sys.executable, "-c", GAME.format(code), tmp_path],
        env=os.environ | {"DISPLAY": display},
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        text=True,
        timeout=120,
    )
    assert done.stdout.splitlines() == ["(100, 120) (512, 320) False True", "GL_NO_ERROR"]
    assert done.returncode == status and (tmp_path / "queued").exists()
    assert read_place(tmp_path) == Place(50, 60, 512, 320)


RESIZED = """
import sys
from pathlib import Path
import pyglet
from brickparty3d import launch

window, _ = launch.open_game(launch.Launch(1, (512, 320), data_dir=Path(sys.argv[1])), "sprint")
[native] = pyglet.app.windows
native.set_size(640, 400)
window._placement.note()
pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), 0)
window.run()
"""


def test_a_window_of_a_given_size_is_remembered_once_it_is_resized(display, tmp_path):
    command, here = [sys.executable, "-c", RESIZED, tmp_path], Path(__file__).parents[2]
    subprocess.run(command, env=os.environ | {"DISPLAY": display}, cwd=here, check=True)
    place = read_place(tmp_path)
    assert (place.width, place.height) == (640, 400)
