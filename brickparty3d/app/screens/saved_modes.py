"""How each mode's saved games are continued and watched, by the `mode` of its result."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from brickparty3d.app.later import later
from brickparty3d.app.page import Page
from brickparty3d.app.shell import Shell
from brickparty3d.protocol.record import Record
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.games import SavedGame

if TYPE_CHECKING:
    from brickparty3d.app.screens.game import GameScreen
    from brickparty3d.app.screens.reel import Reel
    from brickparty3d.referee.timeline import Timeline


class SavedMode(NamedTuple):
    title: str
    # The screen at the record's end, given its `match.notes`. It need not be shown or paused,
    # nor have its clock set or its bricks put back. None for a mode that can only be watched.
    resume: Callable[[Shell, Record, dict[str, str]], "GameScreen[Any]"] | None
    reel: Callable[[Shell, "Timeline[Any]"], "Reel[Any]"]
    # For the list of past games, where what was built is not made of the builder's bricks.
    picture: Callable[[Page, Rect, SavedGame], None] | None = None


SAVED_MODES = {
    "party": SavedMode("Party", later("party.game:Party.resumed"), later("party_reel:PartyReel")),
    "warm-up": SavedMode("Warm-up", None, later("party_reel:PartyReel")),
    "duo": SavedMode("Play together", later("duo:Duo.resumed"), later("party_reel:PartyReel")),
    "sprint": SavedMode(
        "Sprint", later("sprint.setup:resume_sprint_screen"), later("sprint.reel:SprintReel")
    ),
    "practice": SavedMode(
        "Practice", later("practice.gallery:resume_practice"), later("practice.reel:PracticeReel")
    ),
    "brix": SavedMode(
        "Brix",
        later("brix.setup:resume_brix_screen"),
        later("brix.reel:BrixReel"),
        later("brix.pictures:saved_wall"),
    ),
}
