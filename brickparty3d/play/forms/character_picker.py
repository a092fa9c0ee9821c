"""Lets a person pick their character."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.journey.rewards import locked_figures
from brickparty3d.play.art.portraits import name_plate, standing
from brickparty3d.play.art.theatre import spotlight
from brickparty3d.play.cast import remember_cast, remember_characters
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.stars import price_tag
from brickparty3d.protocol.cast import CAST
from brickparty3d.protocol.setup import Seat, characters_of
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, grid, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import back_button, spot
from brickparty3d.ui.widgets.frame import frame
from brickparty3d.ui.widgets.playroom import TEAL, brick_wall, shelf
from brickparty3d.ui.widgets.surfaces import heading

_ACROSS, _DOWN = 7, 3
_WIDTH, _HEIGHT, _PLATE, _SHELF = 1100, 600, 34, 62
_APART_SECONDS = 0.02  # The figures appear one by one, so that no frame renders them all.


def pick_character(services: Services, seats: Sequence[Seat], seat: int, unnamed: str = "") -> None:
    """Let one of these seats pick, then come back to the screen that is showing now."""
    services.nav.show(CharacterPicker(services, seats, seat, unnamed))


class CharacterPicker(AppScreen):
    """Shows the whole cast. Picking the character of another person swaps with them."""

    def __init__(self, services: Services, seats: Sequence[Seat], seat: int, unnamed: str) -> None:
        super().__init__(services)
        self._seats, self._name, self._unnamed = seats, seats[seat].name, unnamed
        cast = characters_of(seats)
        self._own = cast[seat]
        self._owners = {id: s.name for s, id in zip(seats, cast, strict=True) if not s.computer}
        self._locked = locked_figures(services.library.journeys.all_stars())
        self._back = partial(self.nav.show, self.nav.screen)

    def draw(self, page: Page) -> None:
        brick_wall(page, page.rect, TEAL)
        line = tr("The game remembers your character under your name")
        heading(page, tr("Who are you, {name}?", name=self._name), line)
        body = frame(page, _WIDTH, _HEIGHT, foot=False).body
        for row in body.rows(_DOWN, theme.GAP):
            shelf(page, aligned(row.inset(-theme.GAP, 0), height=_SHELF, down=1))
        cells = grid(body, _ACROSS, _DOWN, theme.GAP, len(CAST))
        for n, (id, cell) in enumerate(zip(CAST, cells, strict=True)):
            self._draw_character(page, cell, id, self.opened + n * _APART_SECONDS)
        back_button(page, self._back)

    def _draw_character(self, page: Page, cell: Rect, id: str, due: float) -> None:
        is_own, figure = id == self._own, character(id)
        price, pick = None if is_own else self._locked.get(id), partial(self._pick, id)
        lit = not price and spot(page, f"character:{id}", cell, pick, default=is_own)
        place, plate = vbox(cell.inset(theme.GAP, theme.TIGHT), FILL, _PLATE, gap=0)
        if is_own or lit:
            spotlight(page, place)
        if price:
            page.add(Box(plate.inset(theme.WIDE, 2), theme.NIGHT, theme.SPACE))
            price_tag(page, plate, price)
        elif id in self._owners:
            name_plate(page, self._owners[id], plate, figure.deep_tint)
        else:
            page.text(tr(figure.name), plate.inset(theme.TIGHT), theme.BODY, bold=True)
        if page.progress(due, 0):
            mood, since = (Mood.CHEER, self.opened) if lit else (Mood.IDLE, None)
            standing(page, place, id, mood, since, opacity=0.4 if price else 1)

    def _pick(self, id: str) -> None:
        remember_cast(self.services, self._seats)
        swapped = {self._owners[id]: self._own} if id in self._owners else {}
        # It is also kept for the unnamed seat, so that it stays while the name is being typed.
        remember_characters(self.services, swapped | {self._unnamed: id, self._name: id})
        self.services.speaker.play(Sound.PICK)
        self._back()
