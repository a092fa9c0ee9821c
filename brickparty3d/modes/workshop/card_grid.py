"""One deck's cards, laid out to choose from. They are solved in the other process."""

from collections import defaultdict
from functools import partial

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job
from brickparty3d.modes.workshop.card_checker import thinker
from brickparty3d.play.decks.card_grid import PER_PAGE, Grid
from brickparty3d.play.decks.catalogue import Listing
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.page import Page
from brickparty3d.workshop import verdict
from brickparty3d.workshop.document import Document


class CardTable:
    def __init__(self) -> None:
        self.grid = Grid(self._click, self._is_solved)
        self.at: int | None = None  # the chosen card's place in the deck
        self._document: Document | None = None
        self._listings: list[Listing] = []
        self._solving: dict[Listing, Job[Card | None]] = {}

    @property
    def chosen(self) -> Listing | None:
        return None if self.at is None else self._listings[self.at]

    def choose(self, at: int | None) -> None:
        self.at, self.grid.page_number = at, (at or 0) // PER_PAGE

    def follow(self, document: Document | None) -> None:
        """Cards that are still there keep what is known of them."""
        if document is not self._document:
            known = defaultdict(list)
            for each in self._listings:
                known[each.name, each.cubes, each.support].append(each)
            self._document, self._listings = document, []
            for entry in document.entries if document else ():
                assert document
                same = known.get((entry.name, entry.cubes, document.support))
                self._listings.append(same.pop(0) if same else Listing(entry, document.support))
        if self.at is not None and self.at >= len(self._listings):
            self.at = None

    def draw(self, page: Page, rect: Rect) -> None:
        self.grid.chosen = self.chosen
        self.grid.draw(page, rect, self._listings, {})

    def _click(self, listing: Listing) -> None:
        self.at = self._listings.index(listing)

    def _is_solved(self, listing: Listing) -> bool:
        if not listing.solved and listing not in self._solving:
            job = partial(verdict.solve, listing.cubes, listing.support)
            self._solving[listing] = thinker().start(job)
        if not listing.solved and self._solving[listing].done:
            try:
                card = self._solving.pop(listing).result()
            except PlainError:
                listing.solve()  # with no other process, late is better than never
            else:
                listing.settle(card and replace(card, name=listing.name))
        return listing.solved
