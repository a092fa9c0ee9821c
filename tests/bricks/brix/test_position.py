import pytest

from brickparty3d.bricks.brix.lines import Line, Mark, Player, Variant
from brickparty3d.bricks.brix.moves import read_move
from brickparty3d.bricks.brix.outcome import Ending
from brickparty3d.bricks.brix.position import IllegalMoveError, Position, played
from brickparty3d.bricks.brix.wall import open_columns
from tests.support.brix_games import TO_A_DRAW, TOWER, at

FIRST, SECOND = Player


@pytest.mark.parametrize(
    ("variant", "length", "then", "winner", "ending"),
    [
        ("symbols", 11, "3hoO", FIRST, Ending.OPPONENTS_LINE),
        ("symbols", 12, "3hoO", FIRST, Ending.OWN_LINE),
        ("symbols", 19, "1voX", SECOND, Ending.BOTH_LINES),
        ("symbols", 21, "-2voO", SECOND, Ending.OWN_LINE),
        ("symbols", 21, "1voX", SECOND, Ending.BOTH_LINES),
        ("symbols", 21, "3hoO", FIRST, Ending.OPPONENTS_LINE),
        ("symbols", 22, "-3,2:-3hoX", SECOND, Ending.OPPONENTS_LINE),
        ("symbols", 22, "-3,2:1voX", FIRST, Ending.BOTH_LINES),
        ("symbols", 22, "-3,2:4voX", FIRST, Ending.OWN_LINE),
        ("symbols", 22, "0,0:fall", SECOND, Ending.FALL),
        ("symbols", 24, TO_A_DRAW, None, Ending.REPETITION),
        ("colors", 14, "-1voX", SECOND, Ending.OPPONENTS_LINE),
        ("colors", 18, "0voX", FIRST, Ending.OWN_LINE),
        ("versus", 11, "3voX", FIRST, Ending.OPPONENTS_LINE),
    ],
)
def test_a_game_ends_with_its_winner_and_the_reason(variant, length, then, winner, ending):
    position = at(variant, length, then)
    assert (position.outcome.winner, position.outcome.ending) == (winner, ending)
    assert position.legal_moves() == ()
    assert at(variant, length, " ".join(then.split()[:-1])).outcome is None


def test_a_player_with_no_brick_to_move_loses():
    outcome = played(Variant.SYMBOLS, TOWER).outcome
    assert outcome.in_words("Ada", "Ben") == "Ben wins: Ada has no brick to move."


def test_the_outcome_has_each_line_from_end_to_end():
    outcome = played(Variant.SYMBOLS, ["0voX", "1voX", "2vbX", "3vbX"]).outcome
    crosses, noughts = (tuple((x, y, 0) for x in range(4)) for y in (0, 1))
    assert outcome.lines == (Line(FIRST, Mark.X, crosses), Line(SECOND, Mark.O, noughts))
    assert outcome.winning_lines == outcome.lines[1:]


def test_making_the_opponents_line_is_explained():
    words = at("symbols", 11, "3hoO").outcome.in_words("Ada", "Ben")
    assert words == "Ada wins: Ben made their line of X for them."


@pytest.mark.parametrize(
    ("length", "move", "reason", "cells"),
    [
        (0, "3voX", "column 0", [(3, 0), (3, 1)]),
        (0, "-1hoX", "column 0", [(-1, 0), (0, 0)]),
        (1, "3vbO", "must touch", [(3, 0), (3, 1)]),
        (1, "0,0:0vbO", "still to be placed", []),
        (1, "0,0:fall", "still to be placed", []),
        (2, "0hoO", "something under it", [(0, 3)]),
        (12, "-4hoO", "only 8 wide", [(-4, 0)]),
        (16, "5voO", "only 8 wide", [(5, 0), (5, 1)]),
        (22, "-3vbO", "No brick is left", []),
        (22, "-3,2:-3voX", "different pair", [(-3, 2), (-3, 3)]),
        (22, "-2,0:-3vbX", "two pieces", [(-3, 4), (-3, 5)]),
        (22, "3,3:-3vbX", "protected", [(3, 3), (3, 4)]),
        (23, "-2,2:-3voO", "protected", [(-2, 2), (-2, 3)]),
        (22, "-3,0:4voX", "would fall", [(-3, 2), (-3, 3)]),
        (22, "-3,2:fall", "carries nothing", [(-3, 2), (-3, 3)]),
        (22, "-3,3:4voX", "bottom cube, -3,2", [(-3, 2), (-3, 3)]),
        (22, "9,9:4voX", "no brick there", [(9, 9)]),
    ],
)
def test_a_refusal_names_its_reason_and_the_cubes_at_fault(length, move, reason, cells):
    refusal = at("symbols", length).after(move)
    assert reason in refusal.reason
    assert refusal.cubes == tuple((x, y, 0) for x, y in cells)


def test_a_list_of_moves_is_refused_at_the_number_of_the_wrong_one():
    with pytest.raises(IllegalMoveError, match=r"Move 13 \('0voX'\) .* The game is over"):
        at("symbols", 11, "3hoO 0voX")


@pytest.mark.parametrize("text", ["0hoX", "-12vbO", "-3,2:4voX", "0,0:fall"])
def test_notation_reads_back_as_it_was_written(text):
    assert str(read_move(text)) == text


@pytest.mark.parametrize(
    "text",
    ["", "1dgZ", "0hox", "0hoX\n", "fall", "0,0:", "0,0:0,0:0hoX", "٣hoX", "9" * 5000 + "hoX"],
)
def test_anything_else_is_not_a_move(text):
    assert "not a move" in Position(Variant.SYMBOLS).after(text).reason


def test_the_limit_closes_in_as_the_wall_widens():
    assert open_columns(at("symbols", 1).wall) == range(-6, 8)
    assert open_columns(at("symbols", 16).wall) == range(-3, 5)


def test_the_wall_may_grow_higher_than_the_builders_grid():
    assert played(Variant.COLORS, ["0voX"] * 20).wall[-1].cubes == ((0, 38, 0), (0, 39, 0))
