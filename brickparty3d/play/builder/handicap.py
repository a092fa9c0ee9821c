"""Says what a rule card that is played on screen does to the builder's controls."""

from random import Random

from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.turning import Twist

_TWISTS = list(Twist)
# How many places each turning control moves on, and whether it then turns the other way.
_SHUFFLES = [(places, way) for places in (1, 2) for way in (1, -1)]


class Handicap:
    """Mirrors the hand or shuffles the turning controls. With no view it does neither."""

    def __init__(self, builder: PartyView | None = None) -> None:
        self.mirrored = bool(builder and builder.effects.mirrors_hand)
        self.crossed = bool(builder and builder.effects.shuffles_turns)
        self._chance = Random(builder.round * len(builder.names) + builder.seat if builder else 0)
        self._shuffle = 0, 1

    def new_brick(self) -> None:
        """Shuffle the turning controls again, always differently from the last time."""
        if self.crossed:
            self._shuffle = self._chance.choice([m for m in _SHUFFLES if m != self._shuffle])

    def turn(self, twist: Twist, way: int) -> tuple[Twist, int]:
        """Return the turn that this control gives to the brick that is held now."""
        places, sign = self._shuffle
        return _TWISTS[(_TWISTS.index(twist) + places) % len(_TWISTS)], way * sign
