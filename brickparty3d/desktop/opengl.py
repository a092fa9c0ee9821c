"""Opens a window with OpenGL 3.3, or explains plainly why this machine cannot.

pyglet chooses between a display and EGL when `pyglet.gl` is first imported, which `pyglet.window`,
`pyglet.text` and `pyglet.shapes` all do. So call `open_window` before importing those: it also
turns their failure to find a library into a PlainError.
"""

from __future__ import annotations

import ctypes.util
import os
import sys
import traceback
from typing import TYPE_CHECKING, NamedTuple

import moderngl
import pyglet
from msgspec.structs import replace

from brickparty3d.desktop.monitors import USUAL_SIZE, opening_place
from brickparty3d.desktop.placement import fill_screen, put, screens
from brickparty3d.desktop.quirks.current import system_quirks
from brickparty3d.errors import PlainError
from brickparty3d.storage.window_place import Place
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

CAPTION = "Brick Party 3D"

# These would add a twentieth to the time to start. The icon needs only pyglet's own PNG reader.
_UNUSED_CODECS = "pyglet.image.codecs.gdkpixbuf2", "pyglet.image.codecs.pil"

# An error is the driver's only if it is raised in one of these, or is of a kind that they define.
_OPENGL_CODE = (
    "pyglet.gl.", "pyglet.graphics.", "pyglet.display.headless.", "pyglet.window.headless.",
    "pyglet.window.NoSuchConfigException", "moderngl.", "_moderngl.", "glcontext.",
)  # fmt: skip

_INSTALL_MESA = Phrase(
    "On Debian or Ubuntu run `sudo apt-get install libgl1 libegl1 libgl1-mesa-dri libglx-mesa0`; "
    "elsewhere install Mesa's OpenGL and EGL packages."
)
_DRIVER_FIXES = {
    "win32": Phrase(
        "Install the graphics driver from the card's maker (Intel, AMD or NVIDIA). "
        "In a virtual machine turn on 3D acceleration; "
        "over Remote Desktop, try at the machine itself."
    ),
    "darwin": Phrase("Update macOS, and start the game from the Mac's own desktop, not over SSH."),
    "linux": Phrase(
        "Update the graphics driver, or draw without it by setting LIBGL_ALWAYS_SOFTWARE=1. "
        "{install_mesa}"
    ),
}


def configure_pyglet(offscreen: bool) -> None:
    """Set the options that pyglet reads only once. `open_window` calls this."""
    headless = offscreen and _on_linux()
    if "pyglet.gl" in sys.modules and bool(pyglet.options.headless) != headless:
        raise RuntimeError("pyglet.gl was imported before the choice of a display or EGL was made")
    pyglet.options.headless = headless
    pyglet.options.debug_gl = False  # it asks for errors after every call
    pyglet.options.shadow_window = False  # it would need a display at import
    pyglet.options["dpi_scaling"] = "platform"  # pyglet's own hints lack this value
    for codec in _UNUSED_CODECS:
        # Python refuses to import a module whose entry is None, and pyglet then goes without it.
        sys.modules.setdefault(codec, None)  # type: ignore[arg-type]


class WindowError(PlainError):
    """No window could be opened, and OpenGL is not the cause."""


class Opened(NamedTuple):
    window: BaseWindow
    gl: moderngl.Context
    place: Place | None  # None if the system chose it


def open_window(
    size: tuple[int, int], fullscreen: bool, offscreen: bool
) -> tuple[BaseWindow, moderngl.Context]:
    """Open a window of a given size, and its context."""
    return open_placed(size, fullscreen, offscreen)[:2]


def open_placed(
    size: tuple[int, int] | None, fullscreen: bool, offscreen: bool, last: Place | None = None
) -> Opened:
    """Open a window and its context. `offscreen` needs no display on Linux, and elsewhere hides.

    Without a `size`, the window opens where it was `last`, or else as suits the main monitor.

    Units, from the source of pyglet 2.1.19: mouse positions, `get_size()`, `on_resize` and
    `get_framebuffer_size()` are all framebuffer pixels from the bottom left, on every platform and
    at any display scale. Only macOS differs, in taking `size` in points (a Retina window has twice
    as many pixels each way) and giving a mouse event's `dx` and `dy` in points. So ask the window
    for its size, and subtract positions to get a movement. Windows gives positions as floats.
    """
    configure_pyglet(offscreen)
    window = place = None
    try:
        if not (size or offscreen):
            place = opening_place(last, list(screens()))
            size = place.width, place.height
        window = new_window(size or USUAL_SIZE, CAPTION, not offscreen, file_drops=not offscreen)
        if not offscreen:
            place = _show(window, place, fullscreen)
        # create_context would do for the first window only: after that it looks for GLX, not EGL.
        moderngl.init_context()
        context = moderngl.get_context()
        if context.version_code < 330:
            raise moderngl.Error(tr("it offers {version}", version=context.info["GL_VERSION"]))
    except Exception as error:  # drivers and ctypes fail with every kind of exception
        if window is not None:
            window.close()
        raise _explain(error, offscreen) from error
    context.gc_mode = "auto"
    return Opened(window, context, place)


