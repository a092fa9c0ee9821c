"""The round's rule card, whole or as a reminder beside the table."""

from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.widgets.shape_card import blank_card
from brickparty3d.protocol.rule_cards import Rule, RuleCard
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, panel

# The gist and the text of the cards that are another thing when the game enforces them.
_ON_SCREEN = {
    Rule.OFF_HAND: (
        "Left and right are mirrored",
        "Left and right are mirrored for the brick in hand.",
    ),
    Rule.CROSSED_FINGERS: (
        "The turns trade places",
        "The turning controls trade places, anew for each brick.",
    ),
    Rule.NO_THUMBS: (
        "Be quick, or it slips",
        "A brick held for more than a few seconds slips back to the tray.",
    ),
    Rule.YES_OR_NO: (
        "Only yes or no, no pointing",
        "The builder asks. The architect has a yes and a no button, and no pointer.",
    ),
}


def rule_card(page: Page, view: PartyView, rect: Rect) -> None:
    if view.rule:
        rule_face(page, view.rule, _as_played(view), rect)


def rule_face(page: Page, rule: Rule, card: RuleCard, rect: Rect) -> None:
    face = blank_card(page, rect)
    badge(page, f"+{card.points}", (face.x + 36, face.y + 36), 52, theme.GOLD, theme.INK)
    # The words come first: the picture has what they leave.
    wordy = page.measure(card.text, theme.TINY, False) > 3 * face.w
    picture = face.band(16, face.h * (0.26 if wordy else 0.5))
    RULE_PICTURES[rule](Sketch(page, picture.centre, picture.h * 0.78, theme.INK))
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


def rule_chip(page: Page, view: PartyView, rect: Rect) -> None:
    if not view.rule:
        return
    card = _as_played(view)
    panel(page, rect)
    badge(page, f"+{card.points}", (rect.x + 30, rect.centre[1]), 38, theme.GOLD, theme.INK)
    words = Rect(rect.x + 58, rect.y + 8, rect.w - 68, rect.h - 16)
    lines = page.measure(card.gist, theme.TINY, True) / words.w
    if view.rule is Rule.YOUR_RULE and 1 < lines < 2.5:
        page.text(card.gist, words.inset(0, -6), theme.TINY, theme.INK, True, align=0)
        return
    title, gist = words.rows(2)
    page.text(card.title, title, theme.BODY, bold=True, align=0)
    reminder = card.gist if lines < 2.5 else "Keep to what you wrote"
    page.text(reminder, gist, theme.TINY, theme.SOFT_INK, True, align=0)


def _as_played(view: PartyView) -> RuleCard:
    assert view.rule_card
    if view.on_screen and view.rule in _ON_SCREEN:
        gist, text = _ON_SCREEN[view.rule]
        return view.rule_card._replace(gist=gist, text=text)
    return view.rule_card
