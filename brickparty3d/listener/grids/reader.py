"""Searches for the cheapest way to cut a description into statements and to apply them all."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID
from brickparty3d.bricks.support import Support
from brickparty3d.listener.effort import (
    allowed,
    fewest_tries,
    is_spent,
    share_of,
    spend,
    within_effort,
)
from brickparty3d.listener.grids.corrections import corrected
from brickparty3d.listener.grids.cuts import cut
from brickparty3d.listener.grids.layers import layered
from brickparty3d.listener.grids.openings import reopened
from brickparty3d.listener.grids.outlines import hinted, is_an_alignment, outlined
from brickparty3d.listener.grids.phrasing import (
    LISTED,
    LONGEST_STATEMENT,
    WEIGHTY,
    ending_cost,
    may_end,
    muddle_of,
    variants,
    weight_of,
)
from brickparty3d.listener.grids.placing import COUNTS
from brickparty3d.listener.grids.sheet import Sheet, Statement
from brickparty3d.listener.grids.slopes import sloped
from brickparty3d.listener.grids.stacks import stacked
from brickparty3d.listener.grids.terms import Kind, Term, Terms
from brickparty3d.listener.scene import MOST_CUBES
from brickparty3d.listener.ways import Group, islands

_WIDTH = 4  # This many drafts are kept at each term.
_MARGIN = 1.0
_TERM = 0.06  # Each term is expected to add this much, so short statements are tried first.
_STEPS = 18  # A message may take this much effort.
_DEAREST_SKIP = 2.0  # Past this, it would be cheaper to misread what came before.
_MATTERS = 0.45  # A term that costs more than this to pass over is owned up to.
_ROWS = ("row", "layer")
_READERS = (outlined, cut, stacked, layered, sloped, reopened)


class Draft(NamedTuple):
    """One way to have read the terms so far."""

    cost: float
    sheet: Sheet
    skipped: Terms = ()  # These terms might have mattered, and were passed over.

    @property
    def shape(self) -> Group:
        return self.sheet.cubes

    @property
    def rank(self) -> float:
        hovers = self.sheet.support is Support.BRIX and self.sheet.rise > 0 and self.sheet.hovering
        return self.cost + (1.0 if hovers else 0)

    @property
    def score(self) -> float:
        """Return its cost, with more for being unlike a finished shape."""
        sheet = self.sheet
        cost = self.cost + 1.0 * (sheet.support is Support.BRIX and sheet.hovering > 0)
        cost += 0.4 * (len(sheet.cubes) > MOST_CUBES) + 0.4 * (len(islands(sheet.cubes)) > 1)
        built = len({x for x, _, _ in sheet.cubes}), len({z for _, _, z in sheet.cubes})
        cost += 0.3 * (sheet.width not in (0, built[0])) + 0.3 * (sheet.depth not in (0, built[1]))
        return cost + 0.3 * (not sheet.cubes) + 0.2 * sheet.is_a_sketch


class Chart(NamedTuple):
    """Has the best drafts at each term, so that a new message can amend an earlier statement."""

    terms: Terms
    columns: tuple[list[Draft], ...]

    @classmethod
    def of(cls, *drafts: Draft) -> "Chart":
        return cls((), (list(drafts),))

    @property
    def drafts(self) -> list[Draft]:
        """Return the drafts of all the terms, the best first."""
        return sorted(self.columns[-1], key=lambda draft: round(draft.score, 6))

    def read(self, new: Terms) -> "Chart":
        """Return the chart with one more message's terms."""
        terms = _with_rules_first(corrected(self.terms, new))
        same = len(
            list(takewhile(lambda pair: pair[0] == pair[1], zip(terms, self.terms, strict=False)))
        )
        if not self.columns[same] and same == len(terms):
            same -= 1  # A correction has cut the terms short, in the middle of a statement.
        chart = Chart(terms, self.columns[: same + 1])
        ends = [end for end in range(same + 1, len(terms) + 1) if may_end(terms, end)]
        with allowed(_STEPS):
            for end in range(same + 1, len(terms) + 1):
                with allowed(share_of(sum(later >= end for later in ends))):
                    column = chart._drafts_at(end) if end in ends else []
                chart = Chart(terms, (*chart.columns, column))
        return chart

    def _drafts_at(self, end: int) -> list[Draft]:
        """Return the best drafts whose last statement ends here."""
        ending, best, tries = ending_cost(self.terms, end), float("inf"), 0
        margin = _MARGIN if end == len(self.terms) or self.terms[end].link == "." else _MARGIN / 2
        found: list[Draft] = []
        starts = []
        for start in range(max(0, end - LONGEST_STATEMENT), end):
            if self.columns[start]:
                statement = Statement(self.terms[start:end])
                cost = muddle_of(statement) + ending
                starts += [(draft, statement, cost) for draft in self.columns[start]]
        starts.sort(key=lambda each: each[0].rank + each[2] + _TERM * len(each[1].terms))
        for draft, statement, cost in starts:
            if tries >= fewest_tries() and found and is_spent():
                break
            if draft.rank + cost < best + margin:
                new = list(_after(draft, statement, cost, best + margin - draft.rank - cost))
                best = min([best, *(each.rank for each in new)])
                found, tries = found + new, tries + 1
        kept: dict[object, Draft] = {}
        for draft in sorted(found, key=lambda each: round(each.rank, 6)):
            if draft.rank <= best + margin and len(kept) < _WIDTH:
                kept.setdefault(draft.sheet.gist, draft)
        return list(kept.values())


