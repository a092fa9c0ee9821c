"""Validates a party's set-up and deal. Each check returns a message about the fault, or None."""

from brickparty3d.bricks.card import dealt_as
from brickparty3d.protocol.record import PartyDeal
from brickparty3d.protocol.rule_cards import BOX_RULES, LONGEST_RULE, OwnRule
from brickparty3d.protocol.setup import (
    FEWEST_SEATS,
    HAND_VALUES,
    MOST_SEATS,
    TIMER_SCALES,
    PartySetup,
)
from brickparty3d.rules.card_check import card_fault
from brickparty3d.text.catalogue import tr

LONGEST_NAME = 80


def setup_fault(setup: PartySetup) -> str | None:
    count = len(setup.seats)
    if not FEWEST_SEATS <= count <= MOST_SEATS:
        return tr(
            "a party has {fewest} to {most} seats, not {count}",
            fewest=FEWEST_SEATS,
            most=MOST_SEATS,
            count=count,
        )
    if setup.duo and count != 4:
        return tr("the two-player game has 4 seats, not {count}", count=count)
    if setup.world and not (setup.duo and setup.laps == 1):
        return tr("a world's race is a short two-player game")
    if setup.alone and not (setup.duo and setup.people == (0,)):
        return tr("playing alone is the two-player game with one person, in the first seat")
    if any(len(seat.name) > LONGEST_NAME for seat in setup.seats):
        return tr("a name has at most {longest} characters", longest=LONGEST_NAME)
    if setup.laps not in (1, 2):
        return tr("every seat leads once, or twice in a long game")
    # Cards are dealt only once, so a hand must last for the whole game.
    if (count - count % 2) * setup.laps > len(HAND_VALUES):
        return tr(
            "a hand of {cards} cards is too few for a long game of {count} seats",
            cards=len(HAND_VALUES),
            count=count,
        )
    if not 0 <= setup.first_leader < count:
        return tr("the first leader must be one of the seats")
    if len(set(setup.rules)) < len(setup.rules):
        return tr("there is only one of each rule card")
    if setup.timer_scale not in TIMER_SCALES:
        return tr("timers run at 1, 1.5 or 2 times their length")
    if setup.devices is not None and setup.devices < 1:
        return tr("there must be at least one input device")
    return _own_rule_fault(setup.own_rule) if setup.own_rule else None


def _own_rule_fault(own: OwnRule) -> str | None:
    if not own.text.strip() or len(own.text) > LONGEST_RULE:
        return tr("Your Rule needs a text of 1 to {longest} characters", longest=LONGEST_RULE)
    if own.replaces not in BOX_RULES:
        return tr("Your Rule must replace one of the other rule cards")
    return None


def deal_fault(deal: PartyDeal) -> str | None:
    setup = deal.options
    if fault := setup_fault(setup):
        return fault
    if len(deal.hands) != len(setup.seats):
        return tr("every seat needs one hand of cards")
    for seat, hand in enumerate(deal.hands):
        if setup.world and len(hand) < 2:
            return tr("seat {seat} needs at least two cards", seat=seat)
        if not setup.world and tuple(sorted(dealt_as(card.value) for card in hand)) != HAND_VALUES:
            return tr("seat {seat} needs two cards of each value from 5 to 8", seat=seat)
        for number, card in enumerate(hand, start=1):
            if fault := card_fault(card, setup.support):
                return tr(
                    "in card {number} of seat {seat}, {fault}",
                    number=number,
                    seat=seat,
                    fault=fault,
                )
    rules = setup.dealt_rules
    if len(deal.rule_pile) != (setup.rounds if rules else 0):
        return tr("every round needs one rule card, unless all were left out")
    size = len(rules)
    for number, rule in enumerate(deal.rule_pile):
        since_shuffle = deal.rule_pile[number - number % size : number]
        if rule not in rules or rule in since_shuffle:
            return tr("the rule card of round {number} was not in the pile", number=number + 1)
    return None
