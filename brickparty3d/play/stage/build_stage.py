"""Every mode but Brix builds on this stage."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.device_assignment import Seating
from brickparty3d.play.stage.station import Station
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Away, Event, Key, Typed, device_of
from brickparty3d.ui.page import Page

SEAM = theme.TIGHT  # between two panes


class Surround:
    """Draws all that a mode puts round the tables, such as a card, a clock and buttons."""

    @property
    def is_menu(self) -> bool:
        """Say whether the building is over, so that the keys work the buttons."""
        return False

    def handle(self, event: Event) -> bool:
        return False

    def update(self, moment: Moment) -> None:
        """Catch up with the game before it is drawn."""

    def draw_behind(self, page: Page) -> Rect:
        """Draw what lies beside the tables, and return the room that they share."""
        return page.rect

    def panes(self, room: Rect, count: int) -> list[Rect]:
        """Return each table's part of the room."""
        return split_into_panes(room, count)

    def draw_station(self, page: Page, station: Station, cell: Rect) -> None:
        """Draw one table. With several, its spots answer only to its builder's device."""
        station.draw(page, cell)

    def draw_over(self, page: Page, room: Rect) -> None:
        """Draw what lies over the tables."""

    def pause_corner(self, page: Rect) -> Rect:
        """Return the part of the page in whose top left corner the pause button goes."""
        return page


class BuildStage(AppScreen):
    """Lays out one to four stations in a mode's surround, and hands each its device's input."""

    def __init__(
        self,
        services: Services,
        stations: Sequence[Station],
        surround: Surround,
        seating: Seating | None = None,
    ) -> None:
        """Several stations need a `seating`, which gives each a device. One takes every device."""
        super().__init__(services)
        self.stations, self.surround = stations, surround
        self._seating = seating if len(stations) > 1 else None
        for station in stations:
            station.builder.compact = len(stations) > 1

    @property
    def is_menu(self) -> bool:
        return self.surround.is_menu

    @property
    def is_typing(self) -> bool:
        describers = (station.describer for station in self.stations)
        return any(each.is_typing and self._is_for(Typed(""), each.seat) for each in describers)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Away):
            for station in self.stations:
                station.builder.put_down()
                station.describer.put_away()
            return False
        describers = (each.describer for each in self.stations)
        if any(each.handle(event) for each in describers if self._is_for(event, each.seat)):
            return True
        if self.surround.handle(event):
            return True
        if self.is_menu and isinstance(event, Key):
            return False
        # A shared mouse moves over every pane that it serves, so all of them must hear of it.
        used = [
            station.builder.handle(event)
            for station in self.stations
            if station.takes_input and self._is_for(event, station.seat)
            if not station.describer.keeps_from_builder(event)
        ]
        # One player's "put back" on a gamepad must not pause the others. Start does that.
        puts_back = isinstance(event, Key) and event.name == Control.BACK.pad_key
        return any(used) or (puts_back and self._seating is not None)

    def update(self, moment: Moment) -> None:
        for station in self.stations:
            if self._seating:
                station.builder.device = self._seating[station.seat]
            station.update(moment)
        self.surround.update(moment)

    def draw(self, page: Page) -> None:
        room = self.surround.draw_behind(page)
        if self._seating:
            page.add(Box(room, theme.CREAM))
        cells = self.surround.panes(room, len(self.stations))
        for station, cell in zip(self.stations, cells, strict=True):
            with owned(page, self._seating, station.seat):
                self.surround.draw_station(page, station, cell)
        self.surround.draw_over(page, room)

    def _is_for(self, event: Event, seat: int | None) -> bool:
        return not self._seating or seat is None or device_of(event) in (None, self._seating[seat])


def owned(page: Page, seating: Seating | None, seat: int) -> AbstractContextManager[None]:
    """Make all that is drawn inside the block belong to this seat's device."""
    return page.owned_by(seating[seat], f"seat-{seat + 1}") if seating else nullcontext()


def split_into_panes(room: Rect, count: int, stacked: bool = False) -> list[Rect]:
    """Cut a room for two panes side by side or `stacked`, or for three or four in two rows."""
    if count <= 2:
        return room.rows(count, SEAM) if stacked else room.columns(count, SEAM)
    upper, lower = room.rows(2, SEAM)
    return [*upper.columns(2, SEAM), *lower.columns(count - 2, SEAM)]
