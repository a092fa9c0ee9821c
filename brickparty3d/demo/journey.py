"""Shows each world of the Journey empty, half built and full."""

from brickparty3d.demo.run import Demo
from brickparty3d.journey.worlds import World, worlds
from brickparty3d.modes.journey.entrance import world_screen
from brickparty3d.modes.journey.world_screen import WorldScreen
from brickparty3d.play.services import Services
from brickparty3d.protocol.plot import Star

_TRAVELLERS = ("Ada",)


def show_journey(demo: Demo) -> dict[str, int]:
    """Save three pictures of each world, and return the stars that each has."""
    for world in worlds():
        count = len(world.plots)
        for name, built in (("empty", 0), ("half", count // 2), ("full", count)):
            demo.show(_world_with(demo.services, world, built), f"{world.id}-{name}")
    progress = demo.services.library.journeys.progress(_TRAVELLERS)
    return {world.id: progress.stars_in(world) for world in worlds()}


def _world_with(services: Services, world: World, built: int) -> WorldScreen:
    """Award the first plots of a world, most with every star, and return its screen."""
    for number, plot in enumerate(world.plots[:built]):
        services.library.journeys.award(_TRAVELLERS, plot.id, list(Star)[: 3 - (number % 4 == 3)])
    return world_screen(services, _TRAVELLERS, world)
