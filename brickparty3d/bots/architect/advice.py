"""What a watching architect wants the builder to do next, before it is put into words."""

from msgspec import Struct

from brickparty3d.bots.architect.completions import Way, Wayfinder, free_bricks, offset, same_pose
from brickparty3d.bots.colours import can_keep_rule, fair_choices
from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.card import Step
from brickparty3d.bricks.cubes import GRID, Cubes, bounds, off_grid
from brickparty3d.bricks.structure import Laid, Structure, carried_by, landing, occupied
from brickparty3d.protocol.actions import Ask, Question
from brickparty3d.protocol.rule_cards import Rule, effects_of
from brickparty3d.protocol.views import TableView


class Place(Struct, frozen=True):
    step: Step
    among: Structure  # the bricks that it can be placed by
    colour: Colour | None = None  # only under a colour rule
    mend: Laid | None = None  # the brick, if it is on the table already and wrongly turned


class Nudge(Struct, frozen=True):
    """The brick just laid is turned rightly, and is this far from its place."""

    brick: Brick
    x: int
    z: int


class Remove(Struct, frozen=True):
    brick: Brick
    among: Structure
    for_its_colour: bool


class MakeRoom(Struct, frozen=True):
    """Slide everything this far, or the rest will not fit on the mat."""

    x: int
    z: int


class Wait(Struct, frozen=True):
    """Other teams have what every way needs."""


class Finish(Struct, frozen=True):
    pass


Advice = Place | Nudge | Remove | MakeRoom | Wait | Finish


class Adviser:
    def __init__(self, ways: Wayfinder, rule: Rule | None) -> None:
        self._ways = ways
        self._rule = rule
        self._named: Brick | None = None

    def advise(self, table: TableView) -> Advice:
        if way := self._ways.find(table, table.structure):
            self._ways.in_mind = way
            if not way.rest:
                return Finish()
            return _room_for(way.goal) or self._place(table, table.structure, way)
        return self._mend(table) if self._ways.find(table, ()) else Wait()

    def is_finished(self, table: TableView) -> bool:
        full = len(occupied(table.structure)) == len(self._ways.in_mind.goal)
        return full and self._ways.find(table, table.structure) is not None

    def answer(self, ask: Ask, table: TableView) -> bool:
        structure = table.structure
        if ask.question is Question.HERE and ask.cubes and table.held:
            rest = landing(structure, ask.cubes, table.support)
            laid = Laid(table.held, rest.cubes)
            return not rest.fault and self._ways.find(table, (*structure, laid)) is not None
        if not (way := self._ways.find(table, structure)):
            return False
        self._ways.in_mind = way
        if ask.question is not Question.THIS_BRICK:
            return True
        brick = ask.brick or table.held
        return brick is not None and any(step.brick is brick.shape for step in way.next_steps)

    def _place(self, table: TableView, kept: Structure, way: Way) -> Place:
        if not effects_of(self._rule).checks_colours:
            return Place(way.rest[0], kept)
        used, free = [laid.brick for laid in kept], free_bricks(table, kept)
        shape, *later = shapes = [step.brick for step in way.rest]
        # The brick in the hand, or else the one already named, stands for as long as it works.
        standing = (
            brick
            for brick in (table.held, self._named)
            if brick and brick.shape is shape and brick in free
            if can_keep_rule(self._rule, (*used, brick), later, free)
        )
        self._named = next(standing, None) or fair_choices(self._rule, used, shapes, free)[0]
        return Place(way.rest[0], kept, self._named.colour)

    def _mend(self, table: TableView) -> Advice:
        """Move or take off the one brick that is in the way. Failing that, start from the top."""
        structure = table.structure
        loose = [laid for laid in reversed(structure) if not carried_by(structure, laid)]
        goal = set(self._ways.in_mind.goal)
        loose.sort(key=lambda laid: goal.issuperset(laid.cubes))
        for wrong in loose:
            kept = tuple(laid for laid in structure if laid != wrong)
            if way := self._ways.find(table, kept):
                self._ways.in_mind = way
                return self._correction(table, wrong, kept, way)
        return Remove(loose[0].brick, structure, for_its_colour=False)

    def _correction(self, table: TableView, wrong: Laid, kept: Structure, way: Way) -> Advice:
        step = next((step for step in way.next_steps if step.brick is wrong.brick.shape), None)
        if step is None or off_grid(step.cubes) or wrong != table.structure[-1]:
            return Remove(wrong.brick, table.structure, for_its_colour=False)
        if not self._ways.find(table, (*kept, Laid(wrong.brick, step.cubes))):
            return Remove(wrong.brick, table.structure, for_its_colour=True)
        if same_pose(wrong.cubes, step.cubes):
            x, _, z = offset(wrong.cubes, step.cubes)
            return Nudge(wrong.brick, x, z)
        return Place(step, kept, mend=wrong)


def _room_for(goal: Cubes) -> MakeRoom | None:
    low, high = bounds(goal)
    x, z = (max(0, -low[axis]) - max(0, high[axis] - GRID + 1) for axis in (0, 2))
    return MakeRoom(x, z) if x or z else None
