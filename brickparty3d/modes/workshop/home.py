"""The workshop's first screen: the decks, the cards of one of them, and their buttons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from brickparty3d.bricks.support import Support
from brickparty3d.cards.codes import CardCode
from brickparty3d.cards.deck import Deck
from brickparty3d.modes.workshop.editor import Editor
from brickparty3d.modes.workshop.generate_deck import GenerateDeck
from brickparty3d.modes.workshop.prompts import ask_code, ask_deck_name
from brickparty3d.modes.workshop.sharing import Sharing
from brickparty3d.modes.workshop.store import WorkshopStore
from brickparty3d.play.art.deck_picture import deck_picture
from brickparty3d.play.decks.card_grid import CardGrid, gallery_frame
from brickparty3d.play.decks.deck_list import DeckFile, DeckList
from brickparty3d.play.decks.picker import DeckPicker
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, span, vbox
from brickparty3d.ui.page import Act, Page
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
from brickparty3d.ui.widgets.sketch import Drawing
from brickparty3d.ui.widgets.surfaces import panel
from brickparty3d.workshop.document import Document, new_document
from brickparty3d.workshop.draft import Draft, centred

_DECK_ROWS, _DECK_PICTURE, _BAR_HEIGHT, _ARROW_WIDTH, _TOP_BUTTON = 6, 52, 58, 38, 204
_LEAST_NAME, _LIST_HEIGHT = 180, 388


class Workshop(AppScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._store, self._sharing = WorkshopStore(services), Sharing(services)
        self._decks = PagedGrid[DeckFile]("decks", 1, _DECK_ROWS, theme.GAP)
        self._cards = CardGrid(lambda card: self._choose(self.deck.cards.index(card)))
        self._key = services.deck or ""
        self._deck_at: int | None = None  # the list turns its page when this changes
        self._card_at: int | None = None
        self._has_deleted = bool(services.decks.deleted())

    @property
    def deck(self) -> DeckFile:
        """The deck whose cards are showing."""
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
        if (at := self._decks.items.index(self.deck)) != self._deck_at:
            self._deck_at = at
            self._decks.turn_to(at)
        self._cards.items = cards = self.deck.cards
        if self._card_at is not None and self._card_at >= len(cards):
            self._card_at = None
        self._cards.chosen = None if self._card_at is None else cards[self._card_at]
        self._cards.reveal(moment, lambda card: card.poll(moment))

    def handle(self, event: Event) -> bool:
        control = control_of(event)
        if control is Control.PASTE:
            self._paste_code()
        elif control in (Control.UNDO, Control.REDO):
            self._try(self._store.undo if control is Control.UNDO else self._store.redo, self.deck)
        else:
            return self._cards.handle(event, self.nav.now)
        return True

    def draw(self, page: Page) -> None:
        deck, unsaved = self.deck, self._store.drafts.now.unsaved
        corner, side, body = gallery_frame(page, tr("Workshop"))
        finish = Choice("finish-my-card", tr("Finish my card"), self._edit, primary=True)
        paste = Choice("paste-a-code", tr("Paste a code"), self._paste_code)
        make = Choice("make-a-card", tr("Make a card"), self._new_card, primary=not unsaved)
        buttons = (finish, paste, make) if unsaved else (paste, make)
        button_row(page, corner, *buttons, widest=_TOP_BUTTON, align=1)
        self._draw_side(page, side)
        deck_bar, cards, card_bar = vbox(body, _BAR_HEIGHT, FILL, _BAR_HEIGHT)
        self._draw_deck_bar(page, deck_bar, deck)
        if deck.cards:
            self._cards.draw_cards(page, cards.inset(0, 2))
            self._draw_card_bar(page, card_bar, deck)
        elif deck.is_read:
            words = deck.trouble or tr("No cards yet. Make one, or paste a friend's code.")
            page.text(words, cards.inset(theme.AIRY), theme.LEAD, theme.MIST, True)
        back_button(page, self.nav.go_home)
        self._sharing.draw_notice(page)

    def _draw_side(self, page: Page, side: Rect) -> None:
        decks, pager, buttons = vbox(
            side, FILL, PAGER_HEIGHT, span(*[theme.CONTROL] * 3), gap=theme.MARGIN
        )
        self._decks.draw(page, aligned(decks, height=_LIST_HEIGHT, down=0), self._draw_deck)
        self._decks.draw_pager(page, pager)
        button_column(
            page,
            buttons,
            Choice(
                "new-deck",
                tr("New deck"),
                partial(ask_deck_name, self.services, "", self._new_deck),
            ),
            Choice("surprise-me", tr("Surprise me"), self._generate),
            Choice(
                "deleted-decks",
                tr("Deleted decks"),
                self._show_deleted if self._has_deleted else None,
            ),
        )

    def _draw_deck(self, page: Page, rect: Rect, deck: DeckFile, number: int) -> None:
        lit = spot(page, f"deck-{number}", rect, partial(self._show, deck), radius=12)
        chosen = deck is self.deck
        page.add(Box(rect, theme.CREAM if chosen else faded(theme.WHITE, 0.22 if lit else 0.1), 12))
        picture, words = hbox(rect.inset(theme.GAP, theme.TIGHT), _DECK_PICTURE, FILL)
        deck_picture(page, picture, deck.samples(1), number - 1)
        name, facts = vbox(words, FILL, page.line_height(theme.TINY), gap=0)
        page.text(deck.name, name, theme.SMALL, theme.INK if chosen else theme.CREAM, True, 0)
        summary = tr("{cards}, built in", cards=deck.summary) if deck.is_built_in else deck.summary
        page.text(summary, facts, theme.TINY, theme.SOFT_INK if chosen else theme.MIST, align=0)

    def _draw_deck_bar(self, page: Page, bar: Rect, deck: DeckFile) -> None:
        store, document, history = self._store, deck.document, deck.history
        if deck.is_built_in:
            copy = partial(self._try, self._copy, document) if document else None
            _draw_bar(
                page, bar, deck.name, [], Choice("copy-to-my-decks", tr("Copy to my decks"), copy)
            )
            return
        arrows = []
        for id, by in (("deck-up", -1), ("deck-down", 1)):
            move = partial(self._try, self.services.decks.move, deck.path, by)
            can_move = 0 <= store.own.index(deck) + by < len(store.own)
            arrows.append(
                _Arrow(id, icons.turned(icons.chevron, 90 * by), move if can_move else None)
            )
        rename = partial(ask_deck_name, self.services, deck.name, self._rename)
        on = document is not None and document.support is Support.STUDS
        label = tr("Overhangs: on") if on else tr("Overhangs: off")
        support = Support.BRIX if on else Support.STUDS
        toggle = partial(self._change, lambda old: old.with_support(support))
        undo, redo = partial(self._try, store.undo, deck), partial(self._try, store.redo, deck)
        buttons = (
            Choice("rename", tr("Rename"), rename if document else None),
            Choice("overhangs", label, toggle if document else None),
            Choice("delete-deck", tr("Delete deck"), partial(self._try, self._delete_deck)),
            Choice("undo", tr("Undo"), undo if history and history.past else None),
            Choice("redo", tr("Redo"), redo if history and history.future else None),
        )
        _draw_bar(page, bar, deck.name, arrows, *buttons)

    def _draw_card_bar(self, page: Page, bar: Rect, deck: DeckFile) -> None:
        card, at, document = self._cards.chosen, self._card_at, deck.document
        if card is None or at is None or document is None:
            words = tr("Choose a card to change it, try it or share it")
            page.text(words, bar, theme.BODY, theme.MIST, True)
            return
        name, share = tr_name(card.name), self._sharing.buttons(card.card, document.support)
        edit = partial(self._open_card, document, at)
        if deck.is_built_in:
            _draw_bar(
                page, bar, name, [], *share, Choice("change-a-copy", tr("Change a copy"), edit)
            )
            return
        arrows = []
        for id, by in (("card-earlier", -1), ("card-later", 1)):
            move = partial(self._try, self._move_card, at, at + by)
            can_move = 0 <= at + by < len(deck.cards)
            arrows.append(
                _Arrow(id, icons.turned(icons.chevron, flip=by), move if can_move else None)
            )
        remove = partial(self._change, lambda old: old.without(at))
        delete = Choice("delete-card", tr("Delete card"), remove)
        _draw_bar(
            page, bar, name, arrows, delete, *share, Choice("change-it", tr("Change it"), edit)
        )

    def _try(self, act: Callable[..., object], *arguments: object) -> None:
        with self._store.reporting_errors():
            act(*arguments)

    def _change(self, edit: Callable[[Document], Document]) -> None:
        self._try(self._store.change, self.deck, edit)

    def _show(self, deck: DeckFile, at: int | None = None) -> None:
        self._key = deck.key
        self._choose(at)

    def _choose(self, at: int | None) -> None:
        self._card_at = at
        self._cards.turn_to(at or 0)

    def _generate(self) -> None:
        self.nav.show(GenerateDeck(self.services, partial(self._try, self._add)))

    def _add(self, document: Document) -> None:
        self._show(self._store.add_deck(document))

    def _new_deck(self, name: str) -> None:
        self._add(new_document(Deck(name, Support.BRIX, ())))

    def _copy(self, document: Document) -> None:
        self._add(document.renamed(tr("My {deck}", deck=tr_name(document.name).lower())))

    def _rename(self, name: str) -> None:
        self._change(lambda old: old.renamed(name))

    def _move_card(self, at: int, to: int) -> None:
        self._store.change(self.deck, lambda old: old.moved(at, to))
        self._choose(to)

    def _delete_deck(self) -> None:
        self.services.decks.delete(self.deck.path)
        self._has_deleted = True
        self._choose(None)

    def _show_deleted(self) -> None:
        title, line = tr("Deleted decks"), tr("Choose one to bring it back")
        decks, restore = DeckList(self.services.decks.deleted), partial(self._try, self._restore)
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
        draft = replace(self._blank(), name=entry.name, support=document.support, replaces=old)
        self._edit(draft.with_cubes(centred(entry.cubes)))

    def _edit(self, draft: Draft | None = None) -> None:
        if draft:
            self._store.start(draft)
        self.nav.show(Editor(self.services, self._store, self._show))


class _Arrow(NamedTuple):
    id: str
    icon: Drawing
    act: Act | None


def _draw_bar(page: Page, bar: Rect, title: str, arrows: list[_Arrow], *buttons: Choice) -> None:
    """Draw the name of a deck or a card, with the arrows that move it and its buttons."""
    panel(page, bar, radius=14)
    row = bar.inset(theme.SPACE, 10)
    widths = [button_width(page, each, row.h) + theme.GAP for each in buttons]
    name, *cells = hbox(row, Fill(least=_LEAST_NAME), *[_ARROW_WIDTH] * len(arrows), *widths)
    page.text(title, name.indented(theme.TIGHT), bold=True, align=0)
    for arrow, cell in zip(arrows, cells, strict=False):
        icon_button(page, arrow.id, arrow.icon, cell, arrow.act)
    for choice, cell in zip(buttons, cells[len(arrows) :], strict=True):
        choice_button(page, choice, cell)
