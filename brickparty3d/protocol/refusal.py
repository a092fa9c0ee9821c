"""Why an action changed nothing."""

from msgspec import Struct

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.structure import Fault


class Refusal(Struct, frozen=True):
    reason: str  # a few words that a player can be shown as they are
    cubes: Cubes = ()  # the cubes at fault


FAULT_REASONS = {
    Fault.OVERHANG: "Every cube needs something under it",
    Fault.OFF_GRID: "That is off the mat",
    Fault.TOO_HIGH: "That is too high",
}
