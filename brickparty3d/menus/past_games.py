"""Lists past games a page at a time, so that a player can watch one or play on."""

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial

from brickparty3d.bricks.structure import Structure
from brickparty3d.menus.saved_games import continue_game, describe, watch_game
from brickparty3d.modes.registry import SAVED_MODES
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Model, Shadow, Shot
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import cubes_of, shot_of
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.games import SavedGame
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import day_and_time
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, button_row, tabs
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.paged_grid import PAGER_HEIGHT, PagedGrid
from brickparty3d.ui.widgets.surfaces import panel, pill

_ALL, _UNFINISHED = "all", "unfinished"  # the filters that are not the key of a mode
_WIDTH, _GRID_HEIGHT = 1104, 500
_PICTURE_WIDTH, _PILL_HEIGHT = 156, 28
_CARD_BACK = 190, 250


class PastGames(AppScreen):
    """Shows the latest games first, and reads older ones as its pages are turned."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._grid = PagedGrid[SavedGame]("games", across=3, down=2, gap=theme.MARGIN)
        self._show_only(_ALL)

    def update(self, moment: Moment) -> None:
        """Fetch a page more than is showing, so that the pager knows whether there is one."""
        grid = self._grid
        if grid.has_more and grid.page_number == grid.pages - 1:
            modes = [self._filter] if self._filter in SAVED_MODES else list(SAVED_MODES)
            before = grid.items[-1].played_at if grid.items else math.inf
            count = 2 * grid.per_page
            unfinished = self._filter == _UNFINISHED
            games = self.services.library.games.latest(modes, count, before, unfinished)
            grid.items = [*grid.items, *games]
            grid.has_more = len(games) == count

    def handle(self, event: Event) -> bool:
        return self._grid.handle(event, self.nav.now)

    def draw(self, page: Page) -> None:
        body = menu(page, tr("Past games"), "", _WIDTH, back=self.nav.go_home)
        heights = theme.CONTROL, Fill(most=_GRID_HEIGHT), PAGER_HEIGHT
        filters, room, pager = vbox(body, *heights, gap=theme.SPACE, align=0.5)
        modes = [(tr(mode.title), key) for key, mode in SAVED_MODES.items()]
        options = [(tr("All"), _ALL), (tr("Unfinished"), _UNFINISHED), *modes]
        tabs(page, "show", filters, options, self._filter, self._show_only)
        self._grid.draw(page, room, self._draw_game)
        self._grid.draw_pager(page, pager)
        if not self._grid.items:
            picture, line = vbox(room, _CARD_BACK[1], theme.CONTROL, gap=theme.WIDE, align=0.4)
            card_back(page, aligned(picture, *_CARD_BACK))
            words = tr("Nothing here yet. Every game is kept as you play it.")
            page.text(words, line, theme.LEAD, theme.CREAM, bold=True)

    def _draw_game(self, page: Page, rect: Rect, game: SavedGame, number: int) -> None:
        panel(page, rect)
        players, standing = describe(game)
        inner = rect.inset(theme.SPACE, theme.GAP)
        names, middle, foot = vbox(inner, theme.SMALL_CONTROL, FILL, theme.CONTROL + theme.GAP)
        page.text(players, names.inset(theme.TIGHT, 0), bold=True, align=0)
        picture, words = hbox(middle, _PICTURE_WIDTH, FILL, gap=theme.MARGIN)
        _draw_picture(page, picture, game)
        heights = _PILL_HEIGHT, FILL, page.line_height(theme.TINY)
        mode, outcome, when = vbox(words.inset(0, theme.TIGHT), *heights)
        title = tr(SAVED_MODES[game.mode].title)
        pill(page, title, mode, theme.ARCHITECT, theme.CREAM, size=theme.TINY)
        ink = theme.INK if game.finished else theme.BUILDER
        page.text(standing, outcome, theme.BODY, ink, bold=True, align=0)
        date = day_and_time(game.played_at)
        page.text(date, when, theme.TINY, theme.SOFT_INK, bold=True, align=0)
        watch = partial(watch_game, self.services, game, partial(self.nav.show, self))
        buttons = [Choice(f"watch-{number}", tr("Watch"), watch)]
        if not game.finished:
            go_on = partial(continue_game, self.services, game.id)
            buttons.insert(0, Choice(f"continue-{number}", tr("Continue"), go_on, primary=True))
        button_row(page, aligned(foot, height=theme.CONTROL), *buttons)

    def _show_only(self, chosen: str) -> None:
        self._filter = chosen
        self._grid.items, self._grid.has_more = (), True
        self._grid.turn_to(0)


def _draw_picture(page: Page, rect: Rect, game: SavedGame) -> None:
    page.add(Box(rect, theme.SAND, 12))
    if game.picture:
        room = rect.inset(theme.SPACE)
        shot = _shot(game.picture, room.w, room.h)
        page.add(Shadow(shot.shade, shot.camera, rect.centre, rect), Model(shot, rect.centre))
    elif draw := _own_picture(game.mode):
        draw(page, rect, game)
    else:
        card_back(page, aligned(rect.inset(theme.GAP), rect.w * 0.54))


@cache
def _own_picture(mode: str) -> Callable[[Page, Rect, SavedGame], None] | None:
    return SAVED_MODES[mode].screens().picture


@lru_cache(maxsize=12)
def _shot(structure: Structure, w: float, h: float) -> Shot:
    return shot_of(structure, Camera((0, 0, 0), 18, 22).framing(cubes_of(structure), w, h, most=30))
