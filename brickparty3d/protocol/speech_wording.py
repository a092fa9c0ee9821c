"""Puts the meaning of an architect's speech into words, in the current language."""

from typing import assert_never

from brickparty3d.protocol.speech import (
    BuildStep,
    CardFinished,
    Correction,
    Flip,
    Lead,
    MakeRoom,
    Meaning,
    NudgeBrick,
    PutBrick,
    TakeBrick,
    TakeOff,
    TryAgain,
    TurnBrick,
    WaitForBrick,
    WholeShape,
)
from brickparty3d.protocol.wording.pieces import brick_words, number_words, sentences
from brickparty3d.protocol.wording.places import (
    distance_clause,
    place_clause,
    place_sentences,
    simpler_place,
)
from brickparty3d.protocol.wording.poses import LOOKS, pose_clause, pose_sentences, simpler_pose
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.text.phrase import Phrase

# A whole step of more words is told in two sentences: how to turn the brick, and where it goes.
_MOST_WORDS_IN_ONE_SENTENCE = 15

_LEADS = {
    Lead.GOOD: Phrase("Good."),
    Lead.WORKS_TOO: Phrase("That works too."),
    Lead.WRONG_BRICK: Phrase("Not that one."),
    Lead.NEEDS_TURNING: Phrase("Not quite, it needs turning."),
    Lead.CHANGE_OF_PLAN: Phrase("Change of plan."),
    Lead.FIRST_IDEA: Phrase("Back to my first idea."),
    Lead.LIKE_THAT: Phrase("Yes, hold it like that."),
    Lead.OVERHANG: Phrase("It fell, because there was a gap under it."),
    Lead.OFF_GRID: Phrase("It fell, because it went off the mat."),
    Lead.TOO_HIGH: Phrase("It fell, because it was too high."),
}
_FLIPS = {Flip.ROUND: Phrase("Flip it round."), Flip.OVER: Phrase("It is upside down.")}
_LAST = Phrase("That is the last one. Tell me when it is laid.")


def in_words(meaning: Meaning) -> str:
    """Return the sentences that say this."""
    match meaning:
        case WholeShape():
            return _whole_shape(meaning)
        case BuildStep(lead=lead, last=last):
            return sentences(_lead(lead), _step(meaning), tr(_LAST) if last else "")
        case TakeBrick(brick, lead, simpler):
            take = Phrase("Find the {brick}.") if simpler else Phrase("Take the {brick}.")
            looks = tr(LOOKS[brick.shape]) if simpler else ""
            return sentences(_lead(lead), tr(take, brick=brick_words(brick)), looks)
        case TurnBrick(brick, pose, lead, flip, simpler):
            how = simpler_pose(pose) if simpler else pose_sentences(pose, brick_words(brick))
            return sentences(_lead(lead), tr(_FLIPS[flip]) if flip else "", how)
        case PutBrick(place, lead, last, simpler):
            where = tr("Put it down anywhere. I will steer you.")
            if place:
                where = simpler_place(place) if simpler else place_sentences(place)
            return sentences(_lead(lead), where, tr(_LAST) if last else "")
        case TryAgain() | NudgeBrick() | TakeOff() | MakeRoom():
            return _correction(meaning)
        case WaitForBrick():
            return tr("Hold on. Another team has a brick that we need.")
        case CardFinished():
            return tr("That's it. Done!")
        case _:
            assert_never(meaning)


def _lead(lead: Lead | None) -> str:
    return tr(_LEADS[lead]) if lead else ""


def _correction(correction: Correction) -> str:
    match correction:
        case TryAgain(brick, x, z, lead):
            name, distance = brick_words(brick), distance_clause(x, z)
            again = tr("Try the {brick} again, {distance}.", brick=name, distance=distance)
            return sentences(_lead(lead), again)
        case NudgeBrick(x, z, lead, simpler) if lead or simpler:
            move = tr("Move that brick {distance}.", distance=distance_clause(x, z, simpler=True))
            return sentences(_lead(lead), move)
        case NudgeBrick(x, z):
            distance = distance_clause(x, z)
            return tr("Nearly! {distance}.", distance=distance[:1].upper() + distance[1:])
        case TakeOff(brick, simpler=True):
            return tr("Put the {brick} back in the tray.", brick=brick_words(brick))
        case TakeOff(brick, for_its_colour=True):
            return tr("We need another colour. Take the {brick} off.", brick=brick_words(brick))
        case TakeOff(brick):
            return tr("That won't work. Take the {brick} off.", brick=brick_words(brick))
        case MakeRoom(x, z, simpler=True):
            return tr("Slide it all {distance}.", distance=distance_clause(x, z, simpler=True))
        case MakeRoom(x, z):
            return tr(
                "We need more room. Slide everything {distance}.", distance=distance_clause(x, z)
            )
        case _:
            assert_never(correction)


def _whole_shape(shape: WholeShape) -> str:
    width, height = number_words(shape.width), number_words(shape.height)
    if shape.depth is None:
        size = tr("It is a flat wall, {width} wide and {height} high.", width=width, height=height)
    else:
        size = tr(
            "It is {width} wide, {depth} deep and {height} high.",
            width=width,
            depth=number_words(shape.depth),
            height=height,
        )
    name = tr('We are building "{name}".', name=tr_name(shape.name)) if shape.name else ""
    warning = tr("I can't see, so tell me when to go on.") if shape.cannot_see else ""
    return sentences(name, size, warning)


def _step(step: BuildStep) -> str:
    brick, where = brick_words(step.brick), place_clause(step.place)
    if step.pose is None:
        one = tr("Put the {brick} {where}.", brick=brick, where=where)
        two = tr("Take the {brick}. Put it {where}.", brick=brick, where=where)
    else:
        how = pose_clause(step.pose, brick)
        one = tr("{how}, {where}.", how=how, where=where)
        two = tr("{how}. Put it {where}.", how=how, where=where)
    has_detail = step.pose and step.pose.detail
    return two if has_detail or len(one.split()) > _MOST_WORDS_IN_ONE_SENTENCE else one
