"""Asks who travels: one person, or a pair and how they keep the card secret."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.journey.worlds import worlds
from brickparty3d.modes.journey.trip import Travellers, Trip
from brickparty3d.play.art.portraits import medallion, standing
from brickparty3d.play.cast import person, refuse_namesakes, remember_characters
from brickparty3d.play.forms.cells import Cell, Custom, Row, Sheet
from brickparty3d.play.forms.character_picker import pick_character
from brickparty3d.play.forms.form import explained
from brickparty3d.play.forms.rows import setting_row
from brickparty3d.play.forms.screen import FormScreen, submit_button
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.secrecy.picker import SecrecyPicker, secrecy_row
from brickparty3d.play.widgets.stars import star_count
from brickparty3d.protocol.setup import characters_of
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import (
    key_of,
    last_pair,
    names_of,
    solo_player,
    travellers_of,
)
from brickparty3d.text.catalogue import tr, unnamed_player
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import pair_name
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice, button, plastic_tile, spot
from brickparty3d.ui.widgets.surfaces import panel

_FIGURE, _KNOWN_WIDTH, _KNOWN_ROWS, _FACE, _STARS_WIDTH = 150, 310, 5, 36, 62
_UNNAMED = {key_of(unnamed_player(number)) for number in (1, 2)}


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
        library = trip.services.library
        self._known = library.journeys.travellers(library.players())
        first, second = settings.names
        if not first and key_of(settings.player) != key_of(second):
            first = settings.player  # A friend joins whoever was travelling alone.
        alone = names_of(last_pair(settings))[0]
        self._one = TextField(nav, "player", tr("You"), alone, settings.player)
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
        sheet = Sheet(explained(company, lines=1), figures, names, *secret, gap=theme.SPACE)
        if not self._known:
            return sheet
        return Row(sheet, Custom(self._draw_known), widths=(FILL, _KNOWN_WIDTH), gap=theme.SPACE)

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

    def _draw_known(self, page: Page, room: Rect) -> None:
        """List those who have a Journey. One press goes on with it."""
        panel(page, room, theme.NIGHT)
        title, *rows = vbox(
            room.inset(theme.SPACE), theme.WIDE, *[Fill(most=64)] * _KNOWN_ROWS, align=0
        )
        page.text(tr("Go on with a Journey"), title, theme.BODY, theme.CREAM, bold=True)
        if len(self._known) > _KNOWN_ROWS:
            button(page, "more-travellers", tr("More travellers"), rows.pop(), self._show_more)
        for number, (names, row) in enumerate(zip(self._known, rows, strict=False), 1):
            trip, go = self._trip._replace(travellers=names), partial(self._go_on, names)
            top = plastic_tile(page, f"traveller-{number}", row, go).inset(theme.GAP, theme.TIGHT)
            *faces, name, stars = hbox(top, *[_FACE] * len(names), FILL, _STARS_WIDTH, gap=2)
            for character, face in zip(characters_of(trip.seats), faces, strict=True):
                medallion(page, face.centre, face.w, character)
            label = pair_name(names) if trip.is_pair else names[0]
            page.text(label, name.inset(2, 0), theme.SMALL, bold=True)
            star_count(page, stars, str(trip.progress.total), theme.SMALL, theme.INK)

    def _show_more(self) -> None:
        self._known = self._known[_KNOWN_ROWS - 1 :] + self._known[: _KNOWN_ROWS - 1]

    def _go_on(self, names: Travellers) -> None:
        if len(names) == 2:
            self.services.remember(travels_as_pair=True, names=names)
        else:
            self.services.remember(travels_as_pair=False, player=names[0])
        self.launch(partial(self._travel, names))

    def _turn_back(self) -> None:
        self.services.remember(travels_as_pair=self._trip.is_pair)
        self._trip.show_world()

    def _set_off(self) -> Screen:
        services, before = self.services, self.services.settings
        refuse_namesakes(self._trip._replace(travellers=self._names).seats)
        services.remember(player=self._one.text, names=tuple(field.text for field in self._two))
        # The first of a pair also names one who travels alone unnamed, so both may have changed.
        for who in (solo_player, last_pair):
            self._keep_progress(names_of(who(before)), names_of(who(services.settings)))
        return self._travel(travellers_of(services.settings))

    def _keep_progress(self, old: Sequence[str], new: Sequence[str]) -> None:
        """Let those who have only now given their names keep their Journey and their figures."""
        changed = [(a, b) for a, b in zip(old, new, strict=True) if key_of(a) != key_of(b)]
        if all(key_of(name) in _UNNAMED for name, _ in changed):
            self.services.library.journeys.rename(old, new)
            figures = {b: person(self.services.settings, b, a, new).character for a, b in changed}
            remember_characters(self.services, {name: id for name, id in figures.items() if id})

    def _travel(self, names: Travellers) -> Screen:
        services, trip = self.services, self._trip._replace(travellers=names)
        for name in names:
            services.library.meet(name)
        if not (trip.is_pair or trip.progress.awards) and names != self._trip.travellers:
            services.remember(tutored=False)  # Each newcomer is taught.
        services.nav.leave_game()
        world = trip.progress.current_world(worlds())
        is_joined = set(self._trip.travellers) < set(names)
        if is_joined and trip.progress.is_open(trip.world):
            world = trip.world
        trip = trip._replace(world=world)
        if trip.is_pair and services.settings.secret is None:
            back = partial(self.nav.show, self)
            return SecrecyPicker(services, None, lambda _: trip.show_world(), back)
        return trip.world_screen(services, trip.travellers, world, None)
