"""Yields the halves that one statement may lead to: as a remark, or as something to build."""

from collections.abc import Iterator

from brickparty3d.listener.mirrors.columns import pieces
from brickparty3d.listener.mirrors.copying import signs_in
from brickparty3d.listener.mirrors.cutting import for_each_place, foreignness, tangle
from brickparty3d.listener.mirrors.half import Half, Result, Sign
from brickparty3d.listener.mirrors.levels import restated, tiers, topped
from brickparty3d.listener.mirrors.openings import opened
from brickparty3d.listener.mirrors.placing import placed
from brickparty3d.listener.mirrors.remarks import remarked
from brickparty3d.listener.mirrors.statement import SIDES, Statement

MARGIN = 0.55  # A result that costs this much more than the best is dropped.
_LEAST_WASTE = 0.7  # It costs at least this much to build none of a statement's new stacks.


class Options:
    """The ways to take one statement. What does not depend on the half is worked out once."""

    def __init__(self, said: Statement) -> None:
        self.said = said
        self._foreignness, self._tangle = foreignness(said), tangle(said)
        self._shares = [Options(each) for each in for_each_place(said)]
        self._least_waste = 0 if _may_be_a_check(said) else _LEAST_WASTE
        self.least_cost = 0 if self._shares else min(self._tangle, self._least_waste)

    def after(self, half: Half, budget: float) -> Iterator[Result]:
        for cost, after in remarked(self.said, half) if budget > self._least_waste else ():
            budget = min(budget, cost + MARGIN)
            is_only_talk = not half.runs and not self.said.says("layer", "layers")
            yield cost + self._foreignness * (not is_only_talk), after
        if self._shares and half.runs:
            one, other = self._shares
            for cost, after in sorted(one.built(half, budget), key=lambda result: result[0])[:2]:
                yield from ((cost + more, both) for more, both in other.built(after, budget - cost))
        yield from self.built(half, budget)

    def built(self, half: Half, budget: float) -> Iterator[Result]:
        said = self.said
        late = 0.25 * (said.is_an_aside and half.has_a_side) + 0.15 * half.has(Sign.CLOSED)
        cost = self._tangle + self._foreignness + late * (not said.goes("between"))
        if cost >= budget or not said.fits_the_mat:
            return
        signs = _signs(said, half)
        for more, after in _changes(said, half, budget - cost):
            is_evened = after.side != half.side != "" or said.is_on_both_sides
            after = after.with_signs(*signs)
            yield cost + more, after.evened() if is_evened else after


def _may_be_a_check(said: Statement) -> bool:
    is_a_check = said.says("mirror", "same", "again", "reversed", "backwards", "total")
    is_a_check |= any(clue.is_aside or clue.word in ("long", "gap") for clue in said.content)
    return is_a_check or bool(said.sides) or not said.content


def _signs(said: Statement, half: Half) -> set[Sign]:
    signs, is_closed = signs_in(said), half.has(Sign.CLOSED)
    if said.is_on_both_sides and said.says("same"):
        signs.add(Sign.MIRROR)
    if any({"middle", "row"} <= thing.words for thing in said.things):
        signs.add(Sign.MIDDLE_ROW if half.runs else Sign.MIDDLE_FIRST)
    is_one_sided = len(said.sides) == 1 and not said.is_on_both_sides
    is_an_exception = len(said.mentioned & SIDES) == 1 and not said.is_on_both_sides
    is_an_exception |= said.says("except") or (
        half.has(Sign.ALL_ROUND) and said.is_about("front", "back")
    )
    is_to_be_copied = half.has(Sign.ANNOUNCED) and not is_closed
    if (is_one_sided and not is_to_be_copied) or (is_an_exception and is_closed):
        signs.add(Sign.LOPSIDED)
    return signs


def _changes(said: Statement, half: Half, budget: float) -> Iterator[Result]:
    yield from tiers(said, half)
    yield from restated(said, half)
    if half.runs:
        yield from topped(said, half)
    for cost, piece in pieces(said, half):
        if any(piece.columns) or (piece.columns and half.runs):
            left = budget - cost
            found = (
                placed(said, half, piece, left) if half.runs else opened(said, half, piece, left)
            )
            yield from (
                (cost + more, after.with_signs(*piece.signs))
                for more, after in found
                if more < left
            )
