"""Says how each plot of a world is shown to its travellers."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from brickparty3d.journey.progress import Progress
from brickparty3d.journey.worlds import WORLDS_FOLDER, World
from brickparty3d.protocol.plot import Twist
from brickparty3d.scene.diorama.reader import Layout, read_layout

_SECRET_TWISTS = Twist.MEMORY, Twist.BY_EAR, Twist.OUTLINES


class Standing(Enum):
    BUILT = auto()
    NEXT = auto()
    OPEN = auto()
    CLOSED = auto()


class PlotState(NamedTuple):
    standing: Standing
    secret: bool = False  # If set, neither its shape nor its name may be shown.


@lru_cache(maxsize=2)  # Each takes about 2 MB.
def layout_of(world: World) -> Layout:
    shapes = {plot.entry.name: (plot.entry.cubes, plot.entry.look) for plot in world.plots}
    return read_layout(WORLDS_FOLDER / world.id / "diorama.toml", shapes)


def plot_states(world: World, progress: Progress, is_pair: bool) -> dict[str, PlotState]:
    """Return the state of each plot by the name of its card. For a pair every card is a secret."""
    open_plots, next_plot, states = progress.open_plots(world), progress.next_plot(world), {}
    for plot in world.plots:
        waiting = Standing.OPEN if plot in open_plots else Standing.CLOSED
        states[plot.entry.name] = (
            PlotState(Standing.BUILT)
            if progress.is_built(plot)
            else PlotState(
                Standing.NEXT if plot is next_plot else waiting,
                is_pair or plot.twist in _SECRET_TWISTS,
            )
        )
    return states
