"""Builds what is told by its level: cubes on top, arms that stick out, and rows upon rows."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.mirrors.half import (
    OUT,
    Column,
    Half,
    Result,
    Spot,
)
from brickparty3d.listener.mirrors.pointing import pointed_at
from brickparty3d.listener.mirrors.runs import with_run
from brickparty3d.listener.mirrors.statement import Statement


def topped(said: Statement, half: Half) -> Iterator[Result]:
    """Yield some cubes put on top of a stack."""
    more = said.content[0].numbers[0]
    words = said.target or said.about
    for cost, spots in pointed_at(words, half):
        laid = {
            spot: half.columns[spot] | set(range(half.height(spot), half.height(spot) + more))
            for spot in spots
        }
        cost += 0.1 + (len(said.content) > 1) + 0.5 * (len(spots) > 1) + bool(said.sizes)
        yield cost, replace(half, columns={**half.columns, **laid})


def arms(said: Statement, half: Half) -> Iterator[Result]:
    """Yield a line of cubes that sticks out from the middle, at each of some levels."""
    levels, is_a_pole = said.levels, len(half.runs[0].spots) == 1
    if not levels and is_a_pole and said.says("beside", "from", "left", "right"):
        levels = frozenset(int(word[1:]) - 1 for word in said.target if word[0] == "#")
    if not half.hub or not levels or len(said.content) > 1:
        return
    length, row = said.content[0].numbers[0], half.runs[0].spots[0][1]
    spots = [(min(half.hub) - n, row) for n in range(1, length + 1)]
    laid = {spot: half.columns.get(spot, frozenset()) | levels for spot in spots}
    if any(column != half.columns.get(spot) for spot, column in laid.items()):
        yield 0.05 + 0.4 * said.is_about("next", "last", "outer"), with_run(said, half, laid, OUT)


def tiers(said: Statement, half: Half) -> Iterator[Result]:
    """Yield rows that lie one on another, each pushed against the mirror."""
    is_first = said.is_about("bottom") or said.levels == {0}
    if not (is_first or "tiers" in half.says) or not (
        said.is_about("row", "rows") or said.says("line", "layer", "layers", "ontop")
    ):
        return
    inmost = min(half.hub) - 1 if half.hub else 0
    level = (
        0 if is_first else max((half.height(s) for s in half.columns if s[0] <= inmost), default=0)
    )
    laid: dict[Spot, Column] = {}
    for y, length in enumerate((n for clue in said.content for n in clue.numbers), level):
        for spot in ((inmost - n, 0) for n in range(length)):
            laid[spot] = laid.get(spot, half.columns.get(spot, frozenset())) | {y}
    if laid:
        cost = (
            0.1
            + 0.8 * said.is_about("outer", "end", "middle")
            + 0.8 * bool(said.target - {"it", "that"})
        )
        yield cost, with_run(said, half, laid, OUT).saying("tiers", "half")
