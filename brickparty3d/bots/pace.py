"""Sets how long a computer team takes and how often it errs.

Every figure is an estimate of two people who have to talk; none is measured.
"""

from typing import NamedTuple

from brickparty3d.bricks.card import Card
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import Strength


class Pace(NamedTuple):
    study_s: float  # The architect takes this long to study the card and describe it as a whole.
    brick_s: float  # Naming, finding, turning and laying one brick takes this long.
    slip: float  # This is the chance that a brick is laid wrongly, and then moved.
    blunder: float  # This is the chance, in a round, of calling done on a wrong structure.
    ambition: float  # Each value is this many times as likely to be picked as the one below.


PACES = {
    Strength.EASY: Pace(study_s=15, brick_s=20, slip=0.15, blunder=0.25, ambition=0.6),
    Strength.NORMAL: Pace(study_s=10, brick_s=13, slip=0.10, blunder=0.12, ambition=1.0),
    Strength.HARD: Pace(study_s=6, brick_s=8, slip=0.05, blunder=0.04, ambition=2.0),
}
# These model one person who sees an easy card and has to work it out. Sprinters pick no value, so
# `ambition` is unused.
SPRINTER_PACES = {
    Strength.EASY: Pace(study_s=12, brick_s=16, slip=0.15, blunder=0.12, ambition=1),
    Strength.NORMAL: Pace(study_s=8, brick_s=9.5, slip=0.10, blunder=0.06, ambition=1),
    Strength.HARD: Pace(study_s=4, brick_s=6, slip=0.05, blunder=0.02, ambition=1),
}
PACES[Strength.MATCHED] = PACES[Strength.NORMAL]
SPRINTER_PACES[Strength.MATCHED] = SPRINTER_PACES[Strength.NORMAL]

SOLID_DRAG = 1.15  # A solid is harder to put into words than a wall.
JITTER = 0.35  # Each wait is up to this share shorter or longer.

REPLY_S = 0.4  # A computer architect takes this long to respond to its builder.
WORD_S = 0.4  # The architect allows this long for each word of its opening to be heard.
GRIP_SHARE = 0.7  # Under "No thumbs", a computer lets go within this share of the time allowed.

CHOOSE_S = 0.6  # Each choice of a partner, a role or a card takes this long.
# A rule card, a reveal or a score is shown for this long when no person is there to move on.
READ_S = 4.0


def drag(card: Card, rule: Rule | None) -> float:
    """Return how many times as long this round takes as a wall with no rule card."""
    return (rule.card.drag if rule else 1.0) * (1.0 if card.is_wall else SOLID_DRAG)
