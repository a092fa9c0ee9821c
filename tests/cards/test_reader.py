import codecs
import textwrap
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brickparty3d.bricks.cubes import heights
from brickparty3d.bricks.support import Support
from brickparty3d.cards.check import checked
from brickparty3d.cards.reader import read_deck
from brickparty3d.errors import PlainError

SAMPLE = Path(__file__).parents[1] / "samples" / "deck-1.toml"
CLEAN = '''format = 1
name = "Fête"

[[card]]
name = "Dais"
value = 3
heights = """
. 2 1
3 . 2
1 1 .
"""

[[card]]
name = "Château"
front = """
.#..
.#.#
####
"""
'''
HEIGHTS, FRONT = ". 2 1\n3 . 2\n1 1 .\n", ".#..\n.#.#\n####\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("decks") / "ours.toml"

    def read(saved):
        path.write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        return read_deck(str(path))

    return read


def card(key, drawing):
    return f'[[card]]\n{key} = """\n{drawing}\n"""\n'


def test_the_sample_of_format_1_opens():
    deck = checked(read_deck(str(SAMPLE)), "sample")
    shed, arch, table = deck.entries
    assert (deck.name, deck.support) == ("Garden", Support.STUDS)
    assert (shed.name, shed.family) == ("Potting Shed", "buildings")
    assert heights(shed.cubes) == {(0, 0): 3, (1, 0): 2, (2, 0): 2, (0, 1): 2, (1, 1): 1}
    assert set(arch.cubes) == {(x, y, 0) for x in (0, 2) for y in range(3)} | {(1, 2, 0)}
    assert table.cubes == ((0, 1, 1), (1, 0, 1), (1, 1, 0), (1, 1, 1), (2, 1, 1))
    assert [entry.value for entry in deck.entries] == [3, 2, 2]


def test_paint_and_part_may_use_the_mark_of_their_drawing(read):
    text = card("front", "##\n##") + 'paint = "r#\\n#b"\npart = ".#"'
    assert read(text.replace("#", "*")) == read(text)


def test_only_a_drawing_is_required(read):
    deck = read(card("front", "#"))
    assert (deck.name, deck.support, deck.entries[0].name) == ("ours", Support.BRIX, "Card 1")


SAME = {
    **{
        encoding: CLEAN.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "big-endian with a mark": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "line ends converted twice": CLEAN.replace("\n", "\r\r\n"),
    "indented": textwrap.indent(CLEAN, "    "),
    "indented with tabs": textwrap.indent(CLEAN, "\t"),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "blank lines": CLEAN.replace(HEIGHTS, f"\n \n{HEIGHTS}\n").replace(FRONT, f"\n{FRONT} \n\n"),
    "commas": CLEAN.replace(HEIGHTS, "0, 2, 1\n3, 0, 2\n1, 1, 0\n"),
    "empty commas": CLEAN.replace(HEIGHTS, ",2,1\n3,,2\n1,1,\n"),
    "semicolons": CLEAN.replace(HEIGHTS, ";2;1\n3;;2\n1;1;\n"),
    "spreadsheet": CLEAN.replace(HEIGHTS, "\t2\t1\n3\t\t2\n1\t1\t\n"),
    "indented spreadsheet": CLEAN.replace(HEIGHTS, "  \t2\t1\n  3\t\t2\n  1\t1\n"),
    "spreadsheet front": CLEAN.replace(FRONT, "\tx\t\t\n\tx\t\tx\nx\tx\tx\tx\n"),
    "no separators": CLEAN.replace(HEIGHTS, ".21\n302\n11\n"),
    "empty margins": CLEAN.replace(HEIGHTS, ". . . .\n. . 2 1\n. 3 . 2\n. 1 1\n"),
    "x and spaces": CLEAN.replace(FRONT, " X\n x x\nXXxx\n"),
    "capitals": CLEAN.replace("[[card]]", "[[Card]]", 1).replace("name", "NAME"),
    "quoted numbers": CLEAN.replace("= 3", '= "3"').replace("= 1", '= " 1"'),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "separate accents": unicodedata.normalize("NFD", CLEAN),
    "layers": CLEAN.replace(f'heights = """\n{HEIGHTS}"""', r'''layers = [
        """
        .##
        #.#
        ##.
        """, ".#.\n#.#", "...\n#"]'''),
    "stars": CLEAN.replace("#", "*"),
    "letters in both cases": CLEAN.replace("#", "o").replace("oooo", "OOoo"),
    "emoji": CLEAN.replace("#", "\u2b1b\ufe0f"),
    "starred layers": CLEAN.replace(f'front = """\n{FRONT}"""', 'layers = ["****", " * *", " *"]'),
    "spaced layers": CLEAN.replace(f'front = """\n{FRONT}"""', 'layers = ["####", " # #", " #"]'),
}  # fmt: skip


@pytest.mark.parametrize("form", SAME)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, form):
    assert SAME[form] != CLEAN
    assert read(SAME[form]) == read(CLEAN)


