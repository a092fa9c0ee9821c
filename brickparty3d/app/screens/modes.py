"""The ways to play, by the name of their command and in the order of the title screen."""

from collections.abc import Callable
from typing import NamedTuple

from brickparty3d.app.screens.duo_setup import open_duo
from brickparty3d.app.shell import Screen, Shell


class Mode(NamedTuple):
    title: str
    blurb: str
    open: Callable[[Shell], Screen]


MODES = {
    "duo": Mode("Play together", "Two of you against the computer", open_duo),
}
