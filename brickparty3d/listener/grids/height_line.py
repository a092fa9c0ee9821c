"""Adds stacks to the one line of a wall."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.height_lists import (
    VALUES,
    Heights,
    copied_heights,
    heights_of,
    raised,
    subject_and_model,
)
from brickparty3d.listener.grids.placing import picks_of
from brickparty3d.listener.grids.sheet import (
    Result,
    Sheet,
    Statement,
    dearer,
)
from brickparty3d.listener.grids.terms import Kind, Term


class _Subject(NamedTuple):
    """Which stacks of the line a statement is about. With no picks, they are the next."""

    picks: list[Term]
    indices: list[int]
    number: int
    is_last: bool
    is_before: bool  # They go before the first of those that have been told.


def in_line(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the sheet with more stacks in its one line: the next, the last, or those numbered."""
    picks, model = subject_and_model(statement)
    is_off_the_line = statement.says("mirror") or (
        statement.says("behind") and not sheet.hub and not sheet.first
    )
    is_off_the_line |= statement.says("behind") and (
        statement.says("it", "them") or len(sheet.told) > 1
    )
    is_off_the_line |= statement.says("ahead", "abreast", "above", "except")
    is_off_the_line |= statement.says("frontwards") or (
        statement.says("backwards") and not sheet.told
    )
    is_off_the_line |= any(pick.noun == "row" or pick.at("front", "back") for pick in picks)
    if is_off_the_line or statement.of(Kind.INSET, Kind.SHIFT):
        return
    if sheet.told and statement.says("leftwards", "rightwards") and not picks:
        sheet = replace(sheet, run=-1 if statement.says("leftwards") else 1)
    yield from _on_both_sides(statement, picks, sheet)
    yield from _inwards(statement, picks, sheet)
    if not (subject := _subject(picks, sheet)):
        return
    if subject.is_before and len(sheet.told) == len(sheet.first):
        # What is told beside the first stacks goes on outwards from them.
        sheet, subject = replace(sheet, run=-sheet.run), subject._replace(is_before=False)
    elif (
        subject.is_before
        and sheet.hub
        and "beside" not in sheet.hints
        and statement.terms[0].link != "."
    ):
        # In "a 4 and then a 3 to its left", the side is that of both.
        subject = subject._replace(is_before=False)
    latest = _latest(sheet)
    is_full = 0 < sheet.width == len(sheet.told)
    for cost, heights in _heights(statement, subject, model, sheet):
        if (wanted := max(subject.number, len(subject.indices))) > 1:
            cost += 1.0 * (len(heights) not in (1, wanted))
            heights = heights * wanted if len(heights) == 1 else heights
        if is_full and heights == [latest] and (subject.is_last or statement.says("finish")):
            yield 0.1, sheet  # It only says again how the line ends.
        if statement.says("reversed") and not statement.says("same"):
            heights = heights[::-1]
        yield from dearer(cost, _extended(heights, subject, statement, sheet))


def _line(sheet: Sheet) -> list[int]:
    """Return the places of the line that have been told, in the order of telling."""
    return sorted((x for x, _ in sheet.told), reverse=sheet.run < 0)


def _latest(sheet: Sheet) -> int:
    x = max((x * sheet.run for x, _, _ in sheet.focus), default=0) * sheet.run
    return sheet.heights.get((x, 0), 0)


def _subject(picks: list[Term], sheet: Sheet) -> _Subject | None:
    """Return what the picks name, or None if that takes a grid whose size is known."""
    onward, backward = ("right", "left")[:: sheet.run]
    indices = [index for pick in picks for index in pick.indices]
    spots = {spot for pick in picks for spot in pick.spots}
    are_ends = any(p.plural and (p.at("end", "outer") or p.noun == "side") for p in picks)
    is_searched = not spots.isdisjoint(("between", "alternate", "even"))
    is_searched |= bool(sheet.told) and not spots.isdisjoint(("tallest", "shortest", "inner"))
    is_counted_back = any(p.origin == onward for p in picks) or (len(indices) > 1 and -1 in indices)
    if are_ends or is_searched or is_counted_back:
        return None
    is_at_the_end = "end" in spots and backward not in spots
    is_at_the_end |= onward in spots and any(
        p.noun in ("stack", "") and p.prep != "to" for p in picks
    )
    is_last = -1 in indices or "last" in spots or (is_at_the_end and bool(sheet.told))
    is_before = backward in spots and bool(sheet.told) and all(p.prep != "from" for p in picks)
    return _Subject(picks, indices, max((p.n for p in picks), default=0), is_last, is_before)


