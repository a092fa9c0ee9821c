"""Which saved games can be continued."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from brickparty3d.modes.later import later
from brickparty3d.modes.saved_modes import SAVED_MODES
from brickparty3d.play.services import Services
from brickparty3d.storage.games import SavedGame
from brickparty3d.ui.screen import Screen

_continue_game = later("menus.continuing:continue_game")
_RECENT = 50  # how far back the title screen looks


class Unfinished(NamedTuple):
    label: str  # such as "Play together · Ada & Ben · Round 2 of 4"
    open: Callable[[Services], Screen]


def game_to_continue(services: Services) -> Unfinished | None:
    """The latest unfinished game, unless a later one of its mode has taken its place.

    It reads the database, so ask when a screen opens and not in `draw`.
    """
    games, replaced = services.library.games, set()
    for game in games.latest(SAVED_MODES, _RECENT):
        if game.mode in replaced or (not game.finished and games.is_played_elsewhere(game.id)):
            continue
        if can_go_on(game):
            words = SAVED_MODES[game.mode].title, game.players, game.outcome
            return Unfinished(" · ".join(filter(None, words)), partial(_continue_game, game.id))
        replaced.add(game.mode)
    return None


def can_go_on(game: SavedGame) -> bool:
    return not game.finished and SAVED_MODES[game.mode].resume is not None
