"""A game as it is kept: the set-up with every card as dealt, and the timed actions."""

from typing import Annotated

from msgspec import Meta, Struct

from brickparty3d.bricks.card import Card
from brickparty3d.protocol.actions import Action, Tagged
from brickparty3d.protocol.brix import BrixSetup
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.sprint import SprintDeal

FORMAT = 1


def stamp(seconds: float) -> float:
    """Game time is kept to the millisecond, so that 'exactly 30 seconds later' is exact."""
    return round(float(seconds), 3)


class SandOut(Tagged, frozen=True, omit_defaults=True):
    """The sand ran out. Only the referee says so."""

    # What chance chose for the players who had not: an index into each one's hand.
    picks: tuple[int, ...] = ()


class SandTurned(SandOut, frozen=True):
    """In a run, the time of the earliest done before it ran out, which turns the sandtimer."""


class Slip(SandOut, frozen=True, kw_only=True):
    """Under no thumbs, the time for holding a brick ran out."""

    team: int


class Entry(Struct, frozen=True):
    # The upper bound keeps a millisecond well within a float's precision.
    at: Annotated[float, Meta(ge=0, le=1e9)]
    seat: int | None  # None for the referee
    action: Action | SandOut | SandTurned | Slip


class PartyDeal(Struct, frozen=True, tag="party", tag_field="game"):
    options: PartySetup
    hands: tuple[tuple[Card, ...], ...]
    rule_pile: tuple[Rule, ...]  # one for each round, or none at all


class WarmUpDeal(Struct, frozen=True, tag="warm-up", tag_field="game"):
    card: Card


Deal = PartyDeal | WarmUpDeal | SprintDeal | PracticeDeal | BrixSetup


class Record(Struct, frozen=True):
    format: int
    setup: Deal
    actions: tuple[Entry, ...]


def people_of(deal: Deal) -> list[str]:
    """Return the names of those who play that are not computers."""
    if isinstance(deal, PartyDeal | SprintDeal):
        return [seat.name for seat in deal.options.seats if not seat.computer]
    if isinstance(deal, BrixSetup):
        return [seat.name for seat in deal.seats if not seat.level]
    return [deal.name] if isinstance(deal, PracticeDeal) else []
