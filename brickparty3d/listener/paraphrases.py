"""Rewords a clause that adds something, so that its place and its length are plain."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.phrases import Alignment, Clause, Noun, Place, Relation
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import UP, Y

_UPWARD = (Relation.ON, Relation.OVER)
_VAGUE = (Relation.AT, Relation.FROM)


def paraphrases(clause: Clause, thing: Noun, scene: Scene) -> Iterator[tuple[float, Clause, Noun]]:
    """Yield each likely wording, with its cost."""
    if thing.brick:
        yield 0, clause, thing
        return
    clause = _with_levels(_lying_along(clause, thing), scene)
    out = next((each for each in clause.alignments if each.kind == "out"), None)
    rests = any(p.relation in (*_UPWARD, Relation.UNDER) and not p.ways for p in clause.places)
    rests |= thing.kind in ("row", "layer") and not clause.places
    if out and not rests:
        yield (0, *_reaching(clause, thing, out))
    elif (
        clause.has("out")
        and clause.does("run", "be")
        and not rests
        and "line" not in clause.stances
    ):
        clause = replace(clause, stances=(*clause.stances, "outward"))
    yield 0.3 * bool(out and not rests), clause, thing
    if (name := _place_as_a_name(clause, thing, scene)) is not None:
        cost = -0.1 if scene.mood & {"half", "mirror"} else 0.35
        yield cost, name, replace(thing, names=(*thing.names, "middle"))


def _lying_along(clause: Clause, thing: Noun) -> Clause:
    """Make a line of a bare count that goes "along" or "across" something."""
    is_along = any(token.value == "along" and token.text != "down" for token in clause.tokens)
    is_along |= any(token.text == "across" for token in clause.tokens)
    if is_along and thing.kind in ("", "cube") and not (clause.stances or clause.sizes):
        return replace(clause, stances=("line",))
    return clause


def _with_levels(clause: Clause, scene: Scene) -> Clause:
    """Take "at the fourth level" and "starting one higher" as the height of a thing's foot."""
    for place in clause.places:
        target = place.target
        if target and target.kind == "layer" and target.ordinals and not target.of:
            is_within = 0 < min(target.ordinals) <= scene.size[Y] or len(clause.places) > 1
            if is_within and place.relation in (*_VAGUE, Relation.ON):
                level = Alignment("level", cells=min(target.ordinals) - 1)
                rest = tuple(each for each in clause.places if each is not place)
                if len(target.ordinals) > 1:
                    clause = replace(clause, sizes={"y": len(target.ordinals)} | clause.sizes)
                return replace(clause, places=rest, alignments=(*clause.alignments, level))
    if clause.change and any(token.text.startswith(("start", "begin")) for token in clause.tokens):
        raised = Alignment("shift", (UP,), clause.change)
        return replace(clause, change=None, alignments=(*clause.alignments, raised))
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


def _place_as_a_name(clause: Clause, thing: Noun, scene: Scene) -> Clause | None:
    """Drop "in the middle" from a stack that comes next in a line, and is the middle to be."""
    is_stacking = scene.parts[-1].kind in ("stack", "series") and thing.kind in ("stack", "")
    if len(clause.places) != 1 or not is_stacking or thing.more or thing.colours:
        return None
    place = clause.places[0]
    is_the_middle = place.target == Noun("the", spots=("middle",)) and place.relation is Relation.AT
    return replace(clause, places=()) if is_the_middle else None
