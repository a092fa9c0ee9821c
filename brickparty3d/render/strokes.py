"""Turns each scene item into strokes: quads of one shader, with the pixels they can touch."""

import math
import zlib
from array import array
from collections.abc import Callable
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import moderngl
import numpy as np

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.render.fonts import Fonts
from brickparty3d.render.light import light_around, reach
from brickparty3d.render.lru_cache import LruCache
from brickparty3d.render.model_renderer import ModelRenderer, RenderRequest, outline
from brickparty3d.resources import ASSETS
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import (
    Box,
    Hourglass,
    Item,
    Model,
    Polyline,
    Shadow,
    Tabletop,
    Text,
    Tint,
)
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.scene.transform2d import Transform2D

_WHITE = (1.0, 1.0, 1.0, 1.0)
_NOTHING = (0.0, 0.0, 0.0, 0.0)
# A picture larger than this is cut to its clip. A smaller one is kept whole, so it can be reused.
_LARGE = 512
_WORTH_A_DRAFT = 150 * 150


class Stroke(NamedTuple):
    shader: str
    quads: bytes  # These are laid out as shaders/quad.vert reads them.
    bounds: Rect
    texture: Any = None  # This is a texture of moderngl or of pyglet.
    uniforms: dict[str, Any] | None = None
    clip: Rect | None = None


def whole_pixels(rect: Rect) -> Rect:
    x, y = math.floor(rect.x), math.floor(rect.y)
    return Rect(x, y, math.ceil(rect.right) - x, math.ceil(rect.bottom) - y)


class _Quads:
    """Collects quads and their bounds."""

    def __init__(self) -> None:
        self._floats = array("f")
        self._corners: list[Point] = []

    def add(
        self,
        rect: Rect,
        angle: float = 0,
        tint: Tint = _WHITE,
        style: tuple[float, ...] = _NOTHING,
        second_tint: Tint = _NOTHING,
        margin: float = 0,
    ) -> "_Quads":
        (x, y), turn = rect.centre, math.radians(angle)
        w, h = rect.w / 2, rect.h / 2
        self._floats.extend((x, y, w, h, turn, margin, *style, *tint, *second_tint))
        cos, sin, w, h = abs(math.cos(turn)), abs(math.sin(turn)), w + margin, h + margin
        w, h = w * cos + h * sin, w * sin + h * cos
        self._corners += [(x - w, y - h), (x + w, y + h)]
        return self

    def stroke(
        self, shader: str, texture: Any = None, clip: Rect | None = None, **uniforms: Any
    ) -> Stroke:
        bounds = whole_pixels(Rect.holding(self._corners))
        bounds = bounds.within(clip) if clip else bounds
        return Stroke(shader, self._floats.tobytes(), bounds, texture, uniforms or None, clip)


