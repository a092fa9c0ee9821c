"""Draws the title screen, which imports other screens only as they open, to start quickly."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from brickparty3d.errors import PlainError
from brickparty3d.menus.saved_games import (
    continue_game,
    game_to_continue,
    players_and_standing,
    unfinished_game_of,
)
from brickparty3d.modes.registry import MODES
from brickparty3d.play.art import logo
from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.mode import Mode, Rematch
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.stars import star_count
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import travellers_of
from brickparty3d.text.catalogue import joined, tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import (
    Choice,
    button,
    button_row,
    choice_button,
    plastic_tile,
    tile,
)
from brickparty3d.ui.widgets.surfaces import panel

if TYPE_CHECKING:
    from brickparty3d.menus.title_diorama import TitleDiorama

LEADING = "duo", "journey", "sprint", "practice"  # The other modes are behind "More".
_SIGN, _LOGO_WIDTH = (600, 172), 246
_MODES_WIDTH, _FIGURES_WIDTH, _STARS = 390, 112, (84, 34)
_FIRST_TILE, _TILE, _OFFER = 128, 92, 66  # heights
_LATEST_REVEAL, _FADE_SECONDS = 1, 0.35
_TUTORIAL_STARS = 9


class Title(AppScreen):
    """Shows the player's diorama, and offers the modes, the menus, and a game to go on with."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._unfinished = game_to_continue(services)
        self._is_new = not (
            services.settings.tutored or self._unfinished or _is_on_the_way(services)
        )
        first = MODES[LEADING[0]]
        rematch = first.rematch(services.settings)
        self._left_off = rematch and unfinished_game_of(services, first.name, rematch.players)
        self.diorama: TitleDiorama | None = None
        self._frames = 0
        self._revealed = math.inf

    def update(self, moment: Moment) -> None:
        """The first frame has buttons, the second loads the diorama, and the third shows it."""
        self._frames += 1
        self._keep_place()
        if self._frames == 2:
            self.diorama = _load_diorama(self.services, partial(self._open, MODES["journey"].open))
        elif self._frames == 3:
            self._revealed = min(moment.now, self.opened + _LATEST_REVEAL)
        if self._frames < 3:
            moment.wake_in()

    def _keep_place(self) -> None:
        """On the second page, give the focus back to the entry that was opened, and follow it."""
        if (entry := self.services.title_submenu) is not None:
            if self._frames == 1 and entry:
                self.nav.focus(entry)
            self.services.title_submenu = self.nav.focused or ""

    def handle(self, event: Event) -> bool:
        return bool(self.diorama and self.diorama.controls.handle(event, self.nav.now))

    def draw(self, page: Page) -> None:
        left, right = hbox(page.rect.inset(theme.WIDE), FILL, _MODES_WIDTH, gap=theme.MARGIN)
        head, room, foot = vbox(left, _SIGN[1], FILL, _OFFER, gap=0)
        if self.diorama:
            self.diorama.view.draw(page, room.inset(-theme.GAP), self.diorama.controls.hovered)
        if veil := 1 - page.progress(self._revealed, _FADE_SECONDS) * bool(self.diorama):
            page.add(Box(page.rect, faded(theme.DUSK, veil), fade_to=faded(theme.NIGHT, veil)))
        self._draw_sign(page, aligned(head, _SIGN[0], across=0))
        self._draw_offer(page, aligned(foot, _SIGN[0], across=0))
        shows_more = self.services.title_submenu is not None
        (self._draw_more if shows_more else self._draw_leading)(page, right)

    def _draw_sign(self, page: Page, rect: Rect) -> None:
        panel(page, rect, theme.NIGHT, 22)
        name, line = hbox(rect.inset(theme.MARGIN), _LOGO_WIDTH, FILL, gap=theme.EDGE)
        camera = Camera((logo.WIDTH / 2 + 1, 7.6, 2.5), 10, 12, 9.4, 80)
        logo.logo(page, Sight(camera, name.centre), self._revealed)
        slogan = tr("One of you sees the shape. The other has the bricks.")
        page.text(slogan, line, theme.BODY + 1, theme.CREAM, bold=True, align=0)

    def _draw_leading(self, page: Page, room: Rect) -> None:
        modes = [MODES[name] for name in LEADING]
        is_new = self._is_new
        first = _FIRST_TILE + bool(self._left_off) * (theme.SMALL_CONTROL + theme.TIGHT)
        heights = *[_OFFER] * is_new, first, *[_TILE] * (len(modes) - 1), theme.CONTROL
        room, menus = vbox(room, FILL, theme.CONTROL)
        *tiles, more = vbox(room, *heights, gap=theme.GAP if is_new else theme.SPACE, align=0.5)
        if is_new:
            title, line = tr("New here? Learn to build"), tr("Two minutes, by doing")
            learn = partial(self._open, open_tutorial)
            place = tile(page, "tutorial", title, line, tiles.pop(0), learn)
            toy(page, "oo gg", place, opacity=self._opacity(page, 0))
        self._draw_tiles(page, modes, tiles)
        button(page, "more", tr("Party, Brix and more"), more, partial(self._show_more, True))
        settings = Choice("settings", tr("Settings"), partial(self._open, _settings))
        button_row(page, menus, settings, Choice("quit", tr("Quit"), self.nav.quit))

    def _draw_more(self, page: Page, room: Rect) -> None:
        modes = [mode for name, mode in MODES.items() if name not in LEADING]
        menus = (
            Choice("host", tr("Join by phone"), partial(self.services.host, self.services, None)),
            Choice("how-to-play", tr("How to play"), partial(self._open, _how_to_play)),
            Choice("past-games", tr("Past games"), partial(self._open, _past_games)),
            Choice("less", tr("Back"), partial(self._show_more, False), Control.BACK),
        )
        heights = *[_TILE] * len(modes), *[theme.CONTROL] * len(menus)
        places = vbox(room, *heights, gap=theme.SPACE, align=0.5)
        self._draw_tiles(page, modes, places)
        for choice, rect in zip(menus, places[len(modes) :], strict=True):
            choice_button(page, choice, rect)

    def _draw_tiles(self, page: Page, modes: list[Mode], places: list[Rect]) -> None:
        for row, (mode, rect) in enumerate(zip(modes, places, strict=False)):
            if rematch := mode.rematch(self.services.settings):
                self._draw_rematch(page, rect, mode, rematch)
                continue
            opened, is_first = partial(self._open, mode.open), mode.name == LEADING[0]
            place = tile(page, mode.name, tr(mode.title), tr(mode.blurb), rect, opened, is_first)
            toy(page, mode.emblem, place, 24, self._opacity(page, row))
            if mode.name == "journey" and self.diorama and self.diorama.stars:
                tag = aligned(rect, *_STARS, across=1, down=0).moved(-theme.SPACE, -theme.GAP)
                panel(page, tag, theme.NIGHT, tag.h / 2)
                count = str(self.diorama.stars)
                star_count(page, tag.inset(theme.GAP, 2), count, theme.BODY, theme.CREAM)

    def _show_more(self, more: bool) -> None:
        self.services.title_submenu = "" if more else None
        if self.nav.focused:
            self.nav.focus(next(name for name in MODES if name not in LEADING) if more else "more")

    def _draw_rematch(self, page: Page, rect: Rect, mode: Mode, rematch: Rematch) -> None:
        """Draw a tile that starts a game at once, with the way to its set-up under it."""
        upper, lower = vbox(rect, FILL, theme.SMALL_CONTROL, gap=theme.TIGHT)
        if game := self._left_off:
            upper, middle = vbox(upper, FILL, theme.SMALL_CONTROL, gap=theme.TIGHT)
            label = tr("Or finish your game: {round}", round=players_and_standing(game)[1])
            go_on = partial(continue_game, self.services, game.id)
            button(page, f"{mode.name}-continue", label, middle, go_on)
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
            line = joined(
                " · ", filter(None, (tr(MODES[game.mode].title), *players_and_standing(game)))
            )
            go_on = partial(continue_game, self.services, game.id)
            place = tile(page, "continue", tr("Continue"), line, rect, go_on)
            toy(page, "?? bb", place, opacity=self._opacity(page, len(MODES)))

    def _opacity(self, page: Page, row: int) -> float:
        """The emblems fade in one by one, so that the first frame waits for none of them."""
        return page.progress(self.opened + 0.04 * (row + 1), 0.15)

    def _open(self, screen: Callable[[Services], Screen]) -> None:
        self.nav.show(screen(self.services))


def _is_on_the_way(services: Services) -> bool:
    """Say whether the last travellers have more stars than the tutorial gives."""
    return (
        services.library.journeys.progress(travellers_of(services.settings)).total > _TUTORIAL_STARS
    )


def _load_diorama(services: Services, open_journey: Callable[[], object]) -> "TitleDiorama | None":
    from brickparty3d.menus.title_diorama import TitleDiorama

    try:
        return TitleDiorama(services, open_journey)
    except PlainError as error:
        services.nav.warn(str(error))  # A fault in a world's file must not cost the other modes.
        return None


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
    from brickparty3d.modes.journey import entrance

    return entrance.open_tutorial(services)
