"""Packs small pictures into a few textures, shelf by shelf."""

import moderngl
import numpy as np
from numpy.typing import NDArray

Corners = tuple[float, float, float, float]  # These are the top left and the bottom right.

_SHELF_STEP = 8  # Pictures whose heights round up to the same multiple of this share a shelf.


class Atlas:
    """Fills one square texture after another. Each lasts for as long as something refers to it."""

    def __init__(self, gl: moderngl.Context, side: int, components: int) -> None:
        self._gl, self._side, self._components = gl, side, components
        self._page: moderngl.Texture | None = None
        self._shelves: dict[int, tuple[int, int]] = {}  # This is the next free place, by height.
        self._filled = 0
        self.spent = 0  # This counts the bytes of all the textures that were made.

    def add(self, pixels: NDArray[np.uint8]) -> tuple[moderngl.Texture, Corners]:
        """Store a picture, and return where it is."""
        height, width = pixels.shape[:2]
        if max(width, height) > self._side // 2:
            page, x, y = self._texture(width, height), 0, 0
        else:
            page, x, y = self._place(width, -(-height // _SHELF_STEP) * _SHELF_STEP)
        page.write(pixels.tobytes(), (x, y, width, height))
        across, down = page.size
        return page, (x / across, y / down, (x + width) / across, (y + height) / down)

    def _place(self, width: int, height: int) -> tuple[moderngl.Texture, int, int]:
        x, y = self._shelves.get(height, (self._side, 0))
        if self._page is None or x + width > self._side:
            if self._page is None or self._filled + height > self._side:
                self._page = self._texture(self._side, self._side)
                self._shelves, self._filled = {}, 0
            x, y = 0, self._filled
            self._filled += height
        self._shelves[height] = x + width, y
        return self._page, x, y

    def _texture(self, width: int, height: int) -> moderngl.Texture:
        clear = bytes(width * height * self._components)
        self.spent += len(clear)
        texture = self._gl.texture((width, height), self._components, clear)
        texture.repeat_x = texture.repeat_y = False
        return texture
