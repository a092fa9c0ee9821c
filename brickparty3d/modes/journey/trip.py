"""A trip is who is travelling and in which world. Every screen of the Journey is given one."""

from collections.abc import Callable
from typing import NamedTuple

from brickparty3d.journey.progress import Progress
from brickparty3d.journey.world import Plot, World
from brickparty3d.play.cast import person
from brickparty3d.play.decor import mat_named
from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.services import Services
from brickparty3d.protocol.plot import Twist
from brickparty3d.protocol.setup import Seat
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Music

Travellers = tuple[str, ...]  # This is one name, or the two of a pair.

_UNSEEN = Twist.MEMORY, Twist.BY_EAR, Twist.OUTLINES


class Trip(NamedTuple):
    """The world screen opens the other screens, so they are told how to open it in turn."""

    services: Services
    travellers: Travellers
    world: World
    world_screen: Callable[[Services, Travellers, World, Plot | None], Screen]

    @property
    def is_pair(self) -> bool:
        return len(self.travellers) == 2

    @property
    def progress(self) -> Progress:
        return self.services.library.journeys.progress(self.travellers)

    @property
    def seats(self) -> tuple[Seat, ...]:
        settings = self.services.settings
        return tuple(person(settings, name, company=self.travellers) for name in self.travellers)

    @property
    def music(self) -> Music:
        """The world's own piece, or the calm one for a world that has none."""
        return Music.named(self.world.music)

    def lay_mat(self, page: Page) -> None:
        """Lay the world's own mat. One that has none keeps the player's."""
        page.mat = mat_named(self.world.mat) or page.mat

    def lay_race_mat(self, page: Page) -> None:
        """A race shows the mat that is named after its world, even where the plots have none."""
        page.mat = mat_named(self.world.id) or page.mat
        self.lay_mat(page)

    @property
    def display(self) -> CardDisplay | None:
        """The phones or the second window of a pair, which stay open from plot to plot."""
        listeners = self.services.nav.listeners
        return next((each for each in listeners if isinstance(each, CardDisplay)), None)

    def hides(self, plot: Plot) -> bool:
        """Say whether the shape of a plot must stay secret until it is built."""
        return self.is_pair or plot.twist in _UNSEEN

    def heading(self, plot: Plot) -> tuple[str, str]:
        """Return the world's name, and the place of a plot in it."""
        plots = self.world.plots
        place = tr("{done} of {total}", done=plots.index(plot) + 1, total=len(plots))
        return tr(self.world.name), place

    def show_world(self, arriving: Plot | None = None) -> None:
        """Go to the diorama, to which a plot that was just built is `arriving`."""
        services = self.services
        if not self.display:
            services.nav.leave_game()
        services.nav.show(self.world_screen(services, self.travellers, self.world, arriving))
