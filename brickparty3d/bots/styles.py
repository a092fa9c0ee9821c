"""Sets what each rival team's way of playing does to its choice of card and to its hands."""

from typing import NamedTuple

from brickparty3d.protocol.rivals import Style, rival_team
from brickparty3d.protocol.setup import Seat


class Manner(NamedTuple):
    ambition: float = 1  # This multiplies the strength's liking for higher cards.
    blunders: float = 1  # This multiplies the strength's chance of a wrong done.
    slowness: float = 1  # This multiplies a fixed strength's time. Matched ignores it.
    # A quarter, a half and three quarters of the bricks are laid at these shares of the time.
    quarters: tuple[float, float, float] = (0.28, 0.52, 0.76)
    last_look: float = 0.04  # This share of the time passes between the last brick and done.
    pause_s: float = 3.6  # With time to spare, an empty hand rests for about this long.
    drops: float = 0.2  # This is the chance that a brick which is tried goes back to the pool.
    rechecks: float = 0.15  # This is the chance of lifting a sound brick to lay it again.


MANNERS = {
    Style.CLUMSY: Manner(blunders=1.2, pause_s=2.2, drops=0.45, rechecks=0),
    Style.HASTY: Manner(
        ambition=0.12, blunders=2.4, slowness=0.85, last_look=0, pause_s=1.7, drops=0.1, rechecks=0
    ),
    Style.CAREFUL: Manner(
        blunders=0.15, slowness=1.1, last_look=0.14, pause_s=4.5, drops=0.05, rechecks=0.8
    ),
    Style.SLEEPY: Manner(quarters=(0.5, 0.73, 0.88), last_look=0.01, pause_s=6),
    Style.GREEDY: Manner(ambition=8, blunders=1.6),
    Style.SHOWY: Manner(quarters=(0.1, 0.22, 0.74), rechecks=0.6),
}


def manner_of(seat: Seat) -> Manner:
    team = rival_team(seat.rival)
    return MANNERS[team.style] if team else Manner()
