"""Defines the `simulate` command, in which computers play with no graphics and no waiting."""

from pathlib import Path
from typing import Any

import click

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.cli.options import (
    check_quick,
    deck_folder_option,
    deck_option,
    json_option,
    quick_option,
    seed_option,
    variant_option,
)
from brickparty3d.cli.results import print_result
from brickparty3d.protocol.brix import BrixResult, BrixSeat, BrixSetup
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.setup import FEWEST_SEATS, MOST_SEATS, PartySetup, Seat, Strength
from brickparty3d.protocol.sprint import MOST_SPRINTERS, SprintSetup
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gita", "Hugo", "Iris")
# Two computers that never overlook a threat can move bricks about for hundreds of turns.
_BRIX_SEATS = BrixSeat(_NAMES[0], level=3), BrixSeat(_NAMES[1], level=2)
_PARTY_SEATS = Phrase("A party has {fewest} to {most} seats, so --players {players} does not fit.")
_SPRINT_SEATS = Phrase(
    "A sprint has {fewest} to {most} seats, so --players {players} does not fit."
)


@click.command()
@click.argument("mode", type=click.Choice(["duo", "party", "sprint", "brix"]))
@click.option(
    "--players",
    type=click.IntRange(1, MOST_SEATS),
    metavar="N",
    help="The seats: 2 to 9 at a party, 1 to 4 in a sprint. 4 if not given.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path, readable=False),
    metavar="RECORD",
    help="Save the game's record to this file.",
)
@seed_option
@deck_option
@deck_folder_option
@variant_option
@quick_option
@json_option
def simulate(
    mode: str,
    players: int | None,
    out: Path | None,
    seed: int,
    deck: str,
    variant: str,
    quick: bool,
    as_json: bool,
) -> None:
    """Let computers play a whole game. It needs no graphics and no waiting."""
    # This is imported here so that the other commands start quickly.
    from brickparty3d.storage.records import write_record

    check_quick(mode, quick)
    if mode == "brix":
        record, result = _brix(players, Variant(variant), seed)
    else:
        record, result = _card_game(mode, players or 4, deck, seed, quick)
    if out and (backup := write_record(record, out)):
        click.echo(tr("The file that was there is now {path}.", path=backup), err=True)
    print_result(result, as_json)


def _brix(players: int | None, variant: Variant, seed: int) -> tuple[Record, Result | BrixResult]:
    from brickparty3d.referee.brix import simulate_brix

    if players not in (None, 2):
        raise click.UsageError(
            tr(
                "Brix is for two, so --players {players} does not fit. Leave it out.",
                players=players,
            )
        )
    referee = simulate_brix(BrixSetup(_BRIX_SEATS, variant, starter=seed % 2), seed)
    return referee.record(), referee.result()


def _card_game(
    mode: str, players: int, deck: str, seed: int, quick: bool
) -> tuple[Record, Result | BrixResult]:
    from brickparty3d.cards.supply import load_supply
    from brickparty3d.referee.clock import HandClock
    from brickparty3d.referee.party import start_party
    from brickparty3d.referee.referee import Referee, play_out
    from brickparty3d.referee.sprint import deal_sprint, start_sprint

    duo = mode == "duo"
    # A duo has two people and four seats, so either number is accepted.
    if duo and players not in (2, 4):
        raise click.UsageError(
            tr(
                "A duo is two against two, so --players {players} does not fit. "
                "Leave it out, or simulate a party.",
                players=players,
            )
        )
    fewest, most = (1, MOST_SPRINTERS) if mode == "sprint" else (FEWEST_SEATS, MOST_SEATS)
    if not fewest <= players <= most:
        raise click.UsageError(
            tr(
                _SPRINT_SEATS if mode == "sprint" else _PARTY_SEATS,
                fewest=fewest,
                most=most,
                players=players,
            )
        )
    seats = tuple(Seat(name, Strength.NORMAL) for name in _NAMES[: 4 if duo else players])
    clock = HandClock()
    referee: Referee[Any] = (
        start_sprint(deal_sprint(SprintSetup(seats, quick=quick), deck, seed), seed, clock)
        if mode == "sprint"
        else start_party(PartySetup(seats, duo=duo), load_supply(deck), seed, clock)
    )
    play_out(referee, clock)
    return referee.record(), referee.result()
