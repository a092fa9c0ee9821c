"""Mends earlier terms by a correction, as in "seven, no sorry, six" or "not right, left"."""

from brickparty3d.listener.grids.narrowing import SIDES
from brickparty3d.listener.grids.picking import is_vacuous
from brickparty3d.listener.grids.terms import Kind, Term, Terms

_REACH = 14  # A correction looks back over this many terms.
_LISTED = (Kind.NUMBER, Kind.GAP)


def corrected(earlier: Terms, new: Terms) -> Terms:
    """Return all the terms, with each correction among the new ones worked into those before it."""
    terms, at = list(earlier), 0
    while at < len(new):
        term = new[at]
        if term.says("not") and at + 1 < len(new) and new[at + 1].kind is not Kind.WORD:
            at += 2  # What is denied after the fact, as in "three, not four", is only a remark.
            continue
        if term.noun == "onward":
            way = next((t.n for t in terms[::-1] if t.kind is Kind.SHIFT), 1)
            term = term._replace(n=term.n if way > 0 else -term.n, noun="")
        if not term.says("fix"):
            terms.append(term)
            at += 1
            continue
        end = _end_of_correction(new, at + 1)
        said = new[at + 1 : end]
        if not _mend(terms, said) and said:
            terms += [term._replace(link="."), *_denied(said)[0]]
        at = end
    return tuple(terms)


def _end_of_correction(terms: Terms, start: int) -> int:
    has_begun = False
    for at in range(start, len(terms)):
        term = terms[at]
        is_new = term.link == "and" and (
            term.kind is not Kind.NUMBER or (at + 1 < len(terms) and terms[at + 1].link != ".")
        )
        if has_begun and (term.aside or term.link in (".", "then") or is_new or term.says("fix")):
            return at
        has_begun |= not _is_idle(term) and not terms[at - 1].says("not")
    return len(terms)


def _denied(said: Terms) -> tuple[list[Term], list[Term]]:
    """Split a correction into what is right and what was wrong."""
    wrong = [term for at, term in enumerate(said) if at and said[at - 1].says("not")]
    return [t for t in said if not t.says("not") and not any(t is w for w in wrong)], wrong


def _gist(term: Term) -> Term:
    noun = (
        "" if term.noun in ("cube", "stack", "spot") and term.kind is not Kind.GROUP else term.noun
    )
    return term._replace(link="", prep="", aside=False, noun=noun, plural=False, more=False)


def _mend(terms: list[Term], said: Terms) -> bool:
    """Swap what a correction says into the terms, and return whether it had a place there."""
    stated, wrong = _denied(said)
    right = [
        Term(Kind.NUMBER, n=term.n) if term.kind is Kind.PICK and is_vacuous(term) else term
        for term in stated
        if not _is_idle(term)
    ]
    kinds = {term.kind for term in right}
    if not right:
        return True
    if len(right) > 2 and kinds == set(_LISTED):
        # A row of cubes and gaps is told again whole.
        while terms and terms[-1].kind in (*_LISTED, Kind.WORD) and terms.pop().link != ".":
            pass
        terms += right
        return True
    if kinds == {Kind.NUMBER} and len({term.n for term in right}) > 1:
        return _mend_list(terms, right)
    recent = {_gist(term): at for at, term in enumerate(terms) if at >= len(terms) - _REACH}
    anchors = [recent[_gist(t)] for t in right if t.kind is Kind.PICK and _gist(t) in recent]
    changes = _changes([t for t in right if t.kind is not Kind.PICK or _gist(t) not in recent])
    is_restated = right[0].kind is not Kind.PICK and any(_gist(term) in recent for term in right)
    if len({term.kind is Kind.PICK for term in changes}) == 2 and not anchors and not is_restated:
        return False  # It has a subject of its own, so it is a new statement.
    return all(_swap_in(change, terms, anchors, wrong) for change in changes[::-1])


def _is_idle(term: Term) -> bool:
    if term.kind is Kind.GROUP:
        return term.n < 2 and term.amount is None
    return term.kind is Kind.WORD or (term.kind is Kind.PICK and is_vacuous(term) and not term.n)


def _changes(terms: list[Term]) -> list[Term]:
    """Return a correction's new terms, less repeats such as "six, it ends on six"."""
    values = [term for term in terms if term.kind is not Kind.PICK]
    if not values:
        return terms
    is_one_value = len({term.amount or term.n for term in values}) == 1
    if is_one_value and terms[0].kind is Kind.NUMBER:
        return terms[:1]
    repeats = [term for term in values[1:] if is_one_value or term.kind is Kind.UNTIL]
    return [t for t in terms if not t.at("last", "end") and not any(t is r for r in repeats)]


