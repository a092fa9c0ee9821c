"""Keeps the last frame on a canvas and repaints only where the next one differs.

Without a GPU it is pixels that cost, so a dragged brick must not redraw the table around it.
"""

from itertools import groupby
from pathlib import Path
from typing import Any

import moderngl
from pyglet import gl as raw_gl
from pyglet.extlibs import png

from brickparty3d.render.fonts import Fonts
from brickparty3d.render.programs import Program
from brickparty3d.render.shelf import Shelf
from brickparty3d.render.strokes import Stroke, StrokeMaker
from brickparty3d.scene.items import Item
from brickparty3d.scene.rect import Rect

_QUAD = ("4f 2f 4f 4f 4f/i", "in_rect", "in_turn", "in_style", "in_tint", "in_second_tint")
_QUAD_BYTES = 18 * 4
_MOST_REGIONS = 6


class Painter:
    def __init__(self, gl: moderngl.Context) -> None:
        gl.gc_mode = "context_gc"
        self._gl = gl
        self._fonts = Fonts(gl)
        self._maker = StrokeMaker(gl, self._fonts)
        self._buffer = gl.buffer(reserve=_QUAD_BYTES, dynamic=True)
        self._brushes = Shelf(self._brush, 16)
        self._shown: dict[Item, list[Stroke]] = {}
        self._canvas = gl.framebuffer(gl.renderbuffer((1, 1)))

    def resize(self, size: tuple[int, int], scale: float) -> None:
        """Set the size in pixels, and how many of them make a layout unit."""
        if (size, scale) != (self._canvas.size, self._maker.scale):
            self._canvas = self._gl.framebuffer(self._gl.renderbuffer(size))
            self._maker.scale = scale
            self._shown = {}

    def measure(self, text: str, size: float, bold: bool) -> float:
        scale = self._maker.scale
        return self._fonts.line(text, size * scale, bold).width / scale

    def paint(self, items: list[Item]) -> bool:
        """Bring the canvas up to date, and say whether anything changed."""
        self._gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        before, make = self._shown, self._maker.strokes
        self._shown = now = {item: before.get(item) or make(item) for item in items}
        whole = Rect(0, 0, *self._canvas.size)
        if [item for item in before if item in now] != [item for item in now if item in before]:
            regions = [whole]
        else:
            changed = [before.get(item) or now.get(item, []) for item in before.keys() ^ now.keys()]
            regions = _merged([s.bounds.within(whole) for strokes in changed for s in strokes])
        strokes = [stroke for strokes in now.values() for stroke in strokes]
        self._canvas.use()
        self._gl.enable_only(moderngl.BLEND)
        for region in regions:
            self._repaint(region, [stroke for stroke in strokes if stroke.bounds.meets(region)])
        self._gl.gc()
        return bool(regions)

    def present(self) -> None:
        """Copy the canvas to the window."""
        # moderngl's own copy goes by the size that the window had at first.
        self._canvas.scissor = area = (0, 0, *self._canvas.size)
        self._canvas.use()
        raw_gl.glBindFramebuffer(raw_gl.GL_DRAW_FRAMEBUFFER, 0)
        raw_gl.glBlitFramebuffer(*area, *area, raw_gl.GL_COLOR_BUFFER_BIT, raw_gl.GL_NEAREST)
        raw_gl.glBindFramebuffer(raw_gl.GL_FRAMEBUFFER, 0)

    def rows(self) -> list[bytes]:
        """The canvas as rows of red, green and blue bytes, top first."""
        data, stride = self._canvas.read(components=3), 3 * self._canvas.width
        return [data[start : start + stride] for start in range(0, len(data), stride)][::-1]

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            writer: Any = png.Writer
            writer(*self._canvas.size, greyscale=False).write(file, self.rows())

    def _repaint(self, region: Rect, strokes: list[Stroke]) -> None:
        width, height = self._canvas.size
        for _, alike in groupby(
            strokes, lambda s: (s.shader, id(s.texture), id(s.uniforms), s.clip)
        ):
            batch = list(alike)
            shader, _, _, texture, uniforms, clip = batch[0]
            x, y, w, h = map(int, region.within(clip) if clip else region)
            self._canvas.scissor = (x, height - y - h, w, h)
            if isinstance(texture, moderngl.Texture):
                texture.use(0)
            elif texture:
                texture.bind()
            program, quads = self._brushes[shader]
            program.set(canvas=(width, height), **(uniforms or {}))
            data = b"".join(stroke.quads for stroke in batch)
            self._buffer.orphan(len(data))
            self._buffer.write(data)
            quads.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(data) // _QUAD_BYTES)

    def _brush(self, shader: str) -> tuple[Program, moderngl.VertexArray]:
        program = Program(self._gl, "quad", shader)
        layout = [(self._buffer, *_QUAD)]
        return program, self._gl.vertex_array(program.glsl, layout, skip_errors=True)


def _merged(rects: list[Rect]) -> list[Rect]:
    """A few regions that cover all the rects and do not overlap."""
    regions: list[Rect] = []
    for rect in sorted((rect for rect in rects if rect.w and rect.h), key=lambda r: -r.w * r.h):
        while touching := [region for region in regions if region.meets(rect.inset(-16))]:
            regions = [region for region in regions if region not in touching]
            rect = Rect.holding([corner for r in (rect, *touching) for corner in r.corners])
        regions.append(rect)
    if len(regions) > _MOST_REGIONS:
        return [Rect.holding([corner for region in regions for corner in region.corners])]
    return regions
