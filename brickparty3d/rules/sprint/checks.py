"""Validates a sprint's deal. The check returns a message about the fault, or None."""

from brickparty3d.bricks.card import dealt_as
from brickparty3d.protocol.record import stamp
from brickparty3d.protocol.setup import TIMER_SCALES
from brickparty3d.protocol.sprint import MOST_SPRINTERS, SprintDeal
from brickparty3d.rules.card_check import card_fault
from brickparty3d.rules.party.checks import LONGEST_NAME
from brickparty3d.text.catalogue import tr

_LONGEST_PAR = 3600


def deal_fault(deal: SprintDeal) -> str | None:
    setup = deal.options
    if not 1 <= len(setup.seats) <= MOST_SPRINTERS:
        return tr(
            "a sprint has 1 to {most} seats, not {count}",
            most=MOST_SPRINTERS,
            count=len(setup.seats),
        )
    if any(len(seat.name) > LONGEST_NAME for seat in setup.seats):
        return tr("a name has at most {longest} characters", longest=LONGEST_NAME)
    if setup.timer_scale not in TIMER_SCALES:
        return tr("timers run at 1, 1.5 or 2 times their length")
    values, score_cards = setup.course
    if setup.own_course and not (setup.world and 0 < setup.rounds <= len(deal.cards)):
        return tr("only a world's race has its own course, with a card for each round")
    if sorted(dealt_as(card.value) for card in deal.cards) != [*map(dealt_as, values)]:
        if setup.quick:
            return tr("a quick sprint's cards are {values}", values=", ".join(map(str, values)))
        return tr("a sprint needs three cards of each value from 5 to 8")
    if tuple(sorted(deal.score_cards)) != score_cards:
        return tr("the score cards are {values}", values=", ".join(map(str, score_cards)))
    sound = (1 <= par <= _LONGEST_PAR and par == stamp(par) for par in deal.pars)
    if len(deal.pars) != setup.rounds or not all(sound):
        return tr(
            "each round needs a par time of 1 to {longest} seconds, to the millisecond",
            longest=_LONGEST_PAR,
        )
    if fault := _twins_fault(deal):
        return fault
    for number in range(len(deal.cards)):
        for card in dict.fromkeys(deal.card(number, seat) for seat in range(len(setup.seats))):
            if fault := card_fault(card, setup.support):
                return tr("in card {number}, {fault}", number=number + 1, fault=fault)
    return None


def _twins_fault(deal: SprintDeal) -> str | None:
    setup = deal.options
    if not setup.in_turns:
        return tr("sprinters who build at once have the same card") if deal.twins else None
    if setup.solo:
        return tr("it takes two to build in turns")
    if [len(twins) for twins in deal.twins] != [len(setup.seats) - 1] * len(deal.cards):
        return tr("in turns, every seat needs its own card for each round")
    for card, twins in zip(deal.cards, deal.twins, strict=True):
        alike = {
            each.cubes
            for each in (card, *twins)
            if (each.value, each.grade) == (card.value, card.grade)
        }
        if len(alike) != len(setup.seats):
            return tr("in turns, a round's cards are different ones of the same value and grade")
    return None
