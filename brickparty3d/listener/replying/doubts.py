"""Decides whether a reading is worth a question, and words the question."""

from dataclasses import replace
from typing import NamedTuple

from brickparty3d.bricks.cubes import Turn, at_origin, extent, turned
from brickparty3d.listener.readings import Act, Note, Reading
from brickparty3d.listener.replying.quoting import quoted
from brickparty3d.listener.replying.unbuilt import is_only_talk
from brickparty3d.listener.scene import MOST_CUBES, Scene
from brickparty3d.listener.sliding import is_on_top, on_the_end, side_named
from brickparty3d.listener.ways import Group, X, Y, Z, islands
from brickparty3d.text.catalogue import tr

_CLOSE = 0.6  # A rival whose score is further off than this is no cause for doubt.
_TIED = 0.12
_STRAINED = 0.8  # Words that were stretched this far are quoted.
_WORTH_ASKING = 2.2  # Lower this to catch more wrong shapes, and to question more right ones.


class Doubt(NamedTuple):
    question: str
    answers: tuple[str, str]  # The first keeps the best reading, and the second takes the rival.
    rival: Reading | None


def doubt_about(readings: list[Reading], before: Scene) -> Doubt | None:
    best = readings[0]
    changes = [note for note in best.notes if note.before.cubes != note.after.cubes]
    if not changes:
        dropped = next((note for note in best.notes if _is_dropped(note)), None)
        return _guessed(dropped, readings) if dropped else None
    rival = None if changes[-1].is_unplaced else _rival(readings)
    if _unease(best, rival, before) < _WORTH_ASKING:
        return None
    strained = max(best.notes, key=lambda note: note.strain)
    if strained.strain >= _STRAINED and not (rival and rival.score - best.score < 2 * _TIED):
        return _guessed(strained, readings)
    if not rival:
        return Doubt(tr("Is this right?"), (tr("yes"), tr("no")), _runner_up(readings))
    rival = _kept_to_its_side(rival, best)
    question, ours, theirs = _question(best.scene.cubes, rival.scene.cubes, before.cubes)
    return Doubt(question, (ours, theirs), rival)


def _unease(best: Reading, rival: Reading | None, before: Scene) -> float:
    """Weigh the signs of a misreading, as a logistic model fitted to descriptions, rounded."""
    notes, old, new = best.notes, before.cubes, best.scene.cubes
    margin = max(0, rival.score - best.score) if rival else _CLOSE
    return (
        1.4 * min(2.5, max(0, *(note.strain for note in notes)))
        + 0.9 * (1 - margin / _CLOSE)
        + 1.1 * (margin < _TIED)
        + 0.9 * min(2, best.disputes)
        + 0.8 * min(3, sum(note.before.cubes != note.after.cubes for note in notes))
        + 1.1 * any(note.act is Act.AMENDED for note in notes)
        + 0.8 * any(note.act in (Act.PASSED, Act.AWAITED) for note in notes)
        + 0.5 * min(2, sum(len(note.clause.unread) for note in notes))
        + 0.7 * bool(old - new and new - old)
        + 0.5 * (len(islands(new)) > 1)
        + 3.0 * (len(new) > MOST_CUBES >= len(old) > 0)
        + 0.3 * any(part.colour for part in best.scene.parts)
        - 1.1 * min(1, len(new) / MOST_CUBES)
        - 0.9 * best.scene.has_bricks
        - 0.8 * (not old)
    )


def _guessed(note: Note, readings: list[Reading]) -> Doubt:
    question = tr("I guessed at “{words}”. Is this right?", words=quoted(note))
    return Doubt(question, (tr("yes"), tr("no")), _runner_up(readings))


def _runner_up(readings: list[Reading]) -> Reading | None:
    return next((each for each in readings if each.scene.cubes != readings[0].scene.cubes), None)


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


def _is_dropped(note: Note) -> bool:
    thing = note.clause.thing
    is_passed = note.act in (Act.PASSED, Act.AWAITED) and bool(thing and thing.is_sized)
    return is_passed and bool(note.before.parts) and not is_only_talk(note)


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


def _is_on(part: Group, whole: Group) -> bool:
    return any((x, y - 1, z) in whole - part for x, y, z in part)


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
            is_alike = axis == Y and _is_on(ours, cubes) == _is_on(theirs, rival)
            if one != other and not is_alike:
                is_first = _is_on(theirs, rival) if axis == Y else one < other
                first, second = words[:: 1 if is_first else -1]
                question = {
                    Y: tr("Is that right, or should it go {place}?", place=second),
                    X: tr("More to the left, or the right?"),
                    Z: tr("More to the front, or the back?"),
                }
                return question[axis], first, second
    return tr("Is this right?"), tr("yes"), tr("no")