class StrokeMaker:
    def __init__(self, gl: moderngl.Context, fonts: Fonts) -> None:
        self._gl, self._fonts = gl, fonts
        self._models = ModelRenderer(gl)
        self._floors = LruCache(self._floor, 16)
        self._woods = LruCache(self._wood, 2)
        self.scale = 1.0
        self.draft = False  # A draft is quicker, with hard edges on large models and coarse wood.
        self._makers: dict[type, Callable[[Any], list[Stroke]]] = {
            Box: self._box,
            Polyline: self._line,
            Text: self._text,
            Model: self._model,
            Shadow: self._shadow,
            Tabletop: self._tabletop,
            Hourglass: self._hourglass,
        }

    def strokes(self, item: Item) -> list[Stroke]:
        return self._makers[type(item)](item)

    def _pixel(self, point: Point) -> Point:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def _snapped(self, rect: Rect) -> Rect:
        return Rect.holding([self._pixel(corner) for corner in rect.corners])

    def _box(self, box: Box) -> list[Stroke]:
        # Straight edges are sharp on whole pixels, but snapping would squash a small circle.
        sharp = not box.angle and min(box.rect.w, box.rect.h) > 2 * box.radius
        rect = self._snapped(box.rect) if sharp else box.rect.scaled(self.scale)
        radius = min(box.radius * self.scale, rect.w / 2, rect.h / 2)
        blur = box.blur * self.scale
        style = (radius, box.outline * self.scale, blur, 0)
        quads = _Quads().add(rect, box.angle, box.tint, style, box.fade_to or box.tint, blur + 1)
        return [quads.stroke("box")]

    def _line(self, line: Polyline) -> list[Stroke]:
        quads, width = _Quads(), line.width * self.scale
        for (x0, y0), (x1, y1) in pairwise(line.points):
            middle = (x0 + x1) / 2 * self.scale, (y0 + y1) / 2 * self.scale
            rect = Rect.around(middle, math.hypot(x1 - x0, y1 - y0) * self.scale + width, width)
            angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
            quads.add(rect, angle, line.tint, (width / 2, 0, 0, 0), line.tint, 1)
        return [quads.stroke("box")]

    def _text(self, text: Text) -> list[Stroke]:
        line = self._fonts.line(text.text, text.size * self.scale, text.bold)
        placing = Transform2D((round(line.width * text.align), 0), self._pixel(text.at), text.angle)
        strokes = []
        for atlas, letters in groupby(line.letters, key=lambda letter: letter.atlas):
            quads = _Quads()
            for letter in letters:
                quads.add(placing.rect(letter.rect), text.angle, text.tint, letter.uv)
            strokes.append(quads.stroke("letter", atlas))
        return strokes

    def _model(self, model: Model) -> list[Stroke]:
        shot, at = model.shot, self._pixel(model.at)
        if not shot.pieces or not model.opacity:
            return []
        corners = [c for piece in shot.pieces for c in outline(piece, shot.camera).corners]
        window = whole_pixels(Rect.holding(corners).scaled(self.scale).inset(-1))
        clip = model.clip and self._snapped(model.clip)
        if clip and max(window.w, window.h) > _LARGE:
            window = window.within(clip.moved(-at[0], -at[1]))
        if not window.w or not window.h:
            return []
        rough = self.draft and window.w * window.h > _WORTH_A_DRAFT
        picture = self._models.picture(RenderRequest(shot, window, self.scale, not rough))
        rect = Transform2D((0, 0), at, model.angle).rect(window)
        quads = _Quads().add(rect, model.angle, (1, 1, 1, model.opacity), (0, 1, 1, 0))
        return [quads.stroke("picture", picture, clip)]

    def _shadow(self, shadow: Shadow) -> list[Stroke]:
        if not shadow.cubes or not shadow.opacity:
            return []
        (x, _, z), (w, _, d) = reach(shadow.cubes)
        corners = [(cx, 0, cz) for cx in (x, x + w) for cz in (z, z + d)]
        rect = self._snapped(Rect.holding(shadow.camera.project(corners, shadow.at)))
        quads = _Quads().add(rect, tint=(1, 1, 1, shadow.opacity), style=(x, z, w, d))
        clip = shadow.clip and self._snapped(shadow.clip)
        rays = self._rays(shadow.camera, shadow.at)
        return [quads.stroke("shadow", self._floors[shadow.cubes], clip, **rays)]

    def _tabletop(self, table: Tabletop) -> list[Stroke]:
        quads = _Quads().add(self._snapped(table.rect), style=(*(table.mat or (0, 0)), 0, 0))
        rays = self._rays(table.camera, table.at)
        return [quads.stroke("tabletop", self._woods[self.draft], None, **rays)]

    def _hourglass(self, glass: Hourglass) -> list[Stroke]:
        style = (glass.left, glass.flow is not None, glass.flow or 0, 0)
        quads = _Quads().add(glass.rect.scaled(self.scale), glass.angle, style=style)
        return [quads.stroke("hourglass")]

    def _rays(self, camera: Camera, at: Point) -> dict[str, Any]:
        """Return the uniforms for the eye, and the matrix from a pixel (x, y, 1) to its ray."""
        right, up, back = camera.view[:3, :3].T
        x, y = self._pixel(at)
        middle = -back * camera.zoom * camera.distance * self.scale
        return {"eye": camera.eye, "rays": np.array([right, -up, middle - x * right + y * up])}

    def _floor(self, cubes: Cubes) -> moderngl.Texture:
        dark = light_around(cubes).floor()
        texture = self._gl.texture((dark.shape[1], dark.shape[0]), 1, dark.tobytes())
        texture.repeat_x = texture.repeat_y = False
        return texture

    def _wood(self, coarse: bool) -> moderngl.Texture:
        grain = zlib.decompress((ASSETS / "wood.zlib").read_bytes())
        side = math.isqrt(len(grain))
        texture = self._gl.texture((side, side), 1, grain)
        if coarse:
            texture.filter = moderngl.NEAREST, moderngl.NEAREST
        return texture
