from concurrent.futures import ThreadPoolExecutor

import pytest

from brickparty3d.text.catalogue import (
    ENGLISH,
    current_language,
    language,
    set_language,
    tr,
    tr_name,
    trc,
    trn,
)
from brickparty3d.text.languages import language_for
from brickparty3d.text.phrase import Phrase
from tests.support.languages import only_languages


@pytest.fixture
def polish(tmp_path):
    """Polish has three plural forms."""
    texts = {
        "Back": "Wstecz",
        ("of a card", "Back"): "Rewers",
        ("name", "Castle"): "Zamek",
        "{winner} beats {loser}": "{loser} przegrywa z {winner}",
        ("{n} card", "{n} cards"): ("{n} karta", "{n} karty", "{n} kart"),
    }
    with only_languages(tmp_path, pl=texts):
        yield language_for(["pl"])


def test_english_is_the_message_with_its_placeholders_filled():
    assert tr("Round {round} of {rounds:,}", round=2, rounds=1000) == "Round 2 of 1,000"
    assert tr(Phrase("Hello, {name}"), name="Ada") == "Hello, Ada"
    assert trc("of a card", "Back of {card}", card="Castle") == "Back of Castle"
    assert [trn("{n} card", "{n} cards", n) for n in range(3)] == ["0 cards", "1 card", "2 cards"]


def test_a_placeholder_may_have_the_name_of_a_parameter():
    assert tr("{message}", message="a") == "a"
    assert trc("any", "{context}", context="b") == "b"
    assert trn("{plural}", "{plural}", 2, plural="c") == "c"


def test_braces_in_what_a_player_typed_are_left_alone():
    assert tr("Hello, {name}", name="{name} {") == "Hello, {name} {"
    assert tr_name("{0} {") == "{0} {"


def test_a_missing_value_is_an_error():
    with pytest.raises(KeyError):
        tr("Hello, {name}")


@pytest.mark.parametrize(
    ("n", "words"),
    [(0, "kart"), (1, "karta"), (2, "karty"), (5, "kart"), (12, "kart"), (22, "karty")],
)
def test_a_count_picks_one_of_three_plural_forms(polish, n, words):
    with language(polish):
        assert trn("{n} card", "{n} cards", n) == f"{n} {words}"


def test_a_translation_may_reorder_placeholders(polish):
    with language(polish):
        assert tr("{winner} beats {loser}", winner="Ada", loser="Ben") == "Ben przegrywa z Ada"


def test_a_context_tells_the_meanings_of_a_word_apart(polish):
    with language(polish):
        assert (tr("Back"), trc("of a card", "Back")) == ("Wstecz", "Rewers")
        assert (tr_name("Castle"), tr_name("Back")) == ("Zamek", "Back")


def test_what_is_not_translated_stays_english(polish):
    with language(polish):
        assert tr("Quit") == "Quit"
        assert trn("{n} cube", "{n} cubes", 5) == "5 cubes"


def test_an_empty_message_is_not_the_catalogues_header(polish):
    with language(polish):
        assert tr("") == tr(Phrase("")) == tr_name("") == ""


def test_a_phrase_follows_the_language_in_which_it_is_shown(polish):
    back = Phrase("Back")
    assert tr(back) == "Back"
    set_language(polish)
    assert tr(back) == "Wstecz"


def test_the_programs_language_reaches_other_threads_and_a_blocks_does_not(polish):
    with ThreadPoolExecutor(1) as thread:
        set_language(polish)
        assert thread.submit(tr, "Back").result() == "Wstecz"
        with language(ENGLISH):
            assert (tr("Back"), thread.submit(tr, "Back").result()) == ("Back", "Wstecz")


def test_a_block_gives_the_language_back_even_after_an_error(polish):
    with pytest.raises(KeyError), language(polish):
        raise KeyError
    assert current_language() is ENGLISH
