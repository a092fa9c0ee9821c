from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from brickparty3d.bricks.card import PLAIN, Card
from brickparty3d.bricks.cubes import shifted
from brickparty3d.bricks.support import Support
from brickparty3d.cards.deck import Deck
from brickparty3d.cards.motions import motions
from brickparty3d.cards.palette import palette
from brickparty3d.cards.printed_numbers import numbered, printed_card
from brickparty3d.cards.reader import BUILT_IN, read_deck
from brickparty3d.cards.schemes import REGIONS, letters_of, schemes
from brickparty3d.cards.starters import starters
from brickparty3d.cards.supply import load_supply
from brickparty3d.cards.writer import deck_toml
from brickparty3d.errors import PlainError
from brickparty3d.workshop.document import open_document
from brickparty3d.workshop.draft import Draft, centred

CHICK = 'name = "Chick"\nfront = """\n.##.\n.###\n"""\n'


@pytest.fixture
def read(tmp_path):
    def read(card):
        path = tmp_path / "ours.toml"
        path.write_text(f"[[card]]\n{card}")
        return read_deck(str(path)).entries[0]

    return read


def letters(entry):
    return entry.look.letters(entry.cubes)


def test_paint_lies_over_the_drawing_however_it_is_typed(read):
    entry = read(
        CHICK + 'Motion = " Hop"\nPAINT = """\n\n    .Ok\n    .#y\n  """\npart = ".\\n...x"'
    )
    assert letters(entry) == {(0, 1, 0): "o", (1, 1, 0): "k", (1, 0, 0): "y"}
    assert (entry.motion, entry.look.moving(entry.cubes)) == ("hop", {(2, 0, 0)})
    assert entry.cubes == read(CHICK).cubes
    coloured = letters_of(entry.cubes, entry.look)
    assert coloured.keys() == set(entry.cubes) and letters(entry).items() < coloured.items()


def test_a_column_is_painted_from_its_top_down(read):
    shape = 'heights = """\n. . .\n. 3 1\n. 2 .\n"""\n'
    entry = read(shape + 'paint = """\n.\n. rw b\n. .g\n"""')
    tall = {(0, 2, 0): "r", (0, 1, 0): "w", (0, 0, 0): "w"}
    assert letters(entry) == tall | {(1, 0, 0): "b", (0, 0, 1): "g"}
    assert set(letters(read(shape + 'paint = ".\\n.rb"')).values()) == {"r", "b"}
    assert letters(read(shape + 'paint = [".", ".\\n.\\n.p"]')) == {(0, 1, 1): "p"}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('paint = ".yq"', 'row 1 of paint has "q" in place 3. The colours are r red, o orange'),
        ('paint = ".yy\\nyyy"', 'row 2 of paint has "y" in place 1. The card has no cube there'),
        ('paint = [".y", "...y"]', 'row 1 of layer 2 of paint has "y" in place 4. The card has no'),
        ("paint = 3", "paint is not text"),
        ('part = ".y"', 'row 1 of part has "y" in place 2. Use "#"'),
        ('motion = "wadle"', 'the motion "wadle" is unknown. The motions are beat, bounce'),
    ],
)
def test_a_fault_names_the_file_the_card_and_the_cause(read, keys, cause):
    with pytest.raises(PlainError) as raised:
        read(CHICK + keys)
    assert f'ours.toml, card 1 "Chick": {cause}' in str(raised.value)


def test_any_paint_survives_being_written_and_read(tmp_path, read):
    chance = Random(1)
    shapes = [*read_deck("figures").entries, *read_deck("solids").entries[::4]]
    shapes.append(read('heights = "3\\n2"'))
    entries = tuple(
        replace(
            entry,
            paint="".join(chance.choices("..rwb", k=len(entry.cubes))).rstrip("."),
            part=tuple(sorted(chance.sample(range(len(entry.cubes)), 2))),
        )
        for entry in shapes
    )
    path = tmp_path / "any.toml"
    path.write_text(deck_toml(Deck("Any", Support.STUDS, entries), "Random paint"))
    assert read_deck(str(path)).entries == entries


def test_the_workshop_keeps_paint_on_the_cubes_that_stay():
    text = f'[[card]]\n{CHICK}paint = ".ok\\n.yyw"\npart = ".\\n...#"\nmotion = "hop"\n'
    document = open_document(text.encode(), "ours.toml", "ours")
    old = document.entries[0]
    beak, eye, *_ = shifted([(0, 1, 0), (1, 1, 0)], centred(old.cubes)[0])
    draft = (
        Draft(replaces=old)
        .of_card(old)
        .with_cubes({*centred(old.cubes), (beak[0] - 1, 0, beak[2])} - {eye})
    )
    saved = document.with_card(draft.entry("Chick", 2), 0)
    new = open_document(saved.data, "ours.toml", "ours").entries[0]
    assert letters(new) == {(1, 1, 0): "o", (1, 0, 0): "y", (2, 0, 0): "y", (3, 0, 0): "w"}
    assert (new.motion, new.look.moving(new.cubes)) == ("hop", {(3, 0, 0)})


def test_a_dealt_card_carries_its_look_and_an_older_one_needs_none():
    number, duck = next(
        e for e in numbered(read_deck("figures").entries).items() if "Duck" in e[1].name
    )
    card = load_supply("figures").card(duck)
    assert card.look == duck.look != PLAIN
    assert printed_card("figures", number.replace("-", "")) == card
    assert msgspec.json.decode(msgspec.json.encode(card), type=Card) == card
    assert b"look" not in msgspec.json.encode(replace(card, look=PLAIN))


def test_every_figure_is_painted_whole_and_every_family_has_schemes():
    for entry in read_deck("figures").entries:
        assert len(letters(entry)) == len(entry.cubes) and entry.motion, entry.name
    decks = starters(), *map(read_deck, BUILT_IN)
    assert {entry.family for deck in decks for entry in deck.entries} <= schemes().keys()
    for scheme in (scheme for family in schemes().values() for scheme in family):
        assert scheme.motion in motions() and scheme.coats.keys() <= REGIONS.keys()
        assert set("".join(scheme.coats.values())) <= palette().keys()
