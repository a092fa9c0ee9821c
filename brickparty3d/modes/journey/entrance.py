"""Leads into the Journey from outside: to its world, its tutorial, a saved game or a replay."""

from typing import Any

from brickparty3d.errors import ImpossibleRecordError
from brickparty3d.journey.world import Plot, World
from brickparty3d.journey.worlds import world_named, worlds
from brickparty3d.match.journey import journey_match
from brickparty3d.modes.journey.play import open_plot, open_race, screen_for
from brickparty3d.modes.journey.start_line import StartLine
from brickparty3d.modes.journey.travellers import travellers_button
from brickparty3d.modes.journey.trip import Travellers, Trip
from brickparty3d.modes.journey.tutorial_steps import WALL_COURSES
from brickparty3d.modes.journey.world_screen import Ways, WorldScreen
from brickparty3d.play.practising.replay import PracticeReplay
from brickparty3d.play.replay.scene import ReplayScene
from brickparty3d.play.services import Services
from brickparty3d.play.sprinting.replay import SprintReplay
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.play.teams.replay import TeamReplay
from brickparty3d.protocol.plot import PlotDeal
from brickparty3d.protocol.record import PartyDeal, Record, people_of
from brickparty3d.protocol.sprint import SprintDeal
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import travellers_of
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen


def world_screen(
    services: Services, travellers: Travellers, world: World, arriving: Plot | None = None
) -> WorldScreen:
    return WorldScreen(services, travellers, world, Ways(_plot, _race, _button), arriving)


def _plot(services: Services, travellers: Travellers, plot: Plot) -> Screen:
    world = next(world for world in worlds() if plot in world.plots)
    return open_plot(Trip(services, travellers, world, world_screen), plot)


def _race(services: Services, travellers: Travellers, world: World) -> Screen:
    return StartLine(Trip(services, travellers, world, world_screen), open_race)


def _button(page: Page, rect: Rect, services: Services, who: Travellers, world: World) -> None:
    travellers_button(page, Trip(services, who, world, world_screen), rect)


def open_journey(services: Services) -> Screen:
    """Return the world in which the last travellers left off."""
    travellers = travellers_of(services.settings)
    world = services.library.journeys.progress(travellers).current_world(worlds())
    return world_screen(services, travellers, world)


def open_tutorial(services: Services) -> Screen:
    """Return the first plot that has something left to teach, or else the very first."""
    services.remember(tutored=False, travels_as_pair=False)
    trip = Trip(services, travellers_of(services.settings), worlds()[0], world_screen)
    plots = trip.world.plots[: len(WALL_COURSES)]
    return open_plot(trip, next((p for p in plots if not trip.progress.is_built(p)), plots[0]))


def resume(services: Services, record: Record, notes: dict[str, str]) -> GameScreen[Any]:
    deal = record.setup
    match = journey_match(services.nav.clock, record, services.seed(), notes, services.secrecy)
    if isinstance(deal, PlotDeal):
        world = world_named(deal.plot.partition("/")[0])
    else:
        assert isinstance(deal, PartyDeal | SprintDeal)
        world = world_named(deal.options.world)
    if world is None:
        raise ImpossibleRecordError(tr("its world is no longer part of the Journey"))
    return screen_for(Trip(services, tuple(people_of(record)), world, world_screen), match)


def replay(timeline: Timeline[Any]) -> ReplayScene[Any]:
    deal = timeline.record.setup
    if isinstance(deal, SprintDeal):
        return SprintReplay(timeline)
    is_alone = isinstance(deal, PlotDeal) and not deal.team
    return PracticeReplay(timeline) if is_alone else TeamReplay(timeline)