def _swap_in(change: Term, terms: list[Term], anchors: list[int], wrong: list[Term]) -> bool:
    """Swap one term for the likeliest that it corrects. That place then counts as an anchor."""
    near = float(len(terms))
    if anchors:
        near = anchors[0] + 1.5 * any(t.says("is") for t in terms[anchors[0] + 1 :][:1])
    costs = [
        (cost + 0.15 * abs(at - near - 0.4) - 3 * any(_is_denied(old, w) for w in wrong), at)
        for at, old in enumerate(terms)
        if at >= len(terms) - _REACH
        and at not in anchors
        and (cost := _unlikeness(change, old)) is not None
    ]
    if change.kind is Kind.SIZE and terms and terms[-1].kind is Kind.NUMBER and not anchors:
        costs.append((-1, len(terms) - 1))  # In "four, no, five high", the four was cut short.
    if costs:
        at = min(costs)[1]
        terms[at] = _swapped(terms[at], change)
        anchors.append(at)
    return bool(costs)


def _is_denied(term: Term, wrong: Term) -> bool:
    if wrong.kind is Kind.PICK:
        return bool(set(wrong.spots) & set(term.spots) or set(wrong.indices) & set(term.indices))
    return wrong.n in (term.n, term.amount)


def _mend_list(terms: list[Term], right: list[Term]) -> bool:
    """Take several numbers as the last few said again, or as one mended and the list going on."""
    numbers = [at for at, term in enumerate(terms) if term.kind in (Kind.NUMBER, Kind.GAP)][
        -len(right) :
    ]
    if not numbers:
        return False
    alike = sum(terms[at].n == new.n for at, new in zip(numbers, right, strict=False))
    is_shuffled = sorted(terms[at].n for at in numbers) == sorted(t.n for t in right)
    if len(numbers) == len(right) and (2 * alike >= len(right) or is_shuffled):
        for at, new in zip(numbers, right, strict=True):
            terms[at] = _swapped(terms[at], new)
    else:
        terms[numbers[-1]] = _swapped(terms[numbers[-1]], right[0])
        terms += right[1:]
    return True


def _unlikeness(new: Term, old: Term) -> float | None:
    """Return how unlikely it is that one term corrects another, or None if it cannot."""
    if new.kind is Kind.PICK and not is_vacuous(new):
        if old.kind is not Kind.PICK or is_vacuous(old):
            return None
        axes = [{SIDES[s][0] for s in t.spots if s in SIDES} or {0} for t in (new, old)]
        is_same_noun = (
            not new.noun
            or not old.noun
            or (new.noun in ("row", "layer")) == (old.noun in ("row", "layer"))
        )
        return (
            0.8 * (new.spots != old.spots)
            + 1.5 * (axes[0] != axes[1])
            + 1.5 * (not is_same_noun)
            + 0.5 * (bool(new.indices) != bool(old.indices))
        )
    if new.n < 0 and old.kind is not new.kind:
        return None
    if old.kind is Kind.PICK:
        is_counted = old.n or (old.indices and old.noun in ("spot", "stack"))
        return (0.3 if old.n else 1.0) + 0.3 * (new.kind is not Kind.NUMBER) if is_counted else None
    if new.kind is Kind.DIMS or old.kind is Kind.DIMS:
        return 0 if new.kind is old.kind else None
    if old.kind is Kind.WORD or (old.kind is Kind.GROUP and not old.n and old.amount is None):
        return None
    if new.kind is old.kind and new.kind is not Kind.NUMBER:
        return 0.0 if new.noun == old.noun or "them" in (new.noun, old.noun) else 1.5
    is_one = old.kind is Kind.GROUP and old.n == 1 and old.amount is None
    return (
        (0.0 if new.kind is Kind.NUMBER else 0.8)
        + 1.0 * is_one
        + 0.5 * (old.kind is Kind.GAP)
        + 0.6 * (new.n == (old.amount or old.n))
    )


def _swapped(old: Term, new: Term) -> Term:
    if new.kind is Kind.PICK and not is_vacuous(new):
        return new._replace(
            link=old.link,
            prep=old.prep,
            noun=new.noun or old.noun,
            n=new.n or old.n * (not new.indices),
            aside=old.aside,
        )
    if new.kind is Kind.DIMS:
        return old._replace(indices=new.indices)
    if old.kind is Kind.PICK:
        return old._replace(n=new.n) if old.n else old._replace(indices=(*old.indices[:-1], new.n))
    if old.kind is Kind.GROUP and new.kind is Kind.GROUP:
        return old._replace(
            n=new.n or old.n, amount=old.amount if new.amount is None else new.amount
        )
    if old.kind is Kind.GROUP and old.amount is not None:
        return old._replace(amount=new.n)
    if new.kind is Kind.GAP or (
        old.kind is Kind.GAP and new.kind is Kind.NUMBER and old.n == 1 and new.noun == "cube"
    ):
        return new._replace(link=old.link)
    n = new.amount or new.n
    return old._replace(n=n if new.kind is old.kind else -abs(n) if old.n < 0 else abs(n))
