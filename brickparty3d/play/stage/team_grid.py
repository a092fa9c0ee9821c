"""Up to four builders' panes on one screen, each answering to its own device."""

from collections.abc import Iterator
from contextlib import contextmanager

from brickparty3d.play.art.portraits import name_plate
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.stage.device_assignment import Seating
from brickparty3d.scene.items import Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event, Key, device_of
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.device_pictures import picture_of
from brickparty3d.ui.widgets.sketch import sketched
from brickparty3d.ui.widgets.surfaces import ink_on, panel, pill

SEAM = 4  # between two panes


def shared(room: Rect, count: int, stacked: bool = False) -> list[Rect]:
    """Two side by side or `stacked`; three or four in two rows. Every table is the same size."""
    if count <= 2:
        return room.rows(count, SEAM) if stacked else room.columns(count, SEAM)
    upper, lower = room.rows(2, SEAM)
    return [*upper.columns(2, SEAM), *lower.columns(count - 2, SEAM)]


def is_pads_back(event: Event) -> bool:
    """One player's "put back" must not pause the rest. Start does that."""
    return isinstance(event, Key) and event.name == Control.BACK.pad_key


class Builders:
    def __init__(self, seating: Seating, panes: dict[int, BuilderPane]) -> None:
        self._seating, self.panes = seating, panes  # by seat
        for pane in panes.values():
            pane.compact = True

    def handle(self, event: Event) -> bool:
        device = device_of(event)
        own = (pane for seat, pane in self.panes.items() if device in (None, self._seating[seat]))
        # A shared mouse moves over every pane that it serves, so all of them must hear of it.
        used = [pane.handle(event) for pane in own]
        return any(used) or is_pads_back(event)

    def put_down(self) -> None:
        for pane in self.panes.values():
            pane.put_down()

    @contextmanager
    def drawing(self, page: Page, seat: int) -> Iterator[BuilderPane]:
        """All that is drawn inside the block belongs to this seat's device."""
        pane = self.panes[seat]
        pane.device = self._seating[seat]
        with page.owned_by(pane.device, f"seat-{seat + 1}"):
            yield pane


def name_tag(page: Page, room: Rect, name: str, tint: Tint, with_device: bool = True) -> None:
    """A name, and in front of it a picture of the device that the page is shown for."""
    if with_device:
        device, chip = page.device, room._replace(w=58 if page.device.is_pad else 44)
        panel(page, chip, radius=chip.h / 2, lift=2)
        page.add(*sketched(picture_of(device), (chip.x + 22, chip.centre[1]), 30, theme.INK))
        if device.is_pad:
            page.text(str(device.number), chip.inset(9, 6), theme.SMALL, bold=True, align=1)
        room = Rect(chip.right + 4, room.y, room.right - chip.right - 4, room.h)
    if page.measure(name, theme.TINY, True) > room.w - room.h:
        name_plate(page, name, room, tint, ink_on(tint))
    else:
        pill(page, name, room, tint, ink_on(tint), size=theme.SMALL)
