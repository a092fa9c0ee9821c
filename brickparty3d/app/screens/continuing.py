"""The ways back into a saved game: playing on, and watching it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from brickparty3d.app.page import Act
from brickparty3d.app.screens.saved_modes import SAVED_MODES
from brickparty3d.app.screens.viewer import Viewer
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.errors import PlainError
from brickparty3d.referee.replay import ImpossibleRecordError
from brickparty3d.referee.timeline import Timeline
from brickparty3d.storage.games import SavedGame

_RECENT = 50  # how far back the title screen looks


class Unfinished(NamedTuple):
    label: str  # such as "Two players · Ada & Ben · Round 2 of 4"
    open: Callable[[Shell], Screen]


def game_to_continue(shell: Shell) -> Unfinished | None:
    """The latest unfinished game, unless a later one of its mode has taken its place.

    It reads the database, so ask when a screen opens and not in `draw`.
    """
    games, replaced = shell.library.games, set()
    for game in games.latest(SAVED_MODES, _RECENT):
        if game.mode in replaced or (not game.finished and games.is_played_elsewhere(game.id)):
            continue
        if can_go_on(game):
            words = SAVED_MODES[game.mode].title, game.players, game.outcome
            return Unfinished(" · ".join(filter(None, words)), partial(continue_game, game.id))
        replaced.add(game.mode)
    return None


def can_go_on(game: SavedGame) -> bool:
    return not game.finished and SAVED_MODES[game.mode].resume is not None


def continue_game(number: int, shell: Shell) -> Screen:
    """The game's pause screen. If it cannot go on, a warning over the screen that is there."""
    games = shell.library.games
    try:
        # Claimed before it is read, so that no other copy can add to it in between.
        if not games.claim(number):
            raise PlainError("That game is open in another window. Leave it there first.")
        game, record = games.load(number)
        resume = SAVED_MODES[game.mode].resume
        if game.finished or resume is None:
            raise PlainError("That game has been played to its end in another window.")
        resume(shell, record, game.notes).carry_on(game)
    except PlainError as error:
        games.release(number)
        _warn(shell, error)
    return shell.screen


def watch_game(shell: Shell, game: SavedGame, back: Act) -> None:
    try:
        timeline: Timeline[Any] = Timeline(shell.library.games.load(game.id)[1])
    except PlainError as error:
        _warn(shell, error)
    else:
        shell.show(open_viewer(shell, timeline, game.players, back))


def open_viewer(shell: Shell, timeline: Timeline[Any], label: str, back: Act) -> Viewer:
    mode = SAVED_MODES[timeline.mode]
    title = " · ".join(filter(None, (mode.title, label)))
    return Viewer(shell, mode.reel(shell, timeline), title, back)


def _warn(shell: Shell, error: PlainError) -> None:
    if isinstance(error, ImpossibleRecordError):
        shell.warn(f"This game cannot be opened: {error}. It is left as it is.")
    else:
        shell.warn(str(error))
