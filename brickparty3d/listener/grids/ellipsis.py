"""Completes a cut from the one before it, as in "and two off the next"."""

from collections.abc import Iterator

from brickparty3d.listener.grids.narrowing import main_axis
from brickparty3d.listener.grids.picking import axes_of
from brickparty3d.listener.grids.placing import picks_of
from brickparty3d.listener.grids.regions import AMOUNTS
from brickparty3d.listener.grids.sheet import (
    Method,
    Sheet,
    Statement,
    dearer,
)
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import Y, Z

REMOVE = Term(Kind.WORD, "remove")


def with_nouns(statement: Statement, sheet: Sheet) -> Statement:
    """Give "the next" or "the second" the noun that the statement before had in its place."""
    old, new = picks_of(Statement(sheet.last)), picks_of(statement)
    rows = [pick for pick in old if pick.noun in ("row", "layer")]
    if not rows or any(pick.noun in ("row", "layer") for pick in new):
        return statement
    is_a_series = old[0] is rows[0] and (old[0].indices or old[0].at("next"))
    for pick in statement.of(Kind.PICK):
        is_first = not picks_of(statement.before(pick)) and bool(
            pick.indices or pick.at("middle", "last")
        )
        is_parallel = is_a_series or (old[0] is rows[0] and pick.prep == old[0].prep != "")
        if not pick.noun and (pick.at("next") or (is_first and is_parallel)):
            named = pick._replace(noun=rows[-1 if pick.at("next") else 0].noun)
            return Statement(tuple(named if term is pick else term for term in statement.terms))
    return statement


def completed(
    statement: Statement, sheet: Sheet, is_said: bool
) -> Iterator[tuple[float, Statement]]:
    """Yield a statement as it stands, and with what it leaves out from the one before."""
    named = with_nouns(statement, sheet)
    if named is not statement:
        yield from dearer(-0.05, _completed(named, sheet, is_said))
    if named is statement or not statement.at("next"):
        yield from _completed(statement, sheet, is_said)


def _completed(
    statement: Statement, sheet: Sheet, is_said: bool
) -> Iterator[tuple[float, Statement]]:
    picks, amounts = picks_of(statement), statement.of(*AMOUNTS)
    axes = {axis for pick in picks for axis in axes_of(pick, sheet)}
    is_same = statement.says("same") or (statement.says("again") and not amounts and Y not in axes)
    # "And off the top row" names a level, but not what to take from it.
    is_a_place = not is_said and len(picks) == 1 and picks[0].prep in ("from", "of")
    is_full = bool(amounts) or (Y in axes and not is_a_place)
    if picks or ((is_said or statement.says("under", "above")) and statement.has_content):
        yield (
            (0.6 if statement.says("same") else 0.3 * (is_same or not (is_said or is_full))),
            statement,
        )
    if sheet.method is not Method.CUTS or not (picks or amounts):
        return
    last = Statement(sheet.last).split("except")[0]
    places = [p._replace(link="") for p in picks_of(last) if axes.isdisjoint(axes_of(p, sheet))]
    borrowed = places + [
        t for t in last.terms if t.says("through", "halved", "hole") and not is_full
    ]
    if not amounts and (is_same or Y not in axes or not any(pick.n for pick in picks)):
        borrowed += [
            t for t in last.of(*AMOUNTS) if t.kind is not Kind.DIMS or not statement.says("again")
        ]
    is_tied = statement.terms[0].link in ("and", ",", "") and not is_said
    if borrowed:
        is_needed = (
            is_same or not (is_said or is_full) or (not picks and any(p.at("next") for p in places))
        )
        yield (
            (0.0 if is_needed else 0.25 if is_tied else 0.6),
            Statement((*borrowed, REMOVE, *statement.terms)),
        )
    yield from _in_scope(statement, last, places, is_tied, sheet)


def _in_scope(
    statement: Statement, last: Statement, places: list[Term], is_tied: bool, sheet: Sheet
) -> Iterator[tuple[float, Statement]]:
    """Yield a cut inside what the sentence began with, as in "at the back, take this and that"."""
    verb = next(
        (t for t in last.terms if t.says("remove") or (t.link == ":" and t is not last.terms[0])),
        None,
    )
    opening = picks_of(last.before(verb)) if verb else []
    heading = [pick for pick in opening if pick._replace(link="") in places]
    rest = [term for term in statement.terms if not term.says("remove")]
    if heading and statement.terms[0].link != ".":
        yield -0.05, Statement((*heading, REMOVE, *rest))
    rows = [
        p
        for p in places
        if p.noun in ("row", "layer", "half", "wall", "") and main_axis(p, sheet) == Z
    ]
    if rows and is_tied and not heading:
        yield 0.1, Statement((*rows, REMOVE, *rest))