def _with_rules_first(terms: Terms) -> Terms:
    """Move a closing "all centred" to the front, where it can guide the rows before it."""
    if terms and terms[0].says("everything"):
        return terms
    is_a_cut = any(term.says("remove") for term in terms)
    for at, term in enumerate(terms[1:], start=1):
        rest = tuple(dropwhile(lambda t: t.says("is", "start", "them", "again"), terms[at + 1 :]))
        if not rest or term.aside or not is_an_alignment(pick := rest[0]):
            continue
        is_all = term.says("all", "everything") or (term.spots == ("each",) and term.noun in _ROWS)
        is_all |= term.says("each") and term.link == "," and pick.prep == "flush"
        is_all &= not is_a_cut or (term.says("everything") and term.link in (",", "."))
        is_alone = len(rest) == 1 or bool(rest[1].link or rest[1].prep not in ("", "of"))
        if is_all and is_alone and (pick.prep or pick.at("middle")):
            rule = Term(Kind.WORD, "everything", link="."), pick._replace(link="")
            return *rule, *terms[:at], *rest[1:]
    return terms


def _after(draft: Draft, statement: Statement, cost: float, budget: float) -> Iterator[Draft]:
    """Yield a draft with one more statement passed over, and with it read in each way."""
    sheet, terms = hinted(statement, draft.sheet), statement.terms
    if all(not term.link or (term.link == "," and term.kind in LISTED) for term in terms[1:]):
        # What ends in "is" only said what something is called.
        share = 0.3 if terms[-1].says("is") and not statement.of(*COUNTS) else 1
        weights = [share * weight_of(term, sheet) for term in terms]
        skipped = [term for term, weight in zip(terms, weights, strict=True) if weight > _MATTERS]
        total = (
            draft.cost + min(_DEAREST_SKIP, sum(weights)) + min(cost, 0.1 if terms[0].link else 0.3)
        )
        yield Draft(total, sheet, (*draft.skipped, *skipped))
    if not statement.has_content and statement.words.isdisjoint(WEIGHTY):
        return
    spend(0.15 + 0.07 * len(terms))
    cost += draft.cost + 0.3 * (bool(sheet.cubes) and any(term.aside for term in terms))
    for reader in _READERS:
        results = [
            (extra + more, after)
            for extra, each in variants(statement)
            for more, after in within_effort(reader(each, sheet, budget - extra))
        ]
        for more, after in sorted(results, key=lambda result: result[0])[:_WIDTH]:
            if more < budget and max(len(after.xs), len(after.ys), len(after.zs)) <= GRID:
                yield Draft(cost + more, after, draft.skipped)
                budget = min(budget, more + _MARGIN)
