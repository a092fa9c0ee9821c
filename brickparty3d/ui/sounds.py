"""The sounds that a screen can ask for."""

from enum import StrEnum
from typing import Protocol


class Sound(StrEnum):
    PICK = "pick"
    TURN = "turn"
    LAND = "land"
    REFUSE = "refuse"
    RETURN = "return"  # a brick goes back to the tray
    STEP = "step"  # the ghost moves one cell
    TOUCH = "touch"  # the hand is over a brick
    BUTTON = "button"
    DEAL = "deal"
    FLIP = "flip"  # the sandtimer
    TICK = "tick"  # the last seconds
    TIME_UP = "time-up"
    DONE = "done"
    RIGHT = "right"
    WRONG = "wrong"
    FANFARE = "fanfare"


class SoundPlayer(Protocol):
    def play(self, sound: Sound) -> None: ...
