"""Keeps a software renderer's large pictures from leaving holes in the C heap."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # These are glibc's numbers for two settings.
# What is made anew in every frame is smaller than this, and fresh pages would be too slow for it.
_LARGE = 1_500_000  # bytes


def map_large_blocks() -> None:
    """Have glibc give each large block pages of its own, which go back when the block is freed.

    Left alone, it stops doing so as soon as the first picture as large as the window is freed.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE)
        libc.mallopt(_M_TRIM_THRESHOLD, 4 * _LARGE)
