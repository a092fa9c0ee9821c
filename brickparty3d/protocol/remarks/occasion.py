"""Defines the occasions on which a rival team says something.

"We" is the rival team and "they" are the people. A remark made during the building says nothing of
any card, or of who is right.
"""

from enum import Enum, auto

from brickparty3d.text.phrase import Phrase


class Occasion(Enum):
    # These come up during the building.
    START = auto()
    AT_WORK = auto()
    FUMBLE = auto()
    NEARLY = auto()
    WE_ARE_DONE = auto()
    THEY_ARE_DONE = auto()
    # These come up in the reveal and on the podium.
    THEY_ARE_RIGHT = auto()
    THEY_ARE_WRONG = auto()
    WE_ARE_RIGHT = auto()
    WE_ARE_WRONG = auto()
    FALSE_ALARM = auto()
    WE_WIN = auto()
    WE_LOSE = auto()
    CHALLENGE = auto()


Remarks = dict[Occasion, tuple[Phrase, ...]]
