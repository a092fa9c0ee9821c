"""What a phone and the game say to each other: one JSON object a message, named by `is`."""

from enum import IntEnum

from msgspec import Struct

from brickparty3d.net.phone_pages import PhoneAction, SeatPage


class Message(Struct, frozen=True, tag_field="is", tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(Message, frozen=True):
    """A phone's first message. A token that holds a seat comes before the code."""

    token: str = ""
    code: str = ""


class Claim(Message, frozen=True):
    seat: int


class Play(Message, frozen=True):
    """It names no seat: the token decides that. The round keeps a late tap out of the next one."""

    round: int
    action: PhoneAction


FromPhone = Hello | Claim | Play


class Place(Struct, frozen=True):
    seat: int
    name: str
    taken: bool


class Seats(Message, frozen=True):
    places: tuple[Place, ...]


class Seated(Message, frozen=True):
    token: str


class Show(Message, frozen=True):
    page: SeatPage


class Time(Message, frozen=True):
    """Game time, by which the phone runs the sand. Its coming also shows that the line is alive."""

    now: float
    running: bool


class Refused(Message, frozen=True):
    reason: str


class Goodbye(IntEnum):
    """Why the game closed the line. assets/phone/line.js has the words for each."""

    WRONG_CODE = 4001
    TOO_MANY_CODES = 4002
    NO_SEAT = 4003
    OPENED_ELSEWHERE = 4004
    GAME_LEFT = 4005
    MISBEHAVED = 4006
