"""Declares the mode `sprint`. Its screens are imported when they are first needed."""

from functools import partial

from brickparty3d.play.mode import Mode, ModeScreens, describe_table
from brickparty3d.protocol.summary import Summary
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import round_of, run_in_words, won_or_lost


def _screens() -> ModeScreens:
    from brickparty3d.modes.sprint.setup import SprintMenu
    from brickparty3d.play.lessons import Lesson, hourglass, partners
    from brickparty3d.play.sprinting.game import SprintScreen
    from brickparty3d.play.sprinting.replay import SprintReplay

    steps = (
        (tr("See the card"), "..## .### ####",
         tr("You build five cards, or ten, with the nine bricks of one colour.")),
        (tr("Beat par"), "..bb .BBB bbbb",
         tr("Before par you win a bonus, and two or three stars.")),
        (tr("Beat the sand"), hourglass,
         tr("After par the sand runs. In time, you win the card and a star.")),
        (tr("Race others"), partners,
         tr("Run against your ghost, computers or friends.")),
    )  # fmt: skip
    lesson = Lesson(steps, tr("Set up a sprint"), SprintMenu)
    resume = partial(SprintScreen, set_up=SprintMenu)
    return ModeScreens(SprintMenu, lesson, resume, SprintReplay)


def _describe(game: Summary) -> tuple[str, str]:
    if len(game.people) > 1:
        return describe_table(game)
    name = game.names[0]
    if not game.finished:
        return name, round_of(game.step, game.steps)
    if len(game.names) > 1:
        return name, won_or_lost(*game.totals)
    return name, run_in_words(game.totals[0], game.seconds, game.missed)


SPRINT = Mode(
    "sprint",
    Phrase("Sprint"),
    Phrase("A new daily run against the clock"),
    "..r .yr byr",
    "Build five or ten cards against the clock, or against computers.",
    _screens,
    _describe,
)
