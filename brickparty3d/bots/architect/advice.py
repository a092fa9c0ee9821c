"""Decides what a watching architect wants the builder to do next."""

from msgspec import Struct

from brickparty3d.bots.architect.completions import (
    Completion,
    CompletionFinder,
    free_bricks,
    same_pose,
)
from brickparty3d.bots.colours import can_keep_rule, fair_choices
from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.card import Step
from brickparty3d.bricks.cubes import (
    Cubes,
    bounds,
    off_grid,
    onto_mat,
    shift_between,
    shifted,
)
from brickparty3d.bricks.structure import Laid, Structure, carried_by, landing, occupied
from brickparty3d.protocol.actions import Ask, Question
from brickparty3d.protocol.rule_cards import Rule, effects_of
from brickparty3d.protocol.speech import CardFinished, MakeRoom, WaitForBrick
from brickparty3d.protocol.views import TableView


class PlaceBrick(Struct, frozen=True):
    """Lay this step's brick next."""

    step: Step
    among: Structure  # Its place may be described by reference to these bricks.
    colour: Colour | None = None  # This is set only under a colour rule.
    wrongly_turned: Laid | None = None  # This is set if the brick is already on the table.


class MoveLaidBrick(Struct, frozen=True):
    """The brick just laid is turned rightly, and is this far from its place."""

    brick: Brick
    x: int
    z: int


class RemoveBrick(Struct, frozen=True):
    """Take this brick off the table."""

    brick: Brick
    among: Structure
    for_its_colour: bool


# The last three hold no secret, so they can be spoken unchanged.
Advice = PlaceBrick | MoveLaidBrick | RemoveBrick | MakeRoom | WaitForBrick | CardFinished


class Adviser:
    """Looks at the table, and gives the next step, a correction or an answer."""

    def __init__(self, finder: CompletionFinder, rule: Rule | None) -> None:
        self._finder = finder
        self._rule = rule
        self._named: Brick | None = None
        self._ways: dict[frozenset[Step], Completion] = {}

    def advise(self, table: TableView) -> Advice:
        """Return the one thing that the builder should do next."""
        if way := self._way_from(table, table.structure):
            if not way.rest:
                return CardFinished()
            return _room_for(way.goal) or self._place(table, table.structure, way)
        return self._repair(table) if self._finder.find(table, ()) else WaitForBrick()

    def is_finished(self, table: TableView) -> bool:
        """Return whether the table shows the whole card."""
        full = len(occupied(table.structure)) == len(self._finder.preferred.goal)
        return full and self._finder.find(table, table.structure) is not None

    def answer(self, ask: Ask, table: TableView) -> bool:
        """Answer a question with yes or no."""
        structure = table.structure
        if ask.question is Question.HERE and ask.cubes and table.held:
            rest = landing(structure, ask.cubes, table.support)
            laid = Laid(table.held, rest.cubes)
            return not rest.fault and self._finder.find(table, (*structure, laid)) is not None
        if not (way := self._finder.find(table, structure)):
            return False
        self._finder.preferred = way
        if ask.question is not Question.THIS_BRICK:
            return True
        brick = ask.brick or table.held
        return brick is not None and any(step.brick is brick.shape for step in way.next_steps)

    def _way_from(self, table: TableView, kept: Structure) -> Completion | None:
        """Find a way to finish. After an undo it is the one told when these bricks last stood."""
        (x, _, z), _ = bounds(occupied(kept) or [(0, 0, 0)])
        key = frozenset(Step(laid.brick.shape, shifted(laid.cubes, (-x, 0, -z))) for laid in kept)
        latest = self._finder.preferred
        self._finder.preferred = self._ways.get(key, latest)
        if way := self._finder.find(table, kept):
            self._ways[key] = way
        self._finder.preferred = way or latest
        return way

    def _place(self, table: TableView, kept: Structure, way: Completion) -> PlaceBrick:
        if not effects_of(self._rule).checks_colours:
            return PlaceBrick(way.rest[0], kept)
        used, free = [laid.brick for laid in kept], free_bricks(table, kept)
        shape, *later = shapes = [step.brick for step in way.rest]
        # The brick in the hand, or else the one already named, is kept for as long as it works.
        standing = (
            brick
            for brick in (table.held, self._named)
            if brick and brick.shape is shape and brick in free
            if can_keep_rule(self._rule, (*used, brick), later, free)
        )
        self._named = next(standing, None) or fair_choices(self._rule, used, shapes, free)[0]
        return PlaceBrick(way.rest[0], kept, self._named.colour)

    def _repair(self, table: TableView) -> Advice:
        """Advise moving or removing the one brick that is in the way, or else remove a top one."""
        structure = table.structure
        loose = [laid for laid in reversed(structure) if not carried_by(structure, laid)]
        goal = set(self._finder.preferred.goal)
        loose.sort(key=lambda laid: goal.issuperset(laid.cubes))
        for wrong in loose:
            kept = tuple(laid for laid in structure if laid != wrong)
            if way := self._way_from(table, kept):
                return self._correction(table, wrong, kept, way)
        return RemoveBrick(loose[0].brick, structure, for_its_colour=False)

    def _correction(
        self, table: TableView, wrong: Laid, kept: Structure, way: Completion
    ) -> Advice:
        step = next((step for step in way.next_steps if step.brick is wrong.brick.shape), None)
        if step is None or off_grid(step.cubes) or wrong != table.structure[-1]:
            return RemoveBrick(wrong.brick, table.structure, for_its_colour=False)
        if not self._finder.find(table, (*kept, Laid(wrong.brick, step.cubes))):
            return RemoveBrick(wrong.brick, table.structure, for_its_colour=True)
        if same_pose(wrong.cubes, step.cubes):
            x, _, z = shift_between(wrong.cubes, step.cubes)
            return MoveLaidBrick(wrong.brick, x, z)
        return PlaceBrick(step, kept, wrongly_turned=wrong)


def _room_for(goal: Cubes) -> MakeRoom | None:
    x, _, z = onto_mat(goal)
    return MakeRoom(x, z) if x or z else None
