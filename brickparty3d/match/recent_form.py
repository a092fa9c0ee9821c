"""Reads the people's times from before a game, which matched rivals start from.

They are saved in a note beside the record, so that a continued game has the same rivals.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, combinations, islice, zip_longest

import msgspec

from brickparty3d.bots.matched import REMEMBERED, Timing, timing
from brickparty3d.bots.pace import drag
from brickparty3d.protocol.plot import JOURNEY
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.sprint import GRADE_FACTORS
from brickparty3d.storage.library import Library
from brickparty3d.storage.progress import Attempt

_NOTE = "form"


def party_form(library: Library, setup: PartySetup) -> dict[str, str]:
    """Return the note for a new game of teams, from every team that its people can make."""
    if not _has_matched(setup.seats):
        return {}
    names = [setup.seats[seat].name for seat in setup.people]
    pairs = list(combinations(names, 2))
    modes = ["duo", "party"] if setup.duo else ["party", "duo"]
    modes += (JOURNEY,) if setup.world else ()
    lists = [library.recent_attempts(pair, mode) for mode in modes for pair in pairs]
    if setup.alone:
        lists += [library.recent_attempts(names[0], mode) for mode in modes]
    if setup.duo:
        attempts: Iterable[Attempt] = chain(*lists)
    else:
        lists += [library.recent_attempts(name, "party") for name in names]
        attempts = filter(None, chain(*zip_longest(*lists)))
    return _note(_timing(each, drag(each.card.is_wall, each.rule, each.typed)) for each in attempts)


def sprint_form(library: Library, seats: Sequence[Seat], mode: str) -> dict[str, str]:
    """Return the note for a new sprint. `mode` is what its attempts are stored as."""
    if not _has_matched(seats):
        return {}
    lists = [library.recent_attempts(seat.name, mode) for seat in seats if not seat.computer]
    attempts = filter(None, chain(*zip_longest(*lists)))
    return _note(_timing(each, GRADE_FACTORS[each.card.grade]) for each in attempts)


def form_in(notes: Mapping[str, str]) -> tuple[Timing, ...]:
    """Return the noted times, the latest last. A damaged note costs only the head start."""
    try:
        return msgspec.json.decode(notes.get(_NOTE, "[]"), type=tuple[Timing, ...])
    except msgspec.DecodeError:
        return ()


def _has_matched(seats: Iterable[Seat]) -> bool:
    return any(seat.computer is Strength.MATCHED for seat in seats)


def _timing(attempt: Attempt, slowed: float) -> Timing | None:
    return timing(
        attempt.seconds, attempt.card.value, attempt.bricks,
        slowed=slowed, right=attempt.solved, cut_off=attempt.cut_off,
    )  # fmt: skip


def _note(latest_first: Iterable[Timing | None]) -> dict[str, str]:
    timings = list(islice(filter(None, latest_first), REMEMBERED))
    return {_NOTE: msgspec.json.encode(timings[::-1]).decode()}
