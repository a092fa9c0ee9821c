"""Shows a cabinet with a shelf for everyone who plays here, and their cups on it."""

from functools import lru_cache
from itertools import product

from brickparty3d.bricks.cubes import ordered
from brickparty3d.menus.tally import Honours, count_honours
from brickparty3d.modes.registry import SAVED_MODES
from brickparty3d.play.art.portraits import standing
from brickparty3d.play.art.theatre import drapes
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.items import Box, Material, Model, Piece, Shot, Tint
from brickparty3d.scene.motion import Moment, ease_out
from brickparty3d.scene.paints import blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import back_button
from brickparty3d.ui.widgets.frame import frame
from brickparty3d.ui.widgets.paged_grid import PAGER_HEIGHT, PagedGrid
from brickparty3d.ui.widgets.surfaces import badge, heading, panel

_WIDTH, _TALLEST_SHELF, _PLANK, _WIDEST_CUP = 1104, 300, 46, 170
_MOST_DOWN = 3
_APART, _FALL = 0.06, 0.3  # seconds
_CUP_CUBES = 8.6, 9.6  # A cup fits into this many cubes across and up.


class TrophyCabinet(AppScreen):
    """Puts whoever has won most on top. The most wins in a mode make a cup gold."""

    def __init__(self, services: Services, seen_as: dict[str, str], back: Act) -> None:
        super().__init__(services)
        self._back, self._counting = back, count_honours(services, seen_as)
        self._grid = PagedGrid[Honours]("shelves", across=1, down=1)
        self._rows = 1
        self._modes: list[str] = []
        self.is_counted = False

    def update(self, moment: Moment) -> None:
        if self.is_counted:
            return
        if (people := next(self._counting)) is None:
            moment.wake_in()
            return
        across = 1 if len(people) <= _MOST_DOWN else 2
        self._rows = max(1, min(_MOST_DOWN, -(-len(people) // across)))
        self._grid = PagedGrid("shelves", across, self._rows)
        self._grid.items = people
        self._modes = [mode for mode in SAVED_MODES if any(one.played[mode] for one in people)]
        self.is_counted, self.opened = True, self.nav.now

    def handle(self, event: Event) -> bool:
        return self._grid.handle(event, self.nav.now)

    def draw(self, page: Page) -> None:
        drapes(page, page.rect, theme.DUSK)
        heading(page, tr("Trophies"), tr("Who has won what in this house"))
        body = frame(page, _WIDTH, foot=False).body
        pager = PAGER_HEIGHT if self._grid.pages > 1 else 0
        room, foot = vbox(body, Fill(most=self._rows * _TALLEST_SHELF), pager, align=0.4)
        if self.is_counted:
            panel(page, room, theme.DARK_WOOD, theme.SPACE, lift=8)
            inside = room.inset(theme.SPACE)
            page.add(Box(inside, blend(theme.DARK_WOOD, theme.SHADE, 0.3), theme.TIGHT))
            self._grid.draw(page, inside, self._draw_shelf)
            self._grid.draw_pager(page, foot)
            if not self._grid.items:
                _draw_empty(page, inside)
        back_button(page, self._back)

    def _draw_shelf(self, page: Page, rect: Rect, who: Honours, number: int) -> None:
        wins, games = who.won.total(), who.played.total()
        leads = wins > 0 and wins == self._grid.items[0].won.total()
        above, plank = _draw_niche(page, rect, character(who.character).deep_tint)
        widths = Fill(2.2, most=2 * _WIDEST_CUP), *[Fill(most=_WIDEST_CUP)] * len(self._modes)
        owner, *places = hbox(above, *widths, gap=0)
        if leads:
            glow = Rect.around(owner.centre, owner.h * 0.7, owner.h * 0.7)
            page.add(Box(glow, faded(theme.GOLD, 0.6), glow.w / 2, blur=owner.h / 6))
        mood = Mood.CHEER if leads else Mood.IDLE
        standing(page, owner.moved(0, owner.h / 30), who.character, mood)
        plate = plank._replace(x=owner.x, w=owner.w).inset(theme.TIGHT, 3)
        panel(page, plate, theme.GOLD if leads else theme.CREAM, 6, lift=1)
        name, score = vbox(plate.inset(theme.TIGHT, 1), Fill(6), Fill(5), gap=0)
        page.text(who.name, name, theme.BODY, bold=True)
        words = trn("Won {wins} of {n} game", "Won {wins} of {n} games", games, wins=wins)
        page.text(words, score, theme.TINY, bold=True)
        for n, (mode, place) in enumerate(zip(self._modes, places, strict=True)):
            label = plank._replace(x=place.x, w=place.w).inset(2)
            page.text(tr(SAVED_MODES[mode].title), label, theme.TINY, bold=True)
            fallen = ease_out(page.progress(self.opened + (number + n) * _APART, _FALL))
            ahead = {one.won[mode] for one in self._grid.items if one.won[mode] > who.won[mode]}
            metal = (theme.GOLD, theme.SILVER, theme.BRONZE)[min(len(ahead), 2)]
            _draw_cup(page, place.inset(2, 0).moved(0, -12 * (1 - fallen)), who.won[mode], metal)


def _draw_niche(page: Page, rect: Rect, tint: Tint) -> list[Rect]:
    """Draw a lined compartment, and return the room above its plank and the plank."""
    above, plank = vbox(rect, FILL, _PLANK, gap=0)
    lining = blend(tint, theme.SHADE, 0.3)
    page.add(Box(above, blend(tint, theme.SHADE, 0.72), fade_to=lining))
    page.add(Box(plank.band(-theme.SPACE, theme.SPACE), theme.DARK_WOOD, fade_to=theme.WOOD))
    page.add(Box(plank, blend(theme.WOOD, theme.WHITE, 0.2), fade_to=theme.WOOD))
    return [above.band(theme.TIGHT, above.h - theme.GAP), plank]


def _draw_empty(page: Page, rect: Rect) -> None:
    above, plank = _draw_niche(page, rect, theme.DUSK)
    _draw_cup(page, aligned(above, _WIDEST_CUP), 0, theme.GOLD)
    words = tr("Win a game against somebody, and your first cup will stand here.")
    page.text(words, plank.inset(theme.SPACE, 2), bold=True)


def _draw_cup(page: Page, room: Rect, wins: int, metal: Tint) -> None:
    """Stand a cup on the bottom of its room, or the ghost of one that is yet to be won."""
    zoom = round(min(room.w / _CUP_CUBES[0], room.h / _CUP_CUBES[1]) * (1 if wins else 0.7), 1)
    x, foot = room.centre[0], room.bottom - 0.3 * zoom
    page.add(
        Model(_cup(metal if wins else theme.MIST, zoom), (x, foot), opacity=1 if wins else 0.16)
    )
    if wins:
        size = max(theme.WIDE, 2.6 * zoom)
        badge(page, str(wins), (x, foot - 5.6 * zoom), size, theme.NIGHT, theme.CREAM)


@lru_cache(maxsize=16)
def _cup(metal: Tint, zoom: float) -> Shot:
    def block(half: int, *levels: int) -> set[tuple[int, int, int]]:
        return set(product(range(-half, half + 1), levels, range(-min(half, 1), min(half, 1) + 1)))

    handles = {(side * x, y, 0) for side in (-1, 1) for x, y in ((3, 5), (3, 6))}
    parts = (
        (block(1, 0), theme.INK),
        (block(0, 1, 2), metal),
        (block(1, 3), metal),
        (block(2, 4, 5, 6, 7), metal),
        (handles, blend(metal, theme.SHADE, 0.15)),
    )
    pieces = tuple(Piece(ordered(cubes), paint, Material.PLASTIC) for cubes, paint in parts)
    return Shot(Camera((0.5, 0, 1), 14, 10, zoom, 60), pieces)
