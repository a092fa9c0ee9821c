"""Draws the held Brix brick, which hovers and turns as a builder's brick does."""

import math

from brickparty3d.bricks.brix.wall import Illegal, Wall, WallBrick
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.brix.looks import faulty, piece_of
from brickparty3d.scene.brix.orientation import Orientation
from brickparty3d.scene.camera import Vec3
from brickparty3d.scene.held_brick import TURN_SECONDS, hover_over, plumb_lines, under_pointer
from brickparty3d.scene.items import Item, Material, Model, Piece, Pose, Shot
from brickparty3d.scene.motion import FRAME, Glide, Moment, ease_out
from brickparty3d.scene.paints import REFUSED
from brickparty3d.scene.rect import Point, Rect

_HELD = (0.5, 0.5, 0.5)
_WHITE = (1, 1, 1, 1)


def ghost(
    sight: Sight, clip: Rect, brick: WallBrick, wall: Wall, fault: Illegal | None = None
) -> list[Item]:
    """Return the see-through brick that shows a landing. It is striped if it would be refused."""
    camera, at = sight
    standing = tuple(map(piece_of, wall))
    if fault:
        pieces = Piece(brick.cubes, REFUSED, Material.STRIPED), *faulty(fault.cubes)
        return [Model(Shot(camera, pieces, (), standing), at, clip)]
    edges = Piece(brick.cubes, REFUSED, Material.HOLLOW)
    return [
        # The ghost is drawn over white, or the wood behind would turn its blue to grey.
        Model(Shot(camera, (Piece(brick.cubes, _WHITE),), (), standing), at, clip, 0.75),
        Model(Shot(camera, (piece_of(brick),), (), standing), at, clip, 0.5),
        Model(Shot(camera, (edges,), (), standing), at, clip),
    ]


class HeldWallBrick:
    """Animates one held Brix brick. Make a new one for each brick that is picked up."""

    def __init__(self, orientation: Orientation, lifted: WallBrick | None) -> None:
        self._orientation = orientation
        self._place = Glide(0.11)
        self._turned_at = -math.inf
        self._turn: tuple[Vec3, float] = (0, 0, 1), 0
        if lifted:
            self._place.jump(*lifted.cubes[orientation.by])

    def items(
        self,
        moment: Moment,
        sight: Sight,
        clip: Rect,
        pointer: Point,
        orientation: Orientation,
        landing: WallBrick | None,
    ) -> list[Item]:
        if orientation != self._orientation:
            self._turn, self._turned_at = (
                _turn_back(self._orientation, orientation),
                moment.now - FRAME,
            )
            self._orientation = orientation
        if landing:
            x, y, z = landing.cubes[orientation.by]
            goal: Vec3 = x, y + hover_over(sight, clip, landing.cubes), z
        else:
            goal = under_pointer(sight, pointer)
        px, py, pz = self._place.towards(moment, *goal)
        to_go = 1 - ease_out(moment.progress(self._turned_at, TURN_SECONDS))
        axis, degrees = self._turn
        piece = piece_of(orientation.brick, Pose((px, py, pz), _HELD, axis, degrees * to_go))
        brick = Model(Shot(sight.camera, (piece,)), sight.at, clip)
        if not landing:
            return [brick]
        return [*plumb_lines(sight, landing.cubes, (px - x, py - y, pz - z), REFUSED), brick]


def _turn_back(before: Orientation, after: Orientation) -> tuple[Vec3, float]:
    """Return the axis and angle that undo a roll or a spin. Any other change gives no angle."""
    if after == before.spun():
        return (0, 1, 0), 180
    rolls = {before.rolled(clockwise=True): 90, before.rolled(clockwise=False): -90}
    return (0, 0, 1), rolls.get(after, 0)
