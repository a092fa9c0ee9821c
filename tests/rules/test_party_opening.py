"""Set-up, the rule card, teams and roles."""

import pytest

from brickparty3d.errors import PlainError
from brickparty3d.protocol.actions import NameArchitect, PickCard, PickPartner, Proceed, Ready
from brickparty3d.protocol.record import SandOut
from brickparty3d.protocol.rule_cards import BOX_RULES, Rule
from brickparty3d.protocol.setup import Seat
from brickparty3d.protocol.views import Phase
from tests.support.players import Party, seats

A, B, C, D, E, F, G, H = range(8)


def pairs(party):
    return [team.members for team in party.view(0).teams]


def architects(party):
    return [team.architect for team in party.view(0).teams]


def test_each_seat_is_dealt_two_cards_of_each_value_and_no_card_twice():
    hands = Party(9).referee.record().setup.hands
    assert [[card.value for card in hand] for hand in hands] == [[5, 5, 6, 6, 7, 7, 8, 8]] * 9
    assert len({card for hand in hands for card in hand}) == 72


def test_the_ten_rule_cards_have_the_values_of_the_box():
    assert [rule.card.points for rule in BOX_RULES] == [1, 1, 2, 2, 2, 2, 3, 3, 3, 3]


def test_no_rule_card_comes_twice_until_the_pile_is_empty_and_shuffled_again():
    assert len(set(Party(9, rules=tuple(Rule)).referee.record().setup.rule_pile)) == 9
    few = (Rule.OFF_HAND, Rule.NO_THUMBS, Rule.YES_OR_NO)
    pile = Party(6, rules=few).referee.record().setup.rule_pile
    assert set(pile[:3]) == set(pile[3:]) == set(few)


def test_with_eight_seats_a_picks_f_b_picks_c_d_picks_h_and_e_and_g_are_left():
    party = Party(8).do(A, Proceed())
    for picker, partner in [(A, F), (B, C), (D, H)]:
        assert party.view(G).picker == picker
        party.do(picker, PickPartner(partner))
    assert (party.phase, pairs(party)) == (Phase.ROLES, [(A, F), (B, C), (D, H), (E, G)])


def test_with_odd_seats_the_leader_sits_out_and_the_next_seat_picks_first():
    party = Party(5, first_leader=E).do(A, Proceed())
    assert party.act(A, PickPartner(E))
    party.do(A, PickPartner(C))
    assert pairs(party) == [(A, C), (B, D)]
    assert party.view(E).team is None
    assert "sit this round out" in party.act(E, Ready()).reason


@pytest.mark.parametrize(("count", "team"), [(2, (A, B)), (3, (B, C))])
def test_with_one_team_there_is_nothing_to_pick(count, team):
    party = Party(count).do(A, Proceed())
    assert (party.phase, pairs(party)) == (Phase.ROLES, [team])


def test_only_the_picker_picks_and_only_someone_who_is_free():
    party = Party(6).do(A, Proceed(), PickPartner(C))
    assert "not your turn" in party.act(D, PickPartner(E)).reason
    for partner in (A, B, C, -1, 6):
        assert "free" in party.act(B, PickPartner(partner)).reason


def test_only_the_architect_picks_a_card_and_only_from_the_hand():
    party = Party().to_roles()
    assert party.act(A, PickCard(0))
    assert party.act(A, NameArchitect(C))
    party.do(A, NameArchitect(B))
    assert party.act(A, PickCard(0)) and party.act(B, PickCard(8)) and party.act(B, PickCard(-1))
    party.do(B, PickCard(0), PickCard(7))
    assert party.view(B).card == party.referee.record().setup.hands[B][7]


def test_swapping_roles_drops_the_card_and_the_readiness():
    party = Party(duo=True).to_roles().do(A, PickCard(0), Ready(), NameArchitect(A))
    assert party.team(0).ready
    party.do(A, NameArchitect(C))
    assert (party.team(0).builder, party.team(0).ready, party.view(C).card) == (A, False, None)
    assert "Pick a card" in party.act(C, Ready()).reason


def test_once_every_team_is_ready_the_rest_of_the_sand_is_skipped():
    party = Party(duo=True).to_roles().wait(4).do(A, PickCard(0)).do(B, PickCard(0), Ready())
    assert party.phase is Phase.ROLES
    view = party.do(C, Ready()).view(C)
    assert (view.phase, view.sand, view.build_started) == (Phase.BUILD, None, 4)


def test_when_the_sand_runs_out_the_member_nearest_the_leader_is_the_architect():
    party = Party(6, first_leader=E).do(A, Proceed()).do(E, PickPartner(B)).do(F, PickPartner(A))
    assert party.wait(29.999).phase is Phase.ROLES
    assert (party.wait(0.001).phase, architects(party)) == (Phase.BUILD, [E, F, C])


def test_an_architect_without_a_card_gets_a_random_one_which_is_logged():
    picks = set()
    for seed in range(8):
        party = Party(seed=seed).to_roles().do(A, NameArchitect(B))
        party.do(C, NameArchitect(D)).do(D, PickCard(3)).wait(100)
        record = party.referee.record()
        (pick,) = record.actions[-1].action.picks
        assert (record.actions[-1].at, record.actions[-1].action) == (30, SandOut((pick,)))
        assert party.card(0) == record.setup.hands[B][pick]
        assert party.card(1) == record.setup.hands[D][3]
        picks.add(pick)
    assert len(picks) > 2


def test_the_duo_has_fixed_teams_and_offers_the_roles_alternately():
    party = Party(duo=True)
    for offered in [[A, B], [C, D], [A, B], [C, D]]:
        assert (pairs(party), architects(party)) == ([(A, C), (B, D)], offered)
        party.to_build().to_next_round()
    assert party.phase is Phase.OVER


def test_after_a_swap_whoever_built_is_offered_the_card():
    party = Party(duo=True).to_roles().do(A, NameArchitect(C)).wait(30).to_next_round()
    assert architects(party) == [A, D]


def test_one_person_can_be_the_architect_of_all_eight_rounds_of_a_long_duo():
    party, played = Party(duo=True, laps=2), set()
    for _ in range(8):
        party.to_roles().do(A, NameArchitect(A)).wait(30)
        played.add(party.card(0))
        party.to_next_round()
    assert (party.phase, len(played)) == (Phase.OVER, 8)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"who": 1}, "2 to 9 seats"),
        ({"who": (*seats(9), Seat("J"))}, "2 to 9 seats"),
        ({"who": 2, "duo": True}, "4 seats"),
        ({"who": (Seat("x" * 81), Seat("B"))}, "80 characters"),
        ({"laps": 0}, "leads once"),
        ({"who": 6, "laps": 2}, "too few"),
        ({"first_leader": 4}, "first leader"),
        ({"rules": (Rule.OFF_HAND,) * 2}, "one of each"),
        ({"timer_scale": 0}, "timers"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused_plainly(options, cause):
    with pytest.raises(PlainError, match=cause):
        Party(**options)
