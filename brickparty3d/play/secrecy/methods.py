"""The ways to keep the card secret. The secret screen, the set-ups and the pause all read this.

A new way is a row here, a picture, and its name in `Settings.secret`.
"""

from collections.abc import Callable
from typing import NamedTuple

from brickparty3d.play.art import secrecy_pictures
from brickparty3d.play.secrecy.card_display import Annex
from brickparty3d.play.secrecy.second_window import SecondWindow
from brickparty3d.play.services import Services
from brickparty3d.ui.widgets.sketch import Drawing


class Way(NamedTuple):
    title: str
    best: str
    words: str
    picture: Drawing
    face_down: bool  # a card that is on the main screen is covered until the architect peeks
    shared_screen: bool  # both see the table, so a rule card can only ask one to look away
    annex: Callable[[Services], Annex] = Annex  # starts whatever takes the card off the main screen
    own_screens: bool = False  # an architect needs no keyboard or gamepad


def _phones(services: Services) -> Annex:
    from brickparty3d.play.secrecy.phones import Phones  # a web server is slow to import

    return Phones(services)


WAYS = {
    "divider": Way(
        "Divider", "Best on a monitor",
        "Tape a folder along the white line, and sit on either side. The card stays in view.",
        secrecy_pictures.divider, face_down=False, shared_screen=False,
    ),
    "peek": Way(
        "Peek", "Best on a laptop",
        "The card lies face down. The architect peeks while the builder looks away.",
        secrecy_pictures.peek, face_down=True, shared_screen=True,
    ),
    "window": Way(
        "Second window", "Best with two monitors",
        "The card gets a window of its own. Drag it to a monitor that the builder cannot see.",
        secrecy_pictures.second_window, face_down=False, shared_screen=False, annex=SecondWindow,
    ),
    "phone": Way(
        "Phone", "Best kept secret",
        "Scan a code, and your cards are on your own phone. The table gets the whole screen.",
        secrecy_pictures.phone, face_down=True, shared_screen=True, annex=_phones, own_screens=True,
    ),
    "printed": Way(
        "Printed", "Best with a printer",
        "For two players, with cards on paper. The command “cards print” makes them.",
        secrecy_pictures.printed, face_down=True, shared_screen=True,
    ),
}  # fmt: skip


def chosen_way(services: Services) -> Way:
    return WAYS[services.settings.secret or "divider"]


def own_window(services: Services) -> Annex | None:
    """The annex in whose window the architects' panes are drawn, if there is one."""
    return services.annex if services.annex and services.annex.has_window else None


def is_elsewhere(services: Services, architect: int) -> bool:
    """Whether this architect's pane is off the main screen."""
    return services.annex is not None and services.annex.shows(architect)
