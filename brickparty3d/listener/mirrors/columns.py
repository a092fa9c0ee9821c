"""Reads what a statement builds, as a line of columns that has no place yet."""

from collections.abc import Iterator
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.mirrors.clues import Kind, Mention
from brickparty3d.listener.mirrors.half import Column, Half, Sign, stack
from brickparty3d.listener.mirrors.pointing import pointed_at
from brickparty3d.listener.mirrors.statement import Statement


class Piece(NamedTuple):
    columns: tuple[Column, ...]
    wide: int = 0  # Each column is repeated to make it this wide, or this deep.
    deep: int = 0
    is_rough: bool = False  # Its heights were not told.
    is_an_arm: bool = False  # It is a few cubes at a level, and may share its places.
    model: Mention | None = None  # It is a copy of this.
    signs: tuple[Sign, ...] = ()  # Taking it this way says this of the whole.
    axis: int | None = None  # A copy of a row runs along axis 0, and a copy of a slice along 1.


Costed = tuple[float, Piece]


def pieces(said: Statement, half: Half) -> Iterator[Costed]:
    """Yield each thing that a statement may ask for."""
    wide, deep = said.sizes.get("wide", 0), said.sizes.get("deep") or said.sizes.get("by", 0)
    deep = deep or half.usual.get("deep", 0)
    if said.levels - {0} or (said.levels and half.runs and not wide):
        top = (
            {half.height(half.runs[0].spots[0]) - 1}
            if half.runs and said.is_about("top")
            else set()
        )
        yield from _at_levels(said, said.levels | top)
        if said.levels - {0}:
            return
    if (
        half.runs
        and len(half.runs[0].spots) == 1
        and said.content
        and not said.is_about("row", "rows", "stack")
    ):
        # By a lone pole, "beside the third" counts its cubes.
        levels = frozenset(n - 1 for mention in said.mentions for n in mention.ordinals)
        is_hanging = any(0 not in column for column in half.columns.values())
        is_the_next = levels == {len(half.xs)} and not said.directions and not is_hanging
        if levels - {0} and not is_the_next and levels <= half.columns[half.runs[0].spots[0]]:
            yield from _at_levels(said, levels)
    lift = said.sizes.get("lift", 0)
    if "higher" in said.sizes and half.line:
        lift = min(half.columns[half.line[-1]], default=0) + said.sizes["higher"]
    if half.line and (slope := _slope(said, half.height(half.line[-1]))):
        yield 0.05, Piece(tuple(map(stack, slope)))
    elif said.content:
        deep = deep or said.sizes.get("thick", 0)
        for cost, heights, is_rough in _heights(said, half):
            if len(heights) == 1 and not wide and said.is_about("row", "stacks"):
                wide = half.usual.get("wide", 0)
            piece = Piece(tuple(stack(n, lift) for n in heights), wide, deep, is_rough)
            yield from ((cost + more, each) for more, each in _shares(said, half, piece))
    elif wide and deep:
        yield 0.3, Piece((stack(half.usual.get("high", 1), lift),), wide, deep, True)
        if "by" in said.sizes and len(half.zs) < 2:
            yield 0.25, Piece((stack(deep, lift),), wide)
    elif said.count and not said.says("same"):
        height = half.usual.get("high") or (half.height(half.line[-1]) if half.line else 1)
        yield (
            0.1 if half.usual else 0.25 if said.ways else 0.5,
            Piece((stack(height),) * said.count, is_rough=True),
        )
    else:
        yield from _copies(said, half) if half.runs else ()
        if "high" in half.usual and said.is_about("stack", "stacks", "rows"):
            yield 0.2, Piece((stack(half.usual["high"]),))
        for thing in (t for t in said.things if t.heights and not half.has(Sign.CLOSED)):
            # "The five goes in the middle" may be the first that is heard of it.
            cost = 0.15 + 0.2 * any(half.height(spot) in thing.heights for spot in half.columns)
            yield (
                cost,
                Piece(tuple(map(stack, thing.heights * (thing.number or 1))), is_rough=False),
            )


