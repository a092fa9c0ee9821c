"""Converts between the plain position and the compact board."""

from collections import Counter

from brickparty3d.bots.brix.bits import FLAT, MARGIN, UP
from brickparty3d.bots.brix.board import Board, Step
from brickparty3d.bricks.brix.lines import Player, Variant
from brickparty3d.bricks.brix.moves import Face, Move, Placement, Relocation
from brickparty3d.bricks.brix.position import Position, Snapshot
from brickparty3d.bricks.brix.wall import BRICKS
from brickparty3d.bricks.cubes import Cube


def board_of(position: Position) -> Board:
    return _packed(position.snapshot, position.variant)


def times_seen(position: Position) -> Counter[Board]:
    return Counter(_packed(snapshot, position.variant) for snapshot in position.seen)


def cube_of(board: Board, cell: int) -> Cube:
    row, column = divmod(cell.bit_length() - 1, UP)
    return board.left + column - MARGIN, row, 0


def move_of(board: Board, step: Step) -> Move:
    taken, laid, orange, cross = step
    start = laid & -laid
    face = Face(orange == start, cross == start)
    placement = Placement(cube_of(board, start)[0], laid != start * FLAT, face)
    return Relocation(cube_of(board, taken & -taken), placement) if taken else placement


def step_of(board: Board, move: Move) -> Step | None:
    return next((step for step in board.steps() if move_of(board, step) == move), None)


def _packed(snapshot: Snapshot, variant: Variant) -> Board:
    bricks = snapshot.bricks
    left = min((brick.cubes[0][0] for brick in bricks), default=0)

    def cell(cube: Cube) -> int:
        return 1 << cube[1] * UP + cube[0] - left + MARGIN

    faces = [(cell(cube), face) for brick in bricks for cube, face in brick.faces.items()]
    return Board(
        variant,
        filled=sum(bit for bit, _ in faces),
        orange=sum(bit for bit, face in faces if face.orange),
        crosses=sum(bit for bit, face in faces if face.cross),
        uprights=sum(cell(brick.cubes[0]) for brick in bricks if brick.upright),
        flats=sum(cell(brick.cubes[0]) for brick in bricks if not brick.upright),
        protected=cell(snapshot.protected.cubes[0]) if snapshot.protected else 0,
        left=left,
        spare=BRICKS - len(bricks),
        first_moves=snapshot.mover is Player.FIRST,
    )
