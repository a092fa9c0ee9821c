"""Making a card, as a player does it."""

from pathlib import Path

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.support import Support
from brickparty3d.cards.drawings import from_front
from brickparty3d.cards.reader import BUILT_IN, read_deck
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import PadPress
from tests.support.couch import RIGHT, standing, table_of, until, view_of
from tests.support.real_couch import RealCouch
from tests.support.workbench import click, draft_of, in_workshop, point_of, settle, stack

SAMPLE = Path(__file__).parents[2] / "samples" / "workshop-1.json"
ELL = Brick(Shape.ELL, Colour.RED)


@pytest.fixture
def couch(tmp_path):
    couch = in_workshop(tmp_path)
    click(couch, "make-a-card", "build-with:add")
    return couch


def shape(couch):
    return couch.ask(draft_of).shape


def saved(folder):
    return read_deck(str(folder / "decks" / "My cards.toml"))


def overhang(couch):
    stack(couch, 2)
    couch.click_at(couch.ask(point_of, (5, 1.5, 6.5)))
    settle(couch)


def test_the_verdict_follows_the_cubes(couch):
    stack(couch, 2, 2)
    settle(couch)
    assert couch.sees("Value 1 Grade Easy Ways to build it 5")
    couch.click_at(couch.ask(point_of, (5.5, 1.5, 7)), RIGHT)
    settle(couch)
    assert shape(couch) == from_front("#.\n##").cubes()
    assert couch.sees("Value 1 Grade Easy Ways to build it 3")


def test_cubes_are_removed_with_the_left_button_alone(couch):
    stack(couch, 2)
    couch.click("build-with:remove")
    couch.click_at(couch.ask(point_of, (4.5, 1.5, 7)))
    assert shape(couch) == from_front("#").cubes()


def test_an_overhang_is_explained_and_mended(couch):
    overhang(couch)
    assert couch.sees("nothing under it") and couch.sees("add 1 cube")
    couch.click("build-with:bricks")
    assert couch.sees("Mend it first")
    click(couch, "mend-it")
    assert not couch.sees("Mend it first")
    assert shape(couch) == from_front("##\n##").cubes()


def test_a_card_with_an_overhang_is_saved_with_studs(couch, tmp_path):
    overhang(couch)
    click(couch, "overhangs:studs", "save-the-card")
    assert saved(tmp_path).support is Support.STUDS
    assert saved(tmp_path).entries[0].cubes == from_front("##\n#.").cubes()


def test_undo_goes_back_through_bricks_cubes_and_the_name(couch):
    stack(couch, 2, 1, 1)
    couch.click("name")
    couch.type("Boot")
    settle(couch)
    couch.click("build-with:bricks")
    assert [laid.brick.shape for laid in couch.ask(table_of).structure] == [Shape.ELL]
    couch.lay(Brick(Shape.DOT, Colour.BLUE), standing(Shape.DOT, 7))
    couch.click("clear")
    steps = []
    for _ in range(5):
        couch.click("undo")
        draft = couch.ask(draft_of)
        steps.append((len(draft.cubes), bool(draft.bricks), draft.name))
    assert steps[:3] == [(5, True, "Boot"), (4, True, "Boot"), (4, False, "Boot")]
    assert steps[3:] == [(4, False, ""), (3, False, "")]
    couch.key(*["Ctrl+Y"] * 4)
    assert len(couch.ask(table_of).structure) == 2


def test_a_card_is_made_with_the_keyboard_alone(tmp_path):
    couch = in_workshop(tmp_path)
    couch.key("Enter", "Tab")
    couch.type("Post")
    for _ in range(30):
        if couch.services.nav.focused != "build-with:add":
            couch.key("Tab")
    couch.key("Enter", "Esc", "Enter", "Up", "Enter", "Shift+Down", "Down", "Enter")
    settle(couch)
    couch.key("Ctrl+S")
    [entry] = saved(tmp_path).entries
    assert (entry.name, entry.cubes) == ("Post", ((0, 0, 0), (0, 0, 1), (0, 1, 0)))


