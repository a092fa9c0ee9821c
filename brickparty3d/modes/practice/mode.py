"""Declares the mode `practice`. Its screens are imported when they are first needed."""

from brickparty3d.play.mode import Mode, ModeScreens
from brickparty3d.protocol.summary import Summary
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.text.phrase import Phrase


def _screens() -> ModeScreens:
    from brickparty3d.modes.practice.gallery import PracticeGallery
    from brickparty3d.modes.practice.game import PracticeScreen
    from brickparty3d.play.lessons import Lesson
    from brickparty3d.play.practising.replay import PracticeReplay
    from brickparty3d.play.widgets.medals import all_medals

    steps = (
        (tr("Pick any card"), "...# ..## .### ####",
         tr("There are hundreds, from three bricks to eight.")),
        (tr("Take your time"), "...? ..?? .ggg bbbb",
         tr("No sand runs. The game sees when you have the shape.")),
        (tr("Ask for a hint"), "..oo ..oo .ggg bbbb",
         tr("It names the next brick, and then shows where it goes.")),
        (tr("Earn marks"), all_medals,
         tr("Solve it, use no hint, and use the fewest bricks.")),
    )  # fmt: skip
    lesson = Lesson(steps, tr("Practise"), PracticeGallery)
    return ModeScreens(
        PracticeGallery,
        lesson,
        lambda services, record, _: PracticeScreen(services, record, PracticeGallery(services)),
        PracticeReplay,
    )


def _describe(game: Summary) -> tuple[str, str]:
    card = tr("Free building") if game.card is None else tr_name(game.card)
    return game.names[0], tr("{card}: solved", card=card) if game.finished else card


PRACTICE = Mode(
    "practice",
    Phrase("Practice"),
    Phrase("Build or describe any card"),
    "??. gg? gyy",
    "Build any card with no timer. Ask for hints, or build freely.",
    _screens,
    _describe,
)
