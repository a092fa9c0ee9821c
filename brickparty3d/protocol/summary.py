"""How a saved game stands, without words, so that a list of games can be in any language."""

from msgspec import Struct


class Summary(Struct, frozen=True, omit_defaults=True):
    names: tuple[str, ...]  # by seat
    people: tuple[int, ...] = (0,)
    finished: bool = False
    step: int = 1  # the round or the move that is being played, from 1
    steps: int = 0
    totals: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    seconds: float = 0
    card: str | None = None
