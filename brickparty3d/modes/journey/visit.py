"""Holds what the screen of a plot needs, whether one traveller builds or a team does."""

from collections.abc import Callable

from brickparty3d.bricks.cubes import extent
from brickparty3d.bricks.structure import Structure
from brickparty3d.journey.world import Plot
from brickparty3d.modes.journey.solved import Outcome, Solved
from brickparty3d.modes.journey.trip import Trip
from brickparty3d.play.builder import markers
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.protocol.plot import PlotDeal, PlotView, Twist
from brickparty3d.scene.motion import Moment
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice

_LANDING_SECONDS = 0.35
_HEADROOM = 56  # This is for the guide's words.


class Visit:
    """Follows one go at a plot, from its deal to the moment of solving."""

    def __init__(
        self, trip: Trip, plot: Plot, deal: PlotDeal, reopen: Callable[[Trip, Plot], Screen]
    ) -> None:
        self.trip, self.plot, self.deal, self._reopen = trip, plot, deal, reopen
        self.builder: BuilderPane | None = None  # The celebration starts from its view.
        self.is_over = False
        self._before = trip.progress, trip.services.library.journeys.all_stars()
        self._built_at: float | None = None

    @property
    def line(self) -> str:
        return tr(self.plot.line) if self.plot.line else ""

    @property
    def is_known_wall(self) -> bool:
        """Say whether the builder knows that the card is flat. A guide says so at the start."""
        is_told = not self.trip.is_pair and extent(self.deal.card.cubes)[2] == 1
        return is_told or self.trip.world.is_of_walls

    def equip(self, builder: BuilderPane) -> None:
        self.builder = builder
        builder.tray.missing, builder.headroom = self.deal.missing, _HEADROOM

    def is_untouched(self, structure: Structure) -> bool:
        return len(structure) == (self.deal.twist is Twist.LAID)

    def draw_pin(self, page: Page) -> None:
        """Label the brick that is laid from the start, until the building begins."""
        assert self.builder
        table, sight = self.builder.controller.table, self.builder.mouse.sight
        if sight and table.structure and self.is_untouched(table.structure) and not table.held:
            x, y = markers.over(sight, *table.structure)
            markers.reason(page, tr("This one stays"), (x, y - 30), page.rect)

    def follow(self, moment: Moment, plot: PlotView | None) -> None:
        """End the visit once the plot is built and its last brick has been seen to land."""
        if plot and plot.is_built:
            self._built_at = moment.now if self._built_at is None else self._built_at
            self.is_over = moment.progress(self._built_at, _LANDING_SECONDS) == 1

    def solved(self, plot: PlotView, structure: Structure) -> Solved:
        builder = self.builder
        shown = builder.controller.table.structure if builder else structure
        sight = builder.mouse.sight if builder else None
        outcome = Outcome(self.deal, plot.stars, shown, *self._before, sight)
        return Solved(self.trip, self.plot, outcome, self.restart)

    def exits(self) -> list[Choice]:
        """Return the ways out of a plot, the usual one first."""
        leave = Choice("to-the-world", tr("Back to the world"), self.trip.show_world)
        return [leave, Choice("restart", tr("Restart"), self.restart)]

    def restart(self) -> None:
        self.trip.services.nav.show(self._reopen(self.trip, self.plot))

    def redealt(self, deal: PlotDeal) -> "Visit":
        return Visit(self.trip, self.plot, deal, self._reopen)
