"""Each case runs in a process of its own, since pyglet and Mesa read their options once."""

import os
import subprocess
import sys

import pytest

from brickparty3d.resources import ASSETS

DRAW = """
import sys
from brickparty3d.desktop.opengl import open_window
from brickparty3d.errors import PlainError
for attempt in range(2):
    try:
        window, context = open_window((320, 200), "full" in sys.argv, "offscreen" in sys.argv)
    except PlainError as error:
        sys.exit(str(error))
    picture = context.simple_framebuffer((1, 1))
    picture.clear(1, 0, 1)
    print(window.caption, window.get_size(), picture.read().hex())
    del picture
    window.close()
"""

HIDE_LIBRARY = """
import ctypes, ctypes.util
find, load = ctypes.util.find_library, ctypes.CDLL.__init__
ctypes.util.find_library = lambda name: None if name == "{0}" else find(name)
def hide(self, name, *rest, **options):
    load(self, "libabsent.so" if "lib{0}." in str(name) else name, *rest, **options)
ctypes.CDLL.__init__ = hide
"""


def draw(mode, before="", **variables):
    inherited = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    return subprocess.run(
        [sys.executable, "-c", before + DRAW, mode],
        env=inherited | variables,
        cwd=ASSETS.parent,
        capture_output=True,
        text=True,
    )


def complaint(run):
    assert run.returncode == 1
    [line] = run.stderr.splitlines()
    return line


def test_off_screen_needs_no_display_and_can_open_twice():
    assert draw("offscreen").stdout == "Brick Party 3D (320, 200) ff00ff\n" * 2


@pytest.mark.parametrize(("mode", "size"), [("window", (320, 200)), ("full", (1920, 1200))])
def test_a_window_has_the_size_asked_for_or_that_of_the_screen(display, mode, size):
    assert draw(mode, DISPLAY=display).stdout == f"Brick Party 3D {size} ff00ff\n" * 2


@pytest.mark.linux
def test_no_display_points_to_the_demo():
    message = complaint(draw("window"))
    assert "no display" in message and "demo --out" in message


def test_an_error_that_is_not_the_drivers_is_named_and_the_driver_is_not_blamed(display):
    fault = "import pyglet.display.xlib as x; x.XlibScreen.get_scale = lambda _: int('96.1')"
    message = complaint(draw("full", fault, DISPLAY=display))
    assert "ValueError" in message and "96.1" in message and "driver" not in message


@pytest.mark.linux
def test_wayland_alone_points_to_xwayland():
    assert "XWayland" in complaint(draw("window", WAYLAND_DISPLAY="absent"))


@pytest.mark.parametrize("mode", ["window", "offscreen"])
def test_old_opengl_names_the_version_needed_and_the_fix(display, mode):
    message = complaint(draw(mode, DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1"))
    assert "OpenGL 3.3" in message and "Update the graphics driver" in message


@pytest.mark.parametrize(("mode", "library"), [("window", "GL"), ("offscreen", "EGL")])
def test_a_missing_library_is_named_with_its_package(display, mode, library):
    message = complaint(draw(mode, HIDE_LIBRARY.format(library), DISPLAY=display))
    assert f"lib{library} is missing" in message and "apt-get install libgl1 libegl1" in message
