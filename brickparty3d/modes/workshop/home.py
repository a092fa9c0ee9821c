"""The way into the workshop: the decks, the cards of one of them, and what can be done to each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from brickparty3d.bricks.support import Support
from brickparty3d.cards.codes import CardCode
from brickparty3d.cards.deck import Deck
from brickparty3d.modes.workshop.card_grid import CardTable
from brickparty3d.modes.workshop.deck_list import DeckRack
from brickparty3d.modes.workshop.editor import Editor
from brickparty3d.modes.workshop.generate_deck import Surprise
from brickparty3d.modes.workshop.prompts import ask_code, ask_deck_name
from brickparty3d.modes.workshop.sharing import Sharing
from brickparty3d.modes.workshop.store import Desk
from brickparty3d.play.decks.deck_list import DeckFile, DeckList
from brickparty3d.play.decks.picker import DeckPicker
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import back_button, button, icon_button
from brickparty3d.ui.widgets.surfaces import dusk, panel
from brickparty3d.workshop.document import Document, new_document
from brickparty3d.workshop.draft import Draft, centred


class Workshop(AppScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.desk = Desk(services)
        self._rack, self._cards, self._sharing = (
            DeckRack(self._show),
            CardTable(),
            Sharing(services),
        )
        decks = self.desk.list.decks
        self._key = services.deck if services.deck in decks else next(iter(decks))
        self._has_deleted = bool(services.decks.deleted())

    @property
    def deck(self) -> DeckFile:
        decks = self.desk.list.decks
        return decks.get(str(self._key)) or next(iter(decks.values()))

    def heartbeat(self) -> bool:
        known = set(self.desk.list.decks)
        changed = self.desk.list.refresh()
        if arrived := [deck for deck in self.desk.own if deck.key not in known]:
            self._show(arrived[0])
        return changed

    def draw(self, page: Page) -> None:
        self.desk.list.collect(page)
        deck = self.deck
        self._cards.follow(deck.document)
        dusk(page, page.rect)
        room = Rect.around(
            page.rect.centre, min(page.rect.w - 40, 1400), min(page.rect.h, 860) - 36
        )
        side = Rect(room.x, room.y + 60, 250, room.h - 60)
        main = Rect(side.right + 24, side.y, room.w - side.w - 24, side.h)
        self._draw_top(page, main.band(-60, 46))
        self._draw_side(page, side)
        self._draw_deck_bar(page, main.band(0, 56), deck)
        cards = main.band(68, main.h - 134)
        if deck.document and deck.document.passages:
            self._cards.draw(page, cards)
            self._draw_card_bar(page, main.band(main.h - 60, 60), deck)
        elif deck.is_read:
            words = deck.trouble or "No cards yet. Make one, or paste a friend's code."
            page.text(words, cards.inset(60), theme.LEAD, theme.MIST, True)
        back_button(page, self.nav.go_home)

    def handle(self, event: Event) -> bool:
        control = control_of(event)
        if control is Control.PASTE:
            ask_code(self.services, self._open_code)
        elif control in (Control.UNDO, Control.REDO):
            self._try(self.desk.undo if control is Control.UNDO else self.desk.redo, self.deck)
        else:
            return self._cards.grid.handle(event, self.nav.now)
        return True

    def _draw_top(self, page: Page, row: Rect) -> None:
        page.text("Workshop", row, theme.TITLE, theme.CREAM, True, 0)
        resume, paste, new = Rect(row.right - 630, row.y, 630, row.h).columns(3, 10)
        unsaved = self.desk.drafts.now.unsaved
        if unsaved:
            button(page, "finish-my-card", "Finish my card", resume, self._edit, primary=True)
        button(
            page,
            "paste-a-code",
            "Paste a code",
            paste,
            partial(ask_code, self.services, self._open_code),
        )
        button(page, "make-a-card", "Make a card", new, self._new_card, primary=not unsaved)

    def _draw_side(self, page: Page, side: Rect) -> None:
        services, decks = self.services, list(self.desk.list.decks.values())
        self._rack.draw(page, side.band(0, side.h - 154), decks, self.deck)
        acts: dict[str, Act | None] = {
            "New deck": partial(ask_deck_name, services, "", self._new_deck),
            "Surprise me": lambda: services.nav.show(
                Surprise(services, partial(self._try, self._add))
            ),
            "Deleted decks": self._open_bin if self._has_deleted else None,
        }
        for (label, act), row in zip(
            acts.items(), side.band(side.h - 150, 150).rows(3, 9), strict=True
        ):
            button(page, slug(label), label, row, act)

    def _draw_deck_bar(self, page: Page, bar: Rect, deck: DeckFile) -> None:
        panel(page, bar, radius=14)
        row, document, history = bar.inset(12, 9), deck.document, deck.history
        page.text(deck.name, Rect(row.x + 6, row.y, row.w - 610, row.h), bold=True, align=0)
        if deck.is_built_in:
            copy = partial(self._try, self._copy, document) if document else None
            button(
                page,
                "copy-to-my-decks",
                "Copy to my decks",
                Rect(row.right - 200, row.y, 200, row.h),
                copy,
            )
            return
        own, desk = self.desk.own, self.desk
        up, down, rename, studs, delete, undo, redo = _cells(row, 38, 38, 92, 148, 118, 64, 64)
        for name, angle, by, cell in (("Deck up", -90, -1, up), ("Deck down", 90, 1, down)):
            move = partial(self._try, self.services.decks.move, deck.path, by)
            usable = 0 <= own.index(deck) + by < len(own)
            icon_button(
                page, slug(name), icons.turned(icons.chevron, angle), cell, move if usable else None
            )
        ask = partial(ask_deck_name, self.services, deck.name, self._rename)
        button(page, "rename", "Rename", rename, ask if document else None)
        on = document is not None and document.support is Support.STUDS
        support = Support.BRIX if on else Support.STUDS
        toggle = partial(self._change, lambda old: old.with_support(support)) if document else None
        button(page, "overhangs", f"Overhangs: {'on' if on else 'off'}", studs, toggle)
        button(page, "delete-deck", "Delete deck", delete, partial(self._try, self._delete_deck))
        past, future = (history.past, history.future) if history else ([], [])
        button(page, "undo", "Undo", undo, partial(self._try, desk.undo, deck) if past else None)
        button(page, "redo", "Redo", redo, partial(self._try, desk.redo, deck) if future else None)

    def _draw_card_bar(self, page: Page, bar: Rect, deck: DeckFile) -> None:
        listing, at, document = self._cards.chosen, self._cards.at, deck.document
        if listing is None or at is None or document is None:
            words = "Choose a card to change it, try it or share it"
            page.text(words, bar, theme.BODY, theme.MIST, True)
            return
        panel(page, bar, radius=14)
        row = bar.inset(12, 10)
        page.text(listing.name, Rect(row.x + 6, row.y, row.w - 610, row.h), bold=True, align=0)
        earlier, later, delete, share, edit = _cells(row, 38, 38, 118, 250, 130)
        if not deck.is_built_in:
            for name, by, cell in (("Card earlier", -1, earlier), ("Card later", 1, later)):
                usable = 0 <= at + by < len(document.passages)
                move = partial(self._try, self._move_card, at, at + by) if usable else None
                icon_button(page, slug(name), icons.turned(icons.chevron, flip=by), cell, move)
            button(
                page,
                "delete-card",
                "Delete card",
                delete,
                partial(self._change, lambda old: old.without(at)),
            )
        self._sharing.draw(page, share, listing.card, document.support)
        label = "Change a copy" if deck.is_built_in else "Change it"
        button(page, slug(label), label, edit, partial(self._open_card, document, at))

    def _try(self, act: Callable[..., object], *arguments: object) -> None:
        with self.desk.telling_faults():
            act(*arguments)

    def _change(self, edit: Callable[[Document], Document]) -> None:
        self._try(self.desk.change, self.deck, edit)

    def _show(self, deck: DeckFile, at: int | None = None) -> None:
        self._key = deck.key
        self._cards.choose(at)

    def _add(self, document: Document) -> None:
        self._show(self.desk.add_deck(document))

    def _new_deck(self, name: str) -> None:
        self._add(new_document(Deck(name, Support.BRIX, ())))

    def _copy(self, document: Document) -> None:
        self._add(document.renamed(f"My {document.name.lower()}"))

    def _rename(self, name: str) -> None:
        self._change(lambda old: old.renamed(name))

    def _move_card(self, at: int, to: int) -> None:
        self.desk.change(self.deck, lambda old: old.moved(at, to))
        self._cards.choose(to)

    def _delete_deck(self) -> None:
        self.services.decks.delete(self.deck.path)
        self._has_deleted = True
        self._cards.choose(None)

    def _open_bin(self) -> None:
        services, line = self.services, "Choose one to bring it back"
        restore = partial(self._try, self._restore)
        services.nav.show(
            DeckPicker(services, "Deleted decks", line, DeckList(services.decks.deleted), restore)
        )

    def _restore(self, key: str) -> None:
        self._show(self.desk.deck_at(self.services.decks.restore(Path(key))))
        self._has_deleted = bool(self.services.decks.deleted())

    def _blank(self) -> Draft:
        """For the deck that is showing, if it can take a card."""
        deck = self.deck
        if deck.is_built_in or not deck.document:
            return Draft()
        return Draft(support=deck.document.support, deck=deck.path.name)

    def _new_card(self) -> None:
        self._edit(self._blank())

    def _open_code(self, code: CardCode) -> None:
        self._edit(replace(self._blank(), support=code.support).with_cubes(centred(code.cubes)))

    def _open_card(self, document: Document, at: int) -> None:
        entry = document.entries[at]
        old = None if self.deck.is_built_in else entry
        draft = replace(self._blank(), name=entry.name, support=document.support, replaces=old)
        self._edit(draft.with_cubes(centred(entry.cubes)))

    def _edit(self, draft: Draft | None = None) -> None:
        if draft:
            self.desk.start(draft)
        self.nav.show(Editor(self.services, self.desk, self._show))


def _cells(row: Rect, *widths: float) -> list[Rect]:
    """Side by side, up to the right end of the row."""
    cells, x = [], row.right - sum(widths) - 6 * (len(widths) - 1)
    for width in widths:
        cells.append(Rect(x, row.y, width, row.h))
        x += width + 6
    return cells
