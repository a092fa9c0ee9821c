"""The way into practice: every card, the graded path, free building and the tutorial."""

from functools import partial

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.cards.cover_problem import NINE
from brickparty3d.cards.deck import Entry
from brickparty3d.cards.learning_path import first_lap, next_card
from brickparty3d.cards.supply import MIXED
from brickparty3d.modes.practice.game import Practice, new_record, solved_cards
from brickparty3d.modes.practice.tutorial import Tutorial
from brickparty3d.play.decks.card_grid import Grid
from brickparty3d.play.decks.catalogue import Catalogue, Listing
from brickparty3d.play.decks.picker import pick_deck
from brickparty3d.play.player_picker import player_button
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.medals import MEDALS, medals_won
from brickparty3d.play.widgets.shape_card import small_card
from brickparty3d.protocol.record import Record
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import wrong_cards
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import (
    back_button,
    button,
    captioned,
    choices,
    icon_button,
    spot,
)
from brickparty3d.ui.widgets.surfaces import dusk, panel

# Two piles that are no deck. No built-in name or absolute path can be either.
_ALL, _WRONG = "All decks", "Got wrong"
_KINDS = (("All", None), ("Walls", True), ("Solids", False))


def open_tutorial(services: Services) -> Screen:
    return Tutorial(services, Gallery)


def resume_practice(services: Services, record: Record, notes: dict[str, str]) -> Practice:
    return Practice(services, record, Gallery(services))


