"""Shows the player's own diorama behind the title. It is imported after the first frame."""

from collections.abc import Callable

from brickparty3d.journey.worlds import worlds
from brickparty3d.play.diorama.controls import DioramaControls
from brickparty3d.play.diorama.plots import Standing, layout_of, plot_states
from brickparty3d.play.diorama.view import DioramaView
from brickparty3d.play.services import Services
from brickparty3d.storage.progress import travellers_of

_AWAKE_SECONDS = 8
_FRAME_SECONDS = 1 / 30  # This leaves time between frames to get the modes ready.


class TitleDiorama:
    """Shows the world in which the travellers last built.

    A tap on an empty plot opens the Journey.
    """

    def __init__(self, services: Services, open_journey: Callable[[], object]) -> None:
        self._nav, self._open_journey = services.nav, open_journey
        travellers = travellers_of(services.settings)
        progress = services.library.journeys.progress(travellers)
        self.stars = progress.total
        latest = (w for w in worlds() if any(p.id == progress.latest_built for p in w.plots))
        world = next(latest, worlds()[0])
        states = plot_states(world, progress, is_pair=len(travellers) > 1)
        now = self._nav.now
        self.view = DioramaView(layout_of(world), states, now, _AWAKE_SECONDS, _FRAME_SECONDS)
        self.controls = DioramaControls(self.view, self._tap)

    def _tap(self, name: str | None) -> None:
        if name is None:
            self.view.watch(None)
        elif self.view.states[name].standing is Standing.BUILT:
            self.view.tap(name, self._nav.now)
        else:
            self._open_journey()
