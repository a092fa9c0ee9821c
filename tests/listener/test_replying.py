"""No part of an instruction vanishes with an "ok", and harmless words draw no question."""

import pytest

from tests.listener.test_listener import heard, plan

# Each reader takes one of these.
OPENINGS = (
    "a row of 4, and a tower of 2 on its left end",
    "columns of 3, 1, 2 from the left",
    "bottom row 5, second row 3 centred",
    "a stack of 4 in the middle, to its right 2, 1, same on the other side",
    "lay the long bar flat and stand the domino on its left end",
)
UNDONE = {
    ", and the tail pokes out behind": "tail",
    ". The chimney goes at the other end.": "chimney",
    ". Give it a flag.": "flag",
    ", with wheels underneath": "wheels",
    ". Then bevel the right edge.": "bevel",
}


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize("more", UNDONE)
def test_what_was_not_done_is_named(opening, more):
    reply = heard(opening + more)[1][-1]
    assert reply.kind in ("question", "lost")
    assert UNDONE[more] in reply.text


@pytest.mark.parametrize(
    "more", ["It looks like a duck.", "That is the neck.", "It is a horse from the side."]
)
def test_talk_about_the_shape_is_not_taken_for_a_part(more):
    assert heard("a row of 4", f"Two cubes on the left end. {more}")[1][-1].kind == "ok"


@pytest.mark.parametrize(
    ("said", "shape"),
    [
        ("columns of 3, 1, 2. The chimney goes on the tall one.|2", "512"),
        ("lay the long bar flat, and the tail goes on the right end|just one", "1112"),
    ],
)
def test_a_size_builds_the_part_that_was_asked_about(said, shape):
    assert plan(heard(*said.split("|"))[0]) == shape


@pytest.mark.parametrize(
    ("remark", "is_so"),
    [
        ("on top, I mean", True),
        ("upright, not on the ground", True),
        ("either end is fine", True),
        ("leave the right end alone", True),
        ("it should be floating", False),
        ("that is fine but make it taller", False),
    ],
)
def test_it_agrees_only_with_a_remark_that_is_true_already(remark, is_so):
    reply = heard("a row of 4", "a tower of 2 on the left end", remark)[1][-1]
    assert (reply.text == "That is how I have it.") == is_so


@pytest.mark.parametrize(
    ("said", "kind"),
    [("there are six stacks in a line", "chat"), ("build a tower in the corner", "question")],
)
def test_before_the_first_cube_only_an_order_is_asked_about(said, kind):
    assert heard(said)[1][-1].kind == kind
