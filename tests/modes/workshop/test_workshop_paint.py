"""Painting a card, as a player does it."""

from pathlib import Path

import pytest

from brickparty3d.cards.motions import motions
from brickparty3d.cards.reader import read_deck
from tests.support.workbench import click, draft_of, in_workshop, point_of, settle, stack

SAMPLE = Path(__file__).parents[2] / "samples" / "workshop-2.json"


@pytest.fixture
def couch(tmp_path):
    couch = in_workshop(tmp_path)
    click(couch, "make-a-card", "build-with:add")
    stack(couch, 2, 1)
    settle(couch)
    click(couch, "build-with:paint")
    return couch


def touch(couch, x, y):
    couch.click_at(couch.ask(point_of, (4.5 + x, y + 0.5, 7)))


def letters(entry):
    return entry.look.letters(entry.cubes)


def test_paint_parts_and_motion_are_saved_with_the_card(couch, tmp_path):
    click(couch, "pot:y", "paint-all", "pot:k")
    touch(couch, 0, 1)
    click(couch, "hinging:true")
    touch(couch, 1, 0)
    before = couch.pixels()
    click(couch, "motion-after")
    assert couch.pixels() != before
    click(couch, "save-the-card")
    [card] = read_deck(str(tmp_path / "decks" / "My cards.toml")).entries
    assert letters(card) == {(0, 0, 0): "y", (0, 1, 0): "k", (1, 0, 0): "y"}
    assert card.look.moving(card.cubes) == {(1, 0, 0)} and card.motion in motions()


def test_paint_stays_on_its_cubes_while_the_shape_changes_and_can_be_undone(couch):
    click(couch, "pot:b")
    touch(couch, 1, 0)
    click(couch, "build-with:add")
    couch.click_at(couch.ask(point_of, (3.5, 0, 6.5)))
    assert letters(couch.ask(draft_of).dressed) == {(2, 0, 0): "b"}
    click(couch, "undo", "undo")
    assert letters(couch.ask(draft_of).dressed) == {}


def test_the_keys_paint_too(couch):
    couch.key("Left", "Up", "Enter")
    assert letters(couch.ask(draft_of).dressed) == {(0, 1, 0): "r"}


def test_an_empty_table_cannot_be_painted(couch):
    click(couch, "clear", "build-with:paint")
    assert couch.sees("First make a shape") and not couch.offers("paint-all")


def test_the_draft_of_format_2_opens_with_its_paint(tmp_path):
    (tmp_path / "workshop.json").write_bytes(SAMPLE.read_bytes())
    couch = in_workshop(tmp_path)
    couch.click("finish-my-card")
    assert letters(couch.ask(draft_of).dressed) == {(0, 0, 0): "y", (0, 1, 0): "k", (1, 0, 0): "y"}
