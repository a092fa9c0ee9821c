"""Declares the mode `duo`. Its screens are imported when they are first needed."""

from functools import partial

from brickparty3d.modes.duo.pair import chosen_rivals, duo_seats
from brickparty3d.play.mode import Mode, ModeScreens, Rematch
from brickparty3d.protocol.setup import characters_of
from brickparty3d.protocol.summary import Summary
from brickparty3d.storage.settings import Settings
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import pair_name, round_of, won_or_lost


def _screens() -> ModeScreens:
    from brickparty3d.modes.duo.setup import open_duo, same_again
    from brickparty3d.modes.duo.warm_up import WarmUp
    from brickparty3d.play.lessons import Lesson, hourglass, player_with, rule_picture
    from brickparty3d.play.teams.duo_screen import DuoScreen
    from brickparty3d.play.teams.replay import TeamReplay
    from brickparty3d.scene.characters import Mood

    steps = (
        (tr("Describe"), player_with("owl", Mood.THINK, "#..# #### ####"),
         tr("The architect picks a card and says what it shows.")),
        (tr("Build"), player_with("fox", Mood.WORK, "b... brr. bbrr"),
         tr("The builder never sees the card, and builds by ear.")),
        (tr("Call done"), hourglass,
         tr("The first team to call turns the sand on the others.")),
        (tr("Score"), rule_picture("all-colours"),
         tr("The right shape wins the card. First also wins the rule card.")),
    )  # fmt: skip
    lesson = Lesson(steps, tr("Play the warm-up"), partial(WarmUp, then=open_duo))
    return ModeScreens(open_duo, lesson, DuoScreen.resumed, TeamReplay, same_again=same_again)


def _describe(game: Summary) -> tuple[str, str]:
    outcome = won_or_lost(*game.totals[:2]) if game.finished else round_of(game.step, game.steps)
    return pair_name(game.names[::2]), outcome


def _rematch(settings: Settings) -> Rematch | None:
    if not settings.played_together:
        return None
    seats = duo_seats(settings, settings.names[: 1 if settings.alone else 2])
    pair, rivals = pair_name([seat.name for seat in seats[::2]]), tr(chosen_rivals(settings).name)
    line = tr("{pair} against {rivals}", pair=pair, rivals=rivals)
    return Rematch(line, characters_of(seats)[::2], pair)


DUO = Mode(
    "duo",
    Phrase("Play together"),
    Phrase("With a friend, or with the computer"),
    "b..r bggr bbrr",
    "Play the two-player game: one describes, one builds.",
    _screens,
    _describe,
    _rematch,
)
