"""The workshop's first screen lists the decks and the cards of one, with their buttons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support
from brickparty3d.cards.codes import CardCode
from brickparty3d.cards.deck import Deck
from brickparty3d.modes.workshop.editor import Editor
from brickparty3d.modes.workshop.generate_deck import GenerateDeck
from brickparty3d.modes.workshop.print_deck import PrintDeck
from brickparty3d.modes.workshop.prompts import ask_code, ask_deck_name
from brickparty3d.modes.workshop.sharing import Sharing
from brickparty3d.modes.workshop.store import WorkshopStore
from brickparty3d.play.decks.card_grid import CardGrid, gallery_frame
from brickparty3d.play.decks.deck_list import DeckFile, DeckList
from brickparty3d.play.decks.deck_picture import deck_picture
from brickparty3d.play.decks.picker import DeckPicker
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import (
    Choice,
    back_button,
    button_column,
    button_row,
    button_width,
    choice_button,
    icon_button,
    spot,
)
from brickparty3d.ui.widgets.paged_grid import PAGER_HEIGHT, PagedGrid
from brickparty3d.ui.widgets.surfaces import panel
from brickparty3d.workshop.document import Document, new_document
from brickparty3d.workshop.draft import Draft, centred

_DECK_ROWS, _LIST_HEIGHT, _DECK_PICTURE = 6, 388, 52
_BAR_HEIGHT, _LEAST_NAME_WIDTH, _ARROW_WIDTH = 58, 180, 38
_TOP_BUTTON_WIDTH = 204
# A bar draws the buttons with these ids as arrows.
_ARROWS = {
    "deck-up": icons.turned(icons.chevron, -90),
    "deck-down": icons.turned(icons.chevron, 90),
    "card-earlier": icons.turned(icons.chevron, flip=-1),
    "card-later": icons.chevron,
}


class Workshop(AppScreen):
    """Lets a player make, change, reorder, share and delete decks and their cards."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._store, self._sharing = WorkshopStore(services), Sharing(services)
        self._attempt = self._store.attempt
        self._decks = PagedGrid[DeckFile]("decks", 1, _DECK_ROWS, theme.GAP)
        self._cards = CardGrid(lambda card: self._choose(self.deck.cards.index(card)), painted=True)
        self._key = services.deck or ""
        self._deck_at: int | None = None  # the list turns its page when this changes
        self._card_at: int | None = None
        self._has_deleted = bool(services.decks.deleted())

    @property
    def deck(self) -> DeckFile:
        """Return the deck whose cards are showing."""
        decks = self._store.files.decks
        return decks.get(self._key) or next(iter(decks.values()))

    def heartbeat(self) -> bool:
        known = set(self._store.files.decks)
        changed = self._store.files.refresh()
        if arrived := [deck for deck in self._store.own if deck.key not in known]:
            self._show(arrived[0])
        return changed

    def update(self, moment: Moment) -> None:
        self._store.files.collect(moment)
        self._key = self.deck.key
        self._decks.items = list(self._store.files.decks.values())
        at = self._decks.items.index(self.deck)
        if at != self._deck_at:
            self._deck_at = at
            self._decks.turn_to(at)
        self._cards.items = cards = self.deck.cards
        if self._card_at is not None and self._card_at >= len(cards):
            self._card_at = None
        self._cards.chosen = None if self._card_at is None else cards[self._card_at]
        # A card that a player typed may take long to solve, but a built-in one does not.
        quick = self.deck.is_built_in
        self._cards.reveal(moment, lambda card: card.solve() if quick else card.poll(moment))

    def handle(self, event: Event) -> bool:
        control = control_of(event)
        if control is Control.PASTE:
            self._paste_code()
        elif control is Control.UNDO:
            self._attempt(self._store.undo, self.deck)
        elif control is Control.REDO:
            self._attempt(self._store.redo, self.deck)
        else:
            return self._cards.handle(event, self.nav.now)
        return True

    def draw(self, page: Page) -> None:
        deck, unsaved = self.deck, self._store.drafts.now.unsaved
        corner, side, body = gallery_frame(page, tr("Workshop"), on_table=True)
        finish = Choice("finish-my-card", tr("Finish my card"), self._edit, primary=True)
        paste = Choice("paste-a-code", tr("Paste a code"), self._paste_code)
        make = Choice("make-a-card", tr("Make a card"), self._new_card, primary=not unsaved)
        paper = Choice("print", tr("Print"), self._print if deck.cards else None)
        buttons = (finish, paper, paste, make) if unsaved else (paper, paste, make)
        button_row(page, corner, *buttons, widest=_TOP_BUTTON_WIDTH, align=1)
        self._draw_side(page, side)
        deck_bar, cards, card_bar = vbox(body, _BAR_HEIGHT, FILL, _BAR_HEIGHT)
        _draw_bar(page, deck_bar, deck.name, self._deck_buttons(deck))
        if deck.cards:
            self._cards.draw_cards(page, cards.inset(0, 2))
            self._draw_card_bar(page, card_bar, deck.document)
        elif deck.is_read:
            words = deck.trouble or tr("No cards yet. Make one, or paste a friend's code.")
            page.text(words, cards.inset(theme.AIRY), theme.LEAD, theme.MIST, bold=True)
        back_button(page, self.nav.go_home)
        self._sharing.draw_notice(page)

    def _draw_side(self, page: Page, side: Rect) -> None:
        buttons_height = span(*[theme.CONTROL] * 3)
        decks, pager, buttons = vbox(side, FILL, PAGER_HEIGHT, buttons_height, gap=theme.MARGIN)
        self._decks.draw(page, aligned(decks, height=_LIST_HEIGHT, down=0), self._draw_deck)
        self._decks.draw_pager(page, pager)
        new_deck = partial(ask_deck_name, self.services, "", self._new_deck)
        show_deleted = self._show_deleted if self._has_deleted else None
        button_column(
            page,
            buttons,
            Choice("new-deck", tr("New deck"), new_deck),
            Choice("surprise-me", tr("Surprise me"), self._generate),
            Choice("deleted-decks", tr("Deleted decks"), show_deleted),
        )

    def _draw_deck(self, page: Page, rect: Rect, deck: DeckFile, number: int) -> None:
        lit = spot(page, f"deck-{number}", rect, partial(self._show, deck), radius=12)
        chosen = deck is self.deck
        panel(page, rect, theme.GOLD if chosen else theme.WHITE if lit else theme.CREAM, 12, lift=3)
        picture, words = hbox(rect.inset(theme.GAP, theme.TIGHT), _DECK_PICTURE, FILL)
        deck_picture(page, picture, deck.samples(1))
        name, facts = vbox(words, FILL, page.line_height(theme.TINY), gap=0)
        page.text(deck.name, name, theme.SMALL, bold=True, align=0)
        summary = tr("{cards}, built in", cards=deck.summary) if deck.is_built_in else deck.summary
        page.text(summary, facts, theme.TINY, theme.INK, align=0)

    def _draw_card_bar(self, page: Page, bar: Rect, document: Document | None) -> None:
        card, at = self._cards.chosen, self._card_at
        if card is None or at is None or document is None:
            words = tr("Choose a card to change it, try it or share it")
            page.text(words, bar, theme.BODY, theme.MIST, bold=True)
        else:
            _draw_bar(page, bar, tr_name(card.name), self._card_buttons(document, card.card, at))

    def _deck_buttons(self, deck: DeckFile) -> list[Choice]:
        store, document, history = self._store, deck.document, deck.history
        if deck.is_built_in:
            copy = partial(self._attempt, self._copy, document) if document else None
            return [Choice("copy-to-my-decks", tr("Copy to my decks"), copy)]
        move = partial(self._attempt, self.services.decks.move, deck.path)
        rename = partial(ask_deck_name, self.services, deck.name, self._rename)
        overhangs = document is not None and document.support is Support.STUDS
        label = tr("Overhangs: on") if overhangs else tr("Overhangs: off")
        support = Support.BRIX if overhangs else Support.STUDS
        toggle = partial(self._change, lambda old: old.with_support(support))
        undo = partial(self._attempt, store.undo, deck) if history and history.past else None
        redo = partial(self._attempt, store.redo, deck) if history and history.future else None
        return [
            *_arrows(("deck-up", "deck-down"), move, store.own.index(deck), len(store.own)),
            Choice("rename", tr("Rename"), rename if document else None),
            Choice("overhangs", label, toggle if document else None),
            Choice("delete-deck", tr("Delete deck"), partial(self._attempt, self._delete_deck)),
            Choice("undo", tr("Undo"), undo),
            Choice("redo", tr("Redo"), redo),
        ]

    def _card_buttons(self, document: Document, card: Card | None, at: int) -> list[Choice]:
        share = self._sharing.buttons(card, document.support)
        edit = partial(self._open_card, document, at)
        if self.deck.is_built_in:
            return [*share, Choice("change-a-copy", tr("Change a copy"), edit)]
        move = partial(self._attempt, self._move_card, at)
        delete = partial(self._change, lambda old: old.without(at))
        return [
            *_arrows(("card-earlier", "card-later"), move, at, len(self.deck.cards)),
            Choice("delete-card", tr("Delete card"), delete),
            *share,
            Choice("change-it", tr("Change it"), edit),
        ]

    def _change(self, edit: Callable[[Document], Document]) -> None:
        self._attempt(self._store.change, self.deck, edit)

    def _show(self, deck: DeckFile, at: int | None = None) -> None:
        self._key = deck.key
        self._choose(at)

    def _choose(self, at: int | None) -> None:
        self._card_at = at
        self._cards.turn_to(at or 0)

    def _print(self) -> None:
        self.nav.show(PrintDeck(self.services, self.deck))

    def _generate(self) -> None:
        self.nav.show(GenerateDeck(self.services, partial(self._attempt, self._add)))

    def _add(self, document: Document) -> None:
        self._show(self._store.add_deck(document))

    def _new_deck(self, name: str) -> None:
        self._add(new_document(Deck(name, Support.BRIX, ())))

    def _copy(self, document: Document) -> None:
        self._add(document.renamed(_name_of_copy(document.name)))

    def _rename(self, name: str) -> None:
        self._change(lambda old: old.renamed(name))

    def _move_card(self, at: int, by: int) -> None:
        self._store.change(self.deck, lambda old: old.moved(at, at + by))
        self._choose(at + by)

    def _delete_deck(self) -> None:
        self.services.decks.delete(self.deck.path)
        self._has_deleted = True
        self._choose(None)

    def _show_deleted(self) -> None:
        title, line = tr("Deleted decks"), tr("Choose one to bring it back")
        decks = DeckList(self.services.decks.deleted)
        restore = partial(self._attempt, self._restore)
        self.nav.show(DeckPicker(self.nav, title, line, decks, restore))

    def _restore(self, key: str) -> None:
        self._show(self._store.deck_at(self.services.decks.restore(Path(key))))
        self._has_deleted = bool(self.services.decks.deleted())

    def _blank(self) -> Draft:
        """Return an empty draft, meant for the deck that is showing if that can take a card."""
        deck = self.deck
        if deck.is_built_in or not deck.document:
            return Draft()
        return Draft(support=deck.document.support, deck=deck.path.name)

    def _new_card(self) -> None:
        self._edit(self._blank())

    def _paste_code(self) -> None:
        ask_code(self.services, self._open_code)

    def _open_code(self, code: CardCode) -> None:
        self._edit(replace(self._blank(), support=code.support).with_cubes(centred(code.cubes)))

    def _open_card(self, document: Document, at: int) -> None:
        entry = document.entries[at]
        old = None if self.deck.is_built_in else entry
        self._edit(replace(self._blank(), support=document.support, replaces=old).of_card(entry))

    def _edit(self, draft: Draft | None = None) -> None:
        if draft:
            self._store.start(draft)
        self.nav.show(Editor(self.services, self._store, self._show))


