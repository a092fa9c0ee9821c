"""Shows a part of a window's back buffer, where the driver can.

Without a GPU a whole flip copies every pixel twice, however small the brick that moved.
"""

from collections.abc import Callable
from ctypes import c_int, c_ulong, c_void_p
from typing import Any

from brickparty3d.scene.rect import Rect

# It takes a part, in pixels from the top left, and the height of the window.
PartialFlip = Callable[[Rect, int], None]


def partial_flip(window: Any) -> PartialFlip | None:
    """Return a function that shows a part of this window, if Mesa draws it on X11."""
    glx_info = getattr(window.context.config, "glx_info", None)
    if not glx_info or not glx_info.have_extension("GLX_MESA_copy_sub_buffer"):
        return None
    from pyglet.gl.lib_glx import link_GLX  # This cannot be imported on other systems.

    copy = link_GLX("glXCopySubBufferMESA", None, [c_void_p, c_ulong, *[c_int] * 4])

    def flip(part: Rect, height: int) -> None:
        x, y, w, h = map(int, part)
        # The full screen makes the window anew, so its name is looked up each time.
        copy(window.context.x_display, window.context.glx_window, x, height - y - h, w, h)

    return flip
