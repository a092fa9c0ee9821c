"""Costs every spot by one clue, in each sense that the clue may have."""

from collections.abc import Iterator

import numpy as np

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.laying.contacts import exactly, least, past
from brickparty3d.listener.laying.places import Costs
from brickparty3d.listener.parts.alignments import aligned, centred_on
from brickparty3d.listener.parts.fitting import Fitter
from brickparty3d.listener.parts.picking import Target
from brickparty3d.listener.parts.telling import CONTACTS, Clue, Telling
from brickparty3d.listener.ways import AROUND, DOWN, FRONT, UP, WAYS, X, Y, Z, opposite

# By a relation and its target's unit, these are the costs of being on top and of being beside.
_TOP_OR_SIDE = {
    ("on", "side"): (0.45, 0),
    ("on", "end"): (0, 0.5),
    ("on", "level"): (0.3, 0.2),
    ("at", "side"): (0.25, 0.05),
    ("at", "end"): (0.1, 0.1),
    ("at", "far end"): (0.35, 0),
    ("from", "far end"): (0.2, 0),
    ("at", "level"): (1.0, 0),
    ("at", ""): (0.1, 0.3),
    ("at", "cube"): (0, 0.4),
    ("at", "middle"): (0, 0.6),
    ("on", "middle"): (0, 0.5),
    ("to", "middle"): (0.3, 0),
    ("along", "side"): (0.1, 0.15),
    ("along", ""): (0, 0.4),
    ("along", "cube"): (0, 0.4),
    ("to", "side"): (0.9, 0),
    ("to", "end"): (0.3, 0),
    ("to", ""): (0.3, 0.1),
    ("from", "side"): (0.6, 0),
    ("from", "end"): (0.2, 0.1),
    ("from", "cube"): (0.2, 0.1),
    ("from", "middle"): (0.1, 0.2),
    ("from", "level"): (1.0, 0),
    ("from", ""): (0.2, 0.1),
    ("has", ""): (0.1, 0.25),
}
_LIKE = {"in": "at", "of": "from", "nook": "at"}


def clue_costs(clue: Clue, target: Target, fit: Fitter) -> Costs:
    if clue.is_an_offset:
        return aligned(clue, target, fit)
    if fit.told.is_a_hole:
        return _cut_into(target, fit)
    return least(list(_senses(clue, target, fit)))


def _senses(clue: Clue, target: Target, fit: Fitter) -> Iterator[Costs]:
    says, is_above = clue.says, clue.says in ("top", "over")
    if target.is_empty:
        yield 0.8 * is_above + fit.within(target)
        yield 0.5 * (not is_above) + fit.across(target)
    elif is_above or says == "under" or says in WAYS:
        yield fit.beside(target, WAYS.get(says, UP if is_above else DOWN))
    elif says == "after":
        outwards, is_central = fit.outwards(target), target.cubes == fit.scene.cubes
        yield fit.beside(target, outwards)
        yield 0.7 + fit.next_to(target)
        if target.heading is None:
            yield (0.1 if is_central else 0.4) + fit.beside(target, opposite(outwards))
    elif says == "nook" and not target.unit:
        one, other = (Target(part.cubes, part.cubes) for part in (fit.scene.parts * 2)[-2:])
        yield (_touching(one, fit) + _touching(other, fit)) / 2
    elif says == "round":
        reaches = (past(fit.spots, target.cubes, way) for way in AROUND)
        yield sum(exactly(reach, 1) for reach in reaches) / 2 + fit.abreast(target)
    elif says == "next":
        yield from _next_in_line(target, fit)
    elif says in ("beside", "around", "between", "flanks"):
        yield fit.next_to(target)
        yield 0.8 + fit.on(target)
        if target.unit == "cube" and target.side and len(fit.told.clues) > 1:
            yield 0.2 + fit.in_line(target)  # This is "on it, against the back edge".
    else:
        yield from _loosely(clue, target, fit)


def _touching(target: Target, fit: Fitter) -> Costs:
    return np.minimum(fit.on(target), fit.next_to(target))


def _cut_into(target: Target, fit: Fitter) -> Costs:
    """Cost the place of a hole. It is in the middle, and a door is at the bottom."""
    wall = Target(target.host, target.host, (DOWN,) * fit.told.hints("grounded"))
    return (
        fit.in_line(target) + centred_on(fit.spots, wall.cubes) / 4 + fit.overlapping(wall, Y) / 2
    )


def _next_in_line(target: Target, fit: Fitter) -> Iterator[Costs]:
    """Yield the places of a part with none. Building goes on the way that it last went."""
    told, heading = fit.told, target.heading
    is_listed = told.has("sibling") and told.kind != "row" and not (told.subject or told.colours)
    is_sideways = heading != UP if heading else is_listed and bool(told.names)
    yield 0.45 * is_sideways + 0.25 * told.hints("side") + fit.on(target)
    onwards = fit.beside(target, fit.outwards(target))
    yield 0.3 * (heading not in AROUND) + 0.25 * told.hints("top") + onwards
    yield 0.5 + fit.next_to(target)


def _loosely(clue: Clue, target: Target, fit: Fitter) -> Iterator[Costs]:
    """Yield the senses of "on" or "at": on top, beside, or only in line."""
    says = _LIKE.get(clue.says, clue.says)
    top, side = _top_or_side(says, target, fit.told)
    yield top + fit.on(target)
    width, _, depth = extent(target.cubes)
    is_off_an_end = says == "along" and fit.overlapping(target, X if width >= depth else Z) > 2
    yield side + 0.6 * is_off_an_end + fit.next_to(target)
    if (target.unit and (says != "to" or clue.weight < 1)) or says == "has":
        yield (0.15 if _is_placed_besides(clue, fit.told) else 0.6) + fit.in_line(target)


def _top_or_side(says: str, target: Target, told: Telling) -> tuple[float, float]:
    top, side = _TOP_OR_SIDE.get((says, target.unit), (0, 0.9))
    if UP in target.ways and not target.side and target.unit != "level" and says != "from":
        top, side = 0, 0.9
    elif DOWN in target.ways:
        top, side = 1.0, 0
    elif target.side and target.unit == "middle" and says != "on":
        top, side = 0.3, 0.1
    # The front of a thing that is one cube thick is its face, and no part of its top.
    top += 0.4 * (target.side == FRONT and extent(target.host)[Z] == 1)
    is_beyond = target.unit == "side" and says in ("on", "to") and not told.has("more")
    is_beyond &= not (told.has("rising") and "taller" in told.sizes)
    if (told.rises or told.has("stack")) and not is_beyond:
        top, side = 0, side + 0.3
    elif says != "on" and told.headings:
        top, side = top + 0.3, 0
    is_in_line = told.has("inline") and extent(target.host)[Y] == 1
    top += 0.8 * told.has("side") + 0.2 * told.hints("side") + 0.6 * is_in_line
    return top, side + 0.2 * told.hints("top")


def _is_placed_besides(clue: Clue, told: Telling) -> bool:
    """Return whether another clue says what the part touches, so that this one need not."""
    others = [other for other in told.clues if other != clue]
    loose = [other for other in others if other.says in ("on", "along", "at", "from")]
    is_later = clue in told.clues and any(
        other in loose for other in told.clues[: told.clues.index(clue)]
    )
    is_whole = any(not (other.target and other.target.selects) for other in loose)
    is_touching = any(other.says in (*CONTACTS, "out", "in") for other in others)
    return is_touching or is_whole or is_later or (clue.says == "has" and bool(others))
