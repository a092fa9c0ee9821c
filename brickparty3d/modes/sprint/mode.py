"""Declares the mode `sprint`. Its screens are imported when they are first needed."""

from functools import partial

from brickparty3d.play.mode import Mode, ModeScreens, describe_table
from brickparty3d.protocol.summary import Summary
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.formats import whole_seconds
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import round_of, won_or_lost


def _screens() -> ModeScreens:
    from brickparty3d.modes.sprint.game import SprintScreen
    from brickparty3d.modes.sprint.replay import SprintReplay
    from brickparty3d.modes.sprint.setup import SprintMenu
    from brickparty3d.play.lessons import Lesson, hourglass, partners

    steps = (
        (tr("See the card"), "..## .### ####",
         tr("You build ten cards, with the nine bricks of one colour.")),
        (tr("Beat par"), "..bb .BBB bbbb",
         tr("Finish before par to win the card and a bonus.")),
        (tr("Beat the sand"), hourglass,
         tr("After par the sand runs. In time, the card is still yours.")),
        (tr("Race others"), partners,
         tr("Run against your ghost, computers or friends.")),
    )  # fmt: skip
    lesson = Lesson(steps, tr("Set up a sprint"), SprintMenu)
    resume = partial(SprintScreen, set_up=SprintMenu)
    return ModeScreens(SprintMenu, lesson, resume, SprintReplay)


def _describe(game: Summary) -> tuple[str, str]:
    if len(game.people) > 1:
        return describe_table(game)
    name, time = game.names[0], whole_seconds(game.seconds)
    if not game.finished:
        return name, round_of(game.step, game.steps)
    if len(game.names) > 1:
        return name, won_or_lost(*game.totals)
    return name, trn("{n} point in {time}", "{n} points in {time}", game.totals[0], time=time)


SPRINT = Mode(
    "sprint",
    Phrase("Sprint"),
    Phrase("Ten cards against the clock"),
    "..r .yr byr",
    "Build ten cards against the clock, or against computers.",
    _screens,
    _describe,
)
