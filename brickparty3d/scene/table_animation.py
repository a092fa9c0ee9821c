"""Animates changes to a structure: new bricks fall into place, and removed ones fly off.

It only compares one frame's structure with the last, so undo, a computer's move and a replay all
move as a hand's drop does.
"""

import math
from collections.abc import Callable
from functools import partial

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.cubes import Cube
from brickparty3d.bricks.structure import Laid, Structure, slid
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.items import Item, Model, Pose, Shadow, Shot
from brickparty3d.scene.motion import Moment, ease, ease_out, mix
from brickparty3d.scene.paints import cubes_of, pieces_of
from brickparty3d.scene.rect import Point, Rect

HOVER = 1.7  # A held brick hovers this many cubes above where it will land.
_FALL, _BOUNCE, _SLIDE, _LEAVE = 0.09, 0.08, 0.12, 0.22
FALL_SECONDS = _FALL + _BOUNCE


class TableAnimation:
    def __init__(self, colourful: bool = False) -> None:
        self._pieces_of = partial(pieces_of, colourful=colourful)
        self._seen: Structure | None = None
        self._falling: dict[Laid, float] = {}
        self._leaving: dict[Laid, float] = {}
        self._slide: tuple[Cube, float] = (0, 0, 0), -math.inf

    def follow(self, now: float, structure: Structure, held: Brick | None = None) -> None:
        before, self._seen = self._seen, structure
        if before is None or before == structure:
            return
        if by := slide_between(before, structure):
            self._slide = by, now
            return
        self._falling |= {laid: now for laid in structure if laid not in before}
        staying = {held, *(laid.brick for laid in structure)}
        self._leaving |= {laid: now for laid in before if laid.brick not in staying}

    def is_moving(self, now: float) -> bool:
        return bool(self._falling) or now < self._slide[1] + _SLIDE

    def standing(
        self, moment: Moment, sight: Sight, clip: Rect, see_through: Structure = ()
    ) -> list[Item]:
        """Return the bricks on the table and their shadows, except for those in `see_through`."""
        camera, at = sight
        self._falling = {
            laid: start
            for laid, start in self._falling.items()
            if laid in (self._seen or ()) and moment.progress(start, FALL_SECONDS) < 1
        }
        seen = tuple(laid for laid in self._seen or () if laid not in see_through)
        still = tuple(laid for laid in seen if laid not in self._falling)
        (x, _, z), start = self._slide
        behind = ease_out(moment.progress(start, _SLIDE)) - 1
        pose = Pose(shift=(x * behind, 0, z * behind))
        shot = Shot(camera, self._pieces_of(still, pose), cubes_of(still))
        falling = [
            piece
            for laid, start in self._falling.items()
            if laid in seen
            for piece in self._pieces_of(
                (laid,), Pose(shift=(0, fall_height(moment.now - start), 0))
            )
        ]
        return [
            Shadow(cubes_of(seen), camera, at, clip),
            Model(shot, at, clip),
            Model(Shot(camera, tuple(falling), behind=shot.pieces), at, clip),
        ]

    def send_off(self, now: float, laid: Laid) -> None:
        """Fly a brick to the pool from where a hand let go of it."""
        self._leaving[laid] = now

    def leaving(self, moment: Moment, sight: Sight, home: Callable[[Brick], Point]) -> list[Item]:
        items: list[Item] = []
        for laid, start in list(self._leaving.items()):
            if (t := moment.progress(start, _LEAVE)) == 1:
                del self._leaving[laid]
                continue
            x, y, z = laid.cubes[len(laid.cubes) // 2]
            [(from_x, from_y)] = sight.camera.project([(x + 0.5, y + 0.5, z + 0.5)])
            to_x, to_y = home(laid.brick)
            at = mix(sight.at[0], to_x - from_x, ease(t)), mix(sight.at[1], to_y - from_y, ease(t))
            shot = Shot(sight.camera, self._pieces_of((laid,)))
            items.append(Model(shot, at, opacity=1 - t * t))
        return items


def fall_height(seconds: float) -> float:
    if seconds < _FALL:
        return HOVER * (1 - math.pow(seconds / _FALL, 1.5))
    return 0.07 * math.sin(math.pi * (seconds - _FALL) / _BOUNCE)


def slide_between(before: Structure, after: Structure) -> Cube | None:
    steps = ((1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1))
    return next((by for by in steps if slid(before, by) == after), None)
