"""Draws a small picture of someone else's table."""

from brickparty3d.bricks.structure import Landing
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Material, Model, Piece, Shot
from brickparty3d.scene.paints import PLASTICS, REFUSED, cubes_of, faded, shot_of
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page


def small_table(
    page: Page,
    rect: Rect,
    title: str,
    table: TableView | None,
    ghost: Landing | None = None,
    urgent: bool = False,
    blank: str = "",
    yaw: float = 0,
    pale: bool = False,
) -> None:
    """Draw a table under a title, or `blank` if it is hidden. A `pale` table is a ghost's."""
    page.add(Box(rect, faded(theme.WHITE, 0.11), 14))
    ink = theme.GOLD if urgent else theme.MIST
    head = rect.inset(theme.SPACE, 0).band(0, theme.SMALL_CONTROL)
    page.text(title, head, theme.TINY, ink, bold=True, align=0)
    room = rect.inset(5)
    if title:
        room = aligned(rect.inset(theme.GAP, 6), height=rect.h - head.h - 2, down=1)
    if table is None:
        page.text(blank, room, theme.SMALL, theme.MIST)
        return
    cubes = cubes_of(table.structure) or (ghost.cubes if ghost else ())
    if not cubes:
        words = tr("Nothing yet")
        page.text(words, room.moved(0, -theme.GAP if title else 0), theme.SMALL, theme.MIST)
        return
    camera = Camera((0, 0, 0), yaw + 12, 24).framing(cubes, room.w, room.h, most=room.h / 4)
    shot = shot_of(table.structure, camera)
    if pale:
        shot = Shot(camera, tuple(Piece(laid.cubes, theme.MIST) for laid in table.structure))
    page.add(Model(shot, room.centre, opacity=0.7 if pale else 1))
    if ghost and table.held:
        paint = REFUSED if ghost.fault else PLASTICS[table.held.colour]
        piece = Piece(ghost.cubes, paint, Material.STRIPED if ghost.fault else Material.GHOST)
        page.add(Model(Shot(camera, (piece,), behind=shot.pieces), room.centre, room.inset(-4)))
