"""Reads a statement that builds nothing: a mirror, a width, the middle, or only talk."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.mirrors.clues import Kind, Mention
from brickparty3d.listener.mirrors.copying import doubt_of_a_mirror, mirrored, signs_in
from brickparty3d.listener.mirrors.half import BEHIND, IN, OUT, Half, Result, Sign, foremost, xs_of
from brickparty3d.listener.mirrors.pointing import pointed_at
from brickparty3d.listener.mirrors.statement import SIDES, Statement

Hub = tuple[int, ...]
_ONE_STACK = frozenset(("cube", "stack", "item", "last", "that"))


def remarked(said: Statement, half: Half) -> Iterator[Result]:
    """Yield a half after a statement that builds nothing, at a cost for what goes unexplained."""
    signs = signs_in(said) | ({Sign.DOUBLED} if _says_the_halves_touch(said, half) else set())
    after = half.with_signs(*signs) if half.runs else _introduced(said, half.with_signs(*signs))
    doubt = doubt_of_a_mirror(said, half)
    results = []
    if doubt is not None:
        # A half cannot be copied to the side that it is on.
        doubt += 0.3 * (bool(half.runs) and said.sides == {half.side} == said.directions & SIDES)
        results += [(doubt + _unbuilt(said, half, is_a_mirror=True), mirrored(said, after))]
    if doubt != 0:
        results += [(_unbuilt(said, half, is_a_mirror=False) + _unplaced(said, half), after)]
    if (
        (said.says("touch") or said.clues[-1].is_aside)
        and any(m.heights and m.is_plural for m in said.mentions)
        and not _names_the_inmost(said, half)
    ):
        results = [(cost + 0.3, each) for cost, each in results]
    is_of_a_mirror = doubt is not None or (said.is_an_aside and half.has(Sign.CLOSED))
    if is_of_a_mirror and half.has(Sign.UNNAMED) and said.says("everything", "all", "half"):
        # "Mirror the whole thing" copies what came first too.
        results = [(cost + 0.25, each) for cost, each in results]
    hubs = list(_middles(said, half, is_a_mirror=doubt is not None))
    for cost, each in results:
        yield from ((cost + 0.1 * bool(hubs) + more, sized) for more, sized in _sized(said, each))
        for doubt, hub in hubs:
            named = _sized(said, replace(each, hub=hub))
            yield from ((max(0, cost - 0.2) + doubt + more, sized) for more, sized in named)


def _introduced(said: Statement, half: Half) -> Half:
    """Take note of which side is to be told, and in what order."""
    if len(named := (said.about | said.besides) & SIDES) == 1 and not said.says("mirror", "same"):
        half = replace(half, side=half.side or min(named))
    if "inner" in said.starts or said.goes("outer"):
        half = replace(half, heading=OUT)
    if said.starts & {"back", "front"} and not said.says("rows"):
        half = half.with_signs(Sign.BY_SLICES)
    if said.says("rows") or said.is_about("rows"):
        half = replace(half, along=BEHIND if "front" in said.starts else half.along)
    return half


def _says_the_halves_touch(said: Statement, half: Half) -> bool:
    """Return whether it is like "so the two fives touch" or "starting with another five"."""
    if not half.runs:
        return False
    inmost = {half.height(spot) for spot in foremost(tuple(half.columns), IN)}
    is_a_pair = _names_the_inmost(said, half) or said.sizes.get("wide") == 2
    is_a_pair |= said.count == 2 * len(half.runs[0].spots) and said.says("touch")
    is_a_pair |= len(said.numbers) in (1, 2) and set(said.numbers) <= inmost and said.is_an_aside
    is_about_the_mirror = (
        said.says("mirror", "reversed", "backwards", "again")
        or said.is_an_aside
        or half.has(Sign.MIRROR)
    )
    is_against = said.says("mirror") and said.goes("beside")
    return is_against or (
        (is_a_pair or said.says("touch")) and is_about_the_mirror and not said.goes("between")
    )


def _names_the_inmost(said: Statement, half: Half) -> bool:
    """Return whether it speaks of "the two fives", where a five is next to the mirror."""
    inmost = {half.height(spot) for spot in half.columns if spot[0] == half.xs[-1]}
    return any(m.heights and m.is_plural and set(m.heights) <= inmost for m in said.mentions)


def _sized(said: Statement, half: Half) -> Iterator[Result]:
    """Yield the half with a width that was told, as that of the whole or of its parts."""
    long = next((clue.numbers[0] for clue in said.content if clue.word == "long"), 0)
    width = said.sizes.get("wide") or said.count or long
    pivots = [n for m in said.targets if "stack" in m.words for n in m.ordinals]
    if not width and pivots and (said.says("mirror") or "axis" in said.mentioned):
        width = 2 * pivots[0] - 1  # It is "symmetric about the fourth column".
    is_of_a_half = said.is_about("half", *SIDES) or said.says("half", "same")
    if "deep" in said.sizes and not half.runs:
        yield 0.1, replace(half, usual={**half.usual, "deep": said.sizes["deep"]})
    if width and is_of_a_half and not half.runs:
        yield 0.05, replace(half, usual={**half.usual, "wide": width})
    yield 0.3 * bool(width and not said.says("same")) + 0.3 * ("deep" in said.sizes), half
    if width > max(2, len(half.xs)):
        yield 0.05, replace(half, width=width)


def _unbuilt(said: Statement, half: Half, *, is_a_mirror: bool) -> float:
    """Return the cost of building none of its heights, levels and sizes."""
    cost = 0.6 * any(clue.word != "bottom" for clue in said.of(Kind.LEVELS)) + 0.5 * len(
        said.sizes.keys() - {"wide", "deep", "by"}
    )
    if is_a_mirror and half.echo_of(said.numbers):
        return cost
    heights = {half.height(spot) for spot in half.columns}
    for clue in said.content:
        is_a_check = clue.is_aside or is_a_mirror or said.says("total")
        is_a_check &= not said.goes("between") or said.says("mirror")
        if clue.word == "long" and len(said.content) == 1:
            cost += 0.05 if is_a_check or not (half.runs or said.ways) else 0.6
        elif is_a_check and half.runs:
            is_spelt_out = clue.is_aside and half.has(Sign.ALL_ROUND)  # "So one at each corner".
            new = 0.35 if clue.is_aside else 0.7
            cost += 0 if is_spelt_out else 0.12 if set(clue.numbers) <= heights else new
        else:
            cost += 0.4 if clue.word == "gap" else 0.7 if clue.numbers == (1,) else 1.0
    return cost


def _unplaced(said: Statement, half: Half) -> float:
    """Return the cost of making nothing of its directions and places."""
    cost = 0.2 * said.is_about("middle", "back", "front", "outer", "inner", "next", "line", "end")
    cost += 0.4 * said.is_about("row") + 0.3 * said.says("same", "again", "another", "ontop")
    if not half.runs:
        return 0.6 * cost + sum(0.3 if way.word in ("front", "back") else 0.15 for way in said.ways)
    cost += 0.3 * len(said.ways) + 0.2 * sum(not target.is_bare for target in said.targets)
    cost += 0.1 * bool(said.about & SIDES) + 0.1 * bool(said.names)
    cost += 0.3 * any(thing.heights for thing in said.things)
    return cost * (0.3 if said.is_an_aside else 1)


def _middles(said: Statement, half: Half, *, is_a_mirror: bool) -> Iterator[tuple[float, Hub]]:
    """Yield the middle that is named by "that one is the middle" or "mirror it about the four"."""
    if (
        not half.runs
        or half.hub
        or said.content
        or said.says("doubled", "touch", "another")
        or half.has(Sign.DOUBLED)
    ):
        return
    is_said = any("middle" in m.words and "row" not in m.words for m in said.mentions)
    is_said &= said.says("mirror", "reversed") or not (
        said.says("like", "same") or said.directions - {"about"}
    )
    is_a_pivot = said.goes("about") or said.says("once", "except") or said.is_about("other")
    is_a_pivot |= said.says("mirror") and not (said.ways or said.sides)
    known = {name for run in half.runs for name in run.names}
    checks = [clue.mention for clue in said.clues if clue.is_aside and said.says("so", "result")]
    named = [m for m in said.mentions if m not in checks]
    named = [m for m in named if m.heights or m.ordinals or m.names & known]
    named += [
        way.mention for way in said.ways if way.word == "about" and way.mention.words & _ONE_STACK
    ]
    inmost = [m for m in named if not m.is_plural and _is_inmost(m, half)]
    if (is_said and (inmost or not named)) or (is_a_mirror and is_a_pivot and inmost):
        yield 0.3 * (half.has(Sign.UPRIGHT) and not named), half.xs[-1:]
        latest = half.runs[-1].spots
        is_level = len(set(map(half.height, latest))) == 1 == len(half.zs)
        if (
            is_level
            and len(half.runs) > 1
            and len(latest) > 1
            and not any(m.heights for m in named)
        ):
            yield -0.01, xs_of(latest)


def _is_inmost(mention: Mention, half: Half) -> bool:
    return any(
        xs_of(spots)[0] > half.xs[0]
        and xs_of(spots)[-1] == half.xs[-1]
        and len({half.height(s) for s in spots}) == 1
        for _, spots in pointed_at(mention, half)[:2]
    )
