"""Makes the page of a seat that plays Brix in a browser."""

from functools import lru_cache

from msgspec.structs import replace

from brickparty3d.bricks.brix.lines import MARKS, Player, line_in_words, marks_on
from brickparty3d.bricks.brix.moves import (
    FACES,
    Face,
    FatalPull,
    Placement,
    Relocation,
    column_letter,
)
from brickparty3d.bricks.brix.outcome import Ending
from brickparty3d.bricks.brix.position import Position
from brickparty3d.bricks.brix.wall import (
    WIDEST,
    Illegal,
    WallBrick,
    landing,
    load_on,
    open_columns,
    without,
)
from brickparty3d.net.page_parts import PhoneButton, SeatPage
from brickparty3d.net.phone_pages import Halt
from brickparty3d.net.wall_parts import Grip, Spot, WallPage, WallPiece, WallPlayer
from brickparty3d.protocol.brix import BrixView
from brickparty3d.text.catalogue import current_language, tr, trn

TAKE_BACK, REMATCH = "take-back", "rematch"


def brix_page(view: BrixView, halt: Halt | None, character: str) -> SeatPage:
    """Return a seat's page. Its `round` counts the moves, so that a late tap makes no other."""
    return _brix_page(view, halt, character, current_language())


@lru_cache(maxsize=4)
def _brix_page(view: BrixView, halt: Halt | None, character: str, _language: object) -> SeatPage:
    position, seats = view.position, view.setup.seats
    name, other = seats[view.seat].name, seats[1 - view.seat].name
    page = SeatPage(name, len(position.moves), 0, None, character=character)
    if halt is Halt.LOBBY:
        awaited = tr("Waiting for {name} to start", name=other)
        return replace(page, title=tr("You're in!"), awaited=awaited)
    page = replace(page, wall=_wall(view, moves=view.to_move == view.seat and not halt))
    if halt:
        return replace(page, title=tr("Paused"), line=tr("Waiting for {names}", names=other))
    choices = [PhoneButton(TAKE_BACK, tr("Take back"), look="quiet")] * view.moved_last
    if outcome := position.outcome:
        title = tr("A draw")
        if outcome.winner:
            won = view.setup.seat_of(outcome.winner) == view.seat
            title = tr("You win!") if won else tr("{name} wins", name=other)
        words = outcome.in_words(*map(view.setup.name_of, Player))
        choices.append(PhoneButton(REMATCH, tr("Rematch"), look="primary"))
        return replace(page, title=title, line=words, choices=tuple(choices))
    left = trn("{n} brick left", "{n} bricks left", position.spare)
    page = replace(page, line=left if position.spare else tr("No bricks left"))
    if view.to_move != view.seat:
        return replace(page, title=tr("{name} is thinking…", name=other), choices=tuple(choices))
    return replace(page, title=tr("Lay a brick") if position.spare else tr("Move a brick"))


def brix_watcher_page(played: SeatPage) -> SeatPage:
    """Return what a guest sees, given the page of the seat."""
    wall = played.wall and replace(played.wall, grips=())
    return SeatPage(
        "", played.round, 0, None, title=tr("You are watching"), line=played.line, wall=wall
    )


def _wall(view: BrixView, moves: bool) -> WallPage:
    position, outcome = view.position, view.position.outcome
    columns = open_columns(position.wall)
    return WallPage(
        len(position.moves),
        tuple(_piece(position, brick) for brick in position.wall),
        (columns.start, columns.stop),
        {x: column_letter(x) for x in range(columns.start - WIDEST, columns.stop + WIDEST)},
        tuple(_player(view, player) for player in Player),
        tuple(_way(upright, face) for upright in (False, True) for face in FACES),
        _grips(position) if moves else (),
        locked=bool(position.protected and not outcome),
        lines=tuple(line.cubes for line in outcome.winning_lines) if outcome else (),
        fallen=bool(outcome and outcome.ending is Ending.FALL),
    )


def _player(view: BrixView, player: Player) -> WallPlayer:
    position = view.position
    return WallPlayer(
        view.setup.name_of(player),
        tr("Four {marks}", marks=line_in_words(position.variant, player)),
        tuple(mark.name.lower() for mark in MARKS[position.variant][player]),
        player is (position.outcome.winner if position.outcome else position.mover),
    )


def _way(upright: bool, face: Face) -> str:
    first, second = (
        tr("{colour} {symbol}", colour=colour.in_words, symbol=symbol.in_words)
        for colour, symbol in map(marks_on, (face, face.opposite))
    )
    if upright:
        return tr("{first} under {second}", first=first, second=second)
    return tr("{first} left of {second}", first=first, second=second)


def _piece(position: Position, brick: WallBrick) -> WallPiece:
    piece, taken = WallPiece(brick.cubes, FACES.index(brick.face)), position.take(brick.cubes[0])
    if isinstance(taken, Illegal):
        return replace(piece, refusal=taken.reason)
    carries = load_on(position.wall, brick)
    return replace(piece, pull=str(FatalPull(brick.cubes[0]))) if carries else piece


def _grips(position: Position) -> tuple[Grip, ...]:
    if position.spare:
        return (Grip(None, _spots(position, None)),)
    return tuple(
        Grip(n, _spots(position, brick))
        for n, brick in enumerate(position.wall)
        if brick != position.protected and not load_on(position.wall, brick)
    )


def _spots(position: Position, taken: WallBrick | None) -> tuple[Spot, ...]:
    rest = without(position.wall, taken) if taken else position.wall
    spots = []
    for column in open_columns(rest):
        for upright in (False, True):
            ways = [Placement(column, upright, face) for face in FACES]
            moves = [Relocation(taken.cubes[0], way) if taken else way for way in ways]
            # No rule depends on the face, so one try answers for all four.
            fault = position.fault_in(moves[0])
            cubes, legal = landing(rest, ways[0]).cubes, () if fault else tuple(map(str, moves))
            spots.append(Spot(column, upright, cubes, legal, fault.reason if fault else ""))
    return tuple(spots)
