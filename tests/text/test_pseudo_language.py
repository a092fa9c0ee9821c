import math
import re

import pytest

from brickparty3d.bricks.brick import Colour, Shape
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.wall import Illegal, Violation
from brickparty3d.bricks.card import Grade
from brickparty3d.bricks.support import Support
from brickparty3d.cards.supply import load_supply
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import language, tr, tr_name, trc, trn
from tests.support.pseudo_language import PseudoLanguage, pseudo

PLACEHOLDER = re.compile(r"\{[^{}]*\}")
MESSAGES = ["T", "Quit", "Round {round} of {rounds}", "{n:,} games, done at {seconds:.1f} s!"]


def english_in(text):
    return re.findall("[A-Za-z]+", text)


@pytest.mark.parametrize("message", MESSAGES)
def test_a_message_grows_by_two_fifths_and_has_no_plain_letter(message):
    before, after = PLACEHOLDER.sub("", message), PLACEHOLDER.sub("", pseudo(message))
    assert math.ceil(1.4 * len(before)) <= len(after) <= 1.4 * len(before) + 1
    assert not english_in(after)


@pytest.mark.parametrize("message", MESSAGES)
def test_placeholders_and_the_number_of_words_are_kept(message):
    assert PLACEHOLDER.findall(pseudo(message)) == PLACEHOLDER.findall(message)
    assert len(pseudo(message).split()) == len(message.split())


@pytest.mark.parametrize("message", ["", "{a}: {b}", "3…"])
def test_a_message_with_no_letters_is_unchanged(message):
    assert pseudo(message) == message


def test_every_kind_of_message_is_changed_and_values_are_not():
    with language(PseudoLanguage()):
        assert english_in(tr("Hello, {name}", name="Ada")) == ["Ada"]
        assert trc("of a card", "Back") == tr_name("Back") == pseudo("Back")
        assert [trn("card", "cards", n) for n in (1, 2)] == [pseudo("card"), pseudo("cards")]


@pytest.mark.parametrize("kind", [Shape, Colour, Grade, Support, Variant])
def test_the_names_of_an_enum_are_translated_and_distinct(kind):
    with language(PseudoLanguage()):
        names = {member.in_words for member in kind}
    assert len(names) == len(kind)
    assert not english_in("".join(names))


@pytest.mark.parametrize("code", Violation)
def test_every_illegal_brix_move_has_a_translated_reason(code):
    illegal = Illegal(code, ((0, 0, 0),))
    with language(PseudoLanguage()):
        assert illegal.reason and not english_in(illegal.reason)


@pytest.mark.parametrize(
    "card",
    ["heights = '1 99'", "layers = ['#?']", "front = '#############'", "layers = ['.', '#']"],
)
def test_an_error_in_a_deck_is_translated_in_all_its_parts(tmp_path, card):
    path = tmp_path / "deck.toml"
    path.write_text(f"[[card]]\n{card}")
    with language(PseudoLanguage()), pytest.raises(PlainError) as error:
        load_supply(str(path))
    assert not english_in(str(error.value).replace(str(path), ""))
