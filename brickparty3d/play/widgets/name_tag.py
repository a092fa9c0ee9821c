"""Draws a player's name, with a picture of the device that they hold."""

from brickparty3d.play.art.portraits import name_plate
from brickparty3d.scene.items import Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.device_pictures import picture_of
from brickparty3d.ui.widgets.sketch import sketched
from brickparty3d.ui.widgets.surfaces import ink_on, panel, pill

_PICTURE = 44


def name_tag(page: Page, room: Rect, name: str, tint: Tint, with_device: bool = True) -> None:
    if with_device:
        device = page.device
        width = _PICTURE + theme.SPACE if device.is_pad else _PICTURE
        chip, room = hbox(room, width, FILL, gap=theme.TIGHT)
        panel(page, chip, radius=chip.h / 2, lift=2)
        centre = aligned(chip, _PICTURE, across=0).centre
        page.add(*sketched(picture_of(device), centre, 30, theme.INK))
        if device.is_pad:
            inside = chip.inset(theme.GAP, theme.TIGHT)
            page.text(str(device.number), inside, theme.SMALL, bold=True, align=1)
    if page.measure(name, theme.TINY, True) > room.w - room.h:
        name_plate(page, name, room, tint, ink_on(tint))
    else:
        pill(page, name, room, tint, ink_on(tint), size=theme.SMALL)
