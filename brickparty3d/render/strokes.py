"""Turns each scene item into strokes: quads of one shader, with the pixels they can touch."""

import math
import zlib
from array import array
from collections.abc import Callable
from itertools import groupby, pairwise
from typing import Any

import moderngl
import numpy as np

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.render.diorama.renderer import DioramaRenderer
from brickparty3d.render.fonts import Fonts
from brickparty3d.render.heap import Heap
from brickparty3d.render.light import light_around, reach
from brickparty3d.render.lru_cache import LruCache
from brickparty3d.render.model_renderer import ModelRenderer, RenderRequest, outline
from brickparty3d.render.programs import packed
from brickparty3d.render.quads import QuadDrawer, Quads, Stroke, whole_pixels
from brickparty3d.resources import ASSETS
from brickparty3d.scene.camera import Camera, Vec3
from brickparty3d.scene.items import (
    Box,
    BrickFinish,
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
from brickparty3d.scene.transform2d import Transform2D

# A picture larger than this is cut to its clip. A smaller one is kept whole, so it can be reused.
_LARGE = 512
_MOST_MULTISAMPLED = 400 * 400  # A larger picture would take too much time and memory.
# In a draft, a pixel of the table or of a shadow is about this many layout units across.
_COARSE_TABLE, _COARSE_SHADOW = 1.8, 4
# A table that turns by over this many degrees in a frame is a blur anyway, so it is coarser still.
_BRISK, _COARSE_BRISK_TABLE = 0.6, 2.7
_FAINTEST = 2  # A shadow lighter than this, out of 255, is left out.
_ALL_WAYS = np.array([(math.cos(n * math.pi / 8), math.sin(n * math.pi / 8)) for n in range(16)])
_COARSE_THEATRE = 3
_MOST_BEAMS = 4  # shaders/theatre.frag has room for this many.
HAVE_DRAFTS = Model, Shadow, Tabletop, Theatre, Diorama


class StrokeMaker:
    def __init__(
        self, gl: moderngl.Context, fonts: Fonts, drawer: QuadDrawer, heap: Heap | None
    ) -> None:
        self._gl, self._fonts, self._drawer, self._heap = gl, fonts, drawer, heap
        self.models = ModelRenderer(gl)
        self.dioramas = DioramaRenderer(gl, drawer)
        self._floors = LruCache(self._floor, 16)
        self._woods = LruCache(self._wood, 2)
        self.scale, self.canvas = 1.0, Rect(0, 0, 1, 1)
        self.finish = BrickFinish.PLASTIC
        self._draft = False
        self._last_table: Tabletop | None = None
        self._makers: dict[type, Callable[[Any], list[Stroke]]] = {
            Box: self._box,
            Polyline: self._line,
            Text: self._text,
            Model: self._model,
            Shadow: self._shadow,
            Tabletop: self._tabletop,
            Hourglass: self._hourglass,
            Theatre: self._theatre,
            Diorama: self._diorama,
        }

    def strokes(self, item: Item, draft: bool) -> list[Stroke]:
        """Return an item's strokes. A draft has a coarser table and cheaper smooth edges."""
        self._draft = draft
        return self._makers[type(item)](item)

    def _pixel(self, point: Point) -> Point:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def _snapped(self, rect: Rect) -> Rect:
        (x, y, w, h), scale = rect, self.scale
        left, right = round(x * scale), round((x + w) * scale)
        top, bottom = round(y * scale), round((y + h) * scale)
        return Rect(min(left, right), min(top, bottom), abs(right - left), abs(bottom - top))

    def _box(self, box: Box) -> list[Stroke]:
        # Straight edges are sharp on whole pixels, but snapping would squash a small circle.
        sharp = not box.angle and min(box.rect.w, box.rect.h) > 2 * box.radius
        rect = self._snapped(box.rect) if sharp else box.rect.scaled(self.scale)
        radius = min(box.radius * self.scale, rect.w / 2, rect.h / 2)
        blur = box.blur * self.scale
        style = (radius, box.outline * self.scale, blur, 0)
        quads = Quads().add(rect, box.angle, box.tint, style, box.fade_to or box.tint, blur + 1)
        return [quads.stroke("box")]

    def _line(self, line: Polyline) -> list[Stroke]:
        quads, width = Quads(), line.width * self.scale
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
            quads = Quads()
            for letter in letters:
                quads.add(placing.rect(letter.rect), text.angle, text.tint, letter.uv)
            stroke = quads.stroke("picture" if atlas.components == 4 else "letter", atlas)
            strokes.append(stroke._replace(filtered=True))
        return strokes

    def _model(self, model: Model) -> list[Stroke]:
        shot, at = model.shot, self._pixel(model.at)
        if not shot.pieces or not model.opacity:
            return []
        window = whole_pixels(outline(shot.pieces, shot.camera).scaled(self.scale).inset(-1))
        clip = model.clip and self._snapped(model.clip)
        if clip and max(window.w, window.h) > _LARGE:
            window = window.within(clip.moved(-at[0], -at[1]))
        if not window.w or not window.h:
            return []
        by_outlines = self._draft or window.w * window.h > _MOST_MULTISAMPLED
        request = RenderRequest(shot, window, self.scale, by_outlines, shot.finish or self.finish)
        picture = self.models.picture(request)
        rect = Transform2D((0, 0), at, model.angle).rect(window)
        quads = Quads().add(rect, model.angle, (1, 1, 1, model.opacity), (0, 1, 1, 0))
        plain = model.opacity == 1 and not model.angle
        stroke = quads.stroke("paste" if plain else "picture", picture, clip)
        return [stroke._replace(filtered=True) if model.angle else stroke]

    def _shadow(self, shadow: Shadow) -> list[Stroke]:
        if not shadow.cubes or not shadow.opacity:
            return []
        texture, place, rim = self._floors[shadow.cubes]
        rect = self._snapped(Rect.holding(shadow.camera.project(rim, shadow.at)))
        quads = Quads().add(rect, tint=(1, 1, 1, shadow.opacity), style=place)
        clip = shadow.clip and self._snapped(shadow.clip)
        stroke = quads.stroke("shadow", texture, clip, **self._rays(shadow.camera, shadow.at))
        return self._flattened(stroke, _COARSE_SHADOW)

    def _tabletop(self, table: Tabletop) -> list[Stroke]:
        quads = Quads().add(self._snapped(table.rect), style=(*(table.mat or (0, 0)), 0, 0))
        shader, uniforms = "tabletop", self._rays(table.camera, table.at)
        if table.printed:
            shader = "tabletop_printed"
            uniforms |= table.printed.uniforms
        stroke = quads.stroke(shader, self._woods[self._draft], None, **uniforms)
        last, self._last_table = self._last_table, table
        is_brisk = last and last.rect == table.rect and _swing(last.camera, table.camera) > _BRISK
        coarseness = _COARSE_BRISK_TABLE if is_brisk else _COARSE_TABLE
        return self._flattened(stroke._replace(opaque=True), coarseness)

    def _theatre(self, theatre: Theatre) -> list[Stroke]:
        pools, tints = np.ones((_MOST_BEAMS, 4)), np.zeros((_MOST_BEAMS, 4))
        for n, beam in enumerate(theatre.beams[:_MOST_BEAMS]):
            pool = beam.pool.scaled(self.scale)
            pools[n], tints[n] = (*pool.centre, pool.w / 2, pool.h / 2), beam.tint
        style = (theatre.horizon, theatre.pan * self.scale, self.scale, 0)
        quads = Quads().add(self._snapped(theatre.rect), style=style)
        stroke = quads.stroke("theatre", pools=packed(pools), lamps=packed(tints))
        return self._flattened(stroke._replace(opaque=True), _COARSE_THEATRE)

    def _diorama(self, diorama: Diorama) -> list[Stroke]:
        rect = self._snapped(diorama.rect)
        if not rect.w or not rect.h:
            return []
        if self._heap and not self.dioramas.has_pictures:
            self.models.make_room()
            self._gl.gc()
            self._heap.trim()
        x, y = self._pixel(diorama.at)
        is_new = not self.dioramas.has_baked(diorama.land)
        picture = self.dioramas.picture(diorama, rect.moved(-x, -y), self.scale, self._draft)
        if self._heap and is_new:
            self._heap.trim()  # Baking its light has left large holes.
        stroke = Quads().add(rect, style=(0, 0, 1, 1)).stroke("paste", picture)
        return [stroke._replace(opaque=True)]

    def _flattened(self, stroke: Stroke, in_draft: float) -> list[Stroke]:
        """Draw a costly stroke once, into a picture that is this much coarser in a draft."""
        region = stroke.bounds.within(self.canvas)
        if not region.w or not region.h:
            return []
        if not self._draft:
            if self._heap and stroke.opaque:
                self._heap.trim()  # A backdrop is the largest picture that there is.
            return [self._drawer.flattened([stroke], region)]
        return [self._drawer.coarsened(stroke, region, max(2, round(in_draft * self.scale)))]

    def _hourglass(self, glass: Hourglass) -> list[Stroke]:
        style = (glass.left, glass.flow is not None, glass.flow or 0, 0)
        quads = Quads().add(glass.rect.scaled(self.scale), glass.angle, style=style)
        return [quads.stroke("hourglass")]

    def _rays(self, camera: Camera, at: Point) -> dict[str, Any]:
        """Return the uniforms for the eye, and the matrix from a pixel (x, y, 1) to its ray."""
        eye, *axes = camera.standpoint
        (x, y), far = self._pixel(at), camera.zoom * camera.distance * self.scale
        middle = [y * up - x * right - far * back for right, up, back in zip(*axes, strict=True)]
        rays = array("f", [*axes[0], *(-up for up in axes[1]), *middle])
        return {"eye": eye, "rays": rays.tobytes()}

    def _floor(self, cubes: Cubes) -> tuple[moderngl.Texture, Rect, list[Vec3]]:
        """Return a texture of the shadow, its place on the table, and points round what is dark."""
        dark = light_around(cubes).floor()
        texture = self._gl.texture((dark.shape[1], dark.shape[0]), 1, dark.tobytes())
        texture.repeat_x = texture.repeat_y = False
        (x, _, z), (w, _, d) = reach(cubes)
        texels = np.argwhere(dark >= min(_FAINTEST, dark.max()))[:, ::-1]
        furthest = texels[(texels @ _ALL_WAYS.T).argmax(axis=0)] + 0.5 + 1.5 * _ALL_WAYS
        rim = np.clip(furthest / dark.shape[::-1], 0, 1) * (w, d) + (x, z)
        return texture, Rect(x, z, w, d), [(across, 0, deep) for across, deep in rim.tolist()]

    def _wood(self, coarse: bool) -> moderngl.Texture:
        grain = zlib.decompress((ASSETS / "wood.zlib").read_bytes())
        side = math.isqrt(len(grain))
        texture = self._gl.texture((side, side), 1, grain)
        if coarse:
            texture.filter = moderngl.NEAREST, moderngl.NEAREST
        return texture


def _swing(before: Camera, after: Camera) -> float:
    return math.hypot(after.yaw - before.yaw, after.pitch - before.pitch)
