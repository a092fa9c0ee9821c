"""A computer architect whose back is turned goes on from the right step of a saved game."""

import pytest
from msgspec.structs import replace

from brickparty3d.bots.architect.advice import PlaceBrick
from brickparty3d.bots.architect.completions import centred
from brickparty3d.bots.architect.expression import describe_step, in_two_parts
from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.structure import Laid
from brickparty3d.protocol.actions import (
    Ask,
    Question,
    Say,
)
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.speech import StepPart, WholeShape
from brickparty3d.referee.party import resume_party
from brickparty3d.referee.referee import play_out
from tests.support.architect import Pair, card_named
from tests.support.players import Party


def said_on_resuming(pair, record):
    card = pair.card(0)
    honest = replace(record.setup, hands=(Party().referee.record().setup.hands[0],) * 2)
    honest = replace(honest, hands=tuple((card, *hand[1:]) for hand in honest.hands))
    referee = resume_party(replace(record, setup=honest), 1, pair.clock)
    play_out(referee, pair.clock)
    return referee.view(0).teams[0].talk[-1].said


def as_released(pair, meanings):
    """Return the record with whole steps, as they were once told, and the last step told.

    Without meanings, the words are changed so that none can be recognised.
    """
    plan, record = centred(pair.card(0)).rest, pair.referee.record()
    laid = tuple(Laid(Brick(step.brick, Colour.RED), step.cubes) for step in plan)
    steps = [describe_step(PlaceBrick(s, laid[:n]), s == plan[-1]) for n, s in enumerate(plan)]
    entries, at = [], 0
    for entry in record.actions:
        if isinstance(said := entry.action, Ask):
            move = (said.question == "next") - (said.question == "back")
            at = min(max(0, at + move), len(steps) - 1)
        elif isinstance(said, Say):
            said = Say.of(said.meaning if isinstance(said.meaning, WholeShape) else steps[at])
            entry = replace(entry, action=said if meanings else Say(said.text[::-1]))
        entries.append(entry)
    return replace(record, actions=tuple(entries)), steps[at]


def back_turned_after(questions):
    """Return the pair, and the last part that it was told, in its usual words."""
    pair = Pair(card_named("Amphitheatre"), Rule.BACKS_TURNED)
    for question in questions.split():
        pair.reply_to(Ask(Question(question)))
    part = next(say.meaning for say in reversed(pair.heard) if isinstance(say.meaning, StepPart))
    return pair, Say.of(replace(part, simpler=False))


TALKS = [
    "",
    "back",
    "next",
    "next again",
    "next next back",
    "next next next",
    "next next again again again again next back",
    "next " * 6,
    "next " * 10,
    "next " * 20,
]


@pytest.mark.parametrize("questions", TALKS)
def test_a_resumed_architect_with_its_back_turned_goes_on_from_the_same_step(questions):
    pair, step = back_turned_after(questions)
    assert said_on_resuming(pair, pair.referee.record()) == step


@pytest.mark.parametrize("meanings", [False, True])
@pytest.mark.parametrize("questions", TALKS)
def test_it_finds_its_step_in_a_game_that_was_saved_with_whole_steps(questions, meanings):
    pair, _ = back_turned_after(questions)
    record, step = as_released(pair, meanings)
    assert said_on_resuming(pair, record) == Say.of(in_two_parts(step)[0])
