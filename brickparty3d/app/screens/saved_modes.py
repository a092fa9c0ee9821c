"""How each mode's saved games are continued and watched, by the `mode` of its result."""

from collections.abc import Callable
from typing import Any, NamedTuple

from brickparty3d.app.page import Page
from brickparty3d.app.screens.brix.pictures import saved_wall
from brickparty3d.app.screens.brix.reel import BrixReel
from brickparty3d.app.screens.brix.setup import resume_brix_screen
from brickparty3d.app.screens.duo import Duo
from brickparty3d.app.screens.game import GameScreen
from brickparty3d.app.screens.party.game import Party
from brickparty3d.app.screens.party_reel import PartyReel
from brickparty3d.app.screens.practice.gallery import resume_practice
from brickparty3d.app.screens.practice.reel import PracticeReel
from brickparty3d.app.screens.reel import Reel
from brickparty3d.app.screens.sprint.reel import SprintReel
from brickparty3d.app.screens.sprint.setup import resume_sprint_screen
from brickparty3d.app.shell import Shell
from brickparty3d.protocol.record import Record
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.games import SavedGame


class SavedMode(NamedTuple):
    title: str
    # The screen at the record's end, given its `match.notes`. It need not be shown or paused,
    # nor have its clock set or its bricks put back. None for a mode that can only be watched.
    resume: Callable[[Shell, Record, dict[str, str]], GameScreen[Any]] | None
    reel: Callable[[Shell, Timeline[Any]], Reel[Any]]
    # For the list of past games, where what was built is not made of the builder's bricks.
    picture: Callable[[Page, Rect, SavedGame], None] | None = None


SAVED_MODES = {
    "party": SavedMode("Party", Party.resumed, PartyReel),
    "warm-up": SavedMode("Warm-up", None, PartyReel),
    "duo": SavedMode("Two players", Duo.resumed, PartyReel),
    "sprint": SavedMode("Sprint", resume_sprint_screen, SprintReel),
    "practice": SavedMode("Practice", resume_practice, PracticeReel),
    "brix": SavedMode("Brix", resume_brix_screen, BrixReel, saved_wall),
}
