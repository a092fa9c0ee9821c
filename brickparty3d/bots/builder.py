"""Builds one card, an action at a time, as a pair of people would."""

from random import Random

from brickparty3d.bots.colours import can_keep_rule, fair_choices
from brickparty3d.bots.pace import Pace
from brickparty3d.bricks.brick import Brick, orientations
from brickparty3d.bricks.card import Card, Step
from brickparty3d.bricks.cubes import GRID, Cubes, bounds, extent, shifted
from brickparty3d.bricks.structure import Structure, landing, occupied
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.solver import fewest_bricks
from brickparty3d.protocol.actions import Done, GiveUp, Lay, Lift, Return, Take
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import TableView

# These limits keep a round from lasting for ever, whatever goes wrong.
MOST_MOVES = 80
MOST_WAITS = 10


class Builder:
    """A computer builder.

    It rereads the table for each move, so it can resume a half-built card.
    """

    def __init__(self, card: Card, rule: Rule | None, pace: Pace, chance: Random) -> None:
        width, _, depth = extent(card.cubes)
        (left, _, far), _ = bounds(card.cubes)
        to_middle = ((GRID - width) // 2 - left, 0, (GRID - depth) // 2 - far)
        self._goal = shifted(card.cubes, to_middle)
        self._plan = tuple(Step(step.brick, shifted(step.cubes, to_middle)) for step in card.plan)
        self._rule = rule
        self._pace = pace
        self._chance = chance
        self._will_blunder = chance.random() < pace.blunder
        self._has_blundered = False
        self._moves = self._waits = 0

    def move(self, table: TableView) -> Take | Lift | Lay | Return | Done | GiveUp | None:
        """Return the next action, or None to wait for a brick that another team has."""
        self._moves += 1
        if self._moves > MOST_MOVES or self._waits >= MOST_WAITS:
            return GiveUp()
        if self._has_blundered:
            return Done()
        keep = self._bricks_to_keep(table)
        if keep is None and self._plan_again(table):
            keep = self._bricks_to_keep(table)
        if table.held:
            return self._lay(table) if keep == len(table.structure) + 1 else Return()
        if keep is None:
            self._waits += 1
            return None
        if keep < len(table.structure):
            return Lift(table.structure[-1].brick)
        if keep == len(self._plan):
            return Done()
        shapes = [step.brick for step in self._plan[keep:]]
        return Take(self._chance.choice(fair_choices(self._rule, _own(table), shapes, table.pool)))

    def _bricks_to_keep(self, table: TableView) -> int | None:
        """Return how many bricks can stay, with the held one last, or None if the plan fails."""
        own = _own(table)
        sound = self._laid_as_planned(table.structure)
        upcoming = [step.brick for step in self._plan[sound : sound + 1]]
        if table.held and sound == len(table.structure) and table.held.shape in upcoming:
            sound += 1
        for keep in range(sound, -1, -1):
            shapes = [step.brick for step in self._plan[keep:]]
            if can_keep_rule(self._rule, own[:keep], shapes, (*table.pool, *own[keep:])):
                return keep
        return None

    def _laid_as_planned(self, structure: Structure) -> int:
        count = 0
        for laid, step in zip(structure, self._plan, strict=False):
            if laid.cubes != step.cubes:
                break
            count += 1
        return count

    def _plan_again(self, table: TableView) -> bool:
        """Plan again without a shape that has left the pool, and return whether that worked.

        The new plan takes down as little as possible.
        """
        within_reach = {brick.shape for brick in (*table.pool, *_own(table))}
        if within_reach >= {step.brick for step in self._plan}:
            return False
        for keep in range(self._laid_as_planned(table.structure), -1, -1):
            kept = self._plan[:keep]
            shapes = within_reach - {step.brick for step in kept}
            filled = occupied(table.structure[:keep])
            if rest := fewest_bricks(CoverProblem(self._goal, table.support, filled, shapes)):
                self._plan = kept + rest
                return True
        return False

    def _lay(self, table: TableView) -> Lay:
        step = self._plan[len(table.structure)]
        blunders = self._will_blunder and step == self._plan[-1]
        slips = not table.lifted and self._chance.random() < self._pace.slip
        if (blunders or slips) and (wrong := self._near_misses(table, step)):
            self._has_blundered = blunders
            return Lay(self._chance.choice(wrong))
        return Lay(step.cubes)

    def _near_misses(self, table: TableView, step: Step) -> list[Cubes]:
        """Return where a misheard brick could land: turned wrongly, or one cell out.

        In a wall, the brick stays in the wall's own row.
        """
        (x, _, z), _ = bounds(step.cubes)
        flat = extent(self._goal)[2] == 1
        nudges = [(0, 0), (-1, 0), (1, 0), *([] if flat else [(0, -1), (0, 1)])]
        landings = (
            landing(table.structure, shifted(cubes, (x + dx, 0, z + dz)), table.support)
            for cubes in orientations(step.brick)
            if not flat or extent(cubes)[2] == 1
            for dx, dz in nudges
        )
        return [rest.cubes for rest in landings if not rest.fault and rest.cubes != step.cubes]


def _own(table: TableView) -> tuple[Brick, ...]:
    laid = tuple(laid.brick for laid in table.structure)
    return (*laid, table.held) if table.held else laid
