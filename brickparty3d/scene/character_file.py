"""Reads the drawings in assets/cast into pieces. characters.toml describes the format."""

from collections.abc import Mapping
from functools import cache

import msgspec

from brickparty3d.bricks.cubes import FACES, Cube, ordered
from brickparty3d.resources import ASSETS
from brickparty3d.scene.items import Material, Piece, Tint
from brickparty3d.scene.paints import tint

DOTS = 4  # A cube is this many printed dots across.
_COMMON_PAINTS = {"w": "FFF9EE", "k": "26222E", "p": "FF8FAE"}
_HEAD_FRONT, _BODY_FRONT = 2, 1  # These are the z of each drawing's first slice.

Painted = dict[Cube, str]
Print = tuple[str, str, int, int]  # A print is a shape, its paints, its middle and its bottom.


class Drawing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Describes one character as the file gives it. Its cubes have their middle column at x=0."""

    paints: dict[str, str]
    head: str
    body: str
    arm: str
    eyes: tuple[int, int]
    mouth: int | None = None  # A bird has a beak instead.
    third_eye: int | None = None
    smile: str = "smile"
    ink: str = "kw"
    prints: tuple[Print, ...] = ()

    def paint(self, letter: str) -> Tint:
        return tint(int((_COMMON_PAINTS | self.paints)[letter], 16))

    @property
    def body_cubes(self) -> Painted:
        return _cubes(self.body, _BODY_FRONT, 0)

    @property
    def neck(self) -> int:
        """Return the height of the body's front, on which the head stands."""
        return 1 + max(y for _, y, z in self.body_cubes if z == 0)

    @property
    def head_cubes(self) -> Painted:
        return _cubes(self.head, _HEAD_FRONT, self.neck)

    def arm_cubes(self, side: int) -> Painted:
        """Return an arm that hangs beside the body, on the right for 1 and on the left for -1."""
        return {(3 * side, self.neck - 1 - n, 0): paint for n, paint in enumerate(self.arm)}

    def face_dots(self, eye: str, mouth: str) -> Painted:
        """Return the dots of a face. Each lies just in front of the head."""
        prints = [*self.prints, (eye, self.ink, *self.eyes)]
        if self.third_eye is not None:
            prints.append((eye, self.ink, 0, self.third_eye))
        if self.mouth is not None:
            shape = self.smile if mouth == "smile" else mouth
            prints.append((shape, self.ink[0] + "p", 0, self.mouth))
        fronts = {(x, y): z for x, y, z in sorted(self.head_cubes)}
        dots, neck = {}, self.neck
        for across, up, paint in (dot for each in prints for dot in _dots(*each)):
            x, y = across + DOTS // 2, up + DOTS * neck
            if (z := fronts.get((x // DOTS, y // DOTS))) is not None:
                dots[x, y, DOTS * (z + 1)] = paint
        return dots

    def pieces(self, painted: Mapping[Cube, str], finish: Material) -> tuple[Piece, ...]:
        """Mould touching cubes of one paint into one piece, so that no seam runs between them."""
        left, pieces = dict(painted), []
        while left:
            start, paint = left.popitem()
            cubes = [start]
            for x, y, z in cubes:
                for beside in ((x + dx, y + dy, z + dz) for dx, dy, dz in FACES):
                    if left.get(beside) == paint:
                        del left[beside]
                        cubes.append(beside)
            pieces.append(Piece(ordered(cubes), self.paint(paint), finish))
        return tuple(pieces)


@cache
def drawings() -> dict[str, Drawing]:
    text = (ASSETS / "cast" / "characters.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Drawing])


@cache
def _shapes() -> dict[str, str]:
    return msgspec.toml.decode((ASSETS / "cast" / "prints.toml").read_bytes(), type=dict[str, str])


def _cubes(drawing: str, front: int, bottom: int) -> Painted:
    return {
        (x - len(row) // 2, y, front - depth): paint
        for y, line in enumerate(reversed(drawing.strip().splitlines()), bottom)
        for depth, row in enumerate(line.split())
        for x, paint in enumerate(row)
        if paint != "."
    }


def _dots(shape: str, paints: str, middle: int, bottom: int) -> list[tuple[int, int, str]]:
    """Return the dots of a print. One that is off the middle is on both sides of the face."""
    dots = [
        (middle + x - len(row) // 2, y, paints["#+".index(mark)])
        for y, row in enumerate(reversed(_shapes()[shape].split()), bottom)
        for x, mark in enumerate(row)
        if mark != "."
    ]
    if not middle:
        return dots
    # Eyes with a glint are copied and not mirrored, since both look the same way.
    if "+" in _shapes()[shape]:
        return dots + [(x - 2 * middle, y, paint) for x, y, paint in dots]
    return dots + [(-1 - x, y, paint) for x, y, paint in dots]
