"""Draws the cards, the rule cards, the rivals and the sand as the options make them."""

from collections.abc import Sequence

from brickparty3d.cards.reader import BUILT_IN
from brickparty3d.cards.supply import MIXED
from brickparty3d.play.art.portraits import standing
from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.decks.deck_list import DeckFile
from brickparty3d.play.decks.deck_picture import deck_fan
from brickparty3d.play.widgets.card_fan import draw_fan
from brickparty3d.play.widgets.shape_card import blank_card
from brickparty3d.protocol.rule_cards import RuleFace
from brickparty3d.protocol.setup import SAND_SECONDS, TIMER_SCALES, Strength
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box, Hourglass
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, panel, pill

_CARD, _POINTS = (118, 156), 30
_TILT, _SPREAD = 9, 42  # of a card that lies beside the middle one
_GLASS_HEIGHT, _GLASS_SHAPE, _SHORTEST_GLASS = 176, 0.62, 0.7
_WIDEST_FIGURE, _CROWDING = 170, 1.45
RIVAL_MOODS = {
    Strength.MATCHED: Mood.THINK,
    Strength.EASY: Mood.FUMBLE,
    Strength.NORMAL: Mood.WORK,
    Strength.HARD: Mood.CHEER,
}


def draw_cards(
    page: Page, rect: Rect, deck: DeckFile | str, values: tuple[int, ...], seams: bool
) -> None:
    """Draw a card for each round from a deck that is named, or else a few from a deck's file."""
    room = aligned(rect, height=_CARD[1] + theme.AIRY, down=1).inset(theme.GAP, 0)
    if isinstance(deck, DeckFile):
        deck_fan(page, room.inset(0, theme.SPACE), deck.samples(3))
    else:
        draw_fan(page, room, deck if deck in BUILT_IN else MIXED, values, seams, _CARD)


def draw_rules(page: Page, rect: Rect, faces: Sequence[RuleFace], on_screen: bool) -> None:
    """Draw up to three rule cards, the first on top. One that the game enforces is on a screen."""
    room = aligned(rect, height=_CARD[1] + theme.AIRY, down=1)
    card = Rect.around(room.centre, *_CARD)
    for side, face in reversed(list(zip((0, -1, 1), faces, strict=False))):
        with page.placed(_beside(room, side)):
            if on_screen and not side:
                foot = aligned(card.moved(0, theme.WIDE), card.w * 0.6, theme.GAP, down=1)
                page.add(Box(aligned(foot, theme.WIDE).band(-theme.WIDE, theme.WIDE), theme.INK))
                page.add(Box(foot, theme.INK, theme.TIGHT))
                panel(page, card.inset(-theme.GAP), theme.INK, theme.SPACE)
            inside = blank_card(page, card).inset(theme.GAP)
            _, picture, title = vbox(inside, theme.SPACE, FILL, theme.CONTROL, gap=0)
            RULE_PICTURES[face.picture](Sketch(page, picture.centre, picture.h * 0.85, theme.INK))
            if not side:
                corner = aligned(inside.inset(-2), _POINTS, _POINTS, across=0, down=0)
                badge(page, f"+{face.points}", corner.centre, _POINTS, theme.GOLD, theme.INK)
                page.text(face.title, title, theme.SMALL, bold=True)


def _beside(room: Rect, side: int) -> Transform2D:
    x, y = room.centre
    return Transform2D((x, y), (x + side * _SPREAD, y + abs(side) * theme.GAP), side * _TILT)


def draw_figures(page: Page, rect: Rect, figures: Sequence[tuple[str, Mood]]) -> None:
    """Stand some characters shoulder to shoulder."""
    row = aligned(rect, len(figures) * _WIDEST_FIGURE / _CROWDING)
    for (id, mood), place in zip(figures, row.columns(len(figures)), strict=True):
        standing(page, place.inset(place.w * (1 - _CROWDING) / 2, 0), id, mood)


def draw_sand(page: Page, rect: Rect, timer_scale: float) -> None:
    """Draw a sandtimer that is taller and fuller for a longer time, with its seconds above it."""
    share = timer_scale / max(timer_scale, *TIMER_SCALES)
    high = min(_GLASS_HEIGHT, rect.w / _GLASS_SHAPE) * max(_SHORTEST_GLASS, share**0.5)
    glass = aligned(rect.moved(0, -theme.GAP), high * _GLASS_SHAPE, high, down=1)
    foot = Rect.around(glass.at(0.55, 1), glass.w, theme.SPACE)
    page.add(Box(foot, faded(theme.SHADE, 0.32), 6, blur=7), Hourglass(glass, 0.85 * share))
    seconds = tr("{seconds} s", seconds=round(SAND_SECONDS * timer_scale))
    label = Rect(rect.x, glass.y - theme.SMALL_CONTROL - theme.TIGHT, rect.w, theme.SMALL_CONTROL)
    pill(page, seconds, label, theme.CREAM, theme.INK, 0.5, theme.SMALL)
