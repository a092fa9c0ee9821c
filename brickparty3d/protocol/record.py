"""Defines the record of a game: its set-up, every card as dealt, and the timed actions."""

from typing import Annotated

from msgspec import Meta, Struct

from brickparty3d.bricks.card import Card
from brickparty3d.protocol.actions import Action, Tagged, TakeSeat
from brickparty3d.protocol.brix import BrixSetup
from brickparty3d.protocol.plot import PlotDeal
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.sprint import SprintDeal

FORMAT = 2


def stamp(seconds: float) -> float:
    """Round a game time to the millisecond, so that 'exactly 30 seconds later' is exact."""
    return round(float(seconds), 3)


class SandOut(Tagged, frozen=True, omit_defaults=True):
    """The sand ran out. Only the referee can log this."""

    # Chance picked these cards for the architects who had not. Each is an index into a hand.
    picks: tuple[int, ...] = ()


class SandTurned(SandOut, frozen=True):
    """A run passed the best time of the runs before it, which turns the sandtimer."""


class Slip(SandOut, frozen=True, kw_only=True):
    """A team held a brick for longer than the rule "No thumbs" allows."""

    team: int


class DoneStands(SandOut, frozen=True, kw_only=True):
    """The time to take back a call of done has passed."""

    team: int  # In a sprint this is a seat.


class Entry(Struct, frozen=True):
    # The upper bound keeps a millisecond well within a float's precision.
    at: Annotated[float, Meta(ge=0, le=1e9)]
    seat: int | None  # This is None for the referee's own entries.
    action: Action | SandOut | SandTurned | Slip | DoneStands


class PartyDeal(Struct, frozen=True, tag="party", tag_field="game"):
    options: PartySetup
    hands: tuple[tuple[Card, ...], ...]
    rule_pile: tuple[Rule, ...]  # There is one for each round, or none at all.


class WarmUpDeal(Struct, frozen=True, tag="warm-up", tag_field="game"):
    card: Card


Deal = PartyDeal | WarmUpDeal | SprintDeal | PracticeDeal | PlotDeal | BrixSetup


class Record(Struct, frozen=True):
    format: int
    setup: Deal
    actions: tuple[Entry, ...]


def people_of(record: Record) -> list[str]:
    """Return the names of those who play that are not computers, latecomers included."""
    deal = record.setup
    if isinstance(deal, PartyDeal | SprintDeal):
        late = [entry.action.name for entry in record.actions if isinstance(entry.action, TakeSeat)]
        return [seat.name for seat in deal.options.seats if not seat.computer] + late
    if isinstance(deal, BrixSetup):
        return [seat.name for seat in deal.seats if not seat.level]
    if isinstance(deal, PlotDeal):
        return list(deal.names)
    return [deal.name] if isinstance(deal, PracticeDeal) else []
