"""Renders a shot of some pieces into a picture with smooth edges and a clear background."""

from functools import lru_cache
from typing import NamedTuple

import moderngl
import numpy as np

from brickparty3d.bricks.cubes import Cubes, at_origin, bounds
from brickparty3d.render.light import light_around, reach
from brickparty3d.render.lru_cache import LruCache
from brickparty3d.render.mesh import STUD_HEIGHT, build_mesh
from brickparty3d.render.programs import Program
from brickparty3d.scene.camera import Camera, Matrix, box_corners
from brickparty3d.scene.items import Material, Piece, Shot
from brickparty3d.scene.rect import Rect

_KEPT_PIXELS = 2_500_000
_X_RAY_OPACITY = 0.4
_SOLID_SHADERS = {Material.PLASTIC: "plastic", Material.PAPER: "paper", Material.BRIX: "brix"}
_STUDDED = (Material.PLASTIC, Material.BRIX)


class RenderRequest(NamedTuple):
    shot: Shot
    window: Rect  # This is in whole pixels, counted from where the camera's target appears.
    scale: float  # This is the number of pixels in a layout unit.
    smooth: bool = True


@lru_cache(maxsize=512)
def outline(piece: Piece, camera: Camera) -> Rect:
    """Return the rectangle of the camera's picture that a piece can cover."""
    return Rect.holding(camera.project(_corners(piece).tolist()))


@lru_cache(maxsize=256)
def _corners(piece: Piece) -> Matrix:
    matrix = piece.pose.matrix
    return np.asarray(box_corners(piece.cubes, STUD_HEIGHT) @ matrix[:3, :3] + matrix[3, :3])


class ModelRenderer:
    """Renders 3D shots into textures, and caches them so that each is rendered only once."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._programs = LruCache[str, Program](lambda name: Program(gl, "piece", name), 8)
        self._meshes = LruCache(self._mesh, 96)
        self._volumes = LruCache(self._volume, 16)
        self._framebuffers = LruCache(self._framebuffer, 4)
        self._pictures = LruCache(self._render, _KEPT_PIXELS, lambda t: t.width * t.height + 20_000)
        self._full_sun = gl.texture3d((1, 1, 1), 2, b"\xff\x00")

    def picture(self, request: RenderRequest) -> moderngl.Texture:
        return self._pictures[request]

    def _render(self, request: RenderRequest) -> moderngl.Texture:
        gl, shot = self._gl, request.shot
        size = int(request.window.w), int(request.window.h)
        # A few sizes serve every picture, so that dragging allocates no multisampled memory.
        side = 256 if max(size) <= 256 else -(-max(size) // 512) * 512
        target = self._framebuffers[side, request.smooth]
        target.viewport = target.scissor = (0, 0, *size)
        target.use()
        target.clear(viewport=(0, 0, *size))
        gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        window = request.window.scaled(1 / request.scale)
        lens = shot.camera.view @ shot.camera.projection(window)
        # Seen from above, what is wholly lower than a piece cannot hide it.
        lowest = min(_corners(piece)[:, 1].min() for piece in shot.pieces) if shot.behind else 0
        hiding = [
            piece
            for piece in shot.behind
            if outline(piece, shot.camera).meets(window) and _corners(piece)[:, 1].max() > lowest
        ]
        for piece in hiding:
            self._draw(piece, "blank", shot, lens)
        if hiding and shot.x_ray:
            gl.depth_func, target.depth_mask = ">", False
            for piece in shot.pieces:
                self._draw(piece, _shader(piece), shot, lens, _X_RAY_OPACITY)
            gl.depth_func, target.depth_mask = "<", True
        for piece in sorted(shot.pieces, key=lambda piece: (_is_clear(piece), piece.finish)):
            if _is_clear(piece):
                gl.enable(moderngl.BLEND)
            self._draw(piece, _shader(piece), shot, lens)
        picture = gl.texture(size, 4)
        picture.repeat_x = picture.repeat_y = False
        gl.copy_framebuffer(gl.framebuffer(picture), target)
        return picture

    def _draw(
        self, piece: Piece, shader: str, shot: Shot, lens: Matrix, opacity: float = 1
    ) -> None:
        if shot.shade:
            origin, size = reach(shot.shade)
            self._volumes[shot.shade].use(0)
        else:
            origin, size = (0, 0, 0), (1, 1, 1)
            self._full_sun.use(0)
        self._programs[shader].set(
            lens=lens,
            pose=piece.pose.matrix,
            corner=bounds(piece.cubes)[0],
            eye=shot.camera.eye,
            light_origin=origin,
            light_size=size,
            tint=(*piece.tint[:3], piece.tint[3] * opacity),
            finish=piece.finish,
            mark=piece.mark,
        )
        self._meshes[at_origin(piece.cubes), piece.finish in _STUDDED, shader].render()

    def _mesh(self, key: tuple[Cubes, bool, str]) -> moderngl.VertexArray:
        cubes, studs, shader = key
        vertices, indices = map(self._gl.buffer, build_mesh(cubes, studs))
        layout = [(vertices, "3f 3f", "in_position", "in_normal")]
        return self._gl.vertex_array(self._programs[shader].glsl, layout, indices, skip_errors=True)

    def _volume(self, cubes: Cubes) -> moderngl.Texture3D:
        samples = light_around(cubes).volume()
        depth, height, width, _ = samples.shape
        volume = self._gl.texture3d((width, height, depth), 2, samples.tobytes())
        volume.repeat_x = volume.repeat_y = volume.repeat_z = False
        return volume

    def _framebuffer(self, key: tuple[int, bool]) -> moderngl.Framebuffer:
        gl, (side, smooth) = self._gl, key
        samples = min(4, gl.max_samples) if smooth else 0
        return gl.framebuffer(
            gl.renderbuffer((side, side), 4, samples), gl.depth_renderbuffer((side, side), samples)
        )


def _shader(piece: Piece) -> str:
    return _SOLID_SHADERS.get(piece.finish, "ghost")


def _is_clear(piece: Piece) -> bool:
    return piece.finish not in _SOLID_SHADERS
