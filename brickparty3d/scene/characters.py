"""Defines the brick characters of people and computers, and how they move in each mood."""

import math
from collections.abc import Callable
from enum import Enum
from functools import cache, cached_property
from typing import NamedTuple

from msgspec.structs import replace

from brickparty3d.bricks.brick import Colour
from brickparty3d.protocol.cast import CAST
from brickparty3d.scene.camera import Vec3
from brickparty3d.scene.character_file import DOTS, drawings
from brickparty3d.scene.items import Material, Piece, Pose, Tint
from brickparty3d.scene.paints import AT_REST, PLASTICS, blend

_X, _Z = (1, 0, 0), (0, 0, 1)
_SUNK = 0.24  # A print's dots lie this deep in the head, so that only their fronts show.
_DEEP = 0.43  # Cream text can be read on a colour that is no brighter than this.


class Mood(Enum):
    """Names a mood, with its eyes, its mouth and the seconds after which its motion repeats."""

    IDLE = "eye", "smile", 2.4
    THINK = "eye-up", "hmm", 1.6
    WORK = "eye", "tongue", 0.6
    FUMBLE = "eye-dizzy", "gasp", 0.9
    CHEER = "eye-glad", "laugh", 0.6
    GROAN = "eye-sad", "frown", 2.0

    def __init__(self, eyes: str, mouth: str, period: float) -> None:
        self.eyes, self.mouth, self.period = eyes, mouth, period


class _Stance(NamedTuple):
    """Says how each part is turned about its joint. At most two parts move apart from the body."""

    body: Pose = AT_REST
    head: Pose | None = None
    left: Pose | None = None
    right: Pose | None = None


class Character:
    def __init__(self, id: str) -> None:
        self.id, self.name = id, CAST[id]
        self._drawing = drawing = drawings()[id]
        self.tint = drawing.paint(next(iter(drawing.paints)))
        self._faces: dict[Mood, tuple[Piece, ...]] = {}

    @cached_property
    def neck(self) -> int:
        return self._drawing.neck

    @cached_property
    def height(self) -> int:
        return 1 + max(y for _, y, _ in self._drawing.head_cubes)

    @cached_property
    def deep_tint(self) -> Tint:
        """Return the character's colour, dark enough to carry cream text or be written on cream."""
        red, green, blue, _ = self.tint
        if red >= green > max(0.75 * red, 2 * blue):  # Dark yellow is olive, so use amber.
            green = 0.56 * red
        brightness = math.sqrt(0.2126 * red**2 + 0.7152 * green**2 + 0.0722 * blue**2)
        return blend((0, 0, 0, 1), (red, green, blue, 1), min(1, _DEEP / brightness))

    def pieces(self, mood: Mood, seconds: float, placed: Pose = AT_REST) -> tuple[Piece, ...]:
        """Return the figure at one moment. It stands on y=0, round x=z=0, and faces +z."""
        stance = _STANCES[mood](math.tau * seconds / mood.period)
        body = Pose(shift=(-0.5, 0, -0.5), then=replace(stance.body, then=placed))

        def jointed(turn: Pose | None, joint: Vec3) -> Pose:
            return replace(turn, pivot=joint, then=body) if turn else body

        head = jointed(stance.head, (0.5, self.neck, 0.5))
        right = jointed(stance.right, (3.5, self.neck - 0.5, 0.5))
        left = jointed(stance.left, (-2.5, self.neck - 0.5, 0.5))
        if stance.left == stance.right:
            left = right  # One pose takes one draw call.
        poses = (
            body,
            head,
            left,
            right,
            right,
            Pose(shift=(0, 0, -_SUNK), scale=1 / DOTS, then=head),
        )
        parts = (*self._parts, self._bricks if mood is Mood.WORK else (), self._face(mood))
        return tuple(
            replace(piece, pose=pose)
            for part, pose in zip(parts, poses, strict=True)
            for piece in part
        )

    @cached_property
    def _parts(self) -> tuple[tuple[Piece, ...], ...]:
        drawing = self._drawing
        parts = drawing.body_cubes, drawing.head_cubes, drawing.arm_cubes(-1), drawing.arm_cubes(1)
        return tuple(drawing.pieces(part, Material.FIGURE) for part in parts)

    @cached_property
    def _bricks(self) -> tuple[Piece, ...]:
        """Return the two bricks that the character presses together at work."""
        y = self.neck - len(self._drawing.arm)
        red, green, blue, _ = self.tint
        warm = red > max(green, blue)
        first, second = (Colour.BLUE, Colour.GREEN) if warm else (Colour.RED, Colour.YELLOW)
        return (
            Piece(((-2, y, 0), (-1, y, 0), (0, y, 0)), PLASTICS[first], Material.FIGURE),
            Piece(((1, y, 0), (2, y, 0)), PLASTICS[second], Material.FIGURE),
        )

    def _face(self, mood: Mood) -> tuple[Piece, ...]:
        if mood not in self._faces:
            dots = self._drawing.face_dots(mood.eyes, mood.mouth)
            self._faces[mood] = self._drawing.pieces(dots, Material.PRINT)
        return self._faces[mood]


