"""Asks who travels: one person, or a pair and how they keep the card secret."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.journey.worlds import worlds
from brickparty3d.modes.journey.trip import Travellers, Trip
from brickparty3d.play.art.portraits import medallion, standing
from brickparty3d.play.cast import refuse_namesakes
from brickparty3d.play.forms.cells import Cell, Custom, Row, Sheet
from brickparty3d.play.forms.character_picker import pick_character
from brickparty3d.play.forms.form import explained
from brickparty3d.play.forms.rows import setting_row
from brickparty3d.play.forms.screen import FormScreen, submit_button
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.secrecy.picker import SecrecyPicker, secrecy_row
from brickparty3d.protocol.setup import characters_of
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import unnamed_player
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import pair_name
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice, button, spot

_FIGURE = 150


def travellers_button(page: Page, trip: Trip, rect: Rect) -> None:
    """Draw who is travelling, on a button that changes it."""
    cast, nav = characters_of(trip.seats), trip.services.nav
    *faces, name = hbox(rect, *[rect.h] * len(cast), FILL, gap=theme.TIGHT)
    for character, face in zip(cast, faces, strict=True):
        medallion(page, face.centre, face.h, character)
    label = tr("{name}, or a pair?", name=trip.travellers[0])
    label = pair_name(trip.travellers) if trip.is_pair else label
    button(page, "travellers", label, name, lambda: nav.show(WhoTravels(trip)))


class WhoTravels(FormScreen):
    """Each person and each pair has a Journey of their own."""

    title = Phrase("Who is travelling?")
    line = Phrase("Everyone has a Journey of their own, and so has every pair")

    def __init__(self, trip: Trip) -> None:
        super().__init__(trip.services, self._turn_back)
        self._trip, settings, nav = trip, trip.services.settings, trip.services.nav
        first, second = settings.names
        self._one = TextField(nav, "player", tr("You"), unnamed_player(1), settings.player)
        self._two = (
            TextField(nav, "first-player", tr("First player"), unnamed_player(1), first),
            TextField(nav, "second-player", tr("Second player"), unnamed_player(2), second),
        )

    @property
    def _fields(self) -> Sequence[TextField]:
        return self._two if self.services.settings.travels_as_pair else [self._one]

    @property
    def _names(self) -> Travellers:
        return tuple(field.text or field.blank for field in self._fields)

    def form(self) -> Cell:
        labels = {False: tr("Just me"), True: tr("Two of us")}
        why = {
            False: tr("You see each card, and build it"),
            True: tr("One describes each card and the other builds it, by turns"),
        }
        company = setting_row(self.services, "travels_as_pair", tr("Travellers"), labels, why)
        on_paper = tr("Print the Journey deck. In races, and from memory or outlines, you peek")
        secret = [explained(secrecy_row(self.services, on_paper), lines=1)] * (
            len(self._fields) - 1
        )
        names = Row(*self._fields, gap=theme.MARGIN)
        figures = Custom(self._draw_figures, _FIGURE)
        return Sheet(explained(company, lines=1), figures, names, *secret, gap=theme.SPACE)

    def buttons(self) -> Sequence[Choice]:
        go = partial(self.launch, self._set_off)
        return [submit_button("set-off", tr("Set off"), go, *self._fields)]

    def _draw_figures(self, page: Page, room: Rect) -> None:
        seats = self._trip._replace(travellers=self._names).seats
        cast, cells = characters_of(seats), room.columns(len(seats), theme.MARGIN)
        for n, (field, cell) in enumerate(zip(self._fields, cells, strict=True)):
            place = aligned(cell, _FIGURE)
            pick = partial(pick_character, self.services, seats, n, field.blank)
            lit = spot(page, f"{field.id}-character", place, pick)
            standing(page, place, cast[n], Mood.CHEER if lit else Mood.IDLE)

    def _turn_back(self) -> None:
        self.services.remember(travels_as_pair=self._trip.is_pair)
        self._trip.show_world()

    def _set_off(self) -> Screen:
        services, trip = self.services, self._trip._replace(travellers=self._names)
        refuse_namesakes(trip.seats)
        services.remember(player=self._one.text, names=tuple(field.text for field in self._two))
        for name in self._names:
            services.library.meet(name)
        services.nav.leave_game()
        world = trip.progress.current_world(worlds())
        trip = trip._replace(world=world)
        if trip.is_pair and services.settings.secret is None:
            back = partial(self.nav.show, self)
            return SecrecyPicker(services, None, lambda _: trip.show_world(), back)
        return trip.world_screen(services, trip.travellers, world, None)
