"""The two-player game with cards on paper."""

import pytest

from brickparty3d.cards.printed_numbers import numbered
from brickparty3d.cards.reader import read_deck
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.replay import replay
from tests.support.couch import Couch, view_of

NUMBERS = {entry.name: number for number, entry in numbered(read_deck("figures").entries).items()}


def choosing(folder, deck="figures", **options):
    couch = Couch(folder, warmed_up=True, names=("Ada", "Ben"), deck=deck, **options)
    couch.click("duo")
    couch.click("printed")
    couch.click("start")
    couch.key("Space")
    return couch


def playing(folder, name):
    couch = choosing(folder)
    couch.type(NUMBERS[name])
    couch.key("Enter")
    couch.wait(1)
    return couch


def test_the_card_whose_number_is_typed_is_built_revealed_and_recorded(tmp_path):
    couch = playing(tmp_path, "Giraffe")
    assert couch.sees("Overhangs allowed") and not couch.sees("Giraffe")
    couch.build(couch.ask(view_of, 0).card)
    couch.call_done()
    couch.wait(8)
    assert couch.sees("It's the Giraffe!")
    verdict = replay(couch.services.nav.screen.match._referee.record()).view(0).verdicts[0]
    assert (verdict.card.name, verdict.card_points) == ("Giraffe", 6)


def test_the_screen_is_the_same_whichever_card_is_played(tmp_path):
    pictures = []
    for name in ("Chair", "Dinosaur"):
        couch = choosing(tmp_path / name)
        couch.type(NUMBERS[name])
        typed = couch.pixels()
        couch.key("Space", "Tab", "S", "A")
        couch.wait(1)
        assert couch.ask(view_of, 0).card.name == name
        pictures.append((typed, couch.pixels()))
    assert pictures[0] == pictures[1]


def test_the_mouse_alone_can_type_a_number_and_mend_a_slip(tmp_path):
    couch = choosing(tmp_path)
    for key in ("9", "rub-out", *NUMBERS["Dog"].replace("-", ""), "play-card"):
        couch.click(key)
    assert couch.ask(view_of, 0).card.name == "Dog"


@pytest.mark.parametrize("digits", ["", "7", "000", "9999999999", NUMBERS["Dog"][1:]])
def test_a_wrong_number_is_refused_and_the_sand_waits(tmp_path, digits):
    couch = choosing(tmp_path)
    couch.type(digits)
    couch.key("Enter")
    couch.wait(120)
    assert couch.sees("No card of this deck has that number")
    assert couch.ask(view_of, 0).phase is Phase.ROLES
    assert couch.services.nav.lay_out().cut == []


def test_a_continued_game_still_knows_its_deck(tmp_path):
    couch = choosing(tmp_path)
    couch.services.remember(deck="walls")
    couch.services.nav.screen.pause()
    couch.services.nav.go_home()
    couch.click("continue")
    couch.key("Esc")
    couch.type(NUMBERS["Dog"])
    couch.key("Enter")
    assert couch.ask(view_of, 0).card.name == "Dog"


def test_a_pair_whose_deck_file_is_gone_can_go_on_with_peek(tmp_path):
    deck = tmp_path / "ours.toml"
    deck.write_text('[[card]]\nheights = "4221426"')
    couch = choosing(tmp_path, str(deck))
    deck.unlink()
    couch.type("100")
    couch.key("Enter")
    assert couch.sees("no such deck")
    couch.key("Esc", "Esc")
    couch.click("secret")
    couch.click("peek")
    couch.peek()
    couch.key("Space")
    assert couch.ask(view_of, 0).phase is Phase.BUILD
