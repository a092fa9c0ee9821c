"""Applies a builder's actions to their grid and hand, with undo, in every game that has cards."""

from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import ALL_BRICKS, Brick, Shape, orientations
from brickparty3d.bricks.cubes import Cubes, at_origin, off_grid, ordered
from brickparty3d.bricks.structure import (
    Fault,
    Laid,
    Structure,
    carried_by,
    landing,
    occupied,
    slid,
)
from brickparty3d.bricks.support import Support
from brickparty3d.protocol import actions
from brickparty3d.protocol.refusal import FAULT_REASONS, Reason, Refusal
from brickparty3d.protocol.setup import MOST_BRICKS
from brickparty3d.protocol.views import TableView

UNDO_STEPS = 1000

_HAND_FULL = Refusal(Reason.HAND_FULL)
_HAND_EMPTY = Refusal(Reason.HAND_EMPTY)
_NOT_LAID = Refusal(Reason.NOT_LAID)


class Kit(Struct, frozen=True):
    """Holds the bricks and rules that a builder has.

    Builders whose kits overlap share those bricks.
    """

    bricks: tuple[Brick, ...] = ALL_BRICKS
    support: Support = Support.BRIX
    any_bricks: bool = False
    most_bricks: int = MOST_BRICKS  # This limit applies only with `any_bricks`.
    fixed: Brick | None = None  # This one was laid before the game, and cannot be lifted.


class Table(Struct, frozen=True):
    kit: Kit
    # A lifted brick stays in here until it is laid or returned. So putting it back restores the
    # laying order, and a move from place to place is one step of undo.
    settled: Structure = ()
    held: Brick | None = None
    undos: tuple[Structure, ...] = ()
    redos: tuple[Structure, ...] = ()

    @property
    def structure(self) -> Structure:
        return tuple(laid for laid in self.settled if laid.brick != self.held)

    @property
    def bricks(self) -> frozenset[Brick]:
        """Return the bricks that are laid or held here, and so are not in the pool."""
        laid = frozenset(laid.brick for laid in self.settled)
        return laid | {self.held} if self.held else laid

    @property
    def barred(self) -> tuple[Shape, ...]:
        if self.kit.any_bricks:
            return tuple(Shape) if len(self.bricks) >= self.kit.most_bricks else ()
        shapes = {brick.shape for brick in self.bricks}
        return tuple(shape for shape in Shape if shape in shapes)

    def find(self, brick: Brick | None) -> Laid | None:
        return next((laid for laid in self.settled if laid.brick == brick), None)

    def let_go(self) -> "Table":
        """Return the table after the held brick goes to the pool, wherever it came from."""
        return _changed(self, self.structure)

    def view(self, taken: frozenset[Brick], is_open: bool) -> TableView:
        """Return the table's view. `taken` is every brick out of the pool, including its own."""
        return TableView(
            structure=self.structure,
            held=self.held,
            lifted=self.find(self.held),
            support=self.kit.support,
            pool=tuple(brick for brick in self.kit.bricks if brick not in taken),
            barred=self.barred,
            can_undo=is_open and bool(self.undos or self.held),
            can_redo=is_open and bool(self.redos),
            open=is_open,
        )


def build(
    table: Table, action: actions.TableAction, elsewhere: frozenset[Brick] = frozenset()
) -> Table | Refusal:
    """Return the table after a builder's action. `elsewhere` holds the bricks that others have."""
    match action:
        case actions.Take() | actions.Lift() | actions.Unload() | actions.Slide() if table.held:
            return _HAND_FULL
        case actions.Take(brick):
            return _take(table, brick, elsewhere)
        case actions.Lift(brick):
            return _lift(table, brick)
        case actions.Lay(cubes):
            return _lay(table, cubes)
        case actions.PutBack():
            return replace(table, held=None) if table.held else _HAND_EMPTY
        case actions.Return():
            return table.let_go() if table.held else _HAND_EMPTY
        case actions.Unload(brick):
            return _unload(table, brick)
        case actions.Slide(x, z):
            return _slide(table, x, z)
        case actions.Undo():
            return replace(table, held=None) if table.held else _undo(table, elsewhere)
        case actions.Redo():
            return _redo(table, elsewhere)
        case actions.Clear():
            return _clear(table)
        case _:
            assert_never(action)


