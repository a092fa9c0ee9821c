"""Decks of one's own, as a player keeps and chooses them."""

import pytest

from brickparty3d.bricks.support import Support
from brickparty3d.cards.reader import BUILT_IN, read_deck
from brickparty3d.ui.events import Dropped
from tests.support.couch import Couch, ids, until
from tests.support.real_couch import RealCouch
from tests.support.workbench import TYPED, click, cut_texts, drag_in, in_workshop, settle, stack

OWN = f"deck-{len(BUILT_IN) + 1}"  # in the chooser


@pytest.fixture
def family(tmp_path):
    path = tmp_path / "decks" / "family.toml"
    path.parent.mkdir()
    path.write_text(TYPED)
    return path


@pytest.fixture
def couch(family, tmp_path):
    return in_workshop(tmp_path)


def names(path):
    return [entry.name for entry in read_deck(str(path), may_be_empty=True).entries]


def new_deck(couch, name):
    couch.click("new-deck")
    couch.type(name)
    couch.key("Enter")
    settle(couch)


def test_cards_are_moved_and_deleted_and_undo_brings_all_back(couch, family):
    click(couch, "card-1", "card-later")
    assert names(family) == ["Card 1", "Steps"]
    click(couch, "delete-card", "card-1", "delete-card")
    assert names(family) == [] and couch.sees("No cards yet")
    click(couch, "undo", "undo", "undo")
    assert family.read_text() == TYPED.replace("[[Card]]", "[[card]]")
    couch.click("redo")
    assert names(family) == ["Card 1", "Steps"]


def test_a_changed_card_keeps_its_place_and_its_comments(couch, family):
    click(couch, "card-1", "change-it", "clear")
    stack(couch, 1, 1)
    click(couch, "save-the-card")
    assert names(family) == ["Steps", "Card 2"]
    assert 'value = 1  # checked\nfront = """\n##\n"""  # do not touch' in family.read_text()


def test_a_deck_is_renamed_deleted_and_brought_back_after_a_restart(couch, family, tmp_path):
    couch.click("rename")
    couch.type(" fun")
    couch.key("Enter")
    couch.click("delete-deck")
    assert not family.exists() and not couch.sees("Family")
    couch = in_workshop(tmp_path)
    click(couch, "deleted-decks", "deck-1")
    assert family.read_text().startswith('# Our family deck\nName = "Family fun"  # since')


def test_the_order_of_decks_lasts(couch, tmp_path):
    new_deck(couch, "Zoo")
    assert couch.sees("Family 2 cards Zoo 0 cards")
    couch.click("deck-up")
    assert in_workshop(tmp_path).sees("Zoo 0 cards Family 2 cards")


def test_the_list_turns_to_a_new_deck_and_can_be_turned_back(couch):
    for number in range(6):
        new_deck(couch, f"Zoo {number}")
    assert couch.sees("Zoo 5 0 cards") and not couch.sees("Family")
    click(couch, "decks-earlier-by-1", "deck-1")
    assert couch.nav.screen.deck.name == "Family"


def test_a_card_goes_into_the_chosen_deck(couch, tmp_path):
    new_deck(couch, "Zoo")
    click(couch, "deck-1", "make-a-card", "build-with:add")
    stack(couch, 1)
    click(couch, "deck", "deck-2", "save-the-card")
    assert names(tmp_path / "decks" / "Zoo.toml") == ["My card"]


def test_a_built_in_deck_is_changed_only_as_a_copy(tmp_path):
    couch = in_workshop(tmp_path)
    couch.click("card-1")
    assert "delete-card" not in couch.ask(ids)
    click(couch, "copy-to-my-decks", "card-1", "delete-card", "overhangs")
    copy = read_deck(str(tmp_path / "decks" / "My walls.toml"))
    assert (copy.entries, copy.support) == (read_deck("walls").entries[1:], Support.STUDS)


