"""Says what travellers have earned on the Journey, and what that opens."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from brickparty3d.journey.world import Plot, World
from brickparty3d.journey.worlds import worlds
from brickparty3d.protocol.plot import Star

# This many unbuilt plots of a world are open at once, so that nobody is stuck on one.
OPEN_PLOTS = 3


class RaceMark(StrEnum):
    RUN = "run"
    WON = "won"


# An award is the id of a plot and a `Star`, or the id of a race and a `RaceMark` or a race's star.
Award = tuple[str, str]
_RACE_STAR = "star-"


def race_stars(count: int) -> tuple[str, ...]:
    """Return the marks for a race's stars. They are numbered, so that the best run counts."""
    return tuple(f"{_RACE_STAR}{n + 1}" for n in range(count))


class Progress(Struct, frozen=True, dict=True):
    """Holds the awards of one person or one pair, oldest first. None is ever taken away."""

    awards: tuple[Award, ...] = ()
    alone: tuple["Progress", ...] = ()  # Whatever is open to either of a pair is open to both.

    def with_awards(self, goal: str, marks: Iterable[str]) -> "Progress":
        awards = dict.fromkeys((*self.awards, *((goal, mark) for mark in marks)))
        return Progress(tuple(awards), self.alone)

    @cached_property
    def _held(self) -> frozenset[Award]:
        return frozenset(self.awards)

    @cached_property
    def total(self) -> int:
        """Count the stars, including those of a plot that is no longer in any world."""
        stars = set(Star)
        return sum(mark in stars or mark.startswith(_RACE_STAR) for _, mark in self._held)

    def stars(self, plot: Plot) -> tuple[Star, ...]:
        return tuple(star for star in Star if (plot.id, star) in self._held)

    def stars_in(self, world: World) -> int:
        return sum(len(self.stars(plot)) for plot in world.plots)

    def is_built(self, plot: Plot) -> bool:
        return (plot.id, Star.BUILT) in self._held

    def built(self, world: World) -> tuple[Plot, ...]:
        return tuple(filter(self.is_built, world.plots))

    def has_raced(self, world: World) -> bool:
        return (world.race_id, RaceMark.RUN) in self._held

    def has_won(self, world: World) -> bool:
        return (world.race_id, RaceMark.WON) in self._held

    def is_complete(self, world: World) -> bool:
        return self.has_raced(world) and not self._unbuilt(world)

    def is_open(self, world: World) -> bool:
        """Return whether a world is open: by stars, or with the race of the world before it.

        One that was begun stays open, even if its price rises.
        """
        if self.total >= world.stars or self.built(world):
            return True
        if any(each.is_open(world) for each in self.alone):
            return True
        before = [each for each in worlds() if each.order < world.order]
        return bool(before) and self.is_race_open(before[-1])

    def stars_to_open(self, world: World) -> int:
        return 0 if self.is_open(world) else world.stars - self.total

    def open_plots(self, world: World) -> tuple[Plot, ...]:
        """Return the plots that can be played: those that are built, and the next few."""
        if not self.is_open(world):
            return ()
        waiting = {plot.id for plot in self._unbuilt(world)[OPEN_PLOTS:]}
        waiting -= {plot.id for each in self.alone for plot in each.open_plots(world)}
        return tuple(plot for plot in world.plots if plot.id not in waiting)

    def plots_to_race(self, world: World) -> int:
        """Return how many more plots open the race. It does not wait for the last few."""
        own = max(0, len(self._unbuilt(world)) - (OPEN_PLOTS - 1))
        return own * all(each.plots_to_race(world) for each in self.alone)

    def is_race_open(self, world: World) -> bool:
        return not self.plots_to_race(world) and self.is_open(world)

    def next_plot(self, world: World) -> Plot | None:
        """Return the plot to offer. One that was passed over comes again after the others."""
        unbuilt = self._unbuilt(world)[:OPEN_PLOTS] if self.is_open(world) else ()
        furthest = max(map(world.plots.index, self.built(world)), default=-1)
        ahead = (plot for plot in unbuilt if world.plots.index(plot) > furthest)
        return next(ahead, unbuilt[0] if unbuilt else None)

    def plot_of_the_day(self, world: World, day: int) -> Plot | None:
        """Return a plot of a full world that lacks a star. Each day brings up the next."""
        lacking = [plot for plot in world.plots if len(self.stars(plot)) < len(Star)]
        return lacking[day % len(lacking)] if lacking and not self._unbuilt(world) else None

    def current_world(self, worlds: Sequence[World]) -> World:
        """Return the world of the latest award or, once that is complete, the next that is not."""
        if self.alone and not self.awards:
            return max(self.alone, key=lambda each: each.total).current_world(worlds)
        places = {plot.id: n for n, world in enumerate(worlds) for plot in world.plots}
        places |= {world.race_id: n for n, world in enumerate(worlds)}
        latest = next((places[goal] for goal, _ in reversed(self.awards) if goal in places), 0)
        onward = (*worlds[latest:], *worlds[:latest])
        waiting = (world for world in onward if self.is_open(world) and not self.is_complete(world))
        return next(waiting, worlds[latest])

    @property
    def turn(self) -> int:
        """Return the number of plots that are built. A pair take turns to describe by it."""
        return sum(mark == Star.BUILT for _, mark in self._held)

    @property
    def latest_built(self) -> str | None:
        """Return the id of the plot that was the last to be built for the first time."""
        return next((goal for goal, mark in reversed(self.awards) if mark == Star.BUILT), None)

    def _unbuilt(self, world: World) -> tuple[Plot, ...]:
        return tuple(plot for plot in world.plots if not self.is_built(plot))