def _changed(table: Table, structure: Structure) -> Table:
    """Return a table with this structure and an empty hand, adding an undo step if it differs."""
    if set(structure) == set(table.settled):
        return replace(table, held=None)
    return Table(table.kit, structure, undos=(*table.undos, table.settled)[-UNDO_STEPS:])


def _take(table: Table, brick: Brick, elsewhere: frozenset[Brick]) -> Table | Refusal:
    if brick.shape in table.barred:
        if table.kit.any_bricks:
            return Refusal(Reason.TOO_MANY_BRICKS, count=table.kit.most_bricks)
        return Refusal(Reason.SHAPE_IN_USE)
    if brick in elsewhere:
        return _brick_taken(brick)
    if brick in table.bricks or brick not in table.kit.bricks:
        return Refusal(Reason.NOT_IN_POOL)
    return replace(table, held=brick)


def _lift(table: Table, brick: Brick) -> Table | Refusal:
    if not (laid := table.find(brick)):
        return _NOT_LAID
    if brick == table.kit.fixed:
        return Refusal(Reason.BRICK_IS_FIXED, laid.cubes)
    if load := carried_by(table.settled, laid):
        return Refusal(Reason.CARRIES_A_BRICK, ordered(occupied(load)))
    return replace(table, held=brick)


def _lay(table: Table, cubes: Cubes) -> Table | Refusal:
    if not table.held:
        return _HAND_EMPTY
    if not cubes or at_origin(cubes) not in orientations(table.held.shape):
        return Refusal(Reason.WRONG_SHAPE)
    rest = landing(table.structure, cubes, table.kit.support)
    if rest.fault:
        return Refusal(FAULT_REASONS[rest.fault], rest.at_fault)
    return _changed(table, (*table.structure, Laid(table.held, rest.cubes)))


def _unload(table: Table, brick: Brick) -> Table | Refusal:
    if not (laid := table.find(brick)):
        return _NOT_LAID
    if not (load := carried_by(table.settled, laid)):
        return Refusal(Reason.CARRIES_NOTHING)
    return _changed(table, tuple(other for other in table.settled if other not in load))


def _clear(table: Table) -> Table | Refusal:
    if not table.bricks:
        return Refusal(Reason.TABLE_EMPTY)
    kept = tuple(laid for laid in table.settled if laid.brick == table.kit.fixed)
    if len(kept) == len(table.bricks):
        return Refusal(Reason.BRICK_IS_FIXED, kept[0].cubes)
    return _changed(table, kept)


def _slide(table: Table, x: int, z: int) -> Table | Refusal:
    if abs(x) + abs(z) != 1:
        return Refusal(Reason.SLIDE_TOO_FAR)
    if not table.settled:
        return Refusal(Reason.TABLE_EMPTY)
    moved = slid(table.settled, (x, 0, z))
    if outside := off_grid(occupied(moved)):
        return Refusal(FAULT_REASONS[Fault.OFF_GRID], outside)
    return _changed(table, moved)


def _undo(table: Table, elsewhere: frozenset[Brick]) -> Table | Refusal:
    if not table.undos:
        return Refusal(Reason.NOTHING_TO_UNDO)
    earlier = table.undos[-1]
    return _refuse_if_taken(earlier, elsewhere) or Table(
        table.kit, earlier, undos=table.undos[:-1], redos=(*table.redos, table.settled)
    )


def _redo(table: Table, elsewhere: frozenset[Brick]) -> Table | Refusal:
    if not table.redos:
        return Refusal(Reason.NOTHING_TO_REDO)
    later = table.redos[-1]
    return _refuse_if_taken(later, elsewhere) or Table(
        table.kit, later, undos=(*table.undos, table.settled), redos=table.redos[:-1]
    )


def _refuse_if_taken(structure: Structure, elsewhere: frozenset[Brick]) -> Refusal | None:
    lost = tuple(laid for laid in structure if laid.brick in elsewhere)
    return _brick_taken(lost[0].brick, ordered(occupied(lost))) if lost else None


def _brick_taken(brick: Brick, cubes: Cubes = ()) -> Refusal:
    return Refusal(Reason.BRICK_TAKEN, cubes, brick=brick)
