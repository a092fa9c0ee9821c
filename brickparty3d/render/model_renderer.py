"""Renders a shot of some pieces into a picture with smooth edges and a clear background."""

import math
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

import moderngl
import numpy as np

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.render.batch import EDGE, VERTEX, Batch, Part
from brickparty3d.render.light import light_around
from brickparty3d.render.lru_cache import LruCache
from brickparty3d.render.mesh import STUD_HEIGHT
from brickparty3d.render.programs import Program, packed
from brickparty3d.render.textures import is_software, new_picture
from brickparty3d.scene.camera import Camera, Matrix, Vec3, box_corners
from brickparty3d.scene.items import BrickFinish, Material, Piece, Pose, Shot
from brickparty3d.scene.rect import Rect

_KEPT_PIXELS, _PASSING_PIXELS = 1_300_000, 400_000
_SMALL = 128 * 128  # This is in layout units. A larger picture of a draft is seldom wanted twice.
_KEPT_SAMPLES, _WAITING_SAMPLES = 1_300_000, 600_000
_KEPT_LIGHT = 600_000  # samples
_STEP = 64  # The sides of a render target are multiples of this.
_X_RAY_OPACITY = 0.4
_SOLID_SHADERS = {
    Material.PLASTIC: "plastic",
    Material.PAPER: "paper",
    Material.BRIX: "brix",
    Material.PRINT: "print",
    Material.FIGURE: "plastic",
}


class RenderRequest(NamedTuple):
    shot: Shot
    window: Rect  # This is in whole pixels, counted from where the camera's target appears.
    scale: float  # This is the number of pixels in a layout unit.
    by_outlines: bool = False  # If set, outlines are smoothed instead of multisampling.
    finish: BrickFinish = BrickFinish.PLASTIC


class _Group(NamedTuple):
    """Pieces that are drawn by one call."""

    batch: Batch
    finish: Material
    pose: bytes


class _Unfinished(NamedTuple):
    """A shot that is in a render target, and has yet to be copied to its picture."""

    finished: moderngl.Framebuffer
    outlined: list[_Group]
    uniforms: dict[str, object]


@lru_cache(maxsize=512)
def outline(pieces: tuple[Piece, ...], camera: Camera) -> Rect:
    """Return the rectangle of the camera's picture that some pieces can cover."""
    return Rect.holding(camera.project(chain.from_iterable(map(_corners, pieces))))


@lru_cache(maxsize=256)
def _corners(piece: Piece) -> list[Vec3]:
    corners: list[Vec3] = _box(piece.cubes).dot(piece.pose.matrix[:, :3]).tolist()
    return corners


@lru_cache(maxsize=256)
def _box(cubes: Cubes) -> Matrix:
    return np.array([(*corner, 1) for corner in box_corners(cubes, STUD_HEIGHT)], float)


@lru_cache(maxsize=256)
def _heights(piece: Piece) -> tuple[float, float]:
    """Return the heights of a piece's lowest and highest points."""
    heights = [corner[1] for corner in _corners(piece)]
    return min(heights), max(heights)


