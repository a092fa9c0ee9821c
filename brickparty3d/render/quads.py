"""Draws strokes, which are quads of one shader, on the canvas or into pictures of their own."""

import math
from array import array
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

import moderngl

from brickparty3d.render.lru_cache import LruCache
from brickparty3d.render.programs import Program
from brickparty3d.render.textures import new_picture
from brickparty3d.scene.items import Tint
from brickparty3d.scene.rect import Point, Rect

_QUAD = ("4f 2f 4f 4f 4f/i", "in_rect", "in_turn", "in_style", "in_tint", "in_second_tint")
_QUAD_BYTES = 18 * 4
_STRIP, _PAIR = (moderngl.TRIANGLE_STRIP, 4), (moderngl.TRIANGLES, 6)
_RIM = 2
_PASTES = "paste", "picture"
_LINEAR, _NEAREST = (moderngl.LINEAR, moderngl.LINEAR), (moderngl.NEAREST, moderngl.NEAREST)
_STATE = attrgetter("shader", "texture", "uniforms", "clip", "opaque", "filtered")
_WHITE = (1.0, 1.0, 1.0, 1.0)
_NOTHING = (0.0, 0.0, 0.0, 0.0)


class Stroke(NamedTuple):
    shader: str
    quads: bytes  # These are laid out as shaders/quad.vert reads them.
    bounds: Rect
    texture: Any = None
    uniforms: dict[str, Any] | None = None
    clip: Rect | None = None
    opaque: bool = False  # An opaque stroke replaces every pixel within its bounds.
    filtered: bool = False  # Its picture is stretched or turned, so pixels are blended.


def whole_pixels(rect: Rect) -> Rect:
    x, y = math.floor(rect.x), math.floor(rect.y)
    return Rect(x, y, math.ceil(rect.right) - x, math.ceil(rect.bottom) - y)


class Quads:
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
    ) -> "Quads":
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


class QuadDrawer:
    """Draws strokes in order, with one call for each run of strokes that are alike."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._buffer = gl.buffer(reserve=_QUAD_BYTES, dynamic=True)
        self._pipelines = LruCache(self._pipeline, 16)

    def repaint(
        self, canvas: moderngl.Framebuffer, region: Rect, strokes: list[Stroke], draft: bool
    ) -> None:
        """Draw the strokes on the canvas, and touch no pixel outside the region."""
        canvas.use()
        self._draw(canvas, Rect(0, 0, *canvas.size), region, strokes, draft)

    def flattened(self, strokes: list[Stroke], region: Rect) -> Stroke:
        """Draw a region of the strokes into a picture, and return a stroke that pastes it."""
        target = self._new_target(int(region.w), int(region.h))
        if not (opaque := strokes[0].opaque):
            target.clear()
        self._draw(target, region, region, strokes)
        quads = Quads().add(region, style=(0, 0, 1, 1))
        return quads.stroke("paste", target.color_attachments[0])._replace(opaque=opaque)

    def coarsened(self, stroke: Stroke, region: Rect, coarseness: int) -> Stroke:
        """Flatten a stroke that fills the region, into pixels that are this many across."""
        # Mesa stretches half as fast near the edge of a picture, so it gets a hidden rim.
        width, height = (math.ceil(side / coarseness) + 2 * _RIM for side in region[2:])
        rim, target = _RIM * coarseness, self._new_target(width, height)
        area = Rect(region.x - rim, region.y - rim, width * coarseness, height * coarseness)
        filling = stroke._replace(clip=None, opaque=True)
        self._draw(target, area, area, [filling], spill=rim + coarseness)
        left, top = _RIM / width, _RIM / height
        shown = left, top, left + region.w / area.w, top + region.h / area.h
        paste = Quads().add(region, style=shown).stroke("paste", target.color_attachments[0])
        return paste._replace(opaque=stroke.opaque, filtered=True)

    def _new_target(self, width: int, height: int) -> moderngl.Framebuffer:
        target = self._gl.framebuffer(new_picture(self._gl, (width, height)))
        target.use()
        return target

    def _draw(
        self,
        target: moderngl.Framebuffer,
        area: Rect,
        region: Rect,
        strokes: list[Stroke],
        draft: bool = False,
        spill: float = 0,
    ) -> None:
        """Draw a region of the strokes on a target that shows this area of the canvas."""
        across, down = target.width / area.w, target.height / area.h
        scissor = was_opaque = None
        for _, alike in groupby(strokes, _STATE):
            batch = list(alike)
            shader, _, _, texture, uniforms, clip, opaque, filtered = batch[0]
            if (part := region.within(clip) if clip else region) != scissor:
                x, y, w, h = scissor = part
                left, top = round((x - area.x) * across), round((y - area.y) * down)
                target.scissor = left, top, round(w * across), round(h * down)
            if shader in _PASTES:
                texture.filter = _LINEAR if filtered else _NEAREST
            if texture:
                texture.use(0)
            if opaque is not was_opaque:
                self._gl.enable_only(moderngl.NOTHING if opaque else moderngl.BLEND)
                was_opaque = opaque
            if shader == "paste" and not (opaque or draft):
                shader = "picture"  # Mesa's fast blend rounds in its own way in some tiles.
            program, quads = self._pipelines[shader]
            program.set(area=area, spill=spill, **(uniforms or {}))
            data = b"".join([stroke.quads for stroke in batch])
            self._buffer.orphan(len(data))
            self._buffer.write(data)
            # Mesa finds a rectangle, which it fills fastest, in two triangles but not in a strip.
            mode, count = _PAIR if shader == "paste" else _STRIP
            quads.render(mode, vertices=count, instances=len(data) // _QUAD_BYTES)

    def _pipeline(self, shader: str) -> tuple[Program, moderngl.VertexArray]:
        program = Program(self._gl, "quad", shader)
        layout = [(self._buffer, *program.layout(*_QUAD))]
        return program, self._gl.vertex_array(program.glsl, layout)
