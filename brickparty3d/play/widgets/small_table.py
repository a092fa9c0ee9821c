"""Someone else's table, in small."""

from brickparty3d.bricks.cubes import ordered
from brickparty3d.bricks.structure import Landing
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Finish, Model, Piece, Shot
from brickparty3d.scene.paints import PLASTICS, REFUSED, cubes_of, faded, shot_of
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page


def small_table(
    page: Page,
    rect: Rect,
    title: str,
    table: TableView | None,
    ghost: Landing | None = None,
    urgent: bool = False,
    blank: str = "",
    empty: str = "Nothing yet",
    yaw: float = 0,
    pale: bool = False,
    seams: bool = True,
) -> None:
    """`blank` says why there is no table to see. A `pale` one is a ghost's.

    Without `seams` the bricks are drawn as one piece, which does not show how it was built.
    """
    page.add(Box(rect, faded(theme.WHITE, 0.11), 14))
    ink = theme.GOLD if urgent else theme.MIST
    page.text(title, rect.inset(12, 0).band(0, 32), theme.TINY, ink, True, 0)
    room = Rect(rect.x + 8, rect.y + 28, rect.w - 16, rect.h - 34) if title else rect.inset(5)
    if table is None:
        page.text(blank, room, theme.SMALL, theme.MIST)
        return
    if not (cubes := cubes_of(table.structure) or (ghost.cubes if ghost else ())):
        page.text(empty, room.band(-8 * bool(title), room.h), theme.SMALL, theme.MIST)
        return
    camera = Camera((0, 0, 0), yaw + 12, 24).framing(cubes, room.w, room.h, most=room.h / 4)
    shot = shot_of(table.structure, camera)
    if not seams and table.structure:
        shot = Shot(camera, (Piece(ordered(cubes), PLASTICS[table.structure[0].brick.colour]),))
    if pale:
        shot = Shot(camera, tuple(Piece(laid.cubes, theme.MIST) for laid in table.structure))
    page.add(Model(shot, room.centre, opacity=0.7 if pale else 1))
    if ghost and table.held:
        paint = REFUSED if ghost.fault else PLASTICS[table.held.colour]
        piece = Piece(ghost.cubes, paint, Finish.STRIPED if ghost.fault else Finish.GHOST)
        page.add(Model(Shot(camera, (piece,), behind=shot.pieces), room.centre, room.inset(-4)))
