"""Judges whether the shape read by parts is likelier to be right than the other readers'.

The weights are those of a logistic model that was fitted to model-written descriptions, rounded.
"""

from collections.abc import Callable
from typing import NamedTuple

from brickparty3d.listener.parts.reader import Story
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.scene import MOST_CUBES, Scene

_FEWEST_CUBES = 13  # The other readers are seldom wrong about a smaller shape.
_COMMON_NAMES = frozenset(["row", "column", "stack", "layer", "line", "level", "tower", "square"])


class Rival(NamedTuple):
    scene: Scene
    doubts: int  # Its readers have strained at this many messages.


def trust(story: Story, rival: Rival) -> float:
    """Return the logarithm of the odds on the story's shape."""
    return _by_its_wording(story) + _by_its_shape(story, rival)


def _by_its_wording(story: Story) -> float:
    """Weigh how much it sounds like parts: things with names, several sizes and a place."""
    told = [each for each in story.tellings if each.is_sized or each.is_a_copy]

    def share(test: Callable[[Telling], object], tellings: list[Telling] = told) -> float:
        return sum(bool(test(each)) for each in tellings) / max(1, len(tellings))

    return (
        -1.7
        + 2.1 * share(lambda each: set(each.names) - _COMMON_NAMES and not each.has("colour"))
        + 1.0 * share(lambda each: len(each.sizes) > 1 or each.dims)
        + 2.4 * share(lambda each: each.clues, told[1:])
        - 0.9 * share(lambda each: each.series)
        - 0.8 * share(lambda each: each.kind == "row")
        - 0.7 * (len(told) < 2)
        - 1.7 * any(each.has("colour") for each in story.tellings)
        - 3.7 * any(each.removes for each in story.tellings)
        - 1.1 * any(each.kind == "layer" for each in story.tellings)
    )


def _by_its_shape(story: Story, rival: Rival) -> float:
    """Weigh the two shapes. Words that a reader left unexplained show as cubes that it lacks."""
    ours, theirs = len(story.best.scene.cubes), len(rival.scene.cubes)
    return (
        -0.4 * min(4, story.best.cost)
        - 0.2 * min(10, max(0, min(theirs, MOST_CUBES) - ours))
        - 0.6 * max(0, _FEWEST_CUBES - max(ours, theirs))
        - 2.1 * (ours > MOST_CUBES)
        + 0.5 * (theirs > MOST_CUBES)
        + 0.3 * min(2, rival.doubts)
        - 1.7 * any(part.kind == "series" for part in rival.scene.parts)
        - 1.0 * ("mirrored" in rival.scene.mood)
    )
