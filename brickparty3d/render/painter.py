"""Keeps the last frame on a canvas and repaints only where the next one differs.

Without a GPU pixels are costly, so a dragged brick must not redraw the table around it.
"""

import io
from collections.abc import Callable
from functools import lru_cache
from itertools import compress, count
from operator import not_
from pathlib import Path
from typing import Any

import moderngl
from pyglet import gl as raw_gl
from pyglet.extlibs import png

from brickparty3d.render.fonts import Fonts, width_of
from brickparty3d.render.heap import Heap
from brickparty3d.render.overlay import Overlays
from brickparty3d.render.quads import QuadDrawer, Stroke
from brickparty3d.render.regions import Drawn, changed_between, merged, showing_in
from brickparty3d.render.shader_warm_up import WARM_UP_ITEMS
from brickparty3d.render.strokes import HAVE_DRAFTS, StrokeMaker
from brickparty3d.render.textures import is_software, new_picture
from brickparty3d.scene.items import BrickFinish, Diorama, Item, Tabletop, Theatre
from brickparty3d.scene.rect import Rect

_FRAMES_IN_DRAFT = 12  # An item that stays this long is drawn in full, even if others still move.
_BACKDROPS = Tabletop, Theatre


class Painter:
    def __init__(self, gl: moderngl.Context) -> None:
        gl.gc_mode = "context_gc"
        gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._gl = gl
        self._drawer = QuadDrawer(gl)
        self.is_software = is_software(gl)
        self._heap = Heap() if self.is_software else None
        self._maker = StrokeMaker(gl, Fonts(gl), self._drawer, self._heap)
        self._overlays = Overlays(self._drawer)
        self._shown: dict[Item, Drawn] = {}
        self._frame: dict[Drawn, None] = {}  # This is an ordered set, from back to front.
        self._drafts: dict[Item, int] = {}  # This counts the frames that each has been shown for.
        self._prepared: dict[Item, list[Stroke]] = {}
        self._canvas = gl.framebuffer(new_picture(gl, (1, 1)))
        self.measure = self._new_measure(1)

    def resize(self, size: tuple[int, int], scale: float) -> None:
        """Set the size in pixels, and how many of them make a layout unit."""
        if (size, scale) != (self._canvas.size, self._maker.scale):
            self._canvas = self._gl.framebuffer(new_picture(self._gl, size))
            self._maker.scale, self._maker.canvas = scale, Rect(0, 0, *size)
            self.measure = self._new_measure(scale)
            self._forget()

    def use_finish(self, finish: BrickFinish) -> None:
        """Draw every brick in this finish from now on."""
        if finish is not self._maker.finish:
            self._maker.finish = finish
            self._forget()

    def _forget(self) -> None:
        """Make the next frame be painted whole, from new strokes."""
        self._shown, self._frame, self._drafts, self._prepared = {}, {}, {}, {}

    def _new_measure(self, scale: float) -> Callable[[str, float, bool], float]:
        """Return a function for one scale, so that whatever it has measured can be cached."""

        @lru_cache(maxsize=1024)
        def measure(text: str, size: float, bold: bool, /) -> float:
            return width_of(text, size * scale, bold) / scale

        return measure

    def warm_up(self) -> None:
        """Use every shader once. A software renderer compiles each at its first use."""
        items = [*(drawn.item for drawn in self._frame), *WARM_UP_ITEMS]
        self.paint(items, draft=True)
        self.paint(items)
        if self._heap:
            self._heap.trim()

    def prepare(self, item: Item) -> None:
        """Make an item's strokes, and keep them for a later frame. The canvas stays as it is."""
        # The picture of a backdrop is as large as the window, which is too much to keep.
        if item not in self._prepared and not isinstance(item, (*_BACKDROPS, Diorama)):
            self._prepared[item] = self._maker.strokes(item, draft=False)
            self._maker.models.finish()

    def drop_prepared(self) -> None:
        self._prepared = {}

    def paint(self, items: list[Item], draft: bool = False) -> list[Rect]:
        """Bring the canvas up to date, and return the regions that changed.

        Items that are drawn roughly, with `draft`, are drawn again by the first call without it.
        """
        before, self._frame = self._frame, self._drawn(items, draft)
        changed = changed_between(before, self._frame)
        for drawn in changed:
            if drawn not in self._frame and self._shown[drawn.item] is drawn:
                del self._shown[drawn.item]
                self._drafts.pop(drawn.item, None)
                if isinstance(drawn.item, Diorama) and Diorama not in map(type, items):
                    self._maker.dioramas.release()
        strokes = [stroke for drawn in changed for stroke in drawn.strokes]
        regions = merged([stroke.bounds.within(self._maker.canvas) for stroke in strokes])
        if regions:
            self._overlays.next_frame()
        self._maker.models.finish()
        for region in regions:
            showing = showing_in(region, self._frame)
            if draft:
                showing = self._overlays.simplified(region, showing, set(map(id, strokes)))
            self._drawer.repaint(self._canvas, region, showing, draft)
        self._gl.gc()
        if regions and self._heap:
            self._heap.after_frame()
        return regions

    def _drawn(self, items: list[Item], draft: bool) -> dict[Drawn, None]:
        """Make strokes for the items that are new, and for drafts that are due to be redrawn."""
        shown = self._shown
        # Frames in which a whole backdrop moves have no time to spare.
        is_busy = any(age == 1 and type(item) in _BACKDROPS for item, age in self._drafts.items())
        for item, age in list(self._drafts.items()):
            self._drafts[item] = age + 1
            if (not draft or (age >= _FRAMES_IN_DRAFT and not is_busy)) and item in items:
                shown[item] = Drawn(item, self._maker.strokes(item, draft=False))
                del self._drafts[item]
        # Few of a frame's items are new, so no loop in Python goes over all of them.
        frame: list[Any] = list(map(shown.get, items))
        for index in compress(count(), map(not_, frame)):
            if (item := items[index]) not in shown:
                if (strokes := self._prepared.get(item)) is None:
                    strokes = self._maker.strokes(item, draft)
                    if draft and isinstance(item, HAVE_DRAFTS):
                        self._drafts[item] = 1
                shown[item] = Drawn(item, strokes)
            frame[index] = shown[item]
        return dict.fromkeys(frame)

    def present(self, part: Rect | None = None) -> None:
        """Copy the canvas to the window, or only a part of it."""
        # moderngl's own copy is no use, as it keeps the size that the window had at first.
        self._canvas.use()
        self._copy_to_window(part)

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

    def _copy_to_window(self, part: Rect | None = None) -> None:
        (x, y, w, h), height = map(int, part or self._maker.canvas), self._canvas.height
        raw_gl.glBindFramebuffer(raw_gl.GL_DRAW_FRAMEBUFFER, 0)
        raw_gl.glDisable(raw_gl.GL_SCISSOR_TEST)
        areas = (x, y + h, x + w, y, x, height - y - h, x + w, height - y)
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

    def png(self) -> bytes:
        file = io.BytesIO()
        writer: Any = png.Writer
        writer(*self._canvas.size, greyscale=False).write(file, self.rows())
        return file.getvalue()

    def save(self, path: Path) -> None:
        path.write_bytes(self.png())
