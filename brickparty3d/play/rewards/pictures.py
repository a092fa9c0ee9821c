"""Draws and names a brick finish, a mat or a figure."""

from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.structure import Laid
from brickparty3d.journey.rewards import FigureReward, FinishReward, Reward
from brickparty3d.play.art.portraits import standing
from brickparty3d.play.decor import finish_named, mat_named
from brickparty3d.protocol.cast import CAST
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Model, Tabletop
from brickparty3d.scene.paints import cubes_of, shot_of
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.page import Page

_HEAP = (
    Laid(Brick(Shape.THREE, Colour.BLUE), ((0, 0, 0), (1, 0, 0), (2, 0, 0))),
    Laid(Brick(Shape.TWO, Colour.RED), ((0, 1, 0), (1, 1, 0))),
    Laid(Brick(Shape.DOT, Colour.YELLOW), ((2, 0, 1),)),
    Laid(Brick(Shape.DOT, Colour.GREEN), ((0, 0, 1),)),
)
_SWATCH = 4  # A mat is shown this many cells wide.


def reward_name(reward: Reward) -> str:
    return tr(CAST[reward.id] if isinstance(reward, FigureReward) else reward.name)


def draw_reward(page: Page, rect: Rect, reward: Reward) -> None:
    if isinstance(reward, FigureReward):
        standing(page, rect, reward.id)
    elif isinstance(reward, FinishReward):
        draw_finish(page, rect, reward.id)
    else:
        draw_mat(page, rect, reward.id)


def draw_finish(page: Page, rect: Rect, id: str) -> None:
    camera = Camera((0, 0, 0), 22, 26).framing(cubes_of(_HEAP), rect.w, rect.h, most=rect.h / 2)
    page.add(Model(replace(shot_of(_HEAP, camera), finish=finish_named(id)), rect.centre))


def draw_mat(page: Page, rect: Rect, id: str) -> None:
    zoom = min(rect.w / (_SWATCH + 1.8), rect.h / (_SWATCH + 0.8))
    camera = Camera((_SWATCH / 2, 0, _SWATCH / 2), 0, 58, zoom)
    page.add(Tabletop(rect, camera, rect.centre, (_SWATCH, _SWATCH), mat_named(id)))
