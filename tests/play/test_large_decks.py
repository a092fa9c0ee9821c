"""A large deck is checked on a screen with progress, however it came to be chosen."""

import pytest
from click.testing import CliRunner

from brickparty3d.cards import check, checked_decks
from brickparty3d.cli import play
from brickparty3d.cli.main import program
from brickparty3d.play.decks.checking import CheckDeck
from brickparty3d.play.stage.game_screen import GameScreen
from tests.support.couch import Couch, until

READY = {"warmed_up": True, "secret": "divider", "names": ("Ada", "Ben")}
CARDS = '[[card]]\nfront = "#"\n' * 450


@pytest.fixture
def deck(tmp_path, monkeypatch):
    """A deck that counts as large, and whose cards the game's own process may not value."""
    monkeypatch.setattr(checked_decks, "QUICK_BYTES", 1000)
    monkeypatch.setattr(check, "value_of", lambda *_: pytest.fail("a frame would wait"))
    path = tmp_path / "decks" / "Large.toml"
    path.parent.mkdir()
    path.write_text(CARDS)
    return path


def screen(couch):
    return couch.services.nav.screen


def sit_through_the_check(couch):
    """Return all that was written on the way."""
    assert isinstance(screen(couch), CheckDeck)
    seen = set()

    def is_over():
        seen.update(n for n in (0, 200, 400) if couch.sees(f"{n} of 450 cards"))
        return not isinstance(screen(couch), CheckDeck)

    until(couch, is_over)
    return seen


def test_the_window_opens_before_the_cards_are_checked(deck, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(play, "play", lambda mode, **options: opened.append(options["deck"]))
    CliRunner().invoke(program, ["duo", "--deck", "large", "--data-dir", str(tmp_path)])
    assert opened == [str(deck)]


@pytest.mark.parametrize("mode", ["duo", "party", "sprint"])
def test_a_mode_shows_progress_and_then_deals_without_checking_again(deck, tmp_path, mode):
    couch = Couch(tmp_path, **READY)
    couch.services.deck = str(deck)
    couch.click(mode)
    assert sit_through_the_check(couch)
    couch.click("start")
    assert isinstance(screen(couch), GameScreen) and couch.services.settings.deck == str(deck)


def test_stopping_goes_back_to_the_deck_that_was_chosen_before(deck, tmp_path):
    couch = Couch(tmp_path, deck="solids", **READY)
    for name in ("duo", "options", "deck:more", "deck-5"):
        couch.click(name)
    assert isinstance(screen(couch), CheckDeck)
    couch.click("back")
    assert couch.sees("All options") and couch.services.settings.deck == "solids"


def test_bad_cards_in_a_remembered_deck_make_one_notice(deck, tmp_path):
    deck.write_text(CARDS + '[[card]]\nfront = "#"\nvalue = 2\n' * 3)
    couch = Couch(tmp_path, deck="Large", played_together=True, **READY)
    couch.click("duo")
    sit_through_the_check(couch)
    assert couch.sees("card 451") and couch.sees("2 more") and screen(couch).deck == "mixed"
