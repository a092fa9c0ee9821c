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
# A player who clicked or went back expects what comes next, and needs only a glance at it.
GLANCE_SECONDS = 0.1
# The slowest double click that systems accept by default, and how far the pointer may slip in it.
DOUBLE_CLICK_SECONDS, _SLIP = 0.5, 8


class _Snapshot(NamedTuple):
    since: float
    stage: object
    places: dict[str, Rect]  # of the spots, by id
    expected: bool  # whether a click or Back brought it up


class _Pressed(NamedTuple):
    time: float
    event: Key | Press | PadPress
    target: object  # the stage, and the spot under a click


class PressGuard:
    """Remembers what has been on screen for as long as a player takes to react."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self._snapshots: deque[_Snapshot] = deque()
        self._last: _Pressed | None = None
        self._expecting = False

    def expect_change(self) -> None:
        """Note that whatever changes in the next frame is what the player asked for."""
        self._expecting = True

    def see(self, stage: object, spots: Iterable[Spot]) -> None:
        """Note what is on screen now."""
        places = {spot.id: spot.rect for spot in spots}
        now, snapshots = self.clock(), self._snapshots
        if not snapshots or snapshots[-1][1:3] != (stage, places):
            # No press can have been meant for an earlier screen than the first.
            since = now if snapshots else -math.inf
            snapshots.append(_Snapshot(since, stage, places, self._expecting))
        self._expecting = False
        self._forget()

    def was_seen(self, spot: Spot, at: Point | None = None) -> bool:
        """Say whether a spot was there, and under this point, when the player decided to press."""
        self._forget()
        then, glanced = self._snapshots[0], self.clock() - GLANCE_SECONDS
        for snapshot in self._snapshots if at else ():
            if snapshot.expected and snapshot.since <= glanced:
                then = snapshot
        place = then.places.get(spot.id) if then.stage is self._snapshots[-1].stage else None
        return place is not None and (at is None or place.has(at))

    def is_repeat(self, event: Key | Press | PadPress) -> bool:
        """Say whether this is the second half of a double press whose first changed its target."""
        _, stage, places, _ = self._snapshots[-1]
        under = [id for id, at in places.items() if isinstance(event, Press) and at.has(event.at)]
        press = _Pressed(self.clock(), event, (stage, under[-1:]))
        if self._last and self._last.target != press.target and _is_double(self._last, press):
            return True
        self._last = press
        return False

    @property
    def seconds_to_wait(self) -> float:
        """Return how long it is until everything on screen can be pressed."""
        since = self._snapshots[-1].since if self._snapshots else -math.inf
        return max(0, since + DOUBLE_CLICK_SECONDS - self.clock())

    def _forget(self) -> None:
        """Drop old snapshots, so that the first shows what the player is reacting to now."""
        then = self.clock() - REACTION_SECONDS
        while len(self._snapshots) > 1 and self._snapshots[1].since <= then:
            self._snapshots.popleft()


def _is_double(first: _Pressed, second: _Pressed) -> bool:
    a, b, gap = first.event, second.event, second.time - first.time
    if isinstance(a, Press) and isinstance(b, Press):
        return a.button is b.button and math.dist(a.at, b.at) < _SLIP and gap < DOUBLE_CLICK_SECONDS
    return a == b and gap < REACTION_SECONDS
