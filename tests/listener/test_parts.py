"""The listener follows a shape that is told by its parts, or by its symmetry."""

import re

import pytest

from brickparty3d.bricks.cubes import shifted
from brickparty3d.bricks.support import Support
from brickparty3d.listener.following import Message
from brickparty3d.listener.listener import Listener
from brickparty3d.listener.parts.fragments import fragments_of
from brickparty3d.listener.parts.reader import Draft, Story
from brickparty3d.listener.parts.wording import plain_tokens
from brickparty3d.listener.scene import Scene
from tools.score_words import plan_view

# A shape is its columns' heights, back row first. A column with a hole lists its levels.
PARTS = {
    "stairs": ("staircase going up to the right, four steps high", "1234"),
    "stairs to the left": ("a staircase rising to the left, three steps high", "321"),
    "sticking out": ("a wall 3 wide 4 tall|a foot sticks out left, 2 long 1 high", "11444"),
    "a margin": ("a row of 6|on top a row of 4, leaving one free at each end", "122221"),
    "a list of places": ("a row of 5|two posts 2 high on it, one at each end", "31113"),
    "an opening place": ("a row of 5|on top, 2 at the left end and 3 at the right end", "31114"),
    "room made between": ("two towers of 5|between them goes a wall 3 long, 2 high", "52225"),
    "a gap from the start": ("Two posts, 2 tall, with one gap in between.", "202"),
    "flanks told in passing": ("between two towers of 4 is a wall 2 long and 2 high", "4224"),
    "inner sides": ("two towers of 5, 3 apart|a stack of 2 on the inner side of each", "52025"),
    "a size for all": ("everything is 3 high|a wall 4 wide", "3333"),
    "a borrowed size": ("a wall 2 wide, 6 tall|left of it, same width, two tall", "2266"),
    "a size told later": ("a row of 3|two ears, one on each end|each ear is 2 tall", "313"),
    "a gift": ("a block 3 wide, 2 deep, 2 high|each corner gets a one-cube knob", "323/323"),
    "along a side": (
        "a block 3 wide, 2 deep, 3 high|a step along the front, 1 high",
        "333/333/111",
    ),
    "a copy by name": ("one house is 2, 4, 2|build its twin right beside it", "242242"),
    "slices": ("the left line has a 3 at the back and a 1 in front|next line is 2, 2", "32/12"),
    "a place pointed out": ("a row of 5|count to the fourth one|put 2 red on that", "11131"),
    "a false start": ("a tower of 6|behind it, I mean to the left, is a stack of 2", "26"),
    "a fact that is so": ("a row of 3|a cube on each end|so it is 2 high", "212"),
    "a correction told twice": ("a tower of 5|oops, 4|take the top one off", "4"),
    "a corner turned": ("3 red in a row|turn the corner and do 2 more", "111/001/001"),
    "stacked colours": ("green on the bottom, then two yellow, then red", "4"),
}
SYMMETRIES = {
    "stated beforehand": ("it is symmetrical, 5 wide|from the left 1, 2, 4", "12421"),
    "a named middle": ("2, 4, 6, 3|the last one is the centre|mirror it", "2463642"),
    "no middle": ("from the left 1, 2, 5|mirror it so the two fives touch", "125521"),
    "a stated width": ("1, 2, 5|mirror it, so it is 6 wide", "125521"),
    "from the other end": ("a row of 7|2 on the second|do the same from the other end", "1311131"),
    "a matching part": (
        "a tower of 5|a wing 3 high on its left|a matching wing on the right",
        "353",
    ),
    "pairs": ("middle is 5|its neighbours are 3|the outside ones are 1", "13531"),
    "both ends first": ("each end is a column of 6|the 3 columns between are 2 high", "62226"),
    "all round": ("a tower of 4|a stack of 2 against each of its four faces", "020/242/020"),
}
FIGURES = {
    "a level": ("a post of 5|one cube on each side of it at the third level", "[2]5[2]"),
    "level with the top": ("a pole of 4|a stack of 2 to its right, level with the top", "4[23]"),
    "legs and a beam": ("two legs 2 high, 2 spaces apart|a beam of 4 across them", "3[2][2]3"),
    "an overhang": ("a post of 2|a row of 3 on top, sticking out on both sides", "[2]3[2]"),
}
WORDINGS = {
    "a size in passing": (
        "a wall 4 long, 2 high|a turret 2 wide on the left end rises 3 more",
        "5522",
    ),
    "a length in passing": ("a post of 4|a fence, 2 high, runs off to the right for three", "4222"),
    "a detail is not it": (
        "a hut 3 wide, 2 high, with a cube on its middle|a 1 on each side",
        "12321",
    ),
    "it, twice": ("a tower 2 wide, 4 high|a 2 on its left|a 3 on its right", "2443"),
    "one of several": (
        "three slabs, each 2 wide|the left one is 1 high, the next is 3 high",
        "1133",
    ),
    "a list of amounts": (
        "a wall 5 wide, 1 high|pegs on top: 2 at the left end, 3 in the middle",
        "31411",
    ),
    "copies by count": ("a tooth is 2, 1|make 3 of those in a line", "212121"),
    "a lower copy": ("a gable of 2, 3, 2|in front of it the same gable, one cube lower", "232/121"),
    "a turned copy": (
        "a post of 4|steps on its right, 2, 1|the same towards you from the post",
        "421/200/100",
    ),
    "rows by a list": ("a wall 5 wide, 1 high|the roof on top is 3, 1, centred", "12321"),
    "steps by their ends": (
        "a post of 5|steps going down to the right, 4 high and down to 2",
        "5432",
    ),
    "a crook": (
        "a post of 4|a foot sticks out left, 2 long|a cube in the corner where they meet",
        "124",
    ),
    "a figure's own front": (
        "her body is 3 wide, 2 high|a cube on the middle|her paws: a cube in front of each end",
        "232/101",
    ),
    "a prop": ("a beam of 5, resting on two legs 2 high, under its ends", "3[2][2][2]3"),
    "sides and levels": ("a pole of 4|twigs 1 long on both sides at levels 2 and 4", "[13]4[13]"),
    "down from the top": ("a pole of 4|a cube on its right, one down from the top", "4[2]"),
    "a door": ("a wall 5 wide, 2 high, with a one cube door in the middle", "22[1]22"),
    "a start and an overhang": (
        "a row of 3|a row of 2 starts on the right end and sticks out right",
        "112[1]",
    ),
    "every other one": (
        "a wall 4 long, 1 high|a cube on every other column from the right",
        "1212",
    ),
    "rungs": ("two rails 4 high, 2 apart|rungs fill the gap at levels 2 and 4", "4[13][13]4"),
}


