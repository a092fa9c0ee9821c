"""The listener follows a description that goes brick by brick, in many wordings."""

from random import Random

import pytest

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import off_grid
from brickparty3d.bricks.support import Support
from brickparty3d.listener.laying.lexicon import lexicon
from brickparty3d.listener.listener import Listener
from brickparty3d.listener.phrase_book import PhraseBook
from tests.support.sizes import short_and_long
from tools.score_words import plan_view

BAR = "lay the long bar left to right"
SQUARE = "stand the square facing you"
BACK_BAR = "long bar flat along the back"


def told(*messages, support=Support.BRIX):
    listener = Listener(support)
    return listener, [listener.hear(part) for message in messages for part in message.split("|")]


def plan(listener):
    return plan_view(listener.shape.cubes)


# Each wording follows the opening, and gives the shape.
WORDINGS = {
    (BAR, "3111"): [
        "2x1 vertical, on cube one",
        "on the bar's leftmost square, stand the 2-long",
        "get the piece made of two cubes and put it standing up on the left end",
        "stand the to stick on and on the left hand",
        "domnio upright on the long ones left end",
        "domino upright on 1",
        "domino upright at position 1",
        "take the domino|stand it up|put it on the bar|at the left end",
    ],
    (BAR, "1331"): [
        "the 2x2 stands centred on it",
        "square standing on cubes 2-3",
        "stand the square halfway along it",
        "the square goes on top leaving one cube free at each end",
        "square on top with one cube of the bar sticking out on the left",
    ],
    (BAR, "1232"): [
        "inverted tee on the bar, right-aligned",
        "the T sits on the bar with its bump up, leaving the first cube bare",
        "T shape, stem upward, stem over the third cube",
        "T bump-up on it, starting at the 2nd cube",
    ],
    (BAR, "1222"): [
        "lay the three on top, not covering the first cube",
        "lay the three on top, leaving a step on the left",
        "lay the three on top so that only the first cube is uncovered",
        "lay the three on it, ending where the bar ends",
        "lay the three on it so the right ends match",
    ],
    (BAR, "1123"): [
        "small L on the last two cubes, 1 high then 2 high",
        "small L on the last two cubes, making a step up to the right",
        "the small L on the right end, tall side to the outside",
        "small L on the last two cubes, low side first",
    ],
    (BAR, "3141"): [
        "stand the domino on the left end|the three stands two cubes to the right of it",
    ],
    (BAR, "3133"): ["on top, from the left: the domino upright, a gap, the square upright"],
    (BAR, "1341"): ["stand the domino on cube two|stand the three on the next cube along"],
    (BAR, "1110/1111"): ["the three lies along its far side, flush with the left end"],
    ("lay the square flat", "31/14"): [
        "the domino stands on the back left corner|the three stands diagonally opposite"
    ],
    (BAR, "111221"): [
        "Z piece hooked over the right end",
        "zigzag on edge, stepping down to the right, its high end resting on the last cube",
    ],
    (BAR, "11122"): [
        "small L hooked over the right end: one cube on the table, two on top",
        "small L: one cube just right of the bar, one above that, and one to the left of that",
    ],
    (BAR, "3114"): [
        "domino standing on the left end and the three stick on the right end",
        "on the left end goes the domino and on the right end the three, both upright",
        "stand the domino on the left end|the three likewise on the right end",
        "stand the domino on the left end|stand the three at the opposite end",
    ],
    (SQUARE, "2213"): [
        "then a J",
        "the L stands on the right with its foot toward the square",
        "the L goes on the right, tall side away from the square",
    ],
    (SQUARE, "2221"): ["the bent three on its right, standing, with the notch at the top right"],
    (SQUARE, "220111"): [
        "skip a space, then the 3 bar lying down",
        "three-long flat on the right, one space away",
    ],
    (SQUARE, "2223"): [
        "leave a space and stand the three stick|the domino stands in the gap",
        "leave a space and stand the three stick|there's a hole, so stand the domino there",
    ],
    (BACK_BAR, "1111/1000/1000/1000"): [
        "the 3 bar runs forward off the first cube",
        "3 stick flat, front to back, in front of the bar, flush left",
    ],
    (BACK_BAR, "1112/0002/0001"): [
        "the snake stands side-on, its upper back cube on the bar's right end, its low end to you"
    ],
    ("lay the square flat", "22/21"): ["the corner piece lies on it, its corner at the back left"],
    ("T flat with the stem toward you", "141/010"): ["three upright where the stem meets the bar"],
    ("T flat with the stem toward you", "01110/00100/11111"): [
        "the domino and the three-stick end to end, centred in front of the stem"
    ],
    ("a row of 4", "3111"): ["stand the domino on its left end"],
    (BAR, "4111"): ["a tower of 3 on the left end"],
}

