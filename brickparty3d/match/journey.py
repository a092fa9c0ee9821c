"""Runs the games of the Journey: a plot or a race, alone or in a team.

Each is an ordinary practice, party or sprint that is saved as `journey` and announces awards.
"""

from collections.abc import Generator, Iterator, Mapping
from functools import partial
from typing import cast

from msgspec.structs import replace

from brickparty3d.bricks.card import is_exactly
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.structure import Structure, occupied
from brickparty3d.cards.hints import Advice
from brickparty3d.errors import ImpossibleRecordError
from brickparty3d.journey.hints import advise_on_plot
from brickparty3d.journey.progress import RaceMark, race_stars
from brickparty3d.journey.world import race_id
from brickparty3d.match.events import Attempted, Awarded, MatchEvent, Scored
from brickparty3d.match.party import PartyMatch
from brickparty3d.match.practice import PracticeMatch
from brickparty3d.match.recent_form import form_in
from brickparty3d.match.secrecy_note import with_secrecy
from brickparty3d.match.sprint import SprintMatch
from brickparty3d.protocol import actions, requests
from brickparty3d.protocol.plot import JOURNEY, PlotDeal, PlotView, Twist
from brickparty3d.protocol.record import FORMAT, Entry, PartyDeal, Record, people_of
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.requests import Request
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.sprint import SprintDeal
from brickparty3d.protocol.summary import Summary
from brickparty3d.referee.clock import Clock
from brickparty3d.referee.party import resume_party
from brickparty3d.storage.progress import Attempt
from brickparty3d.text.catalogue import tr


class _Plot:
    """Says what a plot's match offers, whoever builds."""

    plot_deal: PlotDeal

    def advise(self, structure: Structure, near: Cubes) -> Generator[None, None, Advice]:
        """Search for a hint under the twist. Show one only after the action `AskHint`."""
        return advise_on_plot(self.plot_deal, structure, near)

    def _card_name(self, finished: bool) -> str:
        """Return the name for a list of games, which is empty while the card is a secret."""
        deal = self.plot_deal
        is_secret = deal.team or deal.twist in (Twist.MEMORY, Twist.OUTLINES)
        return "" if is_secret and not finished else deal.card.name

    def _ending(self, plot: PlotView | None, built: Structure, at: float) -> Iterator[MatchEvent]:
        deal = self.plot_deal
        if not plot or not plot.is_built:
            return
        yield Awarded(deal.names, deal.plot, plot.stars)
        # Another shape with the same outlines says nothing of the card's fewest bricks.
        bricks = len(built) if is_exactly(occupied(built), deal.card.cubes) else 0
        typed = deal.twist is Twist.DESCRIBING and not deal.team
        attempt = Attempt(deal.card, JOURNEY, at, True, plot.hinted, bricks, deal.support)
        yield Attempted(deal.names, replace(attempt, typed=typed))


class LonePlotMatch(_Plot, PracticeMatch):
    """Runs a plot that one traveller builds, or describes to the computer, from seat 0."""

    def __init__(self, clock: Clock, record: Record) -> None:
        super().__init__(clock, record)
        self.plot_deal = cast(PlotDeal, record.setup)

    def summary(self) -> Summary:
        summary = super().summary()
        return replace(summary, card=self._card_name(summary.finished))

    def _progress(self, entry: Entry) -> Iterator[MatchEvent]:
        view = self.public.view
        yield from self._ending(view.plot, view.table.structure, entry.at)
        yield from (event for event in super()._progress(entry) if isinstance(event, Scored))


class TeamPlotMatch(_Plot, PartyMatch):
    """Runs a plot that a pair or the computer architect describes. It starts at the building."""

    def __init__(self, clock: Clock, record: Record, notes: Mapping[str, str]) -> None:
        super().__init__(clock, partial(resume_party, record, 0), notes)
        self.plot_deal = cast(PlotDeal, record.setup)

    def summary(self) -> Summary:
        view = self._game
        finished = bool(view.plot and view.plot.is_built)
        return Summary(view.names, view.setup.people, finished, card=self._card_name(finished))

    def _grant(self, seat: int, request: Request) -> bool | Reason:
        """A further look at a card that is built from memory is a hint, however it is asked for."""
        plot, looks = self._game.plot, request == requests.Peek(True)
        if not (looks and plot and plot.card_is_away and seat == self.plot_deal.architect):
            return super()._grant(seat, request)
        self._referee.act(seat, actions.AskHint())
        return super()._grant(seat, request) or True

    def _progress(self, entry: Entry) -> Iterator[MatchEvent]:
        table = self._game.teams[0].table
        return self._ending(self._game.plot, table.structure if table else (), entry.at)


class LoneRaceMatch(SprintMatch):
    """Runs one traveller's race against a world's rivals."""

    def __init__(self, clock: Clock, record: Record, seed: int, notes: Mapping[str, str]) -> None:
        super().__init__(clock, record, seed, notes)
        self.mode = JOURNEY

    def _progress(self, entry: Entry) -> Iterator[MatchEvent]:
        yield from super()._progress(entry)
        yield from _race_ending(self, self.deal.options.world, self.public.view.stars(0))


class PairRaceMatch(PartyMatch):
    """Runs a pair's race against a world's rivals. Its score is no best of the two-player game."""

    def __init__(self, clock: Clock, record: Record, seed: int, notes: Mapping[str, str]) -> None:
        super().__init__(clock, partial(resume_party, record, seed, form=form_in(notes)), notes)
        self.mode = JOURNEY

    def _progress(self, entry: Entry) -> Iterator[MatchEvent]:
        yield from (event for event in super()._progress(entry) if not isinstance(event, Scored))
        yield from _race_ending(self, self._game.setup.world)


JourneyMatch = LonePlotMatch | TeamPlotMatch | LoneRaceMatch | PairRaceMatch


def journey_match(
    clock: Clock,
    source: PlotDeal | SprintDeal | PartyDeal | Record,
    seed: int = 0,
    notes: Mapping[str, str] = {},
    secrecy: Secrecy = Secrecy.DIVIDER,
) -> JourneyMatch:
    """Start a plot or a race from its deal, or continue one from its record and its notes.

    A pair keep their secret in the way that the notes say, or else as `secrecy` does.
    """
    record = source if isinstance(source, Record) else Record(FORMAT, source, ())
    match record.setup:
        case PlotDeal(team=None):
            return LonePlotMatch(clock, record)
        case PlotDeal():
            return TeamPlotMatch(clock, record, with_secrecy(notes, secrecy))
        case SprintDeal(options) if options.world:
            return LoneRaceMatch(clock, record, seed, notes)
        case PartyDeal(options) if options.world:
            return PairRaceMatch(clock, record, seed, with_secrecy(notes, secrecy))
    raise ImpossibleRecordError(tr("it is not part of the Journey"))


def _race_ending(
    match: LoneRaceMatch | PairRaceMatch, world: str, stars: int = 0
) -> Iterator[MatchEvent]:
    summary = match.summary()
    if summary.finished:
        marks = tuple(RaceMark) if 0 in summary.winners else (RaceMark.RUN,)
        yield Awarded(people_of(match.record()), race_id(world), (*marks, *race_stars(stars)))
