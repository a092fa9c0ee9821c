"""What a sprinter has done before, and adding this run to it."""

import json
from datetime import date, timedelta
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from brickparty3d.cards.sprint_code import SprintCode
from brickparty3d.errors import PlainError
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.sprint import ROUNDS, SprintDeal, SprintSetup
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.referee.sprint import Ghost
from brickparty3d.storage.library import Library
from brickparty3d.storage.progress import Attempt, Best

_BESTS, _GHOST = "bests", "ghost"


class History:
    """Bests are as they stood before the run, so a split does not change once it is set."""

    def __init__(self, library: Library, deal: SprintDeal, notes: dict[str, str]) -> None:
        """`notes` are saved with the game, and carry those bests over to a Continue."""
        self._library, self._deal, self._name = library, deal, deal.options.seats[0].name
        # With the seams in view a card is no puzzle, so those times are kept apart.
        self._mode = "sprint with seams" if deal.options.shows_seams else "sprint"
        self.bests = _noted(notes) or self._card_bests()
        notes[_BESTS] = json.dumps(self.bests)
        cards = deal.code or sha256(msgspec.json.encode(deal.cards)).hexdigest()
        self._contest = contest(deal.options, cards)
        self._best = library.best(self._name, self._contest) if deal.options.solo else None
        # A run that is continued after its last card may be the best by now, and is no ghost.
        rival = str(self._best and self._best.seconds)
        same = notes.setdefault(_GHOST, rival) == rival
        self.ghost = _ghost(self._best, deal) if same else None
        self.day = _day(deal.code)
        self.is_new_best = False

    @property
    def streak(self) -> int:
        return streak(self._library, self._name, self.day) if self.day else 0

    def add_leg(self, view: SprintView, record: Record) -> None:
        leg = view.legs[-1]
        finish = leg.finishes[0]
        attempt = Attempt(
            leg.card,
            self._mode,
            leg.seconds if finish.done_at is None else finish.done_at,
            solved=bool(finish.card_points),
            bricks=len(finish.structure),
            support=view.setup.support,
        )
        self._library.add_attempt(self._name, attempt)
        if len(view.legs) == ROUNDS and view.setup.solo:
            self._add_run(Best(view.totals[0], view.seconds(0), record))

    def _add_run(self, run: Best) -> None:
        kept = self._library.offer_best(self._name, self._contest, run)
        self.is_new_best = kept and self._best is not None
        if self.day:
            # The day counts at any pace, and needs no ghost of its own.
            stamp = replace(run, record=replace(run.record, actions=()))
            self._library.offer_best(self._name, _daily(self.day), stamp)

    def _card_bests(self) -> list[float | None]:
        marks = self._library.marks(self._name)
        found = (marks.get(card.cubes) for card in self._deal.cards[:ROUNDS])
        return [mark.best_seconds.get(self._mode) if mark else None for mark in found]


def contest(setup: SprintSetup, cards: str) -> str:
    """Runs are compared only on the same cards against the same clock."""
    return f"sprint {cards} {setup.pace} {setup.timer_scale:g}x{' seams' * setup.shows_seams}"


def ran_daily(library: Library, name: str, day: date) -> bool:
    return library.best(name, _daily(day)) is not None


def streak(library: Library, name: str, today: date) -> int:
    """Daily sprints in a row. Today's does not break the row while it can still be run."""
    last = today.toordinal() - (not ran_daily(library, name, today))
    first = last
    while first > 0 and ran_daily(library, name, date.fromordinal(first)):
        first -= 1
    return last - first


def week(today: date) -> list[date]:
    return [today - timedelta(days) for days in range(6, -1, -1)]


def _daily(day: date) -> str:
    return f"sprint daily {day.isoformat()}"


def _day(code: str | None) -> date | None:
    try:
        return SprintCode.read(code).day if code else None
    except PlainError:
        return None  # a later version's code


def _noted(notes: dict[str, str]) -> list[float | None] | None:
    try:
        bests = msgspec.json.decode(notes.get(_BESTS, "[]"), type=list[float | None])
    except msgspec.DecodeError:
        return None
    return bests if len(bests) == ROUNDS else None


def _ghost(best: Best | None, deal: SprintDeal) -> Ghost | None:
    """A damaged run, or one that took the cards in another order, cannot be raced."""
    try:
        ghost = Ghost(best.record) if best else None
    except PlainError:
        return None
    shapes = [card.cubes for card in deal.cards[:ROUNDS]]
    return ghost if ghost and [leg.card.cubes for leg in ghost.view.legs] == shapes else None
