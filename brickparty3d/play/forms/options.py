"""Choices that more than one set-up offers."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.play.secrecy.methods import WAYS
from brickparty3d.play.services import Services
from brickparty3d.protocol.setup import Strength
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets.buttons import captioned, choices, spot
from brickparty3d.ui.widgets.sketch import Sketch

# By the start of a choice's name.
_EXPLANATIONS = {
    "play-the-rule-cards:false": "Each round has a twist, which you keep on your honour",
    "play-the-rule-cards:true": "Each round has a twist, and the game enforces it",
    "seams-on-the-card": "Seams show the architect which bricks make the shape",
    "sandtimer": "The time to choose a card, and to catch up once another team is done",
}


def explanation(page: Page) -> str:
    """For the choice under the pointer, or else the one with the focus. Ask once all are drawn."""
    pointed = [spot.id for spot in page.spots if spot.rect.has(page.attention.pointer)]
    name = pointed[-1] if pointed else page.attention.focus or ""
    return next((words for start, words in _EXPLANATIONS.items() if name.startswith(start)), "")


def setting_choices(
    page: Page,
    services: Services,
    title: str,
    rect: Rect,
    setting: str,
    options: Sequence[tuple[str, object]],
) -> None:
    chosen = getattr(services.settings, setting)
    choices(
        page,
        slug(title),
        title,
        rect,
        options,
        chosen,
        lambda value: services.remember(**{setting: value}),
    )


def twist_choices(page: Page, services: Services, rect: Rect) -> None:
    options = [("For real", False), ("On screen", True)]
    setting_choices(page, services, "Play the rule cards", rect, "on_screen", options)


def seam_choices(page: Page, services: Services, rect: Rect) -> None:
    options = [("Allowed", True), ("Hidden", False)]
    setting_choices(page, services, "Seams on the card", rect, "seams", options)


def strength_choices(page: Page, services: Services, title: str, rect: Rect) -> None:
    options = [(strength.title(), strength) for strength in Strength]
    setting_choices(page, services, title, rect, "strength", options)


def way_choices(page: Page, services: Services, rect: Rect) -> None:
    """The ways to keep the secret, in pictures."""
    cells = captioned(page, "Secret", rect).columns(len(WAYS), 12)
    for (name, way), cell in zip(WAYS.items(), cells, strict=True):
        chosen, choose = name == services.settings.secret, partial(services.remember, secret=name)
        lit = spot(page, slug(f"Secret: {way.title}"), cell, choose, radius=12)
        page.add(Box(cell, theme.ARCHITECT if chosen else theme.SAND, 12))
        face = cell.inset(4).band(0, cell.h - 42)
        page.add(Box(face, theme.WHITE if chosen or lit else theme.CREAM, 9))
        way.picture(Sketch(page, face.centre, face.h * 1.06, theme.INK))
        ink = theme.CREAM if chosen else theme.INK
        page.text(way.title, cell.band(cell.h - 34, 28).inset(6, 0), theme.SMALL, ink, bold=True)
