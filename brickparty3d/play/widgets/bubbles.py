"""What a team has said and mimed, as speech bubbles."""

import math

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.play.art.portraits import portrait
from brickparty3d.protocol.actions import Answer, Ask, Mime, Question, Say, Sign, Talk
from brickparty3d.protocol.views import TeamView
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Finish, Model, Piece, Shot
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.paints import PAPER, faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.scene.transform2d import Placing
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, panel, pill

_QUESTIONS = {
    Question.THIS_BRICK: "This brick?",
    Question.HERE: "Here?",
    Question.SO_FAR: "All right so far?",
    Question.AGAIN: "Once more",
    Question.NEXT: "Got it. Next!",
    Question.BACK: "Go back",
}
_SIGNS = {
    Sign.LIKE_THIS: "Like this",
    Sign.MOVE: "Move it",
    Sign.TAKE_OFF: "Take it off",
    Sign.SLIDE: "Slide everything",
    Sign.WAIT: "Wait",
}
_HEAD, _APART = 72, 10
_ANSWER_SECONDS = 2.5


def question_words(question: Question) -> str:
    return _QUESTIONS[question]


def conversation(page: Page, room: Rect, team: TeamView, latest_at: float) -> None:
    """A computer architect at the bottom, its latest word above it, and older ones above that."""
    portrait(page, (room.x + _HEAD / 2, room.bottom - _HEAD / 2), _HEAD, theme.ARCHITECT, True)
    talk, bottom = list(team.talk), room.bottom - _HEAD - 16
    if talk and isinstance(asked := talk[-1].said, Ask):
        _question(page, asked, Rect(room.x + _HEAD, room.bottom - 54, room.w - _HEAD, 36))
        talk.pop()
    for age, remark in enumerate(reversed(talk)):
        high = min(_height(page, remark.said, room.w, age == 0), room.h - _HEAD - 16)
        rect = Rect(room.x, bottom - high, room.w, high)
        if rect.y < room.y - 1:
            return
        bottom = rect.y - _APART
        if isinstance(remark.said, Ask):
            _question(page, remark.said, rect)
        elif age == 0:
            to_go = 1 - ease_out(page.progress(latest_at, 0.2))
            with page.placed(Placing((0, 0), (0, 10 * to_go))):
                _latest(page, remark.said, rect)
        else:
            page.add(Box(rect, faded(theme.WHITE, 0.13), 14))
            page.text(_in_words(remark.said), rect.inset(14, 6), theme.SMALL, theme.MIST, align=0)


def latest_answer(page: Page, centre: Point, team: TeamView, now: float, paused: bool) -> None:
    """Drop the architect's yes or no in, so that a repeat is noticed. `now` is game time."""
    if team.talk and isinstance(said := team.talk[-1].said, Answer) and not paused:
        age = now - team.talk[-1].at
        if age < _ANSWER_SECONDS:
            page.wake_in(_ANSWER_SECONDS - age)
            to_go = 1 - ease_out(page.progress(page.now - age, 0.2))
            answer_sign(page, (centre[0], centre[1] - 30 * to_go), said.yes)


def latest_in_small(page: Page, rect: Rect, team: TeamView, blank: str) -> None:
    """Only the architect's latest word, in a bubble that fills its place."""
    panel(page, rect, radius=12, lift=2)
    page.add(Box(rect, theme.ARCHITECT, 12, outline=2))
    room = rect.inset(9, 4)
    said = next((r.said for r in reversed(team.talk) if not isinstance(r.said, Ask)), None)
    if isinstance(said, Mime):
        tall = rect.h > rect.w / 2
        picture = room.band(4, room.h - 34) if tall else room._replace(w=room.w - 110)
        scale = min(1, picture.w / 200, picture.h / 136)
        with page.placed(Placing(picture.centre, picture.centre, scale=scale)):
            _gesture(page, said, Rect.around(picture.centre, picture.w / scale, 136))
        room = room.band(room.h - 28, 26) if tall else room._replace(x=picture.right, w=110)
    page.text(_in_words(said) if said else blank, room, theme.SMALL, bold=True)


def answer_sign(page: Page, centre: Point, yes: bool) -> None:
    rect = Rect.around(centre, 168, 68)
    panel(page, rect, theme.GOOD if yes else theme.BAD, 24, lift=3)
    (icons.tick if yes else icons.cross)(Sketch(page, rect.at(0.24, 0.5), 44, theme.CREAM))
    words = Rect(rect.x + 66, rect.y, 88, rect.h)
    page.text("Yes" if yes else "No", words, theme.TITLE, theme.CREAM, bold=True)


def _question(page: Page, ask: Ask, room: Rect) -> None:
    pill(page, _QUESTIONS[ask.question], room, theme.BUILDER, theme.CREAM, 1, theme.SMALL)


def _in_words(said: Say | Mime | Answer) -> str:
    if isinstance(said, Answer):
        return "Yes" if said.yes else "No"
    return said.in_words if isinstance(said, Say) else _SIGNS[said.sign]


def _height(page: Page, said: Talk, width: float, latest: bool) -> float:
    if not isinstance(said, Say):
        return 36 if not latest or isinstance(said, Ask) else 190 if isinstance(said, Mime) else 100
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
            _gesture(page, said, rect.inset(20, 0).band(12, rect.h - 54))
            page.text(_in_words(said), rect.band(rect.h - 40, 30), theme.BODY, theme.SOFT_INK, True)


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
        moves = [(mime.x, ("to the left", "to the right"), 0), (mime.z, ("back", "forward"), 90)]
        moves = [move for move in moves if move[0]]
        for (cells, ways, angle), cell in zip(moves, room.columns(len(moves) or 1), strict=False):
            disc(page, cell.at(0.5, 0.38), 88, theme.SAND)
            arrow = Sketch(page, cell.at(0.5, 0.38), 72, theme.ARCHITECT, angle + 180 * (cells < 0))
            arrow.arrow((-34, 0), (34, 0), width=13, head=26)
            words = f"{abs(cells)} {ways[cells > 0]}"
            page.text(words, cell.band(cell.h - 32, 32), theme.LEAD, bold=True)


def _pose(page: Page, cubes: Cubes, room: Rect) -> None:
    """From where the builder's own view starts."""
    camera = Camera((0, 0, 0), 14, 30).framing(cubes, room.w, room.h, most=44)
    page.add(Model(Shot(camera, (Piece(cubes, PAPER, Finish.PAPER),), cubes), room.centre))
