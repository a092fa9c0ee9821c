"""One record describes each way to play. This module is light, so the title starts quickly."""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import first_names, round_of, winners_line

if TYPE_CHECKING:
    from brickparty3d.play.lessons import Lesson
    from brickparty3d.play.replay.scene import ReplayScene
    from brickparty3d.play.services import Services
    from brickparty3d.play.stage.game_screen import GameScreen
    from brickparty3d.protocol.record import Record
    from brickparty3d.protocol.summary import Summary
    from brickparty3d.referee.timeline import Timeline
    from brickparty3d.scene.rect import Rect
    from brickparty3d.storage.games import SavedGame
    from brickparty3d.storage.settings import Settings
    from brickparty3d.ui.page import Page
    from brickparty3d.ui.screen import Screen

_LONGEST_LIST = 26  # characters, with a comma and a space for each name


class ModeScreens(NamedTuple):
    """Holds the part of a mode that is imported only when it is needed."""

    open: Callable[[Services], Screen]  # usually its set-up
    lesson: Lesson
    # These are for a mode whose games are saved. `resume` is given the record and the notes.
    # Without a `replay`, a game is shown as the mode whose rules it uses would show it.
    resume: Callable[[Services, Record, dict[str, str]], GameScreen[Any]] | None = None
    replay: Callable[[Timeline[Any]], ReplayScene[Any]] | None = None
    # This draws a past game whose picture is not made of the builder's bricks.
    picture: Callable[[Page, Rect, SavedGame], None] | None = None
    # This starts a game like the last one, for a mode that has a `rematch`.
    same_again: Callable[[Services], Screen] | None = None


class Rematch(NamedTuple):
    """Says what the title shows of a game that one press starts."""

    line: str
    characters: tuple[str, ...]
    players: str  # as the mode's `describe` names them


class Mode(NamedTuple):
    """Tells the title screen, the command line and the past games about one way to play."""

    name: str  # of its command and its saved games
    title: Phrase
    blurb: Phrase
    emblem: str  # a drawing for play/art/brick_illustration.py
    command_help: str
    screens: Callable[[], ModeScreens]
    # This says who played a saved game and how it stands. A mode without it saves none.
    describe: Callable[[Summary], tuple[str, str]] | None = None
    rematch: Callable[[Settings], Rematch | None] = lambda settings: None

    def open(self, services: Services) -> Screen:
        return self.screens().open(services)

    def start(self, services: Services) -> Screen:
        """Return what the mode's tile leads to: the rematch that it shows, or else the set-up."""
        again = self.screens().same_again
        return again(services) if again and self.rematch(services.settings) else self.open(services)


def describe_table(summary: Summary) -> tuple[str, str]:
    """Describe a game in which everyone plays for themselves."""
    people = [summary.names[n] for n in summary.people] or summary.names
    fitting = sum(length <= _LONGEST_LIST for length in accumulate(len(n) + 2 for n in people))
    names = first_names(people, max(1, fitting))
    if not summary.finished:
        return names, round_of(summary.step, summary.steps)
    return names, winners_line([summary.names[seat] for seat in summary.winners])
