"""How a game came out. The field names are the public keys of `--json`."""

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
    bricks: tuple[BrickResult, ...]  # as judged, in laying order
    done_at: float | None  # seconds into the build
    foul: bool
    gave_up: bool
    points: int  # for each member


class RoundResult(Struct, frozen=True):
    leader: int | None
    bonus: int
    rule: Rule | None
    support: Support
    in_turns: bool
    sand_s: int
    par_s: float | None
    fastest: int | None  # an index into teams
    teams: tuple[TeamResult, ...]


class Result(Struct, frozen=True):
    mode: str
    finished: bool
    seats: tuple[str, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    rounds: tuple[RoundResult, ...]  # the scored ones
