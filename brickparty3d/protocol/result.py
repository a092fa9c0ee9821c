"""Defines the result of a game. The field names are the public keys of `--json`."""

from msgspec import Struct

from brickparty3d.bricks.brick import Colour, Shape
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.rule_cards import Rule


class BrickResult(Struct, frozen=True):
    brick: Shape
    colour: Colour
    cubes: Cubes


class TeamResult(Struct, frozen=True):
    architect: int
    builder: int
    value: int
    card: Cubes
    bricks: tuple[BrickResult, ...]  # These are the bricks that were judged, in laying order.
    done_at: float | None  # This is in seconds from the start of the building.
    foul: bool
    gave_up: bool
    points: int  # Each member gets this many.


class RoundResult(Struct, frozen=True):
    leader: int | None
    bonus: int
    rule: Rule | None
    support: Support
    in_turns: bool
    sand_s: int
    par_s: float | None
    fastest: int | None  # This is an index into `teams`.
    teams: tuple[TeamResult, ...]


class Result(Struct, frozen=True):
    mode: str
    finished: bool
    seats: tuple[str, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    rounds: tuple[RoundResult, ...]  # Only scored rounds are listed.
