"""Sets how long a computer takes and how often it errs.

Every figure is an estimate of people's play; none is measured.
"""

from random import Random
from typing import NamedTuple

from brickparty3d.protocol.rule_cards import Rule, effects_of
from brickparty3d.protocol.setup import Strength

LUCK = 0.15  # At a fixed strength, a round takes up to this share less or more time.


class Pace(NamedTuple):
    study_s: float  # A round takes this long apart from its bricks.
    brick_s: float  # Each brick adds this much, with the slips that go with it.
    blunder: float  # This is the chance, in a round, of calling done on a wrong structure.
    ambition: float  # Each value is this many times as likely to be picked as the one below.

    def seconds(self, bricks: int, chance: Random) -> float:
        return (self.study_s + bricks * self.brick_s) * chance.uniform(1 - LUCK, 1 + LUCK)


# Matched uses its `brick_s` only until it has seen the people build.
PACES = {
    Strength.MATCHED: Pace(study_s=0, brick_s=18, blunder=0.14, ambition=1.0),
    Strength.EASY: Pace(study_s=25, brick_s=23, blunder=0.25, ambition=0.6),
    Strength.NORMAL: Pace(study_s=16, brick_s=14, blunder=0.12, ambition=1.0),
    Strength.HARD: Pace(study_s=10, brick_s=8.4, blunder=0.04, ambition=2.0),
}
# These model one person who sees an easy card and has to work it out. Sprinters pick no value, so
# `ambition` is unused.
SPRINTER_PACES = {
    Strength.MATCHED: Pace(study_s=0, brick_s=12, blunder=0.06, ambition=1),
    Strength.EASY: Pace(study_s=12, brick_s=18.5, blunder=0.12, ambition=1),
    Strength.NORMAL: Pace(study_s=8, brick_s=10.5, blunder=0.06, ambition=1),
    Strength.HARD: Pace(study_s=4, brick_s=6.3, blunder=0.02, ambition=1),
}

SOLID_DRAG = 1.15  # A solid is harder to put into words than a wall.
TYPING_DRAG = 1.5  # A round takes this many times as long when its description is typed.
JITTER = 0.35  # Each wait is up to this share shorter or longer.

REPLY_S = 0.4  # A computer architect takes this long to respond to its builder.
WORD_S = 0.4  # The architect allows this long for each word of its opening to be heard.
GRIP_SHARE = 0.7  # Under "No thumbs", a computer lets go within this share of the time allowed.

HEARING_S = 0.2  # A computer builder takes at least this long to reply to a message.
FOLLOWING_S = 0.3  # It then takes this long to pick a brick up, and as long to lay it.

FIRST_MOVE_S = 0.9  # A computer builder reaches for a brick this soon, also after Continue.
CHOOSE_S = 0.6  # Each choice of a partner, a role or a card takes this long.
# A rule card, a reveal or a score is shown for this long when no person is there to move on.
READ_S = 4.0


def drag(is_wall: bool, rule: Rule | None, typed: bool = False) -> float:
    """Return how many times as long a round takes as a wall with no rule card."""
    slowed = (rule.card.drag if rule else 1.0) * (1.0 if is_wall else SOLID_DRAG)
    return slowed * (TYPING_DRAG if typed else 1.0)


def hand_drag(rule: Rule | None) -> float:
    """Return how many times as long a computer takes over a brick that a person described.

    Its moves are a small part of the round, so a card that hinders the hands has to double them.
    """
    effects = effects_of(rule, on_screen=True)
    return 2.0 if effects.mirrors_hand or effects.shuffles_turns or effects.bricks_slip else 1.0
