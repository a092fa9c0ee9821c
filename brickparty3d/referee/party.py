"""Deals a party, seats its computer players, and starts or resumes it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from brickparty3d.bots.matched import Timing
from brickparty3d.bots.party_seat import PartySeat
from brickparty3d.bricks.card import Card
from brickparty3d.cards.supply import Supply
from brickparty3d.errors import PlainError
from brickparty3d.protocol.record import FORMAT, PartyDeal, Record, WarmUpDeal
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import HAND_VALUES, PartySetup
from brickparty3d.protocol.views import PartyView
from brickparty3d.referee.clock import Clock
from brickparty3d.referee.referee import Referee
from brickparty3d.referee.replay import replay_party
from brickparty3d.rules.game import Game
from brickparty3d.rules.party.checks import setup_fault
from brickparty3d.rules.party.game import new_party, new_warm_up
from brickparty3d.text.catalogue import tr

_GENTLE_DRAG = 1.3  # A gentle rule card slows a team by no more than this.


def start_party(
    setup: PartySetup, supply: Supply, seed: int, clock: Clock, form: Sequence[Timing] = ()
) -> Referee[PartyView]:
    """Start a new game at its first rule card. The deck decides the support rule.

    `form` holds the people's earlier times, for matched computers.
    """
    if fault := setup_fault(setup):
        raise PlainError(tr("This game cannot start: {fault}. Change the set-up.", fault=fault))
    deal = PartyDeal(
        replace(setup, support=supply.support),
        _deal_hands(len(setup.seats), supply, _chance(seed, "hands")),
        _shuffle_rules(setup, _chance(seed, "rules")),
    )
    return _referee(new_party(deal), Record(FORMAT, deal, ()), seed, clock, form)


def start_warm_up(card: Card, clock: Clock) -> Referee[PartyView]:
    """Start a warm-up with no rule card and no rival. Seat 0 describes and seat 1 builds."""
    deal = WarmUpDeal(card)
    return _referee(new_warm_up(deal), Record(FORMAT, deal, ()), 0, clock, ())


def resume_party(
    record: Record, seed: int, clock: Clock, form: Sequence[Timing] = ()
) -> Referee[PartyView]:
    """Resume a party from a record's last action, with the sand where it was then."""
    return _referee(replay_party(record), record, seed, clock, form)


def _referee(
    game: Game[PartyView], so_far: Record, seed: int, clock: Clock, form: Sequence[Timing]
) -> Referee[PartyView]:
    seats = game.public_view().setup.seats
    unattended = all(seat.computer for seat in seats)
    computers = {
        number: PartySeat(seat, _chance(seed, f"seat {number}"), unattended, form)
        for number, seat in enumerate(seats)
        if seat.computer
    }
    return Referee(game, so_far, clock, _chance(seed, "sand"), computers)


def _chance(seed: int, purpose: str) -> Random:
    """Return a generator for one purpose, so that nothing a builder sees depends on the cards."""
    return Random(f"{seed} {purpose}")


def _deal_hands(seats: int, supply: Supply, chance: Random) -> tuple[tuple[Card, ...], ...]:
    piles = {
        value: iter(supply.draw(value, seats * count, chance))
        for value, count in Counter(HAND_VALUES).items()
    }
    return tuple(tuple(next(piles[value]) for value in HAND_VALUES) for _ in range(seats))


def _shuffle_rules(setup: PartySetup, chance: Random) -> tuple[Rule, ...]:
    pile: list[Rule] = []
    rules = setup.dealt_rules
    while rules and len(pile) < setup.rounds:
        shuffled = chance.sample(rules, len(rules))
        pile += sorted(shuffled, key=harshness) if setup.gentle_rules else shuffled
    return tuple(pile[: setup.rounds])


def harshness(rule: Rule) -> tuple[bool, int]:
    """Return a key that sorts the gentlest rule cards first."""
    return rule.card.drag > _GENTLE_DRAG, rule.card.points
