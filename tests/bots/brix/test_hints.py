import pytest

from brickparty3d.bots.brix.coach import threats
from brickparty3d.bots.brix.hints import Purpose, explained, solving_move
from brickparty3d.bots.brix.puzzles import load_puzzles
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.moves import read_move
from brickparty3d.modes.brix.advice import reason_for
from tests.support.brix_games import at, long_game


@pytest.mark.parametrize(
    ("before", "move", "words", "row"),
    [
        ("0voX 1vbX 2hoX", "-1voO", "A brick at G stops Ben making a line at G.", range(-1, 3)),
        ("0voX 1vbX 2hoX 0voO", "-1voX", "A brick at G makes four in a row.", range(-1, 3)),
        ("0voX 1vbX", "2hoX", "A brick at J threatens a line at G.", range(-1, 3)),
        ("", "0voX", "A brick at H gives Ben no line to finish.", ()),
    ],
)
def test_a_hint_says_why_and_marks_the_row(before, move, words, row):
    hint = explained(at("symbols", 0, before), read_move(move), wins=False)
    assert reason_for(hint, "Ben") == words
    assert [cube for marked in hint.rows for cube in marked] == [(x, 0, 0) for x in row]


@pytest.mark.parametrize("puzzle", load_puzzles()[::7], ids=lambda puzzle: puzzle.name)
def test_a_puzzles_hint_marks_the_row_that_is_to_win(puzzle):
    hint = solving_move(puzzle.position, puzzle.within)
    assert hint.rows and (hint.purpose is Purpose.MAKES_LINE) == (puzzle.within == 1)
    assert ("leads to a win" in reason_for(hint, "Ben")) == (puzzle.within > 1)


@pytest.mark.parametrize("variant", Variant)
def test_every_threat_that_a_reason_names_is_real_and_in_a_marked_row(variant):
    for position in list(long_game(variant, 1, length=25))[:-1:2]:
        for move in position.legal_moves()[::9]:
            hint = explained(position, move, wins=False)
            wall = position if hint.purpose is Purpose.BLOCKS else position.after(move)
            assert set(hint.cells) <= {threat.cube for threat in threats(wall)}
            assert all(any(cell in row for row in hint.rows) for cell in hint.cells)
