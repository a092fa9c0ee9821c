"""Renders a diorama. While the camera rests, the land is a kept picture with its depths."""

from array import array
from functools import partial
from itertools import chain
from typing import NamedTuple

import moderngl
import numpy as np
from numpy.typing import NDArray
from pyglet import gl as raw_gl

from brickparty3d.render.batch import EDGE
from brickparty3d.render.diorama.lightmap import BRIGHTEST, SUN, lightmap
from brickparty3d.render.diorama.meshes import VERTEX, Triangles, faces, studs
from brickparty3d.render.diorama.plates import Plates, joined, plates_of
from brickparty3d.render.lru_cache import LruCache
from brickparty3d.render.programs import Program, packed
from brickparty3d.render.quads import QuadDrawer, Quads
from brickparty3d.render.textures import is_software, new_depths, new_picture
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import (
    Diorama,
    Land,
    Placed,
    Pose,
    Sculpture,
    Sky,
    Sprite,
    SpriteShape,
    Surface,
)
from brickparty3d.scene.rect import Point, Rect

_DEPTH = 80  # Nothing is drawn further than this in front of or behind the target.
# A full picture is the mean of four drawn at these offsets, which needs no multisampling.
_JITTERS = (-0.125, -0.375), (0.375, -0.125), (0.125, 0.375), (-0.375, 0.125)
_BRISK = 0.5  # At this many degrees a frame, outlines move too fast to be worth smoothing.
_SHORTEST_SMOOTHED = 0.9  # While the land turns, shorter edges are not worth their time.
_SPRITE = "3f 3f 3f 4f 1f/i", "in_centre", "in_across", "in_up", "in_tint", "in_shape"
_VERTEX_SHADERS = {"outline": "outline", "sprite": "sprite", "sprite_soft": "sprite"}
_UNSEEN = 0, 0, 0, 0
_UNMOVED = packed(Pose().matrix)
_MIRROR = np.diag((1.0, -1, 1, 1))  # The painter's pictures have their top row first.


class _Mesh(NamedTuple):
    shader: str
    triangles: moderngl.VertexArray


class _LandMeshes(NamedTuple):
    light: moderngl.Texture
    common: list[_Mesh]
    painted_tops: list[_Mesh]  # While the camera moves, the scenery's studs are only painted.
    real_tops: list[_Mesh]
    edges: moderngl.VertexArray


class _ThingMeshes(NamedTuple):
    meshes: list[_Mesh]
    edges: moderngl.VertexArray


class _Targets:
    """The pictures of one size that a diorama is drawn through."""

    def __init__(self, gl: moderngl.Context, size: tuple[int, int]) -> None:
        self.size, self.whole = size, Rect(0, 0, *size)
        self.colours, self.depths = new_picture(gl, size), new_depths(gl, size)
        self.rough = gl.framebuffer(self.colours, self.depths)
        self.picture = new_picture(gl, size)
        self.finished = gl.framebuffer(self.picture)
        land_depths = new_depths(gl, size)
        self.land = gl.framebuffer(new_picture(gl, size), land_depths)
        self.land_pass = gl.framebuffer(self.colours, land_depths)
        self.land_shows: object = None
        self.sky: tuple[Sky, moderngl.Framebuffer] | None = None


