"""Deals a plot or a race to whoever is travelling, and opens the screen that suits it."""

from typing import Any

from brickparty3d.errors import ImpossibleRecordError
from brickparty3d.journey.deals import deal_lone_race, deal_pair_race, deal_plot
from brickparty3d.journey.world import Plot
from brickparty3d.journey.worlds import find_plot
from brickparty3d.match.journey import (
    JourneyMatch,
    LonePlotMatch,
    LoneRaceMatch,
    PairRaceMatch,
    journey_match,
)
from brickparty3d.match.recent_form import party_form, sprint_form
from brickparty3d.modes.journey.lone_plot import LonePlotScreen
from brickparty3d.modes.journey.race import LoneRaceScreen, PairRaceScreen
from brickparty3d.modes.journey.team_plot import TeamPlotScreen
from brickparty3d.modes.journey.trip import Trip
from brickparty3d.modes.journey.visit import Visit
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.protocol.plot import JOURNEY
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.screen import Screen


def open_plot(trip: Trip, plot: Plot) -> Screen:
    services = trip.services
    secrecy = services.secrecy if trip.is_pair else Secrecy.DIVIDER
    deal = deal_plot(trip.world, plot, trip.seats, trip.progress.turn, secrecy)
    _leave_the_last_game(trip)
    return screen_for(trip, journey_match(services.nav.clock, deal, secrecy=secrecy))


def open_race(trip: Trip) -> Screen:
    services, world, seats = trip.services, trip.world, trip.seats
    clock, library, seed = services.nav.clock, services.library, services.seed()
    pace = services.settings.strength, services.settings.timer_scale
    _leave_the_last_game(trip)
    if not trip.is_pair:
        sprint = deal_lone_race(world, seats[0], seed, *pace)
        form = sprint_form(library, sprint.options.seats, JOURNEY)
        return screen_for(trip, journey_match(clock, sprint, seed, form))
    secrecy = services.secrecy
    deal = deal_pair_race(world, seats, seed, *pace, secrecy)
    form = party_form(library, deal.options)
    return screen_for(trip, journey_match(clock, deal, seed, form, secrecy))


def screen_for(trip: Trip, match: JourneyMatch) -> GameScreen[Any]:
    if isinstance(match, LoneRaceMatch):
        return LoneRaceScreen(trip, match, open_race)
    if isinstance(match, PairRaceMatch):
        return PairRaceScreen(trip, match, open_race)
    if not (found := find_plot(match.plot_deal.plot)):
        raise ImpossibleRecordError(tr("its plot is no longer part of the Journey"))
    visit = Visit(trip, found[1], match.plot_deal, open_plot)
    if isinstance(match, LonePlotMatch):
        return LonePlotScreen(visit, match)
    return TeamPlotScreen(visit, match)


def _leave_the_last_game(trip: Trip) -> None:
    """A pair's phones or second window stay open, and with them the games that they served."""
    if trip.is_pair and trip.display:
        trip.services.orbits.clear()
    else:
        trip.services.nav.leave_game()
