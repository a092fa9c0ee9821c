"""Defines the ways to keep an architect's card hidden from the builder."""

from enum import StrEnum


class Secrecy(StrEnum):
    DIVIDER = "divider"
    PEEK = "peek"
    WINDOW = "window"
    PHONE = "phone"
    PRINTED = "printed"
    FRIEND = "friend"  # The second of two players is at another computer. A party uses phones.

    @property
    def shares_screen(self) -> bool:
        """Return whether the main screen is undivided, so that a card on it may lie face down."""
        return self not in (Secrecy.DIVIDER, Secrecy.WINDOW)

    @property
    def is_overlooked(self) -> bool:
        """Return whether a partner sees what the main screen shows, so rules are kept on honour."""
        return self.shares_screen and self is not Secrecy.FRIEND

    @property
    def brings_screens(self) -> bool:
        """Return whether architects bring their own screen, and need no keyboard or gamepad."""
        return self in (Secrecy.PHONE, Secrecy.FRIEND)

    @property
    def is_on_paper(self) -> bool:
        """Return whether people who describe to people hold printed cards."""
        return self is Secrecy.PRINTED