def new_window(
    size: tuple[int, int], caption: str, vsync: bool, file_drops: bool = False
) -> BaseWindow:
    """Make a hidden window whose context shares the current one's textures."""
    quirks = system_quirks()
    window: BaseWindow = pyglet.window.Window(
        *size,
        caption=caption,
        resizable=True,
        file_drops=file_drops,
        visible=False,
        vsync=vsync,
        # Each window needs its own: macOS releases a config's pixel format after one use.
        config=pyglet.gl.Config(  # type: ignore[abstract]
            major_version=3,
            minor_version=3,
            forward_compatible=True,
            double_buffer=True,
            red_size=8,
            green_size=8,
            blue_size=8,
        ),
    )
    quirks.adopt(window)
    return window


def _show(window: BaseWindow, place: Place | None, fullscreen: bool) -> Place | None:
    if fullscreen:
        place = place or next(iter(screens())).centred(*system_quirks().size_of(window))
        place = replace(place, fullscreen=True)
    if place:
        put(window, place)
        if place.fullscreen:
            fill_screen(window, place)
    window.set_visible(True)
    window.activate()
    if place and place.maximised and not place.fullscreen:
        window.maximize()
    return place


def describe_opengl(offscreen: bool) -> str:
    """Describe the OpenGL version and renderer that the game would get."""
    window, context = open_window((320, 200), fullscreen=False, offscreen=offscreen)
    version, renderer = context.info["GL_VERSION"], context.info["GL_RENDERER"]
    window.close()
    return tr("{version} on {platform}", version=version, platform=renderer)


def display_trouble() -> str | None:
    """Return why no window can be shown, or None. This does not import `pyglet.gl`."""
    if not _on_linux() or _x_display_answers():
        return None
    if os.environ.get("DISPLAY") and ctypes.util.find_library("X11") is None:
        cause = tr("libX11 is missing. On Debian or Ubuntu run `sudo apt-get install libx11-6`.")
    elif display := os.environ.get("DISPLAY"):
        cause = tr(
            "The display {display} does not answer. Check DISPLAY, or start from a desktop.",
            display=display,
        )
    elif os.environ.get("WAYLAND_DISPLAY"):
        cause = tr("This Wayland desktop has no X display. Install or turn on XWayland.")
    else:
        cause = tr("There is no display to open a window on. Start the game from a desktop.")
    return tr(
        "{cause} `brickparty3d demo --out DIR` plays a game into pictures and needs no display.",
        cause=cause,
    )


def _on_linux() -> bool:
    return sys.platform not in ("win32", "darwin")


def _x_display_answers() -> bool:
    try:
        x11 = ctypes.CDLL("libX11.so.6")
    except OSError:
        return False
    x11.XOpenDisplay.restype = ctypes.c_void_p
    connection = x11.XOpenDisplay(None)
    if connection:
        x11.XCloseDisplay(ctypes.c_void_p(connection))
    return bool(connection)


def _explain(error: Exception, offscreen: bool) -> PlainError:
    if _on_linux():
        for library in ("GL", "EGL") if offscreen else ("GL",):
            if ctypes.util.find_library(library) is None:
                words = tr(
                    "OpenGL is not installed: {library} is missing. {fix}",
                    library=f"lib{library}",
                    fix=tr(_INSTALL_MESA),
                )
                return PlainError(words)
    if not offscreen and (trouble := display_trouble()):
        return WindowError(trouble)
    said = " ".join(str(error).split()).rstrip(".")
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    module = frame.f_globals.get("__name__", "")
    kind = f"{type(error).__module__}.{type(error).__name__}"
    if not (f"{module}.".startswith(_OPENGL_CODE) or kind.startswith(_OPENGL_CODE)):
        words = tr(
            "The window could not be opened: {cause}, in {module} at line {line}. "
            "Please report this, with what `brickparty3d doctor` prints.",
            cause=f"{type(error).__name__} ({said})",
            module=module,
            line=line,
        )
        return WindowError(words)
    fix = tr(
        _DRIVER_FIXES.get(sys.platform, _DRIVER_FIXES["linux"]), install_mesa=tr(_INSTALL_MESA)
    )
    words = tr(
        "The game needs OpenGL 3.3, and the driver is missing or too old ({cause}). {fix}",
        cause=said or tr("it offers no OpenGL"),
        fix=fix,
    )
    return PlainError(words)
