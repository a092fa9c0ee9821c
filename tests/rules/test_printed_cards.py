from msgspec.structs import replace

from brickparty3d.cards.printed_numbers import numbered, printed_card
from brickparty3d.cards.reader import read_deck
from brickparty3d.protocol.actions import NameArchitect, PlayPrinted, Ready
from brickparty3d.protocol.setup import Strength
from brickparty3d.protocol.views import Phase
from tests.support.players import Party, against


def on_paper(deck, value):
    cards = numbered(read_deck(deck).entries).items()
    numbers = [number for number, entry in cards if entry.value == value]
    return [printed_card(deck, number.replace("-", "")) for number in numbers[:5]]


FIVES, SIXES = on_paper("walls", 5), on_paper("walls", 6)


def choosing():
    return Party(against(Strength.EASY), duo=True, laps=2).to_roles()


def play(party, card):
    party.do(party.team(0).architect, PlayPrinted(card), Ready())
    while party.phase is Phase.ROLES:
        party.wait(1)
    return party.to_next_round().to_roles()


def test_a_printed_card_takes_the_place_of_one_of_its_value_and_the_builder_sees_nothing():
    party = choosing()
    before = party.view(2)
    party.do(0, PlayPrinted(FIVES[0]), PlayPrinted(SIXES[0]))
    assert party.card(0) == SIXES[0]
    assert [card.value for card in party.view(0).hand] == [5, 5, 6, 6, 7, 7, 8, 8]
    assert party.view(2) == before


def test_an_architect_plays_only_two_cards_of_a_value():
    party = choosing()
    for card in FIVES[:4]:
        play(party, card)
    assert (
        party.act(0, PlayPrinted(FIVES[4])).reason == "You have no card of that value left to play"
    )
    party.do(0, PlayPrinted(SIXES[0]))


def test_a_pair_cannot_play_a_card_twice():
    assert "played already" in play(choosing(), FIVES[0]).act(2, PlayPrinted(FIVES[0])).reason


def test_only_an_architect_may_play_one():
    assert "Only the architect" in choosing().act(2, PlayPrinted(FIVES[0])).reason
    party = Party(4).to_roles().do(0, NameArchitect(0))
    assert party.do(0, PlayPrinted(FIVES[0])).team(0).architect == 0


def test_a_card_with_a_false_value_or_another_support_rule_is_refused():
    for card in (replace(FIVES[0], value=8), on_paper("figures", 5)[0]):
        assert "not for this game" in choosing().act(0, PlayPrinted(card)).reason
