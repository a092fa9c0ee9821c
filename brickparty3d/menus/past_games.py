"""Lists past games a page at a time, so that a player can watch, continue or delete one."""

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial

from brickparty3d.bricks.structure import Structure
from brickparty3d.menus.lineup import Lineup, lineup_of
from brickparty3d.menus.saved_games import continue_game, players_and_standing, watch_game
from brickparty3d.menus.trophies import TrophyCabinet
from brickparty3d.modes.registry import SAVED_MODES
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box, Model, Shadow, Shot
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import cubes_of, is_one_set, shot_of
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.games import SavedGame, summary_of
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import day_and_time
from brickparty3d.text.scores import first_names
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice, button, button_row, icon_button, tabs
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.paged_grid import PAGER_HEIGHT, PagedGrid
from brickparty3d.ui.widgets.surfaces import panel, pill

# These filters are not the key of a mode.
_ALL, _UNFINISHED, _DELETED = "all", "unfinished", "deleted"
_WIDTH, _GRID_HEIGHT = 1104, 500
_PICTURE_WIDTH, _PILL_HEIGHT, _HEAD_HEIGHT, _TROPHIES_WIDTH = 132, 26, 66, 190
_TABLE_MODES = "party", "sprint"  # Their own words for who played may leave names out.
_MOST_BESIDE = 2  # More figures than this stand above their names.
_CARD_BACK = 190, 250


