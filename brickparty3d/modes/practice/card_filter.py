"""Decides which cards the gallery lists."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import astuple

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.cards.cover_problem import NINE
from brickparty3d.cards.deck import Deck, DeckEntry
from brickparty3d.cards.reader import BUILT_IN, read_deck
from brickparty3d.cards.starters import starters
from brickparty3d.cards.supply import MIXED
from brickparty3d.journey.worlds import worlds
from brickparty3d.modes.practice.shelves import Shelf
from brickparty3d.play.decks.deck_card import DeckCard
from brickparty3d.play.decks.deck_list import DeckList
from brickparty3d.play.decks.picker import own_decks, pick_deck
from brickparty3d.play.diorama.plots import plot_states
from brickparty3d.play.services import Services
from brickparty3d.protocol.plot import JOURNEY
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import CardProgress, travellers_of, wrong_cards
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import captioned, choices, icon_button, spot
from brickparty3d.ui.widgets.surfaces import panel

# Two choices that are no deck. No built-in name or path of a deck file can be either.
ALL_DECKS, GOT_WRONG = ":all", ":wrong"
_DECK_WIDTH, _KIND_WIDTH, _ARROW_WIDTH = 240, 216, 38
_SOLVED_AT_ONCE = 16


class _NamedCards(NamedTuple):
    name: str
    cards: list[DeckCard]


@cache
def _built_in() -> dict[str, _NamedCards]:
    decks = {"starters": starters(), **{key: read_deck(key) for key in BUILT_IN}}
    return {
        key: _NamedCards(deck.name, [DeckCard(entry, deck.support) for entry in deck.entries])
        for key, deck in decks.items()
    }


def _without_secrets(services: Services, cards: list[DeckCard]) -> list[DeckCard]:
    """Leave out the plots that are still a secret from whoever is on the Journey."""
    travellers = travellers_of(services.settings)
    progress, is_pair = services.library.journeys.progress(travellers), len(travellers) > 1
    states = (each for w in worlds() for each in plot_states(w, progress, is_pair).items())
    secrets = {name for name, state in states if state.secret}
    return [card for card in cards if card.name not in secrets]


class CardFilter:
    """Narrows the cards by deck, value and kind, and draws the bar that chooses them."""

    def __init__(self, services: Services, changed: Callable[[], object]) -> None:
        self._services, self._changed = services, changed
        self.files = DeckList(partial(own_decks, services))
        self.deck = ALL_DECKS if services.deck in (None, MIXED) else str(services.deck)
        self._value: int | None = None
        self._kind = "all"
        self.shelf: Shelf | None = None
        # Until something is chosen, the shelves are shown in place of the cards.
        self.is_browsing = self.deck == ALL_DECKS
        self._decks: dict[str, _NamedCards] = {}
        self._wrong: dict[Cubes, DeckCard] = {}
        self._warned: set[str] = set()
        self._journey_cards = _without_secrets(services, _built_in()[JOURNEY].cards)

    def update(self, moment: Moment, marks: Mapping[Cubes, CardProgress]) -> list[DeckCard]:
        """Take in the deck files that have been read, and return the cards that pass."""
        self.files.collect(moment)
        decks = {key: deck._replace(name=tr_name(deck.name)) for key, deck in _built_in().items()}
        decks[JOURNEY] = decks[JOURNEY]._replace(cards=self._journey_cards)
        for key, file in self.files.decks.items():
            if file.document:
                decks[key] = _NamedCards(file.name, file.cards)
            elif file.trouble and file.trouble not in self._warned:
                self._warned.add(file.trouble)
                self._services.nav.warn(file.trouble)
        every = [card for deck in decks.values() for card in deck.cards]
        wrong = [self._card_of(mark) for mark in wrong_cards(marks)]
        self._decks = {
            ALL_DECKS: _NamedCards(tr("All decks"), every),
            **decks,
            GOT_WRONG: _NamedCards(tr("Got wrong"), wrong),
        }
        walls = self._kind == "walls"
        cards = [card for card in self._deck_cards if self._kind == "all" or card.is_wall == walls]
        if self.shelf:
            cards = list(filter(self.shelf.holds, cards))
        if self._value is None:
            return cards
        for card in [c for c in cards if c.value is None and not c.solved][:_SOLVED_AT_ONCE]:
            card.poll(moment)
            moment.wake_in()
        return [card for card in cards if card.value == self._value]

    @property
    def nothing_found(self) -> str:
        """The words to show if no card passes."""
        if self.deck == GOT_WRONG and not self._deck_cards:
            return tr("No cards to put right")
        return tr("No such cards here") if self.files.is_read else ""

    def printed_decks(self) -> list[Deck]:
        """Return the chosen deck, or every deck that can be printed if none is chosen."""
        decks = {key: read_deck(key) for key in BUILT_IN} | {
            key: Deck(file.name, file.document.support, tuple(file.document.entries))
            for key, file in self.files.decks.items()
            if file.document
        }
        return [decks[self.deck]] if self.deck in decks else list(decks.values())

    def show_deck(self, deck: str, kind: str = "all") -> None:
        self.files.refresh()  # it may have been dropped on the window just now
        self.deck, self.shelf = deck, None
        self._narrow(None, kind)

    def show_shelf(self, shelf: Shelf | None) -> None:
        """List the cards of one shelf, or with None all of them."""
        self.show_deck(ALL_DECKS)
        self.shelf = shelf

    def browse(self) -> None:
        self.show_shelf(None)
        self.is_browsing = True

    def draw(self, page: Page, rect: Rect) -> None:
        panel(page, rect)
        row = rect.inset(theme.SPACE, theme.GAP)
        deck, value, kind = hbox(row, _DECK_WIDTH, FILL, _KIND_WIDTH, gap=theme.MARGIN)
        self._draw_deck(page, captioned(page, tr("Deck"), deck))
        # A card whose value is still unknown might have any, so then every number is offered.
        found = {card.value for card in self._deck_cards if card.value or not card.solved}
        numbers = [n for n in range(1, len(NINE) + 1) if found & {n, None} or n == self._value]
        values = [(tr("All"), None), *((str(n), n) for n in numbers)]
        choose = partial(self._narrow, kind=self._kind)
        choices(page, "value", tr("Value"), value, values, self._value, choose)
        kinds = (tr("All"), "all"), (tr("Walls"), "walls"), (tr("Solids"), "solids")
        choose = partial(self._narrow, self._value)
        choices(page, "kind", tr("Kind"), kind, kinds, self._kind, choose)

    def _draw_deck(self, page: Page, rect: Rect) -> None:
        keys = list(self._decks)
        at = keys.index(self.deck) if self.deck in keys else 0
        left, name, right = hbox(rect, _ARROW_WIDTH, FILL, _ARROW_WIDTH, gap=theme.TIGHT)
        lit = spot(page, "deck", name, partial(pick_deck, self._services, self.show_deck))
        page.add(Box(rect, theme.GOLD if lit else theme.SAND, 12))
        title = tr(self.shelf.title) if self.shelf else self._decks[keys[at]].name
        page.text(title, name, theme.SMALL, bold=True)
        for id, way, cell in (("previous-deck", -1, left), ("next-deck", 1, right)):
            turn = partial(self.show_deck, keys[(at + way) % len(keys)], self._kind)
            icon_button(page, id, icons.turned(icons.chevron, flip=way), cell, turn)

    @property
    def _deck_cards(self) -> list[DeckCard]:
        return self._decks[self.deck].cards if self.deck in self._decks else []

    def _card_of(self, mark: CardProgress) -> DeckCard:
        card = mark.card
        if card.cubes not in self._wrong:
            entry = DeckEntry(card.name, card.cubes, card.value, *astuple(card.look))
            self._wrong[card.cubes] = DeckCard(entry, mark.support)
        return self._wrong[card.cubes]

    def _narrow(self, value: int | None, kind: str) -> None:
        self._value, self._kind, self.is_browsing = value, kind, False
        self._changed()
