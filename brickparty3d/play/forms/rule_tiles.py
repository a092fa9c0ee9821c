"""Draws rule cards as small tiles that can be chosen."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial

from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, grid, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import spot
from brickparty3d.ui.widgets.sketch import Drawing, Sketch
from brickparty3d.ui.widgets.surfaces import badge, disc

_LARGEST_PICTURE = 104
_POINTS, _MARK = 34, 28  # the discs in a tile's corners


def rule_tiles(
    page: Page,
    room: Rect,
    rules: Sequence[Rule],
    ticked: Collection[Rule],
    choose: Callable[[Rule], object],
    only_one: bool = False,
) -> None:
    """Draw tiles that are each in or out, in two rows, or with `only_one` a row to pick from."""
    across, down = (max(4, len(rules)), 1) if only_one else (math.ceil(len(rules) / 2), 2)
    cells = grid(room, across, down, theme.SPACE, None if only_one else len(rules))
    for rule, cell in zip(rules, cells, strict=False):
        is_ticked = rule in ticked
        lit = spot(page, f"rule:{rule}", cell, partial(choose, rule))
        page.add(Box(cell, theme.WHITE if lit else theme.SAND, theme.RADIUS))
        inside = cell.inset(theme.GAP)
        picture, title = vbox(inside, FILL, theme.CONTROL, gap=0)
        size = min(_LARGEST_PICTURE, picture.w, 0.8 * picture.h)
        RULE_PICTURES[rule.card.picture](Sketch(page, picture.at(0.5, 0.54), size, theme.INK))
        left, right = (aligned(inside, _POINTS, _POINTS, side, 0).centre for side in (0, 1))
        if only_one and is_ticked:
            page.add(Box(cell, theme.ARCHITECT, theme.RADIUS, outline=4))
            _mark(page, right, icons.tick, theme.ARCHITECT)
        elif not only_one:
            if not is_ticked:
                page.add(Box(cell, faded(theme.CREAM, 0.7), theme.RADIUS))
            badge(page, f"+{rule.card.points}", left, _POINTS, theme.GOLD, theme.INK)
            icon, tint = (icons.tick, theme.GOOD) if is_ticked else (icons.cross, theme.BAD)
            _mark(page, right, icon, tint)
        page.text(tr(rule.card.title), title, theme.SMALL if only_one else theme.BODY, bold=True)


def _mark(page: Page, centre: Point, icon: Drawing, tint: Tint) -> None:
    disc(page, centre, _MARK, tint)
    icon(Sketch(page, centre, _MARK - 4, theme.CREAM))
