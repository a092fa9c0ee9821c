"""Leads into practice: shelves of cards, a suggestion and free building."""

from functools import partial

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.match.practice import fewest_words
from brickparty3d.modes.practice.by_number import ByNumber
from brickparty3d.modes.practice.card_filter import ALL_DECKS, GOT_WRONG, CardFilter
from brickparty3d.modes.practice.game import (
    describe_card,
    next_to_build,
    next_to_describe,
    open_card,
)
from brickparty3d.modes.practice.shelves import draw_shelves
from brickparty3d.play.decks.card_grid import CardGrid, gallery_frame
from brickparty3d.play.decks.deck_card import DeckCard
from brickparty3d.play.describing_par import describing_medals_won
from brickparty3d.play.player_picker import name_button
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.medals import DESCRIBING_MEDALS, MEDALS, medals_won
from brickparty3d.play.widgets.shape_card import small_card
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import wrong_cards
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, aligned, hbox, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, back_button, button, button_column, tabs
from brickparty3d.ui.widgets.surfaces import faint_panel

_FILTER_HEIGHT, _PLAYER_WIDTH, _MEDAL_ROW = 82, 380, 28
_WAYS_WIDTH = 270


class PracticeGallery(AppScreen):
    """Shows the shelves, or the cards that pass the filter, beside the player's medals."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.grid = CardGrid(self._open)
        self.filter = CardFilter(services, partial(self.grid.turn_to, 0))
        self._suggested: Card | None = None

    def heartbeat(self) -> bool:
        return self.filter.files.refresh()

    def update(self, moment: Moment) -> None:
        self.grid.marks = self.services.library.progress(self.services.settings)
        self.grid.items = self.filter.update(moment, self.grid.marks)
        describes = self.services.settings.describes
        points = self.services.library.best_points(self.services.player)
        self.grid.fewest_words = fewest_words(points) if describes else None
        self._suggested = (next_to_describe if describes else next_to_build)(self.services)
        if not self.filter.is_browsing:
            self.grid.reveal(moment, DeckCard.solve)

    def handle(self, event: Event) -> bool:
        return self.grid.handle(event, self.nav.now)

    def draw(self, page: Page) -> None:
        corner, side, body = gallery_frame(page, tr("Practice"))
        self._draw_side(page, side)
        bar, cards = vbox(body, _FILTER_HEIGHT, FILL, gap=theme.SPACE)
        self.filter.draw(page, bar)
        if self.filter.is_browsing:
            choose = self.filter.show_shelf
            draw_shelves(page, cards, self.grid.items, self._solved(), choose, self.opened)
        else:
            self.grid.draw_cards(page, cards, self.filter.nothing_found)
        ways, name = hbox(corner, _WAYS_WIDTH, FILL, gap=theme.MARGIN)
        options = (tr("Build it"), False), (tr("Describe it"), True)
        tabs(page, "describe", ways, options, self.services.settings.describes, self._choose_way)
        name_button(page, self.services, aligned(name, _PLAYER_WIDTH, across=1))
        back_button(page, self.filter.browse if self.filter.shelf else self.nav.go_home)

    def _solved(self) -> set[Cubes]:
        if self.grid.fewest_words is not None:
            return set(self.grid.fewest_words)
        return {cubes for cubes, mark in self.grid.marks.items() if mark.solved}

    def _draw_side(self, page: Page, side: Rect) -> None:
        marks = self.grid.marks
        heights = FILL, len(MEDALS) * _MEDAL_ROW + theme.GAP, span(*[theme.CONTROL] * 4)
        suggestion, medals, buttons = vbox(side, *heights, gap=theme.SPACE)
        if self._suggested:
            self._draw_suggestion(page, suggestion, self._suggested)
        kinds, won = MEDALS, [medals_won(mark) for mark in marks.values()]
        if (words := self.grid.fewest_words) is not None:
            kinds, won = DESCRIBING_MEDALS, [describing_medals_won(*each) for each in words.items()]
        for i, row in enumerate(medals.inset(theme.SPACE, 0).rows(len(MEDALS))):
            kinds[i].draw_with_title(page, row, str(sum(each[i] for each in won)))
        label = tr("Got wrong: {count}", count=len(wrong_cards(marks)))
        wrong = Choice("got-wrong", label, partial(self.filter.show_deck, GOT_WRONG))
        every = Choice("all-cards", tr("All cards"), partial(self.filter.show_deck, ALL_DECKS))
        shelves = Choice("shelves", tr("Shelves"), self.filter.browse)
        button_column(
            page,
            buttons,
            every if self.filter.is_browsing else shelves,
            wrong,
            Choice("printed-card", tr("Printed card"), self._ask_number),
            Choice("free-building", tr("Free building"), partial(self._play, None)),
        )

    def _draw_suggestion(self, page: Page, rect: Rect, card: Card) -> None:
        faint_panel(page, rect)
        heights = page.line_height(theme.BODY), FILL, theme.LARGE_CONTROL
        title, picture, foot = vbox(rect.inset(theme.SPACE), *heights, gap=theme.SPACE)
        page.text(tr_name(card.name), title, theme.BODY, theme.CREAM, bold=True)
        small_card(page, card, picture)
        button(page, "next-card", tr("Next card"), foot, partial(self._play, card), primary=True)

    def _open(self, chosen: DeckCard) -> None:
        if chosen.solve() and chosen.card:
            self._play(chosen.card, chosen.support)
        else:
            self.nav.warn(
                tr(
                    "{card} cannot be built from one colour's nine bricks. "
                    "Run `brickparty3d cards check` on its deck to see why.",
                    card=tr_name(chosen.name),
                )
            )

    def _ask_number(self) -> None:
        self.nav.show(ByNumber(self.services, self.filter.printed_decks(), self._open, self))

    def _choose_way(self, describes: bool) -> None:
        self.services.remember(describes=describes)

    def _play(self, card: Card | None, support: Support = Support.BRIX) -> None:
        if card and self.services.settings.describes:
            describe_card(self.services, card, support, self)
        else:
            open_card(self.services, card, support, self)
