"""A station is one place at the build stage."""

from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page


class Describer:
    """Tells a builder what to build. This base class tells nothing."""

    seat: int | None = None  # whose device works it where several are in use; None for all

    @property
    def is_typing(self) -> bool:
        return False

    def handle(self, event: Event) -> bool:
        return False

    def keeps_from_builder(self, event: Event) -> bool:
        """Say whether the builder's pane must not get input that this has not used either."""
        return False

    def update(self, moment: Moment) -> None:
        """Catch up with the game before it is drawn."""

    def put_away(self) -> None:
        """Stop talking, because the players have looked away."""


class Station:
    """Pairs a builder's pane with whoever describes to it."""

    takes_input = True  # whether the bricks are moved from this machine

    def __init__(self, seat: int, builder: BuilderPane, describer: Describer | None = None) -> None:
        self.seat, self.builder, self.describer = seat, builder, describer or Describer()

    def update(self, moment: Moment) -> None:
        self.builder.update(moment)
        self.describer.update(moment)

    def draw(self, page: Page, cell: Rect) -> None:
        self.builder.draw(page, cell)
