"""The one error that reaches players as a sentence instead of a traceback."""


class PlainError(Exception):
    """Wrong input or a machine that cannot play. The message names the cause and the fix."""
