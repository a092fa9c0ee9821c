"""Animates changes to the wall: a new brick falls, a moved one flies, and the wall may tumble.

It only compares one frame's position with the last, so a person, the computer and a replay all move
alike.
"""

import math

from brickparty3d.bricks.brix.moves import FatalPull
from brickparty3d.bricks.brix.position import Position
from brickparty3d.bricks.brix.wall import Wall, WallBrick, brick_at, filled, without
from brickparty3d.bricks.cubes import ordered
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.brix import tumble
from brickparty3d.scene.brix.looks import piece_of, wall_shot
from brickparty3d.scene.items import Item, Model, Piece, Pose, Shadow, Shot
from brickparty3d.scene.motion import Moment, ease
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.table_animation import FALL_SECONDS, HOVER, fall_height

_FLIGHT, _LEAVE = 0.5, 0.22


def pulled_from(position: Position) -> WallBrick | None:
    """Return the brick whose pull made the wall fall, or None if it stands."""
    last = position.moves[-1] if position.moves else None
    return brick_at(position.wall, last.taken) if isinstance(last, FatalPull) else None


class WallAnimation:
    """Follows the position that is shown, and returns the wall's items for each frame."""

    def __init__(self) -> None:
        self._position: Position | None = None
        self._wall: Wall = ()  # This leaves out a brick that is in the hand.
        self._moved_at = self._undone_at = -math.inf
        self._gone: Wall = ()

    def follow(self, now: float, position: Position, lifted: WallBrick | None) -> None:
        before = self._position
        if before and before is not position and before.moves != position.moves:
            onward = position.moves[:-1] == before.moves
            self._moved_at, self._undone_at = (now, -math.inf) if onward else (-math.inf, now)
            self._gone = tuple(brick for brick in self._wall if brick not in position.wall)
        self._position = position
        self._wall = without(position.wall, lifted) if lifted else position.wall

    def has_landed(self, moment: Moment) -> bool:
        return moment.progress(self._moved_at, _FLIGHT if self._gone else FALL_SECONDS) == 1

    def has_fallen(self, moment: Moment) -> bool:
        """Return whether the wall has tumbled far enough for the camera to look down."""
        felled = self._position is not None and pulled_from(self._position) is not None
        return felled and moment.progress(self._moved_at, tumble.SECONDS) > 0.6

    def items(self, moment: Moment, sight: Sight, clip: Rect) -> list[Item]:
        camera, at = sight
        if self._position and (pulled := pulled_from(self._position)):
            return self._tumbling(moment, sight, clip, pulled)
        landed = self.has_landed(moment) or not self._wall
        shot = wall_shot(self._wall if landed else self._wall[:-1], camera)
        items: list[Item] = [Shadow(shot.shade, camera, at, clip), Model(shot, at, clip)]
        if not landed:
            items.append(Model(Shot(camera, (self._arriving(moment),), (), shot.pieces), at, clip))
        if (left := moment.progress(self._undone_at, _LEAVE)) < 1:
            gone = Shot(camera, tuple(map(piece_of, self._gone)))
            items.append(Model(gone, (at[0], at[1] - left * camera.zoom), clip, 1 - left))
        return items

    def _arriving(self, moment: Moment) -> Piece:
        brick = self._wall[-1]
        if not self._gone:
            return piece_of(brick, Pose((0, fall_height(moment.now - self._moved_at), 0)))
        flown = ease(moment.progress(self._moved_at, _FLIGHT))
        (x0, y0, _), (x1, y1, _) = self._gone[0].cubes[0], brick.cubes[0]
        arc = math.sin(math.pi * flown)
        shift = (x0 - x1) * (1 - flown), (y0 - y1) * (1 - flown) + HOVER * arc, 1.4 * arc
        return piece_of(brick, Pose(shift))

    def _tumbling(self, moment: Moment, sight: Sight, clip: Rect, pulled: WallBrick) -> list[Item]:
        camera, at = sight
        share = moment.progress(self._moved_at, tumble.SECONDS)
        pieces = tuple(map(piece_of, self._wall, tumble.tumbled(self._wall, pulled, share)))
        lying = map(piece_of, self._wall, tumble.tumbled(self._wall, pulled, 1))
        under = {
            (math.floor(x), 0, math.floor(z))
            for piece in lying
            for cube in piece.cubes
            for x, _, z, _ in [(*(n + 0.5 for n in cube), 1) @ piece.pose.matrix]
        }
        return [
            Shadow(ordered(filled(self._wall)), camera, at, clip, max(0, 1 - 3 * share)),
            Shadow(ordered(under), camera, at, clip, 0.7 * share),
            Model(Shot(camera, pieces), at, clip),
        ]
