"""Shows what earns each of a plot's three stars, while it is built and afterwards."""

from collections.abc import Collection

from brickparty3d.play.widgets.stars import draw_star
from brickparty3d.protocol.plot import PlotDeal, PlotView, Skill, Star
from brickparty3d.scene.items import Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, hbox
from brickparty3d.ui.page import Page

GOALS_HEIGHT = 84


def within_reach(deal: PlotDeal, plot: PlotView, bricks: int = 0, words: int = 0) -> list[Star]:
    """Return the stars that can still be earned, with so many bricks laid or words said."""
    overdone = {
        Skill.FEW_BRICKS: bricks > len(deal.plan),
        Skill.FEW_WORDS: words > deal.words,
        Skill.NOTHING_TAKEN_BACK: plot.took_back,
    }[deal.skill]
    lost = {Star.UNAIDED: plot.hinted, Star.SKILLED: overdone}
    return [star for star in Star if not lost.get(star)]


def draw_goals(
    page: Page, rect: Rect, deal: PlotDeal, lit: Collection[Star], ink: Tint = theme.CREAM
) -> None:
    """List the three goals. The star of one that is not `lit` is an outline."""
    for star, row in zip(Star, rect.rows(len(Star)), strict=True):
        sign, words = hbox(row, theme.WIDE, FILL)
        draw_star(page, sign.centre, theme.WIDE, star in lit)
        page.text(deal.goal(star), words, theme.SMALL, ink, bold=star in lit, align=0)
