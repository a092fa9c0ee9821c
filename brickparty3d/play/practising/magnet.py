"""Turns the right brick to fit its golden mark, whether a lesson or a hint has set it."""

from brickparty3d.bricks.card import Step
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.scene.hand import Grip
from brickparty3d.scene.motion import Moment
from brickparty3d.ui.devices import MOUSE
from brickparty3d.ui.sounds import Sound

_WAIT_SECONDS = 1.2  # Each turn by the builder starts this afresh.


class Magnet:
    """Acts on a brick that has waited a moment over its mark, or that is let go there."""

    def __init__(self, builder: BuilderPane) -> None:
        self._builder, self._hand = builder, builder.controller.hand
        self.target: Step | None = None
        self._waiting: tuple[Grip | None, float] = None, 0
        builder.controller.before_drop = self._pull

    def update(self, moment: Moment) -> None:
        grip = self._hand.grip if self._is_astray() and not self._builder.mouse.ring else None
        if grip != self._waiting[0]:
            self._waiting = grip, moment.now + _WAIT_SECONDS
        if grip and moment.now < self._waiting[1]:
            moment.wake_in(self._waiting[1] - moment.now)
        elif grip:
            self._pull()
            self._builder.controller.speaker.play(Sound.TURN)

    def _pull(self) -> None:
        if self.target and self._is_astray():
            self._hand.hold_over(self.target.cubes)

    def _is_astray(self) -> bool:
        """Say whether the right brick is over its mark, but would not land in it."""
        target, grip, landing = self.target, self._hand.grip, self._hand.landing
        if not (target and grip and landing) or grip.brick.shape is not target.brick:
            return False
        mouse = self._builder.mouse
        sight = mouse.sight if self._builder.device == MOUSE else None
        is_pointed_at = bool(sight and sight.ray(mouse.hand_at).first_of(target.cubes))
        is_over = any(cube[::2] == self._hand.column for cube in target.cubes)
        return (is_over or is_pointed_at) and set(landing.cubes) != set(target.cubes)
