"""Defines the ways to keep an architect's card hidden from the builder."""

from enum import StrEnum


class Secrecy(StrEnum):
    DIVIDER = "divider"
    PEEK = "peek"
    WINDOW = "window"
    PHONE = "phone"
    PRINTED = "printed"

    @property
    def shares_screen(self) -> bool:
        """Return whether both players see the whole main screen, so that a card lies face down."""
        return self not in (Secrecy.DIVIDER, Secrecy.WINDOW)

    @property
    def brings_screens(self) -> bool:
        """Return whether architects bring their own screen, and need no keyboard or gamepad."""
        return self is Secrecy.PHONE

    def is_on_paper(self, duo: bool) -> bool:
        """Return whether architects hold printed cards. In a party they peek instead."""
        return self is Secrecy.PRINTED and duo
