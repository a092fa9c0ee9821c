"""Draws the eyes with which a wrong structure looks about."""

import math

from brickparty3d.scene.items import Box, Item, Polyline, Tint
from brickparty3d.scene.motion import ease, ease_out, mix, share_of, wobble
from brickparty3d.scene.paints import tint
from brickparty3d.scene.rect import Point, Rect

_WHITE, _DARK = tint(0xFFFFFF), tint(0x1C1824)
# From each time on, the eyes look this way: at the card, down at themselves, and at the players.
_GLANCES = ((0.9, (0.8, -0.55)), (1.9, (-0.1, 0.95)), (2.7, (0.8, -0.55)), (3.6, (0, 0.15)))


def googly_eyes(centre: Point, size: float, seconds: float) -> list[Item]:
    """Return two eyes of about this size, this long after they opened."""
    size *= ease_out(share_of(seconds, 0, 0.15)) + 0.5 * wobble(seconds, 0.5, 1)
    x = y = 0.0
    for start, (across, down) in _GLANCES:
        turned = ease(share_of(seconds, start, 0.15))
        x, y = mix(x, across, turned), mix(y, down, turned)
    items: list[Item] = []
    for side, eye in ((-1, size), (1, size * 0.86)):
        middle = centre[0] + side * 0.5 * size, centre[1]
        roll, dizzy = side * 16 * seconds, 1 - share_of(seconds, 0.4, 0.5)
        gaze = x + dizzy * math.cos(roll), y + dizzy * math.sin(roll)
        pupil = middle[0] + 0.22 * eye * gaze[0], middle[1] + 0.22 * eye * gaze[1]
        inner = middle[0] - side * 0.2 * eye, middle[1] - 0.84 * eye
        outer = middle[0] + side * 0.42 * eye, middle[1] - 0.62 * eye
        items += [
            _disc(middle, eye * 1.1, _DARK),
            _disc(middle, eye, _WHITE),
            _disc(pupil, eye * 0.46, _DARK),
            Polyline((inner, outer), 0.13 * eye, _DARK),
        ]
    return items


def _disc(centre: Point, size: float, paint: Tint) -> Box:
    return Box(Rect.around(centre, size, size), paint, size)
