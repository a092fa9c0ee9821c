"""A rule card, whole or as a reminder beside the table."""

from brickparty3d.app import theme
from brickparty3d.app.page import Page
from brickparty3d.app.widgets.rule_pictures import RULE_PICTURES
from brickparty3d.app.widgets.shape_card import blank_card
from brickparty3d.app.widgets.sketch import Sketch
from brickparty3d.app.widgets.surfaces import badge, panel
from brickparty3d.protocol.rule_cards import RULE_CARDS, Rule
from brickparty3d.scene.rect import Rect


def rule_card(page: Page, rule: Rule, rect: Rect) -> None:
    card, face = RULE_CARDS[rule], blank_card(page, rect)
    badge(page, f"+{card.points}", (face.x + 36, face.y + 36), 52, theme.GOLD, theme.INK)
    RULE_PICTURES[rule](Sketch(page, face.at(0.5, 0.35), face.h * 0.38, theme.INK))
    words = face.inset(16)
    page.text(card.title, words.band(face.h * 0.55, 40), theme.LEAD + 4, bold=True)
    page.text(card.text, words.band(face.h * 0.66, face.h * 0.26), theme.SMALL + 1, theme.SOFT_INK)


def rule_chip(page: Page, rule: Rule, rect: Rect) -> None:
    card = RULE_CARDS[rule]
    panel(page, rect)
    badge(page, f"+{card.points}", (rect.x + 30, rect.centre[1]), 38, theme.GOLD, theme.INK)
    words = Rect(rect.x + 58, rect.y + 8, rect.w - 68, rect.h - 16)
    title, gist = words.rows(2)
    page.text(card.title, title, theme.BODY, bold=True, align=0)
    page.text(card.gist, gist, theme.TINY, theme.SOFT_INK, True, align=0)
