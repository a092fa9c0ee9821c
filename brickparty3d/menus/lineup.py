"""Works out who played a saved game, as which figure, and who won it."""

from typing import NamedTuple

from brickparty3d.bricks.brix.lines import Player
from brickparty3d.errors import PlainError
from brickparty3d.play.cast import person
from brickparty3d.play.services import Services
from brickparty3d.protocol.brix import BrixResult, BrixSetup
from brickparty3d.protocol.cast import shared_out
from brickparty3d.protocol.record import Record, people_of
from brickparty3d.protocol.summary import Summary
from brickparty3d.storage.games import SavedGame, summary_of
from brickparty3d.storage.progress import key_of


class Participant(NamedTuple):
    name: str
    character: str
    won: bool | None  # This is None unless the game was finished against somebody.


Lineup = tuple[Participant, ...]


def lineup_of(
    services: Services, game: SavedGame, seen_as: dict[str, str], replayed: bool = False
) -> Lineup:
    """Return a game's people, as the figures that they are today.

    `seen_as` notes each one's figure, so that those who never chose one keep it from game to game.
    The first release kept no summary, so its winners are known only if the game is `replayed`.
    """
    summary = summary_of(game)
    if summary is None:
        try:
            summary = _summary_from(services.library.games.load(game.id)[1], replayed)
        except PlainError:
            return ()
    names = [summary.names[seat] for seat in summary.people]
    wishes = (seen_as.get(key_of(n)) or person(services.settings, n).character for n in names)
    cast = shared_out(list(wishes), [False] * len(names))
    for name, character in zip(names, cast, strict=True):
        seen_as.setdefault(key_of(name), person(services.settings, name).character or character)
    is_contest = summary.finished and len(summary.names) > 1 and summary.card is None
    winners = summary.winners if len(summary.winners) < len(summary.names) else ()
    return tuple(
        Participant(name, character, seat in winners if is_contest else None)
        for seat, name, character in zip(summary.people, names, cast, strict=True)
    )


def _summary_from(record: Record, replayed: bool) -> Summary:
    people = people_of(record)
    if not replayed:
        return Summary(tuple(people), tuple(range(len(people))))
    from brickparty3d.referee.replay import replay  # The title does not wait for the rules.

    result, setup = replay(record).result(), record.setup
    if isinstance(result, BrixResult):
        assert isinstance(setup, BrixSetup)
        names = tuple(seat.name for seat in setup.seats)
        winners = tuple(setup.seat_of(each) for each in Player if each == result.winner)
    else:
        names, winners = result.seats, result.winners
    seats = tuple(names.index(name) for name in people if name in names)
    return Summary(names, seats, result.finished, winners=winners)