class PastGames(AppScreen):
    """Shows the latest games first, and reads older ones as its pages are turned."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._grid = PagedGrid[SavedGame]("games", across=3, down=2, gap=theme.MARGIN)
        self._lineups: dict[int, Lineup] = {}
        self._seen_as: dict[str, str] = {}
        self._deleted = services.library.games.deleted()
        self._show_only(_ALL)

    def update(self, moment: Moment) -> None:
        """Fetch a page more than is showing, so that the pager knows whether there is one."""
        grid = self._grid
        if grid.has_more and grid.page_number == grid.pages - 1:
            modes = [self._filter] if self._filter in SAVED_MODES else list(SAVED_MODES)
            before = grid.items[-1].played_at if grid.items else math.inf
            count = 2 * grid.per_page
            unfinished, deleted = self._filter == _UNFINISHED, self._filter == _DELETED
            games = self.services.library.games.latest(modes, count, before, unfinished, deleted)
            grid.items = [*grid.items, *games]
            grid.has_more = len(games) == count
        for game in grid.shown:
            if game.id not in self._lineups:
                self._lineups[game.id] = lineup_of(self.services, game, self._seen_as)

    def handle(self, event: Event) -> bool:
        return self._grid.handle(event, self.nav.now)

    def draw(self, page: Page) -> None:
        body = menu(page, tr("Past games"), "", _WIDTH, back=self.nav.go_home)
        heights = theme.CONTROL, Fill(most=_GRID_HEIGHT), PAGER_HEIGHT
        filters, room, pager = vbox(body, *heights, gap=theme.SPACE, align=0.5)
        modes = [(tr(mode.title), key) for key, mode in SAVED_MODES.items()]
        options = [
            (tr("All"), _ALL),
            (tr("Unfinished"), _UNFINISHED),
            *modes,
            (tr("Deleted"), _DELETED),
        ]
        tabs(page, "show", filters, options, self._filter, self._show_only)
        corner = aligned(page.rect.inset(theme.EDGE), _TROPHIES_WIDTH, theme.CONTROL, 1, 0)
        button(page, "trophies", tr("Trophies"), corner, self._show_trophies)
        self._grid.draw(page, room, self._draw_game)
        self._grid.draw_pager(page, pager)
        if not self._grid.items:
            picture, line = vbox(room, _CARD_BACK[1], theme.CONTROL, gap=theme.WIDE, align=0.4)
            card_back(page, aligned(picture, *_CARD_BACK))
            words = tr("Nothing here yet. Every game is kept as you play it.")
            if self._filter == _DELETED:
                words = tr("A game that you delete waits here, in case you want it back.")
            page.text(words, line, theme.LEAD, theme.CREAM, bold=True)

    def _draw_game(self, page: Page, rect: Rect, game: SavedGame, number: int) -> None:
        deleted = game.id in self._deleted
        panel(page, rect, theme.MIST if deleted else theme.CREAM)
        players, standing = players_and_standing(game)
        inner = rect.inset(theme.SPACE, theme.GAP)
        head, middle, foot = vbox(inner, _HEAD_HEIGHT, FILL, theme.CONTROL, gap=theme.GAP - 2)
        lineup = self._lineups.get(game.id, ())
        if game.mode not in _TABLE_MODES:
            lineup = lineup[:_MOST_BESIDE]
        elif lineup:
            players = first_names([each.name for each in lineup], len(lineup))
        _draw_people(page, head, lineup, players)
        picture, words = hbox(middle, _PICTURE_WIDTH, FILL, gap=theme.MARGIN)
        _draw_picture(page, picture, game)
        heights = _PILL_HEIGHT, FILL, page.line_height(theme.TINY)
        mode, outcome, when = vbox(words, *heights, gap=2)
        title = tr("Deleted") if deleted else tr(SAVED_MODES[game.mode].title)
        pill(
            page,
            title,
            mode,
            theme.BAD if deleted else theme.ARCHITECT,
            theme.CREAM,
            size=theme.TINY,
        )
        ink = theme.INK if game.finished else theme.BUILDER
        page.text(standing, outcome, theme.BODY, ink, bold=True, align=0)
        date = day_and_time(game.played_at)
        page.text(date, when, theme.TINY, theme.SOFT_INK, bold=True, align=0)
        watch = partial(watch_game, self.services, game, partial(self.nav.show, self))
        buttons = [Choice(f"watch-{number}", tr("Watch"), watch)]
        foot, corner = hbox(foot, FILL, theme.CONTROL)
        if deleted:
            back = partial(self._set_deleted, game, number, False)
            buttons = [Choice(f"bring-back-{number}", tr("Bring it back"), back)]
        else:
            delete = partial(self._set_deleted, game, number, True)
            icon_button(page, f"delete-{number}", icons.waste_bin, corner, delete)
        if not (game.finished or deleted):
            go_on = partial(continue_game, self.services, game.id)
            buttons.insert(0, Choice(f"continue-{number}", tr("Continue"), go_on, primary=True))
        button_row(page, foot, *buttons)

    def _set_deleted(self, game: SavedGame, number: int, deleted: bool) -> None:
        """Delete a game or bring it back. Its tile stays, so that a slip is easily undone."""
        games = self.services.library.games
        if deleted and games.is_played_elsewhere(game.id):
            self.nav.warn(tr("That game is open in another window. Leave it there first."))
            return
        games.set_deleted(game.id, deleted)
        self._deleted = games.deleted()
        if self.nav.focused:
            self.nav.focus(f"bring-back-{number}" if deleted else f"watch-{number}")

    def _show_trophies(self) -> None:
        self.nav.show(TrophyCabinet(self.services, self._seen_as, partial(self.nav.show, self)))

    def _show_only(self, chosen: str) -> None:
        self._filter = chosen
        self._grid.items, self._grid.has_more = (), True
        self._grid.turn_to(0)


def _draw_people(page: Page, room: Rect, lineup: Lineup, players: str) -> None:
    """Draw everyone's figure, and as many of their names as there is room for."""
    if len(lineup) <= _MOST_BESIDE:
        *places, words = hbox(room, *[room.h * 0.8] * len(lineup), FILL, gap=0)
        page.text(players, words.indented(theme.GAP), bold=True, align=0)
    else:
        figures, words = vbox(room, FILL, page.line_height(theme.TINY), gap=0)
        cells = hbox(figures, *[Fill(most=figures.h)] * len(lineup), gap=0, align=0)
        places = [cell.inset(-theme.TIGHT, 0) for cell in cells]
        everyone = [each.name for each in lineup]
        lists = [first_names(everyone, count) for count in range(len(lineup), 0, -1)]
        fitting = (text for text in lists if page.measure(text, theme.TINY, True) <= words.w * 1.05)
        page.text(next(fitting, lists[-1]), words, theme.SMALL, bold=True, align=0)
    for each, place in zip(lineup, places, strict=True):
        draw_character(page, place, each.character, Mood.CHEER if each.won else Mood.IDLE)


def _draw_picture(page: Page, rect: Rect, game: SavedGame) -> None:
    page.add(Box(rect, theme.SAND, 12))
    if game.picture:
        room = rect.inset(theme.SPACE)
        shot = _shot(game.picture, room.w, room.h, _is_colourful(game))
        page.add(Shadow(shot.shade, shot.camera, rect.centre, rect), Model(shot, rect.centre))
    elif draw := _own_picture(game.mode):
        draw(page, rect, game)
    else:
        card_back(page, aligned(rect.inset(theme.GAP), rect.w * 0.54))


@cache
def _own_picture(mode: str) -> Callable[[Page, Rect, SavedGame], None] | None:
    return SAVED_MODES[mode].screens().picture


def _is_colourful(game: SavedGame) -> bool:
    """Say whether one person built cards alone, and so saw a colour for each shape."""
    summary = summary_of(game)
    is_alone = bool(summary and len(summary.names) == 1 and (summary.card or summary.steps))
    return is_alone and is_one_set(laid.brick for laid in game.picture)


@lru_cache(maxsize=12)
def _shot(structure: Structure, w: float, h: float, colourful: bool) -> Shot:
    camera = Camera((0, 0, 0), 18, 22).framing(cubes_of(structure), w, h, most=30)
    return shot_of(structure, camera, colourful=colourful)