def _arrows(
    ids: tuple[str, str], move: Callable[[int], object], at: int, count: int
) -> list[Choice]:
    """Return the two buttons that move the item at this index one place back or on."""
    return [
        Choice(id, "", partial(move, by) if 0 <= at + by < count else None)
        for id, by in zip(ids, (-1, 1), strict=True)
    ]


def _draw_bar(page: Page, bar: Rect, title: str, buttons: list[Choice]) -> None:
    """Draw the name of a deck or a card, with its buttons."""
    panel(page, bar, radius=14)
    row = bar.inset(theme.SPACE, 10)
    widths = (
        _ARROW_WIDTH if each.id in _ARROWS else button_width(page, each, row.h) + theme.GAP
        for each in buttons
    )
    name, *cells = hbox(row, Fill(least=_LEAST_NAME_WIDTH), *widths)
    page.text(title, name.indented(theme.TIGHT), bold=True, align=0)
    for choice, cell in zip(buttons, cells, strict=True):
        if choice.id in _ARROWS:
            icon_button(page, choice.id, _ARROWS[choice.id], cell, choice.act)
        else:
            choice_button(page, choice, cell)


def _name_of_copy(deck: str) -> str:
    name = tr_name(deck)
    return tr("My {deck}", deck=name.lower() if name == deck else name)
