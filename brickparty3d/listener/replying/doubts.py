"""Decides whether a reading is worth a question, and words the question."""

from dataclasses import replace
from typing import NamedTuple

from brickparty3d.bricks.cubes import Turn, at_origin, extent, turned
from brickparty3d.listener.readings import Act, Note, Reading
from brickparty3d.listener.replying.quoting import quoted
from brickparty3d.listener.replying.unbuilt import is_only_talk
from brickparty3d.listener.scene import MOST_CUBES, Scene
from brickparty3d.listener.sliding import is_on_top, on_the_end, side_named
from brickparty3d.listener.ways import Group, X, Y, Z
from brickparty3d.text.catalogue import tr

_CLOSE = 0.2  # Two readings whose scores differ by less are worth a question.
_STRAINED = 1.25
_CUTTING = ("remove", "take", "make")


class Doubt(NamedTuple):
    question: str
    answers: tuple[str, str]  # The first keeps the best reading, and the second takes the rival.
    rival: Reading | None


def doubt_about(readings: list[Reading], before: Scene) -> Doubt | None:
    best = readings[0]
    changes = [note for note in best.notes if note.before.cubes != note.after.cubes]
    if changes and not changes[-1].is_unplaced and (rival := _rival(readings)):
        rival = _kept_to_its_side(rival, best)
        question, ours, theirs = _question(best.scene.cubes, rival.scene.cubes, before.cubes)
        return Doubt(question, (ours, theirs), rival)
    if strained := _guess(best, before):
        question = tr("I guessed at “{words}”. Is this right?", words=quoted(strained))
        rival = next((each for each in readings if each.scene.cubes != best.scene.cubes), None)
        return Doubt(question, (tr("yes"), tr("no")), rival)
    return None


def _kept_to_its_side(rival: Reading, best: Reading) -> Reading:
    """Offer "on top" at the end that was named, when the best reading is beside that end."""
    ours, theirs = best.scene, rival.scene
    side = side_named(best.step.clause) if best.step else None
    if not (side and ours.parts and theirs.parts) or ours.has_bricks:
        return rival
    if is_on_top(ours.parts[-1], ours) or not is_on_top(theirs.parts[-1], theirs):
        return rival
    is_bare = best.step and all(p.loose and not p.target for p in best.step.clause.places)
    scene = on_the_end(theirs, theirs.parts[-1], side) if is_bare else None
    if not scene:
        return rival
    *earlier, last = rival.notes
    return replace(rival, scene=scene, notes=(*earlier, replace(last, after=scene)))


def _guess(best: Reading, before: Scene) -> Note | None:
    """Return the clause that was most of a guess, if any was enough of one to ask about."""
    strained = max(best.notes, key=lambda note: note.strain, default=None)
    if strained and strained.strain >= _STRAINED:
        return strained
    for note in best.notes:
        old, new, clause = note.before.cubes, note.after.cubes, note.clause
        is_too_many = len(new) > MOST_CUBES >= len(old) and len(best.scene.cubes) > MOST_CUBES
        may_cut = clause.does(*_CUTTING) or note.after.corrected or clause.has("brick", "not")
        is_cut = note.act is Act.AMENDED and len(new) < len(old) and not may_cut
        is_dropped = (
            note.act in (Act.PASSED, Act.AWAITED) and clause.thing and clause.thing.is_sized
        )
        is_dropped = is_dropped and bool(old) and best.scene.cubes == before.cubes
        if (is_too_many and old) or is_cut or (is_dropped and not is_only_talk(note)):
            return note
    return None


def _is_a_turn_of(cubes: Group, others: Group) -> bool:
    if not cubes or not others:
        return cubes == others
    return any(at_origin(turned(cubes, Turn(Y, n))) == at_origin(others) for n in range(4))


def _rival(readings: list[Reading]) -> Reading | None:
    """Return a reading that is nearly as good as the best, and differs from it in this message."""
    best = readings[0]
    for other in readings[1:]:
        is_new = other.notes[0].before.cubes == best.notes[0].before.cubes
        if (
            is_new
            and other.score - best.score < _CLOSE
            and not _is_a_turn_of(best.scene.cubes, other.scene.cubes)
        ):
            return other
    return None


def _question(cubes: Group, rival: Group, before: Group) -> tuple[str, str, str]:
    """Return a question that tells two shapes apart, and its answers, that for `cubes` first."""
    ours, theirs = cubes - before, rival - before
    if ours and theirs and len(ours) == len(theirs):
        is_flat = extent(ours)[Y] == 1
        if is_flat != (extent(theirs)[Y] == 1):
            first, second = (tr("flat"), tr("upright"))[:: 1 if is_flat else -1]
            return tr("Flat or upright?"), first, second
        for axis, words in (
            (Y, (tr("beside"), tr("on top"))),
            (X, (tr("left"), tr("right"))),
            (Z, (tr("back"), tr("front"))),
        ):
            one, other = (sum(cube[axis] for cube in each) for each in (ours, theirs))
            if one != other:
                first, second = words[:: 1 if one < other else -1]
                question = {
                    Y: tr("Is that right, or should it go {place}?", place=second),
                    X: tr("More to the left, or the right?"),
                    Z: tr("More to the front, or the back?"),
                }
                return question[axis], first, second
    return tr("Is this right?"), tr("yes"), tr("no")
