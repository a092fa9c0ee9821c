"""Shows the score under the reveal, with the points of the round flying onto it."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.art.round_table import score_pile
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.characters import character
from brickparty3d.scene.items import Box, Model, Piece, Shot, Tint
from brickparty3d.scene.motion import ease, mix, share_of
from brickparty3d.scene.paints import blend, faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, grid, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound

_FLIGHT, _APART = 0.55, 0.09  # seconds
SCORE_ROW = 38
_NAME, _TOTAL, _LARGEST_CUBE = 140, 44, 19
_NAMED_WIDTH, _PILE, _CAPTION = 520, 120, 104
_POINT = Shot(Camera((0.5, 0.5, 0.5), 25, 25, 20), (Piece(((0, 0, 0),), theme.GOLD),))


class Score(NamedTuple):
    """Holds one team's or one seat's points, before this round and in it."""

    name: str
    characters: Sequence[str]
    rounds: Sequence[int]  # the points of each earlier round
    gain: int
    entry: int | None  # the entry of the reveal that the gain comes from


class Pile(NamedTuple):
    """Holds a seat's pile in a party, of which only the top card is public."""

    name: str
    character: str
    before: int | None
    after: int | None
    gain: int
    entry: int | None


def draw_scores(
    page: Page, room: Rect, scores: Sequence[Score], seconds: float, source: Callable[[int], Point]
) -> None:
    """Draw a bar of bricks for each score, this long after the points started to fly."""
    across = 1 if len(scores) < 3 else 2
    down = math.ceil(len(scores) / across)
    cells = grid(aligned(room, height=down * SCORE_ROW), across, down, gap=0)
    most = max(22, *(sum(score.rounds) + score.gain for score in scores))
    for score, cell in zip(scores, cells, strict=False):
        named = cell.w > _NAMED_WIDTH
        widths = _NAME * named, SCORE_ROW * 0.8 * len(score.characters), _TOTAL, FILL
        name, faces, total, track = hbox(cell.inset(theme.TIGHT, 0), *widths, gap=theme.TIGHT)
        for who, face in zip(score.characters, faces.columns(len(score.characters)), strict=True):
            draw_character(page, face.inset(-theme.TIGHT, 0), who)
        zoom = min(_LARGEST_CUBE, track.w / most)
        landed = _landed(score.gain, seconds)
        points = (*score.rounds, landed)
        if named:
            page.text(score.name, name, theme.SMALL, theme.CREAM, bold=True, align=1)
        ink = theme.GOLD if landed else theme.CREAM
        page.text(str(sum(points)), total, theme.LEAD + 4, ink, bold=True)
        page.add(Box(aligned(track, height=4, down=0.78), faded(theme.WHITE, 0.16), 2))
        page.add(Model(_bar(points, character(score.characters[0]).tint, zoom), track.at(0, 0.72)))
        if score.entry is not None:
            end = track.x + (sum(points) + 0.5) * zoom, track.centre[1]
            _fly(page, score.gain, seconds, source(score.entry), end)


def draw_piles(
    page: Page, room: Rect, piles: Sequence[Pile], seconds: float, source: Callable[[int], Point]
) -> None:
    """Draw each seat with its top card, this long after the points started to fly."""
    widths = [Fill(most=_PILE)] * len(piles)
    caption, *cells = hbox(room, _CAPTION, *widths, gap=theme.TIGHT, align=0)
    page.text(tr("Top cards only. Totals are secret"), caption, theme.TINY, theme.CREAM, bold=True)
    for pile, cell in zip(piles, cells, strict=True):
        upper, name = vbox(cell, FILL, theme.WIDE, gap=0)
        figure, card = hbox(upper, Fill(most=upper.h), 42, gap=0)
        draw_character(page, figure, pile.character)
        if page.measure(pile.name, theme.TINY, True) < 2 * name.w:  # Or else the character tells.
            page.text(pile.name, name, theme.TINY, theme.CREAM, bold=True)
        score_pile(page, card.centre, pile.after if _landed(pile.gain, seconds) else pile.before)
        if pile.entry is not None:
            _fly(page, pile.gain, seconds, source(pile.entry), card.centre)


def _landed(gain: int, seconds: float) -> int:
    return sum(seconds >= point * _APART + _FLIGHT for point in range(gain))


def _fly(page: Page, gain: int, seconds: float, start: Point, end: Point) -> None:
    for point in range(gain):
        if 0 < (flown := share_of(seconds, point * _APART, _FLIGHT)) < 1:
            x, y = (mix(a, b, ease(flown)) for a, b in zip(start, end, strict=True))
            page.add(Model(_POINT, (x, y - 90 * math.sin(math.pi * flown))))
        elif 0 <= seconds - point * _APART - _FLIGHT < _APART:
            page.cue(("point", point), Sound.POINT, step=point)


@lru_cache(maxsize=16)
def _bar(rounds: tuple[int, ...], tint: Tint, zoom: float) -> Shot:
    """Return a row with a cube for each point, in which each round is one brick."""
    pieces, first = [], 0
    for n, points in enumerate(filter(None, rounds)):
        cubes = tuple((x, 0, 0) for x in range(first, first + points))
        pieces.append(Piece(cubes, blend(tint, theme.WHITE, 0.3 * (n % 2))))
        first += points
    return Shot(Camera((0, 0, 1), 0, 22, zoom, distance=900), tuple(pieces))
