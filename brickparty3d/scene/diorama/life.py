"""Works out a diorama's land, things and sprites for one moment of its life."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from brickparty3d.cards.motions import motions
from brickparty3d.scene.camera import Standpoint
from brickparty3d.scene.diorama import effects
from brickparty3d.scene.diorama.reader import Layout
from brickparty3d.scene.diorama.resident import Resident, Trick, posed
from brickparty3d.scene.items import Land, Paint, Placed, Pose, Sculpture, Sprite, SpriteShape, Tint

_SHADOW = 0.04, 0.08, 0.2, 0.3
_RIPPLES, _RIPPLE_SECONDS = 3, 2.7
_QUESTION_MARK = ".###.", "##.##", "...##", "..##.", ".....", "..#.."


class Life(NamedTuple):
    """Holds the clocks of a diorama, in seconds."""

    travelled: float = 0  # This slows down and stops as the diorama comes to rest.
    awake: float = 0  # This is the time since it last woke.
    left: float = math.inf  # It will be at rest after this long.


class Showing(NamedTuple):
    things: list[Placed]
    sprites: list[Sprite]


@lru_cache(maxsize=2)
def land_of(layout: Layout, built: frozenset[str]) -> Land:
    """Return what stands still. What only moves on the spot casts a shadow that stands still."""
    cards = (card for name, card in layout.cards.items() if name in built)
    staying = [each for each in (*layout.scenery, *cards) if not each.route]
    still = [each for each in layout.scenery if not each.moves]
    return Land(
        layout.sky,
        layout.ground,
        tuple(Placed(each.sculpture, each.pose(0)) for each in still),
        tuple(Placed(each.sculpture, each.pose(0)) for each in staying if each not in still),
        tuple(
            (posed(effect.at, each.pose(0)), effect.tint or effects.LAMPLIGHT)
            for each in staying
            for effect in each.effects
            if effect.kind in ("glow", "beam", "fire")
        ),
    )


def scenery_at(layout: Layout, life: Life, view: Standpoint) -> Showing:
    """Return the scenery that moves, its effects, and the glints on the water."""
    showing = Showing([], list(effects.glints(layout.water, life.travelled)))
    for each in layout.scenery:
        if each.moves or each.effects:
            things, sprites = resident_at(layout, each, life, view)
            showing.things.extend(things if each.moves else ())
            showing.sprites.extend(sprites)
    return showing


def resident_at(
    layout: Layout,
    resident: Resident,
    life: Life,
    view: Standpoint,
    trick: tuple[Trick, float] | None = None,
) -> Showing:
    """Return a resident and its effects. A trick comes with the seconds since it began."""
    pose = resident.pose(life.travelled)
    sprites: list[Sprite] = []
    motion, into_motion = resident.motion, _into_motion(resident, life)
    if resident.route:
        sprites += _shadow(layout, resident, pose, life.travelled)
    for effect in resident.effects:
        if effect.kind == "wake":
            sprites += _wake(layout, resident, effect.size, effect.tint, life.travelled)
        else:
            seconds = life.travelled + resident.home[0]
            sprites += effects.steady(effect, posed(effect.at, pose), seconds, view)
    if trick:
        (trick_motion, effect, _), seconds = trick
        sprites += effects.burst(effect, posed(effect.at, pose), seconds, view)
        if seconds < trick[0].seconds:
            motion, into_motion = trick_motion, seconds
    return Showing(resident.parts(pose, life.travelled, motion, into_motion), sprites)


def ghost_of(resident: Resident, veil: Tint, secret: bool, yaw: float) -> Placed:
    """Return an empty plot's ghost. A secret's is a solid question mark, facing the camera."""
    if not secret:
        return Placed(resident.outline, resident.pose(0), veil)
    x, y, z = resident.home
    pose = Pose((x - 2.5, y + 0.5, z - 0.5), (2.5, 0, 0.5), degrees=yaw - 14, scale=0.72)
    return Placed(_question_mark(veil), pose)


@cache
def _question_mark(colour: Tint) -> Sculpture:
    rows = enumerate(reversed(_QUESTION_MARK))
    cubes = ((x, y, 0) for y, row in rows for x, mark in enumerate(row) if mark == "#")
    return Sculpture(dict.fromkeys(cubes, Paint(colour)))


def _into_motion(resident: Resident, life: Life) -> float:
    """Return the seconds into its own motion. No loop starts that could not end before the rest."""
    if not resident.motion:
        return 0
    loop = motions()[resident.motion].seconds
    # Each starts a little later than its neighbour, so that they do not move in step.
    seconds = max(0, life.awake - (resident.home[0] * 0.37 + resident.home[2] * 0.61) % 1.5) % loop
    return seconds if loop - seconds <= life.left else 0


def _level(layout: Layout, x: float, z: float) -> int | None:
    return layout.levels.get((math.floor(x), math.floor(z)))


def _shadow(layout: Layout, resident: Resident, pose: Pose, seconds: float) -> Iterator[Sprite]:
    x, y, z = resident.place(seconds)
    if (level := _level(layout, x, z)) is not None:
        turn, (wide, _, deep) = math.radians(pose.degrees), resident.size
        w, d = (side * resident.scale / 2 + 0.7 for side in (wide, deep))
        cos, sin = math.cos(turn), math.sin(turn)
        dark = *_SHADOW[:3], _SHADOW[3] / (1 + 0.15 * max(0, y - level))
        centre = x + 0.4, level + 0.02, z - 0.1
        yield Sprite(
            centre, (w * cos, 0, -w * sin), (d * sin, 0, d * cos), dark, SpriteShape.SHADOW
        )


def _wake(
    layout: Layout, resident: Resident, size: float, tint: Tint | None, seconds: float
) -> Iterator[Sprite]:
    radius = size * (0.9 + 0.22 * max(resident.size[::2]) * resident.scale)
    for n in range(_RIPPLES):
        age = (seconds / _RIPPLE_SECONDS + n / _RIPPLES) % 1
        x, _, z = resident.place(seconds - age * _RIPPLE_SECONDS)
        if (level := _level(layout, x, z)) is not None:
            yield effects.ripple((x, level, z), radius, age, tint)
