"""Defines what a seat can ask of the match. Unlike actions, requests are never recorded."""

from brickparty3d.protocol.actions import Tagged
from brickparty3d.protocol.secrecy import Secrecy


class GoOn(Tagged, frozen=True):
    """End the match's current wait, such as a hand-over."""


class SkipWait(Tagged, frozen=True):
    """Run the clock forward for as long as only computers have something to do."""


class Peek(Tagged, frozen=True):
    """Uncover an architect's face-down cards after a countdown, or cover them at once."""

    uncover: bool
    by_mouse: bool = False  # The mouse is the builder's, unless this seat has been given it.


class UseMouse(Tagged, frozen=True):
    """Say whether this architect's device is the mouse, while several teams play at once."""

    own: bool


class UseOwnScreen(Tagged, frozen=True):
    """Say whether this seat's cards are on a screen that nobody else sees."""

    own: bool


class BuildOnOwnScreen(Tagged, frozen=True):
    """Say whether this seat builds in its browser, or else in the game's own window."""

    own: bool


class ChangeSecrecy(Tagged, frozen=True):
    secrecy: Secrecy


class ChangeDevices(Tagged, frozen=True):
    """Stop the clocks until everyone has taken a device again."""


Request = (
    GoOn
    | SkipWait
    | Peek
    | UseMouse
    | UseOwnScreen
    | BuildOnOwnScreen
    | ChangeSecrecy
    | ChangeDevices
)
