"""Yields the halves that a statement leads to when it adds stacks, a copy or an arm."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.mirrors.half import (
    AHEAD,
    BEHIND,
    IN,
    OUT,
    Column,
    Half,
    Result,
    xs_of,
)
from brickparty3d.listener.mirrors.levels import arms, tiers, topped
from brickparty3d.listener.mirrors.placing import placed
from brickparty3d.listener.mirrors.runs import in_line, with_run
from brickparty3d.listener.mirrors.statement import ROWS, Statement


def built(said: Statement, half: Half) -> Iterator[Result]:
    """Yield the half after each way to build what a statement tells."""
    yield from tiers(said, half)
    if half.runs and said.content and said.says("ontop", "on"):
        yield from topped(said, half)
    if said.says("ontop"):
        return
    if half.runs and said.content:
        yield from arms(said, half)
    is_spreading = said.is_on_both_sides or (said.says("outwards") and len(half.runs) == 1)
    if half.runs and not half.hub and is_spreading:
        half = replace(half, hub=xs_of(half.columns), onward=OUT)
    for cost, columns in _columns(said, half):
        found = placed(said, half, columns) if half.runs else _first(said, half, columns)
        yield from ((cost + more, after) for more, after in found)


def _columns(said: Statement, half: Half) -> Iterator[tuple[float, list[Column]]]:
    lift = said.sizes.get("lift", 0)
    if said.levels - {0}:
        is_lone = [clue.numbers for clue in said.content] == [(1,)]
        yield 0 if not said.content else 0.3 if is_lone else 1.2, [said.levels] * (said.count or 1)
    elif said.content:
        for cost, heights in said.heights():
            yield cost, [frozenset(range(lift, lift + height)) for height in heights]
    elif {"wide", "deep"} <= said.sizes.keys():
        yield 0.4, [frozenset({lift})]
    elif half.runs:
        change = said.sizes.get("taller", 0) - said.sizes.get("shorter", 0)
        if said.says("hublike") and half.hub:
            yield 0, [half.columns[s] for s in sorted(half.columns) if s[0] == half.hub[0]]
        elif said.count:
            yield 0.4, [half.columns[half.line[-1]]] * said.count
        elif change:
            yield 0.1, [frozenset(range(half.height(spot) + change)) for spot in half.line]
        elif (
            said.says("same", "again", "between")
            and (said.ways or said.about)
            and not said.says("mirror")
        ):
            yield 0.25, [half.columns[spot] for spot in half.line]


def _first(said: Statement, half: Half, columns: list[Column]) -> Iterator[Result]:
    """Yield the ways to begin: from the middle, from an end, or along one of them."""
    side = next((s for s in ("left", "right") if said.is_about(s) or said.says(s)), "")
    side = side or half.side or ("right" if said.says("leftwards") else "")
    half, is_middle = replace(half, side=side), said.is_about("middle")
    is_deep = said.says("frontwards", "ahead", "behind", "backwards")
    is_placed = said.is_about("back", "front") and not said.is_about("row")
    # "At the back, a 5 then a 2" is a row, but "a 5 at the back, then a 2" is not.
    later = said.clues[said.clues.index(said.content[0]) :] if said.content else ()
    is_a_row = len(said.content) > 1 and not any(clue.words & ROWS for clue in later)
    is_deep |= is_placed and not is_a_row
    is_backwards = said.says("backwards", "behind") or (said.is_about("front") and not is_deep)
    step = BEHIND if is_backwards or (said.is_about("front") and len(columns) == 1) else AHEAD
    across = OUT if said.says("outwards") or (is_middle and len(columns) == 1) else IN
    is_a_slice = said.is_about("slice", "line", "edge")
    for cost, heading in (
        (0.8 * is_deep + 0.2 * is_a_slice, across),
        (0 if is_deep else 0.1 if is_a_slice else 0.5, step),
    ):
        after = with_run(said, half, in_line(said, (0, 0), heading, columns), heading)
        xs = xs_of(after.columns)
        # With nothing built yet, "on the left" cannot be beside anything.
        cost += 0.4 * (said.clues[-1].word in ("left", "right") and len(columns) > 1)
        if said.says("outwards") and heading == OUT:
            yield cost + 0.3 * (not is_middle), replace(after, hub=(0,), onward=OUT)
            yield cost + 0.2 * is_middle, replace(after, onward=OUT)
        elif is_middle:
            is_even = heading[1] or columns == columns[::-1]
            heading = heading if heading[1] else OUT
            yield cost + 0.8 * (not is_even), replace(after, hub=xs, onward=OUT, heading=heading)
        else:
            yield cost, after
            if heading[1] or columns == columns[::-1]:
                is_an_end = bool(side) or said.is_about("outer", "end", "ends", "half")
                heading = heading if heading[1] else OUT
                yield cost + 0.15 + is_an_end, replace(after, hub=xs, onward=OUT, heading=heading)
