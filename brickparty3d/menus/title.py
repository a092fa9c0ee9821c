"""Draws the title screen, which imports other screens only as they open, to start quickly."""

from collections.abc import Callable
from functools import partial

from brickparty3d.menus.saved_games import continue_game, describe, game_to_continue
from brickparty3d.modes.registry import MODES
from brickparty3d.play.art import logo
from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.mode import Mode, Rematch
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Tabletop
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.direction import joined
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice, button, button_row, plastic_tile, tile

_LOGO_AT = 352, 262
_MODES_WIDTH, _FIGURES_WIDTH = 400, 116
_FIRST_TILE, _TILE, _OFFER = 128, 92, 66  # heights


class Title(AppScreen):
    """Offers the modes, the menus, and either an unfinished game or the tutorial."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._unfinished = game_to_continue(services)

    def draw(self, page: Page) -> None:
        room = aligned(page.rect, *theme.LEAST_PAGE)
        camera = Camera((logo.WIDTH / 2 + 1, 6.6, 2.5), 10, 15, 23.5, 80)
        sight = Sight(camera, (room.x + _LOGO_AT[0], room.y + _LOGO_AT[1]))
        page.add(Tabletop(page.rect, *sight, (logo.WIDTH + 2, 6)))
        logo.logo(page, sight, self.opened)
        left, right = hbox(room.inset(2 * theme.EDGE, 36), FILL, _MODES_WIDTH, gap=theme.AIRY)
        heights = theme.SMALL_CONTROL, _OFFER, theme.CONTROL
        line, offer, menus = vbox(left, *heights, gap=theme.EDGE, align=1)
        slogan = tr("One of you sees the shape. The other has the bricks.")
        page.text(slogan, line, theme.LEAD - 1, bold=True)
        tiles = vbox(right, _FIRST_TILE, *[_TILE] * (len(MODES) - 1), gap=theme.SPACE, align=0.5)
        for row, (mode, rect) in enumerate(zip(MODES.values(), tiles, strict=True)):
            if rematch := mode.rematch(self.services.settings):
                self._draw_rematch(page, rect, mode, rematch)
                continue
            opened = partial(self._open, mode.open)
            title, blurb = tr(mode.title), tr(mode.blurb)
            place = tile(page, mode.name, title, blurb, rect, opened, primary=row == 0)
            toy(page, mode.emblem, place, 24, self._opacity(page, row))
        self._draw_offer(page, offer)
        button_row(
            page,
            menus,
            Choice("host", tr("Join by phone"), partial(self.services.host, self.services, None)),
            Choice("how-to-play", tr("How to play"), partial(self._open, _how_to_play)),
            Choice("past-games", tr("Past games"), partial(self._open, _past_games)),
            Choice("settings", tr("Settings"), partial(self._open, _settings)),
            Choice("quit", tr("Quit"), self.nav.quit),
        )

    def _draw_rematch(self, page: Page, rect: Rect, mode: Mode, rematch: Rematch) -> None:
        """Draw a tile that starts a game at once, with the way to its set-up under it."""
        upper, lower = vbox(rect, FILL, theme.SMALL_CONTROL, gap=theme.TIGHT)
        start = partial(self._open, mode.start)
        top = plastic_tile(page, mode.name, upper, start, primary=True).inset(
            theme.GAP, theme.TIGHT
        )
        figures, words = hbox(top, _FIGURES_WIDTH, FILL, gap=theme.SPACE)
        title, line = vbox(words, FILL, FILL, gap=0)
        page.text(tr(mode.title), title, theme.LEAD + 5, bold=True, align=0)
        page.text(rematch.line, line, theme.SMALL - 1, align=0)
        if self._opacity(page, 0):
            for id, place in zip(rematch.characters, figures.columns(2), strict=True):
                draw_character(page, place.inset(-theme.GAP, 0), id)
        set_up = partial(self._open, mode.open)
        button(page, f"{mode.name}-set-up", tr("Change players, rivals or options"), lower, set_up)

    def _draw_offer(self, page: Page, rect: Rect) -> None:
        if game := self._unfinished:
            line = joined(" · ", filter(None, (tr(MODES[game.mode].title), *describe(game))))
            go_on = partial(continue_game, self.services, game.id)
            place = tile(page, "continue", tr("Continue"), line, rect, go_on)
            toy(page, "?? bb", place, opacity=self._opacity(page, len(MODES)))
        elif not self.services.settings.tutored:
            title, line = tr("New here? Learn to build"), tr("Two minutes, by doing")
            place = tile(page, "tutorial", title, line, rect, partial(self._open, open_tutorial))
            toy(page, "oo gg", place, opacity=self._opacity(page, len(MODES)))

    def _opacity(self, page: Page, row: int) -> float:
        """The emblems fade in one by one, so that the first frame waits for none of them."""
        return page.progress(self.opened + 0.04 * (row + 1), 0.15)

    def _open(self, screen: Callable[[Services], Screen]) -> None:
        self.nav.show(screen(self.services))


def _how_to_play(services: Services) -> Screen:
    from brickparty3d.menus.how_to_play import HowToPlay

    return HowToPlay(services)


def _past_games(services: Services) -> Screen:
    from brickparty3d.menus.past_games import PastGames

    return PastGames(services)


def _settings(services: Services) -> Screen:
    from brickparty3d.play.settings.screen import SettingsScreen

    return SettingsScreen(services)


def open_tutorial(services: Services) -> Screen:
    from brickparty3d.modes.practice import gallery

    return gallery.open_tutorial(services)
