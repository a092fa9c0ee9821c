"""The progress of a player or a pair: their attempts at each card, and their best games."""

import json
import unicodedata
from collections.abc import Sequence

from msgspec import Struct

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.record import Record

Players = str | Sequence[str]  # one name, or the names of a pair in any order


def unnamed_player(number: int) -> str:
    """Name someone who has typed no name. Progress is kept under it, so it is never translated."""
    return f"Player {number}"


def names_of(players: Players) -> Sequence[str]:
    return (players,) if isinstance(players, str) else players


def key_of(players: Players) -> str:
    """Return a key for these people that ignores letter case, spacing and seat order."""
    names = (unicodedata.normalize("NFKC", name).casefold().strip() for name in names_of(players))
    return json.dumps(sorted(names))


class Attempt(Struct, frozen=True):
    card: Card
    mode: str
    seconds: float
    solved: bool
    hinted: bool = False
    bricks: int = 0
    support: Support = Support.BRIX


class Mark(Struct, frozen=True):
    """The summary of all attempts at one card."""

    card: Card
    support: Support = Support.BRIX
    solved: bool = False
    unaided: bool = False  # solved without a hint
    fewest: bool = False  # solved with the fewest bricks
    wrong: bool = False  # the latest attempt failed
    tried_at: float = 0  # seconds since 1970
    best_seconds: dict[str, float] = {}  # by mode, of the attempts solved without a hint


def marked(mark: Mark | None, attempt: Attempt, at: float) -> Mark:
    mark = mark or Mark(attempt.card)
    unaided = attempt.solved and not attempt.hinted
    times = dict(mark.best_seconds)
    if unaided:
        times[attempt.mode] = min(attempt.seconds, times.get(attempt.mode, attempt.seconds))
    return Mark(
        attempt.card,
        attempt.support,
        solved=mark.solved or attempt.solved,
        unaided=mark.unaided or unaided,
        fewest=mark.fewest or (attempt.solved and 0 < attempt.bricks <= attempt.card.value),
        wrong=not attempt.solved,
        tried_at=at,
        best_seconds=times,
    )


class Best(Struct, frozen=True):
    points: int
    seconds: float
    record: Record  # of that game, for a ghost

    def beats(self, other: "Best | None") -> bool:
        """Return whether this game has more points than the other, or as many in less time."""
        return other is None or (self.points, -self.seconds) > (other.points, -other.seconds)
