"""The round's rule card, whole or as a reminder beside the table."""

from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.widgets.shape_card import blank_card
from brickparty3d.protocol.rule_cards import RuleFace
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, panel


def rule_card(page: Page, view: PublicView, rect: Rect) -> None:
    if view.rule_face:
        rule_face(page, view.rule_face, rect)


def rule_face(page: Page, card: RuleFace, rect: Rect) -> None:
    face = blank_card(page, rect)
    badge(page, f"+{card.points}", (face.x + 36, face.y + 36), 52, theme.GOLD, theme.INK)
    # The words come first: the picture has what they leave.
    wordy = page.measure(card.text, theme.TINY, False) > 3 * face.w
    picture = face.band(16, face.h * (0.26 if wordy else 0.5))
    RULE_PICTURES[card.picture](Sketch(page, picture.centre, picture.h * 0.78, theme.INK))
    words = Rect(face.x + 12, picture.bottom, face.w - 24, face.bottom - picture.bottom - 8)
    page.text(card.title, words.band(0, 38), theme.LEAD + 4, bold=True)
    size, stakes = (theme.BODY, 40) if face.h > 360 else (theme.SMALL, 0)
    page.text(card.text, words.band(38, words.h - 38 - stakes), size, theme.SOFT_INK)
    if stakes:
        lines = (
            f"The fastest team wins the +{card.points}.",
            "Break the rule, and you score nothing.",
        )
        for line, room in zip(lines, words.band(words.h - stakes, stakes).rows(2), strict=True):
            page.text(line, room, theme.TINY, theme.BUILDER, bold=True)


def rule_chip(page: Page, view: PublicView, rect: Rect) -> None:
    if not (card := view.rule_face):
        return
    panel(page, rect)
    badge(page, f"+{card.points}", (rect.x + 30, rect.centre[1]), 38, theme.GOLD, theme.INK)
    words = Rect(rect.x + 58, rect.y + 8, rect.w - 68, rect.h - 16)
    lines = page.measure(card.gist, theme.TINY, True) / words.w
    if card.is_own and 1 < lines < 2.5:
        page.text(card.gist, words.inset(0, -6), theme.TINY, theme.INK, True, align=0)
        return
    title, gist = words.rows(2)
    page.text(card.title, title, theme.BODY, bold=True, align=0)
    reminder = card.gist if lines < 2.5 else "Keep to what you wrote"
    page.text(reminder, gist, theme.TINY, theme.SOFT_INK, True, align=0)
