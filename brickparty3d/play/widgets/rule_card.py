"""Draws the round's rule card, whole or as a reminder beside the table."""

from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.widgets.shape_card import blank_card
from brickparty3d.protocol.rule_cards import RuleFace
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page, cached_drawing
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, panel

RULE_CHIP_SIZE = 264, 58
_BADGE, _CHIP_BADGE = 52, 38
_TITLE, _STAKES = 38, 48
_LARGE = 360  # a face that is higher than this also says what is at stake


def rule_card(page: Page, view: PublicView, rect: Rect) -> None:
    """Draw the round's rule card, if it has one."""
    if view.rule_face:
        rule_face(page, view.rule_face, rect)


def rule_face(page: Page, card: RuleFace, rect: Rect) -> None:
    """Draw a rule card with its points, its picture and its text."""
    face = blank_card(page, rect)
    room, large = face.inset(theme.SPACE), face.h > _LARGE
    corner = aligned(room, _BADGE, _BADGE, across=0, down=0)
    badge(page, f"+{card.points}", corner.centre, _BADGE, theme.GOLD, theme.INK)
    # A long text takes room from the picture.
    wordy = page.measure(card.text, theme.TINY, False) > 3 * face.w
    heights = face.h * (0.26 if wordy else 0.5), _TITLE, FILL, _STAKES if large else 0
    picture, title, text, stakes = vbox(room.moved(0, theme.TIGHT), *heights, gap=0)
    RULE_PICTURES[card.picture](Sketch(page, picture.centre, picture.h * 0.78, theme.INK))
    page.text(card.title, title, theme.LEAD + 4, bold=True)
    page.text(card.text, text, theme.BODY if large else theme.SMALL, theme.SOFT_INK)
    if large:
        prize = tr("The fastest team wins the +{points}.", points=card.points)
        lines = prize, tr("Break the rule, and you score nothing.")
        for line, place in zip(lines, stakes.rows(2), strict=True):
            page.text(line, place, theme.TINY, theme.BUILDER, bold=True)


def rule_chip(page: Page, view: PublicView, rect: Rect) -> None:
    """Draw a short reminder of the round's rule card, if it has one."""
    if view.rule_face:
        face_chip(page, view.rule_face, rect)


@cached_drawing
def face_chip(page: Page, card: RuleFace, rect: Rect) -> None:
    panel(page, rect)
    points, words = hbox(rect.inset(theme.GAP + 2, theme.GAP), _CHIP_BADGE, FILL, gap=theme.GAP + 2)
    badge(page, f"+{card.points}", points.centre, _CHIP_BADGE, theme.GOLD, theme.INK)
    lines = page.measure(card.gist, theme.TINY, True) / words.w
    if card.is_own and 1 < lines < 2.5:
        page.text(card.gist, words.inset(0, -6), theme.TINY, theme.INK, bold=True, align=0)
        return
    title, gist = words.rows(2)
    page.text(card.title, title, theme.BODY, bold=True, align=0)
    reminder = tr("Keep to what you wrote") if card.is_own and lines >= 2.5 else card.gist
    page.text(reminder, gist.inset(0, -2), theme.TINY, theme.SOFT_INK, bold=True, align=0)
