"""Puts a couch in front of a world of the Journey, in any state."""

from brickparty3d.journey.worlds import world_named
from brickparty3d.modes.journey.world_screen import Ways, WorldScreen
from brickparty3d.protocol.plot import Star
from brickparty3d.scene.items import Diorama
from brickparty3d.ui.screen import Screen


class Opened(Screen):
    """Stands for the screen of the plot or the race that was asked for."""

    def __init__(self, services, travellers, goal):
        super().__init__(services.nav.now)
        self.goal = goal


def world_with(couch, world, built, travellers=("Ada",), arriving=False):
    world, travellers = world_named(world) if isinstance(world, str) else world, tuple(travellers)
    for plot in world.plots[:built]:
        couch.services.library.journeys.award(travellers, plot.id, list(Star))
    last = world.plots[built - 1] if arriving else None
    ways = Ways(Opened, Opened, lambda *_: None)
    couch.nav.show(WorldScreen(couch.services, travellers, world, ways, last))
    couch.wait(0)
    return couch.nav.screen


def diorama_of(couch):
    return next((item for item in couch.nav.lay_out().items if isinstance(item, Diorama)), None)
