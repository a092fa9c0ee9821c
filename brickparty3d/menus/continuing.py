"""The ways back into a saved game: playing on, and watching it."""

from typing import Any

from brickparty3d.errors import PlainError
from brickparty3d.modes.saved_modes import SAVED_MODES
from brickparty3d.play.replay.viewer import Viewer
from brickparty3d.play.services import Services
from brickparty3d.referee.replay import ImpossibleRecordError
from brickparty3d.referee.timeline import Timeline
from brickparty3d.storage.games import SavedGame
from brickparty3d.ui.page import Act
from brickparty3d.ui.screen import Screen


def continue_game(number: int, services: Services) -> Screen:
    """The game's pause screen. If it cannot go on, a warning over the screen that is there."""
    games = services.library.games
    try:
        # Claimed before it is read, so that no other copy can add to it in between.
        if not games.claim(number):
            raise PlainError("That game is open in another window. Leave it there first.")
        game, record = games.load(number)
        resume = SAVED_MODES[game.mode].resume
        if game.finished or resume is None:
            raise PlainError("That game has been played to its end in another window.")
        resume(services, record, game.notes).carry_on(game)
    except PlainError as error:
        games.release(number)
        _warn(services, error)
    return services.nav.screen


def watch_game(services: Services, game: SavedGame, back: Act) -> None:
    try:
        timeline: Timeline[Any] = Timeline(services.library.games.load(game.id)[1])
    except PlainError as error:
        _warn(services, error)
    else:
        services.nav.show(open_viewer(services, timeline, game.players, back))


def open_viewer(services: Services, timeline: Timeline[Any], label: str, back: Act) -> Viewer:
    mode = SAVED_MODES[timeline.mode]
    title = " · ".join(filter(None, (mode.title, label)))
    return Viewer(services, mode.reel(timeline), title, back)


def _warn(services: Services, error: PlainError) -> None:
    if isinstance(error, ImpossibleRecordError):
        services.nav.warn(f"This game cannot be opened: {error}. It is left as it is.")
    else:
        services.nav.warn(str(error))
