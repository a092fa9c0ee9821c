"""Summarises a saved game without words, so that a list of games can be in any language."""

from msgspec import Struct


class Summary(Struct, frozen=True, omit_defaults=True):
    names: tuple[str, ...]  # There is one for each seat.
    people: tuple[int, ...] = (0,)
    finished: bool = False
    step: int = 1  # This is the round or the move that is being played, counted from 1.
    steps: int = 0
    totals: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    seconds: float = 0
    card: str | None = None
    missed: int = 0  # In a sprint, this many cards were not built.
