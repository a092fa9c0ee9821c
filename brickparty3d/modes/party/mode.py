"""Declares the mode `party`. Its screens are imported when they are first needed."""

from brickparty3d.play.mode import Mode, ModeScreens, describe_table
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase


def _screens() -> ModeScreens:
    from brickparty3d.modes.party.game import PartyScreen
    from brickparty3d.modes.party.setup import PartyMenu
    from brickparty3d.play.lessons import Lesson, hourglass, partners, rule_picture
    from brickparty3d.play.teams.replay import TeamReplay

    steps = (
        (tr("Turn up a rule"), rule_picture("no-thumbs"),
         tr("The leader's rule card binds every team for the round.")),
        (tr("Pick partners"), partners,
         tr("Teams are new each round. A computer partner describes.")),
        (tr("Race"), hourglass,
         tr("Short of devices, teams take turns against the time to beat.")),
        (tr("Count up"), "..r.. y.r.. y.b.g r.b.g",
         tr("Both partners score. Totals stay secret until the end.")),
    )  # fmt: skip
    lesson = Lesson(steps, tr("Set up a party"), PartyMenu)
    return ModeScreens(PartyMenu, lesson, PartyScreen.resumed, TeamReplay)


PARTY = Mode(
    "party",
    Phrase("Party"),
    Phrase("2 to 9 seats, people or computers"),
    "y.g.r ybgRr",
    "Play with 2 to 9 seats, people or computers. Teams change every round.",
    _screens,
    describe_table,
)
