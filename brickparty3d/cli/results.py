"""Printing how a game came out."""

import json

import msgspec

from brickparty3d.bricks.brix import position
from brickparty3d.cli.console import say
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.result import Result, RoundResult, TeamResult
from brickparty3d.text.catalogue import tr


def print_result(result: Result | BrixResult, as_json: bool = False) -> None:
    text = json.dumps(msgspec.to_builtins(result)) if as_json else _in_words(result)
    say(text)


def _brix_in_words(result: BrixResult) -> str:
    outcome = position.played(result.variant, result.moves).outcome
    ending = outcome.in_words("First", "Second") if outcome else "The game is not finished."
    return f"Brix, {result.variant}: {' '.join(result.moves) or 'no moves'}\n{ending}"


def _in_words(result: Result | BrixResult) -> str:
    if isinstance(result, BrixResult):
        return _brix_in_words(result)
    # A name from a record must not move the cursor or recolour the terminal.
    names = ["".join(c if c.isprintable() else "?" for c in name) for name in result.seats]
    lines = []
    for number, played in enumerate(result.rounds, start=1):
        rule = f": {tr(played.rule.card.title)} (+{played.bonus})" if played.rule else ""
        if played.leader is None:
            par = f", par {played.par_s:g} s" if played.par_s else ""
            rule = f": score card +{played.bonus}{par}"
        lines.append(f"Round {number}{rule}")
        lines += [f"  {_team(played, index, names)}" for index in range(len(played.teams))]
    standings = sorted(zip(names, result.totals, strict=True), key=lambda seat: -seat[1])
    lines.append("Totals: " + ", ".join(f"{name} {total}" for name, total in standings))
    if result.finished:
        title = "Winner" if len(result.winners) == 1 else "Winners"
        lines.append(f"{title}: " + ", ".join(names[seat] for seat in result.winners))
    else:
        lines.append("The game is not finished.")
    return "\n".join(lines)


def _team(played: RoundResult, index: int, names: list[str]) -> str:
    team = played.teams[index]
    notes = [f"card of {team.value}", _ending(team)]
    if played.fastest == index:
        notes.append("fastest")
    if team.foul:
        notes.append("foul")
    pair = " and ".join(names[seat] for seat in dict.fromkeys((team.architect, team.builder)))
    return f"{pair}: {team.points} points ({', '.join(notes)})"


def _ending(team: TeamResult) -> str:
    if team.gave_up:
        return "gave up"
    return "the sand ran out" if team.done_at is None else f"done at {team.done_at:.1f} s"
