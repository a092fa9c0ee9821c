"""Shows what was being said at a moment of a replay, in a strip under the tables."""

from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.play.art.portraits import medallion
from brickparty3d.protocol.actions import Answer, Ask, Mime
from brickparty3d.protocol.chat import Chat
from brickparty3d.protocol.talk_wording import lone_words, moves_of, question_words
from brickparty3d.protocol.views import Remark
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import joined
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, Size, hbox, vbox
from brickparty3d.ui.page import Page

_ONE_TEAM, _MANY_TEAMS = 112, 168  # the strip's height
_FACE = 64
_SHORT = 30  # A remark of up to this many characters needs no more than the least room.


class Utterance(NamedTuple):
    name: str
    character: str  # With none, only the name is shown.
    words: str


def latest_words(talk: tuple[Remark, ...], chat: Chat | None, replies: bool) -> tuple[str, str]:
    """Return what an architect last said, and what the builder is saying or has just asked.

    A builder who `replies` is a computer, which answers each typed message.
    """
    if chat and chat.lines:
        return chat.messages[-1], chat.saying if replies else ""
    words = lone_words(talk)
    match [remark.said for remark in talk[-2:]]:
        case [*_, Ask(question=question)]:
            # An answer belongs to the question before, and must not seem to answer this one.
            answered = any(isinstance(remark.said, Answer) for remark in talk[-2:])
            return "" if answered else words, question_words(question)
        case [Ask(question=question), Answer()]:
            return words, question_words(question)
        case [*_, Mime() as mime]:
            return joined(" · ", [words, *(move for move, _ in moves_of(mime))]), ""
    return words, ""


def draw_talks(page: Page, rect: Rect, talks: Sequence[Sequence[Utterance]]) -> Rect:
    """Draw each team's architect and builder at the foot of a place, and return the rest of it."""
    if not talks:
        return rect
    alone = len(talks) == 1
    rest, strip = vbox(rect, FILL, _ONE_TEAM if alone else _MANY_TEAMS, gap=0)
    page.add(Box(strip, theme.DUSK, fade_to=theme.NIGHT))
    cells = strip.inset(theme.SPACE, theme.GAP).columns(len(talks), theme.MARGIN)
    for talk, cell in zip(talks, cells, strict=True):
        if alone:
            places = cell.columns(2, theme.EDGE)
        else:
            shares = (_share_of(each.words) for each in talk)
            places = vbox(cell, *shares, gap=theme.TIGHT) if talk else []
        for each, place, ink in zip(talk, places, (theme.ARCHITECT, theme.BUILDER), strict=False):
            _draw_utterance(page, place, each, ink, theme.BODY if len(talks) < 3 else theme.SMALL)
    return rest


def _share_of(words: str) -> Size:
    """Give more of a narrow place to whoever has more to say."""
    return Fill(max(_SHORT, len(words)) ** 0.6) if words else theme.SMALL_CONTROL


def _draw_utterance(page: Page, room: Rect, said: Utterance, ink: Tint, size: float) -> None:
    if said.character:
        face, room = hbox(room, min(_FACE, room.w / 8), FILL, gap=theme.SPACE)
        medallion(page, face.centre, min(face.w, face.h), said.character)
    paper = theme.CREAM if said.words else faded(theme.WHITE, 0.1)
    if said.words and said.character:
        page.add(Box(Rect.around((room.x + 2, room.centre[1]), 14, 14), paper, 2, angle=45))
    page.add(Box(room, paper, 12))
    name, words = vbox(room.inset(theme.SPACE, 3), page.line_height(theme.TINY), FILL, gap=0)
    page.text(said.name, name, theme.TINY, ink if said.words else theme.MIST, bold=True, align=0)
    if said.words:
        page.text(said.words, words, size, bold=True, align=0)
