"""Declares the mode `journey`. Its screens are imported when they are first needed."""

from brickparty3d.play.mode import Mode, ModeScreens
from brickparty3d.protocol.summary import Summary
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import pair_name, round_of


def _screens() -> ModeScreens:
    from brickparty3d.modes.journey.entrance import open_journey, replay, resume
    from brickparty3d.play.lessons import Lesson, hourglass, player_with
    from brickparty3d.play.widgets.stars import draw_stars
    from brickparty3d.scene.characters import Mood

    steps = (
        (tr("Build a plot"), ".?.. .??. bbbb",
         tr("Each card belongs somewhere in a world. No sand runs, and hints are there.")),
        (tr("Watch it live"), player_with("octopus", Mood.CHEER, ".b.. .yy. rrrr"),
         tr("It is painted and moves in. Every world adds a twist.")),
        (tr("Earn stars"), lambda page, rect: draw_stars(page, rect, 3),
         tr("There are three for each card. They open new worlds.")),
        (tr("Race the rivals"), hourglass,
         tr("A race ends each world. Travel alone, or as a pair.")),
    )  # fmt: skip
    return ModeScreens(open_journey, Lesson(steps, tr("Set off"), open_journey), resume, replay)


def _describe(game: Summary) -> tuple[str, str]:
    names = [game.names[seat] for seat in game.people]
    who = pair_name(names) if len(names) > 1 else names[0]
    if game.card and game.finished:
        return who, tr("{card}: solved", card=tr_name(game.card))
    if game.card is not None:
        return who, tr_name(game.card) if game.card else tr("A surprise")
    if not game.finished:
        return who, round_of(game.step, game.steps)
    return who, tr("Won the race") if 0 in game.winners else tr("Lost the race")


JOURNEY = Mode(
    "journey",
    Phrase("Journey"),
    Phrase("What you build fills a world"),
    ".y.. .yy. rrrr",
    "Fill worlds with what you build, alone or as a pair.",
    _screens,
    _describe,
)
