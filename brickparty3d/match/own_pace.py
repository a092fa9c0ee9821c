"""Sets the sprint pace "mine" from a player's recent times."""

from collections.abc import Sequence
from statistics import median

from brickparty3d.protocol.sprint import SECONDS_A_POINT, SprintPace, difficulty
from brickparty3d.storage.progress import Attempt

_CARDS, _FEWEST = 10, 5  # So many recent cards count. The newcomer's pace makes up too few.
_SLACK = 1.3  # Par is this many times the usual time, so a usual card earns two stars.
_FASTEST, _SLOWEST = 2.0, 30.0  # seconds a point


def own_pace(attempts: Sequence[Attempt]) -> float:
    """Return par's seconds a point for someone with these attempts, the latest first."""
    # A card that is run again is known by heart, so only the earliest try at it counts.
    first_tries = {attempt.card.cubes: attempt for attempt in attempts}
    newcomer = SECONDS_A_POINT[SprintPace.MINE] / _SLACK
    paces = [(each.seconds / difficulty(each.card), each.solved) for each in first_tries.values()]
    usual = median([pace for pace, solved in paces if solved][:_CARDS] or [newcomer])
    # A missed card only shows that it would have taken longer, so a quick give-up shows nothing.
    telling = [pace for pace, solved in paces if solved or pace > usual][:_CARDS]
    telling += [newcomer] * (_FEWEST - len(telling))
    return round(min(_SLOWEST, max(_FASTEST, median(telling) * _SLACK)), 1)
