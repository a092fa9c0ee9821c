"""Moving through a menu with the keyboard."""

from brickparty3d.ui.page import Spot

_ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (1, -1), "Down": (1, 1)}


def moved_focus(spots: list[Spot], current: Spot, key: str) -> Spot | None:
    """Return the spot that a key leads to: the next for Tab, the nearest that way for an arrow."""
    if key in ("Tab", "Shift+Tab"):
        return spots[(spots.index(current) + (1 if key == "Tab" else -1)) % len(spots)]
    if key not in _ARROWS:
        return None
    axis, way = _ARROWS[key]
    here = current.rect

    def ahead(spot: Spot) -> float:
        return (spot.rect.centre[axis] - here.centre[axis]) * way

    def effort(spot: Spot) -> float:
        side = 1 - axis
        apart = abs(spot.rect.centre[side] - here.centre[side])
        clear = max(0, apart - (spot.rect[2 + side] + here[2 + side]) / 2)
        return ahead(spot) + 4 * clear + apart / 100

    return min((s for s in spots if ahead(s) > here[2 + axis] / 2), key=effort, default=current)
