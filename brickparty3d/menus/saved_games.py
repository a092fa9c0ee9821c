"""Opens a saved game again, to play on or to watch it."""

import re
from typing import Any

from brickparty3d.errors import ImpossibleRecordError, PlainError
from brickparty3d.modes.duo.mode import DUO
from brickparty3d.modes.registry import SAVED_MODES
from brickparty3d.play.services import Services
from brickparty3d.protocol.record import Record
from brickparty3d.storage.games import SavedGame, summary_of
from brickparty3d.text.catalogue import joined, tr
from brickparty3d.ui.page import Act

_RECENT = 50  # how far back the title screen looks


def players_and_standing(game: SavedGame) -> tuple[str, str]:
    """Say who played a game and how it stands."""
    summary = summary_of(game)
    in_words = SAVED_MODES[game.mode].describe
    if summary and in_words:
        return in_words(summary)
    return joined("", re.split("(, | & | v )", game.players)), game.outcome


def game_to_continue(services: Services) -> SavedGame | None:
    """Read the latest unfinished game, unless a later one of its mode has taken its place."""
    games, replaced = services.library.games, set()
    deleted = games.deleted()
    for game in games.latest(SAVED_MODES, _RECENT, deleted=None):
        if game.finished:
            replaced.add(game.mode)
        elif game.id in deleted:
            continue
        elif game.mode not in replaced and not games.is_played_elsewhere(game.id):
            return game
    return None


def unfinished_game_of(services: Services, mode: str, players: str) -> SavedGame | None:
    """Read these players' latest game of a mode, if it can be played on."""
    games = services.library.games
    theirs = (g for g in games.latest([mode], _RECENT) if players_and_standing(g)[0] == players)
    game = next(theirs, None)
    return game if game and not (game.finished or games.is_played_elsewhere(game.id)) else None


def continue_game(services: Services, number: int) -> None:
    """Show a game paused. If it cannot go on, warn over the screen that is there."""
    games = services.library.games
    try:
        # It is claimed before it is read, so that no other copy can add to it in between.
        if not games.claim(number):
            raise PlainError(tr("That game is open in another window. Leave it there first."))
        game, record = games.load(number)
        resume = SAVED_MODES[game.mode].screens().resume
        if game.finished or resume is None:
            raise PlainError(tr("That game has been played to its end in another window."))
        resume(services, record, game.notes).carry_on(game)
    except PlainError as error:
        games.release(number)
        _warn(services, error)


def watch_game(services: Services, game: SavedGame, back: Act) -> None:
    try:
        record = services.library.games.load(game.id)[1]
        watch_record(services, record, players_and_standing(game)[0], back, game.mode)
    except PlainError as error:
        _warn(services, error)


def watch_record(
    services: Services, record: Record, label: str, back: Act, mode_name: str = ""
) -> None:
    """Show a record in the viewer of the mode that it was saved under, or else of its game."""
    from brickparty3d.play.replay.viewer import ReplayViewer  # the title does not wait for these
    from brickparty3d.referee.timeline import Timeline

    timeline: Timeline[Any] = Timeline(record)
    mode = SAVED_MODES.get(mode_name or timeline.mode, DUO)  # the warm-up is the pair's
    replay = mode.screens().replay or SAVED_MODES[timeline.mode].screens().replay
    assert replay
    title = joined(" · ", filter(None, (tr(mode.title), label)))
    services.nav.show(ReplayViewer(services, replay(timeline), title, back))


def _warn(services: Services, error: PlainError) -> None:
    if isinstance(error, ImpossibleRecordError):
        words = tr("This game cannot be opened: {cause}. It is left as it is.", cause=error)
    else:
        words = str(error)
    services.nav.warn(words)
