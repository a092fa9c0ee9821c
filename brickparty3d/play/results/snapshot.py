"""Saves a picture of a result, for the players to share."""

from collections.abc import Callable

from brickparty3d.play.services import Services
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.export_paths import new_picture_file
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.page import Attention, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice


def save_picture(services: Services, draw: Callable[[Page], None]) -> Choice:
    """Return the button that saves what `draw` puts on a still page of the window's size."""

    def save() -> None:
        nav, painter = services.nav, services.desktop.painter
        page = Page(float("inf"), nav.page.rect, painter.measure, Attention(), calm=True)
        draw(page)
        try:
            path = new_picture_file(services.folder)
            painter.paint(page.items)
            painter.save(path)
        except OSError as error:
            cause = error.strerror or error
            nav.warn(tr("The picture could not be saved ({cause}).", cause=cause))
        else:
            services.speaker.play(Sound.SHUTTER)
            nav.warn(tr("The picture is saved as {path}", path=path))

    return Choice("save-picture", tr("Save a picture"), save)


def signature(page: Page, room: Rect) -> None:
    """Write the game's name, where a saved picture has no buttons."""
    page.text(tr("Brick Party 3D"), room, theme.TITLE, theme.GOLD, bold=True)
