"""A match announces these events, and `keep_progress` turns them into marks and bests.

A subscriber may look at the match, but must not act. A continued game does not announce its past
again.
"""

from msgspec import Struct

from brickparty3d.protocol.record import Entry
from brickparty3d.storage.library import Library
from brickparty3d.storage.progress import Attempt, Best, Players


class Played(Struct, frozen=True):
    """An action has entered the record."""

    entry: Entry


class Attempted(Struct, frozen=True):
    """A person or a pair have finished with a card, rightly or not."""

    players: Players
    attempt: Attempt


class Scored(Struct, frozen=True):
    """A person or a pair have a result that may be their best in a contest."""

    players: Players
    contest: str
    best: Best


class Awarded(Struct, frozen=True):
    """Travellers have built a plot of the Journey, or run one of its races."""

    players: Players
    goal: str
    marks: tuple[str, ...]


MatchEvent = Played | Attempted | Scored | Awarded


def keep_progress(library: Library, event: MatchEvent) -> None:
    """Write marks, bests and stars. This is the only subscriber that does."""
    if isinstance(event, Attempted):
        library.add_attempt(event.players, event.attempt)
    elif isinstance(event, Scored):
        library.offer_best(event.players, event.contest, event.best)
    elif isinstance(event, Awarded):
        library.journeys.award(event.players, event.goal, event.marks)
