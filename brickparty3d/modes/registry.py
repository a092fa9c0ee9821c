"""The ways to play, by the name of their command and in the order of the title screen."""

from collections.abc import Callable
from typing import NamedTuple

from brickparty3d.modes.later import later
from brickparty3d.play.services import Services
from brickparty3d.ui.screen import Screen


class Mode(NamedTuple):
    title: str
    blurb: str
    open: Callable[[Services], Screen]
    emblem: str = "rr bb"  # a drawing for widgets/toy.py


MODES = {
    "duo": Mode(
        "Play together",
        "Two of you against the computer",
        later("modes.duo.setup:open_duo"),
        "b..r bggr bbrr",
    ),
    "party": Mode(
        "Party",
        "2 to 9 seats, people or computers",
        later("modes.party.setup:PartyMenu"),
        "y.g.r ybgRr",
    ),
    "sprint": Mode(
        "Sprint",
        "Ten cards against the clock",
        later("modes.sprint.setup:SprintMenu"),
        "..r .yr byr",
    ),
    "practice": Mode(
        "Practice",
        "Any card, with hints and no timer",
        later("modes.practice.gallery:Gallery"),
        "??. gg? gyy",
    ),
    "brix": Mode(
        "Brix",
        "Four in a row, for one or two",
        later("modes.brix.setup:BrixMenu"),
        "=0hoX 2vbX 0hbX",
    ),
    "workshop": Mode(
        "Workshop",
        "Make cards and decks of your own",
        later("modes.workshop.home:Workshop"),
        "rrr .y. .y.",
    ),
}
