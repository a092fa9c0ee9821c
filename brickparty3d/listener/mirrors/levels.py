"""Changes what stands already: cubes on top, heights that are told late, and rows upon rows."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.mirrors.clues import Mention
from brickparty3d.listener.mirrors.half import OUT, Half, Result, Run, Sign, Spots, stack
from brickparty3d.listener.mirrors.pointing import pointed_at
from brickparty3d.listener.mirrors.statement import Statement


def topped(said: Statement, half: Half) -> Iterator[Result]:
    """Yield some cubes put on top of a stack."""
    is_on_top = said.goes("top", "on") or said.says("ontop") or {"top", "corner"} <= said.about
    if len(said.numbers) != 1 or not (is_on_top or said.content[0].word == "more"):
        return
    if said.content[0].word == "long" or said.says("row"):
        return
    is_picked = any(not thing.is_bare for thing in said.things) and not said.directions
    is_plain = said.says("rising", "upright", "has") or is_picked or half.has(Sign.ON_TOP)
    doubt = 0.05 if is_on_top else 0.08 if is_plain else 0.3
    doubt += 0.5 * len(said.directions - {"top", "on", "from", "each", "left", "right"}) + bool(
        said.sizes
    )
    mention = next((each for each in (*said.targets, *said.things) if not each.is_bare), Mention())
    for cost, spots in pointed_at(mention, half):
        laid = {s: half.columns[s] | stack(said.numbers[0], half.height(s)) for s in spots}
        cost += 0.4 * (len(spots) > 1 and not mention.is_plural and not said.says("each"))
        after = replace(half, columns={**half.columns, **laid}, line=spots, anchor=half.line)
        yield cost + doubt, after.with_signs(Sign.ON_TOP)


def restated(said: Statement, half: Half) -> Iterator[Result]:
    """Yield a height for stacks that are there, as in "the back one is 3 and the rest are 2"."""
    if (
        len(said.numbers) != 1
        or said.directions - {"each"}
        or said.sizes
        or said.levels
        or said.content[0].word == "more"
    ):
        return
    height = said.numbers[0]
    rough = tuple(spot for run in half.runs if run.is_rough for spot in run.spots)
    if said.says("everything", "all") and not said.things:
        is_flat = set(map(half.height, half.columns)) == {1}
        rough = tuple(half.columns) if is_flat else rough
        usual = replace(half, usual={**half.usual, "high": height})
        yield 0.3 * bool(half.runs and not rough), _with_height(usual, rough, height)
    elif said.is_about("other") and rough:
        yield 0.05, _with_height(half, rough, height)
    elif said.things and half.runs and not said.is_about("next"):
        for cost, spots in pointed_at(said.things[-1], half)[:2]:
            is_open = set(spots) <= set(rough) or said.says("fix", "except")
            is_so = all(half.height(spot) == height for spot in spots)
            cost += 0.15 if is_open else 0.3 if is_so else 1.0
            yield cost - 0.2 * said.says("fix"), _with_height(half, spots, height)
    if half.runs and half.runs[-1].is_rough and not said.things and said.content[0].word == "high":
        yield 0.1, _with_height(half, half.runs[-1].spots, height)


def _with_height(half: Half, spots: Spots, height: int) -> Half:
    runs = [run._replace(is_rough=False) for run in half.runs if set(run.spots) <= set(spots)]
    left = [run for run in half.runs if not set(run.spots) <= set(spots)]
    rest = [
        run._replace(spots=tuple(s for s in run.spots if s not in spots)) if run.is_rough else run
        for run in left
    ]
    columns = {**half.columns, **dict.fromkeys(spots, stack(height))}
    return replace(half, columns=columns, runs=(*runs, *rest))


def tiers(said: Statement, half: Half) -> Iterator[Result]:
    """Yield rows that lie one on another, each pushed against the mirror."""
    is_first = said.is_about("bottom") or "bottom" in said.starts
    is_first |= said.levels == {0} and not half.runs
    is_a_row = said.is_about("row", "rows") or said.says("row", "rows", "layer", "layers")
    is_a_row |= all(clue.word == "long" for clue in said.content) and len(said.content) > 1
    is_next = half.has(Sign.UPRIGHT) and (is_a_row or not (said.things or said.ways))
    if not said.content or not ((is_first and is_a_row) or is_next) or len(half.zs) > 1:
        return
    if said.goes("front", "back") or said.is_about("front", "back"):
        return
    inmost = half.hub[0] - 1 if half.hub else half.xs[-1] if half.runs else 0
    below = [half.height(spot) for spot in half.columns if spot[0] <= inmost and not is_first]
    columns, spots = dict(half.columns), half.line
    for y, length in enumerate(said.numbers, max(below, default=0)):
        start = half.xs[0] + length - 1 if said.is_about("outer") and half.runs else inmost
        spots = tuple((start - n, 0) for n in range(length)) or spots
        columns |= {spot: columns.get(spot, frozenset()) | {y} for spot in spots[:length]}
    is_aimed = any(not target.is_bare for target in said.targets)
    if spots:
        cost = 0.02 + 0.6 * (said.is_about("end", "middle") or said.says("centred"))
        cost += 0.4 * bool(is_aimed and not said.says("flush") and not said.goes("top", "on"))
        runs = (*half.runs, Run(spots, said.names))
        after = replace(half, columns=columns, runs=runs, line=spots, heading=OUT, onward=OUT)
        yield cost, after.with_signs(Sign.UPRIGHT, Sign.HALF)
