"""Every card that the gallery can show. Each is solved and graded only when it is needed."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import extent
from brickparty3d.bricks.support import Support
from brickparty3d.cards.deck import Deck, Entry
from brickparty3d.cards.learning_path import starters
from brickparty3d.cards.reader import BUILT_IN, read_deck
from brickparty3d.cards.solver import solved_card
from brickparty3d.cards.supply import MIXED
from brickparty3d.errors import PlainError
from brickparty3d.play.services import Services
from brickparty3d.scene.motion import Moment

_POLL_SECONDS = 0.05


class Listing:
    """One card of a deck. Until it is solved, its value is the stated one, if any."""

    def __init__(self, entry: Entry, support: Support) -> None:
        self.name, self.cubes, self.value, self.support = (
            entry.name,
            entry.cubes,
            entry.value,
            support,
        )
        self.is_wall = extent(entry.cubes)[2] == 1
        self.solved = False
        self.card: Card | None = None  # stays None if it cannot be built

    def solve(self) -> Card | None:
        if not self.solved:
            self.settle(solved_card(self.name, self.cubes, self.support))
        return self.card

    def settle(self, card: Card | None) -> None:
        self.solved, self.card, self.value = True, card, card.value if card else None


class Pile(NamedTuple):
    name: str
    listings: list[Listing]


def _pile(deck: Deck) -> Pile:
    return Pile(deck.name, [Listing(entry, deck.support) for entry in deck.entries])


@cache
def _built_in() -> dict[str, Pile]:
    return {"starters": _pile(starters()), **{name: _pile(read_deck(name)) for name in BUILT_IN}}


class Catalogue:
    def __init__(self, services: Services) -> None:
        self._warn = services.nav.warn
        self.piles = dict(_built_in())  # by built-in name, or by path
        # A big file takes longer to read than a frame may.
        reader = ThreadPoolExecutor(1)
        self._reading: dict[str, Future[Pile]] = {
            path: reader.submit(_read, path) for path in _own_decks(services)
        }
        reader.shutdown(wait=False)

    @property
    def complete(self) -> bool:
        return not self._reading

    def collect(self, moment: Moment) -> None:
        """Take in the files that have been read by now."""
        for path, reading in list(self._reading.items()):
            if not reading.done():
                moment.wake_in(_POLL_SECONDS)
                return
            del self._reading[path]
            try:
                self.piles[path] = reading.result()
            except PlainError as error:
                self._warn(str(error))


def _read(path: str) -> Pile:
    return _pile(read_deck(path, may_be_empty=True))


def _own_decks(services: Services) -> list[str]:
    """The deck from the command line, then those in the data folder."""
    paths = [] if services.deck is None or services.deck in (MIXED, *BUILT_IN) else [services.deck]
    return list(dict.fromkeys([*paths, *map(str, services.decks.files())]))
