"""Whether a sprint's deal can be played. The answer is the fault in words, or None."""

from brickparty3d.protocol.record import stamp
from brickparty3d.protocol.setup import TIMER_SCALES
from brickparty3d.protocol.sprint import (
    CARD_VALUES,
    MOST_SPRINTERS,
    ROUNDS,
    SCORE_CARDS,
    SprintDeal,
)
from brickparty3d.rules.card_check import card_fault
from brickparty3d.rules.party.checks import LONGEST_NAME

_LONGEST_PAR = 3600


def deal_fault(deal: SprintDeal) -> str | None:
    setup = deal.options
    if not 1 <= len(setup.seats) <= MOST_SPRINTERS:
        return f"a sprint has 1 to {MOST_SPRINTERS} seats, not {len(setup.seats)}"
    if any(len(seat.name) > LONGEST_NAME for seat in setup.seats):
        return f"a name has at most {LONGEST_NAME} characters"
    if setup.timer_scale not in TIMER_SCALES:
        return "timers run at 1, 1.5 or 2 times their length"
    if tuple(sorted(card.value for card in deal.cards)) != CARD_VALUES:
        return "a sprint needs three cards of each value from 5 to 8"
    if tuple(sorted(deal.score_cards)) != SCORE_CARDS:
        return f"the score cards are {', '.join(map(str, SCORE_CARDS))}"
    sound = (1 <= par <= _LONGEST_PAR and par == stamp(par) for par in deal.pars)
    if len(deal.pars) != ROUNDS or not all(sound):
        return f"each round needs a par time of 1 to {_LONGEST_PAR} seconds, to the millisecond"
    for number, card in enumerate(deal.cards, start=1):
        if fault := card_fault(card, setup.support):
            return f"in card {number}, {fault}"
    return None
