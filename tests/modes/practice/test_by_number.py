"""Opening a printed card in Practice."""

from brickparty3d.cards.printed_numbers import numbered
from brickparty3d.cards.reader import read_deck
from tests.support.couch import Couch


def test_a_card_of_any_deck_opens_by_its_number_and_a_slip_opens_none(tmp_path):
    number, entry = list(numbered(read_deck("figures").entries).items())[11]
    couch = Couch(tmp_path)
    couch.click("practice")
    couch.click("printed-card")
    couch.type(number + "9")
    assert couch.sees("No card has that number") and not couch.offers("open")
    couch.click("rub-out")
    couch.key("Enter")
    assert couch.nav.screen.view.card.cubes == entry.cubes
