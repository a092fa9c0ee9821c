"""Those who do not build: the judge, whoever waits for a role, and latecomers."""

import msgspec
import pytest

from brickparty3d.cards.supply import load_supply
from brickparty3d.match.party import PartyMatch
from brickparty3d.protocol import actions, requests
from brickparty3d.protocol.record import Record, people_of
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.replay import replay


def party(kinds, phones=(), **options):
    seats = tuple(Seat(f"P{n}", Strength.EASY if k == "c" else None) for n, k in enumerate(kinds))
    setup = PartySetup(seats, rules=(Rule.NO_TALKING,), **options)
    match = PartyMatch.start(HandClock(), setup, load_supply("walls"), 1, Secrecy.PHONE)
    for seat in phones:
        do(match, seat, requests.UseOwnScreen(True))
    return match


def do(match, seat, *moves):
    assert [match.seat(seat).act(move) for move in moves] == [None] * len(moves)


def building(match):
    """Seat 0 sits out, and seat 1 describes to seat 2."""
    do(match, 0, actions.Proceed(), requests.GoOn())
    do(match, 1, actions.NameArchitect(1), requests.GoOn(), actions.PickCard(3), actions.Ready())
    return match


def test_only_a_judge_with_a_screen_sees_the_cards():
    match = building(party("ppp", phones=(0, 1, 2)))
    assert match.seat(0).view.judged == (match.seat(1).view.card,)
    assert match.seat(1).view.judged == match.seat(2).view.judged == match.seat(2).view.kept == ()
    assert building(party("ppp", phones=(1, 2))).seat(0).view.judged == ()


def test_where_there_is_a_judge_nobody_else_calls_a_foul():
    match = building(party("ppp", phones=(0, 1, 2)))
    do(match, 2, actions.GiveUp())
    assert match.seat(1).act(actions.CallFoul(0)).code is Reason.ONLY_JUDGE_CALLS
    do(match, 0, actions.CallFoul(0))
    assert match.public.view.verdicts[0].foul
    assert match.public.act(actions.CallFoul(0, False)) is None


def test_a_waiting_seat_sees_its_own_unplayed_cards_and_only_on_its_own_screen():
    match = party("ppp", phones=(0, 1), seams=False)
    dealt = match.record().setup.hands
    assert [card.cubes for card in match.seat(1).view.kept] == [card.cubes for card in dealt[1]]
    assert match.seat(2).view.kept == () and not any(c.plan for c in match.seat(1).view.kept)
    do(building(match), 2, actions.GiveUp())
    do(match, 0, actions.Proceed(), actions.Proceed())
    left = [card.cubes for n, card in enumerate(dealt[1]) if n != 3]
    assert [card.cubes for card in match.seat(1).view.kept] == left


def test_a_latecomer_plays_a_computers_seat_and_the_record_replays_and_continues():
    match = party("ppc", phones=(0, 1))
    before = match.public.view.setup.characters
    do(match, 2, actions.TakeSeat("Zoë", "duck"))
    assert match.public.view.setup.characters == (*before[:2], "duck")
    do(match, 0, actions.Proceed())
    record = msgspec.json.decode(msgspec.json.encode(match.record()), type=Record)
    assert replay(record).result().seats == ("P0", "P1", "Zoë") == tuple(people_of(record))
    for game in (match, PartyMatch.resumed(HandClock(), record, match.notes, 1, None)):
        view = game.public.view
        assert view.phase is Phase.ROLES and view.teams[0].architect is None
        assert not game._referee.is_computer(2) and game.summary().people == (0, 1, 2)


@pytest.mark.parametrize(
    ("seat", "name", "character", "reason"),
    [
        (1, "Zoë", "duck", Reason.SEAT_IS_TAKEN),
        (2, " p0", "duck", Reason.NAME_IS_TAKEN),
        (2, "", "duck", Reason.NAME_IS_TAKEN),
        (2, "Zoë", "frog", Reason.NAME_IS_TAKEN),
        (2, "Zoë", "yeti", Reason.NAME_IS_TAKEN),
    ],
)
def test_a_seat_is_not_taken_from_a_person_or_as_anothers_double(seat, name, character, reason):
    assert party("ppc").seat(seat).act(actions.TakeSeat(name, character)).code is reason


def test_no_seat_is_taken_in_mid_round_or_from_the_rivals_of_a_pair():
    late, match = actions.TakeSeat("Zoë", "duck"), party("pppc")
    do(match, 0, actions.Proceed())
    assert match.seat(3).act(late).code is Reason.NOT_NOW
    assert party("pcpc", duo=True).seat(1).act(late).code is Reason.SEAT_IS_TAKEN
