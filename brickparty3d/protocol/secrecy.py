"""The ways to keep an architect's card from the builder."""

from enum import StrEnum


class Secrecy(StrEnum):
    DIVIDER = "divider"
    PEEK = "peek"
    WINDOW = "window"
    PHONE = "phone"
    PRINTED = "printed"

    @property
    def shares_screen(self) -> bool:
        """Both players see the whole main screen, so a card on it lies face down."""
        return self not in (Secrecy.DIVIDER, Secrecy.WINDOW)

    @property
    def brings_screens(self) -> bool:
        """Architects bring a screen of their own, and need no keyboard or gamepad."""
        return self is Secrecy.PHONE

    def is_on_paper(self, duo: bool) -> bool:
        """Say whether architects hold printed cards. In a party they peek instead."""
        return self is Secrecy.PRINTED and duo
