"""Carries out a plan one action at a time, in colours that keep the rule card."""

from collections import Counter

from brickparty3d.bots.bricks_for import Plan
from brickparty3d.bots.colours import can_keep_rule, fair_choices
from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.cubes import shifted
from brickparty3d.bricks.structure import Structure
from brickparty3d.listener.meant import Placed
from brickparty3d.protocol.actions import Clear, Lay, Lift, Return, Slide, TableAction, Take
from brickparty3d.protocol.chat import Thought
from brickparty3d.protocol.rule_cards import Rule, effects_of
from brickparty3d.protocol.views import TableView

_SWEPT_OFF = 3  # With nothing to keep, this many bricks are cleared in one go.


class Hands:
    """Reads the table again for each move, since a brick may slip or leave the pool."""

    def __init__(self, plan: Plan, laid: Structure, thought: Thought, rule: Rule | None) -> None:
        kept = (each for each in laid if each not in plan.lift)
        self._goal = (
            *(Placed(each.brick.shape, shifted(each.cubes, plan.slide)) for each in kept),
            *plan.lay,
        )
        self._wrong, self._slide = list(plan.lift), plan.slide
        self._labels = {cube: word for word, cubes in thought.labels for cube in cubes}
        # A beginning of too few bricks cannot have every colour yet.
        too_few = effects_of(rule).all_colours and len(self._goal) < len(Colour)
        self._rule = None if too_few else rule

    def has_its_bricks(self, table: TableView) -> bool:
        """Say whether every shape of the plan is still on the table, in hand or in the pool."""
        shapes = {brick.shape for brick in (*table.pool, *table.own_bricks)}
        return all(step.brick in shapes for step in self._goal)

    def keeps_the_rule(self, table: TableView) -> bool:
        colours = (each.brick.colour for each in table.structure)
        return not self._goal or effects_of(self._rule).allows_colours(colours)

    def move(self, table: TableView) -> TableAction | None:
        """Return the next action, or None when the shape stands."""
        self._wrong = [each for each in self._wrong if each in table.structure]
        if self._wrong or any(self._slide):
            return Return() if table.held else self._make_room(table)
        rule, keep = self._colouring(table)
        own, laid = table.own_bricks, len(table.structure)
        if table.held:
            return Lay(self._goal[laid].cubes) if keep > laid else Return()
        if keep < laid:
            return Lift(own[-1])
        return Take(self._choose(rule, table)) if laid < len(self._goal) else None

    def _make_room(self, table: TableView) -> TableAction:
        if len(self._wrong) == len(table.structure) >= _SWEPT_OFF:
            return Clear()
        if self._wrong:
            return Lift(self._wrong[0].brick)
        x, _, z = self._slide
        step = Slide(x // abs(x), 0) if x else Slide(0, z // abs(z))
        self._slide = x - step.x, 0, z - step.z
        return step

    def _colouring(self, table: TableView) -> tuple[Rule | None, int]:
        """Return the rule if the pool lets it be kept, and how many of its bricks can then stay."""
        own, shapes = table.own_bricks, [step.brick for step in self._goal]
        sound = len(own) if [b.shape for b in own] == shapes[: len(own)] else len(own) - 1
        for keep in range(sound, -1, -1):
            if can_keep_rule(self._rule, own[:keep], shapes[keep:], (*table.pool, *own[keep:])):
                return self._rule, keep
        return None, sound

    def _choose(self, rule: Rule | None, table: TableView) -> Brick:
        """Take the colour that the architect called this part, or else the least used."""
        own = table.own_bricks
        step, *later = self._goal[len(own) :]
        shapes = [each.brick for each in later]
        [(label, _)] = Counter(map(self._labels.get, step.cubes)).most_common(1)
        for brick in table.pool:
            is_named = brick.shape is step.brick and brick.colour.value == label
            if is_named and can_keep_rule(rule, (*own, brick), shapes, table.pool):
                return brick
        return fair_choices(rule, own, [step.brick, *shapes], table.pool)[0]
