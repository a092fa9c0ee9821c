"""Decides what the members of a team may say and show to each other under each rule card."""

from msgspec.structs import replace

from brickparty3d.bricks.brick import Shape, orientations
from brickparty3d.bricks.cubes import GRID, at_origin
from brickparty3d.protocol.actions import Answer, Ask, Mime, Point, Question, Say, ShowBrick, Talk
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.views import BUILDING, Remark, Shown
from brickparty3d.rules.party.state import NOT_NOW, Party
from brickparty3d.rules.table import Table

LONGEST_SAYING = 300
REMARKS_SHOWN = 8


def questions(party: Party, seat: int) -> tuple[Question, ...]:
    index = party.team_of(seat)
    if index is None or party.phase not in BUILDING or seat != party.teams[index].builder:
        return ()
    assert party.race
    if not party.race.lanes[index].open:
        return ()
    if party.effects.speech is Speech.YES_OR_NO:
        return Question.THIS_BRICK, Question.HERE, Question.SO_FAR
    if party.effects.blinds_architect:
        return Question.AGAIN, Question.NEXT, Question.BACK
    return (Question.AGAIN,)


def after_talk(
    party: Party, index: int, seat: int, action: Point | Talk, at: float
) -> Party | Refusal:
    assert party.race
    team, lane = party.teams[index], party.race.lanes[index]
    if isinstance(action, Ask):
        fault = _question_fault(action, questions(party, seat), lane.table)
    elif seat != team.architect:
        fault = (
            Reason.ONLY_ARCHITECT_POINTS
            if isinstance(action, Point)
            else Reason.ONLY_ARCHITECT_DESCRIBES
        )
    else:
        fault = _architects_fault(action, party.effects.speech)
    if fault:
        return Refusal(fault, count=LONGEST_SAYING if fault is Reason.SAYING_TOO_LONG else None)
    if not lane.open:
        return NOT_NOW
    if isinstance(action, Point):
        pointing = replace(team, pointer=action.shape, pointed_colour=action.colour)
        return party.with_team(index, pointing)
    remark = Remark(team.talk[-1].number + 1 if team.talk else 0, at, seat, action)
    return party.with_team(index, replace(team, talk=(*team.talk, remark)))


def after_showing(party: Party, index: int, seat: int, action: ShowBrick) -> Party | Refusal:
    assert party.race
    team, lane = party.teams[index], party.race.lanes[index]
    if seat != team.builder:
        return Refusal(Reason.ONLY_BUILDER_BUILDS)
    if not lane.open:
        return NOT_NOW
    if not action.cubes or at_origin(action.cubes) not in orientations(action.brick.shape):
        return Refusal(Reason.WRONG_SHAPE)
    if not action.dropped and action.brick != lane.table.held:
        return Refusal(Reason.ASKED_WITHOUT_BRICK)
    shown = Shown(team.shown.number + 1 if team.shown else 0, action)
    return party.with_team(index, replace(team, shown=shown))


def _question_fault(ask: Ask, allowed: tuple[Question, ...], table: Table) -> Reason | None:
    if ask.question not in allowed:
        return Reason.QUESTION_NOT_ALLOWED
    if ask.question is Question.THIS_BRICK and not (ask.brick or table.held):
        return Reason.ASKED_WITHOUT_BRICK
    if ask.cubes and not (table.held and at_origin(ask.cubes) in orientations(table.held.shape)):
        return Reason.WRONG_SHAPE
    if ask.question is Question.HERE and not (ask.cubes or table.structure):
        return Reason.ASKED_WITHOUT_PLACE
    return None


def _architects_fault(action: Point | Say | Mime | Answer, speech: Speech) -> Reason | None:
    if speech is Speech.YES_OR_NO and not isinstance(action, Answer):
        return Reason.NO_POINTING if isinstance(action, Point) else Reason.ONLY_YES_OR_NO
    if speech is Speech.MIME and isinstance(action, Say | Answer):
        return Reason.NO_TALKING
    if isinstance(action, Say) and not 0 < len(action.text) <= LONGEST_SAYING:
        return Reason.SAYING_TOO_LONG
    if isinstance(action, Mime):
        is_brick = not action.pose or any(action.pose in orientations(shape) for shape in Shape)
        if not is_brick or max(abs(action.x), abs(action.z)) > GRID:
            return Reason.CANNOT_MIME
    return None
