"""A card display shows the architects' cards somewhere other than on the main screen."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.structure import Landing
from brickparty3d.play.results.entry import RevealEntry
from brickparty3d.play.results.podium import Standing
from brickparty3d.play.services import Services
from brickparty3d.protocol.actions import TakeSeat
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import PartyView, PublicView, TableView
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice

PHONES_NOTE = "phones"


class SecretGame(Protocol):
    """Lists what a display needs of the screen of a game with secrets, or of a sprint."""

    @property
    def public(self) -> SeatHandle[PublicView | SprintView]: ...

    @property
    def seats(self) -> Mapping[int, SeatHandle[PartyView | SprintView]]:
        """Return the people's seats."""

    @property
    def builds_solids(self) -> bool: ...

    @property
    def builds_walls(self) -> bool: ...

    def step_aside(self, screen: Callable[[Act], Screen]) -> None: ...

    def choose_secrecy(self) -> None: ...

    def pause(self) -> None: ...

    @property
    def notes(self) -> Mapping[str, str]: ...

    def keep_note(self, key: str, note: str) -> None: ...

    def take_seat(self, seat: int, action: TakeSeat) -> bool: ...

    def entries(self) -> Sequence[RevealEntry]: ...

    def standings(self) -> Sequence[Standing]: ...


class CardDisplay:
    """This base class shows nothing, and serves where the cards stay on the main screen.

    A display lasts until its game is left or another way is chosen.
    """

    has_window = False  # whether the architects' panes are drawn through `draw`
    due_in = math.inf  # the seconds after which it needs a frame, though nothing has happened
    is_remote = False  # whether people play through it while nobody looks at the window
    printed_deck = ""  # the deck in which the numbers of printed cards are looked up

    def __init__(self, services: Services, secrecy: Secrecy | None = None) -> None:
        self.services, self.secrecy = services, secrecy
        if secrecy:
            services.nav.listeners.append(self)
            services.nav.on_leaving.callback(self.close)

    def adopt(self, game: SecretGame) -> None:
        """Start to serve a game, which need not be showing yet."""

    def follow(self, game: SecretGame) -> None:
        """Keep up with the game that is showing. It may have the game step aside."""

    def draw(self, page: Page, pane: Callable[[Rect], None]) -> None:
        """Have `pane` draw on the page as usual, and show the result in this display's window."""

    def draw_over(self, page: Page) -> None:
        """Add to the game's own picture."""

    def news(self, seat: int | None) -> str:
        """Return what the main screen should say about this architect, if anything."""
        return ""

    def hover(self, seat: int, cubes: Cubes) -> None:
        """Hear where a builder in the game's window holds their brick."""

    def ghost(self, seat: int | None, table: TableView | None) -> Landing | None:
        """Return where the brick that this seat holds over this table would land, if known."""
        return None

    def pause_choices(self) -> list[Choice]:
        return []

    def before_frame(self) -> None:
        """Take in what has arrived. It is called on every screen, the pause included."""

    def after_frame(self) -> None:
        """Show how things stand now."""

    def close(self) -> None:
        """Let go of the window or the port. It may be called twice."""
        self.secrecy = None
        if self in self.services.nav.listeners:
            self.services.nav.listeners.remove(self)
