"""The title screen."""

from collections.abc import Callable
from functools import partial

from brickparty3d.menus.saved_games import game_to_continue
from brickparty3d.modes.later import later
from brickparty3d.modes.registry import MODES
from brickparty3d.play.art import logo
from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Tabletop
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import button, tile

_FIRST_TILE, _TILE, _APART = 128, 92, 12
_EXTRAS: dict[str, Callable[[Services], Screen]] = {
    "How to play": later("menus.how_to_play:HowToPlay"),
    "Past games": later("menus.past_games:PastGames"),
    "Settings": later("play.settings.screen:SettingsScreen"),
}


class Title(AppScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._unfinished = game_to_continue(services)

    def draw(self, page: Page) -> None:
        room = Rect.around(page.rect.centre, *theme.LEAST_PAGE)
        camera = Camera((logo.WIDTH / 2 + 1, 6.6, 2.5), 10, 15, 23.5, 80)
        sight = Sight(camera, (room.x + 352, room.y + 262))
        page.add(Tabletop(page.rect, *sight, (logo.WIDTH + 2, 6)))
        logo.logo(page, sight, self.opened)
        left = Rect(room.x + 40, room.y, 624, room.h)
        words = "One of you sees the shape. The other has the bricks."
        page.text(words, left.band(498, 34), theme.LEAD - 1, bold=True)
        self._draw_modes(page, Rect(room.right - 440, room.y, 400, room.h))
        self._draw_offer(page, left.band(552, 66))
        *cells, last = left.band(640, 44).columns(len(_EXTRAS) + 1, 10)
        for (label, screen), cell in zip(_EXTRAS.items(), cells, strict=True):
            button(page, slug(label), label, cell, partial(self._open, screen))
        button(page, "quit", "Quit", last, self.nav.quit)

    def _draw_modes(self, page: Page, column: Rect) -> None:
        down = (column.h - _FIRST_TILE - (len(MODES) - 1) * (_TILE + _APART)) / 2
        for row, mode in enumerate(MODES.values()):
            rect = column.band(down, _TILE if row else _FIRST_TILE)
            opened = partial(self._open, mode.open)
            place = tile(
                page, slug(mode.title), mode.title, mode.blurb, rect, opened, primary=row == 0
            )
            toy(page, mode.emblem, place, 24, self._arrived(page, row))
            down += rect.h + _APART

    def _draw_offer(self, page: Page, rect: Rect) -> None:
        if game := self._unfinished:
            emblem, title, line, screen = "?? bb", "Continue", game.label, game.open
        elif not self.services.settings.tutored:
            emblem, title, line = "oo gg", "New here? Learn to build", "Two minutes, by doing"
            screen = later("modes.practice.gallery:open_tutorial")
        else:
            return
        place = tile(page, slug(title), title, line, rect, partial(self._open, screen))
        toy(page, emblem, place, opacity=self._arrived(page, len(MODES)))

    def _arrived(self, page: Page, row: int) -> float:
        """The emblems fade in one by one, so that the first frame waits for none of them."""
        return page.progress(self.opened + 0.04 * (row + 1), 0.15)

    def _open(self, screen: Callable[[Services], Screen]) -> None:
        self.nav.show(screen(self.services))
