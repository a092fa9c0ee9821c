"""Judges whether the shape read by parts is likelier to be right than the other readers'.

The weights began as a logistic model of model-written descriptions, and were then adjusted.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from brickparty3d.listener.parts.reader import Story
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.scene import MOST_CUBES, Scene

_FEWEST_CUBES = 13  # The other readers are seldom wrong about a smaller, simple shape.
_COMMON_NAMES = frozenset(["row", "column", "stack", "layer", "line", "level", "tower", "square"])


class Rival(NamedTuple):
    scene: Scene
    doubts: int  # Its readers have strained at this many messages.


def trust(story: Story, rival: Rival) -> float:
    """Return the logarithm of the odds on the story's shape."""
    if any(told.has("colour") for told in story.tellings) and _is_plainly_better(story, rival):
        return 1.0
    return likeness(story.tellings) + _by_its_shape(story, rival)


def _is_plainly_better(story: Story, rival: Rival) -> bool:
    """Judge a small shape in colours, which the grammar mostly knows better.

    It slips by building what was only chat or was said twice, by putting down what is in the air,
    and on lists of places or colours.
    """
    best, theirs = story.best, rival.scene
    is_easy = max(best.strains, default=0) < 0.75 and not best.skipped
    is_whole = all(told.is_sized for told in story.tellings if told.body and told.has("colour"))
    is_leaner = len(theirs.cubes) > len(best.scene.cubes) > 1 or not theirs.parts
    is_aloft = best.scene.hovering > theirs.hovering and len(theirs.cubes) <= len(best.scene.cubes)
    is_a_list = any(
        told.has("inline", "by colours", "repeated") or any(clue.is_listed for clue in told.clues)
        for told in story.tellings
    )
    is_weak = is_leaner or is_aloft or (is_a_list and len(theirs.cubes) <= len(best.scene.cubes))
    return is_easy and is_whole and bool(best.scene.parts) and is_weak


def likeness(tellings: Sequence[Telling]) -> float:
    """Weigh how much it sounds like parts: things with names, several sizes and a place."""
    told = [each for each in tellings if each.is_sized or each.is_a_copy]

    def share(test: Callable[[Telling], object], among: list[Telling] = told) -> float:
        return sum(bool(test(each)) for each in among) / max(1, len(among))

    return (
        -1.7
        + 2.1 * share(lambda each: set(each.names) - _COMMON_NAMES and not each.has("colour"))
        + 1.0 * share(lambda each: len(each.sizes) > 1 or each.dims)
        + 2.4 * share(lambda each: each.clues, told[1:])
        - 0.9 * share(lambda each: each.series)
        - 0.8 * share(lambda each: each.kind == "row")
        - 0.7 * (len(told) < 2)
        - 1.7 * any(each.has("colour") for each in tellings)
        - 3.7 * any(each.removes for each in tellings)
        - 1.2 * any(each.is_a_hole or each.has("hollow") for each in tellings)
        - 1.1 * any(each.kind == "layer" for each in tellings)
    )


def _is_simple(told: Telling) -> bool:
    """Return whether a part was told in words that the grammar knows as well."""
    is_borrowed = told.has("roomy", "same height", "same width", "same depth", "everything", "all")
    is_at_a_level = any(each.kind == "layer" and each.ordinals for each in told.targets)
    is_lined_up = told.says("inset", "out", "level", "along", "between", "flanks")
    return not ((is_borrowed or is_lined_up or is_at_a_level) and told.is_sized)


def _by_its_shape(story: Story, rival: Rival) -> float:
    """Weigh the two shapes. Words that a reader left unexplained show as cubes that it lacks."""
    ours, theirs = len(story.best.scene.cubes), len(rival.scene.cubes)
    return (
        -0.4 * min(4, story.best.cost)
        - 0.2 * min(10, max(0, min(theirs, MOST_CUBES) - ours))
        - 0.6 * max(0, _FEWEST_CUBES - max(ours, theirs)) * all(map(_is_simple, story.tellings))
        - 2.1 * (ours > MOST_CUBES)
        + 0.5 * (theirs > MOST_CUBES)
        + 0.3 * min(2, rival.doubts)
        + 0.08 * min(8, max(0, ours - theirs))
        - 1.3 * any(part.kind == "series" for part in rival.scene.parts)
    )
