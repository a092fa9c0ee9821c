"""The list of past games, a page at a time: watch any of them, or play on."""

import math
from functools import lru_cache, partial

from brickparty3d.bricks.structure import Structure
from brickparty3d.menus.continuing import continue_game, watch_game
from brickparty3d.menus.saved_games import can_go_on
from brickparty3d.modes.saved_modes import SAVED_MODES
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Model, Shadow, Shot
from brickparty3d.scene.paints import cubes_of, shot_of
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.games import SavedGame
from brickparty3d.text.formats import day_and_time
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event, Scroll
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import back_button, button, tabs
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel, pill

_ROWS, _COLUMNS = 2, 3
_A_PAGE = _ROWS * _COLUMNS
_ALL, _UNFINISHED = "All", "Unfinished"
_BETWEEN_PAGES = 0.35  # seconds; a trackpad sends one swipe as many steps


class PastGames(AppScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._filter = _ALL
        self._starts = [math.inf]  # the time at which each page so far begins
        self._scrolled_at = -math.inf
        self._load()

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "Past games")
        room = Rect.around(page.rect.at(0.5, 0.553), 1104, 500)
        cells = [cell for row in room.rows(_ROWS, 16) for cell in row.columns(_COLUMNS, 16)]
        for index, (game, cell) in enumerate(zip(self._games, cells, strict=False)):
            self._draw_game(page, cell, game, index + 1)
        if not self._games:
            card_back(page, Rect.around(room.at(0.5, 0.4), 190, 250))
            words = "Nothing here yet. Every game is kept as you play it."
            page.text(words, room.band(350, 40), theme.LEAD, theme.CREAM, bold=True)
        self._draw_filters(page, room.band(-60, 46))
        foot = Rect.around((room.centre[0], room.bottom + 36), 560, 46).columns(3, 8)
        if self._more or len(self._starts) > 1:
            newer = partial(self._turn, -1) if len(self._starts) > 1 else None
            older = partial(self._turn, 1) if self._more else None
            button(page, "newer", "Newer", foot[0], newer, Control.ORBIT_UP)
            page.text(f"Page {len(self._starts)}", foot[1], theme.BODY, theme.MIST, bold=True)
            button(page, "older", "Older", foot[2], older, Control.ORBIT_DOWN)
        back_button(page, self.nav.go_home)

    def handle(self, event: Event) -> bool:
        if not isinstance(event, Scroll) or not event.amount:
            return False
        rested, self._scrolled_at = self.nav.now - self._scrolled_at, self.nav.now
        if rested > _BETWEEN_PAGES:
            self._turn(-1 if event.amount > 0 else 1)
        return True

    def _draw_filters(self, page: Page, room: Rect) -> None:
        names = [_ALL, _UNFINISHED, *(mode.title for mode in SAVED_MODES.values() if mode.resume)]
        tabs(page, "tab", room, [(each, each) for each in names], self._filter, self._show_only)

    def _draw_game(self, page: Page, rect: Rect, game: SavedGame, number: int) -> None:
        panel(page, rect)
        inner = rect.inset(14)
        page.text(game.players, inner.band(-6, 34).inset(2, 0), theme.BODY, bold=True, align=0)
        picture = Rect(inner.x, inner.y + 32, 156, inner.h - 86)
        page.add(Box(picture, theme.SAND, 12))
        if draw := SAVED_MODES[game.mode].picture:
            draw(page, picture, game)
        elif game.picture:
            shot = _shot(game.picture, picture.w - 24, picture.h - 24)
            page.add(Shadow(shot.shade, shot.camera, picture.centre, picture))
            page.add(Model(shot, picture.centre))
        else:
            card_back(page, picture.inset(36, 8))
        words = Rect(picture.right + 14, picture.y, inner.w - picture.w - 14, picture.h)
        title, when = SAVED_MODES[game.mode].title, day_and_time(game.played_at)
        pill(page, title, words.band(4, 28), theme.ARCHITECT, theme.CREAM, size=theme.TINY)
        ink = theme.INK if game.finished else theme.BUILDER
        page.text(game.outcome, words.band(40, 54), theme.BODY, ink, True, 0)
        page.text(when, words.band(100, 20), theme.TINY, theme.SOFT_INK, True, 0)
        services, buttons = self.services, inner.band(inner.h - 44, 44)
        if can_go_on(game):
            first, buttons = buttons.columns(2, 10)
            go_on = partial(continue_game, game.id, services)
            button(page, f"continue-{number}", "Continue", first, go_on, primary=True)
        watch = partial(watch_game, services, game, partial(services.nav.show, self))
        button(page, f"watch-{number}", "Watch", buttons, watch)

    def _show_only(self, name: str) -> None:
        self._filter, self._starts = name, [math.inf]
        self._load()

    def _turn(self, way: int) -> None:
        if way > 0 and self._more:
            self._starts.append(self._games[-1].played_at)
        elif way < 0 and len(self._starts) > 1:
            self._starts.pop()
        self._load()

    def _load(self) -> None:
        modes = [key for key, mode in SAVED_MODES.items() if mode.title == self._filter]
        games = self.services.library.games.latest(
            modes or SAVED_MODES, _A_PAGE + 1, self._starts[-1], self._filter == _UNFINISHED
        )
        self._games, self._more = games[:_A_PAGE], len(games) > _A_PAGE


@lru_cache(maxsize=2 * _A_PAGE)
def _shot(structure: Structure, w: float, h: float) -> Shot:
    return shot_of(structure, Camera((0, 0, 0), 18, 22).framing(cubes_of(structure), w, h, most=30))