def _heights(
    statement: Statement, subject: _Subject, model: list[Term], sheet: Sheet
) -> list[Heights]:
    room = 1 if subject.is_last else max(0, sheet.width - len(sheet.told))
    room = subject.number or len(subject.indices) or room
    line = [sheet.heights.get((x, 0), 0) for x in _line(sheet)]
    total = next((t.n for t in statement.of(Kind.GROUP) if t.amount is None), 0) or sheet.width
    has_heights = any(t.kind is not Kind.GROUP or t.amount for t in statement.of(*VALUES))
    if statement.says("alternating") and not has_heights and len(line) > 1:
        return [(0, (line * GRID)[len(line) : min(total, GRID + 1)])] if total > len(line) else []
    is_again = (statement.says("again") or statement.of(Kind.TIMES)) and not statement.of(*VALUES)
    options: list[Heights] = []
    if model or is_again or statement.says("same", "double", "halved"):
        options += copied_heights(statement, model, sheet, _latest(sheet), room)
    if (
        sheet.first
        and (statement.at("left", "right", "end") or statement.says("leftwards", "rightwards"))
        and not model
    ):
        options = list(dearer(0.35, options))  # The same on another side is more often a mirror.
    if not (model and options):
        options += heights_of(statement, sheet, _latest(sheet), room)
    return options


def _places(count: int, subject: _Subject, sheet: Sheet) -> list[int]:
    line, run, indices = _line(sheet), sheet.run, subject.indices
    origin = sheet.width - 1 if run < 0 and sheet.width else 0
    start = line[-1] + run if line else origin
    if len(indices) == count > 1:
        return [origin + (index - 1) * run for index in indices]
    if indices and indices[0] > 0:
        start = origin + (indices[0] - 1) * run
    elif subject.is_last and len(line) < sheet.width:
        start = origin + (sheet.width - count) * run
    elif subject.is_before:
        start = line[0] - count * run
    elif sheet.width and any(pick.at("middle") for pick in subject.picks):
        start = origin + (sheet.width - count) // 2 * run
    return [start + n * run for n in range(count)]


def _extended(
    heights: list[int], subject: _Subject, statement: Statement, sheet: Sheet
) -> Iterator[Result]:
    plan = {(x, 0): h for x, h in zip(_places(len(heights), subject, sheet), heights, strict=True)}
    is_one_named = len(subject.indices) == 1 and subject.number < 2
    is_listed = subject.indices == [1] and not statement.of(Kind.GROUP)
    cost = 0.4 * (is_one_named and len(heights) > 1 and not is_listed)
    cost += subject.is_before * (0.15 if all(pick.prep for pick in subject.picks) else 0.6)
    cost += 0.9 * (not sheet.told.isdisjoint(plan)) + 0.8 * sheet.is_closed
    cost += 0.7 * (0 < sheet.width < len(sheet.told | plan.keys()))
    cost += 0.4 * (bool(sheet.told) and any(t.noun == "row" for t in statement.of(Kind.GROUP)))
    if sheet.told and not sheet.width:
        # These are more often said of what is there already.
        cost += 0.7 * (
            statement.says("fix")
            or (statement.at("middle") and len(sheet.told) > 1 and bool(statement.of(Kind.CHANGE)))
        )
        cost += 0.15 * statement.at("middle")
    if len(heights) == 1 and not sheet.told and not subject.picks:
        is_a_stack = any(term.noun in ("stack", "high") for term in statement.terms)
        cost += 0.5 * (statement.at("each") or not (is_a_stack or "heights" in sheet.hints))
    signs = (
        len(heights)
        - 1
        + (bool(sheet.told) and not statement.says("beside"))
        + bool(subject.indices)
    )
    counts = [t.n for t in statement.of(Kind.GROUP) if t.amount is None and not sheet.told]
    width = next((n for n in counts if n > len(heights) - statement.says("alternating")), 0)
    phrase = sheet.phrase if statement.terms[0].link != "." else frozenset()
    after = replace(
        raised(sheet, plan, signs / 2),
        rows=(0,),
        width=sheet.width or width,
        phrase=phrase.union(plan),
        is_closed=subject.is_last and not statement.at("left", "right"),
    )
    yield cost, _with_hub(after, [x for x, _ in plan], statement, sheet)


