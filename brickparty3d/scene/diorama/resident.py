"""Defines a card or a piece of scenery in its place, and poses it for any moment."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from brickparty3d.bricks.card import Look
from brickparty3d.bricks.cubes import Cubes, bounds, extent, ordered
from brickparty3d.cards.motions import motions
from brickparty3d.scene.alive import posed_parts
from brickparty3d.scene.camera import Vec3
from brickparty3d.scene.diorama.file_format import EffectKind, PlacingTable, TrickSound
from brickparty3d.scene.diorama.route import Route
from brickparty3d.scene.items import Paint, Placed, Pose, Sculpture, Tint

_NOSES = {"right": 0, "back": 90, "left": 180, "front": 270}
_AXES: dict[str, Vec3] = {"x": (1, 0, 0), "y": (0, 1, 0), "z": (0, 0, -1)}


class Effect(NamedTuple):
    kind: EffectKind
    at: Vec3  # This is in the coordinates of the drawing.
    tint: Tint | None = None
    size: float = 1


class Trick(NamedTuple):
    motion: str
    effect: Effect
    sound: TrickSound

    @property
    def seconds(self) -> float:
        return motions()[self.motion].seconds


class Resident:
    def __init__(
        self,
        table: PlacingTable,
        sculpture: Sculpture,
        look: Look,
        home: Vec3,
        route: Route | None,
        effects: tuple[Effect, ...],
    ) -> None:
        """`home` is where the middle of its foot stands. If `look` has no motion, it is still."""
        self.name, self.scale, self.sculpture = table.name, table.scale, sculpture
        self.home, self.route, self.effects, self.motion = home, route, effects, look.motion
        self.cubes = ordered(sculpture.paints)
        self.size = extent(self.cubes)
        self.foot: Vec3 = self.size[0] / 2, 0, self.size[2] / 2
        self.top = bounds(self.cubes)[1][1] + 1
        self._table, self._look = table, look
        self._parts = {self.cubes: sculpture}

    @property
    def moves(self) -> bool:
        return bool(self.route or self.motion or self._table.spin)

    @cached_property
    def outline(self) -> Sculpture:
        """Return its shape in one paint, for a ghost."""
        return Sculpture(dict.fromkeys(self.cubes, Paint((1, 1, 1, 1))))

    def place(self, seconds: float) -> Vec3:
        """Return where its foot is, once it has travelled for this long."""
        return self.route.place(seconds / self._table.seconds) if self.route else self.home

    def pose(self, seconds: float) -> Pose:
        table, (x, y, z), turn = self._table, self.place(seconds), self._table.turn
        if self.route and table.nose != "none":
            turn = self.route.heading(seconds / table.seconds) - _NOSES[table.nose]
        shift = x - self.foot[0], y, z - self.foot[2]
        return Pose(shift, self.foot, degrees=turn, scale=self.scale)

    def parts(self, pose: Pose, seconds: float, motion: str, into_motion: float) -> list[Placed]:
        """Return its parts, this many seconds into its life and into a motion, if it has one."""
        look = self._look
        if not (axis := self._table.spin):
            if not motion or not into_motion:
                return [Placed(self.sculpture, pose)]
            posed = posed_parts(self.cubes, replace(look, motion=motion), into_motion, pose)
            return [Placed(self._part(cubes), posing) for cubes, posing in posed]
        if motion and into_motion:
            pose = posed_parts(self.cubes, Look(motion=motion), into_motion, pose)[0][1]
        wheel, body, hub = self._wheel
        degrees = 360 * seconds / self._table.spin_seconds
        turning = Placed(self._part(wheel), Pose((0, 0, 0), hub, _AXES[axis], degrees, then=pose))
        return [turning, Placed(self._part(body), pose)] if body else [turning]

    @cached_property
    def _wheel(self) -> tuple[Cubes, Cubes, Vec3]:
        """Return the cubes that spin, the others, and the point that they spin about."""
        wheel = ordered(self._look.moving(self.cubes)) or self.cubes
        x, y, z = ((low + high + 1) / 2 for low, high in zip(*bounds(wheel), strict=True))
        return wheel, ordered(set(self.cubes) - set(wheel)), (x, y, z)

    def _part(self, cubes: Cubes) -> Sculpture:
        if cubes not in self._parts:
            self._parts[cubes] = Sculpture({cube: self.sculpture.paints[cube] for cube in cubes})
        return self._parts[cubes]


def posed(point: Vec3, pose: Pose) -> Vec3:
    x, y, z, _ = ((*point, 1) @ pose.matrix).tolist()
    return x, y, z
