"""Makes the sprites of smoke, light, sparks and water. Each is a function of time alone."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from brickparty3d.scene.camera import Standpoint, Vec3
from brickparty3d.scene.diorama.resident import Effect
from brickparty3d.scene.items import Sprite, SpriteShape, Tint
from brickparty3d.scene.paints import PLASTICS, blend, faded, tint

WHITE, LAMPLIGHT = tint(0xFFFFFF), tint(0xFFE68C)
_STEAM, _FLAMES = tint(0xFFFFFF, 0.85), (tint(0xFF7A1A), tint(0xFFD23C), tint(0xF0452A))
BURST_SECONDS = 1.8
_GOLDEN = 2.39996  # Turning by this many radians each time spreads things evenly.
_BEAM_SECONDS, _BEAM_LENGTH = 7, 15
_GLINTS, _GLINT_SECONDS = 16, 2.6


class _Spray(NamedTuple):
    """Particles that leave one point. Lengths are in cubes, over a particle's whole life."""

    shape: SpriteShape
    tints: tuple[Tint, ...]  # The particles take these in turn.
    particles: int
    seconds: float
    radii: tuple[float, float]  # These are at its birth and at its end.
    rise: float
    spread: float
    fall: float = 0
    wind: float = 0


_SPRAYS = {
    "smoke": _Spray(SpriteShape.DISC, (_STEAM,), 6, 3.4, (0.3, 1.05), 4.2, 0.4, 0, 1.8),
    "sparks": _Spray(SpriteShape.STAR, (tint(0xFFE066), WHITE), 6, 1.5, (0.6, 0.3), 4, 2.2, 2.6),
    "fire": _Spray(SpriteShape.DISC, _FLAMES, 7, 0.9, (0.55, 0.12), 2, 0.35),
    "splash": _Spray(SpriteShape.DISC, (tint(0xD8F3FF), WHITE), 9, 1.3, (0.26, 0.16), 8, 1.8, 8),
    "bubbles": _Spray(SpriteShape.RING, (tint(0xEAFAFF),), 5, 3, (0.2, 0.5), 3.6, 0.9),
    "notes": _Spray(SpriteShape.NOTE, (WHITE, tint(0xFFD23C)), 3, 3, (0.5, 0.7), 3.4, 1.5),
    "hearts": _Spray(SpriteShape.HEART, (tint(0xFF5C8A),), 3, 3, (0.35, 0.7), 3.4, 1.4),
    "confetti": _Spray(SpriteShape.TILE, tuple(PLASTICS.values()), 12, 2.2, (0.22, 0.2), 9, 3, 8),
}


def steady(effect: Effect, at: Vec3, seconds: float, view: Standpoint) -> Iterator[Sprite]:
    """Yield the sprites of an effect that goes on for ever, other than a wake."""
    if spray := _SPRAYS.get(effect.kind):
        for n in range(spray.particles):
            lives, age = divmod(seconds / spray.seconds + n / spray.particles, 1)
            yield _particle(spray, effect, at, n, n + 5 * lives, age, 1, view)
        return
    light = effect.tint or LAMPLIGHT
    yield halo(at, effect.size * (2.3 + 0.2 * math.sin(2.2 * seconds + at[0])), light, view)
    if effect.kind == "beam":
        yield _beam(at, math.tau * seconds / _BEAM_SECONDS, effect.size, faded(light, 0.7), view)


def burst(effect: Effect, at: Vec3, seconds: float, view: Standpoint) -> Iterator[Sprite]:
    """Yield the sprites of an effect that goes off once, this long ago."""
    if not 0 < (share := seconds / BURST_SECONDS) < 1:
        return
    if spray := _SPRAYS.get("splash" if effect.kind == "wake" else effect.kind):
        for n in range(count := 2 * spray.particles + 4):
            if 0 < (age := share * 1.35 - 0.35 * n / count) < 1:
                yield _particle(spray, effect, at, n, n, age, 2, view)
        return
    light = faded(effect.tint or LAMPLIGHT, math.sin(math.pi * share))
    yield halo(at, 5 * effect.size, light, view)
    if effect.kind == "beam":
        for side in (0, math.pi):
            yield _beam(at, side + math.tau * share, effect.size, light, view)


