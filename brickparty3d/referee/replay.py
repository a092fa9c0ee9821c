"""Replays a record with no clock, chance, deck or computer player. Any fault rejects all of it."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TypeVar

from brickparty3d.bricks.support import Support
from brickparty3d.errors import ImpossibleRecordError
from brickparty3d.protocol.brix import BrixSetup, BrixView
from brickparty3d.protocol.plot import PlotDeal
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.protocol.record import Entry, PartyDeal, Record, WarmUpDeal
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.sprint import SprintDeal
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import PartyView, PracticeView
from brickparty3d.rules.brix import new_brix
from brickparty3d.rules.card_check import card_fault
from brickparty3d.rules.game import Game, after
from brickparty3d.rules.party.checks import deal_fault, setup_fault
from brickparty3d.rules.party.game import new_party, new_team_plot, new_warm_up
from brickparty3d.rules.plot import plot_fault
from brickparty3d.rules.practice import new_practice, practice_fault
from brickparty3d.rules.sprint import checks as sprint_checks
from brickparty3d.rules.sprint.game import SprintGame
from brickparty3d.text.catalogue import tr

View = TypeVar("View")


def replay(
    record: Record,
) -> Game[PartyView] | Game[SprintView] | Game[PracticeView] | Game[BrixView]:
    """Return the game as it stands at the end of the record."""
    if _as_lone_deal(record):
        return replay_practice(record)
    if isinstance(record.setup, SprintDeal):
        return replay_sprint(record)
    if isinstance(record.setup, BrixSetup):
        return replay_brix(record)
    return replay_party(record)


def replay_practice(record: Record) -> Game[PracticeView]:
    if not (deal := _as_lone_deal(record)):
        raise ImpossibleRecordError(tr("it is not practice"))
    _refuse_setup(plot_fault(deal) if isinstance(deal, PlotDeal) else practice_fault(deal))
    return _after_all(new_practice(deal), record.actions)


def _as_lone_deal(record: Record) -> PracticeDeal | PlotDeal | None:
    """Return the deal of practice, or of a plot that needs no team."""
    match record.setup:
        case PracticeDeal() | PlotDeal(team=None):
            return record.setup
    return None


def replay_sprint(record: Record) -> Game[SprintView]:
    if not isinstance(record.setup, SprintDeal):
        raise ImpossibleRecordError(tr("it is not a sprint"))
    _refuse_setup(sprint_checks.deal_fault(record.setup))
    return _after_all(SprintGame(record.setup), record.actions)


def replay_party(record: Record) -> Game[PartyView]:
    if _as_lone_deal(record) or not isinstance(record.setup, PartyDeal | WarmUpDeal | PlotDeal):
        raise ImpossibleRecordError(tr("it is not a party"))
    return _after_all(_opening(record.setup), record.actions)


def replay_brix(record: Record) -> Game[BrixView]:
    game = (
        new_brix(record.setup) if isinstance(record.setup, BrixSetup) else tr("it is not for Brix")
    )
    if isinstance(game, str):
        raise ImpossibleRecordError(tr("its set-up is wrong: {game}", game=game))
    return _after_all(game, record.actions)


def _opening(deal: PartyDeal | WarmUpDeal | PlotDeal) -> Game[PartyView]:
    if isinstance(deal, PlotDeal):
        assert deal.team
        _refuse_setup(setup_fault(deal.team) or plot_fault(deal))
        return new_team_plot(deal)
    if isinstance(deal, PartyDeal):
        _refuse_setup(deal_fault(deal))
        return new_party(deal)
    _refuse_setup(card_fault(deal.card, Support.BRIX))
    return new_warm_up(deal)


def _refuse_setup(fault: str | None) -> None:
    if fault:
        raise ImpossibleRecordError(tr("its set-up is wrong: {fault}", fault=fault))


def _after_all(game: Game[View], entries: Iterable[Entry]) -> Game[View]:
    return deque(chain([game], moments(game, entries)), maxlen=1)[0]


def moments(game: Game[View], entries: Iterable[Entry]) -> Iterator[Game[View]]:
    """Yield the game after each entry. Raise `ImpossibleRecordError` if one is refused."""
    latest = 0.0
    for number, entry in enumerate(entries, start=1):
        outcome = after(game, entry) if entry.at >= latest else Refusal(Reason.TIME_RUNS_BACKWARDS)
        if isinstance(outcome, Refusal):
            name = entry.action.__struct_config__.tag
            raise ImpossibleRecordError(
                tr(
                    'action {number} ({name}, at {seconds:.3f} s) is refused: "{reason}"',
                    number=number,
                    name=name,
                    seconds=entry.at,
                    reason=outcome.reason,
                )
            )
        game, latest = outcome, entry.at
        yield game
