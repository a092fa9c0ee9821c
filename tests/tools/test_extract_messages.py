from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from tools.extract_messages import TEMPLATE, template
from tools.translator_notes import written_notes

SOURCE = """
FIXES = {"linux": Phrase("Install it.")}

def words(n, fast):
    tr(FIXES["linux"])
    tr("Fast" if fast else "Slow")
    tr("It failed " "({cause}).", cause=tr("no space…"))
    trn("{n} card", "{n} cards", n)
    trc("of a card", "Back")
    Phrase("left", context="edge")
    return f"{tr('Back')}!"
"""


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "brickparty3d").mkdir()
    (tmp_path / "brickparty3d/words.py").write_text(SOURCE, "utf-8")
    (tmp_path / "brickparty3d/more.py").write_text('BACK = Phrase("Back")')
    (tmp_path / "assets/decks").mkdir(parents=True)
    (tmp_path / "assets/decks/a.toml").write_text('name="Toys"\n[[card]]\nname="Dot"\nfront="#"')
    return tmp_path


def entries(content):
    catalog = read_po(BytesIO(content), abort_invalid=True)
    return {(message.context, message.id): message for message in catalog if message.id}


def test_every_kind_of_message_is_found_and_nothing_else(clone):
    assert set(entries(template(clone))) == {
        (None, "Install it."),
        (None, "Fast"),
        (None, "Slow"),
        (None, "It failed ({cause})."),
        (None, "no space…"),
        (None, ("{n} card", "{n} cards")),
        (None, "Back"),
        ("of a card", "Back"),
        ("name", "Toys"),
        ("name", "Dot"),
        ("edge", "left"),
        ("language", "English"),
        ("decimal separator", "."),
        ("thousands separator", ","),
    }


def test_a_message_names_each_of_its_files_without_a_line(clone):
    back = entries(template(clone))[None, "Back"]
    assert back.locations == [("brickparty3d/more.py", None), ("brickparty3d/words.py", None)]


def test_moving_or_repeating_code_does_not_change_the_template(clone):
    before = template(clone)
    (clone / "brickparty3d/words.py").write_text(f'Phrase("Slow")\n\n{SOURCE}', "utf-8")
    assert template(clone) == before
    assert b"Date" not in before


def test_the_games_template_has_its_messages_and_the_names_of_its_cards():
    found = entries(template())
    assert {(None, "No overhangs"), ("name", "Walls"), ("name", "Starters")} <= set(found)


def test_the_committed_template_is_up_to_date():
    committed = TEMPLATE.read_bytes().replace(b"\r\n", b"\n")
    assert committed == template(), "run python -m tools.extract_messages"


def test_a_label_is_given_its_use_and_its_room(clone):
    comments = entries(template(clone))[None, "Fast"].auto_comments
    assert comments == ['Used in: tr("Fast" if fast else "Slow")', "Room: about 7 characters."]


def test_every_written_note_is_about_a_message():
    known = entries(TEMPLATE.read_bytes())
    keys = {"|".join(filter(None, (c, id if isinstance(id, str) else id[0]))) for c, id in known}
    assert written_notes()["messages"].keys() - keys == set()
