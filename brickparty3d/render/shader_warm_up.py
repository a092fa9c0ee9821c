"""Lists tiny items of every kind. Drawing them makes the driver compile every shader."""

from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import (
    Hourglass,
    Item,
    Material,
    Model,
    Piece,
    Shadow,
    Shot,
    Tabletop,
    Theatre,
)
from brickparty3d.scene.rect import Rect

_CAMERA = Camera((0, 0, 0), 10, 30, 4)
_CUBE = ((0, 0, 0),)
_PIECES = tuple(Piece(_CUBE, (1, 1, 1, 1), finish) for finish in Material)

WARM_UP_ITEMS: list[Item] = [
    Model(Shot(_CAMERA, _PIECES, _CUBE, _PIECES[:1], x_ray=True), (8, 8)),
    Model(Shot(_CAMERA, _PIECES), (8, 8)),
    Tabletop(Rect(0, 0, 8, 8), _CAMERA, (8, 8)),
    Shadow(_CUBE, _CAMERA, (8, 8)),
    Hourglass(Rect(0, 0, 8, 8), 1),
    Theatre(Rect(0, 0, 8, 8), 0.5),
]
