"""Puts a table that is being built on a plinth, which grows with it, as in the reveal."""

from functools import lru_cache

from brickparty3d.bricks.cubes import GRID, Cube, Cubes, bounds, ordered
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.booth import PLINTH
from brickparty3d.scene.camera import Camera, Vec3, box_corners
from brickparty3d.scene.items import Material, Model, Piece, Shot
from brickparty3d.scene.motion import Glide, Moment
from brickparty3d.scene.rect import Rect

Site = tuple[Cube, Cube]  # These are the lowest and the highest cell that there is room for.

_LEAST = 8, 4, 3
_AT_FIRST: Site = (GRID // 2 - 4, 0, GRID // 2 - 1), (GRID // 2 + 3, 3, GRID // 2 + 1)
_WALL_ANGLES, _SOLID_ANGLES = (12, 19), (24, 30)
_LARGEST_CUBE, _GLIDE_SECONDS, _LINGER_SECONDS = 64, 0.2, 0.4
_WORTH_IT = 1.25  # The camera closes in only if that makes the bricks this much larger.


class GrowingPlinth:
    """Frames only what is on a table and in the hand, so it tells nothing of a card."""

    def __init__(self) -> None:
        self._site, self._built = _AT_FIRST, Cubes()
        self._strayed: tuple[Cubes, float] | None = None  # A ghost has been here since then.
        self._glide = Glide(_GLIDE_SECONDS)

    @property
    def middle(self) -> Vec3:
        (x0, _, z0), (x1, _, z1) = self._site
        return (x0 + x1 + 1) / 2, 0, (z0 + z1 + 1) / 2

    def sight(self, moment: Moment, room: Rect, built: Cubes, hovering: Cubes) -> Sight:
        """Return this frame's camera. It seldom moves, since all is then rendered again."""
        on_the_mat = (cube for cube in hovering if 0 <= min(cube) <= max(cube) < GRID)
        shown = *built, *((x, y + 1, z) for x, y, z in on_the_mat)
        if all(_is_within(self._site, cube) for cube in shown):
            self._strayed = None
        elif not self._strayed or self._strayed[0] != hovering:
            self._strayed = hovering, moment.now
        # A brick that only passes by, on its way from the tray, is not followed.
        lingers = self._strayed and moment.progress(self._strayed[1] + _LINGER_SECONDS, 0)
        if lingers or not all(_is_within(self._site, cube) for cube in built):
            self._strayed = None
            self._site = _site_for(shown, self._site if built else None)
        elif built != self._built and built and not hovering:
            self._built, closer = built, _site_for(built)
            if _framed(closer, False, room)[-1] > _WORTH_IT * _framed(self._site, False, room)[-1]:
                self._site = closer
        is_deep = bool(built) and len({z for _, _, z in built}) > 1
        x, y, z, yaw, pitch, zoom = self._glide.towards(moment, *_framed(self._site, is_deep, room))
        return Sight(Camera((x, y, z), yaw, pitch, zoom, 55), room.centre)

    def is_under(self, cubes: Cubes) -> bool:
        """Return whether some of these cubes are over the plinth."""
        return any(_is_within(self._site, (x, 0, z)) for x, _, z in cubes)

    def model(self, sight: Sight, built: Cubes) -> Model:
        piece = Piece(_slab(self._site), PLINTH, Material.PAPER)
        return Model(Shot(sight.camera, (piece,), built), sight.at)


def _site_for(cubes: Cubes, before: Site | None = None) -> Site:
    """Return a site with room round these cubes, which also covers the one `before`."""
    (x0, _, z0), (x1, top, z1) = bounds(cubes)
    x0, x1 = _widened(x0 - 1, x1 + 1, _LEAST[0])
    z0, z1 = _widened(z0 - 1, z1 + 1, _LEAST[2])
    return bounds(((x0, 0, z0), (x1, max(top + 1, _LEAST[1] - 1), z1), *(before or ())))


def _widened(low: int, high: int, least: int) -> tuple[int, int]:
    short = max(0, least - (high - low + 1))
    return low - short // 2, high + short - short // 2


def _is_within(site: Site, cube: Cube) -> bool:
    return all(low <= n <= high for low, n, high in zip(site[0], cube, site[1], strict=True))


@lru_cache(maxsize=32)
def _slab(site: Site) -> Cubes:
    (x0, _, z0), (x1, _, z1) = site
    return ordered((x, -1, z) for x in range(x0, x1 + 1) for z in range(z0, z1 + 1))


@lru_cache(maxsize=32)
def _framed(site: Site, is_deep: bool, room: Rect) -> tuple[float, ...]:
    """Return the target, the angles and the zoom that stand a site on the bottom of a room."""
    (x0, _, z0), high = site
    box = (x0, -1, z0), (high[0], high[1] + 1, high[2])  # A held brick is above its ghost.
    usual = Camera((0, 0, 0), *(_SOLID_ANGLES if is_deep else _WALL_ANGLES), distance=55)
    camera = usual.framing(box, room.w, room.h, _LARGEST_CUBE)
    spare = room.h / 2 - max(y for _, y in camera.project(box_corners(box)))
    lift = zip(camera.target, camera.standpoint.up, strict=True)
    return *(n + up * spare / camera.zoom for n, up in lift), camera.yaw, camera.pitch, camera.zoom
