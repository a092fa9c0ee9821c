"""Whole parties, played with nothing but what the phones' pages offer."""

from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.cards.supply import load_supply
from brickparty3d.net.phone_pages import Halt, seat_page
from brickparty3d.protocol.actions import Done, GiveUp, PickCard, Proceed, Ready
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.party import start_party


@settings(max_examples=12)
@given(
    st.lists(st.sampled_from([None, None, Strength.HARD]), min_size=1, max_size=8),
    st.sampled_from([None, 2]),
    st.randoms(use_true_random=True),
)
def test_every_button_is_accepted_and_only_an_architect_is_sent_cards(others, devices, chance):
    seats = tuple(Seat(f"Seat {n}", kind) for n, kind in enumerate([None, *others]))
    clock, setup = HandClock(), PartySetup(seats, devices=devices)
    referee = start_party(setup, load_supply("walls"), chance.randrange(1000), clock)
    people = [n for n, seat in enumerate(seats) if not seat.computer]
    while (phase := referee.view(0).phase) is not Phase.OVER and referee.view(0).round < 2:
        taps = [(seat, tap) for seat in people for tap in offered(referee.view(seat), chance)]
        if taps:
            seat, tap = chance.choice(taps)
            assert [referee.act(seat, action) for action in tap] == [None] * len(tap)
        elif phase in (Phase.RULE, Phase.CHECK, Phase.SCORE):
            referee.act(0, Proceed())
        else:
            for seat in people:
                referee.act(seat, GiveUp())
            clock.seconds += 20
            referee.advance()


def offered(view, chance):
    page, paused = seat_page(view, None), seat_page(view, Halt.PAUSE)
    describes = any(team.architect == view.seat for team in view.teams)
    assert describes or not (page.hand or page.card)
    assert not (paused.hand or paused.card or paused.choices)
    # Done is refused on an empty table, and nobody builds here.
    taps = [choice.actions for choice in page.choices if choice.actions != (Done(),)]
    if page.card and page.choices:
        return taps if chance.random() < 0.5 else []
    return taps + [(PickCard(index), Ready()) for index in range(len(page.hand))]
