"""A correction does just the small thing that was said, or changes nothing and says so."""

import pytest

from tests.listener.test_listener import heard
from tools.score_words import plan_view

POST = "a base three long|a post four tall on the right end"
FLAG = f"{POST}|the flag sticks out to the right, one below the top"
SOFA = "a row of 3|a stack of 2 to the left of the row, and one cube to the right of the row"
CORRECTIONS = {
    FLAG: "115[3]",
    f"{POST}|put a block on the right of the post, third from the top": "115[2]",
    f"{POST}|in the fourth row, two cubes poking out to the right": "115[3][3]",
    f"{POST}|its beak juts out to the left at the top": "1[04]5",
    f"{POST}|a cube on the right side, two above the bottom": "115[2]",
    f"{FLAG}|move the flag down two": "115[1]",
    f"{FLAG}|shift the one that sticks out one higher": "115[4]",
    f"{FLAG}|move the sticking out one down": "115[2]",
    f"{FLAG}|lower the flag by two": "115[1]",
    f"{FLAG}|the flag is one too high": "115[2]",
    f"{FLAG}|the flag is too low": "115[4]",
    f"{FLAG}|the post is one too tall": "114[3]",
    f"{FLAG}|make the post one shorter|move the flag down one": "114[2]",
    f"{FLAG}|move the flag down two|undo": "115[3]",
    f"{POST}|the post is one too tall|a cube on the left end|move the post one left": "241",
    f"{SOFA}|no, they go on top, not next to it": "312",
    f"{SOFA}|put both of them on top": "312",
    "a body three long|a leg one high on top of each end|no, the legs go underneath": "2[1]2",
    "a body three long|a leg one high on top of each end|you missed the legs, below": "2[1]2",
}


@pytest.mark.parametrize("said", CORRECTIONS)
def test_it_changes_only_what_was_named(said):
    assert plan_view(heard(*said.split("|"))[0].shape.cubes) == CORRECTIONS[said]


@pytest.mark.parametrize(
    "order",
    [
        "move the green brick up two",
        "raise the flag by three",
        "move the post down one",
        "a cube sticking out to the left in the eighth row",
    ],
)
def test_what_cannot_be_done_changes_nothing_and_keeps_an_earlier_fix(order):
    listener, replies = heard(*FLAG.split("|"), "the post is one too tall", order)
    assert plan_view(listener.shape.cubes) == "114[3]"
    assert replies[-1].text.startswith("I changed nothing")


def test_a_part_below_the_rest_is_said_to_be_underneath():
    replies = heard("a body four long and two high", "one cube under each end")[1]
    assert "underneath" in replies[-1].text


@pytest.mark.parametrize(
    ("said", "plan"),
    [
        ("the body is four long and two high, resting on a stubby leg at each end", "3[12][12]3"),
        ("a bed four wide and two tall, with a headboard rising two higher on the right", "2224"),
        ("a base six long|two bumps, each one wide and one high, a gap before each", "121211"),
        (
            "a 3 by 3 wall|in front, columns of 1, 2, 1|a single cube at each front corner",
            "333/222",
        ),
    ],
)
def test_a_part_is_put_where_it_needs_no_correction(said, plan):
    assert plan_view(heard(*said.split("|"))[0].shape.cubes) == plan


def test_a_new_part_takes_no_earlier_one_away():
    body = "The body is five long and two high, with a short leg at each end"
    before = set(heard(body)[0].shape.cubes)
    assert before < set(heard(body, "the neck goes up four more from the left end")[0].shape.cubes)
