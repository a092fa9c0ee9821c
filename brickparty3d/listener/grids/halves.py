"""Reads that one half is the mirror of the other, and completes the shape from that half."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.sheet import (
    Method,
    Result,
    Sheet,
    Statement,
)
from brickparty3d.listener.grids.terms import Kind
from brickparty3d.listener.ways import Group, X, Z, reflected

_NEVER = float("inf")


def halved(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the sheet after "mirror it", "same on the other side" or "that one is the middle"."""
    said = Statement(tuple(term for term in statement.terms if not term.aside or term.says("same")))
    picks = said.of(Kind.PICK)
    numbers = [
        t
        for t in said.terms
        if t.kind not in (Kind.PICK, Kind.WORD) and (t.amount or t.kind is not Kind.GROUP)
    ]
    if (
        sheet.told
        and not said.of(Kind.GROUP)
        and not numbers
        and [pick.spots for pick in picks] == [("middle",)]
        and said.says("is")
    ):
        yield 0.25, replace(sheet, hub=_latest(sheet))
    cost = _cost_of_a_mirror(said, sheet) + 0.7 * len(numbers)
    if cost > budget:
        return
    is_in_depth = statement.at("front", "back") and not statement.at("left", "right")
    axis = Z if is_in_depth and sheet.is_deep else X
    if sheet.method is Method.CUTS:
        span = sheet.zs if axis == Z else sheet.xs
        yield (
            cost,
            replace(sheet, cubes=sheet.cubes & reflected(sheet.cubes, axis, span[0] + span[-1])),
        )
        return
    if (
        statement.split("mirror")[0].at("middle")
        and statement.split("mirror")[0].says("is")
        and sheet.told
    ):
        sheet = replace(sheet, hub=sheet.hub or _latest(sheet))
    if (
        sheet.cubes
        and "beside" not in sheet.hints
        and (
            statement.at("left", "right", "other")
            or any(t.prep == "flush" for t in statement.terms)
        )
    ):
        sheet = sheet.hinting("halves")
    if not sheet.cubes:
        widths = [
            t.n
            for t in statement.of(Kind.SIZE, Kind.GROUP)
            if t.noun in ("wide", "long", "stack") and not t.amount
        ]
        sheet = replace(sheet, width=max([sheet.width, *widths]))
    # "Symmetric about column 4" names the middle.
    named = [
        p.indices[0] - 1
        for p in statement.of(Kind.PICK)
        if p.indices and not p.n and not sheet.cubes
    ]
    yield (
        cost,
        replace(sheet, mirror=axis, hub=sheet.hub or tuple(named[:1]), signs=sheet.signs + 1),
    )


def _cost_of_a_mirror(statement: Statement, sheet: Sheet) -> float:
    if statement.says("mirror"):
        return 0
    if (
        (sheet.block and not (sheet.is_a_sketch and statement.at("other")))
        or (sheet.method is Method.LAYERS and not statement.at("other"))
        or statement.says("remove", "ontop")
        or any(term.noun == "layer" for term in statement.terms)
    ):
        return _NEVER
    if statement.says("reversed") and statement.says("same", "again") and not sheet.is_deep:
        return -0.05
    picks = [pick for pick in statement.of(Kind.PICK) if pick.noun not in ("row", "layer")]
    sides = {spot for pick in picks for spot in pick.spots} & {
        "left",
        "right",
        "end",
        "other",
        "opposite",
    }
    are_both = {"left", "right"} <= sides or any(
        p.plural and (p.noun == "side" or p.at("end")) for p in picks
    )
    is_across = are_both or bool(sides) or statement.says("leftwards", "rightwards")
    is_across |= bool(sheet.hub) and not picks and statement.says("same") and not sheet.is_deep
    has_no_half = (
        bool(sheet.hub)
        and len(sheet.xs) == len(sheet.hub)
        and not (are_both and sheet.hub and not {"left", "right"} <= sides)
    )
    if (
        not is_across
        or has_no_half
        or statement.says("beside")
        or statement.at("front", "back", "next")
    ):
        return _NEVER
    growing = "left" if sheet.run < 0 else "right"
    if "columns" in sheet.hints and ((sides == {growing} and sheet.hub) or statement.says("it")):
        return _NEVER  # It is one more line on the same side.
    is_plain = (
        are_both or bool(sheet.hub) or statement.at("other", "opposite") or "beside" in sheet.hints
    )
    if statement.says("same", "again", "reversed"):
        return 0.0 if is_plain else 0.25
    return 0.3 if is_plain and sheet.cubes and sides != {"end"} else _NEVER


def _latest(sheet: Sheet) -> tuple[int, ...]:
    xs = sorted({x for x, _, _ in sheet.focus})[:: sheet.run]
    is_level = len({sheet.heights.get((x, z)) for x, _, z in sheet.focus}) == 1
    return tuple(xs if is_level else xs[-1:])


def whole_shape(sheet: Sheet) -> Group:
    """Return the cubes that were told, with the other half if they are one of two."""
    if sheet.mirror is None or not sheet.cubes:
        return sheet.cubes
    whole = sheet.cubes | reflected(sheet.cubes, sheet.mirror, _twice_the_middle(sheet))
    span = [cube[sheet.mirror] for cube in whole]
    return whole if max(span) - min(span) < GRID else sheet.cubes


def _twice_the_middle(sheet: Sheet) -> int:
    """Return where the mirror stands, doubled since it may be between two columns."""
    axis, onward = (Z, sheet.step) if sheet.mirror == Z else (X, sheet.run)
    first, *_, last = sorted([cube[axis] for cube in sheet.cubes] * 2)[::onward]
    is_a_half = "halves" in sheet.hints
    if axis == Z:
        return 2 * (first if "outwards" in sheet.hints else last)
    if sheet.hub:
        return min(sheet.hub) + max(sheet.hub)
    if sheet.width > abs(last - first) + 1:
        return 2 * first + (sheet.width - 1) * onward
    if not is_a_half and sheet.cubes == reflected(sheet.cubes, X, first + last):
        return first + last
    if not is_a_half and "beside" in sheet.hints:
        return min(sheet.first) + max(sheet.first)
    if not is_a_half and sheet.width and sheet.method is Method.LAYERS:
        return first + last
    return 2 * first - onward if "from the middle" in sheet.hints else 2 * last + onward
