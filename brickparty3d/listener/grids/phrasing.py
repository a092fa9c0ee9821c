"""Gives the costs of ending a statement, of carrying it on, and of passing over a term."""

from collections.abc import Iterator
from itertools import pairwise

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.picking import is_vacuous
from brickparty3d.listener.grids.placing import picks_of
from brickparty3d.listener.grids.sheet import Sheet, Statement
from brickparty3d.listener.grids.terms import Kind, Term, Terms

LONGEST_STATEMENT = 18  # A statement has at most this many terms.
# It costs this much to end a statement at a link, and this much to carry one on past it.
_ENDING = {".": 0.0, "then": 0.0, "and": 0.05, "but": 0.2, ",": 0.08, ":": 0.25, "": 0.4}
_CROSSING = {".": 0.55, "then": 0.2, "and": 0.06, "but": 0.0, ",": 0.04, ":": 0.0, "": 0.0}
LISTED = (Kind.NUMBER, Kind.GAP)
WEIGHTY = {
    "mirror": 1.3,
    "same": 0.9, "halved": 0.8, "double": 0.8, "reversed": 0.8, "remove": 0.5, "except": 0.5,
    "missing": 0.5, "alternating": 0.5, "abreast": 0.5, "stacked": 0.4, "ring": 0.3, "cross": 0.3,
    "behind": 0.3, "ahead": 0.3, "ontop": 0.3, "hole": 0.2, "add": 0.2, "letter": 0.2,
    "through": 0.2, "again": 0.2, "between": 0.2, "gradually": 0.2, "upright": 0.1, "keep": 0.1,
    "stairs": 0.0, "full": 0.2, "under": 0.2, "beside": 0.1, "only": 0.1, "each": 0.1, "all": 0.1,
}  # fmt: skip


def ending_cost(terms: Terms, end: int) -> float:
    """Return the cost of ending a statement before a term."""
    if end == len(terms):
        return 0
    last, following = terms[end - 1 : end + 1]
    parts_sizes = last.kind is following.kind is Kind.SIZE and last.noun != following.noun
    cost = _ENDING[following.link or ":" * (following.prep == "with")]
    is_told = following.link == ":" or (following.says("is") and not following.link)
    cost += 0.4 * (is_told and last.kind is Kind.PICK)
    return cost + 0.4 * (parts_sizes and following.link not in (".", "then"))


def muddle_of(statement: Statement) -> float:
    """Return a cost for sounding like more than one statement."""
    terms = statement.terms
    cost = _cost_of_subjects(terms)
    # In "one off the first and the last, two off...", the last belongs with the first.
    is_a_tail = terms[0].kind is Kind.PICK and terms[0].link == "and" and not terms[0].noun
    cost += 0.3 * (is_a_tail and any(t.link == "," and t.kind is Kind.NUMBER for t in terms[1:2]))
    for at, term in enumerate(terms[1:], start=1):
        before, rest = Statement(terms[:at]), Statement(terms[at:])
        is_in_a_list = term.kind in LISTED and terms[at - 1].kind in LISTED
        cost += 0.0 if is_in_a_list and term.link in (",", "and") else _CROSSING[term.link]
        cost += 0.7 * (term.says("remove") and before.says("keep", "stays", "untouched"))
        cost += 0.5 * (term.says("above", "under") and any(t.link == "and" for t in terms[1:at]))
        cost += 0.5 * (term.says("ahead", "behind") and before.says(term.noun))
        is_a_row = term.says("full") and any(t.noun == "row" for t in terms[at + 1 : at + 2])
        cost += 0.5 * (is_a_row and term.link in (",", "then") and before.at("end", "middle"))
        is_after_a_row = before.says("full") and terms[at - 1].noun == "row"
        cost += 0.5 * (is_after_a_row and term.at("end") and term.link in (",", "then"))
        is_sized = bool(before.of(Kind.DIMS, Kind.SIZE))
        cost += 0.5 * (is_sized and term.says("ontop") and term.link in ("and", "then"))
        cost += 0.5 * (is_sized and term.says("hole") and term.prep == "with")
        is_a_place = term.link == "then" and term.kind is Kind.PICK and not term.prep
        cost += 0.3 * (is_a_place and terms[at - 1].kind is Kind.GROUP)
        cost += 0.6 * (term.at("next") and term.link not in ("", ":") and bool(picks_of(before)))
        is_another = (
            bool(term.indices and term.link) and term.noun in ("", "stack") and not term.prep
        )
        is_told = terms[at - 1].kind is not Kind.PICK and any(
            pick.indices for pick in before.terms[:1]
        )
        cost += 0.3 * (is_another and is_told and terms[0].noun in ("", "stack"))
        cost += 0.4 * (
            term.link == "." and rest.says("same") and any(map(_has_a_number, before.terms))
        )
        is_between_lists = terms[at - 1].kind in LISTED and len(rest.of(Kind.NUMBER)) > 1
        cost += 0.3 * (term.says("again") and bool(term.link) and is_between_lists)
        if term.link in (".", "then"):
            has_picks = [bool(picks_of(side)) for side in (before, rest)]
            has_numbers = all(any(map(_has_a_number, side.terms)) for side in (before, rest))
            cost += 0.4 * (has_numbers and (term.link == "." or any(has_picks))) + 0.3 * all(
                has_picks
            )
    return cost


