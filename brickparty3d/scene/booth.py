"""Stages one structure in the reveal: it lands on its card, and comes alive or is found out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from brickparty3d.bricks.card import Card, best_fit
from brickparty3d.bricks.cubes import Cubes, bounds, ordered
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.scene.actors import Actor
from brickparty3d.scene.alive import alive_pieces, loop_seconds
from brickparty3d.scene.camera import Camera, Vec3, box_corners
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.googly_eyes import googly_eyes
from brickparty3d.scene.items import Item, Material, Model, Piece, Pose, Shot
from brickparty3d.scene.motion import ease, ease_out, share_of, wobble
from brickparty3d.scene.orbit_camera import View
from brickparty3d.scene.paints import PAPER, crossed, cubes_of, pieces_of, shot_of, tint
from brickparty3d.scene.rect import Point, Rect

ACT_SECONDS = 7  # Everything is still again this long after the landing.
PLINTH = tint(0xFFF6E2)
_LACKING = tint(0x6FD3FF)
_SLAM, _PAINT_FROM, _PAINTING, _SETTLING, _EYES_FROM = 0.14, 0.1, 0.4, 0.9, 0.35  # seconds
_HOVER = 1.2  # The structure waits this many cubes above its card.
_LARGEST_CUBE = 84
_FLOOR = -1


class Sighting(NamedTuple):
    """Says where a booth is on the page in one frame."""

    camera: Camera
    at: Point
    plinth: Rect
    subject: Rect  # This holds the structure and the card.


class Booth:
    """Stages a plinth with a card, the structure that was built for it, and those who built it.

    Times are seconds since the structure landed. Before that, nothing tells right from wrong.
    """

    def __init__(
        self,
        card: Card,
        structure: Structure,
        characters: Sequence[str],
        narrow: bool = False,
        colourful: bool = False,
        miscoloured: bool = False,
    ) -> None:
        """In a narrow booth the characters stand in front of the plinth, and not beside it.

        A `miscoloured` structure is never painted, because that would hide its fault.
        """
        self.card, self._colourful = card, colourful
        self.fit = fit = best_fit(cubes_of(structure), card.cubes)
        self._comes_alive = fit.exact and not miscoloured
        self._laid = tuple(Laid(laid.brick, fit.onto_card(laid.cubes)) for laid in structure)
        self._whole = card.cubes + fit.extra
        (x0, _, z0), (x1, top, z1) = bounds(self._whole)
        self._middle = (x0 + x1 + 1) / 2, 0, (z0 + z1 + 1) / 2
        self._plinth = ordered(
            (x, _FLOOR, z) for x in range(x0 - 1, x1 + 2) for z in range(z0 - 1, z1 + 2)
        )
        yaw, pitch = (12, 15) if card.is_wall else (View.SOLID.yaw, 27)
        self._camera = Camera((self._middle[0], top / 2, self._middle[2]), yaw, pitch, distance=55)
        tall = max(2.6, 0.3 * (x1 - x0 + 3), 0.5 * (top + 1))
        beside, ahead = (0.4, 3.4) if narrow else (1 + 0.42 * tall, 1.6)
        places = (x1 + 1 + beside, yaw - 16), (x0 - beside, yaw + 16)
        self._actors = [
            Actor(who, (x, _FLOOR, z1 + ahead), tall, facing)
            for who, (x, facing) in zip(characters, places, strict=False)
        ]
        actors = [corner for actor in self._actors for corner in actor.corners]
        # Above the characters there is always room for the sign with the card.
        headroom = max(0.9, 1.9 * tall + _FLOOR - top - 1)
        corners = [*box_corners(self._plinth), *box_corners(self._whole, headroom), *actors]
        self._extent = Rect.holding(self._camera.project(corners))
        self._subject = Rect.holding(self._camera.project(box_corners(self._whole)))

    def sighting(self, room: Rect, swing: float = 0, aside: float = 0) -> Sighting:
        """Fit the booth onto the bottom of a room, with the camera swung round by some degrees.

        It leaves a width of `aside` free to the right of the structure.
        """
        extent, to_aside = self._extent, self._subject.right - self._extent.x
        zoom = min(room.w / extent.w, (room.w - aside) / to_aside, room.h / extent.h, _LARGEST_CUBE)
        camera = replace(self._camera, zoom=zoom, yaw=self._camera.yaw + swing)
        left = room.centre[0] - max(extent.w * zoom, to_aside * zoom + aside) / 2
        at = left - extent.x * zoom, room.bottom - extent.bottom * zoom
        plinth, subject = (
            Rect.holding(camera.project(box_corners(cubes), at))
            for cubes in (self._plinth, self._whole)
        )
        return Sighting(camera, at, plinth, subject)

    def items(self, seen: Sighting, seconds: float, lead: float, happy: bool) -> list[Item]:
        """Return all that is in the booth. The structure enters `lead` seconds early."""
        camera, at = seen.camera, seen.at
        seconds = min(seconds, ACT_SECONDS)
        shade = cubes_of(self._laid) if seconds >= 0 else self.card.cubes
        items: list[Item] = [
            Model(Shot(camera, (Piece(self._plinth, PLINTH, Material.PAPER),), shade), at)
        ]
        if seconds < 0:
            items += self._arriving(seen, seconds, lead)
        else:
            items += (self._alive if self._comes_alive else self._wrong)(seen, seconds)
        for n, actor in enumerate(self._actors):
            if seconds < 0:
                items += actor.items(camera, at, Mood.THINK, max(0, seconds + lead) + n / 4)
            else:
                mood = Mood.CHEER if happy else Mood.GROAN
                items += actor.items(camera, at, mood, seconds + n / 4)
        return items

    def heads(self, seen: Sighting) -> float:
        """Return how far down the page the characters' heads begin."""
        tops = [actor.corners[1] for actor in self._actors] or [self._middle]
        return min(y for _, y in seen.camera.project(tops, seen.at))

    def wanted(self, room: Rect) -> Model:
        """Return the card's shape in a room of its own, with the cubes that it lacked in blue."""
        camera = self._camera.framing(self.card.cubes, room.w, room.h, _LARGEST_CUBE)
        lacking = self.fit.missing if self._laid else ()
        built = tuple(cube for cube in self.card.cubes if cube not in lacking)
        parts = (built, PAPER), (lacking, _LACKING)
        pieces = tuple(Piece(cubes, paint, Material.PAPER) for cubes, paint in parts if cubes)
        return Model(Shot(camera, pieces, self.card.cubes), room.centre)

    def _arriving(self, seen: Sighting, seconds: float, lead: float) -> list[Item]:
        flown = ease_out(share_of(seconds, -lead, 0.7 * lead))
        card = Shot(seen.camera, (Piece(self.card.cubes, PAPER, Material.PAPER),), self.card.cubes)
        if not flown or not self._laid:
            return [Model(card, seen.at)]
        lift = _HOVER * (1 - share_of(seconds, -_SLAM, _SLAM) ** 2) + 16 * (1 - flown)
        tremble = 0.05 * math.sin(60 * seconds) * flown
        # Even a structure that faces the right way spins in, so that all its sides are seen.
        spin = -90 * self.fit.turn.quarters - 180
        pose = Pose((tremble, lift, 0), self._middle, degrees=spin * (1 - flown))
        return [
            Model(card, seen.at),
            Model(shot_of(self._laid, seen.camera, pose, self._colourful), seen.at),
        ]

    def _alive(self, seen: Sighting, seconds: float) -> list[Item]:
        """The paint runs up the structure, and then it moves."""
        squash = self._squash(seconds)
        loop = loop_seconds(self.card)
        moving = max(0, seconds - _PAINT_FROM - _PAINTING)
        at_rest = moving >= (ACT_SECONDS - _PAINT_FROM - _PAINTING) // loop * loop
        pieces = alive_pieces(self.card, 0 if at_rest else moving, squash)
        alive = Model(Shot(seen.camera, pieces, self.card.cubes), seen.at)
        if (painted := share_of(seconds, _PAINT_FROM, _PAINTING)) == 1:
            return [alive]
        whole = seen.subject.inset(-seen.camera.zoom)
        bare = whole._replace(h=whole.h * (1 - ease(painted)))
        bricks = Model(shot_of(self._laid, seen.camera, squash, self._colourful), seen.at, bare)
        return [replace(alive, clip=whole.band(bare.h, whole.h - bare.h)), bricks]

    def _wrong(self, seen: Sighting, seconds: float) -> list[Item]:
        """The structure wobbles like a jelly, and opens its eyes on what is wrong with it."""
        if not self._laid:
            return []
        camera, at = seen.camera, seen.at
        sway = 9 * wobble(seconds, _SETTLING, 3)
        pose = Pose(pivot=self._middle, axis=(0, 0, 1), degrees=sway, then=self._squash(seconds))
        built = shot_of(self._laid, camera, pose, self._colourful)
        items: list[Item] = [Model(built, at)]
        if marked := ease_out(share_of(seconds, _SETTLING, 0.3)):
            marks = Shot(camera, self._marks(), behind=pieces_of(self._laid), x_ray=True)
            items.append(Model(marks, at, opacity=marked))
        if seconds > _EYES_FROM:
            x, y, z, _ = (*self._face(), 1) @ pose.matrix
            [face] = camera.project([(x, y, z)], at)
            items += googly_eyes(face, 0.8 * camera.zoom, seconds - _EYES_FROM)
        return items

    def _squash(self, seconds: float) -> Pose:
        return Pose(pivot=self._middle, stretch=1 - 0.26 * wobble(seconds, 0.5, 1.5))

    def _marks(self) -> tuple[Piece, ...]:
        """Mark the difference. Where more is lacking than was built, a ghost would only confuse."""
        missing, marks = self.fit.missing, crossed(self.fit.extra)
        if 0 < 2 * len(missing) <= len(self.card.cubes):
            return (Piece(missing, _LACKING, Material.GHOST), *marks)
        return marks

    def _face(self) -> Vec3:
        """Return a place for the eyes: high at the front, and clear of any marks."""
        built: Cubes = cubes_of(self._laid)
        good = [cube for cube in built if cube not in self.fit.extra] or list(built)

        def merit(cube: tuple[int, int, int]) -> tuple[bool, bool, int, float]:
            x, y, z = cube
            in_front = not any(a == x and b >= y and c > z for a, b, c in built)
            return in_front, (x + 1, y, z) in good, y, -abs(x + 1 - self._middle[0])

        x, y, z = max(good, key=merit)
        return x + (1 if (x + 1, y, z) in good else 0.5), y + 0.55, z + 1