@cache
def character(id: str) -> Character:
    return Character(id)


# Each stance takes the phase of its motion in radians. Phase 0 is the one for a still picture.


def _idle(phase: float) -> _Stance:
    return _Stance(
        Pose(stretch=1 + 0.015 * math.sin(2 * phase)), Pose(axis=_Z, degrees=3 * math.sin(phase))
    )


def _think(phase: float) -> _Stance:
    to_chin = Pose(
        shift=(0, -0.8, 0.7), axis=(-0.7, 0, -0.7), degrees=122 + 7 * math.sin(2 * phase)
    )
    return _Stance(head=Pose(axis=_Z, degrees=-9 + 2 * math.sin(phase)), right=to_chin)


def _work(phase: float) -> _Stance:
    swing = math.cos(phase)
    # Both shoulders are on the axis, so the arms and the bricks between them turn as one.
    arms = Pose(shift=(0, -0.4, 0.6), axis=_X, degrees=-58 - 24 * swing)
    nod = Pose(axis=(1, 0, 0.5 * math.sin(phase)), degrees=3 - 4 * swing)
    return _Stance(Pose(stretch=0.98 + 0.03 * swing), nod, arms, arms)


def _fumble(phase: float) -> _Stance:
    lean, flail = math.cos(phase), 30 * math.cos(2 * phase)
    return _Stance(
        Pose(shift=(0.3 * lean, 0.55 * abs(lean), 0), axis=_Z, degrees=13 * lean),
        left=Pose(axis=_Z, degrees=-85 + flail),
        right=Pose(axis=_Z, degrees=85 + flail),
    )


def _cheer(phase: float) -> _Stance:
    up = abs(math.cos(phase / 2))
    wave = 116 + 22 * up
    return _Stance(
        Pose(shift=(0, 1.2 * up, 0), stretch=0.9 + 0.14 * math.sqrt(up)),
        left=Pose(shift=(-0.4, 0, 0.6), axis=_Z, degrees=-wave),
        right=Pose(shift=(0.4, 0, 0.6), axis=_Z, degrees=wave),
    )


def _groan(phase: float) -> _Stance:
    droop = Pose(shift=(0, -0.3, 0.4), axis=(0.94, 0.34 * math.sin(phase), 0.2), degrees=17)
    return _Stance(Pose(stretch=0.9 + 0.015 * math.sin(phase)), droop)


_STANCES: dict[Mood, Callable[[float], _Stance]] = {
    Mood.IDLE: _idle,
    Mood.THINK: _think,
    Mood.WORK: _work,
    Mood.FUMBLE: _fumble,
    Mood.CHEER: _cheer,
    Mood.GROAN: _groan,
}