def _with_hub(after: Sheet, xs: list[int], statement: Statement, sheet: Sheet) -> Sheet:
    """Note which of the new stacks were called the middle, for a mirror to turn about."""
    middle = next((p for p in statement.of(Kind.PICK) if p.at("middle") and p.prep != "from"), None)
    is_beside = (
        statement.says("beside", "outwards", "behind", "leftwards", "rightwards")
        or statement.at("left", "right")
        or any(t.noun in ("side", "edge") for t in statement.terms)
    )
    after = replace(after, first=sheet.first or tuple(xs))
    if is_beside and len(sheet.told) == len(sheet.first) > 0:
        after = after.hinting("beside")
    if not middle or sheet.hub or not xs:
        return after
    is_level = len({after.heights.get((x, 0)) for x in xs}) == 1
    is_last = bool(statement.before(middle).of(*VALUES)) or middle.prep == "to"
    is_last &= not statement.says("outwards")
    return replace(after, hub=tuple(xs if is_level else xs[-1:] if is_last else xs[:1]))


def _on_both_sides(statement: Statement, picks: list[Term], sheet: Sheet) -> Iterator[Result]:
    """Yield a line that grows from its middle, as in "then a 3 on each side, and then a 1"."""
    is_said = any(
        (p.plural and (p.at("end") or p.noun == "side"))
        or p.at("outer")
        or {"left", "right"} <= set(p.spots)
        for p in picks
    )
    are_neighbours = statement.says("beside") and any(
        p.plural or p.n == 2 for p in statement.of(Kind.PICK)
    )
    goes_on = ("outwards" in sheet.hints or (are_neighbours and bool(sheet.hub))) and not picks_of(
        statement
    )
    if not sheet.told or sheet.block or not (is_said or goes_on):
        return
    (left, _), (right, _) = min(sheet.told), max(sheet.told)
    is_each = statement.says("each") or statement.at("each")
    for cost, heights in heights_of(statement, sheet, sheet.heights.get((left, 0), 0)):
        if len(heights) == 2 and heights[0] == heights[1] and not is_each:
            heights = heights[:1]  # "The two ends" are one on each side.
        plan = {(x, 0): h for n, h in enumerate(heights, start=1) for x in (left - n, right + n)}
        is_wider = 0 < sheet.width < len(sheet.told) + len(plan)
        after = raised(sheet, plan, 0.5).hinting("outwards")
        after = replace(after, hub=sheet.hub or sheet.first)
        yield cost + 0.8 * is_wider + (0.1 if is_said else -0.05), after


def _inwards(statement: Statement, picks: list[Term], sheet: Sheet) -> Iterator[Result]:
    """Yield a line of unknown width that is told by its ends, and then by what lies between."""
    line = [sheet.heights.get((x, 0), 0) for x in sheet.xs]
    half = len(line) // 2
    are_ends = not line and any(pick.plural and pick.at("end", "outer") for pick in picks)
    is_between = statement.says("between") or ("ends" in sheet.hints and statement.at("middle"))
    if sheet.width or not (
        are_ends or (is_between and half and len(line) == 2 * half and all(line))
    ):
        return
    count = max((pick.n for pick in statement.of(Kind.PICK) if not pick.at("them")), default=0)
    for cost, heights in heights_of(statement, sheet):
        if are_ends:
            heights = (
                heights
                if len(heights) == 2 and not statement.at("each")
                else heights + heights[::-1]
            )
        elif len(heights) == 1:
            heights *= min(GRID, count or 1)
        whole = line[:half] + heights + line[half:]
        after = raised(sheet, {(x, 0): height for x, height in enumerate(whole)}, 1)
        yield cost + (0.1 if are_ends else -0.1), after.hinting("ends")
