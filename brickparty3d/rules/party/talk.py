"""What the members of a team may say and show to each other under each rule card."""

from msgspec.structs import replace

from brickparty3d.bricks.brick import Shape, orientations
from brickparty3d.bricks.cubes import GRID, at_origin
from brickparty3d.protocol.actions import Answer, Ask, Mime, Point, Question, Say, Talk
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Remark
from brickparty3d.rules.party.state import BUILDING, NOT_NOW, Party
from brickparty3d.rules.table import Table

LONGEST_SAYING = 300
REMARKS_SHOWN = 8

_QUESTIONS: dict[Rule | None, tuple[Question, ...]] = {
    Rule.YES_OR_NO: (Question.THIS_BRICK, Question.HERE, Question.SO_FAR),
    Rule.BACKS_TURNED: (Question.AGAIN, Question.NEXT, Question.BACK),
}


def questions(party: Party, seat: int) -> tuple[Question, ...]:
    index = party.team_of(seat)
    if index is None or party.phase not in BUILDING or seat != party.teams[index].builder:
        return ()
    assert party.race
    return _QUESTIONS.get(party.rule, (Question.AGAIN,)) if party.race.lanes[index].open else ()


def after_talk(
    party: Party, index: int, seat: int, action: Point | Talk, at: float
) -> Party | Refusal:
    assert party.race
    team, lane = party.teams[index], party.race.lanes[index]
    if isinstance(action, Ask):
        fault = _question_fault(action, questions(party, seat), lane.table)
    elif seat != team.architect:
        fault = f"Only the architect {'points' if isinstance(action, Point) else 'describes'}"
    else:
        fault = _architects_fault(action, party.rule)
    if fault:
        return Refusal(fault)
    if not lane.open:
        return NOT_NOW
    if isinstance(action, Point):
        pointing = replace(team, pointer=action.shape, pointed_colour=action.colour)
        return party.with_team(index, pointing)
    remark = Remark(team.talk[-1].number + 1 if team.talk else 0, at, seat, action)
    return party.with_team(index, replace(team, talk=(*team.talk, remark)[-REMARKS_SHOWN:]))


def _question_fault(ask: Ask, allowed: tuple[Question, ...], table: Table) -> str | None:
    if ask.question not in allowed:
        return "You can't ask that now"
    if ask.question is Question.THIS_BRICK and not (ask.brick or table.held):
        return "Pick up a brick first"
    if ask.cubes and not (table.held and at_origin(ask.cubes) in orientations(table.held.shape)):
        return "That is not the shape of the brick in your hand"
    if ask.question is Question.HERE and not (ask.cubes or table.structure):
        return "Hold a brick over the mat first"
    return None


def _architects_fault(action: Point | Say | Mime | Answer, rule: Rule | None) -> str | None:
    if rule is Rule.YES_OR_NO and not isinstance(action, Answer):
        return "No pointing: only yes or no" if isinstance(action, Point) else "Only yes or no"
    if rule is Rule.NO_TALKING and isinstance(action, Say | Answer):
        return "No talking: mime and point"
    if isinstance(action, Say) and not 0 < len(action.text) <= LONGEST_SAYING:
        return f"Say it in 1 to {LONGEST_SAYING} characters"
    if isinstance(action, Mime):
        is_brick = not action.pose or any(action.pose in orientations(shape) for shape in Shape)
        if not is_brick or max(abs(action.x), abs(action.z)) > GRID:
            return "That cannot be mimed"
    return None
