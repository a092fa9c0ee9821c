"""Builds one card, an action at a time, as a pair of people would.

A computer fixes its time before it builds. That time and any blunder follow from its own cards, so
continuing a game changes neither.
"""

from itertools import product
from random import Random

from brickparty3d.bots.colours import can_keep_rule, fair_choices
from brickparty3d.bots.pace import JITTER
from brickparty3d.bots.schedule import Schedule
from brickparty3d.bricks.brick import orientations
from brickparty3d.bricks.card import Card, Step
from brickparty3d.bricks.cubes import GRID, Cubes, bounds, extent, shifted
from brickparty3d.bricks.structure import Structure, landing, occupied
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.solver import fewest_bricks
from brickparty3d.protocol.actions import Done, GiveUp, Lay, Lift, PutBack, Return, Take
from brickparty3d.protocol.headway import Headway
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import TableView

Move = Take | Lift | Lay | PutBack | Return | Done | GiveUp

# These limits keep a round from lasting for ever, whatever goes wrong.
MOST_LATE_MOVES = 80
MOST_WAITS = 16

_HOLD_S = 2.2  # A brick stays in the hand for about this long, which "No thumbs" allows.
_QUICKEST_S = 0.35  # No move follows another sooner than this.
_CATCH_UP_S = 1.0  # A move takes this long when the builder is behind its schedule.
_ROUNDING_S = 0.01


class Builder:
    """Lays each brick for good when its schedule says so.

    Until then it tries the brick in other places, drops it, or checks the one before. It takes only
    shapes that its card needs. It rereads the table for each move, so it can resume a half-built
    card.
    """

    def __init__(
        self, card: Card, rule: Rule | None, schedule: Schedule, blunders: bool, chance: Random
    ) -> None:
        """If it `blunders`, it lays the last brick wrongly and does not notice."""
        width, _, depth = extent(card.cubes)
        (left, _, far), _ = bounds(card.cubes)
        to_middle = ((GRID - width) // 2 - left, 0, (GRID - depth) // 2 - far)
        self._goal = shifted(card.cubes, to_middle)
        self._plan = tuple(Step(step.brick, shifted(step.cubes, to_middle)) for step in card.plan)
        self._rule, self._schedule, self._chance = rule, schedule, chance
        self._will_blunder, self._has_blundered = blunders, False
        self._has_laid = False
        self._late_moves = self._waits = 0

    def headway(self, table: TableView) -> Headway:
        return self._schedule.headway(self._settled(table), len(self._plan))

    def next_move_at(self, table: TableView, now: float) -> float:
        """Return when to move, given the table as the last move left it."""
        step, pause = self._settled(table), self._schedule.manner.pause_s
        left = self._time_of(step + 1) - now
        luck = self._chance.uniform(1 - JITTER, 1 + JITTER)
        wait = (min(pause, _HOLD_S) if table.held else pause) * luck
        if self._waits:
            return now + _HOLD_S * luck
        if left < _QUICKEST_S:
            return now + (_CATCH_UP_S * luck if left < 0 else _QUICKEST_S)
        # A lay or a done that is in sight is timed exactly, and the moves before it make room.
        is_next = self._laid_as_planned(table.structure) == step
        if is_next if table.held else step == len(self._plan):
            return now + (left if left < wait + 2 * _QUICKEST_S else wait)
        return now + max(_QUICKEST_S, min(wait, left * 0.55))

    def move(self, table: TableView, now: float) -> Move | None:
        self._has_laid |= bool(table.structure)
        self._late_moves += now > self._time_of(len(self._plan) + 1)
        if self._late_moves > MOST_LATE_MOVES or self._waits >= MOST_WAITS:
            return GiveUp()
        if self._has_blundered:
            return Done() if self._is_due(len(self._plan) + 1, now) else self._fiddle(table)
        keep = self._bricks_to_keep(table)
        if keep is None and self._plan_again(table):
            keep = self._bricks_to_keep(table)
        if keep is None:
            self._waits += 1
            return self._fiddle(table)
        self._waits = 0
        if table.held:
            return self._lay(table, now) if keep == len(table.structure) + 1 else Return()
        if keep < len(table.structure):
            return Lift(table.structure[-1].brick)
        if keep == len(self._plan):
            return Done() if self._is_due(keep + 1, now) else self._fiddle(table)
        has_time = self._time_of(keep + 1) - now > 3 * _HOLD_S
        if keep and has_time and self._chance.random() < self._schedule.manner.rechecks:
            return Lift(table.structure[-1].brick)
        shapes = [step.brick for step in self._plan[keep:]]
        return Take(
            self._chance.choice(fair_choices(self._rule, table.own_bricks, shapes, table.pool))
        )

    def _time_of(self, step: int) -> float:
        return self._schedule.time_of(step, len(self._plan))

    def _is_due(self, step: int, now: float) -> bool:
        return now >= self._time_of(step) - _ROUNDING_S

    def _settled(self, table: TableView) -> int:
        """Count the bricks that it believes to be right, with one that it has lifted to check."""
        if self._has_blundered:
            return len(self._plan)
        lifted = (table.lifted,) if table.lifted else ()
        return self._laid_as_planned((*table.structure, *lifted))

    def _fiddle(self, table: TableView) -> Move | None:
        """Pass the time with a move that changes nothing for good."""
        if table.held:
            return PutBack() if table.lifted else Return()
        if table.structure:
            return Lift(table.structure[-1].brick)
        needed = {step.brick for step in self._plan}
        spare = [brick for brick in table.pool if brick.shape in needed]
        return Take(self._chance.choice(spare)) if spare else None

    def _bricks_to_keep(self, table: TableView) -> int | None:
        """Return how many bricks can stay, with the held one last, or None if the plan fails."""
        own = table.own_bricks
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
        within_reach = {brick.shape for brick in (*table.pool, *table.own_bricks)}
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

    def _lay(self, table: TableView, now: float) -> Lay | Return:
        number = len(table.structure) + 1
        step = self._plan[number - 1]
        if self._settled(table) == number:
            return Lay(step.cubes)
        if self._is_due(number, now):
            blunders = self._will_blunder and number == len(self._plan)
            if blunders and (wrong := self._near_miss(table, step)):
                self._has_blundered = True
                return Lay(wrong)
            return Lay(step.cubes)
        drops = self._has_laid and self._chance.random() < self._schedule.manner.drops
        if drops or not (wrong := self._near_miss(table, step)):
            return Return() if self._has_laid else Lay(step.cubes)
        return Lay(wrong)

    def _near_miss(self, table: TableView, step: Step) -> Cubes | None:
        """Return a place where a misheard brick could land: turned wrongly, or one cell out.

        In a wall, the brick stays in the wall's own row.
        """
        (x, _, z), _ = bounds(step.cubes)
        flat = extent(self._goal)[2] == 1
        nudges = [(0, 0), (-1, 0), (1, 0), *([] if flat else [(0, -1), (0, 1)])]
        turns = [cubes for cubes in orientations(step.brick) if not flat or extent(cubes)[2] == 1]
        tries = list(product(turns, nudges))
        tried = (step.cubes, table.lifted and table.lifted.cubes)
        while tries:
            cubes, (dx, dz) = tries.pop(self._chance.randrange(len(tries)))
            rest = landing(table.structure, shifted(cubes, (x + dx, 0, z + dz)), table.support)
            if not rest.fault and rest.cubes not in tried:
                return rest.cubes
        return None
