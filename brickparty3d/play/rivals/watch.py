"""Follows what rivals do, and decides how they feel and what they say.

It is told only of the rivals' own tables and progress, and of who has called done.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from brickparty3d.protocol.headway import Headway
from brickparty3d.protocol.rivals import Occasion
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.characters import Mood

NEARLY, IMMINENT = 0.7, 0.9  # shares of the way to done
REMARK_SECONDS = 3.4
_REACTION_SECONDS = 1.2
_OPENING_SHARE = 0.1  # A continued game that is further on than this has no opening remark.
_QUIET_SECONDS, _QUIETER = 12, 1.45  # Each pause in the small talk is longer than the last.


class Rival(NamedTuple):
    """Says what everyone may know of one computer team or sprinter."""

    name: str
    team_id: str  # whose remarks it makes, if anyone's
    characters: tuple[str, ...]  # The builder is last.
    table: TableView | None
    headway: Headway | None = None
    done: bool = False
    gave_up: bool = False
    score: str = ""

    def share(self, now: float) -> float:
        return 1 if self.done else self.headway.at(now) if self.headway else 0


class Said(NamedTuple):
    rival: int
    words: str
    at: float


class _Follower:
    """Tells from the changes to one rival's table what has just happened there."""

    def __init__(self, rival: Rival) -> None:
        self._last = rival
        self._sound = _bricks(rival)  # So many of its bricks are there to stay.
        self.event: Occasion | None = None
        self.event_at = -math.inf

    def follow(self, rival: Rival, now: float) -> Occasion | None:
        before, self._last = self._last, rival
        if not (before.table and rival.table and before.headway and rival.headway):
            return None
        self._sound = min(self._sound, _bricks(rival))
        was, table = before.table, rival.table
        dropped = was.held and not table.held and len(table.structure) == len(was.structure)
        if rival.headway.start > before.headway.start:
            self._sound, self.event = _bricks(rival), Occasion.AT_WORK
        elif dropped or (table.lifted and not was.lifted and _bricks(rival) > self._sound):
            self.event = Occasion.FUMBLE
        else:
            return None
        self.event_at = now
        return self.event


class Watch:
    """Times are those of the screen, apart from `game_time`."""

    def __init__(self, remark: Callable[[str, Occasion], str]) -> None:
        self._remark = remark
        self._followers: list[_Follower] = []
        self._marked: set[tuple[int, Occasion]] = set()
        self._quiet, self._small_talk = float(_QUIET_SECONDS), Occasion.START
        self.said: Said | None = None

    def update(self, rivals: Sequence[Rival], chased: bool, now: float, game_time: float) -> None:
        """`chased` means that somebody has turned the sand."""
        if not self._followers:
            self._followers = list(map(_Follower, rivals))
        since = now - self.said.at if self.said else math.inf
        for number, (rival, follower) in enumerate(zip(rivals, self._followers, strict=True)):
            event = follower.follow(rival, now)
            if not rival.team_id:
                continue
            occasion = _milestone(rival, chased, game_time)
            # Several rivals open the race, or hurry, with one voice.
            key = (number if occasion in (Occasion.NEARLY, Occasion.WE_ARE_DONE) else -1), occasion
            if occasion and key not in self._marked:
                if since < REMARK_SECONDS and occasion is not Occasion.WE_ARE_DONE:
                    continue
                self._marked.add((key[0], occasion))
            elif event and event is not self._small_talk and since > self._quiet:
                occasion = self._small_talk = event
                self._quiet *= _QUIETER
            else:
                continue
            self.said, since = Said(number, self._remark(rival.team_id, occasion), now), 0

    def moods(self, number: int, rival: Rival, now: float, game_time: float) -> tuple[Mood, Mood]:
        """Return how the architect and the builder feel."""
        if rival.done or rival.gave_up:
            return (Mood.CHEER, Mood.CHEER) if rival.done else (Mood.GROAN, Mood.GROAN)
        if not rival.headway:
            return Mood.IDLE, Mood.IDLE
        follower = self._followers[number] if self._followers else None
        if follower and now < follower.event_at + _REACTION_SECONDS:
            slipped = follower.event is Occasion.FUMBLE
            return (Mood.GROAN, Mood.FUMBLE) if slipped else (Mood.CHEER, Mood.CHEER)
        if rival.share(game_time) >= IMMINENT:
            return Mood.WORK, Mood.WORK
        return Mood.THINK, Mood.THINK if rival.table and not rival.table.held else Mood.WORK


def _bricks(rival: Rival) -> int:
    """Count the bricks on a rival's table, with one that is only lifted."""
    return len(rival.table.structure) + bool(rival.table.lifted) if rival.table else 0


def _milestone(rival: Rival, chased: bool, game_time: float) -> Occasion | None:
    if rival.done:
        return Occasion.WE_ARE_DONE
    if not rival.headway:
        return None
    if chased:
        return Occasion.THEY_ARE_DONE
    share = rival.share(game_time)
    return (
        Occasion.NEARLY if share >= NEARLY else Occasion.START if share < _OPENING_SHARE else None
    )