class ModelRenderer:
    """Renders 3D shots into textures, and caches them so that each is rendered only once."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._gl, self._is_software = gl, is_software(gl)
        self._programs = LruCache(self._program, 16)
        self._meshes = LruCache(self._mesh, 96)
        self._edges = LruCache(self._edge_lines, 32)
        self._volumes = LruCache(self._volume, _KEPT_LIGHT, lambda kept: math.prod(kept[0].size))
        self._targets = LruCache(self._target, _KEPT_SAMPLES, _samples_in)
        self._pictures = LruCache(self._render, _KEPT_PIXELS, _pixels_in)
        # What moves has a cache of its own, or a second's drag would push out everything else.
        self._passing = LruCache(self._render, _PASSING_PIXELS, _pixels_in)
        self._unfinished: dict[moderngl.Framebuffer, _Unfinished] = {}
        self._full_sun = gl.texture_array((1, 1, 1), 4, b"\xff\x00" * 2)
        # Sampled as every volume is, it needs no shader of its own from Mesa.
        self._full_sun.repeat_x = self._full_sun.repeat_y = False

    def picture(self, request: RenderRequest) -> moderngl.Texture:
        """Return a shot's picture, which must not be used until `finish` has been called."""
        # A multisampled picture that is already there is better, and free.
        best = request._replace(by_outlines=False)
        if best in self._pictures:
            return self._pictures[best]
        is_large = request.window.w * request.window.h > _SMALL * request.scale**2
        return (self._passing if request.by_outlines and is_large else self._pictures)[request]

    def finish(self) -> None:
        """Complete the new pictures.

        A copy waits for Mesa's threads. Until it is asked for, they draw while Python goes on.
        """
        unfinished, self._unfinished = self._unfinished, {}
        if unfinished and self._is_software:
            # Mesa's copy does not wait for a drawing if an earlier one still reads that target.
            self._gl.finish()
        for target, shot in unfinished.items():
            target.use()  # A copy obeys the scissor of whatever was drawn on last.
            self._gl.copy_framebuffer(shot.finished, target)
        for target, shot in unfinished.items():
            if shot.outlined:
                self._smooth_outlines(target, shot)

    def make_room(self) -> None:
        """Drop what is large and quick to make again."""
        for cache in (self._targets, self._passing, self._volumes):
            cache.clear()
        light_around.cache_clear()

    def _render(self, request: RenderRequest) -> moderngl.Texture:
        gl, shot = self._gl, request.shot
        width, height = size = int(request.window.w), int(request.window.h)
        # A few sizes serve every picture, so that dragging seldom allocates memory.
        target = self._targets[
            width + -width % _STEP, height + -height % _STEP, request.by_outlines
        ]
        if target in self._unfinished or sum(map(_samples_in, self._unfinished)) > _WAITING_SAMPLES:
            self.finish()
        gl.gc()  # Many shots may be rendered before the painter next collects.
        target.viewport = (0, 0, *size)
        target.use()
        target.clear()
        gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        window = request.window.scaled(1 / request.scale)
        lens = packed(shot.camera.view.dot(shot.camera.projection(window)))
        hiding, showing = _batched(_hiding(shot, window)), _batched(shot.pieces)
        lit = {"lens": lens, "eye": shot.camera.eye, **self._use_light(shot.shade)}
        self._draw(hiding, lit, shader="blank")
        if hiding and shot.x_ray:
            gl.depth_func, target.depth_mask = ">", False
            self._draw(showing, lit, request.finish, opacity=_X_RAY_OPACITY)
            gl.depth_func, target.depth_mask = "<", True
        self._draw([group for group in showing if not _is_clear(group.finish)], lit, request.finish)
        if clear := [group for group in showing if _is_clear(group.finish)]:
            # Unblended, a guide's nearest faces replace those behind them.
            if any(group.finish is not Material.GUIDE for group in showing):
                gl.enable(moderngl.BLEND)
            self._draw(clear, lit)
        picture = new_picture(gl, size)
        outlined = [*hiding, *showing] if request.by_outlines else []
        uniforms: dict[str, object] = {"lens": lens, "eye": shot.camera.eye, "size": size}
        self._unfinished[target] = _Unfinished(gl.framebuffer(picture), outlined, uniforms)
        return picture

    def _use_light(self, shade: Cubes) -> dict[str, object]:
        """Bind the light round some cubes, and return the uniforms that say where it is."""
        volume, placing = self._volumes[shade] if shade else (self._full_sun, {})
        volume.use(0)
        return placing

    def _draw(
        self,
        groups: list[_Group],
        uniforms: dict[str, object],
        bricks: BrickFinish = BrickFinish.PLASTIC,
        shader: str = "",
        opacity: float = 1,
    ) -> None:
        """Draw groups with the shaders of their materials, unless another is named."""
        for finish, alike in groupby(groups, attrgetter("finish")):
            program = self._programs[name := shader or _shader(finish, bricks)]
            program.set(finish=finish, opacity=opacity, **uniforms)
            for group in alike:
                program.set(pose=group.pose)
                self._meshes[group.batch, name].render()

    def _smooth_outlines(self, rough: moderngl.Framebuffer, shot: _Unfinished) -> None:
        """Blend the pixels along each outline, which costs far less than multisampling all."""
        shot.finished.use()
        self._gl.enable_only(moderngl.NOTHING)
        for unit, texture in enumerate((rough.color_attachments[0], rough.depth_attachment)):
            assert isinstance(texture, moderngl.Texture)
            texture.use(unit)
        program = self._programs["outline"]
        program.set(depths=1, **shot.uniforms)
        for group in shot.outlined:
            program.set(pose=group.pose)
            self._edges[group.batch].render(moderngl.LINES)

    def _program(self, name: str) -> Program:
        return Program(self._gl, "outline" if name == "outline" else "piece", name)

    def _mesh(self, key: tuple[Batch, str]) -> moderngl.VertexArray:
        batch, shader = key
        vertices, indices = map(self._gl.buffer, batch.triangles())
        program = self._programs[shader]
        return self._gl.vertex_array(program.glsl, [(vertices, *program.layout(*VERTEX))], indices)

    def _edge_lines(self, batch: Batch) -> moderngl.VertexArray:
        layout = [(self._gl.buffer(batch.edges()), *EDGE)]
        return self._gl.vertex_array(self._programs["outline"].glsl, layout)

    def _volume(self, cubes: Cubes) -> tuple[moderngl.TextureArray, dict[str, object]]:
        light = light_around(cubes)
        layers, depth, width, _ = (samples := light.volume()).shape
        volume = self._gl.texture_array((width, depth, layers), 4, samples.tobytes())
        volume.repeat_x = volume.repeat_y = False
        return volume, light.placing

    def _target(self, key: tuple[int, int, bool]) -> moderngl.Framebuffer:
        gl, size, by_outlines = self._gl, key[:2], key[2]
        if by_outlines:
            depths = gl.depth_texture(size)
            depths.compare_func = ""
            return gl.framebuffer(new_picture(gl, size), depths)
        samples = min(4, gl.max_samples)
        return gl.framebuffer(
            gl.renderbuffer(size, 4, samples), gl.depth_renderbuffer(size, samples)
        )


