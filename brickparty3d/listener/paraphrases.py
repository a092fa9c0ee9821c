"""Rewords a clause that adds something, so that its place and its length are plain."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.phrases import Alignment, Clause, Noun, Place, Relation
from brickparty3d.listener.plainer import UPWARD


def paraphrases(clause: Clause, thing: Noun) -> Iterator[tuple[float, Clause, Noun]]:
    """Yield each likely wording, with its cost."""
    clause = _lying_along(clause, thing)
    out = next((each for each in clause.alignments if each.kind == "out"), None)
    rests = any(p.relation in (*UPWARD, Relation.UNDER) and not p.ways for p in clause.places)
    rests |= thing.kind in ("row", "layer") and not clause.places
    length = (thing.sizes | clause.sizes).get("x") or thing.amount
    rests |= bool(out and out.cells and length and length > out.cells)
    if out and not rests:
        yield (0, *_reaching(clause, thing, out))
    elif not rests and "out" in clause.said and "line" not in clause.stances:
        clause = replace(clause, stances=(*clause.stances, "outward"))
    yield 0.3 * bool(out and not rests), clause, thing


def _lying_along(clause: Clause, thing: Noun) -> Clause:
    """Make a line of a bare count that goes "along" or "across" something."""
    is_along = any(token.value == "along" and token.text != "down" for token in clause.tokens)
    is_along |= any(token.text == "across" for token in clause.tokens)
    if is_along and thing.kind in ("", "cube") and not (clause.stances or clause.sizes):
        return replace(clause, stances=("line",))
    return clause


def _reaching(clause: Clause, thing: Noun, out: Alignment) -> tuple[Clause, Noun]:
    """Reword "it sticks out two to the left" as two cubes that run on from the left side."""
    source = next((p for p in clause.places if p.relation is Relation.FROM and p.target), None)
    target = source.target if source else out.target
    ways = out.ways or next((p.ways for p in clause.places if p.ways), ())
    places = tuple(p for p in clause.places if p is not source and not (p.ways and p.ways == ways))
    target = target or next((p.target for p in clause.places if p.ways and p.target), None)
    sizes = clause.sizes
    if out.cells and not (thing.amount or sizes.keys() - {"y"}):
        sizes = sizes | {"long": out.cells}
    side = Place(Relation.SIDE if ways else Relation.BESIDE, target, ways)
    wish = replace(
        clause,
        places=(side, *places),
        alignments=tuple(each for each in clause.alignments if each is not out),
        sizes=sizes,
        stances=(*clause.stances, "outward"),
    )
    return wish, replace(thing, kind="") if thing.kind == "slab" else thing
