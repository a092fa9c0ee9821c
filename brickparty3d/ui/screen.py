"""Defines the base class of everything that the navigator shows."""

from collections.abc import Hashable

from brickparty3d.scene.motion import Moment
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page


class Screen:
    """A screen keeps no widgets. For each frame it says again what is there."""

    def __init__(self, now: float) -> None:
        self.opened = now
        self.cues_played: set[Hashable] = set()

    @property
    def stage(self) -> "Screen":
        """Return the screen that the player sees. A game shows one stage after another."""
        return self

    @property
    def is_menu(self) -> bool:
        """In a menu the arrow keys and Tab move a focus, and Enter or Space chooses."""
        return True

    @property
    def takes_any_key(self) -> bool:
        """Say whether every key and gamepad button goes to `handle`, whatever it usually does."""
        return False

    @property
    def is_typing(self) -> bool:
        """Say whether keys write a message, and so work no button and no shortcut."""
        return False

    def update(self, moment: Moment) -> None:
        """Catch up with time and with finished work. It is called before every `draw`."""

    def draw(self, page: Page) -> None:
        """Add items, spots and cues to the page. It changes nothing but the state of animations."""

    def handle(self, event: Event) -> bool:
        """Take input that no spot took, and say whether it was used."""
        return False

    def heartbeat(self) -> bool | None:
        """Do what is due twice a second, with or without frames. True asks for a frame."""
