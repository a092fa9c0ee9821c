"""How each mode's saved games are continued and watched, by the `mode` of its result."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from brickparty3d.modes.later import later
from brickparty3d.play.services import Services
from brickparty3d.protocol.record import Record
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.games import SavedGame
from brickparty3d.ui.page import Page

if TYPE_CHECKING:
    from brickparty3d.play.replay.scene import ReplayScene
    from brickparty3d.play.stage.game_screen import GameScreen
    from brickparty3d.referee.timeline import Timeline


class SavedMode(NamedTuple):
    title: str
    # The screen at the record's end, given its `match.notes`. It need not be shown or paused,
    # nor have its clock set or its bricks put back. None for a mode that can only be watched.
    resume: Callable[[Services, Record, dict[str, str]], "GameScreen[Any]"] | None
    reel: Callable[["Timeline[Any]"], "ReplayScene[Any]"]
    # For the list of past games, where what was built is not made of the builder's bricks.
    picture: Callable[[Page, Rect, SavedGame], None] | None = None


SAVED_MODES = {
    "party": SavedMode(
        "Party", later("modes.party.game:Party.resumed"), later("play.teams.replay:TeamReplay")
    ),
    "warm-up": SavedMode("Warm-up", None, later("play.teams.replay:TeamReplay")),
    "duo": SavedMode(
        "Play together", later("modes.duo.game:Duo.resumed"), later("play.teams.replay:TeamReplay")
    ),
    "sprint": SavedMode(
        "Sprint",
        later("modes.sprint.setup:resume_sprint_screen"),
        later("modes.sprint.replay:SprintReplay"),
    ),
    "practice": SavedMode(
        "Practice",
        later("modes.practice.gallery:resume_practice"),
        later("modes.practice.replay:PracticeReplay"),
    ),
    "brix": SavedMode(
        "Brix",
        later("modes.brix.setup:resume_brix_screen"),
        later("modes.brix.replay:BrixReplay"),
        later("modes.brix.pictures:saved_wall"),
    ),
}
