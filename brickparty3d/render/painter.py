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
from brickparty3d.render.lru_cache import LruCache
from brickparty3d.render.programs import Program
from brickparty3d.render.shader_warm_up import WARM_UP_ITEMS
from brickparty3d.render.strokes import Stroke, StrokeMaker
from brickparty3d.scene.items import Item
from brickparty3d.scene.rect import Rect

_QUAD = ("4f 2f 4f 4f 4f/i", "in_rect", "in_turn", "in_style", "in_tint", "in_second_tint")
_QUAD_BYTES = 18 * 4
_MOST_REGIONS = 12


class Painter:
    def __init__(self, gl: moderngl.Context) -> None:
        gl.gc_mode = "context_gc"
        self._gl = gl
        self._fonts = Fonts(gl)
        self._maker = StrokeMaker(gl, self._fonts)
        self._buffer = gl.buffer(reserve=_QUAD_BYTES, dynamic=True)
        self._pipelines = LruCache(self._pipeline, 16)
        self._shown: dict[Item, list[Stroke]] = {}
        self._drafts: set[Item] = set()
        self._prepared: dict[Item, list[Stroke]] = {}
        self._canvas = self._new_canvas((1, 1))

    def resize(self, size: tuple[int, int], scale: float) -> None:
        """Set the size in pixels, and how many of them make a layout unit."""
        if (size, scale) != (self._canvas.size, self._maker.scale):
            self._canvas = self._new_canvas(size)
            self._maker.scale = scale
            self._shown, self._prepared = {}, {}

    def measure(self, text: str, size: float, bold: bool) -> float:
        scale = self._maker.scale
        return self._fonts.line(text, size * scale, bold).width / scale

    def warm_up(self) -> None:
        """Use every shader once. A software renderer compiles each at its first use."""
        self.paint([*self._shown, *WARM_UP_ITEMS])

    def prepare(self, item: Item) -> None:
        """Make an item's strokes, and keep them for a later frame. The canvas stays as it is."""
        self._maker.draft = False
        self._prepared[item] = self._strokes(item)

    def drop_prepared(self) -> None:
        self._prepared = {}

    def _strokes(self, item: Item) -> list[Stroke]:
        prepared = self._prepared.get(item)
        return self._maker.strokes(item) if prepared is None else prepared

    def paint(self, items: list[Item], draft: bool = False) -> bool:
        """Bring the canvas up to date, and return whether anything changed.

        Items that are drawn roughly, with `draft`, are drawn again by the first call without it.
        """
        self._gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        before, make = self._shown, self._strokes
        self._maker.draft = draft
        good = before
        if self._drafts and not draft:
            good = {item: strokes for item, strokes in before.items() if item not in self._drafts}
        now = {item: kept if (kept := good.get(item)) is not None else make(item) for item in items}
        self._shown = now
        self._drafts = {i for i in now if i in self._drafts or i not in before} if draft else set()
        whole = Rect(0, 0, *self._canvas.size)
        changed = _changed(list(before.values()), list(now.values()))
        regions = _merged([stroke.bounds.within(whole) for stroke in changed])
        strokes = [stroke for strokes in now.values() for stroke in strokes] if regions else []
        self._canvas.use()
        for region in regions:
            self._repaint(region, [stroke for stroke in strokes if stroke.bounds.meets(region)])
        self._gl.gc()
        return bool(regions)

    def present(self) -> None:
        """Copy the canvas to the window."""
        # moderngl's own copy is no use, as it keeps the size that the window had at first.
        self._canvas.use()
        self._copy_to_window()

    def present_shared(self) -> None:
        """Copy the canvas to a window whose context shares our textures but not framebuffers."""
        name, target = raw_gl.GLuint(), raw_gl.GL_READ_FRAMEBUFFER
        raw_gl.glGenFramebuffers(1, name)
        raw_gl.glBindFramebuffer(target, name)
        texture = self._canvas.color_attachments[0].glo
        raw_gl.glFramebufferTexture2D(
            target, raw_gl.GL_COLOR_ATTACHMENT0, raw_gl.GL_TEXTURE_2D, texture, 0
        )
        self._copy_to_window()
        raw_gl.glDeleteFramebuffers(1, name)

    def twin(self) -> "Painter":
        """Return a new painter with its own canvas in the same context."""
        return Painter(self._gl)

    def _copy_to_window(self) -> None:
        width, height = self._canvas.size
        raw_gl.glBindFramebuffer(raw_gl.GL_DRAW_FRAMEBUFFER, 0)
        raw_gl.glDisable(raw_gl.GL_SCISSOR_TEST)
        areas = (0, height, width, 0, 0, 0, width, height)
        raw_gl.glBlitFramebuffer(*areas, raw_gl.GL_COLOR_BUFFER_BIT, raw_gl.GL_NEAREST)
        raw_gl.glBindFramebuffer(raw_gl.GL_FRAMEBUFFER, 0)

    @property
    def renderer(self) -> str:
        return str(self._gl.info["GL_RENDERER"])

    def finish(self) -> None:
        """Wait until all that was asked for has been drawn."""
        self._gl.finish()

    def rows(self) -> list[bytes]:
        """Return the canvas as rows of red, green and blue bytes, top first."""
        data, stride = self._canvas.read(components=3), 3 * self._canvas.width
        return [data[start : start + stride] for start in range(0, len(data), stride)]

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            writer: Any = png.Writer
            writer(*self._canvas.size, greyscale=False).write(file, self.rows())

    def _new_canvas(self, size: tuple[int, int]) -> moderngl.Framebuffer:
        """Make a canvas laid out like a window (top row first, BGRA), which Mesa copies fast."""
        texture = self._gl.texture(size, 4)
        texture.use(0)
        raw_gl.glTexImage2D(
            raw_gl.GL_TEXTURE_2D, 0, raw_gl.GL_RGBA, *size, 0,
            raw_gl.GL_BGRA, raw_gl.GL_UNSIGNED_BYTE, None,
        )  # fmt: skip
        return self._gl.framebuffer(texture)

    def _repaint(self, region: Rect, strokes: list[Stroke]) -> None:
        width, height = self._canvas.size
        for _, alike in groupby(
            strokes, lambda s: (s.shader, id(s.texture), id(s.uniforms), s.clip)
        ):
            batch = list(alike)
            shader, _, _, texture, uniforms, clip = batch[0]
            x, y, w, h = map(int, region.within(clip) if clip else region)
            self._canvas.scissor = (x, y, w, h)
            if isinstance(texture, moderngl.Texture):
                texture.use(0)
            elif texture:
                texture.bind()
            self._gl.enable_only(moderngl.NOTHING if shader == "tabletop" else moderngl.BLEND)
            program, quads = self._pipelines[shader]
            program.set(canvas=(width, height), **(uniforms or {}))
            data = b"".join(stroke.quads for stroke in batch)
            self._buffer.orphan(len(data))
            self._buffer.write(data)
            quads.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(data) // _QUAD_BYTES)

    def _pipeline(self, shader: str) -> tuple[Program, moderngl.VertexArray]:
        program = Program(self._gl, "quad", shader)
        layout = [(self._buffer, *_QUAD)]
        return program, self._gl.vertex_array(program.glsl, layout, skip_errors=True)


