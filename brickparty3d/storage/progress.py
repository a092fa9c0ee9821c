"""Defines the progress of a player or a pair: their attempts at each card, and their best games."""

import json
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.storage.settings import Settings
from brickparty3d.text.catalogue import unnamed_player

Players = str | Sequence[str]  # This is one name, or the names of a pair in any order.


def solo_player(settings: Settings) -> str:
    """Return the name of whoever plays alone: if nobody has said, the first of the last pair."""
    return settings.player.strip() or last_pair(settings)[0]


def last_pair(settings: Settings) -> Players:
    """Return the names under which the last pair's progress is kept."""
    return [name.strip() or unnamed_player(n) for n, name in enumerate(settings.names, 1)]


def travellers_of(settings: Settings) -> tuple[str, ...]:
    """Return whoever last played the Journey. A newcomer travels alone, and is asked nothing."""
    is_pair = settings.travels_as_pair
    return tuple(names_of(last_pair(settings) if is_pair else solo_player(settings)))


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
    rule: Rule | None = None
    cut_off: bool = False  # The sand ran out before done was called.
    typed: bool = False  # A person described the card to a computer.


class CardProgress(Struct, frozen=True):
    """Holds the summary of all attempts at one card."""

    card: Card
    support: Support = Support.BRIX
    solved: bool = False
    unaided: bool = False  # The card has been solved without a hint.
    fewest: bool = False  # The card has been solved with the fewest bricks.
    wrong: bool = False  # The latest attempt failed.
    tried_at: float = 0  # This is in seconds since 1970.
    # Each mode has the best time of its attempts that were solved without a hint.
    best_seconds: dict[str, float] = {}


def marked(mark: CardProgress | None, attempt: Attempt, at: float) -> CardProgress:
    mark = mark or CardProgress(attempt.card)
    unaided = attempt.solved and not attempt.hinted
    times = dict(mark.best_seconds)
    if unaided:
        times[attempt.mode] = min(attempt.seconds, times.get(attempt.mode, attempt.seconds))
    return CardProgress(
        attempt.card,
        attempt.support,
        solved=mark.solved or attempt.solved,
        unaided=mark.unaided or unaided,
        fewest=mark.fewest or (attempt.solved and 0 < attempt.bricks <= attempt.card.value),
        wrong=not attempt.solved,
        tried_at=at,
        best_seconds=times,
    )


def merged(marks: Iterable[CardProgress]) -> dict[Cubes, CardProgress]:
    """Merge several players' marks into one for each card. The latest attempt decides `wrong`."""
    found: dict[Cubes, CardProgress] = {}
    for mark in sorted(marks, key=lambda mark: mark.tried_at):
        earlier = found.get(mark.card.cubes, mark)
        times = [*earlier.best_seconds.items(), *mark.best_seconds.items()]
        found[mark.card.cubes] = replace(
            mark,
            solved=earlier.solved or mark.solved,
            unaided=earlier.unaided or mark.unaided,
            fewest=earlier.fewest or mark.fewest,
            # A mode's least time comes last, so it is kept.
            best_seconds=dict(sorted(times, reverse=True)),
        )
    return found


def wrong_cards(marks: Mapping[Cubes, CardProgress]) -> list[CardProgress]:
    """Return the marks of the cards whose latest attempt failed, latest first."""
    return sorted((mark for mark in marks.values() if mark.wrong), key=lambda mark: -mark.tried_at)


class Best(Struct, frozen=True):
    points: int
    seconds: float
    record: Record  # The game's record is kept so that it can be raced as a ghost.

    def beats(self, other: "Best | None") -> bool:
        """Return whether this game has more points than the other, or as many in less time."""
        return other is None or (self.points, -self.seconds) > (other.points, -other.seconds)
