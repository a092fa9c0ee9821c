"""Reads a part's clues as one site or as several, each of which gets a copy of the part."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from brickparty3d.listener.laying.contacts import least
from brickparty3d.listener.laying.places import Costs
from brickparty3d.listener.parts.picking import Sense
from brickparty3d.listener.parts.telling import Clue


class Costed(NamedTuple):
    """One sense of a clue, with the cost of every spot for each of its sites."""

    sense: Sense
    sites: list[Costs]


def spreads(clues: list[Clue], costed: list[list[Costed]]) -> Iterator[tuple[float, list[Costs]]]:
    """Yield each way to read the clues, with its own cost and that of every spot at each site."""
    anywhere = [least([site for each in senses for site in each.sites]) for senses in costed]

    def rest(*without: int) -> Costs:
        return sum((c for at, c in enumerate(anywhere) if at not in without), 0 * anywhere[0])

    alone = (
        least([site + 0.7 * (len(each.sites) > 1) for each in senses for site in each.sites])
        for senses in costed
    )
    yield 0, [sum(alone, 0 * anywhere[0])]
    storeys = [at for at, senses in enumerate(costed) if _is_by_levels(senses[0])]
    for at, senses in enumerate(costed):
        for sites in (each.sites for each in senses if len(each.sites) > 1):
            yield 0, [rest(at) + site for site in sites]
            for other in (other for other in storeys if other != at):
                # This is "on each side, at the second level and the fourth".
                levels = costed[other][0].sites
                yield -0.2, [rest(at, other) + site + level for site in sites for level in levels]
        listed = [at, *takewhile(lambda n: clues[n].is_listed, range(at + 1, len(clues)))]
        if len(listed) > 1:
            each = (costed[n][0].sites if costed[n][0].sites[1:] else [anywhere[n]] for n in listed)
            yield 0.35, [rest(*listed) + site for sites in each for site in sites]


def _is_by_levels(costed: Costed) -> bool:
    return len(costed.sites) > 1 and costed.sense.sites[0].unit == "level"
