import pytest

from brickparty3d.bricks.brick import ALL_BRICKS, Brick, Colour, Shape, upright
from brickparty3d.bricks.cubes import shifted
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.actions import (
    Clear,
    Lay,
    Lift,
    PutBack,
    Redo,
    Return,
    Slide,
    Take,
    Undo,
    Unload,
)
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.rules.table import UNDO_STEPS, Kit, Table, build

DOT, TWO, THREE = (Brick(shape, Colour.RED) for shape in (Shape.DOT, Shape.TWO, Shape.THREE))
EMPTY = Table(Kit())


def over(brick, x):
    return Lay(shifted(upright(brick.shape), (x, 0, 0)))


def lay(brick, x):
    return Take(brick), over(brick, x)


def after(table, *actions):
    for action in actions:
        table = build(table, action)
        assert isinstance(table, Table), (action, table)
    return table


def picture(table):
    """The front row, each cube as the number of cubes in its brick."""
    cells = {(x, y): len(laid.cubes) for laid in table.structure for x, y, _ in laid.cubes}
    rows = range(max((y for _, y in cells), default=-1), -1, -1)
    return ["".join(str(cells.get((x, y), ".")) for x in range(5)) for y in rows]


STEPS = after(EMPTY, *lay(THREE, 0), *lay(TWO, 0), *lay(DOT, 0))


def test_bricks_fall_onto_each_other():
    assert picture(STEPS) == ["1....", "22...", "333.."]


def test_an_overhang_is_refused_with_its_reason_and_the_cubes_at_fault():
    holding = after(EMPTY, *lay(DOT, 0), Take(THREE))
    assert build(holding, over(THREE, 0)) == Refusal(Reason.OVERHANG, ((1, 1, 0), (2, 1, 0)))


def test_a_kit_with_studs_allows_the_overhang():
    table = after(Table(Kit(support=Support.STUDS)), *lay(DOT, 0), *lay(THREE, 0))
    assert picture(table) == ["333..", "1...."]


@pytest.mark.parametrize(
    "cubes", [(), ((0, 0, 0),), ((0, 0, 0), (0, 0, 0)), ((0, 0, 0), (2, 0, 0)), upright(Shape.TEE)]
)
def test_only_the_shape_in_the_hand_can_be_laid(cubes):
    assert "not the shape" in build(after(EMPTY, Take(TWO)), Lay(cubes)).reason


def test_a_brick_can_be_lifted_only_while_nothing_is_above_it():
    assert build(STEPS, Lift(TWO)) == Refusal(Reason.CARRIES_A_BRICK, ((0, 2, 0),))
    assert picture(after(STEPS, Lift(DOT))) == ["22...", "333.."]


def test_unloading_returns_all_that_a_brick_carries_as_one_step():
    unloaded = after(STEPS, Unload(THREE))
    assert (picture(unloaded), unloaded.bricks) == (["333.."], {THREE})
    assert after(unloaded, Undo()).structure == STEPS.structure


def test_a_team_holds_at_most_one_brick_of_each_shape():
    blue_dot = Take(Brick(Shape.DOT, Colour.BLUE))
    assert "one of each shape" in build(STEPS, blue_dot).reason
    assert STEPS.barred == (Shape.DOT, Shape.TWO, Shape.THREE)
    assert after(STEPS, Lift(DOT), Return(), blue_dot).held == blue_dot.brick


def test_any_bricks_allows_repeats_up_to_twelve_bricks():
    table = Table(Kit(any_bricks=True))
    for row, brick in enumerate(ALL_BRICKS[:12]):
        assert table.barred == ()
        table = after(table, Take(brick), Lay(shifted(upright(brick.shape), (0, 0, row))))
    assert "only 12" in build(table, Take(ALL_BRICKS[12])).reason
    assert "not in the pool" in build(after(table, Undo()), Take(ALL_BRICKS[0])).reason


def test_a_kit_of_one_colour_has_no_other():
    table = Table(Kit(bricks=tuple(b for b in ALL_BRICKS if b.colour is Colour.BLUE)))
    assert "not in the pool" in build(table, Take(DOT)).reason
    assert len(table.view(frozenset(), is_open=True).pool) == 9


@pytest.mark.parametrize("action", [Take(TWO), Lift(THREE), Unload(THREE), Slide(1, 0)])
def test_a_full_hand_must_be_emptied_first(action):
    assert "down first" in build(after(EMPTY, *lay(THREE, 0), Take(DOT)), action).reason


@pytest.mark.parametrize(
    "action",
    [
        over(DOT, 0),
        PutBack(),
        Return(),
        Lift(DOT),
        Unload(DOT),
        Slide(1, 0),
        Undo(),
        Redo(),
        Clear(),
    ],
)
def test_an_empty_table_and_hand_allow_only_taking(action):
    assert isinstance(build(EMPTY, action), Refusal)


@pytest.mark.parametrize("cancel", [PutBack(), Undo(), over(DOT, 4)])
def test_a_lifted_brick_that_goes_back_leaves_no_trace(cancel):
    table = after(EMPTY, *lay(DOT, 4), *lay(TWO, 0))
    assert after(table, Lift(DOT), cancel) == table


@pytest.mark.parametrize("cancel", [PutBack(), Undo(), Return()])
def test_a_brick_from_the_pool_that_goes_back_keeps_the_redo(cancel):
    table = after(STEPS, Undo())
    assert after(table, Take(DOT), cancel) == table


def test_lifting_a_brick_and_laying_it_elsewhere_is_one_step_of_undo():
    moved = after(STEPS, Lift(DOT), over(DOT, 4))
    assert picture(moved) == ["22...", "333.1"]
    assert after(moved, Undo()).structure == STEPS.structure
    assert after(moved, Undo(), Redo()).structure == moved.structure


def test_the_view_shows_where_a_lifted_brick_lay():
    table = after(STEPS, Lift(DOT))
    view = table.view(table.bricks, is_open=True)
    assert (view.held, view.lifted, view.structure) == (
        DOT,
        STEPS.structure[2],
        STEPS.structure[:2],
    )
    assert DOT not in view.pool


def test_clear_empties_the_hand_too_and_can_be_undone():
    cleared = after(STEPS, Lift(DOT), Clear())
    assert cleared.bricks == set()
    assert after(cleared, Undo()).structure == STEPS.structure


def test_redo_in_mid_drag_lets_go_of_the_brick():
    table = after(STEPS, Undo(), Take(Brick(Shape.DOT, Colour.BLUE)), Redo())
    assert (table.held, table.structure) == (None, STEPS.structure)


def test_a_new_step_ends_the_redo():
    assert "nothing to redo" in build(after(STEPS, Undo(), *lay(DOT, 4)), Redo()).reason


def test_the_structure_slides_one_cell_at_a_time_and_stays_on_the_mat():
    assert picture(after(STEPS, Slide(1, 0))) == [".1...", ".22..", ".333."]
    assert build(STEPS, Slide(-1, 0)).cubes == ((-1, 0, 0), (-1, 1, 0), (-1, 2, 0))
    for far in (Slide(2, 0), Slide(1, 1), Slide(0, 0)):
        assert "one cell" in build(STEPS, far).reason


def test_the_undo_history_has_a_limit():
    assert len(after(STEPS, *[Slide(1, 0), Slide(-1, 0)] * UNDO_STEPS).undos) == UNDO_STEPS
