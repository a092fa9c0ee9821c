"""Short exchanges are followed and put right, and nothing is acknowledged without being built."""

from random import Random

import pytest

from brickparty3d.listener.following import Message
from brickparty3d.listener.listener import Listener
from brickparty3d.listener.replying.idle_replies import has_shape_words
from tests.listener.test_listener import DESCRIPTIONS, heard
from tests.support.sizes import short_and_long
from tools.score_words import cases_in, plan_view

SQUARE = "a row of five along the bottom|put a 2x2 square on top, one in from the left"
CAKE = "Like a wedding cake: five along the bottom, three centred on that, and a cherry on top"
CHAIR = (
    "It's an armchair from the side. The seat is four wide and two high, the back sticks up two "
    "more on the left and there's a little bump on the right"
)
BOAT = "a hull five long|a cabin two wide and two high on top, one in from the left"
ON_THE_CABIN = f"{BOAT}|a funnel two tall on the right end of the cabin"
EXCHANGES = {
    f"{CAKE}|just one": "12321",
    f"{CHAIR}|you forgot the bump on the right|just one block|on top": "4223",
    f"{BOAT}|and a funnel two tall at the far right end": "13313",
    f"{ON_THE_CABIN}|no, the funnel goes on the hull, not on the cabin": "13313",
    f"{ON_THE_CABIN}|slide it all the way to the right": "13313",
    f"{ON_THE_CABIN}|move it to the last block on the right": "13313",
    f"{ON_THE_CABIN}|move the funnel to the leftmost cube": "33311",
    "a row of 3|a tower of 2 on the right|slide it all the way to the left": "2111",
    "a staircase going up to the right, four steps|four steps high": "1234",
    "a staircase going up to the left|three steps high": "321",
    "stairs, three steps|no, going down": "321",
    "a three by three base|a ridge along the middle from front to back": "121/121/121",
    "a three by three base|a line along the back, left to right": "222/111/111",
    "a tower four tall|the nose sticks out one to the right, just below the top": "4[2]",
    "a pyramid: five, then three, then one, all centred": "12321",
    "3, 2, 2|no, I meant rows, not columns": "331",
    "3, 2, 2|no, rows|sorry, columns": "322",
    SQUARE: "13311",
    f"{SQUARE}|a chimney two tall on the far right end": "13313",
    "a pyramid five wide|one more on top|no, two": "12521",
    "a row of 3|a row of 3 on top|I said behind, not on top": "111/111",
    "a row of 3|a tower of 2 on the left end|and the same on the right": "313",
    "a row of 3|a tower of 2 on the left end|no, not that": "111",
    "it's a staircase|four steps": "1234",
    "a column of 3|a column of 2 next to it|swap them": "23",
    "a row of 4|a 2 by 2 block on the right end|move it left|a bit more": "3311",
    f"{SQUARE}|no, stand the square upright|a chimney two tall on the far right end": "13313",
    "a row of 3|a flat 2 by 2 slab on top, flush left|stand it up": "331",
    "a hollow square lying flat, four by four": "1111/1001/1001/1111",
    "a row of 3|make it longer|too long|longer by two": "11111",
    "a row of 4|another row on top|only three long": "2221",
    "an arch, three wide and three tall|wider": "3[2][2]3",
    "a tower of 3|taller": "4",
    "a row of 3|two on the left end|other side": "113",
    "a row of 3|a tower of 2 in the middle|not the middle, the left": "311",
    "a row of 3|a tower of 2 in the middle|no, that's wrong": "111",
    "a row of 5|a tower on each end|two high": "31113",
    "a wall 3 wide and 2 high|no, the other way round": "33",
    "an L, three high|flip it": "113",
    "a T, three wide and three tall|upside down": "131",
    "a 2 by 2 by 2 cube|one more on top at the back left|no, at the front": "22/32",
    "two towers three high with a gap of one between|join them at the bottom": "313",
}


@pytest.mark.parametrize("said", EXCHANGES)
def test_it_follows(said):
    assert plan_view(heard(*said.split("|"))[0].shape.cubes) == EXCHANGES[said]


@short_and_long("count", 8, 300)
def test_shape_words_that_change_nothing_are_never_just_acknowledged(count):
    cases = cases_in(DESCRIPTIONS / "set-1-people.json")
    pool = [text for case in cases for text in case["say"]]
    pool += [text for said in EXCHANGES for text in said.split("|")]
    idle = 0
    for seed in range(count):
        listener, is_asking = Listener(), False
        for text in Random(seed).sample(pool, 5):
            before, reply = listener.shape.cubes, listener.hear(text)
            is_an_answer = is_asking and reply.text == "Good."
            if listener.shape.cubes == before and has_shape_words(Message(text)):
                idle += 1
                owns_up = reply.kind in ("question", "lost") or "Nothing built" in reply.text
                agrees = reply.text == "That is how I have it."
                assert is_an_answer or owns_up or agrees, (seed, text)
            is_asking = bool(reply.answers)
    assert idle


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("it's a duck", "Nothing built yet"),
        ("a row of 3|it has a tail", "tail”"),
        ("a row of 3|help", "Name a part"),
        ("a row of 3|perfect, we're done", "Done! button"),
    ],
)
def test_a_message_that_builds_nothing_is_told_what_to_do(said, words):
    assert words in heard(*said.split("|"))[1][-1].text


@pytest.mark.parametrize(
    ("said", "words"),
    [
        (CAKE, "How big is “cherry”?"),
        (CHAIR, "How big is “bump”?"),
        ("a row of 4. It has a head on the left", "How big is “head”?"),
        ("columns of 3, 1, 2 from the left, and a flag on top", "passed over “and a flag on top”"),
        (f"{CHAIR}|one block", "on the right. Is that right, or should it go on top?"),
        ("a row of 3|slide it all the way to the right", "Its shape is the same"),
    ],
)
def test_a_reply_owns_up_to_what_was_not_done(said, words):
    assert words in heard(*said.split("|"))[1][-1].text


@pytest.mark.parametrize(
    "said", ["this one looks like a tall chair", "last card!", "we will start on the left"]
)
def test_setting_the_scene_is_chat_and_draws_no_question(said):
    reply = Listener().hear(said)
    assert (reply.kind, reply.text) == ("chat", "Nothing built yet. Go on.")