def ripple(at: Vec3, radius: float, age: float, colour: Tint | None = None) -> Sprite:
    """Return a ring that spreads over the ground and fades."""
    opacity = 0.75 * min(1, 6 * age) * (1 - age)
    return lying(at, radius * (0.45 + age), faded(colour or WHITE, opacity), SpriteShape.RING)


def glints(water: tuple[Vec3, ...], seconds: float) -> Iterator[Sprite]:
    """Yield pale streaks that drift over the water, and come and go."""
    for n in range(min(_GLINTS, len(water) // 12)):
        lives, age = divmod(seconds / _GLINT_SECONDS + n / _GLINTS, 1)
        x, y, z = water[int((n * 0.618 + lives * 0.371) % 1 * len(water))]
        pale = faded(WHITE, 0.7 * math.sin(math.pi * age))
        centre = x + 0.3 * age - 0.15, y + 0.03, z
        yield Sprite(centre, (0.42, 0, 0), (0, 0, 0.13), pale, SpriteShape.TILE)


def spark(at: Vec3, radius: float, view: Standpoint) -> Sprite:
    return _facing(at, radius, LAMPLIGHT, SpriteShape.STAR, view)


def lying(at: Vec3, radius: float, colour: Tint, shape: SpriteShape) -> Sprite:
    return Sprite((at[0], at[1] + 0.04, at[2]), (radius, 0, 0), (0, 0, radius), colour, shape)


def _particle(
    spray: _Spray, effect: Effect, at: Vec3, n: int, seed: float, age: float, power: float,
    view: Standpoint,
) -> Sprite:  # fmt: skip
    size, angle = effect.size, seed * _GOLDEN
    out = spray.spread * power * size * age * (0.5 + 0.5 * (seed * 0.37 % 1))
    up = (spray.rise - spray.fall * age) * age * size * power**0.5
    x, z = out * math.cos(angle) + spray.wind * size * age * age, out * math.sin(angle)
    radius = size * (spray.radii[0] + (spray.radii[1] - spray.radii[0]) * age)
    colour = spray.tints[n % len(spray.tints)]
    if effect.tint:
        colour = faded(blend(effect.tint, WHITE, 0.25 * (n % 2)), colour[3])
    colour = faded(colour, min(1, 10 * age, 2.2 * (1 - age)))
    return _facing((at[0] + x, at[1] + 0.5 + up, at[2] + z), radius, colour, spray.shape, view)


def _facing(at: Vec3, radius: float, colour: Tint, shape: SpriteShape, view: Standpoint) -> Sprite:
    return Sprite(at, _times(view.right, radius), _times(view.up, radius), colour, shape)


def halo(at: Vec3, radius: float, colour: Tint, view: Standpoint) -> Sprite:
    # It floats towards the eye, or its own lamp would hide it.
    x, y, z = (part + 1.6 * back for part, back in zip(at, view.back, strict=True))
    return _facing((x, y, z), radius, faded(colour, 0.8), SpriteShape.GLOW, view)


def _beam(at: Vec3, angle: float, size: float, colour: Tint, view: Standpoint) -> Sprite:
    half = _BEAM_LENGTH * size / 2
    x, z, (bx, by, bz) = math.cos(angle), math.sin(angle), view.back
    # Its width is square to both its length and the line of sight.
    wide = -z * by, z * bx - x * bz, x * by
    up = _times(wide, 0.32 * half / math.hypot(*wide))
    centre = at[0] + x * half, at[1], at[2] + z * half
    return Sprite(centre, (x * half, 0, z * half), up, colour, SpriteShape.BEAM)


def _times(vector: Vec3, by: float) -> Vec3:
    return vector[0] * by, vector[1] * by, vector[2] * by
