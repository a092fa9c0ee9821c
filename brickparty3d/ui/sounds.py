"""Lists the sounds and the music that a screen can ask for."""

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
    NOTE = "note"  # one bar of a marimba, to be played in steps
    DRUM_ROLL = "drum-roll"  # 1.2 seconds
    STING_RIGHT = "sting-right"
    STING_WRONG = "sting-wrong"
    POINT = "point"  # a point lands on the score
    STAR = "star"
    FUMBLE = "fumble"
    SHUTTER = "shutter"
    # These are for the tricks of a diorama's cards.
    BOING = "boing"
    HORN = "horn"
    BELL = "bell"
    QUACK = "quack"
    WHOOSH = "whoosh"
    SPLASH = "splash"
    CHIRP = "chirp"
    GROWL = "growl"
    BEEP = "beep"
    SPARKLE = "sparkle"


class Music(StrEnum):
    CALM = "calm"
    RACE = "race"
    URGENT = "urgent"
    PODIUM = "podium"
    HARBOUR = "harbour"
    FARM = "farm"
    TOWN = "town"
    CASTLE = "castle"
    FAIR = "fair"
    MOON = "moon"

    @classmethod
    def named(cls, name: str) -> "Music":
        """Return the piece of this name. A new world may have none, and gets the calm one."""
        return next((piece for piece in cls if piece == name), cls.CALM)


class SoundPlayer(Protocol):
    def play(self, sound: Sound, step: int = 0) -> None:
        """Play a sound, `step` notes of the scale higher than it was made."""

    def play_music(self, piece: Music, lowered: bool) -> None:
        """Fade to a piece, unless it is playing already."""
