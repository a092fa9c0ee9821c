"""Searches for the cheapest way to cut a description into statements about a half."""

from itertools import takewhile
from typing import NamedTuple

from brickparty3d.bricks.support import Support
from brickparty3d.listener.effort import allowed, fewest_tries, is_spent, share_of, spend
from brickparty3d.listener.mirrors.clues import Clues
from brickparty3d.listener.mirrors.corrections import corrected
from brickparty3d.listener.mirrors.cutting import cost_of_a_cut, muddle
from brickparty3d.listener.mirrors.half import Half, Sign
from brickparty3d.listener.mirrors.statement import Statement
from brickparty3d.listener.mirrors.steps import MARGIN, Options
from brickparty3d.listener.mirrors.wholes import wholes
from brickparty3d.listener.ways import Group, X, reflected

_WIDTH = 6  # This many drafts are kept at each clue.
_HOPELESS = 1.4  # A draft that costs this much is dropped, so other kinds of talk take little time.
_LONGEST = 14  # A statement has at most this many clues.


class Draft(NamedTuple):
    cost: float
    half: Half


class Shape(NamedTuple):
    cost: float
    cubes: Group
    half: Half


class Chart(NamedTuple):
    """Has the best drafts at each clue, so that a statement can run on into the next message."""

    clues: Clues = ()
    columns: tuple[list[Draft], ...] = ([Draft(0, Half())],)

    @property
    def drafts(self) -> list[Draft]:
        return self.columns[-1]

    @property
    def cost(self) -> float:
        return self.drafts[0].cost

    def read(self, new: Clues) -> "Chart":
        """Return the chart with one more message's clues."""
        clues = corrected(self.clues, new)
        same = takewhile(lambda pair: pair[0] == pair[1], zip(clues, self.clues, strict=False))
        columns = list(self.columns[: len(list(same)) + 1])
        while len(columns) <= len(clues):
            with allowed(share_of(len(clues) + 1 - len(columns))):
                columns.append(_drafts_at(len(columns), clues, columns))
        return Chart(clues, tuple(columns))

    def shapes(self, support: Support) -> list[Shape]:
        """Return the wholes of the drafts that have a mirror, or else the half as it was told."""
        found = [
            Shape(draft.cost + cost, whole, draft.half)
            for draft in self.drafts
            if draft.half.cubes and draft.half.has(Sign.MIRROR, Sign.PAIRED)
            if not draft.half.has(Sign.LOPSIDED)
            for cost, whole in wholes(draft.half, support)
        ]
        best: dict[Group, Shape] = {}
        for shape in sorted(found, key=lambda shape: round(shape.cost, 6)):
            best.setdefault(shape.cubes, shape)
        halves = [
            Shape(cost, reflected(half.cubes, X, 0) if half.side == "right" else half.cubes, half)
            for cost, half in self.drafts[:1]
            if half.cubes and not half.has(Sign.MIRROR, Sign.PAIRED)
        ]
        return list(best.values()) or halves


def _drafts_at(end: int, clues: Clues, columns: list[list[Draft]]) -> list[Draft]:
    """Return the best drafts whose last statement ends at a clue."""
    cut = cost_of_a_cut(clues[end - 1], clues[end]) if end < len(clues) else 0
    starts: list[tuple[float, Half, Options]] = []
    for at in (at for at in range(max(0, end - _LONGEST), end) if columns[at]):
        said = Statement(clues[at:end])
        if (cost := cut + muddle(said)) + columns[at][0].cost < _HOPELESS:
            options = Options(said)
            starts += [(draft.cost + cost, draft.half, options) for draft in columns[at]]
    starts.sort(key=lambda start: round(start[0] + start[2].least_cost, 6))
    found: list[Draft] = []
    limit = _HOPELESS
    for tries, (cost, half, options) in enumerate(starts):
        if cost + options.least_cost >= limit or (tries >= fewest_tries() and is_spent()):
            break
        spend(0.4)
        new = [Draft(cost + more, after) for more, after in options.after(half, limit - cost)]
        limit, found = min([limit, *(draft.cost + MARGIN for draft in new)]), found + new
    kept: dict[object, Draft] = {}
    for draft in sorted(found, key=lambda each: round(each.cost, 6)):
        if draft.cost < limit and len(kept) < _WIDTH:
            kept.setdefault(draft.half.gist, draft)
    return list(kept.values())
