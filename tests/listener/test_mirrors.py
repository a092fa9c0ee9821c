"""Shapes that are told as a half, a quarter or an arm, and completed by their symmetry."""

import random

import pytest

from brickparty3d.bricks.cubes import GRID, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.mirrors.clues import clues_of
from brickparty3d.listener.mirrors.reader import Chart
from tests.listener.test_listener import heard, plan

WORDINGS = {
    "a keel and a side": (
        "The keel runs from the back towards you: 4, 3, 1."
        "|On its left, a 2 at the back and a single cube in front of that.|Right side's the same.",
        "242/131/010",
    ),
    "branches off a spine": (
        "Down the middle, back to front: 6, 4, 1.|Left of the 6 go a 2 and a 1. "
        "Left of the 4, a 3.|Same on the right.",
        "12621/03430/00100",
    ),
    "both outer slices": (
        "Middle column of the grid, back to front: 4, 1, 1.|Both outer columns: 3, 2, 2.",
        "343/212/212",
    ),
    "a copy of the middle": (
        "The middle line is a 4 with a 1 in front."
        "|Left of the 4 is a 2, then another like the middle.|Mirror it.",
        "42424/10101",
    ),
    "a named stack is shared": (
        "Back row from the left: 2, 3, 4.|In front of the 3 and the 4 put one cube each."
        "|Mirror around the 4.",
        "23432/01110",
    ),
    "from the outside in": (
        "The ends are 6, the ones inside them 2, the middle 3. Symmetric.",
        "62326",
    ),
    "speech": (
        "five in the middle two in front of it then going left one three and same going right",
        "31513/00200",
    ),
    "four arms": (
        "A five in the middle. Four identical arms, each a three and then a one.",
        "00100/00300/13531/00300/00100",
    ),
    "a pinwheel": (
        "A block 2 by 2, 4 high.|A cube behind its back left corner.|Repeat on all four sides.",
        "0100/0441/1440/0010",
    ),
    "front and back": (
        "Back row is three stacks of 2. In front of its middle a tower of 4."
        "|The front mirrors the back.",
        "222/040/222",
    ),
}
SPINE = WORDINGS["branches off a spine"][0].split("|")


@pytest.mark.parametrize("kind", WORDINGS)
def test_it_understands(kind):
    said, shape = WORDINGS[kind]
    assert plan(heard(*said.split("|"))[0]) == shape


def test_what_is_added_after_the_mirror_is_not_copied():
    assert plan(heard(*SPINE, "put a cube on top of the left end")[0]) == "22621/03430/00100"


def test_undo_takes_back_the_mirror():
    assert plan(heard(*SPINE, "undo")[0]) == plan(heard(*SPINE[:-1])[0])


def test_any_jumble_of_its_words_gives_only_shapes_that_fit_the_mat():
    words = " ".join(said for said, _ in WORDINGS.values()).replace("|", " ").split()
    words += [
        "0",
        "99",
        "level",
        "levels",
        "third",
        "row",
        "bottom",
        "on top",
        "wide",
        "shorter",
    ] * 4
    chance = random.Random(1)
    for _ in range(150):
        message = " ".join(chance.choices(words, k=14)) + ". Mirror it."
        shapes = Chart().read(clues_of(message.lower())).shapes(Support.BRIX)
        assert all(max(extent(shape.cubes)) <= GRID for shape in shapes)
