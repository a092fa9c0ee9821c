"""The listener builds what is said, asks when in doubt, and owns up when it is lost."""

from pathlib import Path
from random import Random

import pytest

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import best_fit
from brickparty3d.bricks.cubes import bounds, heights, off_grid
from brickparty3d.bricks.support import Support
from brickparty3d.cards.par_words import par_description
from brickparty3d.cards.reader import read_deck
from brickparty3d.listener.listener import LONGEST_MESSAGE, Listener
from tests.support.sizes import short_and_long
from tools.fuzz import jumbled_description
from tools.score_words import cases_in, followed

DESCRIPTIONS = Path(__file__).with_name("descriptions")


def heard(*messages, support=Support.BRIX):
    listener = Listener(support)
    return listener, [listener.hear(message) for message in messages]


def plan(listener):
    """Write the heights of the columns, back row first."""
    if not listener.shape.cubes:
        return ""
    tops, (low, high) = heights(listener.shape.cubes), bounds(listener.shape.cubes)
    across, deep = range(low[0], high[0] + 1), range(low[2], high[2] + 1)
    return "/".join("".join(str(tops.get((x, z), 0)) for x in across) for z in deep)


WORDINGS = {
    "heights": ("columns of 2, 4 and 3 from the left", "243"),
    "heights from the right": ("from the right the stacks go 2, 4, 3", "342"),
    "a table": ("Back row: 0, 2, 3. Front row: 1, 1, 0.", "023/110"),
    "a slope": ("a tower of 4|each one to the right is one shorter, down to 1", "4321"),
    "rows": ("bottom row is 5|second row 3, flush right", "11222"),
    "a pattern": ("a row of 5|on top: cube, gap, cube, gap, cube", "21212"),
    "parts": ("the hull is a row of 5|a mast 3 high on the middle of the hull", "11411"),
    "carving": ("a wall 5 wide and 3 high|take two off the second column", "31333"),
    "hollowing": ("a slab 3 by 3|remove the middle cube", "111/101/111"),
    "symmetry": ("a stack of 4 in the middle|to its right 2, 1|same on the other side", "12421"),
    "a letter": ("a red U lying flat, 3 by 3", "101/101/111"),
    "bricks": ("long stick flat|stand the domino on its left end", "3111"),
    "the tall one": ("stacks of 1, 3, 2|put two more on the tall one", "152"),
    "colours": ("a red block|a blue block to its right|2 green on top of the red one", "31"),
    "a number corrected": ("a row of 4|a stack of 2 on the left end|I meant three", "4111"),
    "a nudge": ("a row of 4|put a cube on the right end|no, one further left", "1121"),
    "taking off": ("a row of 3|a stack of 2 on the middle|take that off", "111"),
    "undo": ("a row of 3|another on top|undo", "111"),
    "starting again": ("a row of 3|start again|a tower of 2", "2"),
    "chat": ("hello there!|we are making a castle 9 wide|a tower of 3|lovely, thanks", "3"),
    "slips": ("a colmun of three blcoks|a towre of 2 to the rigth", "32"),
    "mishearings": ("a roll of for|stand the domino on and on the left hand", "3111"),
    "a size told later": ("build a pillar|four high", "4"),
}


@pytest.mark.parametrize("kind", WORDINGS)
def test_it_understands(kind):
    said, shape = WORDINGS[kind]
    assert plan(heard(*said.split("|"))[0]) == shape


def test_the_shape_has_its_colour_labels_and_named_bricks():
    listener, _ = heard("lay the long bar left to right", "put a purple cube on its left end")
    shape = listener.shape
    assert [placed.brick for placed in shape.bricks][:1] == [Shape.FOUR]
    assert [(y, colour) for (_, y, _), colour in shape.colours.items()] == [(1, "purple")]


def test_the_shape_keeps_its_place_as_it_grows():
    listener, _ = heard("a tower of 3")
    first = set(listener.shape.cubes)
    listener.hear("a tower of 2 to the left of it")
    assert first < set(listener.shape.cubes)


def test_either_answer_to_a_question_is_followed():
    said = "a row of 4", "a tower of 3 to its left", "put a row of 3 on the row"
    question = heard(*said)[1][-1]
    assert question.kind == "question"
    assert {plan(heard(*said, answer)[0]) for answer in question.answers} == {"32221", "31222"}
    assert plan(heard(*said, "on the right, please")[0]) == "31222"


def test_it_names_the_words_that_lost_it_and_keeps_the_rest():
    listener, replies = heard("Put down a row of 3. Then remove the ninth column.")
    assert replies[0].kind == "lost"
    assert "remove the ninth column" in replies[0].text
    assert plan(listener) == "111"


@pytest.mark.parametrize(
    "message", ["a tower of 13", "build a row of 5000", "x" * (LONGEST_MESSAGE + 1)]
)
def test_too_much_is_refused_and_changes_nothing(message):
    listener, replies = heard("a row of 2", message)
    assert (replies[1].kind, plan(listener)) == ("lost", "11")


@short_and_long("every", 40, 1)
def test_it_rebuilds_the_description_that_sets_a_cards_par(every):
    for deck in map(read_deck, ("walls", "solids", "figures")):
        for entry in deck.entries[::every]:
            said = par_description(entry.cubes)
            listener, _ = heard(said, support=deck.support)
            assert best_fit(listener.shape.cubes, entry.cubes).exact, said


@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("set-1-people", 37),
        ("set-2-people", 35),
        pytest.param("set-1-cards", 39, marks=pytest.mark.long),
        pytest.param("set-2-cards", 37, marks=pytest.mark.long),
        pytest.param("set-3-people", 52, marks=pytest.mark.long),
        pytest.param("set-3-cards", 105, marks=pytest.mark.long),
        pytest.param("set-4-people", 53, marks=pytest.mark.long),
        pytest.param("set-4-cards", 88, marks=pytest.mark.long),
    ],
)
def test_the_model_written_sets_do_not_get_worse(name, least):
    outcomes = list(map(followed, cases_in(DESCRIPTIONS / f"{name}.json")))
    assert sum(outcome.right for outcome in outcomes) >= least


def test_most_wrong_shapes_drew_a_question_or_an_admission():
    cases = cases_in(DESCRIPTIONS / "set-2-cards.json")[::3]
    wrong = [outcome for outcome in map(followed, cases) if not outcome.right]
    assert 2 * sum(outcome.doubted for outcome in wrong) >= len(wrong)


@short_and_long("count", 12, 1500)
def test_any_words_get_a_reply_and_the_same_one_each_time(count):
    for seed in range(count):
        messages = jumbled_description(Random(seed)).decode(errors="replace").split("\n")
        (one, replies), (other, again) = heard(*messages), heard(*messages)
        assert (one.shape, replies) == (other.shape, again)
        assert all(reply.text for reply in replies)
        assert not off_grid(one.shape.cubes)


def test_picking_from_a_place_with_no_cubes_gets_a_reply():
    first = (
        "right are you listening so it's six piles in a line 99 pile's three "
        "then two piles 12 0 back 12 ninth 13"
    )
    _, replies = heard(first, "0 the end one is 99 eight eight needs to be on let me count eight")
    assert all(reply.text for reply in replies)
