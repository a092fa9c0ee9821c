"""Shapes that are told as a half, a quarter or an arm, and completed by their symmetry."""

import random

import pytest

from brickparty3d.bricks.cubes import GRID, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.listener import Listener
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
    "a pair counted across both sides": ("A seven, flanked by two fours.|Outer pair: 2.", "24742"),
    "a mirror that names its pivot": (
        "Stacks of 2, 5, 3.|Then one cube.|Mirror them on the other side of that cube.",
        "2531352",
    ),
    "a check that the halves touch": (
        "The first stack is 1, then 5, then 3.|Build it again reversed, so the threes meet.",
        "153351",
    ),
    "a check on the width": ("From the edge: 2, 6, 3, 1.|Mirror it, 7 stacks in all.", "2631362"),
    "the other side told again": (
        "Start with a 4 in the middle.|A 1 on its left and a 1 on its right."
        "|Then a 6 on the left and a 6 on the right.",
        "61416",
    ),
    "the rest of a stated width": (
        "It is symmetric and 7 wide.|From each end: 5, 1.|The rest are threes.",
        "5133315",
    ),
    "two places for one stack": (
        "The front row from the middle outwards is 3, 1, 2."
        "|Behind the middle one and the outer one, a four.|Mirror it.",
        "40404/21312",
    ),
    "rows of a right half": (
        "Right half: back row 4 then 2, front row 3 and 1.|Mirror it to the left.",
        "2442/1331",
    ),
    "a correction": ("Middle 5, then going left 2, 3. Sorry, 4.|Mirror it.", "42524"),
    "a half that is a block": (
        "A wall 2 wide and 4 high.|A row of 2 on the table to its right.|Mirror the whole thing.",
        "44111144",
    ),
    "a cut that is mirrored": (
        "Start with a wall 6 wide and 4 high.|Take 2 off the left column.|Mirror that.",
        "244442",
    ),
}
HANGING = {
    "arms at levels": (
        "A pole of 5 in the middle.|On its left, 2 cubes at level 3 and 1 at the fifth.|Mirror it.",
        {(1, 2), (2, 2), (1, 4)},
    ),
    "columns by their levels": (
        "The centre is 5 high.|Next out: levels 2 to 4 except level 3.|Both sides alike.",
        {(1, 1), (1, 3)},
    ),
    "rows against the mirror": (
        "A post of 5.|Left of it, from the bottom, rows of 1, 2 and 1.|Same on the right.",
        {(1, 0), (1, 1), (2, 1), (1, 2)},
    ),
}
SPINE = WORDINGS["branches off a spine"][0].split("|")


@pytest.mark.parametrize("kind", WORDINGS)
def test_it_understands(kind):
    said, shape = WORDINGS[kind]
    assert plan(heard(*said.split("|"))[0]) == shape


@pytest.mark.parametrize("kind", HANGING)
def test_it_hangs_the_same_cubes_on_each_side_of_a_pole(kind):
    said, arm = HANGING[kind]
    listener = Listener(Support.STUDS)
    for message in said.split("|"):
        listener.hear(message)
    middle = sum(x for x, _, _ in listener.shape.cubes) // len(listener.shape.cubes)
    sides = {(way * out, y) for out, y in arm for way in (-1, 1)}
    cubes = {(x - middle, y) for x, y, _ in listener.shape.cubes}
    assert cubes == sides | {(0, y) for y in range(5)}


def test_the_image_of_a_part_has_its_colour():
    listener = Listener()
    for message in ("a row of 5 blue", "2 red on top of the left end", "same on the other side"):
        listener.hear(message)
    assert sorted(listener.shape.colours.values()) == ["blue"] * 5 + ["red"] * 4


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
    for _ in range(40):
        message = " ".join(chance.choices(words, k=14)) + ". Mirror it."
        shapes = Chart().read(clues_of(message.lower())).shapes(Support.BRIX)
        assert all(max(extent(shape.cubes)) <= GRID for shape in shapes)
