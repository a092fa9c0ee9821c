"""Render the window's icon to assets/icon.png, and the app's to tools/app/icon.png.

python -m tools.make_icon
"""

from pathlib import Path

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.cubes import ordered
from brickparty3d.desktop.opengl import open_window
from brickparty3d.resources import ASSETS
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Model, Shot
from brickparty3d.scene.paints import plastic
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme

SIDE = 128
# Each picture, and how many pixels it has for a unit.
SCALES = {ASSETS / "icon.png": 1, Path(__file__).parent / "app/icon.png": 4}


def main() -> None:
    _window, gl = open_window((SIDE, SIDE), fullscreen=False, offscreen=True)
    from brickparty3d.render.painter import Painter

    pieces = (
        plastic(Colour.RED, ((0, 0, 0), (0, 1, 0), (1, 0, 0))),
        plastic(Colour.YELLOW, ((1, 1, 0),)),
    )
    cubes = ordered(cube for piece in pieces for cube in piece.cubes)
    camera = Camera((0, 0, 0), 22, 24).framing(cubes, SIDE * 0.84, SIDE * 0.84, SIDE)
    whole, painter = Rect(0, 0, SIDE, SIDE), Painter(gl)
    backdrop = Box(whole, theme.DUSK, fade_to=theme.NIGHT)
    for path, scale in SCALES.items():
        painter.resize((SIDE * scale, SIDE * scale), scale)
        painter.paint([backdrop, Model(Shot(camera, pieces, cubes), whole.at(0.5, 0.51))])
        painter.save(path)


if __name__ == "__main__":
    main()