def test_an_edit_from_outside_is_never_saved_over(couch, family):
    click(couch, "card-1", "change-it", "clear")
    stack(couch, 1, 1)
    settle(couch)
    outside = TYPED.replace("Steps", "Stairs")
    family.write_text(outside)
    couch.click("save-the-card")
    assert couch.sees("changed outside") and family.read_text() == outside
    click(couch, "ok", "save-the-card")
    assert names(family) == ["Stairs", "Card 2", "Steps"]


def test_an_edit_from_outside_shows_and_cannot_be_undone_from_inside(couch, family):
    click(couch, "card-1", "delete-card")
    family.write_text(TYPED.replace("Steps", "Stairs"))
    settle(couch)
    assert couch.sees("Stairs") and "undo" not in couch.ask(ids)
    family.write_text("[[card]]\nfront = '#?'")
    settle(couch)
    assert couch.sees("family.toml, card 1: row 1 of front")


def test_a_dropped_file_is_added_once_and_overwrites_nothing(couch, family, tmp_path):
    dropped, photo = tmp_path / "family.toml", tmp_path / "photo.png"
    dropped.write_text(TYPED.replace("Family", "Cousins"), "utf-16")
    photo.write_bytes(b"\x89PNG\0\0\0\r\x81")
    couch.send(Dropped((dropped, dropped, photo, tmp_path)))
    for told in ("Cousins: added", "already have Cousins", "photo.png: ", "not a file"):
        until(couch, lambda told=told: couch.sees(told))
        couch.click("ok")
    assert family.read_text() == TYPED
    assert [f.read_bytes() for f in family.parent.iterdir() if f != family] == [
        dropped.read_bytes()
    ]
    settle(couch)
    assert couch.services.nav.screen.deck.name == "Cousins"


def test_the_real_window_takes_a_drag_that_offers_only_files(display, family, tmp_path):
    with RealCouch(display, tmp_path / "elsewhere", mode=None) as couch:
        couch.ask(drag_in, family)
        until(couch, lambda: couch.sees("Family: added"))


@pytest.mark.parametrize("name", ["<b>", "../x", "CON", '"it\'s" \\', "🧱", "W" * 20])
def test_a_name_stays_text_on_screen_and_in_the_folder(tmp_path, name):
    couch = in_workshop(tmp_path, size=(1024, 640))
    new_deck(couch, name)
    click(couch, "make-a-card", "build-with:add", "name")
    couch.type(name)
    stack(couch, 2)
    settle(couch)
    assert couch.sees(f"Deck: {name}") and not couch.ask(cut_texts)
    couch.click("save-the-card")
    settle(couch)
    assert not couch.ask(cut_texts)
    [path] = tmp_path.rglob("*.toml")
    assert path.parent == tmp_path / "decks"
    assert (read_deck(str(path)).name, names(path)) == (name, [name])


def test_a_surprise_shows_its_progress_and_can_be_stopped(tmp_path):
    couch = in_workshop(tmp_path)
    couch.click("surprise-me")
    until(couch, lambda: couch.sees("8 of 144"))
    couch.key("Esc")
    assert couch.services.decks.files() == []
    couch.click("surprise-me")
    until(couch, lambda: couch.sees("Workshop"))
    [path] = couch.services.decks.files()
    assert len(names(path)) == 144


@pytest.mark.parametrize("mode", ["duo", "sprint", "party"])
def test_a_mode_deals_from_a_deck_of_ones_own_until_it_is_deleted(family, tmp_path, mode):
    family.write_text("[[card]]\nname = 'Slab'\nheights = '''\n444\n44\n'''")
    couch = Couch(tmp_path, warmed_up=True, secret="divider", names=("Ada", "Ben"))
    couch.click(mode)
    click(couch, "options", "deck:more", OWN, "start")
    assert "Slab" in repr(couch.services.nav.screen.match._referee.record())
    family.unlink()
    couch.services.nav.go_home()
    couch.click(mode)
    if mode != "duo":
        click(couch, "start")
    assert couch.services.settings.deck == "mixed"


def test_an_empty_deck_does_not_trouble_practice(couch):
    new_deck(couch, "Zoo")
    click(couch, "back", "less", "practice")
    until(couch, lambda: couch.services.nav.screen.filter.files.is_read)
    assert "ok" not in couch.ask(ids)
