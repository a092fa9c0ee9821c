"""Shows what the Journey's stars have opened and will open, and lets the player pick from it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from brickparty3d.journey.rewards import Reward, next_reward, rewards
from brickparty3d.play.cast import person, remember_characters
from brickparty3d.play.rewards.pictures import draw_finish, draw_mat, draw_reward, reward_name
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.stars import draw_stars, price_tag, star_count
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import spot
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.surfaces import faint_panel, panel, progress_bar

_WIDTH, _HEIGHT, _CAPTION, _NAME = 1100, 600, 26, 28
_APART_SECONDS = 0.02  # The pictures appear one by one, so that no frame renders them all.


class _Tile(NamedTuple):
    id: str
    name: str
    stars: int
    picture: Callable[[Page, Rect], None]
    is_chosen: bool
    choose: Act


def open_rewards(services: Services, player: str) -> None:
    """Show the rewards, then come back to this screen. A figure that is picked is `player`'s."""
    services.nav.show(RewardsScreen(services, player))


class RewardsScreen(AppScreen):
    """Has a shelf each of finishes, mats and figures. What is picked applies in every mode."""

    def __init__(self, services: Services, player: str) -> None:
        super().__init__(services)
        self._player = player
        self._stars = services.library.journeys.all_stars()
        self._back = partial(self.nav.show, self.nav.screen)

    def draw(self, page: Page) -> None:
        line = tr("Stars from the Journey open these. What you pick goes with you to every game")
        body = menu(page, tr("Toy box"), line, _WIDTH, _HEIGHT, back=self._back)
        top, middle, bottom = vbox(body, FILL, FILL, Fill(1.15), gap=theme.SPACE)
        figures, coming = hbox(bottom, Fill(4), Fill(3), gap=theme.SPACE)
        shelves = (
            (tr("Bricks"), top, self._finishes()),
            (tr("Mats"), middle, self._mats()),
            (tr("Figures for {name}", name=self._player), figures, self._figures()),
        )
        due = self.opened
        for title, shelf, tiles in shelves:
            room = _captioned(page, shelf, title)
            for tile, cell in zip(tiles, room.columns(len(tiles), theme.GAP), strict=True):
                due += _APART_SECONDS
                self._draw_tile(page, cell, tile, bool(page.progress(due, 0)))
        self._draw_next(page, _captioned(page, coming, tr("Coming next")))

    def _finishes(self) -> list[_Tile]:
        kinds = [("", tr("Plastic"), 0), *map(_listing, rewards().finishes)]
        return self._setting_tiles("finish", self.services.settings.finish, kinds, draw_finish)

    def _mats(self) -> list[_Tile]:
        kinds = [("", tr("Plain"), 0), *map(_listing, rewards().mats)]
        return self._setting_tiles("mat", self.services.settings.mat, kinds, draw_mat)

    def _setting_tiles(
        self,
        setting: str,
        chosen: str,
        kinds: list[tuple[str, str, int]],
        draw: Callable[..., None],
    ) -> list[_Tile]:
        return [
            _Tile(
                f"{setting}:{id or 'usual'}", name, stars, partial(draw, id=id), id == chosen,
                partial(self.services.remember, **{setting: id}),
            )
            for id, name, stars in kinds
        ]  # fmt: skip

    def _figures(self) -> list[_Tile]:
        services = self.services
        own = person(services.settings, self._player).character
        return [
            _Tile(
                f"figure:{each.id}", reward_name(each), each.stars,
                partial(draw_reward, reward=each), each.id == own,
                partial(remember_characters, services, {self._player: each.id}),
            )
            for each in rewards().figures
        ]  # fmt: skip

    def _draw_tile(self, page: Page, cell: Rect, tile: _Tile, is_due: bool) -> None:
        is_open = tile.stars <= self._stars
        is_default = tile.is_chosen and tile.id.startswith("finish")
        pick = partial(self._pick, tile)
        lit = is_open and spot(page, tile.id, cell, pick, default=is_default)
        faint_panel(page, cell)
        if tile.is_chosen or lit:
            tint = theme.GOLD if tile.is_chosen else faded(theme.CREAM, 0.2)
            page.add(Box(cell, tint, theme.RADIUS))
        picture, name = vbox(cell.inset(theme.SPACE, theme.GAP), FILL, _NAME, gap=0)
        if is_due:
            tile.picture(page, picture.inset(0, theme.TIGHT))
        if is_open:
            page.text(tile.name, name, tint=theme.INK if tile.is_chosen else theme.CREAM, bold=True)
        else:
            page.add(Box(cell, faded(theme.SHADE, 0.45), theme.RADIUS))
            price_tag(page, name, tile.stars)

    def _draw_next(self, page: Page, room: Rect) -> None:
        panel(page, room)
        inside, reward = room.inset(theme.MARGIN), next_reward(self._stars)
        if reward is None:
            stars, words = vbox(inside, FILL, FILL)
            draw_stars(page, stars, won=3)
            page.text(tr("Everything is open!"), words, theme.LEAD, bold=True)
            return
        picture, words = hbox(inside, Fill(2), Fill(3), gap=theme.MARGIN)
        draw_reward(page, picture, reward)
        name, to_go, bar, count = vbox(words, Fill(1.4), FILL, theme.MARGIN, FILL, gap=theme.TIGHT)
        page.text(reward_name(reward), name, theme.LEAD, bold=True, align=0)
        more = trn("{n} more star opens it", "{n} more stars open it", reward.stars - self._stars)
        page.text(more, to_go, theme.BODY, theme.SOFT_INK, align=0)
        progress_bar(page, bar, self._stars / reward.stars or None, theme.SAND)
        have = tr("{have} of {needed}", have=self._stars, needed=reward.stars)
        star_count(page, count, have, theme.BODY, theme.INK)

    def _pick(self, tile: _Tile) -> None:
        tile.choose()
        self.services.speaker.play(Sound.PICK)


def _listing(reward: Reward) -> tuple[str, str, int]:
    return reward.id, reward_name(reward), reward.stars


def _captioned(page: Page, shelf: Rect, title: str) -> Rect:
    caption, room = vbox(shelf, _CAPTION, FILL, gap=2)
    page.text(title, caption.inset(theme.TIGHT, 0), theme.BODY, theme.MIST, bold=True, align=0)
    return room
