"""Costs the ways to cut clues into statements, by their breaks and by what each one holds."""

from itertools import pairwise

from brickparty3d.listener.mirrors.clues import Clue, Clues, Kind
from brickparty3d.listener.mirrors.statement import CONTENT, DIRECTED, SIDES, Statement

# A link of "~" is no break at all, in speech that has no commas.
_CUTTING = {"": 0.25, "~": 0.13, ":": 0.25, "with": 0.03, ",": 0.06}
_CUTTING_A_LIST = {"": 0.3, "~": 0.25, ",": 0.18, "then": 0.12, "and": 0.04}
_CROSSING = {"with": 0.1, ",": 0.05, "and": 0.25, "but": 0.25, "then": 0.3, ".": 0.3}
_MEASURES = frozenset((*CONTENT, Kind.SIZE))
# These words tell of something that a half cannot hold, and each costs this much.
_FOREIGN = {
    "remove": 1.2, "except": 0.3, "missing": 0.8, "ring": 0.5, "shift": 0.6, "overhang": 0.4,
    "layer": 0.5, "layers": 0.5, "under": 0.8, "flush": 0.1, "fix": 0.3,
}  # fmt: skip


def cost_of_a_cut(before: Clue, after: Clue) -> float:
    is_a_list = before.kind is after.kind is Kind.STACKS
    return (_CUTTING_A_LIST if is_a_list else _CUTTING).get(after.link, 0)


def muddle(said: Statement) -> float:
    """Return the cost of the breaks within a statement."""
    cost, is_begun = 0.0, False
    for one, other in pairwise(said.clues):
        is_begun |= one.kind in CONTENT
        is_a_list_of_places = other.link in (",", "and") and Kind.WORD not in (one.kind, other.kind)
        is_a_list_of_places &= not said.content or _joins_two_places(one, other, said)
        if {one.kind, other.kind} <= _MEASURES or one.kind is other.kind is Kind.LEVELS:
            cost += 0.2 * (other.link == ".")
        elif is_a_list_of_places:
            cost += 0.03
        else:
            cost += 0.7 if other.link == "." and is_begun else _CROSSING.get(other.link, 0)
    return cost


def _joins_two_places(one: Clue, other: Clue, said: Statement) -> bool:
    is_a_place = other.kind is Kind.BESIDE or other.mention.words & {"back", "front", "middle"}
    is_joined = other.link == "and" and one.kind is other.kind
    return is_joined and bool(is_a_place) and len(said.content) == 1


def for_each_place(said: Statement) -> list[Statement]:
    """Return two statements, if it is like "behind the five and beside the four put a two"."""
    for n, (one, other) in enumerate(pairwise(said.clues)):
        if _joins_two_places(one, other, said):
            clues = [_halved(clue) for clue in said.clues]
            return [Statement((*clues[:at], *clues[at + 1 :])) for at in (n + 1, n)]
    return []


def _halved(clue: Clue) -> Clue:
    is_a_pair = clue.kind is Kind.STACKS and len(clue.numbers) == 2
    return clue._replace(numbers=clue.numbers[:1]) if is_a_pair else clue


def foreignness(said: Statement) -> float:
    """Return the cost of its words that the other readers know better."""
    cost = sum(_FOREIGN.get(word, 0) for word in said.words)
    return cost + 0.15 * ("wide" in said.sizes and bool(said.content))


def tangle(said: Statement) -> float:
    """Return the cost of building it in one go, which is high if it tells of several places."""
    inside = _between(said.clues, CONTENT)
    cost = 0.6 * sum(c.kind in (*DIRECTED, Kind.LEVELS) or bool(c.mention.words) for c in inside)
    counted = _between(said.clues, (*CONTENT, Kind.COUNT))
    cost += 0.4 * any(clue.mention.words & {"item", "stack"} for clue in counted)
    levels = _between(said.clues, (Kind.LEVELS,))
    cost += 0.5 * any(clue.kind is not Kind.LEVELS for clue in levels)
    cost += 0.5 * max(0, sum(not target.is_bare for target in said.targets) - 1)
    cost += 0.5 * (said.besides >= SIDES)
    cost += 0.3 * max(0, len(said.of(Kind.COUNT)) - 1)
    return cost + _of_the_last_alone(said) + 0.6 * said.says("mirror", "reversed", "allround")


def _between(clues: Clues, kinds: tuple[Kind, ...]) -> Clues:
    at = [n for n, clue in enumerate(clues) if clue.kind in kinds]
    return clues[at[0] : at[-1]] if at else ()


def _of_the_last_alone(said: Statement) -> float:
    """Return a cost if a list ends like "and a two in the middle", which is not said of it all."""
    if len(said.content) < 2 or [clue.word for clue in said.content] == ["long", "high"]:
        return 0
    end = max(n for n, clue in enumerate(said.clues) if clue.kind in CONTENT)
    after = said.clues[end + 1 :]
    is_even = said.numbers == said.numbers[::-1] and said.clues[end].link in ("", "~", ",")
    is_even |= bool(said.starts & {"front", "back"})
    places = [c.mention.words for c in after if c.kind is Kind.THING and c.link in ("", "~")]
    is_the_middle = any("middle" in words for words in places) and not is_even
    return 0.15 * any(not clue.mention.is_bare for clue in after) + 0.4 * is_the_middle