CORRECTIONS = {
    (BAR, "1113"): [
        "domino standing on the left end, no, the right end",
        "stand the domino on the left end|no, the other end",
        "lay the domino on the right end|no, standing up",
        "stand the three stick on the right end|sorry, not the three, the domino",
        "stand the domino on the third cube|one further right",
        "stand the domino on the first cube|move it three to the right",
        "stand the domino on the first cube|slide it to the right end",
        "stand the square on the left end|undo|domino upright on the right end",
        "square on the left end|domino upright on the last cube of the bar|take the square off",
        "domino upright on the right end|is that right?",
        "stand the three on the right end|swap it for the domino",
        "stand the three on the right end|replace the three with the domino",
        "stand the three on the right end|use the domino instead",
        "stand the domino on the third cube|too far left",
        "stand the domino on the second cube|shift it along by two",
        "stand the domino on the first cube|it goes on the last cube, not the first",
        "stand the domino on the left end|other end",
    ],
    (f"{SQUARE}|big L to its right, like an L", "2213"): [
        "no, the other way round",
        "turn it so the foot points left",
        "flip it so the foot points the other way",
        "foot pointing left",
    ],
    (f"{SQUARE}|big L to its right, like an L", "3122"): ["put the square right of the L instead"],
}

FIGURES = {
    ("stand the domino", "[3]4[3]"): [
        "T on top like a letter T",
        "T on top with its bar in the air",
    ],
    ("stand the domino", "3[23][3]"): ["the S sits on top by its tail, climbing to the right"],
    ("stand the three stick", "4[3][3][3]"): ["long bar on top sticking out to the right"],
}


def each_of(table):
    return [(opening, said, shape) for (opening, shape), saids in table.items() for said in saids]


@pytest.mark.parametrize(("opening", "said", "shape"), each_of(WORDINGS) + each_of(CORRECTIONS))
def test_it_follows(opening, said, shape):
    assert plan(told(opening, said)[0]) == shape


@pytest.mark.parametrize(("opening", "said", "shape"), each_of(FIGURES))
def test_with_studs_it_follows(opening, said, shape):
    assert plan(told(opening, said, support=Support.STUDS)[0]) == shape


NAMES = {
    Shape.DOT: "the baby block, the 1x1, the monomino, the piece that is just one cube",
    Shape.TWO: "the two-stud brick, the short stick, the piece of two",
    Shape.THREE: "the straight three, the medium bar, the 3 one, the second longest stick",
    Shape.FOUR: "the I piece, the longest one, the 1 by 4",
    Shape.CORNER: "the little L, the bent three, the elbow, the L made from three cubes",
    Shape.SQUARE: "the O, the two by two, the fat square",
    Shape.TEE: "the Tetris T, the tee, the piece shaped like a T",
    Shape.ELL: "the hockey stick, the long L, the J",
    Shape.ZIGZAG: "the wiggly one, the lightning bolt, the S piece",
}


@pytest.mark.parametrize("shape", Shape)
def test_it_knows_a_brick_by_its_everyday_names(shape):
    for name in NAMES[shape].split(", "):
        listener, _ = told(f"lay {name} flat")
        assert [placed.brick for placed in listener.shape.bricks] == [shape], name


@pytest.mark.parametrize(
    ("said", "shape"),
    [
        ("lay the long bar, with the square standing at its right end in the same line", "111122"),
        ("lay the bar of three, and the bar of four at its right, in the same line", "1111111"),
    ],
)
def test_the_same_line_is_not_taken_for_a_mirror(said, shape):
    assert plan(told(said)[0]) == shape


def test_a_later_brick_settles_where_an_earlier_one_went():
    opening = BAR, "stand the square on top at one end"
    assert plan(told(*opening, "stand the domino on the bar's first cube")[0]) == "3133"
    assert plan(told(*opening, "stand the domino on the bar's last cube")[0]) == "3313"


def test_a_brick_may_be_slid_under_one_that_was_told_first():
    listener, replies = told("T on end, bump to the right", "lay the three stick under the bump")
    assert "nothing under it" in replies[0].text
    assert plan(listener) == "3211"


def test_it_asks_nothing_about_a_brick_that_has_no_place_yet():
    assert not any(reply.answers for reply in told(BAR, "take the T", "stand it up")[1])


def test_it_owns_up_to_a_clue_that_it_could_not_follow():
    assert told(BAR, "stand the square on the table, on top of the bar")[1][-1].kind == "question"
    assert told(BAR, "take the T", "put it higgledy-piggledy")[1][-1].kind == "lost"


def test_a_nudge_past_the_mat_is_refused():
    listener, replies = told(BAR, "domino upright on the right end", "move it 40 to the right")
    assert (replies[-1].kind, plan(listener)) == ("lost", "1113")


def test_a_phrase_book_matches_alternatives_and_lists():
    book = PhraseBook({"BAR": "bar|straight piece"})
    book.add("(very|) long BAR, long", "four")
    book.add("long", "size")
    assert book.matches(["very", "long", "straight", "piece", "flat"]) == [(4, ["four"])]
    assert book.matches(["long", "bar"]) == [(2, ["four"]), (1, ["four", "size"])]
    assert book.matches(["very", "bar"]) == []


@short_and_long("count", 6, 400)
def test_any_talk_of_bricks_gets_a_reply_and_stays_on_the_mat(count):
    sentences = [said for _, said, _ in each_of(WORDINGS) + each_of(CORRECTIONS)]
    words = [*sorted(lexicon().words), "0", "99", "0th", ",", ".", "?"]
    for seed in range(count):
        luck = Random(seed)
        listener = Listener(luck.choice(list(Support)))
        for sentence in luck.choices(sentences, k=6):
            said = sentence.replace("|", ". ").split()
            for _ in range(luck.randrange(4)):
                said.insert(luck.randrange(len(said)), luck.choice(words))
            assert listener.hear(" ".join(said)).text, seed
            assert not off_grid(listener.shape.cubes), seed
