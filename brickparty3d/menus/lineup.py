"""Works out who played a saved game, as which figure, and who won it."""

from typing import NamedTuple

from brickparty3d.errors import PlainError
from brickparty3d.play.cast import person
from brickparty3d.play.services import Services
from brickparty3d.protocol.brix import BrixSetup
from brickparty3d.protocol.record import Record, people_of
from brickparty3d.protocol.setup import characters_of
from brickparty3d.protocol.summary import Summary
from brickparty3d.storage.games import SavedGame, summary_of


class Participant(NamedTuple):
    name: str
    character: str
    won: bool | None  # This is None unless the game was finished against somebody.


Lineup = tuple[Participant, ...]


def lineup_of(services: Services, game: SavedGame, replayed: bool = False) -> Lineup:
    """Return a game's people, as the figures that they are today.

    The first release kept no summary, so its winners are known only if the game is `replayed`.
    """
    summary = summary_of(game)
    if summary is None:
        try:
            summary = _summary_from(services.library.games.load(game.id)[1], replayed)
        except PlainError:
            return ()
    names = [summary.names[seat] for seat in summary.people]
    cast = characters_of([person(services.settings, name) for name in names])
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
    if isinstance(setup, BrixSetup):
        names = tuple(seat.name for seat in setup.seats)
        winner = {"first": setup.starter, "second": 1 - setup.starter}.get(result.winner)
        winners = () if winner is None else (winner,)
    else:
        names, winners = result.seats, result.winners
    seats = tuple(names.index(name) for name in people if name in names)
    return Summary(names, seats, result.finished, winners=winners)
