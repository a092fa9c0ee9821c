"""Saves a match after every action."""

from typing import Any

import msgspec

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.match.events import Played
from brickparty3d.match.match import Match
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.result import Result
from brickparty3d.storage.games import SUMMARY_NOTE, SavedGame, new_game_id
from brickparty3d.storage.library import Library


class Autosave:
    """Subscribes to a match, and keeps one saved game in the library up to date with it."""

    def __init__(self, match: Match[Any], library: Library) -> None:
        self._match, self._games = match, library.games
        self._id = new_game_id()
        self.saved: SavedGame | None = None
        match.subscribe(lambda event: self.save() if isinstance(event, Played) else None)

    def take_over(self, game: SavedGame) -> None:
        """Go on as this saved game, from whose record the match was made."""
        self._id = game.id
        self._match.continue_at(game.clock)

    def save(self) -> None:
        match, summary = self._match, self._match.summary()
        notes = match.notes | {SUMMARY_NOTE: msgspec.json.encode(summary).decode()}
        players = ", ".join(summary.names[seat] for seat in summary.people)
        self.saved = SavedGame(
            self._id, match.mode, self._games.time(), summary.finished, match.public.now,
            players, "", notes, _last_built(match.result()),
        )  # fmt: skip
        self._games.save(self.saved, match.record())


def _last_built(result: Result | BrixResult) -> Structure:
    """Return the last thing that seat 0's team was seen to have built."""
    rounds = result.rounds if isinstance(result, Result) else ()
    ours = (t for r in reversed(rounds) for t in r.teams if 0 in (t.architect, t.builder))
    bricks = next((team.bricks for team in ours if team.bricks), ())
    return tuple(Laid(Brick(laid.brick, laid.colour), laid.cubes) for laid in bricks)