class Gallery(AppScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.catalogue = Catalogue(services)
        self._grid = Grid(self._open)
        self._pile = _ALL if services.deck in (None, MIXED) else str(services.deck)
        self._value: int | None = None
        self._walls: bool | None = None
        self._wrong: dict[Cubes, Listing] = {}

    def draw(self, page: Page) -> None:
        services = self.services
        self.catalogue.collect(page)
        dusk(page, page.rect)
        room = Rect.around(
            page.rect.centre, min(page.rect.w - 40, 1400), min(page.rect.h, 860) - 36
        )
        side = Rect(room.x, room.y + 60, 250, room.h - 60)
        main = Rect(side.right + 24, side.y, room.w - side.w - 24, side.h)
        wrong = self._wrong_cards()
        self._draw_side(page, side, len(wrong))
        pile = wrong if self._pile == _WRONG else self._listings()
        self._draw_filters(page, main.band(0, 82), pile)
        cards, shown = main.band(96, main.h - 96), self._filtered(page, pile)
        self._grid.draw(page, cards, shown, services.library.progress(services.settings))
        if not shown and self.catalogue.complete:
            empty = "No cards to put right" if pile is wrong and not pile else "No such cards here"
            page.text(empty, cards, theme.LEAD, theme.MIST, True)
        page.text("Practice", Rect(main.x, room.y, 300, 44), theme.TITLE, theme.CREAM, True, 0)
        player_button(page, services, Rect(room.right - 380, room.y, 380, 44))
        back_button(page, services.nav.go_home)

    def handle(self, event: Event) -> bool:
        return self._grid.handle(event, self.nav.now)

    def _listings(self) -> list[Listing]:
        piles = self.catalogue.piles.items()
        return [each for key, pile in piles if self._pile in (key, _ALL) for each in pile.listings]

    def _wrong_cards(self) -> list[Listing]:
        wrong = wrong_cards(self.services.library.progress(self.services.settings))
        for mark in wrong:
            if (card := mark.card).cubes not in self._wrong:
                entry = Entry(card.name, card.cubes, card.value)
                self._wrong[card.cubes] = Listing(entry, mark.support)
        return [self._wrong[mark.card.cubes] for mark in wrong]

    def _filtered(self, page: Page, pile: list[Listing]) -> list[Listing]:
        shown = [each for each in pile if self._walls in (None, each.is_wall)]
        if self._value is None:
            return shown
        if unvalued := [each for each in shown if each.value is None and not each.solved]:
            unvalued[0].solve()
            page.wake_in()
        return [each for each in shown if each.value == self._value]

    def _draw_side(self, page: Page, side: Rect, wrong: int) -> None:
        services, solved = self.services, solved_cards(self.services)
        card, path = next_card(solved), first_lap()
        done = sum(cubes in solved for cubes in path)
        page.add(Box(side.band(0, side.h - 268), faded(theme.WHITE, 0.11), theme.RADIUS))
        top = side.band(0, side.h - 268).inset(14)
        page.text("Your path", top.band(0, 24), theme.BODY, theme.CREAM, True, 0)
        page.text(f"{done} of {len(path)}", top.band(0, 24), theme.SMALL, theme.MIST, True, 1)
        track = top.band(32, 10)
        page.add(Box(track, faded(theme.NIGHT, 0.7), 5))
        if done:
            page.add(Box(track._replace(w=max(10, track.w * done / len(path))), theme.GOLD, 5))
        small_card(page, card, top.band(56, top.h - 130))
        button(
            page,
            "next-card",
            "Next card",
            top.band(top.h - 60, 60),
            partial(self._play, card),
            primary=True,
        )
        won = [medals_won(mark) for mark in services.library.progress(services.settings).values()]
        for i, medal in enumerate(MEDALS):
            row = side.band(side.h - 256 + i * 31, 28).inset(14, 0)
            medal.draw(page, (row.x + 12, row.centre[1]), 24)
            title = row.indented(34)._replace(w=row.w - 70)  # the count follows
            page.text(tr(medal.title), title, theme.SMALL, theme.MIST, True, 0)
            page.text(str(sum(each[i] for each in won)), row, theme.BODY, theme.CREAM, True, 1)
        mistakes = (
            ("All cards", partial(self._filter, _ALL, None, None))
            if self._pile == _WRONG
            else (f"Got wrong: {wrong}", partial(self._filter, _WRONG, None, None))
        )
        others: tuple[tuple[str, Act], ...] = (
            mistakes,
            ("Free building", partial(self._play, None)),
            ("Tutorial", lambda: services.nav.show(Tutorial(services, lambda _: self))),
        )
        for (label, act), row in zip(others, side.band(side.h - 150, 150).rows(3, 9), strict=True):
            button(page, slug(label), label, row, act)

    def _draw_filters(self, page: Page, rect: Rect, pile: list[Listing]) -> None:
        panel(page, rect)
        row = rect.inset(14, 9)
        deck, kind = Rect(row.x, row.y, 240, row.h), Rect(row.right - 216, row.y, 216, row.h)
        self._draw_deck(page, captioned(page, "Deck", deck))
        values = {each.value for each in pile if each.value or not each.solved}
        numbers = [n for n in range(1, len(NINE) + 1) if values & {n, None} or n == self._value]
        choices(
            page,
            "value",
            "Value",
            Rect(deck.right + 16, row.y, kind.x - deck.right - 32, row.h),
            [("All", None), *((str(n), n) for n in numbers)],
            self._value,
            lambda value: self._filter(self._pile, value, self._walls),
        )
        choices(
            page,
            "kind",
            "Kind",
            kind,
            _KINDS,
            self._walls,
            partial(self._filter, self._pile, self._value),
        )

    def _draw_deck(self, page: Page, rect: Rect) -> None:
        names = {key: pile.name for key, pile in self.catalogue.piles.items()}
        keys = [_ALL, *names, _WRONG]
        at = keys.index(self._pile) if self._pile in keys else 0
        lit = spot(
            page, "deck", rect.inset(40, 0), partial(pick_deck, self.services, self._show_deck)
        )
        page.add(Box(rect, theme.GOLD if lit else theme.SAND, 12))
        page.text(names.get(keys[at], keys[at]), rect.inset(44, 1), theme.SMALL, bold=True)
        for way, name, x in ((-1, "Previous deck", rect.x), (1, "Next deck", rect.right - 38)):
            act = partial(self._filter, keys[(at + way) % len(keys)], None, self._walls)
            icon = icons.turned(icons.chevron, flip=way)
            icon_button(page, slug(name), icon, Rect(x, rect.y, 38, rect.h), act)

    def _show_deck(self, deck: str) -> None:
        if deck not in self.catalogue.piles:  # it was dropped on the window just now
            self.catalogue = Catalogue(self.services)
        self._filter(deck, None, None)

    def _filter(self, pile: str, value: int | None, walls: bool | None) -> None:
        self._pile, self._value, self._walls = pile, value, walls
        self._grid.page_number = 0

    def _open(self, listing: Listing) -> None:
        if card := listing.solve():
            self._play(card, listing.support)
        else:
            self.nav.warn(
                f"{listing.name} cannot be built from one colour's nine bricks. "
                "Run `brickparty3d cards check` on its deck to see why."
            )

    def _play(self, card: Card | None, support: Support = Support.BRIX) -> None:
        self.nav.show(Practice(self.services, new_record(self.services, card, support), self))
