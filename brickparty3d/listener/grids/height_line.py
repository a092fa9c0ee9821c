"""Adds stacks to the one line of a wall."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.grids.height_lists import (
    VALUES,
    copied_heights,
    heights_of,
    raised,
    subject_and_model,
)
from brickparty3d.listener.grids.sheet import Result, Sheet, Statement, spots_of
from brickparty3d.listener.grids.terms import Kind, Term


def _line(sheet: Sheet) -> list[int]:
    """Return the places of the line that have been told, in the order of telling."""
    return sorted((x for x, _ in sheet.told), reverse=sheet.run < 0)


def in_line(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the sheet with more stacks in its one line: the next, the last, or those numbered."""
    if statement.says("behind", "ahead", "abreast", "above", "except") or statement.of(
        Kind.INSET, Kind.SHIFT
    ):
        return
    subject, model = subject_and_model(statement)
    if any(pick.noun == "row" or pick.at("front", "back") for pick in subject):
        return
    if (
        sheet.told
        and statement.says("leftwards", "rightwards")
        and statement.of(*VALUES)
        and not subject
    ):
        sheet = replace(sheet, run=-1 if statement.says("leftwards") else 1)
    line = _line(sheet)
    yield from _on_both_sides(statement, subject, sheet)
    origin = sheet.width - 1 if sheet.run < 0 and sheet.width else 0
    focus = max((x * sheet.run for x, _ in spots_of(sheet.focus)), default=0) * sheet.run
    latest = sheet.heights.get((focus, 0), 0)
    cursor = line[-1] + sheet.run if line else origin
    room = max(0, sheet.width - len(line))
    onward, backward = ("right", "left")[:: sheet.run]
    indices = [index for pick in subject for index in pick.indices]
    spots = {spot for pick in subject for spot in pick.spots}
    count = max((pick.n for pick in subject), default=0)
    is_last = (
        -1 in indices or "last" in spots or ("end" in spots and backward not in spots and line)
    )
    is_last = bool(
        is_last
        or (
            onward in spots
            and line
            and any(p.noun in ("stack", "") and p.prep != "to" for p in subject)
        )
    )
    if any(p.plural and (p.at("end", "outer") or p.noun == "side") for p in subject) or (
        len(indices) > 1 and -1 in indices
    ):
        return
    if any(p.origin == onward for p in subject) or spots & {
        "between",
        "alternate",
        "even",
        "tallest",
        "shortest",
    }:
        return
    room = count or len(indices) or (1 if is_last else room)
    is_a_copy = (
        model
        or statement.says("same", "double", "halved")
        or ((statement.says("again") or statement.of(Kind.TIMES)) and not statement.of(*VALUES))
    )
    options = list(copied_heights(statement, model, sheet, latest, room)) if is_a_copy else []
    if not (model and options):
        options += heights_of(statement, sheet, latest, room)
    for cost, heights in options:
        if count > 1 or len(indices) > 1:
            wanted = max(count, len(indices))
            cost += 1.0 * (len(heights) not in (1, wanted))
            heights = heights * wanted if len(heights) == 1 else heights
        start = cursor
        if indices and indices[0] > 0:
            start = origin + (indices[0] - 1) * sheet.run
            cost += 0.4 * (
                len(indices) == 1
                and len(heights) > 1
                and count < 2
                and (indices != [1] or bool(statement.of(Kind.GROUP)))
            )
        elif is_last and sheet.width and len(line) < sheet.width:
            start = origin + (sheet.width - len(heights)) * sheet.run
        elif backward in spots and line and not any(p.prep == "from" for p in subject):
            start, cost = line[0] - sheet.run * len(heights), cost + 0.6
        elif "middle" in spots and sheet.width:
            start = origin + (sheet.width - len(heights)) // 2 * sheet.run
        xs = [start + n * sheet.run for n in range(len(heights))]
        if len(indices) == len(heights) > 1:
            xs = [origin + (index - 1) * sheet.run for index in indices]
        if statement.says("reversed") and not statement.says("same"):
            heights = heights[::-1]
        if (
            (is_last or statement.says("finish"))
            and heights == [latest]
            and 0 < sheet.width == len(line)
        ):
            yield 0.1, sheet
        cost += 0.9 * any((x, 0) in sheet.told for x in xs) + 0.8 * sheet.is_closed
        cost += 0.7 * bool(sheet.width and len(set(line) | set(xs)) > sheet.width)
        is_bare = (
            len(heights) == 1
            and not line
            and not any(t.noun in ("stack", "high") for t in statement.terms)
        )
        cost += 0.5 * (is_bare and not subject and "heights" not in sheet.hints)
        signs = (
            0.5 * (len(heights) - 1)
            + 0.5 * bool(line) * (not statement.says("beside"))
            + 0.5 * bool(indices)
        )
        after = raised(sheet, {(x, 0): h for x, h in zip(xs, heights, strict=True)}, signs)
        width = sheet.width or next(
            (
                t.n
                for t in statement.of(Kind.GROUP)
                if not line
                and t.amount is None
                and t.n > len(heights) - statement.says("alternating")
            ),
            0,
        )
        phrase = (sheet.phrase if statement.terms[0].link != "." else frozenset()) | {
            (x, 0) for x in xs
        }
        yield (
            cost,
            replace(
                after,
                rows=(0,),
                width=width,
                phrase=phrase,
                is_closed=is_last and onward not in spots,
            ),
        )


def _on_both_sides(statement: Statement, subject: list[Term], sheet: Sheet) -> Iterator[Result]:
    """Yield a line that grows from its middle, as in "then a 3 on each side, and then a 1"."""
    is_said = any(
        (p.plural and (p.at("end", "outer") or p.noun == "side"))
        or p.at("outer")
        or (p.at("left") and p.at("right"))
        for p in subject
    )
    goes_on = "outwards" in sheet.hints and not subject
    if not sheet.told or sheet.block or not (is_said or goes_on):
        return
    line = sorted(x for x, _ in sheet.told)
    edge = sheet.heights.get((line[0], 0), 0)
    for cost, heights in heights_of(statement, sheet, edge):
        heights = (
            heights[:1]
            if len(heights) == 2
            and heights[0] == heights[1]
            and not statement.says("each")
            and not any(p.at("each") for p in subject)
            else heights
        )
        plan = {
            (x, 0): h for n, h in enumerate(heights, start=1) for x in (line[0] - n, line[-1] + n)
        }
        is_wider = 0 < sheet.width < len(line) + len(plan)
        after = raised(sheet, plan, 0.5)
        yield (
            cost + 0.8 * is_wider + (0.1 if is_said else -0.05),
            replace(after, hints=after.hints | {"outwards"}),
        )
