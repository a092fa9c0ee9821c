"""Carries several drafts of a shape through the tellings of a description."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from brickparty3d.listener.effort import allowed, fewest_tries, is_spent
from brickparty3d.listener.parts.hosts import hosts_of
from brickparty3d.listener.parts.remarks import building_cost, noted, skipping_cost
from brickparty3d.listener.parts.search import outcomes
from brickparty3d.listener.parts.targets import senses_of
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.parts.tellings import retold
from brickparty3d.listener.scene import MOST_CUBES, Outcome, Scene
from brickparty3d.listener.ways import UP, X, Y, is_symmetric, joined, levels, outermost, sliced

_LONGEST = 9  # Few shapes are longer or taller than this.
_WIDTH = 6  # This many drafts are kept.
_MARGIN = 1.3
_STEPS = 14  # The tellings of a message share this many steps of search.


class Draft(NamedTuple):
    cost: float
    scene: Scene
    strains: tuple[float, ...] = ()  # Each telling cost this much.
    skipped: tuple[int, ...] = ()  # These tellings asked for something, and were passed over.

    @property
    def score(self) -> float:
        return self.cost + _oddness(self.scene)

    def then(self, cost: float, scene: Scene, is_skipped: bool = False) -> "Draft":
        skipped = (*self.skipped, len(self.strains)) if is_skipped else self.skipped
        return Draft(self.cost + cost, scene, (*self.strains, cost), skipped)


@dataclass(frozen=True)
class Story:
    """A description so far, with the drafts from before each of its tellings and after the last."""

    drafts: tuple[list[Draft], ...]
    tellings: tuple[Telling, ...] = ()

    @property
    def best(self) -> Draft:
        return self.drafts[-1][0]

    def continued(self, fragments: list[Telling]) -> "Story":
        return self.searched(retold(self.tellings, fragments))

    def searched(self, tellings: list[Telling]) -> "Story":
        """Read on. The search begins again at the first telling that has changed."""
        kept = 0
        while kept < len(self.tellings) and tellings[kept] == self.tellings[kept]:
            kept += 1
        drafts = list(self.drafts[: kept + 1])
        for told in tellings[kept:]:
            with allowed(max(3, _STEPS // (len(tellings) - kept))):
                drafts.append(_advanced(drafts[-1], told))
        return Story(tuple(drafts), tuple(tellings))


def _oddness(scene: Scene) -> float:
    """Return a cost for being unlike a shape that anyone would want."""
    is_even = len(scene.parts) > 1 and scene.size[X] > 2 and is_symmetric(scene.cubes, X)
    is_too_big = len(scene.cubes) > MOST_CUBES or max(scene.size) > _LONGEST
    return 0.8 * is_too_big - 0.15 * is_even


def _advanced(drafts: list[Draft], told: Telling) -> list[Draft]:
    found: list[Draft] = []
    skipping = skipping_cost(told, drafts[0].scene)
    for rank, draft in enumerate(drafts):
        if rank >= fewest_tries() and is_spent():
            break
        scene = noted(told, draft.scene)
        found.append(draft.then(skipping, scene, is_skipped=skipping >= 1))
        for cost, after in _outcomes(told, scene) if skipping else ():
            if after.fits_the_mat:
                found.append(draft.then(cost + building_cost(told, scene), after))
    # A whole scene is slow to score, so only the cheapest are.
    found.sort(key=lambda draft: round(draft.cost, 6))
    found = sorted(found[: 2 * _WIDTH], key=lambda draft: round(draft.score, 6))
    kept: dict[object, Draft] = {}
    for draft in takewhile(lambda draft: draft.score <= found[0].score + _MARGIN, found):
        kept.setdefault(draft.scene.cubes, draft)
    return list(kept.values())[:_WIDTH]


def _outcomes(told: Telling, scene: Scene) -> Iterable[Outcome]:
    return _removals(told, scene) if told.removes else outcomes(told, scene)


def _removals(told: Telling, scene: Scene) -> Iterator[Outcome]:
    picks = [noun for noun in (told.subject, *told.targets) if noun and noun.selects]
    what = picks[0] if picks else told.subject
    for sense in senses_of(what, scene, hosts_of(told, scene)) if scene.parts else ():
        cubes = joined(site.cubes for site in sense.sites)
        if not what:
            cubes = outermost(cubes, UP, told.amount or 1)
        elif "middle" in what.spots and len(heights := levels(cubes, UP)) > 2:
            cubes = sliced(cubes, Y, heights[1:-1])
        if cubes < scene.cubes:
            yield Outcome(sense.cost + 0.3, scene.without(cubes))
