"""Draws what a team has said and mimed, as speech bubbles."""

import math

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.play.art.portraits import medallion
from brickparty3d.protocol.actions import Answer, Ask, Mime, Say, Sign, Talk
from brickparty3d.protocol.talk_wording import lone_words, moves_of, question_words, remark_words
from brickparty3d.protocol.views import TeamView
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Material, Model, Piece, Shot
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.paints import PAPER, faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, panel, pill

_HEAD, _APART = 72, 10
_LINE, _ANSWER_BUBBLE, _MIME_BUBBLE = 36, 100, 190  # the heights of bubbles
_ANSWER_SIZE, _GESTURE_SIZE = (168, 68), (200, 136)
_CAPTION_SIZE = 110, 30
_DROP_SECONDS, _ANSWER_SECONDS = 0.2, 2.5


def conversation(page: Page, room: Rect, team: TeamView, architect: str, latest_at: float) -> None:
    """Draw a computer architect's character under its latest bubble and the older ones."""
    room, foot = vbox(room, FILL, _HEAD, gap=theme.MARGIN)
    head, beside = hbox(foot, _HEAD, FILL, gap=0)
    medallion(page, head.centre, _HEAD, architect)
    talk, bottom = list(team.talk), room.bottom
    if talk and isinstance(talk[-1].said, Ask):
        _question(page, talk[-1].said, aligned(beside, height=_LINE))
        talk.pop()
    for age, remark in enumerate(reversed(talk)):
        high = min(_height(page, remark.said, room.w, latest=age == 0), room.h)
        rect = Rect(room.x, bottom - high, room.w, high)
        if rect.y < room.y - 1:
            return
        bottom = rect.y - _APART
        if isinstance(remark.said, Ask):
            _question(page, remark.said, rect)
        elif age == 0:
            to_go = 1 - ease_out(page.progress(latest_at, _DROP_SECONDS))
            with page.placed(Transform2D((0, 0), (0, 10 * to_go))):
                _latest(page, remark.said, rect)
        else:
            page.add(Box(rect, faded(theme.WHITE, 0.13), 14))
            words = remark_words(remark.said)
            page.text(words, rect.inset(14, 6), theme.SMALL, theme.MIST, align=0)


def latest_answer(page: Page, centre: Point, team: TeamView, now: float, paused: bool) -> None:
    """Drop the architect's yes or no in, so that a repeat is noticed. `now` is game time."""
    if paused or not team.talk:
        return
    said, age = team.talk[-1].said, now - team.talk[-1].at
    if isinstance(said, Answer) and age < _ANSWER_SECONDS:
        page.wake_in(_ANSWER_SECONDS - age)
        to_go = 1 - ease_out(page.progress(page.now - age, _DROP_SECONDS))
        answer_sign(page, (centre[0], centre[1] - 30 * to_go), said.yes)


def latest_in_small(page: Page, rect: Rect, team: TeamView, blank: str) -> None:
    """Draw only the architect's latest remark, in a bubble that fills its place."""
    panel(page, rect, radius=12, lift=2)
    page.add(Box(rect, theme.ARCHITECT, 12, outline=2))
    room = rect.inset(9, 4)
    said = next((r.said for r in reversed(team.talk) if not isinstance(r.said, Ask)), None)
    if isinstance(said, Mime):
        if rect.h > rect.w / 2:
            picture, room = vbox(room, FILL, _CAPTION_SIZE[1], gap=0)
        else:
            picture, room = hbox(room, FILL, _CAPTION_SIZE[0], gap=0)
        wide, high = _GESTURE_SIZE
        scale = min(1, picture.w / wide, picture.h / high)
        with page.placed(Transform2D(picture.centre, picture.centre, scale=scale)):
            _gesture(page, said, Rect.around(picture.centre, picture.w / scale, high))
    page.text(lone_words(team.talk) or blank, room, theme.SMALL, bold=True)


def answer_sign(page: Page, centre: Point, yes: bool) -> None:
    rect = Rect.around(centre, *_ANSWER_SIZE)
    panel(page, rect, theme.GOOD if yes else theme.BAD, 24, lift=3)
    icon, words = hbox(rect.inset(theme.MARGIN, 0), theme.CONTROL + theme.TIGHT, FILL, gap=0)
    (icons.tick if yes else icons.cross)(Sketch(page, icon.centre, theme.CONTROL, theme.CREAM))
    page.text(tr("Yes") if yes else tr("No"), words, theme.TITLE, theme.CREAM, bold=True)


def _question(page: Page, ask: Ask, room: Rect) -> None:
    pill(page, question_words(ask.question), room, theme.BUILDER, theme.CREAM, 1, theme.SMALL)


def _height(page: Page, said: Talk, width: float, latest: bool) -> float:
    if not isinstance(said, Say):
        if not latest or isinstance(said, Ask):
            return _LINE
        return _MIME_BUBBLE if isinstance(said, Mime) else _ANSWER_BUBBLE
    size = theme.BODY + 2 if latest else theme.SMALL
    # Lines are seldom full.
    lines = math.ceil(page.measure(said.in_words, size, latest) / (width - 36) / 0.86)
    return lines * size * 1.4 * page.text_scale + (28 if latest else 16)


def _latest(page: Page, said: Say | Mime | Answer, rect: Rect) -> None:
    panel(page, rect, radius=20)
    tail = Rect.around((rect.x + _HEAD / 2, rect.bottom - 2), 20, 20)
    page.add(Box(tail, theme.CREAM, 3, angle=45))
    match said:
        case Say(in_words=text):
            page.text(text, rect.inset(18, 12), theme.BODY + 2, bold=True, align=0)
        case Answer(yes):
            answer_sign(page, rect.centre, yes)
        case Mime():
            inside = rect.inset(theme.EDGE, theme.SPACE)
            picture, caption = vbox(inside, FILL, _CAPTION_SIZE[1], gap=0)
            _gesture(page, said, picture)
            page.text(remark_words(said), caption, theme.BODY, theme.SOFT_INK, bold=True)


def _gesture(page: Page, mime: Mime, room: Rect) -> None:
    pen = Sketch(page, room.centre, room.h, theme.ARCHITECT)
    if mime.pose:
        _pose(page, mime.pose, room)
    elif mime.sign is Sign.WAIT:
        icons.pause(pen)
    elif mime.sign is Sign.TAKE_OFF:
        pen.box(0, 32, 44, 24, 4)
        pen.arrow((0, 8), (0, -38))
    else:
        moves = moves_of(mime)
        for (words, angle), cell in zip(moves, room.columns(len(moves) or 1), strict=False):
            picture, caption = vbox(cell, FILL, theme.SMALL_CONTROL, gap=0)
            disc(page, picture.centre, 88, theme.SAND)
            arrow = Sketch(page, picture.centre, 72, theme.ARCHITECT, angle)
            arrow.arrow((-34, 0), (34, 0), width=13, head=26)
            page.text(words, caption, theme.LEAD, bold=True)


def _pose(page: Page, cubes: Cubes, room: Rect) -> None:
    """Draw a brick from the angle at which the builder's own view starts."""
    camera = Camera((0, 0, 0), 14, 30).framing(cubes, room.w, room.h, most=44)
    page.add(Model(Shot(camera, (Piece(cubes, PAPER, Material.PAPER),), cubes), room.centre))
