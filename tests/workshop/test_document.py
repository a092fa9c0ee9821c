import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.bricks.cubes import at_the_corner
from brickparty3d.bricks.support import Support
from brickparty3d.cards.deck import Deck, DeckEntry
from brickparty3d.errors import PlainError
from brickparty3d.workshop.document import new_document, open_document
from tests.support.workbench import TYPED

COMMENTS = ["# Our family deck", "# since last summer", "# Ben made this one", "# checked"]
COMMENTS += ["# do not touch"]
ARCH = ((0, 0, 0), (0, 1, 0), (1, 1, 0), (1, 1, 1))
FRENCH = TYPED.replace("Steps", "Château")
FORMS = {
    **{name: FRENCH.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")},
    **{
        name: text.encode()
        for name, text in {
            "Windows line ends": FRENCH.replace("\n", "\r\n"),
            "indented": textwrap.indent(FRENCH, "\t"),
            "blank lines": FRENCH.replace('= """\n', '= """\n\n\n'),
            "tabs": FRENCH.replace("2 1\n1 .", "2\t1\n1\t."),
            "commas": FRENCH.replace("2 1\n1 .", "2,1\n1,0"),
            "no separators and short rows": FRENCH.replace("2 1\n1 .", "21\n1"),
            "X for a cube": FRENCH.replace("#..\n##.\n###", "X\nxX\nXXx"),
            "capital keys": FRENCH.replace("name", "NAME").replace("front", "Front"),
            "a value in quotes": FRENCH.replace("value = 2", 'value = "2"'),
            "single quotes": FRENCH.replace('"""', "'''"),
            "a quoted header": FRENCH.replace("[[Card]]", '[["card"]]'),
            "no last line end": FRENCH.rstrip(),
        }.items()
    },
}


def opened(data):
    return open_document(data if isinstance(data, bytes) else data.encode(), "ours.toml", "ours")


def reopened(document):
    again = opened(document.data)
    assert (again.name, again.support) == (document.name, document.support)
    assert again.entries == document.entries
    return again


@pytest.mark.parametrize("form", FORMS)
def test_a_deck_in_any_form_is_saved_with_the_same_cards_and_comments(form):
    document = opened(FORMS[form])
    assert reopened(document).entries == opened(FRENCH).entries
    for at, entry in enumerate(document.entries):
        document = document.with_card(entry, at)
    assert reopened(document).entries == opened(FRENCH).entries
    changed = document.renamed("Ours").with_card(DeckEntry("Arch", ARCH, 2), 0).moved(0, 1)
    assert reopened(changed).entries[1] == DeckEntry("Arch", ARCH, 2)
    assert [changed.data.decode().count(comment) for comment in COMMENTS] == [1] * len(COMMENTS)


def test_a_new_name_changes_one_line_and_nothing_else():
    text = TYPED.replace("[[Card]]", "[[card]]").replace("\n", "\r\n")
    assert opened(text).renamed("Ours").data.decode() == text.replace('"Family"', '"Ours"')


def test_a_comment_goes_where_its_card_goes():
    document = opened(TYPED)
    assert b"Ben made" not in document.without(0).data
    assert b"Our family" in document.without(0).data
    moved = document.moved(0, 1).data
    assert moved.index(b"heights") < moved.index(b"Ben made") < moved.index(b"Steps")


@pytest.mark.parametrize(
    "text",
    [
        'card = [{front = "##"}, {heights = "1 2"}]  # short\n',
        "Card = []  # short\n",
        '# short\n[[card]]\nname = """\n[[card]]\n# not a comment"""\nfront = "#"',
        '[[card]]\nlayers = [\n"#",  # short\n"#"]\n',
    ],
)
def test_rarer_toml_can_be_added_to_and_changed(text):
    document = opened(text)
    grown = reopened(document.with_card(DeckEntry("Dot", ((0, 0, 0),), 1)))
    assert grown.entries[:-1] == document.entries
    assert b"# short" in reopened(grown.with_card(DeckEntry("Arch", ARCH, 2), 0)).data


def test_an_overhang_gives_the_deck_studs_until_it_is_gone():
    document = reopened(opened(TYPED).with_card(DeckEntry("Arch", ARCH, 2)))
    assert document.support is Support.STUDS
    with pytest.raises(PlainError, match="Arch has an overhang"):
        document.with_support(Support.BRIX)
    assert document.without(2).with_support(Support.BRIX).support is Support.BRIX


@settings(max_examples=60)
@given(
    st.sets(st.tuples(*[st.integers(0, 3)] * 3), min_size=1).map(at_the_corner),
    st.text(max_size=20) | st.sampled_from(['"""', "[[card]]", "# no", "\\", "<b>", "🧱"]),
)
def test_any_shape_with_any_name_reads_back(cubes, name):
    for document in (opened(TYPED), new_document(Deck(f"Deck {name}", Support.BRIX, ()))):
        added = document.with_card(DeckEntry(name, cubes))
        assert reopened(added).entries[-1].cubes == cubes
        assert reopened(added.with_card(DeckEntry(name, cubes), 0)).entries[0].cubes == cubes
