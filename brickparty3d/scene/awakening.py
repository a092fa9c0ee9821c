"""Animates a solved card on the table: its bricks take their paint, move for a while and rest."""

import math

from brickparty3d.bricks.card import Card, best_fit
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.alive import alive_pieces, loop_seconds
from brickparty3d.scene.items import Item, Model, Pose, Shadow, Shot
from brickparty3d.scene.motion import Moment, ease
from brickparty3d.scene.rect import Rect

# The last brick lands, the paint fades in, and whole loops of the motion fill the rest.
_LANDING, _PAINTING, _LEAST_MOVING = 0.25, 0.35, 3.5


class Awakening:
    def __init__(self, card: Card, built: Cubes, start: float) -> None:
        self._card, self._built, self._start = card, built, start
        fit = best_fit(card.cubes, built)
        self._placed = Pose(fit.shift, pivot=(0.5, 0, 0.5), degrees=90 * fit.turn.quarters)
        self._seconds = math.ceil(_LEAST_MOVING / loop_seconds(card)) * loop_seconds(card)

    def over(self, bricks: list[Item], moment: Moment, sight: Sight, clip: Rect) -> list[Item]:
        """Return what stands on the table in place of the `bricks`."""
        paint = ease(moment.progress(self._start + _LANDING, _PAINTING))
        moved = moment.progress(self._start + _LANDING + _PAINTING, self._seconds)
        if not paint:
            return bricks
        pieces = alive_pieces(self._card, moved % 1 * self._seconds, self._placed)
        alive = Model(Shot(sight.camera, pieces, self._card.cubes), sight.at, clip, paint)
        return [*(bricks if paint < 1 else [Shadow(self._built, *sight, clip)]), alive]
