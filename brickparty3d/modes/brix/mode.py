"""Declares the mode `brix`. Its screens are imported when they are first needed."""

from functools import partial

from brickparty3d.play.mode import Mode, ModeScreens
from brickparty3d.protocol.summary import Summary
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

_DIAGONAL = "0voX 1vbO 2hoO 2hbO 2hoX 3vbX"
_FULL_WALL = (
    "0hbO 1vbX 2voO 2vbX 3hbO 2vbX -1vbX 4voO -1vbO 2vbO 3vbO "
    "-2voO 2voO 0vbX 0vbO -3vbX 0vbX 2voX -1voO 0vbO -3vbO 3voO"
)


def _screens() -> ModeScreens:
    from brickparty3d.bricks.brix.lines import Variant
    from brickparty3d.modes.brix.game import Brix
    from brickparty3d.modes.brix.replay import BrixReplay
    from brickparty3d.modes.brix.setup import BrixMenu
    from brickparty3d.modes.brix.wall_view import saved_wall, small_wall
    from brickparty3d.play.lessons import Lesson

    steps = (
        (tr("Take turns"), partial(small_wall, "0hoX 2vbO 0hbX", Variant.SYMBOLS),
         tr("Add one brick to the wall. It may be 8 wide at most.")),
        (tr("Both halves count"), "=0hoX",
         tr("Every brick has a cube for you and one for your rival.")),
        (tr("Four in a row"), partial(small_wall, _DIAGONAL, Variant.SYMBOLS),
         tr("Across, up or diagonally. Never finish your rival's line.")),
        (tr("Then move them"), partial(small_wall, _FULL_WALL, Variant.SYMBOLS),
         tr("After 22 bricks, move one that carries nothing, but not the last one laid.")),
    )  # fmt: skip
    lesson = Lesson(steps, tr("Play Brix"), BrixMenu)
    return ModeScreens(
        BrixMenu,
        lesson,
        lambda services, record, _: Brix(services, record, BrixMenu),
        BrixReplay,
        saved_wall,
    )


def _describe(game: Summary) -> tuple[str, str]:
    players = tr("{first} v {second}", first=game.names[0], second=game.names[-1])
    if not game.finished:
        return players, tr("Move {number}", number=game.step)
    winners = [game.names[seat] for seat in game.winners]
    return players, tr("{name} wins", name=winners[0]) if winners else tr("A draw")


BRIX = Mode(
    "brix",
    Phrase("Brix"),
    Phrase("Four in a row, for one or two"),
    "=0hoX 2vbX 0hbX",
    "Play Brix: four in a row on a wall of bricks.",
    _screens,
    _describe,
)