@pytest.mark.parametrize(
    ("drawing", "tops"),
    [("10", [1]), ("12", [1, 2]), ("10 .", [10]), ("10,", [10]), ("12 1\n11", [12, 11, 1])],
)
def test_heights_are_read_digit_by_digit_only_when_no_row_has_a_separator(read, drawing, tops):
    assert list(heights(read(card("heights", drawing)).entries[0].cubes).values()) == tops


DAIS, CHATEAU = 'card 1 "Dais"', 'card 2 "Château"'
BAD = {
    "empty": ("", "no cards"),
    "binary": (b"\x89PNG\0\0\0\r\x81\xd8", "not a plain text file"),
    "newer": (CLEAN.replace("format = 1", "shine = 1\nformat = 2"), "format 2", "Update"),
    "format in words": (CLEAN.replace("= 1", '= "one"'), "format = 1"),
    "support": ('support = "glue"\n' + CLEAN, '"glue"', '"studs"'),
    "support in a card": (CLEAN + 'support = "studs"', CHATEAU, "above the first"),
    "misspelt": (CLEAN.replace("front", "fornt"), CHATEAU, 'Did you mean "front"'),
    "plural": (CLEAN.replace("[[card]]", "[[cards]]"), 'Did you mean "card"'),
    "one bracket": ('[card]\nfront = "#"', "two brackets"),
    "no header": ('front = "#"', "outside any card"),
    "twice": (CLEAN + 'name = "B"', CHATEAU, "twice"),
    "twice in two cases": (CLEAN + 'Name = "B"', CHATEAU, "twice"),
    "two drawings": (CLEAN + 'heights = "1"', CHATEAU, "heights and front"),
    "no drawing": (CLEAN + "[[card]]", "card 3", "no drawing"),
    "no cubes": (CLEAN.replace(FRONT, "..\n"), CHATEAU, "no cubes"),
    "letter": (CLEAN.replace("3 . 2", "3 o 2"), DAIS, "row 2", '"o"'),
    "negative": (CLEAN.replace("3 . 2", "3 -1 2"), DAIS, '"-1"'),
    "superscript": (CLEAN.replace("3 . 2", "3 ² 2"), DAIS, '"²"'),
    "wrong mark": (CLEAN.replace(".#.#", ".#o#"), CHATEAU, "row 2", '"o"'),
    "two marks": (CLEAN.replace("#", "*").replace(".*.*", "-*-*"), "row 2", '"-" as well as "*"'),
    "a mark a layer": ('[[card]]\nlayers = ["**", "#"]', "layer 2", '"#" as well as "*"'),
    "open quote": (CLEAN.replace('"Dais"', '"Dais'), DAIS, "line 5", "closing quote"),
    "curly quotes": (CLEAN.replace('"Dais"', "“Dais”"), "line 5", "straight quotes"),
    "open drawing": (CLEAN.replace(HEIGHTS + '"""', HEIGHTS), DAIS, "line 7", "never closed"),
    "open last drawing": (CLEAN.removesuffix('"""\n'), CHATEAU, "never closed"),
    "value 10": (CLEAN.replace("= 3", "= 10"), DAIS, "1 to 9"),
    "value true": (CLEAN.replace("= 3", "= true"), DAIS, "1 to 9"),
    "value 2.5": (CLEAN.replace("= 3", "= 2.5"), DAIS, "1 to 9"),
    "name a list": (CLEAN.replace('"Dais"', "[1]"), "card 1", "not text"),
    "heights a list": ("[[card]]\nheights = [[1, 2]]", "card 1", "not text"),
    "layers a text": ('[[card]]\nlayers = "#"', "card 1", "list of drawings"),
    "too high": (card("heights", "13 1"), "too high", "12"),
    "too tall a front": (card("front", "#\n" * 13), "too high", "12"),
    "too wide": (card("front", "#" + "." * 11 + "#"), "too wide", "12"),
    "too deep": (card("heights", "1\n" * 13), "too deep", "12"),
    "too many layers": ("[[card]]\nlayers = [" + '"#",' * 13 + "]", "too high", "12"),
    "long name": (CLEAN.replace("Dais", "a" * 81), "card 1", "80"),
    "too many cards": (card("front", "#") * 10_001, "10,000"),
    "too many inline cards": ("card = [" + '{front = "#"},' * 10_001 + "]", "10,000"),
    "too big": (CLEAN + "#" * 5 * 2**20, "5 MB"),
    "a million values": ("card = [" + "{}," * 10**6 + "]", "more keys and values", "10,000"),
    "after idle lines": (
        "\n\n# a\n  \n" + CLEAN.replace('name = "Dais"', '\n# b = "\n\nname = "Dais'),
        DAIS,
        "line 12 ",
    ),
    "deep lists": ("a = " + "[" * 100_000, "nested"),
    "deep keys": ("a" + ".a" * 100_000 + " = 1", "nested"),
    "endless number": ("format = " + "9" * 100_000, "too long"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_gets_one_short_line_with_the_file_the_card_and_the_cause(read, fault):
    saved, *words = BAD[fault]
    with pytest.raises(PlainError) as refusal:
        read(saved)
    message = str(refusal.value)
    assert [word for word in ["ours.toml", *words] if word not in message] == []
    assert "\n" not in message
    assert len(message) < 500


def test_a_file_at_the_limits_is_read(read):
    biggest = card("heights", ("12 " * 12 + "\n") * 12) + f'name = "{"é" * 80}"\n'
    deck = read(biggest + card("front", "#") * 9_999)
    assert (len(deck.entries), len(deck.entries[0].cubes)) == (10_000, 12**3)


def test_megabytes_of_comments_and_blank_lines_change_nothing(read):
    assert read(CLEAN + "# a = [1, 2]\n\n" * 350_000) == read(CLEAN)


def test_a_name_cannot_command_the_terminal(read):
    assert read(card("front", "#") + r'name = "a\u001b[2J\nb"').entries[0].name == "a [2J b"


def test_a_folder_and_a_missing_file_are_told_apart(tmp_path):
    with pytest.raises(PlainError, match="is a folder"):
        read_deck(str(tmp_path))
    with pytest.raises(PlainError, match=r"no such deck or file.*walls, solids, figures"):
        read_deck(str(tmp_path / "wals"))


@given(
    st.integers(0, len(CLEAN)), st.integers(0, 9), st.text("[]{}=\"'\\\n\t #.,x019é\0", max_size=6)
)
def test_a_damaged_file_is_read_or_refused_by_name(read, at, cut, typed):
    try:
        deck = read(CLEAN[:at] + typed + CLEAN[at + cut :])
    except PlainError as error:
        assert "ours.toml" in str(error)
    else:
        assert deck.entries
        assert all(entry.cubes for entry in deck.entries)
