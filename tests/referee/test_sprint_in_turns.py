from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.sprint_code import SprintCode
from brickparty3d.errors import PlainError
from brickparty3d.protocol.actions import GiveUp, Proceed
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.referee import play_out
from brickparty3d.referee.replay import replay
from brickparty3d.referee.sprint import deal_code, deal_sprint, start_sprint
from brickparty3d.storage.records import read_record

THREE = SprintSetup((Seat("Ada"), Seat("Ben"), Seat("Cleo")), in_turns=True)


@settings(max_examples=4, derandomize=True, deadline=None)
@given(st.integers(2, 4), st.sampled_from(["walls", "solids", "mixed"]), st.integers(0, 999))
def test_computers_in_turns_get_like_cards_and_the_earliest_done_is_the_fastest(seats, deck, seed):
    setup = SprintSetup((Seat("Bot", Strength.NORMAL),) * seats, in_turns=True)
    deal, clock = deal_sprint(setup, deck, seed), HandClock()
    referee = start_sprint(deal, seed, clock)
    play_out(referee, clock)
    result = referee.result()
    assert result.finished and replay(referee.record()).result() == result
    assert len({team.card for played in result.rounds for team in played.teams}) == 10 * seats
    for number, played in enumerate(result.rounds):
        cards = [deal.card(number, seat) for seat in range(seats)]
        assert played.in_turns and len({(card.value, card.grade) for card in cards}) == 1
        times = [team.done_at for team in played.teams]
        assert played.fastest == times.index(min(time for time in times if time is not None))


def test_the_first_turn_rotates_and_nobody_acts_out_of_turn():
    referee, orders = start_sprint(deal_sprint(THREE, "walls", 1), 1, HandClock()), []
    for _ in range(3):
        referee.act(0, Proceed())
        orders.append([])
        while (up := referee.view(0).up) is not None:
            assert referee.view(up).card is None
            referee.act(up, Proceed())
            assert referee.act((up + 1) % 3, GiveUp()).reason == "It is not your turn"
            referee.act(up, GiveUp())
            orders[-1].append(up)
    assert orders == [[0, 1, 2], [1, 2, 0], [2, 0, 1]]


def test_the_sample_record_still_opens():
    record = read_record(Path(__file__).parents[1] / "samples" / "record-1-sprint-turns.json")
    assert replay(record).result().totals == (71, 74)


def test_a_deal_in_turns_needs_different_cards_of_one_kind():
    deal = deal_sprint(THREE, "walls", 1)
    same = tuple((card, card) for card in deal.cards)
    for twins in ((), same, deal.twins[1:] + deal.twins[:1]):
        with pytest.raises(PlainError, match="in turns"):
            start_sprint(replace(deal, twins=twins), 1, HandClock())
    with pytest.raises(PlainError, match="same cards"):
        deal_code(THREE, SprintCode.seeded("walls", 1))


def test_a_short_deck_with_studs_is_filled_from_the_figures(tmp_path):
    deck = tmp_path / "short.toml"
    deck.write_text('support = "studs"\n[[card]]\nfront = "#"\n')
    deal = deal_sprint(SprintSetup(tuple(map(Seat, "ABCD")), in_turns=True), str(deck), 1)
    dealt = {card.cubes for cards in (deal.cards, *deal.twins) for card in cards}
    assert len(dealt) == 48 and dealt <= {entry.cubes for entry in read_deck("figures").entries}
