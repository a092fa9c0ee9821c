"""Declares the mode `workshop`. Its screens are imported when they are first needed."""

from brickparty3d.play.mode import Mode, ModeScreens
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase


def _screens() -> ModeScreens:
    from brickparty3d.modes.workshop.home import Workshop
    from brickparty3d.play.art.brick_illustration import ticket
    from brickparty3d.play.lessons import Lesson

    steps = (
        (tr("Make a shape"), "r..y rggy rbbb",
         tr("Build it from bricks, or cube by cube.")),
        (tr("Have it checked"), "#xx #.. ###",
         tr("The game finds its value, or shows what to mend.")),
        (tr("Fill a deck"), "#..# #### ####",
         tr("Choose your deck under Cards when you set up a game.")),
        (tr("Share it"), ticket,
         tr("Every card has a code that a friend can paste.")),
    )  # fmt: skip
    lesson = Lesson(steps, tr("Open the workshop"), Workshop)
    return ModeScreens(Workshop, lesson)


WORKSHOP = Mode(
    "workshop",
    Phrase("Workshop"),
    Phrase("Make cards and decks of your own"),
    "rrr .y. .y.",
    "Make cards and decks of your own.",
    _screens,
)
