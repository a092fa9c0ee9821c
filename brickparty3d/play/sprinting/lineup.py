"""Asks who sprints, and whether at once or in turns."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

from brickparty3d.bricks.brick import Colour
from brickparty3d.errors import PlainError
from brickparty3d.play.art.plinth import plinth
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.cast import person, refuse_namesakes, remember_cast
from brickparty3d.play.forms.cells import Cell, Column, Custom, Note, Options, Row, Sheet
from brickparty3d.play.forms.character_picker import pick_character
from brickparty3d.play.forms.screen import FormScreen
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.services import Services
from brickparty3d.protocol.setup import Seat, characters_of
from brickparty3d.protocol.sprint import MOST_SPRINTERS, SEAT_COLOURS
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.paints import PLASTICS
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.settings import Settings
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice, spot
from brickparty3d.ui.widgets.playroom import CLAY
from brickparty3d.ui.widgets.surfaces import pill

_SEAT_WIDTH, _MASCOT_HEIGHT, _CUBES_HIGH = 260, 250, 15


class SprinterNames(NamedTuple):
    """These are the names that go with one colour of bricks."""

    player: Phrase  # for a sprinter who has no other
    bricks: Phrase


SPRINTERS = {
    Colour.RED: SprinterNames(Phrase("Red"), Phrase("Red bricks")),
    Colour.YELLOW: SprinterNames(Phrase("Yellow"), Phrase("Yellow bricks")),
    Colour.GREEN: SprinterNames(Phrase("Green"), Phrase("Green bricks")),
    Colour.BLUE: SprinterNames(Phrase("Blue"), Phrase("Blue bricks")),
}


def remembered_friends(settings: Settings) -> tuple[Seat, ...]:
    """Return the seats with which the line-up opens."""
    return _friends(settings, settings.sprint_names + ("",) * (2 - len(settings.sprint_names)))


def _friends(settings: Settings, names: Sequence[str]) -> tuple[Seat, ...]:
    blanks = (tr(SPRINTERS[colour].player) for colour in SEAT_COLOURS)
    pairs = zip(names, blanks, strict=False)
    return tuple(person(settings, name or blank, blank, names) for name, blank in pairs)


class Lineup(FormScreen):
    """Takes the names of two to four friends, and how they will build."""

    title = Phrase("Who sprints?")
    line = Phrase("Everyone has the nine bricks of one colour")
    width, wall = 1088, CLAY

    def __init__(
        self, services: Services, back: Screen, run: Callable[[tuple[Seat, ...], bool], object]
    ) -> None:
        """Start calls `run` with the seats, and with whether they build in turns."""
        super().__init__(services, partial(services.nav.show, back))
        self._run, self._wants_turns = run, False
        names = services.settings.sprint_names[:MOST_SPRINTERS]
        self._count = max(len(names), 2)
        self._fields = []
        for colour, name in zip(SEAT_COLOURS, chain(names, repeat("")), strict=False):
            blank, title = map(tr, SPRINTERS[colour])
            self._fields.append(TextField(self.nav, f"{colour}-bricks", title, blank, name))

    @property
    def _devices_short(self) -> int:
        return max(0, self._count - len(self.nav.devices.present))

    @property
    def _in_turns(self) -> bool:
        return self._wants_turns or self._devices_short > 0

    def form(self) -> Cell:
        seats = [
            Column(
                Custom(partial(self._draw_sprinter, seat), _MASCOT_HEIGHT),
                Sheet(field, padding=theme.GAP),
                gap=theme.TIGHT,
            )
            for seat, field in enumerate(self._fields[: self._count])
        ]
        counts = {n: trn("{n} person", "{n} people", n) for n in range(2, MOST_SPRINTERS + 1)}
        set_count = partial(setattr, self, "_count")
        ways = {} if self._devices_short else {False: tr("All at once")}
        ways[True] = tr("In turns")
        set_turns = partial(setattr, self, "_wants_turns")
        options = Row(
            Options("people", tr("How many"), counts, self._count, set_count),
            Options("in-turns", tr("Building"), ways, self._in_turns, set_turns),
        )
        sprinters = Row(*seats, widths=[_SEAT_WIDTH] * len(seats), gap=theme.MARGIN)
        return Column(
            sprinters, Sheet(options, Note(self._advice()), gap=theme.GAP, padding=theme.SPACE)
        )

    def horizon(self, form: Rect) -> float:
        return form.y + 0.7 * _MASCOT_HEIGHT

    def buttons(self) -> list[Choice]:
        return [Choice("start", tr("Start"), self._start, primary=True)]

    def _advice(self) -> str:
        if self._devices_short:
            return trn(
                "To build all at once, plug in {n} more gamepad.",
                "To build all at once, plug in {n} more gamepads.",
                self._devices_short,
            )
        if self._in_turns:
            return tr(
                "One after another, each on a card of their own. Then the runs race each other."
            )
        return tr("The same card for all, each with the mouse, the keyboard or a gamepad.")

    def _start(self) -> None:
        try:
            refuse_namesakes(self._seats)
        except PlainError as error:
            self.nav.warn(str(error))
            return
        fields = self._fields[: self._count]
        self.services.remember(sprint_names=tuple(field.text for field in fields))
        remember_cast(self.services, self._seats)
        self._run(self._seats, self._in_turns)

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return _friends(self.services.settings, [f.text for f in self._fields[: self._count]])

    def _draw_sprinter(self, seat: int, page: Page, room: Rect) -> None:
        """Draw a sprinter's character, which a press changes, on a plate of their colour."""
        field = self._fields[seat]
        pick = partial(pick_character, self.services, self._seats, seat, field.blank)
        mood = Mood.CHEER if spot(page, f"{field.id}-character", room, pick) else Mood.IDLE
        cube = round(room.h / _CUBES_HIGH, 1)
        figure = aligned(room, height=13.5 * cube, down=0)
        feet = figure.centre[0], figure.bottom - 0.7 * cube
        plinth(page, feet, cube, PLASTICS[SEAT_COLOURS[seat]], 17)
        draw_character(page, figure, characters_of(self._seats)[seat], mood)
        tag = aligned(room, height=theme.SMALL_CONTROL - theme.TIGHT, down=1)
        pill(page, tr("Change"), tag, theme.CREAM, theme.INK, 0.5, theme.TINY)