def _pixels_in(picture: moderngl.Texture) -> int:
    return picture.width * picture.height + 5_000


def _samples_in(target: moderngl.Framebuffer) -> int:
    return target.width * target.height * max(target.samples, 1) + 20_000


def _hiding(shot: Shot, window: Rect) -> tuple[Piece, ...]:
    """Return those of the pieces `behind` that can hide a part of the shot."""
    if not shot.behind:
        return ()
    # Seen from above, what is wholly lower than a piece cannot hide it.
    lowest = min(_heights(piece)[0] for piece in shot.pieces)
    return tuple(
        piece
        for piece in shot.behind
        if _heights(piece)[1] > lowest and outline((piece,), shot.camera).meets(window)
    )


@lru_cache(maxsize=64)
def _batched(pieces: tuple[Piece, ...]) -> list[_Group]:
    """Group pieces for drawing: the solid before the clear, and the high before what they hide."""
    parts: dict[tuple[Material, Pose], list[Part]] = {}
    for piece in sorted(pieces, key=_drawing_order):
        part = Part(piece.cubes, piece.tint, piece.mark)
        parts.setdefault((piece.finish, piece.pose), []).append(part)
    return [
        _Group(Batch(tuple(alike), finish), finish, packed(pose.matrix))
        for (finish, pose), alike in parts.items()
    ]


def _drawing_order(piece: Piece) -> tuple[bool, Material, float]:
    clear = _is_clear(piece.finish)
    # The pose is left out, so that pieces that lean keep their order and so their mesh.
    return clear, piece.finish, 0 if clear else -max(y for _, y, _ in piece.cubes)


def _shader(finish: Material, bricks: BrickFinish) -> str:
    if finish is Material.PLASTIC and bricks is not BrickFinish.PLASTIC:
        return f"finish_{bricks}"
    return _SOLID_SHADERS.get(finish, "ghost")


def _is_clear(finish: Material) -> bool:
    return finish not in _SOLID_SHADERS
