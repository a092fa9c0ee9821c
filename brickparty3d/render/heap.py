"""Keeps a software renderer's pictures from leaving holes in the C heap."""

import ctypes
import platform

from pyglet import gl as raw_gl

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # These are glibc's numbers for two settings.
# What is made anew in every frame is smaller than this, and fresh pages would be too slow for it.
_LARGE = 1_500_000  # bytes
_FRAMES_A_TRIM = 60


class Heap:
    """Gives back to the system what pictures have freed. Most of this needs glibc."""

    def __init__(self) -> None:
        self._libc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
        self._frames = 0
        if self._libc:
            # Left alone, glibc stops giving large blocks pages of their own once one is freed.
            self._libc.mallopt(_M_MMAP_THRESHOLD, _LARGE)
            self._libc.mallopt(_M_TRIM_THRESHOLD, 4 * _LARGE)

    def after_frame(self) -> None:
        self._frames += 1
        if self._frames >= _FRAMES_A_TRIM:
            self.trim()

    def trim(self) -> None:
        """Give back the pages in the holes. This takes a millisecond or two."""
        self._frames = 0
        raw_gl.glReleaseShaderCompiler()  # This frees 7 MB, and it comes back if it is needed.
        if self._libc:
            self._libc.malloc_trim(0)
