"""Carries several readings of a description along, so that later words can settle earlier ones."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile

from brickparty3d.listener.amending import EDITING_VERBS, changes_to
from brickparty3d.listener.edits import edits
from brickparty3d.listener.effort import is_spent, spend
from brickparty3d.listener.form import TooBigError
from brickparty3d.listener.phrases import LETTERS, Clause, Place, Relation
from brickparty3d.listener.remarks import announced, is_an_outline, noted
from brickparty3d.listener.repairs import (
    carried_on,
    with_less_said,
)
from brickparty3d.listener.restating import christened, is_already_so, is_as_foretold, pointed_out
from brickparty3d.listener.scene import Outcome, Scene
from brickparty3d.listener.skipping import skipping_cost

_MARGIN = 2.5
_RESULTS = 4  # Once there are this many results for each reading kept, no more are sought.
_STUCK = 1.7  # A clause that costs this much is tried again with some of it left out.
_REACH = 4  # A correction looks back over this many clauses.
_LOST = 0.85  # Passing over a clause that costs this much is owned up to.


class Act(Enum):
    BUILT = auto()
    AMENDED = auto()
    UNDID = auto()
    AWAITED = auto()  # A thing was named, and its size is still to come.
    PASSED = auto()
    MISSED = auto()
    TOO_BIG = auto()


@dataclass(frozen=True, eq=False)
class Step:
    """A clause as it was taken, with the reading that it was done to."""

    clause: Clause
    before: "Reading"
    is_done: bool


@dataclass(frozen=True)
class Note:
    """What became of one clause of the latest message."""

    act: Act
    clause: Clause
    before: Scene
    after: Scene
    strain: float = 0  # This is how far the words were stretched.
    is_unplaced: bool = False  # A brick has no place yet, so it is too soon to ask where it goes.


@dataclass(frozen=True, eq=False)
class Reading:
    scene: Scene
    cost: float = 0
    step: Step | None = None
    notes: tuple[Note, ...] = ()
    is_a_grid: bool = False  # The latest message was plainly about heights, layers or cuts.
    debt: float = 0  # This is the cost of what was passed over since the step.
    disputes: int = 0  # This many readers were overruled about the latest message.

    @property
    def score(self) -> float:
        return self.cost + self.scene.oddness

    def awaiting(self) -> "Reading":
        """Return this reading as the next message finds it."""
        scene = replace(self.scene, message=self.scene.message + 1, corrected=False)
        return replace(self, notes=(), scene=scene, disputes=0)


def advanced(readings: list[Reading], clause: Clause, width: int) -> list[Reading]:
    """Return the best readings after one more clause. The best comes first."""
    found: list[Reading] = []
    best = float("inf")
    # A reading that has built nothing must not find it cheaper to go on building nothing.
    built = next((each.scene for each in readings if each.scene.parts), None)
    least = skipping_cost(clause, built) if built else -1
    for reading in readings:
        is_enough = len(found) > _RESULTS * width or (found and is_spent())
        if reading.cost > best + _MARGIN - 1 or is_enough:
            continue
        found += _after(reading, clause, -1 if reading.scene.parts else least)
        best = min(each.score for each in found)
    kept: dict[object, Reading] = {}
    for reading in sorted(found, key=lambda each: round(each.score, 6)):
        if reading.score <= best + _MARGIN:
            awaits = bool(reading.step and not reading.step.is_done)
            kept.setdefault((reading.scene.cubes, awaits), reading)
    return list(kept.values())[:width]


def _after(reading: Reading, clause: Clause, least: float) -> Iterator[Reading]:
    def then(act: Act, new: Reading, strain: float = 0) -> Reading:
        note = Note(act, clause, reading.scene, new.scene, strain)
        scene = replace(
            new.scene,
            message=reading.scene.message,
            corrected=clause.has("fix") or reading.scene.corrected,
        )
        is_a_correction = act is Act.AMENDED or (
            scene.corrected and not clause.does("remove", "take")
        )
        if is_a_correction and scene.cubes < reading.scene.cubes:
            scene = replace(scene, trimmed=scene.message)
        return replace(new, scene=scene, notes=(*reading.notes, note))

    if clause.does("reset"):
        yield then(Act.UNDID, Reading(Scene(reading.scene.support), reading.cost))
        return
    if clause.does("undo"):
        step = next((step for step in _steps(reading) if step.is_done), None)
        yield (
            then(Act.UNDID, replace(step.before, cost=reading.cost))
            if step
            else then(Act.MISSED, reading)
        )
        return
    scene = noted(clause, reading.scene)
    skipping = max(least if least > 2.2 else -1, skipping_cost(clause, scene))
    if is_already_so(clause, scene):
        skipping = min(skipping, -0.3)
    try:
        done = list(_done(reading, clause))
        with suppress(*([TooBigError] if done and not clause.has("fix") else [])):
            for cost, new in _amendments(reading, clause):
                yield then(Act.AMENDED if new.step and new.step.is_done else Act.AWAITED, new, cost)
    except TooBigError:
        yield then(
            Act.TOO_BIG if skipping > 0 else Act.PASSED,
            replace(reading, cost=reading.cost + skipping / 2),
        )
        return
    yield from (then(Act.BUILT, new, new.cost - reading.cost) for new in done)
    passed = Reading(
        pointed_out(clause, christened(clause, announced(clause, scene))),
        reading.cost + skipping,
        reading.step,
        debt=reading.debt + max(0, skipping),
    )
    is_a_letter = clause.thing and clause.thing.kind in (*LETTERS, "square") and skipping < 2
    if (not done or is_a_letter) and _awaits_a_size(clause):
        waiting = 2.5 if clause.does("remove", "take") and not scene.parts else min(skipping, 0.6)
        waiting += 1.5 * (
            not scene.parts
            and any(
                p.relation is Relation.ON or p.target
                for p in clause.places
                if not p.target or p.target.is_pronoun or p.relation is Relation.ON
            )
        )
        waiting += max(0, least - 2) * bool(clause.places)
        passed = replace(
            passed, cost=reading.cost + waiting, debt=0, step=Step(clause, passed, False)
        )
        yield then(Act.AWAITED, passed)
    else:
        yield then(Act.MISSED if skipping >= (_LOST if scene.parts else 2) else Act.PASSED, passed)


def _awaits_a_size(clause: Clause) -> bool:
    head = clause.thing or clause.subject
    if (
        not head
        or head.is_pronoun
        or head.is_sized
        or head.kind == "gap"
        or clause.picks
        or clause.does("move", "mirror", "repeat", "fill")
    ):
        return False
    if len(clause.sizes) > 1:
        return False
    if clause.does("remove", "take") and head.is_definite and head.kind != "notch":
        return False
    is_a_form = head.kind not in ("", "cube", "one", "whole", "part", "spot", "half")
    return (
        is_a_form
        or bool(head.names and clause.places)
        or (head.kind == "cube" and bool(clause.places))
    )


def _done(reading: Reading, clause: Clause) -> Iterator[Reading]:
    """Yield the readings in which a clause is done as a new instruction."""
    scene = noted(clause, reading.scene)
    outline = is_an_outline(clause, scene) and clause.does("be")
    is_a_retelling = scene.outline and not clause.does(*EDITING_VERBS) and _starts_afresh(clause)
    extra = 2.0 * is_a_retelling + 1.0 * (
        clause.has("fix")
        and bool(clause.thing or clause.sizes or clause.series)
        and not clause.does(*EDITING_VERBS)
    )
    step = Step(clause, reading, True)
    spend()
    outcomes: list[Outcome] = list(edits(clause, scene))
    if reading.step and (removal := carried_on(reading.step.clause, clause)):
        outcomes = [Outcome(cost + 1.0, after) for cost, after in outcomes]
        outcomes += edits(removal, scene)
        step = Step(removal, reading, True)
    if scene.parts and min((each.cost for each in outcomes), default=_STUCK) >= _STUCK:
        for plainer in takewhile(lambda _: not is_spent(), with_less_said(clause)):
            outcomes += [Outcome(cost + _STUCK, after) for cost, after in edits(plainer, scene)]
    spend(0.2 * len(outcomes))
    outcomes.sort(key=lambda outcome: outcome.cost)
    fitting = [outcome for outcome in outcomes[:8] if outcome.scene.fits_the_mat]
    if (
        outcomes
        and not outcomes[0].scene.fits_the_mat
        and not any(o.cost < outcomes[0].cost + 0.5 for o in fitting)
    ):
        raise TooBigError
    for cost, after in fitting:
        cost -= 0.7 * is_as_foretold(clause, after)
        yield Reading(replace(after, outline=outline), reading.cost + cost + extra, step)


def _starts_afresh(clause: Clause) -> bool:
    """Return whether a clause sounds like the first of a description."""
    head = clause.thing or clause.subject
    is_on_it = any(
        place.relation in (Relation.ON, Relation.OVER) or _is_set_by_it(place)
        for place in clause.places
    )
    return (
        not is_on_it
        and not clause.has("then", "and")
        and not (head and head.kind == "notch")
        and not (clause.subject and clause.sizes and clause.does("make"))
    )


def _is_set_by_it(place: Place) -> bool:
    if place.target and place.target.det == "each":
        return True
    if place.relation in (Relation.AT, Relation.FROM) or (place.loose and not place.target):
        return False
    return place.target is not None or bool(place.ways)


def _steps(reading: Reading) -> Iterator[Step]:
    step = reading.step
    while step:
        yield step
        step = step.before.step


def _amendments(reading: Reading, clause: Clause) -> Iterator[tuple[float, Reading]]:
    """Yield the readings in which a clause changes an earlier one, with those since done again."""
    since: list[Step] = []
    for step in _steps(reading):
        if step.clause.has("brick", "drawn"):
            return
        for cost, changed in changes_to(
            step.clause, step.is_done, clause, len(since), reading.scene
        ):
            before = replace(
                step.before, scene=replace(step.before.scene, message=reading.scene.message)
            )
            redone = sorted(_done(before, changed), key=lambda each: each.score)[
                : 1 if since else 4
            ]
            is_sized = clause.thing is not None and clause.thing.is_sized
            if not (redone or step.is_done or since or is_sized):
                waiting = Reading(
                    announced(changed, noted(changed, reading.scene)), reading.cost + cost
                )
                yield 0, replace(waiting, step=Step(changed, step.before, False))
            for new in redone:
                strain = new.cost - before.cost
                for later in since[::-1]:
                    new = (
                        min(_done(new, later.clause), key=lambda each: each.score, default=new)
                        if later.is_done
                        else new
                    )
                # What was passed over since then is still paid for.
                yield (
                    strain,
                    replace(
                        new,
                        cost=max(new.cost + reading.debt, reading.cost - 1.5) + cost,
                        debt=reading.debt,
                    ),
                )
        since.append(step)
        if len(since) >= (_REACH if clause.has("fix") or clause.subject else 2):
            return
