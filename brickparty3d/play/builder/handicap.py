"""What a rule card that is played on screen does to the builder's controls."""

from random import Random

from brickparty3d.protocol.rule_cards import Effects
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.turning import Twist

_TWISTS = list(Twist)
# How many places each turning control moves on, and whether it then turns the other way.
_MUDDLES = [(places, way) for places in (1, 2) for way in (1, -1)]


class Handicap:
    def __init__(self, effects: Effects | None = None, seed: int = 0) -> None:
        self.mirrored = bool(effects and effects.mirrors_hand)
        self.crossed = bool(effects and effects.shuffles_turns)
        self._chance = Random(seed)
        self._muddle = 0, 1

    @classmethod
    def of(cls, builder: PartyView) -> "Handicap":
        return cls(builder.effects, builder.round * len(builder.names) + builder.seat)

    def new_brick(self) -> None:
        if self.crossed:
            self._muddle = self._chance.choice([m for m in _MUDDLES if m != self._muddle])

    def turn(self, twist: Twist, way: int) -> tuple[Twist, int]:
        """What this turning control does to the brick that is held now."""
        places, sign = self._muddle
        return _TWISTS[(_TWISTS.index(twist) + places) % len(_TWISTS)], way * sign
