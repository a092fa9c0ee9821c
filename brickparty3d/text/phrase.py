"""Defines a message that is written down now and translated later."""

from msgspec import Struct


class Phrase(Struct, frozen=True):
    """Holds an English message in a table or a constant. Pass it to `tr` when it is shown.

    It is not a string, so the type checker finds a phrase that is shown without translation.
    """

    english: str
    context: str = ""  # This tells the meanings of one English word apart, as in `trc`.
