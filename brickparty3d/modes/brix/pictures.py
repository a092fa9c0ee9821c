"""Small walls as illustrations: the variants, the lesson and the list of past games."""

from contextlib import suppress
from functools import lru_cache

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.position import IllegalMoveError, Position, played
from brickparty3d.modes.brix import marks
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.brix.looks import portrait
from brickparty3d.scene.items import Model, Shadow, Shot
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.games import SavedGame
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page


def small_wall(moves: str, variant: Variant, page: Page, rect: Rect, most: float = 40) -> None:
    """The wall after these moves, with its lines or its protected brick marked."""
    position, shot = _pictured(moves, variant, rect.w, rect.h, most)
    page.add(Shadow(shot.shade, shot.camera, rect.centre, rect.inset(-10), 0.6))
    page.add(Model(shot, rect.centre))
    sight = Sight(shot.camera, rect.centre)
    if position.outcome:
        for line in position.outcome.winning_lines:
            marks.line_of_four(page, sight, line.cubes, theme.GOLD)
    elif position.protected:
        marks.padlock(page, sight, position.protected.cubes)


def saved_wall(page: Page, rect: Rect, game: SavedGame) -> None:
    moves, variant = game.notes.get("moves"), game.notes.get("variant", "")
    if moves and variant in list(Variant):
        with suppress(IllegalMoveError):  # damaged notes should not hide the list
            small_wall(moves, Variant(variant), page, rect.inset(12), 30)


@lru_cache(maxsize=32)
def _pictured(
    moves: str, variant: Variant, w: float, h: float, most: float
) -> tuple[Position, Shot]:
    position = played(variant, moves.split())
    return position, portrait(position.wall, w, h, most)