def _has_a_number(term: Term) -> bool:
    return term.kind not in (Kind.PICK, Kind.WORD) or (
        term.noun == "spot" and bool(term.indices) and term.link in ("", ".")
    )


def _cost_of_subjects(terms: Terms) -> float:
    """Return a cost for each subject but the first. A layer may still go on to name its row."""
    cost = 0.0
    subjects: list[Term] = []
    for at, (term, following) in enumerate(pairwise(terms)):
        is_placed = following.says("beside", "between")
        runs_on = at > 0 and terms[at - 1].kind in (*LISTED, Kind.SIZE)
        runs_on &= following.says("is") or term.noun in ("row", "layer")
        is_a_label = term.kind is Kind.PICK and (bool(term.link) or runs_on) and not term.prep
        is_a_label = is_a_label and (is_placed or not is_vacuous(term))
        is_told = (
            following.says("is", "remove", "stays", "untouched", "again") or following.link == ":"
        )
        is_told |= is_placed and term.plural
        is_told |= term.noun in ("row", "layer") and following.kind in LISTED and not following.link
        if is_a_label and is_told:
            is_late = term.link != ":" and any(
                t.kind in (*LISTED, Kind.SIZE, Kind.DIMS) for t in terms[:at]
            )
            cost += 0.9 * (
                is_late or any(old.noun != "layer" or term.noun == "layer" for old in subjects)
            )
        if (is_a_label and is_told) or (term.says("remove") and not subjects):
            subjects.append(term)
    return cost


def may_end(terms: Terms, end: int) -> bool:
    """Return whether a statement may end here. A list of numbers is never cut at its commas."""
    if end == len(terms):
        return True
    last, following = terms[end - 1 : end + 1]
    if last.kind in LISTED and following.kind in LISTED and following.link in ("", ","):
        return (
            (end + 1 < len(terms) and bool(terms[end + 1].prep) and last.prep != "")
            or (following.noun == "cube" and last.kind is Kind.NUMBER)
            or (all(t.kind in LISTED for t in terms[max(0, end - GRID) : end]) and end % GRID == 0)
        )
    if following.link or end % (LONGEST_STATEMENT - 2) == 0:
        return True
    if following.says("except"):
        return last.kind is Kind.GROUP
    if following.kind is Kind.WORD:
        return (
            following.says(
                "remove", "keep", "add", "same", "mirror", "ontop", "behind", "ahead", "it", "is"
            )
            and last.kind is not Kind.WORD
        )
    return following.prep in ("", "in", "on", "at", "from", "with") and not last.says(
        "remove", "is", "only", "keep", "except"
    )


def weight_of(term: Term, sheet: Sheet) -> float:
    """Return the cost of passing over a term."""
    if term.kind is Kind.WORD:
        weight = WEIGHTY.get(term.noun, 0.0)
    elif term.kind is Kind.PICK:
        is_idle = is_vacuous(term) or (term.prep == "from" and not term.n and not term.indices)
        weight = (
            0.05
            if is_idle
            else 0.7
            if sheet.cubes or (term.at("front", "back") and not term.aside)
            else 0.4
        )
    elif term.kind is Kind.GROUP and term.amount is None:
        weight = 0.1 if term.n < 2 else 0.5
    else:
        weight = 0.6 if term.kind is Kind.GAP else 1.3
    if not sheet.cubes:
        return 0.0 if term.says("remove") else weight
    return weight * (0.12 if term.aside else 1)


def variants(statement: Statement) -> Iterator[tuple[float, Statement]]:
    """Yield a statement, and again with "the middle three" taken as "the middle: three"."""
    yield 0, statement
    for total, following in pairwise(terms := statement.terms):
        if total.kind is Kind.NUMBER and total.n > 2 and following.link == ":":
            # In "a triangle of six: three at the back...", the six is only their sum.
            yield 0.25, statement.without(total)
    for at, term in enumerate(terms):
        if (
            term.kind is Kind.PICK
            and term.link
            and term == Term(Kind.PICK, n=term.n, link=term.link)
        ):
            # In "then the big five", the five is new.
            yield 0.3, Statement((*terms[:at], term._replace(kind=Kind.NUMBER), *terms[at + 1 :]))
        if term.kind is Kind.PICK and term.more:
            parts = term._replace(n=0, more=False), Term(Kind.NUMBER, n=term.n)
            is_an_amount = (
                term.at("next")
                and at + 1 < len(terms)
                and terms[at + 1].prep in ("at", "on", "from")
            )
            yield (
                (-0.1 if is_an_amount else 0.25),
                Statement((*terms[:at], *parts, *terms[at + 1 :])),
            )
            return
