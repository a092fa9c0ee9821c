"""Carries several drafts of a shape through the tellings of a description."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from brickparty3d.listener.effort import allowed, fewest_tries, is_spent
from brickparty3d.listener.parts.hosts import hosts_of
from brickparty3d.listener.parts.search import outcomes
from brickparty3d.listener.parts.targets import senses_of
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.parts.tellings import retold
from brickparty3d.listener.phrases import LETTERS, Noun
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
    skipping = _skipping_cost(told, drafts[0].scene)
    for rank, draft in enumerate(drafts):
        if rank >= fewest_tries() and is_spent():
            break
        scene = _noted(told, draft.scene)
        skipped = (*draft.skipped, len(draft.strains)) if skipping >= 1 else draft.skipped
        found.append(Draft(draft.cost + skipping, scene, (*draft.strains, skipping), skipped))
        for cost, after in _outcomes(told, scene) if skipping else ():
            cost += 0.5 * told.is_talk + 1.0 * (
                not scene.parts and not told.is_sized and told.kind not in LETTERS
            )
            if after.fits_the_mat:
                found.append(Draft(draft.cost + cost, after, (*draft.strains, cost), draft.skipped))
    found.sort(key=lambda draft: round(draft.cost, 6))
    found = sorted(found[: 2 * _WIDTH], key=lambda draft: round(draft.score, 6))
    kept: dict[object, Draft] = {}
    for draft in found:
        if draft.score <= found[0].score + _MARGIN:
            kept.setdefault(draft.scene.cubes, draft)
    return list(kept.values())[:_WIDTH]


def _outcomes(told: Telling, scene: Scene) -> Iterator[Outcome]:
    if not told.removes:
        yield from outcomes(told, scene)
    elif scene.parts:
        what = next(
            (noun for noun in (told.subject, *told.targets) if noun and noun.selects), told.subject
        )
        for cost, sites, _ in senses_of(what, scene, hosts_of(told, scene)):
            cubes = joined(site.cubes for site in sites)
            if what and "middle" in what.spots and len(heights := levels(cubes, UP)) > 2:
                cubes = sliced(cubes, Y, heights[1:-1])
            if not what:
                cubes = outermost(cubes, UP, told.amount or 1)
            if cubes < scene.cubes:
                yield Outcome(cost + 0.3, scene.without(cubes))


def _skipping_cost(told: Telling, scene: Scene) -> float:
    """Return the cost of building nothing. It is 0 for what cannot be a part."""
    is_talk = told.is_talk or told.has("everything")
    is_a_remark = told.has("everything") and not (told.body or told.subject or told.clues)
    is_a_remark |= told.has("all") and not scene.parts and not told.amount and len(told.sizes) == 1
    is_a_remark |= not (scene.parts or told.marks - {""} or told.is_placed) and told.body == Noun(
        number=1
    )
    if told.has("pattern", "repeated") or is_a_remark:
        return 0
    is_a_check = told.subject and told.has("is") and not (told.body or told.is_placed)
    if is_a_check and told.sizes == {"y": scene.size[Y]} and not told.names[1:]:
        return 0.1
    if told.is_a_hole and scene.parts and scene.parts[-1].kind == "ring":
        return 0
    if told.is_sized:
        return 0.4 if is_talk else 2.5
    if told.is_a_hole and not told.removes:
        return 0
    if (
        told.removes
        or told.has("same", "fill")
        or (told.kind == "step" and told.count > 1)
        or (told.kind == "layer" and told.body)
    ):
        return 0.4 if is_talk else 1.5
    # A part with no size is asked about, unless it is a cube or its place gives it a size.
    is_plain = (
        told.kind == "cube"
        or told.count == 1
        or told.has("colour", "same width")
        or told.says("along")
    )
    return 0.9 * (is_plain and bool(told.clues) and not is_talk)


def _noted(told: Telling, scene: Scene) -> Scene:
    """Note what a telling says of the whole shape."""
    if told.has("planar") or (told.has("everything", "all") and told.sizes.get("thick") == 1):
        scene = replace(scene, planar=True)
    if (told.has("everything") and not told.body) or (
        told.has("all") and not scene.parts and [*told.sizes] == ["y"]
    ):
        sizes = {"y" if role == "thick" else role: n for role, n in told.sizes.items() if n > 1}
        scene = replace(scene, usual={**scene.usual, **sizes})
    return scene
