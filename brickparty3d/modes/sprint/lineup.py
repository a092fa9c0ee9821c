"""Who sprints, and whether at once or in turns."""

from collections.abc import Callable
from functools import partial

from brickparty3d.bricks.brick import Colour, Shape, upright
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.setup import Seat
from brickparty3d.protocol.sprint import MOST_SPRINTERS, SEAT_COLOURS
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Model, Shot
from brickparty3d.scene.paints import plastic
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import back_button, button, choices, main_place
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel
from brickparty3d.ui.widgets.text_field import NameField

_MASCOTS = (Shape.TEE, Shape.ELL, Shape.ZIGZAG, Shape.SQUARE)
_COUNTS = [(f"{n} people", n) for n in range(2, MOST_SPRINTERS + 1)]
_WAYS = [("All at once", False), ("In turns", True)]


class Lineup(AppScreen):
    def __init__(
        self, services: Services, back: Screen, run: Callable[[tuple[Seat, ...], bool], object]
    ) -> None:
        """`run` is told the seats, and whether they build in turns."""
        super().__init__(services)
        self._back, self._run = back, run
        names = services.settings.sprint_names
        self._count = min(max(len(names), 2), MOST_SPRINTERS)
        self._fields = [
            NameField(
                services.nav,
                slug(f"{colour.title()} bricks"),
                f"{colour.title()} bricks",
                colour.title(),
                name,
            )
            for colour, name in zip(SEAT_COLOURS, (*names, *[""] * MOST_SPRINTERS), strict=False)
        ]
        self._wants_turns = False

    @property
    def _short(self) -> int:
        return max(0, self._count - len(self.nav.devices.present))

    @property
    def _in_turns(self) -> bool:
        return self._wants_turns or self._short > 0

    def handle(self, event: Event) -> bool:
        return any(field.handle(event) for field in self._fields[: self._count])

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "Who sprints?", "Everyone has the nine bricks of one colour")
        room = Rect.around(page.rect.at(0.5, 0.55), 1088, 560)
        row = Rect.around(room.band(0, 290).centre, 276 * self._count - 16, 290)
        for seat, cell in enumerate(row.columns(self._count, 16)):
            panel(page, cell)
            _mascot(page, cell.inset(40, 24).band(0, 150), _MASCOTS[seat], SEAT_COLOURS[seat])
            self._fields[seat].draw(page, cell.inset(16, 0).band(196, 76))
        panel(page, sheet := room.band(308, 150))
        many, way = sheet.inset(22, 18).band(0, 76).columns(2, 22)
        choices(
            page,
            "how-many",
            "How many",
            many,
            _COUNTS,
            self._count,
            partial(setattr, self, "_count"),
        )
        ways = _WAYS[bool(self._short) :]
        choices(
            page,
            "building",
            "Building",
            way,
            ways,
            self._in_turns,
            partial(setattr, self, "_wants_turns"),
        )
        page.text(
            self._advice(), sheet.inset(22, 0).band(106, 30), theme.SMALL, theme.SOFT_INK, True
        )
        button(page, "start", "Start", main_place(page), self._start, primary=True)
        back = partial(self.nav.show, self._back)
        back_button(page, back)

    def _advice(self) -> str:
        if short := self._short:
            return f"To build all at once, plug in {short} more gamepad{'s' * (short > 1)}."
        if self._in_turns:
            return "One after another, each on a card of their own. Then the runs race each other."
        return "The same card for all, each with the mouse, the keyboard or a gamepad."

    def _start(self) -> None:
        fields = self._fields[: self._count]
        self.services.remember(sprint_names=tuple(field.name for field in fields))
        self._run(tuple(Seat(field.name or field.blank) for field in fields), self._in_turns)


def _mascot(page: Page, room: Rect, shape: Shape, colour: Colour) -> None:
    cubes = upright(shape)
    camera = Camera((0, 0, 0), 24, 24).framing(cubes, room.w, room.h, 46)
    page.add(Model(Shot(camera, (plastic(colour, cubes),), cubes), room.centre))
