"""The ways to play, by the name of their command and in the order of the title screen."""

from collections.abc import Callable
from typing import NamedTuple

from brickparty3d.app.screens.brix.setup import BrixMenu
from brickparty3d.app.screens.duo_setup import open_duo
from brickparty3d.app.screens.party.setup import PartyMenu
from brickparty3d.app.screens.practice.gallery import Gallery
from brickparty3d.app.screens.sprint.setup import SprintMenu
from brickparty3d.app.screens.workshop.home import Workshop
from brickparty3d.app.shell import Screen, Shell


class Mode(NamedTuple):
    title: str
    blurb: str
    open: Callable[[Shell], Screen]
    emblem: str = "rr bb"  # a drawing for widgets/toy.py


MODES = {
    "duo": Mode("Play together", "Two of you against the computer", open_duo, "b..r bggr bbrr"),
    "party": Mode("Party", "2 to 9 seats, people or computers", PartyMenu, "y.g.r ybgRr"),
    "sprint": Mode("Sprint", "Ten cards against the clock", SprintMenu, "..r .yr byr"),
    "practice": Mode("Practice", "Any card, with hints and no timer", Gallery, "??. gg? gyy"),
    "brix": Mode("Brix", "Four in a row, for one or two", BrixMenu, "=0hoX 2vbX 0hbX"),
    "workshop": Mode("Workshop", "Make cards and decks of your own", Workshop, "rrr .y. .y."),
}
