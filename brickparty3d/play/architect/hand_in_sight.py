"""Lets a computer architect see what a person across the table would: the builder's hand.

Turning a brick and a refused drop change nothing in the game, so they are told as actions of
their own. What is told never depends on the card.
"""

from brickparty3d.bricks.cubes import at_origin
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.protocol.actions import ShowBrick
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PartyView

# A pose that is held for less is only on the way to another.
STEADY_S = 0.25


class HandInSight:
    def __init__(self, builder: SeatHandle[PartyView], controller: BuildController) -> None:
        self._handle, self._controller = builder, controller
        self._pose: ShowBrick | None = None
        self._since = 0.0
        self._shown: ShowBrick | None = None

    def update(self, now: float) -> None:
        controller, effects = self._controller, self._handle.view.effects
        if effects.blinds_architect or effects.speech is Speech.YES_OR_NO:
            return
        if dropped := controller.refused_drop:
            controller.refused_drop = self._shown = None
            self._handle.act(ShowBrick(dropped.brick, dropped.cubes, dropped=True))
        grip = controller.hand.grip
        pose = ShowBrick(grip.brick, at_origin(grip.cubes)) if grip else None
        if pose != self._pose:
            self._pose, self._since = pose, now
        just_taken = not (pose and self._shown and self._shown.brick == pose.brick)
        if pose != self._shown and (just_taken or now >= self._since + STEADY_S):
            self._shown = pose
            if pose:
                self._handle.act(pose)