def test_a_card_is_made_with_a_gamepad(couch, tmp_path):
    for button in ("A", "Up", "A"):
        couch.send(PadPress(button, Device("gamepad", 1)))
    settle(couch)
    for button in ("Select", "Select"):
        couch.send(PadPress(button, Device("gamepad", 1)))
    assert saved(tmp_path).entries[0].cubes == from_front("#\n#").cubes()


def test_a_card_is_tried_at_once_and_is_still_there_afterwards(couch):
    stack(couch, 2, 1, 1)
    click(couch, "try-it")
    assert couch.ask(view_of, 0).card.cubes == from_front("#..\n###").cubes()
    couch.click("go-back")
    assert shape(couch) == from_front("#..\n###").cubes()


def test_a_code_carries_a_card_and_a_mistyped_one_is_noticed(couch):
    stack(couch, 3, 1, 2)
    click(couch, "copy-code", "clear", "back")
    clipboard = couch.services.desktop.clipboard
    code = clipboard.get_clipboard_text()
    clipboard.set_clipboard_text(f"Try {code}X!")
    click(couch, "paste-a-code", "paste", "submit")
    assert couch.sees("typing mistake")
    clipboard.set_clipboard_text(f"Try\n{code}!")
    couch.key("Ctrl+V", "Enter")
    assert shape(couch) == from_front("#..\n#.#\n###").cubes()


def test_unsaved_work_is_one_undo_behind_a_new_card(couch):
    stack(couch, 3)
    click(couch, "back", "make-a-card", "undo")
    assert shape(couch) == from_front("#\n#\n#").cubes()


def test_the_draft_of_format_1_opens_with_its_undo(tmp_path):
    (tmp_path / "workshop.json").write_bytes(SAMPLE.read_bytes())
    couch = in_workshop(tmp_path)
    couch.click("finish-my-card")
    assert couch.sees("Boot") and len(couch.ask(table_of).structure) == 1
    couch.click("undo")
    assert couch.ask(draft_of).bricks is None and shape(couch) == from_front("#..\n###").cubes()


@pytest.mark.parametrize(
    ("text", "told", "kept_as"),
    [
        ('{"format": 3}', "newer", "workshop.json"),
        ('{"format": 1, "dra', "damaged", "workshop.json.damaged-1"),
        ('{"format": 1, "drafts": []}', "damaged", "workshop.json.damaged-1"),
        ('{"format":1,"drafts":[{"cubes":[[0,0,99]]}]}', "damaged", "workshop.json.damaged-1"),
    ],
)
def test_a_draft_that_cannot_be_read_is_kept(tmp_path, text, told, kept_as):
    (tmp_path / "workshop.json").write_text(text)
    couch = in_workshop(tmp_path)
    assert couch.sees(told)
    click(couch, "ok", "make-a-card", "build-with:add")
    in_workshop(tmp_path)  # which waits for what the first has to write
    assert (tmp_path / kept_as).read_text() == text


def test_in_the_real_window_a_card_outlives_a_crash_and_is_built_in_practice(display, tmp_path):
    draft = tmp_path / "workshop.json"
    with RealCouch(display, tmp_path, "workshop") as couch:
        couch.click("make-a-card")
        couch.lay(ELL, standing(Shape.ELL, 4))
        couch.click("build-with:add")
        couch.click_at(couch.ask(point_of, (4.5, 2, 6.5)))
        couch.click("name")
        couch.type("Boot")
        until(couch, lambda: b"Boot" in draft.read_bytes())
    with RealCouch(display, tmp_path, "workshop") as couch:
        click(couch, "finish-my-card", "save-the-card")
        until(couch, lambda: couch.sees("1 card"))
    with RealCouch(display, tmp_path, "practice") as couch:
        couch.click("deck")
        until(couch, lambda: couch.sees("My cards 1 card"))
        click(couch, f"deck-{len(BUILT_IN) + 1}", "card-1")
        card = couch.ask(view_of, 0).card
        assert (card.name, card.cubes) == ("Boot", from_front("#..\n#..\n###").cubes())
        couch.build(card)
        assert couch.sees("Solved in")