def _shares(said: Statement, half: Half, piece: Piece) -> Iterator[Costed]:
    """Yield a piece as it was told, and the half's share of it if the count is for all sides."""
    columns = piece.columns
    counts = [thing.number for thing in said.things if thing.number and thing.words & {"middle"}]
    if counts == [2] and said.is_about("lines"):
        piece = piece._replace(wide=2)
    is_shared = len(set(columns)) == len(said.content) == 1 and not (said.sides or said.starts)
    is_shared &= bool(half.hub) or said.is_about("outer", "end")
    is_named = said.is_about("outer", "next", "corners", "ends", "end") or said.says("flanked")
    is_named |= said.goes("beside") and bool(said.count) and not said.is_on_both_sides
    is_named &= bool(said.count) or not said.is_about("each")
    is_shared &= (is_named and not said.goes("each")) or said.says("flanked")
    yield 0.2 * (is_shared and len(columns) in (2, 4)), piece
    if is_shared and len(columns) == 2:
        yield 0, piece._replace(columns=columns[:1], signs=(Sign.PAIRED,))
    elif is_shared and len(columns) == 4:
        yield 0, piece._replace(columns=columns[:1], signs=(Sign.PAIRED, Sign.ALL_ROUND))
    rest = next((thing for thing in said.things if thing.words & {"other", "middle"}), None)
    left = half.width - 2 * len(half.xs)
    is_plural = said.is_about("other", "items", "stacks") or said.content[0].word == "many"
    if rest and is_plural and len(columns) == len(half.zs) == 1 and left > 1 and not half.hub:
        yield -0.05, piece._replace(columns=columns * left, model=rest)  # "The rest are threes".
    if half.hub and "inner" in said.starts and columns[:1] == (half.columns[half.middle[0]],):
        yield 0.1, piece._replace(columns=columns[1:])  # It counts the middle again.


def _heights(said: Statement, half: Half) -> Iterator[tuple[float, tuple[int, ...], bool]]:
    """Yield the heights that it lists. Loose cubes may lie in a line or make a stack."""
    until = [said.sizes["until"]] if "until" in said.sizes else []
    standing, usual = (*said.numbers, *until), half.usual.get("high", 1)
    loose = [clue for clue in said.content if clue.kind is Kind.CUBES and clue.numbers != (1,)]
    if said.count > 1 and len(standing) == 1:
        is_apart = any(clue.link in ("and", "then") for clue in said.clues[1:])
        yield 0.3 * is_apart, standing * said.count, False
        return
    if said.count > 1 and len(said.content) > 1 and len(said.content[0].numbers) == said.count:
        yield 0.1, (standing[0], *standing[said.count :]), False  # "3 stacks, 4 high, 5 high…"
    if not loose:
        is_one = [(clue.kind, clue.numbers) for clue in said.content] == [(Kind.CUBES, (1,))]
        yield 0.3 * (said.count not in (0, 1, len(standing))), standing, is_one
        if len(standing) == len(said.content) == 2 and said.content[1].link in ("", "~"):
            count, height = standing  # It is "one 3" or "two 4 high".
            if count == 1 or said.content[1].word == "high":
                is_a_list = count == 1 and (said.orders or not said.targets)
                yield 0.1 if is_a_list else -0.03, (height,) * count, False
        if len(standing) == 1 and "high" in half.usual and said.ways:
            yield 0.1, (usual,) * standing[0], True
        return
    is_a_line = said.says("inline", "row", "line") or any(clue.word == "long" for clue in loose)
    if len(said.content) == 2 and len(loose) == 1 and "high" in {c.word for c in said.content}:
        length = loose[0].numbers[0]
        height = next(clue.numbers[0] for clue in said.content if clue is not loose[0])
        yield 0.2 * (not is_a_line), (height,) * length, False  # It is "4 long and 2 high".
    lying = tuple(
        n
        for clue in said.content
        for n in ((usual,) * clue.numbers[0] if clue.kind is Kind.CUBES else clue.numbers)
    )
    is_a_stack = said.is_about("stack", "middle", "outer", "inner", "next", "last")
    is_a_stack |= said.says("upright", "rising") or not said.sizes.keys().isdisjoint(
        ("lift", "higher")
    )
    is_a_stack &= not is_a_line
    is_mixed = len(said.content) > 1 and "high" in {clue.word for clue in said.content}
    yield 0.3 * is_a_stack + 0.4 * is_mixed, lying, len(said.content) == 1
    yield 0 if is_a_stack else (0.3 if half.runs else 0.1) + 0.6 * is_a_line, standing, False


