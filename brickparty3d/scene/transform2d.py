"""Moves, turns and scales a group of items as one, such as a card that is being dealt."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import (
    Box,
    Diorama,
    Hourglass,
    Item,
    Model,
    Polyline,
    Shadow,
    Tabletop,
    Text,
    Theatre,
)
from brickparty3d.scene.rect import Point, Rect


class Transform2D(NamedTuple):
    """Turns and scales about `origin`, and then moves that `to` a new point."""

    origin: Point
    to: Point
    angle: float = 0
    scale: float = 1

    def point(self, point: Point) -> Point:
        x, y = (point[0] - self.origin[0]) * self.scale, (point[1] - self.origin[1]) * self.scale
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return self.to[0] + x * cos - y * sin, self.to[1] + x * sin + y * cos

    def rect(self, rect: Rect) -> Rect:
        return Rect.around(self.point(rect.centre), rect.w * self.scale, rect.h * self.scale)

    def items(self, items: Iterable[Item]) -> list[Item]:
        return [self._item(item) for item in items]

    def _camera(self, camera: Camera) -> Camera:
        return replace(camera, zoom=camera.zoom * self.scale)

    def _item(self, item: Item) -> Item:
        by, turn = self.scale, self.angle
        match item:
            case Box(rect=rect, radius=radius, outline=outline, blur=blur):
                item = replace(item, radius=radius * by, outline=outline * by, blur=blur * by)
                return replace(item, rect=self.rect(rect), angle=item.angle + turn)
            case Hourglass():
                return replace(item, rect=self.rect(item.rect), angle=item.angle + turn)
            case Polyline():
                return Polyline(tuple(map(self.point, item.points)), item.width * by, item.tint)
            case Text():
                at = self.point(item.at)
                return replace(item, at=at, size=item.size * by, angle=item.angle + turn)
            case Model(shot=shot, clip=clip):
                shot, clip = (
                    replace(shot, camera=self._camera(shot.camera)),
                    clip and self.rect(clip),
                )
                return Model(shot, self.point(item.at), clip, item.opacity, item.angle + turn)
            # The table and its shadows do not turn.
            case Shadow(clip=clip):
                camera, clip = self._camera(item.camera), clip and self.rect(clip)
                return replace(item, camera=camera, at=self.point(item.at), clip=clip)
            case Theatre():
                beams = tuple(replace(beam, pool=self.rect(beam.pool)) for beam in item.beams)
                return replace(item, rect=self.rect(item.rect), beams=beams)
            case Tabletop() | Diorama():
                camera = self._camera(item.camera)
                return replace(
                    item, rect=self.rect(item.rect), camera=camera, at=self.point(item.at)
                )
