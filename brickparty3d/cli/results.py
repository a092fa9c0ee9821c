"""Prints the result of a game, as text or as JSON."""

import json

import msgspec

from brickparty3d.bricks.brix import position
from brickparty3d.bricks.brix.outcome import Outcome
from brickparty3d.cli.console import say
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.result import Result, RoundResult, TeamResult
from brickparty3d.text.catalogue import tr, trc, trn
from brickparty3d.text.formats import listed


def print_result(result: Result | BrixResult, as_json: bool = False) -> None:
    text = json.dumps(msgspec.to_builtins(result)) if as_json else _in_words(result)
    say(text)


def print_journey(stars: dict[str, int], as_json: bool = False) -> None:
    """Print the stars that were earned in each world, which are given by its id."""
    totals = ", ".join(f"{world} {count}" for world, count in stars.items())
    words = tr("Totals: {totals}", totals=totals)
    say(json.dumps({"mode": "journey", "stars": stars}) if as_json else words)


def describe_outcome(outcome: Outcome) -> str:
    """Describe how a game of Brix ended, for players who have no names."""
    return outcome.in_words(trc("Brix player", "First"), trc("Brix player", "Second"))


def _brix_in_words(result: BrixResult) -> str:
    outcome = position.played(result.variant, result.moves).outcome
    moves = " ".join(result.moves) or tr("no moves")
    heading = tr("Brix, {variant}: {moves}", variant=result.variant, moves=moves)
    ending = describe_outcome(outcome) if outcome else tr("The game is not finished.")
    return f"{heading}\n{ending}"


def _in_words(result: Result | BrixResult) -> str:
    if isinstance(result, BrixResult):
        return _brix_in_words(result)
    # A name from a record must not move the cursor or recolour the terminal.
    names = ["".join(c if c.isprintable() else "?" for c in name) for name in result.seats]
    lines = []
    for number, played in enumerate(result.rounds, start=1):
        lines.append(_round_heading(number, played))
        lines += [f"  {_team(played, index, names)}" for index in range(len(played.teams))]
    standings = sorted(zip(names, result.totals, strict=True), key=lambda seat: -seat[1])
    totals = ", ".join(f"{name} {total}" for name, total in standings)
    lines.append(tr("Totals: {totals}", totals=totals))
    if result.finished:
        winners = ", ".join(names[seat] for seat in result.winners)
        lines.append(trn("Winner: {names}", "Winners: {names}", len(result.winners), names=winners))
    else:
        lines.append(tr("The game is not finished."))
    return "\n".join(lines)


def _round_heading(number: int, played: RoundResult) -> str:
    if played.leader is None and played.par_s:
        return tr(
            "Round {round}: score card +{bonus}, par {par:g} s",
            round=number,
            bonus=played.bonus,
            par=played.par_s,
        )
    if played.leader is None:
        return tr("Round {round}: score card +{bonus}", round=number, bonus=played.bonus)
    if played.rule:
        rule = tr(played.rule.card.title)
        return tr("Round {round}: {rule} (+{bonus})", round=number, rule=rule, bonus=played.bonus)
    return tr("Round {round}", round=number)


def _team(played: RoundResult, index: int, names: list[str]) -> str:
    team = played.teams[index]
    notes = [tr("card of {value}", value=team.value), _ending(team)]
    if played.fastest == index:
        notes.append(tr("fastest"))
    if team.foul:
        notes.append(tr("foul"))
    pair = listed([names[seat] for seat in dict.fromkeys((team.architect, team.builder))])
    return trn(
        "{team}: {n} point ({notes})",
        "{team}: {n} points ({notes})",
        team.points,
        team=pair,
        notes=", ".join(notes),
    )


def _ending(team: TeamResult) -> str:
    if team.gave_up:
        return tr("gave up")
    return (
        tr("the sand ran out")
        if team.done_at is None
        else tr("done at {seconds:.1f} s", seconds=team.done_at)
    )
