"""Finds the cubes that several picks name, as "the ends of the back row and the middle"."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from brickparty3d.listener.effort import spend
from brickparty3d.listener.grids.narrowing import SIDES, Choice, main_axis, narrowed
from brickparty3d.listener.grids.sheet import Sheet
from brickparty3d.listener.grids.terms import Term
from brickparty3d.listener.ways import Group, X, Y, Z, joined

_MOST_CHOICES = 4


def axes_of(pick: Term, sheet: Sheet) -> frozenset[int]:
    axes = {SIDES[spot][0] for spot in pick.spots if spot in SIDES} | {main_axis(pick, sheet)}
    return frozenset(axes | {X, Z if sheet.is_deep else Y} if pick.at("corner") else axes)


def is_vacuous(pick: Term) -> bool:
    """Return whether a pick narrows nothing, as "each column" or "both rows"."""
    is_placed = set(pick.spots) - {"each", "them"} or pick.indices or pick.amount
    return not is_placed and pick.noun not in ("side", "edge") and not pick.at("them")


def is_a_level(pick: Term, sheet: Sheet) -> bool:
    """Return whether a pick names whole levels, as "the top layer" does."""
    return pick.noun in ("row", "layer") and main_axis(pick, sheet) == Y


def picked(picks: Sequence[Term], cubes: Group, sheet: Sheet) -> list[Choice]:
    """Return the likely meanings of some picks among the cubes, the best first."""
    spend(0.07 * len(picks))
    return list(_picked(tuple(pick for pick in picks if not is_vacuous(pick)), cubes, sheet))


@lru_cache(maxsize=128)
def _picked(picks: tuple[Term, ...], cubes: Group, sheet: Sheet) -> list[Choice]:
    found: dict[Group, float] = {}
    for cost, chains in _groupings(_sharing_nouns(list(picks)), sheet):
        each = [_chained(chain, cubes, sheet) for chain in chains]
        for rank in range(max(map(len, each)) if all(each) else 0):
            choices = [options[min(rank, len(options) - 1)] for options in each]
            group = joined(group for _, group in choices)
            found[group] = min(found.get(group, 9), cost + max(cost for cost, _ in choices))
    return sorted(((cost, group) for group, cost in found.items()), key=_cost)[:_MOST_CHOICES]


def _cost(choice: Choice) -> float:
    return choice[0]


def _sharing_nouns(picks: list[Term]) -> list[Term]:
    """Give both picks of "the front and middle rows" their noun."""
    for at in range(len(picks) - 1, 0, -1):
        one, other = picks[at - 1 : at + 1]
        if other.link in ("and", ",") and not other.prep and other.noun in ("row", "layer"):
            is_bare = not one.noun and not one.n and not one.at("end", "corner")
            if is_bare and (other.plural or other.link == "and"):
                picks[at - 1] = one._replace(noun=other.noun)
    return picks


def _groupings(picks: list[Term], sheet: Sheet) -> Iterator[tuple[float, list[list[Term]]]]:
    """Yield the picks as chains. Those of a chain narrow each other, and the chains add up."""
    seen = []
    for cost, commas_add, shares in ((0.0, False, True), (0.35, False, False), (0.3, True, True)):
        chains: list[list[Term]] = [[]]
        for at, pick in enumerate(picks):
            axes = axes_of(pick, sheet)
            is_listed = any(later.link == "and" for later in picks[at + 1 :]) and not pick.prep
            is_listed &= at != 1 or picks[0].prep not in ("in", "from", "on")
            is_alike = at > 0 and any(axes == axes_of(old, sheet) for old in chains[-1])
            is_another = is_alike and not pick.prep and bool(pick.indices and picks[at - 1].indices)
            adds = (
                is_another
                or pick.link in ("and", "then", "but")
                or (pick.link == "," and commas_add != bool(is_alike or (is_listed and pick.noun)))
            )
            if adds and chains[-1]:
                chains.append([])
            chains[-1].append(pick)
        chains = _distributed(chains, sheet) if shares else chains
        if chains not in seen:
            seen.append(chains)
            yield cost, chains


def _distributed(chains: list[list[Term]], sheet: Sheet) -> list[list[Term]]:
    """Share out what is said once, as in "the ends of the top row and of the bottom row"."""

    def missing(chain: list[Term], others: list[Term]) -> list[Term]:
        axes = joined_axes(chain)
        return [pick for pick in others if axes.isdisjoint(axes_of(pick, sheet))]

    def joined_axes(chain: list[Term]) -> frozenset[int]:
        return frozenset().union(*(axes_of(pick, sheet) for pick in chain))

    for at in range(1, len(chains)):
        old, new = chains[at - 1], chains[at]
        if len(old) > 1 and axes_of(old[-1], sheet) == axes_of(new[0], sheet):
            chains[at] = missing(new, old[:-1]) + new
    for at in range(len(chains) - 1, 0, -1):
        old, new = chains[at - 1], chains[at]
        shares_a_noun = not old[-1].noun and new[0].plural and new[0].noun in ("cube", "stack")
        if len(new) > 1 and shares_a_noun and len(old) == 1:
            chains[at - 1] = old + new[1:]
        elif len(new) > 1 and axes_of(old[-1], sheet) == axes_of(new[0], sheet):
            chains[at - 1] = old + missing(old, new[1:])
    return chains


def _chained(chain: list[Term], cubes: Group, sheet: Sheet) -> list[Choice]:
    """Narrow by rows and layers, then by places along them, and last by "the top two"."""

    def order(pick: Term, layers: int) -> int:
        axis = main_axis(pick, sheet)
        if pick.at("them") and len(set(pick.spots) - {"each"}) == 1:
            return -1
        if axis == Y:
            return layers if pick.noun in ("row", "layer") else 4
        return 0 if axis == Z else 2

    for at, (one, other) in enumerate(pairwise(chain)):
        # In "the last two from the right end", the end only says where to count from.
        is_an_end = (
            other.at("left", "right")
            and not (other.n or other.indices)
            and other.noun in ("", "side")
        )
        if is_an_end and one.n and not one.at(*SIDES, "middle") and main_axis(one, sheet) == X:
            chain = [*chain[:at], other._replace(n=one.n, noun=""), *chain[at + 2 :]]
            break
    found: list[Choice] = []
    inward = chain[::-1]
    orders = [tuple(sorted(inward, key=lambda pick: order(pick, n))) for n in (1, 3)]
    for extra, picks in zip((0.0, 0.25), dict.fromkeys(orders), strict=False):
        choices = [(extra, cubes)]
        for pick in picks:
            choices = [
                (cost + more, group)
                for cost, within in choices[:_MOST_CHOICES]
                for more, group in narrowed(pick, within, sheet)
                if group
            ]
        found += choices
    return sorted(found, key=_cost)
