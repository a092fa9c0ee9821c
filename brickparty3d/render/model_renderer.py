"""Renders a shot of some pieces into a picture with smooth edges and a clear background."""

from functools import lru_cache
from typing import NamedTuple

import moderngl
import numpy as np

from brickparty3d.bricks.cubes import Cubes, at_origin, bounds
from brickparty3d.render.light import light_round, reach
from brickparty3d.render.lru_cache import Shelf
from brickparty3d.render.mesh import STUD_HEIGHT, mould
from brickparty3d.render.programs import Program
from brickparty3d.scene.camera import Camera, Matrix, box_corners
from brickparty3d.scene.items import Finish, Piece, Shot
from brickparty3d.scene.rect import Rect

_KEPT_PIXELS = 2_500_000
_X_RAY_OPACITY = 0.4
_SOLID_SHADERS = {Finish.PLASTIC: "plastic", Finish.PAPER: "paper", Finish.BRIX: "brix"}
_STUDDED = (Finish.PLASTIC, Finish.BRIX)


class Order(NamedTuple):
    shot: Shot
    window: Rect  # whole pixels, counted from where the camera's target appears
    scale: float  # pixels to a layout unit
    smooth: bool = True


@lru_cache(maxsize=512)
def outline(piece: Piece, camera: Camera) -> Rect:
    """The part of the camera's picture that a piece can cover."""
    return Rect.holding(camera.project(_corners(piece).tolist()))


@lru_cache(maxsize=256)
def _corners(piece: Piece) -> Matrix:
    matrix = piece.pose.matrix
    return np.asarray(box_corners(piece.cubes, STUD_HEIGHT) @ matrix[:3, :3] + matrix[3, :3])


class Studio:
    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._programs = Shelf[str, Program](lambda name: Program(gl, "piece", name), 8)
        self._meshes = Shelf(self._mesh, 96)
        self._volumes = Shelf(self._volume, 16)
        self._stages = Shelf(self._stage, 4)
        self._pictures = Shelf(self._render, _KEPT_PIXELS, lambda t: t.width * t.height + 20_000)
        self._full_sun = gl.texture3d((1, 1, 1), 2, b"\xff\x00")

    def picture(self, order: Order) -> moderngl.Texture:
        return self._pictures[order]

    def _render(self, order: Order) -> moderngl.Texture:
        gl, shot = self._gl, order.shot
        size = int(order.window.w), int(order.window.h)
        # A few sizes serve every picture, so that dragging allocates no multisampled memory.
        side = 256 if max(size) <= 256 else -(-max(size) // 512) * 512
        stage = self._stages[side, order.smooth]
        stage.viewport = stage.scissor = (0, 0, *size)
        stage.use()
        stage.clear(viewport=(0, 0, *size))
        gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        window = order.window.scaled(1 / order.scale)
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
            gl.depth_func, stage.depth_mask = ">", False
            for piece in shot.pieces:
                self._draw(piece, _shader(piece), shot, lens, _X_RAY_OPACITY)
            gl.depth_func, stage.depth_mask = "<", True
        for piece in sorted(shot.pieces, key=lambda piece: (_is_clear(piece), piece.finish)):
            if _is_clear(piece):
                gl.enable(moderngl.BLEND)
            self._draw(piece, _shader(piece), shot, lens)
        picture = gl.texture(size, 4)
        picture.repeat_x = picture.repeat_y = False
        gl.copy_framebuffer(gl.framebuffer(picture), stage)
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
        vertices, indices = map(self._gl.buffer, mould(cubes, studs))
        layout = [(vertices, "3f 3f", "in_position", "in_normal")]
        return self._gl.vertex_array(self._programs[shader].glsl, layout, indices, skip_errors=True)

    def _volume(self, cubes: Cubes) -> moderngl.Texture3D:
        samples = light_round(cubes).volume()
        depth, height, width, _ = samples.shape
        volume = self._gl.texture3d((width, height, depth), 2, samples.tobytes())
        volume.repeat_x = volume.repeat_y = volume.repeat_z = False
        return volume

    def _stage(self, key: tuple[int, bool]) -> moderngl.Framebuffer:
        gl, (side, smooth) = self._gl, key
        samples = min(4, gl.max_samples) if smooth else 0
        return gl.framebuffer(
            gl.renderbuffer((side, side), 4, samples), gl.depth_renderbuffer((side, side), samples)
        )


def _shader(piece: Piece) -> str:
    return _SOLID_SHADERS.get(piece.finish, "ghost")


def _is_clear(piece: Piece) -> bool:
    return piece.finish not in _SOLID_SHADERS
