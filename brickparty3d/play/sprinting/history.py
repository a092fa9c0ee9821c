"""Looks up what a sprinter has done before: best times, the ghost and daily sprints."""

import json
from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from brickparty3d.errors import PlainError
from brickparty3d.match.own_pace import own_pace
from brickparty3d.match.sprint import daily_contest, day_of, deal_contest, timed_as
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.sprint import SprintDeal, SprintPace, SprintSetup
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.referee.replay import replay_sprint
from brickparty3d.referee.sprint import Ghost
from brickparty3d.storage.library import Library
from brickparty3d.storage.progress import Best

_BESTS, _GHOST = "bests", "ghost"


class SprintHistory:
    """Holds the bests as they stood before the run, so a split does not change once it is set."""

    def __init__(self, library: Library, deal: SprintDeal, notes: dict[str, str]) -> None:
        """`notes` are saved with the game, and carry those bests over to a Continue."""
        self._library, self._name = library, deal.options.seats[0].name
        self.bests = _saved_bests(notes, deal.options.rounds) or self._card_bests(deal)
        notes[_BESTS] = json.dumps(self.bests)
        self._contest = deal_contest(deal)
        self._best = library.best(self._name, self._contest) if deal.options.solo else None
        # A run that is continued after its last card may be the best by now, and is no ghost.
        rival = str(self._best and self._best.seconds)
        same = notes.setdefault(_GHOST, rival) == rival
        self.ghost = _ghost(self._best, deal) if same else None
        self.code, self.day = deal.code, day_of(deal)

    @property
    def is_new_best(self) -> bool:
        best = self._library.best(self._name, self._contest)
        return self._best is not None and best is not self._best

    @property
    def streak(self) -> int:
        return streak(self._library, self._name, self.day) if self.day else 0

    def _card_bests(self, deal: SprintDeal) -> list[float | None]:
        marks, mode = self._library.marks(self._name), timed_as(deal.options)
        found = (marks.get(card.cubes) for card in deal.cards[: deal.options.rounds])
        return [mark.best_seconds.get(mode) if mark else None for mark in found]


def at_own_pace(library: Library, setup: SprintSetup) -> SprintSetup:
    """Fill in the pace "mine". Friends share the par of the slowest among them."""
    if setup.pace is not SprintPace.MINE:
        return setup
    recent = (library.recent_attempts(setup.seats[n].name, timed_as(setup)) for n in setup.people)
    return replace(setup, own_pace=max(map(own_pace, recent), default=None))


def paced_deal(
    library: Library, setup: SprintSetup, deal: Callable[[SprintSetup], SprintDeal]
) -> SprintDeal:
    """Deal at the player's own pace. Cards with a ghost keep its par, so that the race is fair."""
    dealt = deal(at_own_pace(library, setup))
    best = library.best(setup.seats[0].name, deal_contest(dealt)) if setup.solo else None
    ghost = best.record.setup if best else None
    if isinstance(ghost, SprintDeal) and ghost.options.own_pace != dealt.options.own_pace:
        return deal(replace(setup, own_pace=ghost.options.own_pace))
    return dealt


def best_run(library: Library, name: str, contest: str) -> SprintView | None:
    """Return the end of the best run in a contest, unless there is none or it is damaged."""
    best = library.best(name, contest)
    return _end_of(best.record) if best else None


@lru_cache(maxsize=4)
def _end_of(record: Record) -> SprintView | None:
    try:
        return replay_sprint(record).view(0)
    except PlainError:
        return None


def ran_daily(library: Library, name: str, day: date) -> bool:
    return library.best(name, daily_contest(day)) is not None


def streak(library: Library, name: str, today: date) -> int:
    """Count the daily sprints in a row. Today's does not break it while it can still be run."""
    last = today.toordinal() if ran_daily(library, name, today) else today.toordinal() - 1
    first = last
    while first > 0 and ran_daily(library, name, date.fromordinal(first)):
        first -= 1
    return last - first


def last_week(library: Library, name: str, today: date) -> list[tuple[date, bool]]:
    """Return the seven days that end with today, each with whether its sprint was run."""
    days = (today - timedelta(ago) for ago in reversed(range(7)))
    return [(day, ran_daily(library, name, day)) for day in days]


def _saved_bests(notes: dict[str, str], rounds: int) -> list[float | None] | None:
    try:
        bests = msgspec.json.decode(notes.get(_BESTS, "[]"), type=list[float | None])
    except msgspec.DecodeError:
        return None
    return bests if len(bests) == rounds else None


def _ghost(best: Best | None, deal: SprintDeal) -> Ghost | None:
    """Return the best run as a ghost, unless it is damaged or took the cards in another order."""
    try:
        ghost = Ghost(best.record) if best else None
    except PlainError:
        return None
    shapes = [card.cubes for card in deal.cards[: deal.options.rounds]]
    return ghost if ghost and [leg.card.cubes for leg in ghost.view.legs] == shapes else None
