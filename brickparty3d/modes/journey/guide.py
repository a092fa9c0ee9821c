"""Draws the figure who shows travellers round a world, with what it says."""

from brickparty3d.journey.world import World
from brickparty3d.play.art.portraits import standing
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.labels import Label, labels, labels_height
from brickparty3d.ui.widgets.surfaces import panel

GUIDE_HEIGHT = 124
_FIGURE, _WIDEST_BUBBLE, _TAIL = 104, 560, 16
_MOVING_SECONDS = 2.4  # It then stands still, so that a screen left alone costs no frames.


def draw_guide(
    page: Page,
    room: Rect,
    world: World,
    words: str,
    aside: str = "",
    mood: Mood = Mood.IDLE,
    since: float | None = None,
) -> None:
    """Stand the guide at the right of a room, with a bubble that has `words` over an `aside`."""
    beside, figure = hbox(room, FILL, _FIGURE, gap=theme.GAP)
    moves = since is not None and page.progress(since + _MOVING_SECONDS, 0) < 1
    figure = aligned(figure, height=GUIDE_HEIGHT, down=0)
    standing(page, figure, world.guide.character, mood, since if moves else None)
    texts = [Label(words), Label(aside, theme.SMALL + 1, theme.ARCHITECT)]
    if not (words or aside):
        return
    longest = max(page.measure(each.text, each.size, True) for each in texts)
    width = min(longest + 2 * theme.MARGIN + 4, _WIDEST_BUBBLE, beside.w)
    height = labels_height(page, width - 2 * theme.MARGIN, *texts) + 2 * theme.SPACE
    bubble = aligned(beside, width, height, across=1, down=0)
    panel(page, bubble)
    tip = bubble.right - 2, min(figure.centre[1], bubble.bottom - theme.WIDE)
    page.add(Box(Rect.around(tip, _TAIL, _TAIL), theme.CREAM, 3, angle=45))
    labels(page, bubble.inset(theme.MARGIN, theme.SPACE), *texts, align=0)


def guides_corner(table: Rect, indent: float = 110) -> Rect:
    """Return the guide's room at the top of a builder's pane. The `indent` clears the toolbar."""
    return table.inset(theme.SPACE).indented(indent).band(0, GUIDE_HEIGHT + theme.AIRY)
