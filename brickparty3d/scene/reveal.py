"""Animates the reveal: a structure turns and slides onto its card, and differences are marked."""

from msgspec.structs import replace

from brickparty3d.bricks.card import best_fit
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Item, Material, Model, Piece, Pose, Shadow, Shot
from brickparty3d.scene.motion import Moment, ease, ease_out
from brickparty3d.scene.paints import MISSING, PAPER, crossed, cubes_of, shot_of
from brickparty3d.scene.rect import Rect

SECONDS = 1.5
_MARK_SECONDS = 0.3


class Reveal:
    def __init__(self, card: Cubes, structure: Structure, camera: Camera) -> None:
        self.fit = fit = best_fit(cubes_of(structure), card)
        self._card, self._camera = card, camera
        self._laid = tuple(Laid(laid.brick, fit.onto_card(laid.cubes)) for laid in structure)

    def draw(self, moment: Moment, start: float, room: Rect) -> list[Item]:
        whole = self._card + self.fit.extra
        camera, at = self._camera.framing(whole, room.w - 70, room.h - 24, most=50), room.centre
        arrived = ease(moment.progress(start, SECONDS))
        marked = ease_out(moment.progress(start + SECONDS, _MARK_SECONDS))
        card = Shot(camera, (Piece(self._card, PAPER, Material.PAPER),), self._card)
        # Even a structure that faces the right way swings in, so that all its sides are seen.
        swing = -90 * self.fit.turn.quarters or -55
        pose = Pose(pivot=camera.target, degrees=swing * (1 - arrived))
        built = shot_of(self._laid, camera, pose)
        # A longer shadow would leave the card.
        foot = tuple(cube for cube in self._card if cube[1] < 2)
        items: list[Item] = [Shadow(foot, camera, at, room, 0.7)]
        if marked < 1:
            items.append(Model(card, at, room, (1 - 0.6 * arrived) * (1 - marked)))
        if arrived:
            items.append(Model(built, (at[0] - room.w * (1 - arrived), at[1]), room))
        if marked:
            hollow = tuple(Piece((cube,), MISSING, Material.HOLLOW) for cube in self.fit.missing)
            marks = replace(built, pieces=hollow + crossed(self.fit.extra), behind=built.pieces)
            items.append(Model(replace(marks, x_ray=True), at, room, marked))
        return items
