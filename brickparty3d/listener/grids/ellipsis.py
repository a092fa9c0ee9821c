"""Completes a cut from the one before it, as in "and two off the next"."""

from collections.abc import Iterator

from brickparty3d.listener.grids.narrowing import main_axis
from brickparty3d.listener.grids.picking import axes_of
from brickparty3d.listener.grids.placing import picks_of
from brickparty3d.listener.grids.regions import AMOUNTS
from brickparty3d.listener.grids.sheet import Method, Sheet, Statement
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import (
    Y,
    Z,
)


def _with_nouns(statement: Statement, sheet: Sheet) -> Statement:
    """Give "the next" or "the second" the noun that the statement before had in its place."""
    old, new = picks_of(Statement(sheet.last)), picks_of(statement)
    for pick in statement.of(Kind.PICK):
        is_first = (
            bool(old and new) and pick.spots == new[0].spots and pick.indices == new[0].indices
        )
        nouns = [
            p.noun
            for p in old
            if p.noun in ("row", "layer")
            and (
                pick.at("next")
                or (
                    is_first
                    and p is old[0]
                    and (p.indices or p.at("next") or pick.prep == p.prep != "")
                )
            )
        ]
        if (
            nouns
            and not pick.noun
            and (pick.indices or pick.at("next", "middle", "last"))
            and not any(p.noun in ("row", "layer") for p in new)
        ):
            return Statement(
                tuple(t._replace(noun=nouns[-1]) if t is pick else t for t in statement.terms)
            )
    return statement


def completed(
    statement: Statement, sheet: Sheet, is_said: bool
) -> Iterator[tuple[float, Statement]]:
    """Yield a statement as it stands, and with what it leaves out from the one before."""
    if (named := _with_nouns(statement, sheet)) is not statement:
        yield from ((cost - 0.05, whole) for cost, whole in completed(named, sheet, is_said))
        if any(p.at("next") for p in statement.terms):
            return
    picks = picks_of(statement)
    is_same = statement.says("same") or (statement.says("again") and not statement.of(*AMOUNTS))
    is_full = bool(statement.of(*AMOUNTS)) or any(Y in axes_of(p, sheet) for p in picks)
    is_full &= (
        is_said
        or bool(statement.of(*AMOUNTS))
        or not picks
        or picks[0].prep not in ("from", "of")
        or len(picks) > 1
    )
    if picks or (is_said and statement.has_content):
        yield (0.6 if is_same else 0.3 if not is_said and not is_full else 0.0), statement
    if sheet.method is not Method.CUTS or not (picks or statement.of(*AMOUNTS)):
        return
    axes = {axis for pick in picks for axis in axes_of(pick, sheet)}
    last = Statement(sheet.last).split("except")[0]
    borrowed = [p._replace(link="") for p in picks_of(last) if axes.isdisjoint(axes_of(p, sheet))]
    if not statement.of(*AMOUNTS) and not (Y in axes and any(p.n for p in picks) and not is_same):
        borrowed += last.of(*AMOUNTS)
    verbs = [t for t in last.terms if t.says("through", "halved", "hole") and not is_full]
    is_tied = statement.terms[0].link in ("and", ",", "") and not is_said
    scope = [
        p
        for p in borrowed
        if p.kind is Kind.PICK
        and p.noun in ("row", "layer", "half", "wall", "")
        and main_axis(p, sheet) == Z
    ]
    if borrowed or verbs:
        is_needed = (
            is_same
            or (not is_said and not is_full)
            or (not picks and any(p.at("next") for p in borrowed))
        )
        yield (
            (0.0 if is_needed else 0.25 if is_tied else 0.6),
            Statement((*verbs, *borrowed, Term(Kind.WORD, "remove"), *statement.terms)),
        )
    opening = next(
        (n for n, t in enumerate(last.terms) if t.says("remove") or (n and t.link == ":")), 0
    )
    heading = [
        p for p in picks_of(Statement(last.terms[:opening])) if p._replace(link="") in borrowed
    ]
    if heading and statement.terms[0].link != "." and heading != scope:
        yield (
            -0.05,
            Statement(
                (
                    *heading,
                    Term(Kind.WORD, "remove"),
                    *statement.without(*(t for t in statement.terms if t.says("remove"))).terms,
                )
            ),
        )
    if scope and is_tied and (scope != borrowed or is_full):
        yield (
            (-0.05 if picks_of(last.split("remove")[0]) else 0.1),
            Statement((*scope, Term(Kind.WORD, "remove"), *statement.terms)),
        )
