"""Draws a little theatre: drapes, a valance, a wooden stage and pools of light."""

from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page, cached_drawing
from brickparty3d.ui.widgets.surfaces import panel

_FOLD, _SCALLOP, _VALANCE, _LIP, _BOARDS = 44, 96, 58, 14, 4
_WIDEST, _IN_A_ROW = 190, 5


@cached_drawing
def drapes(page: Page, rect: Rect, tint: Tint) -> None:
    """Fill a place with cloth that hangs in folds."""
    page.add(Box(rect, blend(tint, theme.SHADE, 0.5), fade_to=blend(tint, theme.SHADE, 0.3)))
    for fold in rect.columns(round(rect.w / _FOLD)):
        cloth = fold.inset(3, 0)
        page.add(Box(cloth, blend(tint, theme.SHADE, 0.28), fade_to=tint, blur=5))
        page.add(Box(aligned(cloth, 8, across=0.35), faded(theme.WHITE, 0.07), blur=5))


@cached_drawing
def valance(page: Page, rect: Rect) -> None:
    """Hang a scalloped border along the top of a place."""
    band = rect.band(-_VALANCE, 2 * _VALANCE)
    scallops = band.columns(round(rect.w / _SCALLOP))
    page.add(Box(band.moved(0, theme.TIGHT), faded(theme.SHADE, 0.4), blur=12))
    page.add(*(Box(each.inset(-3), theme.DEEP_GOLD, each.w / 2) for each in scallops))
    page.add(*(Box(each, theme.SHADE, each.w / 2, fade_to=theme.NIGHT) for each in scallops))


@cached_drawing
def boards(page: Page, floor: Rect, front: Rect) -> None:
    """Draw the floor of a stage, and its dark front below that."""
    page.add(Box(floor, blend(theme.DARK_WOOD, theme.SHADE, 0.35), fade_to=theme.WOOD))
    for board in range(1, _BOARDS):
        seam = floor.band(floor.h * (board / _BOARDS) ** 1.3, 1.5)
        page.add(Box(seam, faded(theme.SHADE, 0.16)))
    page.add(Box(front, blend(theme.NIGHT, theme.SHADE, 0.5), fade_to=theme.NIGHT))
    page.add(
        Box(front.band(0, _LIP), theme.DARK_WOOD, fade_to=blend(theme.DARK_WOOD, theme.SHADE, 0.4))
    )


def chorus_line(page: Page, rect: Rect, count: int, front: float) -> tuple[list[Rect], Rect]:
    """Draw a stage with a dark front this high. Return the places of its cast, and the front."""
    panel(page, rect, theme.NIGHT)
    inside, two_rows = rect.inset(theme.GAP), count > _IN_A_ROW
    cloth, floor, apron = vbox(inside, FILL, 230 if two_rows else 110, front, gap=0)
    drapes(page, cloth, theme.BUILDER)
    boards(page, floor, apron)
    stage = inside.band(0, inside.h - front).inset(theme.GAP, 0)
    back = count // 2 if two_rows else 0
    rows = stage.rows(2, 0) if two_rows else [stage, aligned(stage, height=270, down=0.9)]
    places = [
        place.inset(0, theme.TIGHT)
        for row, many in zip(rows, (back, count - back), strict=True)
        if many
        for place in hbox(row, *[min(_WIDEST, row.w / many - theme.GAP)] * many)
    ]
    return places, apron


@cached_drawing
def spotlight(page: Page, figure: Rect) -> None:
    """Light the drapes behind a figure's place, and the floor under it."""
    glow = Rect.around(figure.at(0.5, 0.48), figure.w * 0.86, figure.w * 0.86)
    pool = Rect.around(figure.at(0.5, 0.94), figure.w * 0.9, theme.CONTROL)
    page.add(Box(glow, faded(theme.CREAM, 0.24), glow.w / 2, blur=40))
    page.add(Box(pool, faded(theme.CREAM, 0.26), pool.h / 2, blur=24))
