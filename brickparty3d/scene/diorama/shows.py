"""Works out a diorama's two shows: a card that flies to its plot, and fireworks."""

import math
from collections.abc import Iterator

from brickparty3d.scene.camera import Camera, Standpoint
from brickparty3d.scene.diorama import effects
from brickparty3d.scene.diorama.resident import Effect, Resident
from brickparty3d.scene.items import Placed, Pose, Sprite
from brickparty3d.scene.motion import ease, ease_out, mix, share_of, wobble
from brickparty3d.scene.paints import PLASTICS, faded

LANDS_AFTER, ARRIVAL_SECONDS = 1.5, 2.1
FIREWORKS_SECONDS = 6.0
_HOVER_SECONDS, _NEARER, _HOVERING_CUBES = 0.65, 30, 13
_ROCKETS, _TRAIL = 14, 7


def arriving(
    resident: Resident, home: Pose, camera: Camera, seconds: float
) -> tuple[Placed, list[Sprite]]:
    """Return a card that hovers before the camera, flies home in an arc, and lands with a bump."""
    pose, view = _flying(resident, home, camera, seconds), camera.standpoint
    sprites = []
    if hovering := 1 - share_of(seconds, _HOVER_SECONDS, 0.3):
        x, y, z = (a + (_NEARER - 8) * b for a, b in zip(camera.target, view.back, strict=True))
        sprites.append(effects.halo((x, y, z), 17, faded(effects.LAMPLIGHT, 1.5 * hovering), view))
    for n in range(1, _TRAIL + 1):
        if _HOVER_SECONDS < (then := seconds - 0.05 * n) < LANDS_AFTER:
            x, y, z = _foot(_flying(resident, home, camera, then))
            at = x + 0.6 * math.sin(5 * n), y + 1 + 0.6 * math.cos(3 * n), z
            sprites.append(effects.spark(at, 1.1 - 0.12 * n, view))
    if 0 < (age := share_of(seconds, LANDS_AFTER, ARRIVAL_SECONDS - LANDS_AFTER)) < 1:
        x, y, z = _foot(home)
        sprites.append(effects.ripple((x, math.ceil(y), z), 5, age))
    return Placed(resident.sculpture, pose), sprites


def _flying(resident: Resident, home: Pose, camera: Camera, seconds: float) -> Pose:
    share = share_of(seconds, _HOVER_SECONDS, LANDS_AFTER - _HOVER_SECONDS)
    large = _HOVERING_CUBES / max(resident.size)
    popped = large * mix(0.6, 1, ease_out(share_of(seconds, 0, 0.3)))
    x, y, z = (
        mix(middle + _NEARER * back - foot, end, ease(share))
        for middle, back, foot, end in zip(
            camera.target, camera.standpoint.back, resident.foot, home.shift, strict=True
        )
    )
    y += 22 * share * (1 - share) - (1 - ease(share)) * popped * resident.top / 2
    return Pose(
        (x, y, z),
        resident.foot,
        degrees=mix(camera.yaw - 18, home.degrees % 360 + 360, ease(share)),
        scale=mix(popped, home.scale, ease(share)),
        stretch=1 - 0.45 * wobble(seconds - LANDS_AFTER, ARRIVAL_SECONDS - LANDS_AFTER, 1.5),
    )


def _foot(pose: Pose) -> tuple[float, float, float]:
    x, y, z = (a + b for a, b in zip(pose.shift, pose.pivot, strict=True))
    return x, y, z


def fireworks(whole: Camera, seconds: float, view: Standpoint) -> Iterator[Sprite]:
    (x, y, z), tints = whole.target, list(PLASTICS.values())
    apart = (FIREWORKS_SECONDS - effects.BURST_SECONDS) / (_ROCKETS - 1)
    for n in range(_ROCKETS):
        at = x + 20 * math.cos(2.4 * n), y + 9 + 2 * (n % 3), z + 12 * math.sin(2.4 * n)
        effect = (
            Effect("sparks", at, tints[n % 4], 2.6) if n % 3 else Effect("confetti", at, None, 2.2)
        )
        yield from effects.burst(effect, at, seconds - n * apart, view)