class DioramaRenderer:
    def __init__(self, gl: moderngl.Context, drawer: QuadDrawer) -> None:
        self._gl, self._drawer = gl, drawer
        self._is_software = is_software(gl)
        self._programs = LruCache(self._program, 8)
        self._plates = LruCache(partial(plates_of, underside=False), 32)
        self._lands = LruCache(self._land_meshes, 2)
        self._things = LruCache(self._thing_meshes, 96)
        self._open_air = LruCache(self._even_light, 2)
        self._sprite_quads = LruCache(self._sprite_buffer, 2)
        self._targets: _Targets | None = None
        self._yaw = 0.0  # This is that of the last picture.

    @property
    def has_pictures(self) -> bool:
        return self._targets is not None

    def has_baked(self, land: Land) -> bool:
        return land in self._lands

    def release(self) -> None:
        """Drop the pictures, each of which is as large as the window."""
        self._targets = None

    def picture(
        self, diorama: Diorama, window: Rect, scale: float, draft: bool
    ) -> moderngl.Texture:
        """Draw the pixels in `window`, which count from the target. The next call overwrites it."""
        gl, size = self._gl, (int(window.w), int(window.h))
        land, camera = diorama.land, diorama.camera
        meshes = self._lands[land]  # Baking its light takes memory, so that comes first.
        if not self._targets or self._targets.size != size:
            self._targets = None
            gl.gc()
            self._targets = _Targets(gl, size)
        targets, sky = self._targets, self._sky(self._targets, land.sky, scale)
        swing, self._yaw = abs(camera.yaw - self._yaw), camera.yaw
        view_from = partial(_view, camera, land.sky, window, scale)
        # Without a GPU, even the first frame of a turn would stutter if it were drawn in full.
        if diorama.turning and (draft or self._is_software):
            self._draw_land(targets.rough, sky, meshes, meshes.painted_tops, view := view_from())
            if draft and swing > _BRISK:
                self._draw_life(targets.rough, diorama, view)
                return targets.colours
            self._finish_draft(targets, diorama, [(meshes.edges, _UNMOVED)], view)
            return targets.picture
        if targets.land_shows != (shows := (land, camera, window, scale)):
            for count, jitter in enumerate(_JITTERS, 1):
                self._draw_land(targets.land_pass, sky, meshes, meshes.real_tops, view_from(jitter))
                self._mix(targets, targets.land, 1 / count)
            targets.land_shows = shows
        if draft:
            gl.copy_framebuffer(targets.rough, targets.land)
            self._finish_draft(targets, diorama, [], view_from())
            return targets.picture
        for count, jitter in enumerate(_JITTERS, 1):
            gl.copy_framebuffer(targets.rough, targets.land)
            self._draw_life(targets.rough, diorama, view_from(jitter))
            self._mix(targets, targets.finished, 1 / count)
        return targets.picture

    def _draw_land(
        self,
        target: moderngl.Framebuffer,
        sky: moderngl.Framebuffer,
        meshes: _LandMeshes,
        tops: list[_Mesh],
        view: dict[str, object],
    ) -> None:
        self._gl.copy_framebuffer(target, sky)
        target.use()
        raw_gl.glClear(raw_gl.GL_DEPTH_BUFFER_BIT)  # moderngl would clear the colours too.
        self._gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        meshes.light.use(0)
        for shader, triangles in (*tops, *meshes.common):
            self._programs[shader].set(pose=_UNMOVED, light_size=meshes.light.size, **view)
            triangles.render()
        raw_gl.glFlush()  # Mesa's threads now draw the land while Python goes on.

    def _mix(self, targets: _Targets, into: moderngl.Framebuffer, share: float) -> None:
        """Blend what has just been drawn into another picture."""
        quads = Quads().add(targets.whole, tint=(1, 1, 1, share), style=(0, 0, 1, 1))
        stroke = quads.stroke("picture", targets.colours)
        self._drawer.repaint(into, targets.whole, [stroke], draft=False)

    def _draw_life(
        self, target: moderngl.Framebuffer, diorama: Diorama, view: dict[str, object]
    ) -> None:
        target.use()
        self._open_air[diorama.land.sky].use(0)
        self._gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        for shader in ("plate", "plate_ghost"):
            self._programs[shader].set(light_size=(1, 1), **view)
        self._draw_things([thing for thing in diorama.things if not thing.veil])
        self._gl.enable(moderngl.BLEND)
        target.depth_mask = False
        self._draw_things([thing for thing in diorama.things if thing.veil])
        self._gl.disable(moderngl.CULL_FACE)
        soft = SpriteShape.SHADOW
        self._draw_sprites("sprite", [s for s in diorama.sprites if s.shape < soft], view)
        self._draw_sprites("sprite_soft", [s for s in diorama.sprites if s.shape >= soft], view)
        target.depth_mask = True

    def _draw_things(self, things: list[Placed]) -> None:
        for thing in things:
            for shader, triangles in self._things[_key(thing)].meshes:
                self._programs[shader].set(pose=packed(thing.pose.matrix), veil=thing.veil)
                triangles.render()

    def _draw_sprites(self, shader: str, sprites: list[Sprite], view: dict[str, object]) -> None:
        if not sprites:
            return
        program, (buffer, quads) = self._programs[shader], self._sprite_quads[shader]
        rows = [(*centre, *a, *b, *tint, shape) for centre, a, b, tint, shape in sprites]
        data = array("f", chain.from_iterable(rows)).tobytes()
        buffer.orphan(len(data))
        buffer.write(data)
        program.set(**view)
        quads.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(sprites))

    def _finish_draft(
        self,
        targets: _Targets,
        diorama: Diorama,
        outlined: list[tuple[moderngl.VertexArray, bytes]],
        view: dict[str, object],
    ) -> None:
        """Draw what lives, and smooth its outlines and any others that are given with a pose."""
        self._draw_life(targets.rough, diorama, view)
        things = [(self._things[_key(t)].edges, packed(t.pose.matrix)) for t in diorama.things]
        self._gl.copy_framebuffer(targets.finished, targets.rough)
        targets.finished.use()
        self._gl.enable_only(moderngl.NOTHING)
        targets.colours.use(0)
        targets.depths.use(1)
        program = self._programs["outline"]
        program.set(size=targets.size, depths=1, **view)
        for edges, pose in (*outlined, *things):
            program.set(pose=pose)
            edges.render(moderngl.LINES)

    def _sky(self, targets: _Targets, sky: Sky, scale: float) -> moderngl.Framebuffer:
        if not targets.sky or targets.sky[0] != sky:
            style = sky.clouds, sky.stars, scale, 0
            quads = Quads().add(targets.whole, 0, sky.top, style, sky.bottom)
            disc = {"disc": sky.disc if sky.disc_at else _UNSEEN, "disc_at": sky.disc_at or (0, 0)}
            stroke = quads.stroke("sky", None, None, shade=sky.shade, **disc)._replace(opaque=True)
            picture = self._drawer.flattened([stroke], targets.whole).texture
            targets.sky = sky, self._gl.framebuffer(picture)
        return targets.sky[1]

    def _land_meshes(self, land: Land) -> _LandMeshes:
        ground = self._plates[land.ground]
        scenery = [self._plates[each.sculpture].moved(each.pose.matrix) for each in land.scenery]
        plates = joined([*scenery, ground])
        texels, corners = lightmap(land, plates)
        light = self._gl.texture((texels.shape[1], texels.shape[0]), 4, texels.tobytes())
        light.repeat_x = light.repeat_y = False

        def mesh(shader: str, chosen: NDArray[np.bool_]) -> list[_Mesh]:
            return self._mesh(shader, faces(plates.only(chosen), corners[chosen]))

        on_ground = np.arange(len(corners)) >= len(corners) - len(ground.corner)
        studded = plates.surface == Surface.STUDS
        water = (plates.surface == Surface.WATER) & (plates.normal[:, 1] > 0.5)
        tops = studded & ~on_ground
        return _LandMeshes(
            light,
            mesh("plate", ~studded & ~water)
            + mesh("plate_studs", studded & on_ground)
            + mesh("plate_water", water),
            mesh("plate_studs", tops),
            self._mesh("plate", studs(plates.only(tops), corners[tops])) + mesh("plate", tops),
            self._edges(plates, _SHORTEST_SMOOTHED),
        )

    def _thing_meshes(self, key: tuple[Sculpture, bool]) -> _ThingMeshes:
        sculpture, is_ghost = key
        plates = plates_of(sculpture, underside=True)
        texels = np.zeros_like(plates.size)
        triangles = faces(plates, texels)
        if is_ghost:
            return _ThingMeshes(self._mesh("plate_ghost", triangles), self._edges(plates))
        return _ThingMeshes(
            self._mesh("plate", studs(plates, texels).plus(triangles)), self._edges(plates)
        )

    def _mesh(self, shader: str, triangles: Triangles) -> list[_Mesh]:
        if not len(triangles.indices):
            return []
        program, vertices = self._programs[shader], self._gl.buffer(packed(triangles.vertices))
        indices = self._gl.buffer(triangles.indices.astype("u4").tobytes())
        layout = [(vertices, *program.layout(*VERTEX))]
        return [_Mesh(shader, self._gl.vertex_array(program.glsl, layout, indices))]

    def _edges(self, plates: Plates, shortest: float = 0) -> moderngl.VertexArray:
        layout = [(self._gl.buffer(plates.edges(shortest)), *EDGE)]
        return self._gl.vertex_array(self._programs["outline"].glsl, layout)

    def _sprite_buffer(self, shader: str) -> tuple[moderngl.Buffer, moderngl.VertexArray]:
        buffer = self._gl.buffer(reserve=4, dynamic=True)
        return buffer, self._gl.vertex_array(self._programs[shader].glsl, [(buffer, *_SPRITE)])

    def _even_light(self, sky: Sky) -> moderngl.Texture:
        """Return the lightmap of what moves. It is never as dark as the night around it."""
        shade = (round(255 * max(part, 0.35 * part + 0.48) / BRIGHTEST) for part in sky.shade[:3])
        light = self._gl.texture((1, 1), 4, bytes([*shade, 255]))
        light.repeat_x = light.repeat_y = False
        return light

    def _program(self, name: str) -> Program:
        return Program(self._gl, _VERTEX_SHADERS.get(name, "plate"), name)


def _key(thing: Placed) -> tuple[Sculpture, bool]:
    return thing.sculpture, thing.veil is not None


def _view(
    camera: Camera, sky: Sky, window: Rect, scale: float, jitter: Point = (0, 0)
) -> dict[str, object]:
    """Return the uniforms that all of a picture shares."""
    projection = camera.projection(window.moved(*jitter).scaled(1 / scale), _DEPTH)
    lens = packed(camera.view @ projection @ _MIRROR)
    return {"lens": lens, "eye": camera.eye, "to_sun": SUN, "sun": sky.sun[:3]}
