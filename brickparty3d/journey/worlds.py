"""Lists the worlds of the Journey, which are the folders of assets/journey."""

from functools import cache
from pathlib import Path

from brickparty3d.journey.world import Plot as Plot
from brickparty3d.journey.world import World as World
from brickparty3d.journey.world_file import FILE_NAME, read_world
from brickparty3d.resources import ASSETS

WORLDS_FOLDER = ASSETS / "journey"


@cache
def worlds(folder: Path = WORLDS_FOLDER) -> tuple[World, ...]:
    """Return the worlds in the order of travel."""
    found = (read_world(file.parent) for file in folder.glob(f"*/{FILE_NAME}"))
    return tuple(sorted(found, key=lambda world: (world.order, world.id)))


def world_named(world_id: str) -> World | None:
    return next((world for world in worlds() if world.id == world_id), None)


def find_plot(plot_id: str) -> tuple[World, Plot] | None:
    """Return a plot and its world, or None for an id from a record whose plot is gone."""
    return next(((w, plot) for w in worlds() for plot in w.plots if plot.id == plot_id), None)
