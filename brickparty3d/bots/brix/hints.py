"""Suggests a move, and finds the reason for it in rows that can be marked on the wall."""

from enum import Enum, auto
from typing import NamedTuple

from brickparty3d.bots.brix import coach
from brickparty3d.bots.brix.budget import never
from brickparty3d.bots.brix.puzzles import solutions, toughest_defence
from brickparty3d.bricks.brix.lines import Player, fullest_row
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position
from brickparty3d.bricks.cubes import Cube, Cubes
from brickparty3d.jobs.job import Stop


class Purpose(Enum):
    """Says what a move is good for."""

    MAKES_LINE = auto()
    LEAVES_NO_MOVE = auto()
    FORKS = auto()  # It makes two threats, and wins against every reply.
    FORCES = auto()  # It makes one threat, and wins even if that is blocked.
    PREPARES = auto()  # It wins by force, with no threat yet.
    BLOCKS = auto()
    THREATENS = auto()
    BUILDS = auto()
    KEEPS_SAFE = auto()
    HOLDS_OUT = auto()  # Every move can be beaten.


class MoveHint(NamedTuple):
    """A move, what it is good for, and the rows that show it."""

    move: Move
    purpose: Purpose
    rows: tuple[Cubes, ...] = ()
    cells: Cubes = ()  # A threat would be carried out in these cells.


def best_move(position: Position, stop: Stop = never) -> MoveHint:
    found = coach.hint(position, stop)
    hint = explained(position, found.move, found.wins, stop)
    if found.loses and hint.purpose is not Purpose.BLOCKS:
        return MoveHint(found.move, Purpose.HOLDS_OUT)
    return hint


def solving_move(position: Position, within: int, stop: Stop = never) -> MoveHint:
    """Suggest a move in a position that can be won `within` that many own moves."""
    return explained(position, solutions(position, within, stop)[0], True, stop)


def explained(position: Position, move: Move, wins: bool, stop: Stop = never) -> MoveHint:
    """Find the reason for a legal move. `wins` says that it is known to win by force."""
    player, after = position.mover, _after(position, move)
    if after.outcome and after.outcome.winner is player:
        rows = tuple(line.cubes for line in after.outcome.winning_lines)
        return MoveHint(move, Purpose.MAKES_LINE if rows else Purpose.LEAVES_NO_MOVE, rows)
    own, others = _threatened(after, player), _threatened(position, player.other)
    if wins and own:
        purpose = Purpose.FORKS if len(own) > 1 else Purpose.FORCES
        return MoveHint(move, purpose, _rows(after, player, own), own)
    if wins:
        return MoveHint(move, Purpose.PREPARES, _lines_to_come(after, stop))
    if others and not _threatened(after, player.other):
        return MoveHint(move, Purpose.BLOCKS, _rows(position, player.other, others), others)
    if own:
        return MoveHint(move, Purpose.THREATENS, _rows(after, player, own), own)
    rows = _rows(after, player, after.wall[-1].cubes, laid=True)[:1]
    return MoveHint(move, Purpose.BUILDS if rows else Purpose.KEEPS_SAFE, rows)


def _after(position: Position, move: Move) -> Position:
    after = position.after(move)
    assert isinstance(after, Position), after
    return after


def _threatened(position: Position, player: Player) -> Cubes:
    return tuple(threat.cube for threat in coach.threats(position) if threat.player is player)


def _rows(
    position: Position, player: Player, cells: tuple[Cube, ...], laid: bool = False
) -> tuple[Cubes, ...]:
    found = (fullest_row(position.wall, position.variant, player, cell, laid) for cell in cells)
    return tuple(dict.fromkeys(row for row in found if row))


def _lines_to_come(position: Position, stop: Stop) -> tuple[Cubes, ...]:
    """Play on against the toughest defence, and return the lines that win in two more moves."""
    for within in (2, 1):
        if not position.outcome:
            position = _after(position, toughest_defence(position, stop))
        if found := solutions(position, 1, stop) or solutions(position, within, stop):
            position = _after(position, found[0])
        else:
            break
    return tuple(line.cubes for line in position.outcome.winning_lines) if position.outcome else ()
