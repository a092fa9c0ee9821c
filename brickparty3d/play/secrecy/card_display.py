"""A place for the architect's card other than the main screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Drawing

if TYPE_CHECKING:
    from brickparty3d.play.services import Services
    from brickparty3d.play.stage.game_screen import GameScreen


class Annex:
    """Opened by a game's first frame, and closed at the title or when another way is chosen.

    This one holds nothing, which is all that a way needs if it stays on the main screen.
    """

    def __init__(self, services: "Services") -> None:
        self.services = services

    def follow(self, game: "GameScreen[PartyView]") -> None:
        """Called whenever a game with secrets is drawn. It may call `game.step_aside`."""

    def shows(self, seat: int) -> bool:
        """Whether this architect's pane is here, so that the builder has the whole window."""
        return False

    def device(self) -> tuple[Drawing, str]:
        """For the curtain: an icon of what such an architect takes, and the words for it."""
        return icons.keyboard, "Architect: take the keyboard"

    @property
    def has_window(self) -> bool:
        """Whether the architects' panes are drawn through `draw`, and not on the main screen."""
        return False

    def draw(self, page: Page, pane: Callable[[Rect], None]) -> None:
        """Have `pane` draw on the page as usual, and show the result in this annex's window."""

    def news(self, seat: int) -> str:
        """What the main screen should say about this architect, if anything."""
        return ""

    def pause_choices(self) -> dict[str, Act]:
        return {}

    def before_frame(self) -> None:
        """Take in what has arrived. Called on every screen, the pause included."""

    def after_frame(self) -> None:
        """Show how things stand now. Also called while the window is minimised."""

    def close(self) -> None:
        pass
