from random import Random

import msgspec
import pytest

from brickparty3d.protocol.actions import GiveUp, NameArchitect, PickCard, Ready
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import Strength
from brickparty3d.protocol.views import Phase
from tests.support.players import Party, Pile, against


class OtherCardsForThePeople(Pile):
    """Seats 0 and 2 of a duo get cards of another deck. The rival's stay the same."""

    def draw(self, value, count, rng):
        cards = super().draw(value, count, rng)
        cards[0], cards[1], cards[4], cards[5] = Pile([2]).draw(value, 4, Random(0))
        return cards


def seen_by(seat, party):
    frames = []
    party.referee.subscribe(lambda _: frames.append(party.view(seat)))
    return frames


def until_the_check(frames):
    return [msgspec.json.encode(view) for view in frames if view.phase is not Phase.CHECK]


@pytest.mark.parametrize("rule", Rule)
def test_a_builders_view_is_the_same_whichever_cards_were_dealt_or_picked(rule):
    films, cards = [], set()
    for depth, pick in [(1, 0), (1, 7), (3, 3)]:
        party = Party(5, rule, supply=Pile([depth]))
        builder, sitting_out = seen_by(2, party), seen_by(0, party)
        party.to_roles().do(1, NameArchitect(1), PickCard(pick)).wait(30)
        cards.add(party.card(0))
        party.botch(0).done(0).wait(30)
        films.append(until_the_check(builder + sitting_out))
    assert len(cards) == 3
    assert films[0] == films[1] == films[2]


def test_the_rival_builds_the_same_whichever_card_the_people_hold():
    films, cards = [], set()
    for supply, pick in [(Pile(), 0), (Pile(), 7), (OtherCardsForThePeople(), 4)]:
        party = Party(against(Strength.HARD), duo=True, rules=tuple(Rule), supply=supply)
        frames = seen_by(2, party)
        party.to_roles().do(0, PickCard(pick), Ready())
        cards.add(party.card(0))
        party.wait(5).botch(0)
        assert party.play_out().phase is Phase.CHECK
        films.append(until_the_check(frames))
    assert len(cards) == 3
    assert len(films[0]) > 15
    assert films[0] == films[1] == films[2]


def test_an_architect_sees_only_their_own_cards_until_the_check_shows_all_to_all():
    party = Party().to_build()
    hands = party.referee.record().setup.hands
    assert (party.view(0).hand, party.view(0).card) == (hands[0], hands[0][0])
    assert party.view(0).verdicts == ()
    party.to_check()
    assert [verdict.card for verdict in party.view(3).verdicts] == [hands[0][0], hands[2][0]]


def test_the_last_rounds_card_is_gone_when_the_roles_swap():
    party = Party(duo=True).to_build().to_next_round()
    for view in map(party.view, range(4)):
        assert (view.card, view.hand, view.verdicts) == (None, (), ())
    party.to_roles()
    assert (len(party.view(0).hand), len(party.view(2).hand)) == (0, 8)


def test_with_seams_off_an_architects_cards_have_no_plan():
    view = Party(seams=False).to_build().view(0)
    assert {card.plan for card in (view.card, *view.hand)} == {()}


def test_with_backs_turned_the_architect_sees_no_table_until_the_check():
    party = Party(rule=Rule.BACKS_TURNED).to_build().botch(0)
    assert [team.table for team in party.view(0).teams] == [None, None]
    assert party.view(1).teams[0].table.structure
    assert party.done(0).view(2).teams[0].table is None
    assert party.wait(30).view(0).teams[0].table.structure


def test_a_shared_screen_takes_no_table_from_a_back_turned_architect():
    party = Party(2, Rule.BACKS_TURNED, shared_screen=True).to_build().botch(0)
    assert party.view(0).teams == party.view(1).teams
    assert party.view(0).teams[0].table.structure


@pytest.mark.parametrize("shared_screen", [False, True])
def test_closed_eyes_see_no_table_until_the_check(shared_screen):
    party = Party(4, Rule.EYES_CLOSED, shared_screen=shared_screen).to_build().botch(0)
    assert party.view(0).teams[0].table.structure
    assert [team.table for team in party.view(1).teams] == [None, None]
    for architect in (0, 2):
        party.act(architect, GiveUp())
    assert all(team.table for team in party.view(1).teams)
