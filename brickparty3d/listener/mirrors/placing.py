"""Finds where a run of columns goes, by the things and the ways that a statement names."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from brickparty3d.listener.mirrors.half import (
    AHEAD,
    BEHIND,
    IN,
    OUT,
    Column,
    Half,
    Result,
    Spot,
    Step,
    foremost,
    stepped,
    xs_of,
)
from brickparty3d.listener.mirrors.pointing import narrowed, pointed_at, sideways
from brickparty3d.listener.mirrors.runs import in_line, with_run
from brickparty3d.listener.mirrors.statement import ROWS, Statement

_STEPS = {
    "frontwards": AHEAD, "backwards": BEHIND, "outwards": OUT, "inwards": IN,
    "ahead": AHEAD, "behind": BEHIND, "outer": OUT, "inner": IN, "each": OUT,
}  # fmt: skip
_SIDES = {"left": "left", "right": "right", "leftwards": "left", "rightwards": "right"}
_NO_WAYS = ("frontwards", "backwards", "from", "on", "ontop")


def placed(said: Statement, half: Half, columns: list[Column]) -> Iterator[Result]:
    """Yield a run of columns in each likely place by what is built."""
    target = said.target
    unread = 0.3 * any(word[0].isdigit() for word in said.about)
    anchors = pointed_at(target, half) or [(1.0, half.line)]
    for way_cost, way, side in _ways(said, half):
        is_the_other_side = half.side not in ("", side) and target <= {"it", "that"}
        middle = tuple(spot for spot in half.columns if spot[0] in half.hub)
        for anchor_cost, anchor in [(0.0, middle)] if is_the_other_side and middle else anchors:
            edge = _edge(said, half, anchor, way)
            for cost, laid, heading in _layings(said, half, edge, way, columns):
                cost += unread + way_cost + anchor_cost + _clash(laid, half)
                after = with_run(
                    said, replace(half, side=side, anchor=anchor, way=way), laid, heading
                )
                after = replace(after, onward=way) if way[0] else after
                yield _with_its_role(said, half, after, cost, way)


def _ways(said: Statement, half: Half) -> Iterator[tuple[float, Step, str]]:
    """Yield the directions from what is built to what is new, and the side that is then told."""
    words = [way.word for way in said.ways if way.word not in _NO_WAYS]
    words.sort(key=lambda word: word in ("beside", "each"))
    if said.beside and said.beside.word in ("ahead", "behind") and said.beside.words:
        words = [said.beside.word]
    sides = [side for side in ("left", "right") if said.is_about(side)]
    words = [*words, *sides] if words[:1] not in (["beside"], ["each"]) else [*sides, *words]
    for n, word in enumerate(words[:2]):
        cost = 0.2 * n
        if side := _SIDES.get(word):
            if half.hub:
                yield cost + 0.1 * (half.side not in ("", side)), OUT, side
            else:
                way = sideways(side, half)
                yield cost + 0.3 * (way == OUT and half.onward == IN), way, half.side
        elif word == "beside":
            yield cost, half.onward, half.side
        else:
            yield cost, _STEPS[word], half.side
    unsaid = 0.6 * bool(words)
    if not words and half.hub and any(word[0] == "#" for word in said.about):
        yield 0.05, OUT, half.side
    if said.is_about("front", "back") or (said.is_about("row") and said.is_about("next", "middle")):
        is_a_row = said.is_about("row")
        is_behind = said.is_about("back") and "front" in half.runs[0].names
        yield (
            (0.1 if is_a_row else unsaid + 0.3 * (said.is_about("back") and not is_behind)),
            BEHIND if is_behind else AHEAD,
            half.side,
        )
    if not words and half.way[1] and said.is_about("inner", "outer"):
        yield 0, half.way, half.side  # It is "behind them, a two inside and a three outside".
    if not words:
        is_new = said.is_about("slice", "line", "outer", "inner", "middle", "side", "edge", "back")
        is_new |= said.says("frontwards", "backwards")
        is_a_turn = half.heading != half.onward
        yield (
            0.1 + 0.5 * (is_new and is_a_turn) + 0.4 * said.is_about("front"),
            half.heading,
            half.side,
        )
        if is_a_turn:
            yield 0.1 if is_new or said.is_about("next") else 0.4, half.onward, half.side


def _edge(said: Statement, half: Half, anchor: tuple[Spot, ...], way: Step) -> tuple[Spot, ...]:
    """Return the places that a run is put against, given words such as "in the second row"."""
    edge = foremost(anchor, way)
    if way[1]:
        return narrowed(edge, said.about & {"inner", "outer"}, half)
    rows = sorted(int(word[1:]) for word in said.about if word[0] == "#")
    if rows and said.is_about("row", "rows"):
        back = min(z for _, z in half.columns)
        return tuple((edge[0][0], back + row - 1) for row in rows)
    if said.says("frontwards", "backwards"):
        return edge
    return foremost(narrowed(anchor, said.about & ROWS, half), way)


def _with_its_role(said: Statement, half: Half, after: Half, cost: float, way: Step) -> Result:
    """Make a new run the middle if it was called that, and charge one that is out of place."""
    xs = xs_of(after.runs[-1].spots)
    is_middle = (said.is_about("middle") and not said.is_about("row")) or said.says("between")
    if is_middle and not half.hub:
        is_inmost = xs[0] > max(x for x, _ in half.columns)
        return cost + (not is_inmost) + 0.3 * (len(xs) > 1), replace(after, hub=xs)
    if is_middle and not set(xs) & set(half.hub):
        cost += 0.6
    if half.hub and xs[-1] > max(half.hub):
        cost += 0.8
    if said.is_about("outer", "end", "ends") and way == IN:
        cost += 0.6
    return cost, after


def _clash(laid: Mapping[Spot, Column], half: Half) -> float:
    taken = [spot for spot in laid if half.columns.get(spot)]
    is_repeated = len(taken) == len(laid) and all(half.columns[s] == laid[s] for s in taken)
    return 0.15 if is_repeated else 1.2 * bool(taken)


def _layings(
    said: Statement, half: Half, edge: tuple[Spot, ...], way: Step, columns: list[Column]
) -> Iterator[tuple[float, dict[Spot, Column], Step]]:
    """Yield a run that leads away from an edge, lies along it, or is copied all along it."""
    is_deep = said.says("frontwards", "backwards") or (
        said.is_about("back") and (bool(way[0]) or not said.is_about("row"))
    )
    is_deep |= bool(way[0]) and said.says("ahead", "behind", "hublike")
    is_a_slice = said.is_about("slice", "line", "side", "edge") or said.says("same")
    is_a_row = bool(way[1]) and said.is_about("row")
    is_sideways = bool(way[0]) and not is_deep and said.says("leftwards", "rightwards", "outwards")
    start = stepped(edge[0] if way[0] else edge[-1], way)
    yield (
        0.7 * (is_deep and bool(way[0]))
        + 0.7 * is_a_row
        + (0.35 + 0.3 * is_a_slice) * (len(edge) > 1 and "deep" not in said.sizes),
        in_line(said, start, way, columns),
        way,
    )
    is_each = said.says("each") or bool(said.target & {"each", "them", "stacks"})
    is_each |= (
        sum(word[0] == "#" for word in said.target | said.about) > 1
        or sum(map(str.isdigit, said.target)) > 1
    )
    if len(edge) > 1:
        laid = {stepped(s, way, n): c for s in edge for n, c in enumerate(columns, 1)}
        yield 0.05 if is_each and len(columns) == 1 else 0.55, laid, way
    if way[0]:
        is_backwards = said.says("backwards", "behind") or said.is_about("front")
        step = BEHIND if is_backwards else AHEAD
        if not is_deep and half.heading[1]:
            step = half.heading
        ends = foremost(edge, (0, -step[1]))
    else:
        step = OUT if half.hub or said.says("outwards") else IN
        ends = foremost(edge, (-step[0], 0))
    is_told = is_deep if way[0] else is_a_row
    if way[1] and said.is_about("middle") and not said.is_about("row"):
        left = (min(edge)[0] + max(edge)[0] + 1 - len(columns)) // 2
        yield 0.05, in_line(said, stepped((left, edge[0][1]), way), IN, columns), IN
    if way[0] and is_deep and step == AHEAD and said.target <= {"it", "that", "them"}:
        # A slice that is told from the back starts at the back of the whole.
        back = ends[0][0], min(z for _, z in half.columns)
        yield -0.02, in_line(said, stepped(back, way), step, columns), step
    fit = 0 if len(columns) == len(edge) > 1 else 0.35 if len(edge) > 1 else 0.8
    fit += 0.3 * (is_sideways and not is_a_slice)
    yield 0 if is_told else fit + 0.05, in_line(said, stepped(ends[0], way), step, columns), step
