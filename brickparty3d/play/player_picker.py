"""Asks who is playing alone, since marks and best times are kept under a name."""

import math
from functools import partial

from brickparty3d.play.art.portraits import medallion, name_plate, standing
from brickparty3d.play.cast import person
from brickparty3d.play.forms.cells import Cell, Column, Custom, Row, Sheet
from brickparty3d.play.forms.character_picker import pick_character
from brickparty3d.play.forms.screen import FormScreen, submit_button
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.services import Services
from brickparty3d.protocol.setup import characters_of
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import key_of
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, grid, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import button, spot

_ACROSS, _DOWN = 6, 2
_FIGURES_HEIGHT, _WIDEST_FIGURE, _PLATE, _SUBMIT_WIDTH = 400, 260, 48, 240


def player_button(page: Page, services: Services, rect: Rect) -> None:
    """Draw who is playing, as a character and a name. Each leads to its choice, and back here."""
    seats = [person(services.settings, services.player)]
    face, rect = hbox(rect, rect.h, FILL, gap=theme.GAP)
    pick = partial(pick_character, services, seats, 0)
    mood = Mood.CHEER if spot(page, "character", face, pick, radius=face.h / 2) else Mood.IDLE
    medallion(page, face.centre, face.h + theme.GAP, characters_of(seats)[0], mood)
    name_button(page, services, rect)


def name_button(page: Page, services: Services, rect: Rect) -> None:
    """Draw the name alone, for a mode in which no character appears."""
    label, nav = tr("Playing as {name}", name=services.player), services.nav
    button(page, "player", label, rect, lambda: nav.show(WhoIsPlaying(services, nav.screen)))


class WhoIsPlaying(FormScreen):
    """Shows the figures of those who have played here before, and a field for someone new."""

    title = Phrase("Who is playing?")
    line = Phrase("Everyone has their own marks and best times")
    width = 1080

    def __init__(self, services: Services, back: Screen) -> None:
        super().__init__(services, partial(services.nav.show, back))
        self._field = TextField(self.nav, "someone-new", tr("Someone new"), tr("Type a name"))
        self.opening_field = self._field
        own = key_of(services.player)
        others = (name for name in services.library.players() if key_of(name) != own)
        self._known = [services.player, *others][: _ACROSS * _DOWN]
        self._rows = math.ceil(len(self._known) / _ACROSS)

    def form(self) -> Cell:
        choose = partial(self._choose, self._field.text) if self._field.text else None
        submit = submit_button("thats-me", tr("That's me"), choose, self._field)
        newcomer = Sheet(Row(self._field, submit, widths=(FILL, _SUBMIT_WIDTH)))
        return Column(Custom(self._draw_known, _FIGURES_HEIGHT), newcomer, gap=theme.WIDE)

    def horizon(self, form: Rect) -> float:
        return form.y + (_FIGURES_HEIGHT / self._rows - _PLATE) * 0.75

    def _draw_known(self, page: Page, room: Rect) -> None:
        across = math.ceil(len(self._known) / self._rows)
        room = aligned(room, across * _WIDEST_FIGURE)
        cells = grid(room, across, self._rows, theme.SPACE, len(self._known))
        for number, (name, cell) in enumerate(zip(self._known, cells, strict=True), 1):
            lit = spot(page, f"player-{number}", cell, partial(self._choose, name))
            [id] = characters_of([person(self.services.settings, name)])
            figure, plate = vbox(cell, FILL, _PLATE, gap=0)
            standing(page, figure, id, Mood.CHEER if lit else Mood.IDLE)
            name_plate(page, name, plate, character(id).deep_tint)

    def _choose(self, name: str) -> None:
        self.services.remember(player=name)
        self.services.library.meet(name)
        self.back()
