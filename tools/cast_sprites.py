"""Draw the cast for the phones' page, with the game's own painter.

    python -m tools.cast_sprites

Each mood becomes one strip of square pictures in assets/phone, in the order of the cast. Drawing
them takes seconds without a GPU, so it is not left to the lobby.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from brickparty3d.desktop.opengl import open_window
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.protocol.cast import CAST
from brickparty3d.resources import ASSETS
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.page import Attention, Page

if TYPE_CHECKING:
    from brickparty3d.render.painter import Painter

SIDE = 208
MOODS = Mood.IDLE, Mood.CHEER, Mood.GROAN


def strip(painter: "Painter", mood: Mood, ids: Iterable[str] = CAST) -> Image.Image:
    painter.resize((SIDE, SIDE), 1)
    return Image.fromarray(np.hstack([_figure(painter, id, mood) for id in ids]))


def _figure(painter: "Painter", id: str, mood: Mood) -> np.ndarray:
    """Draw a figure on black and on white. The difference says how clear each pixel is."""
    pictures = []
    for grey in (0.0, 1.0):
        page = Page(0, Rect(0, 0, SIDE, SIDE), painter.measure, Attention())
        page.add(Box(page.rect.inset(-2), (grey, grey, grey, 1.0)))
        draw_character(page, page.rect.inset(0, 2), id, mood)
        painter.paint(page.items)
        pictures.append(np.frombuffer(b"".join(painter.rows()), np.uint8).reshape(SIDE, SIDE, 3))
    dark, light = (picture.astype(float) for picture in pictures)
    alpha = 255 - (light - dark).mean(axis=2, keepdims=True)
    return np.dstack([dark * 255 / np.maximum(alpha, 1), alpha]).clip(0, 255).astype(np.uint8)


def main() -> None:
    _window, gl = open_window((64, 64), fullscreen=False, offscreen=True)
    from brickparty3d.render.painter import Painter  # pyglet must first know that it is off screen.

    painter = Painter(gl)
    for mood in MOODS:
        path = ASSETS / "phone" / f"cast-{mood.name.lower()}.webp"
        strip(painter, mood).save(path, quality=62, alpha_quality=40, method=6)


if __name__ == "__main__":
    main()
