"""Defines the `brix` command, which opens the game, and `brix analyse`."""

import json
import math
import time
from random import Random
from typing import Any

import click

from brickparty3d.bricks.brix.lines import Player, Variant
from brickparty3d.bricks.brix.outcome import winner_name
from brickparty3d.bricks.brix.position import Position, played
from brickparty3d.cli.options import deck_folder_option, json_option, seed_option, variant_option
from brickparty3d.cli.play import play_unless_commanded, window_options
from brickparty3d.cli.results import describe_outcome
from brickparty3d.text.catalogue import tr, trc, trn

DEEPEST_PERFT = 20
MOST_SECONDS = 86_400


@click.group(invoke_without_command=True)
@window_options
@click.pass_context
def brix(context: click.Context, /, **options: Any) -> None:
    """Brix: four in a row, in a wall of two-faced bricks. With no command, it opens the game."""
    play_unless_commanded(context, "brix", options)


@brix.command()
@variant_option
@click.option(
    "--moves", default="", metavar='"..."', help='The moves so far, such as "0hoX -1vbO 0hbX".'
)
@click.option(
    "--perft",
    "perft_depth",
    type=click.IntRange(0, DEEPEST_PERFT),
    metavar="N",
    help="Count the move sequences of exactly this length.",
)
@click.option(
    "--seconds",
    type=click.FloatRange(0, MOST_SECONDS),
    metavar="S",
    help="Search this long, at most, for the best move.",
)
@seed_option
@deck_folder_option
@json_option
def analyse(
    variant: str,
    moves: str,
    perft_depth: int | None,
    seconds: float | None,
    seed: int,
    as_json: bool,
) -> None:
    """Judge a Brix position."""
    if seconds is not None and math.isnan(seconds):
        raise click.BadParameter(tr("nan is not a number."), param_hint="'--seconds'")
    position = played(Variant(variant), moves.split())
    report: dict[str, Any] = {
        "winner": winner_name(position.outcome),
        "legal": [str(move) for move in position.legal_moves()],
    }
    if perft_depth is not None:
        report["perft"] = _count(position, perft_depth)
    if seconds is not None:
        report |= _search(position, seconds, seed)
    click.echo(json.dumps(report) if as_json else _in_words(position, report, perft_depth))


def _count(position: Position, depth: int) -> int:
    # These are imported here so that the other commands start quickly.
    from brickparty3d.bots.brix.perft import perft
    from brickparty3d.cards.progress_bars import with_progress

    return perft(
        position,
        depth,
        lambda steps: with_progress(steps, tr("Counting"), trc("progress bar unit", "move")),
    )


def _search(position: Position, seconds: float, seed: int) -> dict[str, Any]:
    from brickparty3d.bots.brix.budget import Budget
    from brickparty3d.bots.brix.search import search
    from brickparty3d.cards.progress_bars import with_progress

    if position.outcome:
        return {"best": None, "depth": 0, "nodes": 0}
    bar = iter(with_progress(range(math.ceil(seconds)), tr("Searching"), unit="s"))
    next_tick = time.monotonic()

    def show_progress() -> bool:
        nonlocal next_tick
        if time.monotonic() >= next_tick:
            next_tick += 1
            next(bar, None)
        return False

    found = search(position, Budget(seconds=seconds, stop=show_progress), Random(seed))
    return {"best": str(found.move), "depth": found.depth, "nodes": found.nodes}


def _in_words(position: Position, report: dict[str, Any], perft_depth: int | None) -> str:
    if position.outcome:
        lines = [describe_outcome(position.outcome)]
    else:
        lines = [_describe_legal_moves(position.mover, report["legal"])]
    if "perft" in report:
        lines.append(
            tr(
                "Move sequences of length {length}: {count}",
                length=perft_depth,
                count=report["perft"],
            )
        )
    if report.get("best"):
        lines.append(
            trn(
                "Best move: {move} (depth {depth}, {n} node)",
                "Best move: {move} (depth {depth}, {n} nodes)",
                report["nodes"],
                move=report["best"],
                depth=report["depth"],
            )
        )
    return "\n".join(lines)


def _describe_legal_moves(mover: Player, legal: list[str]) -> str:
    moves = " ".join(legal)
    if mover is Player.FIRST:
        return trn(
            "The first player has {n} legal move: {moves}",
            "The first player has {n} legal moves: {moves}",
            len(legal),
            moves=moves,
        )
    return trn(
        "The second player has {n} legal move: {moves}",
        "The second player has {n} legal moves: {moves}",
        len(legal),
        moves=moves,
    )