def told(said, support=Support.BRIX):
    listener = Listener(support)
    replies = [listener.hear(message) for message in said.split("|")]
    return plan_view(listener.shape.cubes), replies


@pytest.mark.parametrize("kind", [*PARTS, *SYMMETRIES])
def test_it_understands(kind):
    said, shape = (PARTS | SYMMETRIES)[kind]
    assert told(said)[0] == shape


@pytest.mark.parametrize("kind", FIGURES)
def test_it_understands_a_figure(kind):
    said, shape = FIGURES[kind]
    assert told(said, Support.STUDS)[0] == shape


def test_speech_needs_no_punctuation():
    said = (
        "So, on the left there's a tower that's two wide, seven high; then a low bit, two wide, "
        "two high, and then a post of three with one cube to its right."
    )
    assert told(re.sub("[.,;]", "", said).lower())[0] == told(said)[0] == "772231"


def test_a_shape_with_more_cubes_than_the_bricks_have_draws_a_question():
    replies = told("a wall 5 wide and 4 high|a wall 5 wide and 4 high in front of it")[1]
    assert [reply.kind for reply in replies] == ["ok", "question"]


def test_a_plain_description_draws_no_question():
    replies = told("the hull is a row of 5|a mast 3 high on its middle|so it is 4 high")[1]
    assert not {"question", "lost"} & {reply.kind for reply in replies}


def by_parts(said, support=Support.BRIX):
    """Return the plan that the reader of parts makes by itself."""
    story = Story(([Draft(0, Scene(support))],))
    for message in said.split("|"):
        story = story.continued(fragments_of(plain_tokens(Message(message))))
    scene = story.best.scene
    return plan_view(shifted(scene.cubes, (0, -scene.floor, 0)))


@pytest.mark.parametrize("kind", WORDINGS)
def test_the_reader_of_parts_knows(kind):
    said, shape = WORDINGS[kind]
    assert by_parts(said, Support.STUDS if "[" in shape else Support.BRIX) == shape


BARN = (
    "The barn is 4 long and 3 high. | Hard against its left end is a silo, 2 wide, that goes up 5."
)


def test_a_shape_that_was_read_by_parts_takes_a_correction_and_an_undo():
    assert told(BARN)[0] == "553333"
    assert told(f"{BARN}|no, 6 high")[0] == "663333"
    assert told(f"{BARN}|undo")[0] == "3333"
    assert told(f"{BARN}|take one off the last column")[0] == "553332"


@pytest.mark.parametrize(
    ("said", "shape"),
    [
        ("a yellow|then a purple touching each of its four sides", "010/111/010"),
        ("a row of 3|thats one done", "111"),
        ("okay, round two|lay 4 green in a line", "1111"),
        ("make a column in the corner|from the ground up the colors are red red blue", "3"),
        ("a row of 3 blue|oops, it should be 4 long", "1111"),
    ],
)
def test_chat_is_not_built_and_later_words_complete_a_part(said, shape):
    assert told(said)[0] == shape


def test_a_letter_with_large_limbs_is_no_brick():
    said = (
        "The stem of the J is 2 wide and 4 tall.|Its hook is a row of 3, on the table to the left."
    )
    assert told(said)[0] == "11144"
