"""Searches for the cheapest way to cut a message into statements about a half."""

from collections.abc import Iterator
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.mirrors.building import built
from brickparty3d.listener.mirrors.clues import Clue, Kind
from brickparty3d.listener.mirrors.half import Half, Result
from brickparty3d.listener.mirrors.remarks import remarked
from brickparty3d.listener.mirrors.statement import Statement
from brickparty3d.listener.scene import MOST_CUBES
from brickparty3d.listener.ways import Group, islands

_WIDTH = 4  # This many drafts are kept at each clue.
_MARGIN = 0.9
_HOPELESS = 1.6  # A draft that costs this much is dropped, so other kinds of talk take little time.
_LONGEST = 12  # A statement has at most this many clues.
_MOST_MUDDLE = 1.6
_CUTTING = {"": 0.25, ":": 0.3, "with": 0.08, ",": 0.08, "and": 0.02, "but": 0, "then": 0, ".": 0}


class Draft(NamedTuple):
    cost: float
    half: Half


def read(drafts: list[Draft], clues: tuple[Clue, ...]) -> list[Draft]:
    """Return the best drafts after one more message."""
    columns = [drafts]
    for end in range(1, len(clues) + 1):
        cut = _CUTTING[clues[end].link] if end < len(clues) else 0
        if end < len(clues) and clues[end - 1].kind is clues[end].kind is Kind.STACKS:
            cut += 0.1 * (clues[end].link in (",", "then"))
        statements = [(at, Statement(clues[at:end])) for at in range(max(0, end - _LONGEST), end)]
        starts = [
            (draft.cost + said.muddle + cut, draft.half, said)
            for at, said in statements
            if said.muddle < _MOST_MUDDLE
            for draft in columns[at]
        ]
        found: list[Draft] = []
        best = float("inf")
        for cost, half, said in sorted(starts, key=lambda start: start[0]):
            if cost < min(best + _MARGIN, _HOPELESS):
                new = [Draft(cost + more, after) for more, after in _after(said, half)]
                best = min([best, *(draft.cost for draft in new)])
                found += new
        kept: dict[object, Draft] = {}
        for draft in sorted(found, key=lambda each: round(each.cost, 6)):
            if draft.cost < min(best + _MARGIN, _HOPELESS) and len(kept) < _WIDTH:
                kept.setdefault(draft.half.gist, draft)
        columns.append(list(kept.values()))
    return columns[-1]


def _after(said: Statement, half: Half) -> Iterator[Result]:
    yield from remarked(said, half)
    if not said.fits_the_mat:
        return
    words = said.of_the_whole | ({"mirror"} if said.is_on_both_sides else set())
    if said.is_on_both_sides and said.says("same"):
        words |= {"announced"}
    for cost, after in built(said, half):
        # Telling the same stacks again for the other side is one way to say that they match.
        is_an_echo = after.cubes == half.cubes and after.side != half.side
        late = 0.5 * said.is_an_aside + 0.4 * ("closed" in half.says)
        yield cost + late, after.saying(*words, *["mirror", "echo"] * is_an_echo)


def shapes(drafts: list[Draft], support: Support) -> list[tuple[float, Group]]:
    """Return the whole shapes of the drafts that have a mirror, the likeliest first."""
    best: dict[Group, float] = {}
    for draft in drafts:
        for cost, whole in draft.half.wholes() if "mirror" in draft.half.says else ():
            if max(extent(whole)) <= GRID:
                # "One on each side" is as often said of a shape that is told part by part.
                cost += 0.9 * draft.half.says.isdisjoint(("announced", "echo"))
                cost += draft.cost + oddness(whole, support)
                best[whole] = min(cost, best.get(whole, cost))
    return sorted(((cost, whole) for whole, cost in best.items()), key=lambda each: each[0])


def oddness(cubes: Group, support: Support) -> float:
    """Return a cost for being unlike a finished shape."""
    floor = min(y for _, y, _ in cubes)
    hovers = any(y > floor and (x, y - 1, z) not in cubes for x, y, z in cubes)
    cost = 1.0 * (hovers and support is Support.BRIX) + 1.0 * (len(islands(cubes)) > 1)
    return cost + 0.8 * (len(cubes) > MOST_CUBES)
