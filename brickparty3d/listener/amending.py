"""Decides whether a clause changes an earlier one, and at what cost."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.phrases import Clause, Noun, Relation
from brickparty3d.listener.remarks import is_an_outline
from brickparty3d.listener.repairs import (
    amended,
    has_details,
    is_about,
    respoken,
)
from brickparty3d.listener.scene import Scene

EDITING_VERBS = ("remove", "take", "move", "mirror", "repeat", "fill", "flip", "turn")


def _is_unsized(clause: Clause) -> bool:
    """Return whether a clause's thing was built at a size that was only guessed."""
    thing = clause.thing
    return bool(thing and thing.names) and not (
        clause.sizes or clause.dims or clause.series or (thing and thing.is_sized)
    )


def changes_to(
    old: Clause, is_done: bool, clause: Clause, age: int, scene: Scene
) -> Iterator[tuple[float, Clause]]:
    """Yield an earlier clause as a later one may have changed it, each with a cost."""
    corrects = clause.has("fix") or (clause.has("not") and not clause.verbs)
    if corrects:
        yield from ((cost + 0.4 * age - 0.2, new) for cost, new in respoken(old, clause))
    is_a_removal = old.does("remove", "take") and is_done and not old.does("add", "stand", "lay")
    if (
        corrects
        and is_a_removal
        and not age
        and (clause.subject or clause.thing)
        and not clause.does(*EDITING_VERBS)
    ):
        yield 0.1, replace(clause, verbs=("remove",), places=clause.places or old.places)
    if clause.has("same") or clause.times or (clause.has("again") and not clause.alignments):
        return
    is_named = clause.subject is not None and not clause.subject.is_pronoun
    if (
        clause.does(*EDITING_VERBS)
        or clause.cells
        or not has_details(clause)
        or not is_about(old, clause)
    ):
        return
    is_a_pose = clause.stances and not (clause.thing or clause.places or clause.sizes)
    if is_done and clause.has("then") and clause.sizes and any(p.target for p in clause.places):
        return
    is_on_both = any(len(place.ways) > 1 for place in clause.places) and not clause.thing
    if is_done and is_on_both and scene.parts and len(scene.parts[-1].groups) > 1:
        return
    if is_named and any(p.relation is Relation.BETWEEN for p in clause.places) and is_done:
        return
    if (age and not is_named and is_done and not is_a_pose) or clause.has("future"):
        return
    if is_a_pose and old.does("remove", "take", "fill"):
        return
    if old.has("future") and not is_done and is_an_outline(clause, scene) and clause.does("be"):
        return
    is_shift = any(each.kind == "shift" for each in clause.alignments)
    if (is_shift and corrects) or (clause.change is not None and is_done):
        return
    stale = 0.3 * age
    if clause.thing and clause.thing == Noun(adjectives=clause.thing.adjectives):
        yield stale, amended(old, clause)
    elif not (clause.thing or clause.series):
        resizes = is_done and (clause.sizes or clause.dims) and not corrects
        is_new = resizes and (clause.places or clause.has("then")) and not is_named
        is_awaited = not is_done or _is_unsized(old)
        stale -= 0.5 * (is_awaited and bool(clause.sizes or clause.dims))
        yield stale + (1.2 if is_new else 0.3 if resizes else 0.05), amended(old, clause)
    elif not is_done:
        is_apart = clause.does("add", "stack") or clause.has("then")
        is_bare = clause.thing == Noun(number=clause.thing.number if clause.thing else 0)
        stale -= 0.8 * (is_bare and not (clause.places or clause.verbs))
        is_apart = is_apart or bool(old.places and clause.places and scene.parts)
        if is_named and is_apart:
            yield stale - 0.3, amended(old, replace(clause, places=()))
        is_vague = old.has("future") or not (old.does("add", "stack") or old.places)
        yield (
            stale
            + (0.8 if is_apart and not is_named else 0.3 if is_vague and not is_named else -0.5),
            amended(old, clause),
        )
    elif corrects:
        # A correction that is set by the thing itself can only be an addition.
        if any(p.target and (p.target.is_pronoun or p.target.selects) for p in clause.places):
            return
        yield 0.3, amended(old, clause)
        if clause.verbs or clause.places:
            yield (
                0.2,
                replace(clause, marks=clause.marks - {"fix"}, places=clause.places or old.places),
            )
    elif clause.series or (clause.places and clause.subject and not clause.subject.brick):
        return
    elif (is_named and not clause.does("add")) or (clause.subject and clause.does("be", "make")):
        yield stale + 0.6 - 0.7 * _is_unsized(old), amended(old, clause)
    elif clause.has("total") or (clause.has("each") and not clause.places):
        yield 0.5 - 0.6 * _is_unsized(old), amended(old, clause)