def _changed(before: list[list[Stroke]], now: list[list[Stroke]]) -> list[Stroke]:
    """Return the strokes that were added, removed or reordered. Kept items keep their lists."""
    old, new = set(map(id, before)), set(map(id, now))
    changed = [item for item in before if id(item) not in new]
    changed += [item for item in now if id(item) not in old]
    stayed = zip((i for i in before if id(i) in new), (i for i in now if id(i) in old), strict=True)
    changed += [item for was, item in stayed if was is not item]
    return [stroke for item in changed for stroke in item]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Merge rectangles into a few regions that cover them all and do not overlap."""
    regions: list[Rect] = []
    for rect in sorted((rect for rect in rects if rect.w and rect.h), key=lambda r: -r.w * r.h):
        x, y, w, h = rect
        if any(a <= x and b <= y and x + w <= a + c and y + h <= b + d for a, b, c, d in regions):
            continue  # Most are small strokes on a brick that is repainted anyway.
        while touching := [region for region in regions if region.meets(rect.inset(-16))]:
            regions = [region for region in regions if region not in touching]
            rect = Rect.holding([corner for r in (rect, *touching) for corner in r.corners])
        regions.append(rect)
    if len(regions) > _MOST_REGIONS:
        return [Rect.holding([corner for region in regions for corner in region.corners])]
    return regions
