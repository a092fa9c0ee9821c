"""Draws the structures of a game on a shelf: right ones painted, and wrong ones as built."""

from collections.abc import Sequence
from functools import lru_cache

from brickparty3d.play.results.builds import Build
from brickparty3d.play.results.entry import cubes_off
from brickparty3d.scene.alive import alive_pieces
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Model, Shot
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.paints import cubes_of, shot_of
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import panel

_NARROWEST, _WIDEST, _PLANK = 104, 170, 30
_APART, _FALL = 0.12, 0.3  # seconds


def draw_shelf(page: Page, room: Rect, builds: Sequence[Build], start: float) -> None:
    """Drop the structures onto a plank one by one. If there are too many, the best are shown."""
    best = sorted((b for b in builds if b.structure), key=lambda build: -build.points)
    shown = sorted(best[: int(room.w // _NARROWEST)], key=lambda build: build.round)
    if not shown:
        return
    above, below = vbox(room, FILL, _PLANK, gap=0)
    cells = hbox(above, *[Fill(most=_WIDEST)] * len(shown), gap=0)
    plank = below._replace(x=cells[0].x, w=cells[-1].right - cells[0].x)
    panel(page, plank, theme.WOOD, 6)
    page.add(Box(plank.band(-theme.GAP, theme.SPACE), theme.DARK_WOOD, 4))
    for n, (build, cell) in enumerate(zip(shown, cells, strict=True)):
        if fallen := ease_out(page.progress(start + n * _APART, _FALL)):
            shot, foot = _picture(build, cell.w - theme.SPACE, cell.h)
            page.add(Model(shot, (cell.centre[0], cell.bottom - foot - 60 * (1 - fallen))))
            name = tr_name(build.card.name)
            label = tr("{card}?", card=name) if cubes_off(build.card, build.structure) else name
            place = plank._replace(x=cell.x, w=cell.w).inset(theme.TIGHT, 2)
            page.text(label, place, theme.TINY, bold=True)


@lru_cache(maxsize=32)
def _picture(build: Build, width: float, height: float) -> tuple[Shot, float]:
    """Return a picture of a build, and how far its foot lies below its middle."""
    right = not cubes_off(build.card, build.structure)
    cubes = build.card.cubes if right else cubes_of(build.structure)
    camera = Camera((0, 0, 0), 14, 14 if build.card.is_wall else 24, distance=60)
    camera = camera.framing(cubes, width, height, most=20)
    foot = max(y for _, y in camera.project((x + 0.5, 0, z + 1) for x, _, z in cubes))
    if right:
        return Shot(camera, alive_pieces(build.card, 0), cubes), foot
    return shot_of(build.structure, camera, colourful=build.colourful), foot
