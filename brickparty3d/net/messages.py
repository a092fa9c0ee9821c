"""Defines the messages between a phone and the game, as JSON objects whose `is` gives the kind."""

from enum import IntEnum

from msgspec import Struct

from brickparty3d.net.page_parts import PhoneAction, SeatPage


class Message(Struct, frozen=True, tag_field="is", tag=str.lower, forbid_unknown_fields=True):
    """Defines the base of every message. Its class name in lower case is its kind."""


class Hello(Message, frozen=True):
    """A phone sends this first. If its token holds a seat, the code is not needed."""

    token: str = ""
    code: str = ""


class Claim(Message, frozen=True):
    """A phone asks for a free seat."""

    seat: int


class Play(Message, frozen=True):
    """Carries an action for the phone's seat.

    `round` keeps a late tap from acting in the next round.
    """

    round: int
    action: PhoneAction


class Watch(Message, frozen=True):
    """A phone that is offered the seats asks to be a guest instead."""


class Name(Message, frozen=True):
    """A guest gives or changes their name and character."""

    name: str
    character: str


class Press(Message, frozen=True):
    """Reports a tap on a button that is no action of the game.

    It counts only if the page offers it.
    """

    id: str


FromPhone = Hello | Claim | Watch | Name | Press | Play


class LobbySeat(Struct, frozen=True):
    """A person's seat, and whether a phone has taken it."""

    seat: int
    name: str
    taken: bool
    character: str = ""


class Seats(Message, frozen=True):
    """The game offers the seats to a phone that gave the right code."""

    places: tuple[LobbySeat, ...]


class Seated(Message, frozen=True):
    """The game gives a phone the token with which it can return to its seat."""

    token: str


class Show(Message, frozen=True):
    """The game sends the page that a seated phone should show."""

    page: SeatPage


class Time(Message, frozen=True):
    """Carries the game time, by which the phone runs the sand.

    It also shows the connection is alive.
    """

    now: float
    running: bool


class Decor(Message, frozen=True):
    """The game names its brick finish, and gives the shader's values for a printed mat."""

    finish: str = "plastic"
    mat: dict[str, tuple[float, ...]] | None = None


class Refused(Message, frozen=True):
    """The game says why an action was refused, in words for the player."""

    reason: str


class Goodbye(IntEnum):
    """Names the code with which the game closes a WebSocket.

    assets/phone/connection.js reads it.
    """

    WRONG_CODE = 4001
    TOO_MANY_CODES = 4002
    NO_SEAT = 4003
    OPENED_ELSEWHERE = 4004
    GAME_LEFT = 4005
    MISBEHAVED = 4006
    FULL = 4007