def _slope(said: Statement, height: int) -> list[int]:
    """Return the heights that follow one in "each is one shorter, down to two"."""
    until = said.sizes.get("until", 0)
    change = said.sizes.get("taller", 0) - said.sizes.get("shorter", 0)
    is_steady = said.says("gradually") or bool(
        change and (said.says("each") or said.is_about("each"))
    )
    if until and not said.content and not is_steady:
        return [until]
    until = until or (said.numbers[0] if len(said.numbers) == 1 else 0)
    change = change or (1 if until > height or said.says("rising") else -1)
    if not is_steady or len(said.numbers) > 1 or not (until or said.count or change < 0):
        return []
    heights = range(height + change, GRID + 1 if change > 0 else 0, change)
    return [n for n in heights if not until or (until - n) * change >= 0][: said.count or None]


def _at_levels(said: Statement, levels: Column) -> Iterator[Costed]:
    """Yield one column with cubes at some levels, or an arm that sticks out at each of them."""
    if "wide" in said.sizes and len(said.numbers) < 2:
        rows = levels if len(levels) > 1 else stack(max(said.numbers, default=1), min(levels))
        yield 0, Piece((rows,) * said.sizes["wide"], is_an_arm=True)
    elif not said.content:
        cost = 0.5 * any(clue.word == "bottom" for clue in said.clues)
        yield cost, Piece((levels,) * (said.count or 1))
    elif len(said.numbers) == 1:
        length, lowest = said.numbers[0], min(levels)
        thick = said.sizes.get("thick", 1)
        rows = levels if len(levels) > 1 else stack(thick, lowest)
        is_a_stack = said.content[0].word in ("high", "stack") or said.says("floats", "upright")
        is_a_stack |= said.is_about("stack", "next") and said.content[0].word != "long"
        yield 0.5 * (is_a_stack and length > 1), Piece((rows,) * length, is_an_arm=True)
        if length == len(levels):
            is_an_arm = said.content[0].word == "long" or said.says("each") or said.orders
            yield (
                0.1 if is_an_arm and not is_a_stack else -0.05,
                Piece((levels,), is_an_arm=not is_a_stack),
            )
        elif len(levels) == 1:
            yield 0.5 * (not is_a_stack), Piece((stack(length, lowest),))


def _copies(said: Statement, half: Half) -> Iterator[Costed]:
    """Yield "the same again", "another like the middle one" and "one higher all along"."""
    change = said.sizes.get("taller", 0) - said.sizes.get("shorter", 0)
    is_a_copy = said.says("same", "again", "another", "like") or said.goes("between")
    if said.says("mirror", "reversed", "allround") or not (change or is_a_copy):
        return
    if not (said.ways or said.things):
        return
    known = {name for run in half.runs for name in run.names}
    models = [m for m in said.things if ("middle" in m.words and half.hub) or m.names & known]
    is_aimed = any(not target.is_bare for target in said.targets)
    latest = [(0.0, half.line), (0.0 if is_aimed else 0.15, half.runs[-1].spots)]
    for model in [*models[-1:], None]:
        for cost, spots in pointed_at(model, half)[:1] if model else latest:
            is_of_the_middle = model and ("middle" in model.words or set(spots) <= {*half.middle})
            spots = half.middle if is_of_the_middle and half.hub else spots
            columns = [stack(half.height(s) + change) if change else half.columns[s] for s in spots]
            axes = [axis for axis in (0, 1) if len({spot[axis] for spot in spots}) > 1]
            cost += 0.05 + (len(axes) > 1) + 0.15 * (bool(models) and not model)
            yield cost, Piece(tuple(columns), model=model, axis=axes[0] if axes else None)
