"""Defines the one error that reaches players as a sentence instead of a traceback."""


class PlainError(Exception):
    """Wrong input or a machine that cannot play. The message names the cause and the fix."""


class ImpossibleRecordError(PlainError):
    """A record reads well, but tells of a game that cannot have been played."""
