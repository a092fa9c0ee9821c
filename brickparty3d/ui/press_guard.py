"""Keeps a press from acting on a screen or a button that was not there to be seen."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui.events import Key, PadPress, Press
from brickparty3d.ui.page import Spot

# Nobody reacts to something new in less time. A double click or tap comes within it.
REACTION_SECONDS = 0.35
# The slowest double click that systems accept by default, and how far the pointer may slip in it.
DOUBLE_CLICK_SECONDS, _SLIP = 0.5, 8


class _Sight(NamedTuple):
    since: float
    stage: object
    places: dict[str, Rect]  # of the spots, by id


class _Pressed(NamedTuple):
    time: float
    event: Key | Press | PadPress
    target: object  # the stage, and the spot under a click


class PressGuard:
    """It remembers what has been on screen for as long as it takes to react."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self._sights: deque[_Sight] = deque()
        self._last: _Pressed | None = None

    def see(self, stage: object, spots: Iterable[Spot]) -> None:
        """Note what is on screen now."""
        places, now, sights = {spot.id: spot.rect for spot in spots}, self.clock(), self._sights
        if not sights or sights[-1][1:] != (stage, places):
            # No press can have been meant for an earlier screen than the first.
            sights.append(_Sight(now if sights else -math.inf, stage, places))
        self._forget(now)

    def was_seen(self, spot: Spot, at: Point | None = None) -> bool:
        """Say whether a spot was there, and under this point, when the player decided to press."""
        then = self._then()
        place = then.places.get(spot.id) if then.stage is self._sights[-1].stage else None
        return place is not None and (at is None or place.has(at))

    def is_repeat(self, event: Key | Press | PadPress) -> bool:
        """Say whether this is the second half of a double press whose first changed its target."""
        now, last, (_, stage, places) = self.clock(), self._last, self._sights[-1]
        at = event.at if isinstance(event, Press) else None
        target = stage, [id for id, place in places.items() if at and place.has(at)][-1:]
        if last and last.target != target:
            if isinstance(event, Press) and isinstance(last.event, Press):
                again = (
                    event.button is last.event.button and math.dist(event.at, last.event.at) < _SLIP
                )
                if again and now - last.time < DOUBLE_CLICK_SECONDS:
                    return True
            elif event == last.event and now - last.time < REACTION_SECONDS:
                return True
        self._last = _Pressed(now, event, target)
        return False

    @property
    def seconds_to_wait(self) -> float:
        """How long it is until everything on screen can be pressed."""
        return (
            max(0, self._sights[-1].since + DOUBLE_CLICK_SECONDS - self.clock())
            if self._sights
            else 0
        )

    def _then(self) -> _Sight:
        self._forget(self.clock())
        return self._sights[0]

    def _forget(self, now: float) -> None:
        while len(self._sights) > 1 and self._sights[1].since <= now - REACTION_SECONDS:
            self._sights.popleft()
