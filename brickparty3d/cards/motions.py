"""Reads the motions of cards that come alive. assets/paint/motions.toml explains the fields."""

from functools import cache, lru_cache

from msgspec import Struct

from brickparty3d.cards.palette import paint_table

Curve = tuple[float, ...]


class Motion(Struct, frozen=True, forbid_unknown_fields=True):
    seconds: float
    ahead: Curve = (0, 0)
    up: Curve = (0, 0)
    rear: Curve = (0, 0)
    turn: Curve = (0, 0)
    bow: Curve = (0, 0)
    stretch: Curve = (1, 1)
    swing: Curve = (0, 0)
    ripple: float = 0
    low_end_first: bool = False


@cache
def motions() -> dict[str, Motion]:
    return paint_table("motions", dict[str, Motion])


@lru_cache(maxsize=32)  # Each part of a card asks for the same values, twice in a frame.
def along(curve: Curve, share: float) -> float:
    """Return a curve's value at a share of its length. It never overshoots its points."""
    index, part = divmod(share % 1 * (len(curve) - 1), 1)
    at = min(int(index), len(curve) - 2)
    rise, leaving, arriving = curve[at + 1] - curve[at], _slope(curve, at), _slope(curve, at + 1)
    bend = (1 - part) * (leaving - rise) - part * (arriving - rise)
    return curve[at] + part * rise + part * (1 - part) * bend


def _slope(curve: Curve, at: int) -> float:
    """Return the slope at a point. It is level at both ends, so that a loop can start and stop."""
    if not 0 < at < len(curve) - 1:
        return 0
    before, after = curve[at] - curve[at - 1], curve[at + 1] - curve[at]
    return 2 * before * after / (before + after) if before * after > 0 else 0
