import multiprocessing

import pytest
from msgspec.structs import astuple

from brickparty3d.bots.brix.puzzles import load_puzzles
from brickparty3d.bricks.brix.moves import column_letter
from brickparty3d.scene.brix.orientation import ORIENTATIONS
from brickparty3d.scene.items import Box, Material, Model, Tabletop, Text
from brickparty3d.scene.paints import faded
from brickparty3d.ui import theme
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import PadPress
from brickparty3d.ui.sounds import Sound
from tests.support.brix_games import TO_A_DRAW, TOWER
from tests.support.brix_games import moves_of as recorded
from tests.support.brix_hands import (
    aim_of,
    game,
    hover,
    moves_of,
    play,
    point_of,
    position_of,
    slot_of,
)
from tests.support.couch import RIGHT, Couch, until, words

THREE_X = ["0voX", "1vbX", "2voX"]
FULL = recorded("symbols", 22)


def items(couch, kind):
    return [item for item in couch.services.nav.lay_out().items if isinstance(item, kind)]


def highlighted_move(couch):
    [row] = [box.rect for box in items(couch, Box) if faded(theme.DARK, 0.5) in astuple(box)]
    return next(text.text for text in items(couch, Text) if row.has(text.at))


def test_each_of_the_eight_ways_is_one_drag_from_the_tray(tmp_path):
    couch = game(tmp_path)
    for way in ORIENTATIONS:
        play(couch, move := str(way.over(0)))
        assert couch.ask(moves_of) == [move]
        couch.click("take-back")


def test_the_wheel_and_the_right_button_reach_all_eight_ways(tmp_path):
    couch, seen = game(tmp_path), set()
    hover(couch, "0hoX")
    for _ in range(2):
        for _ in range(4):
            couch.scroll(-1)
            seen.add(str(couch.ask(aim_of).move))
        couch.click_at(couch.pointer, RIGHT)
    assert len(seen) == 8


def test_a_click_and_another_click_lay_a_brick_on_its_ghost(tmp_path):
    couch = game(tmp_path, ["0hoX"])
    couch.click_at(couch.ask(slot_of, ORIENTATIONS[7]))
    couch.move(couch.ask(point_of, 1, 3))
    ghost = couch.ask(aim_of).brick
    couch.click_at(couch.pointer)
    assert couch.ask(position_of).wall[-1] == ghost
    assert couch.ask(moves_of) == ["0hoX", "1vbO"]
    assert couch.heard[-1] is Sound.LAND


@pytest.mark.parametrize(
    ("opening", "move", "why"),
    [
        ("0voX", "0hoX", "something under it"),
        ("0voX", "3voX", "must touch"),
        ("0hoX 2hoX 4hoX 6hoX", "8voX", "only 8 wide"),
    ],
)
def test_a_refused_brick_says_why_and_is_not_laid(tmp_path, opening, move, why):
    couch = game(tmp_path, opening.split())
    hover(couch, move)
    assert couch.sees(why)
    couch.release()
    assert couch.ask(moves_of) == opening.split()
    assert couch.heard[-1] is Sound.REFUSE


def test_the_mat_closes_in_to_eight_columns(tmp_path):
    couch, widths = game(tmp_path), []
    for move in ["0hoX", "2hoX", "4hoX", "6hoX"]:
        play(couch, move)
        couch.wait(1)
        widths.append(items(couch, Tabletop)[0].mat[0])
    assert widths == [14, 12, 10, 8]


def test_the_wall_stands_still_as_it_grows_is_taken_back_and_is_looked_back_at(tmp_path):
    couch = game(tmp_path)

    def corners():
        couch.wait(1)
        return [couch.ask(point_of, x, y) for x, y in ((0, 0), (7, 8))]

    first = corners()
    for move in ["0hoX", "2hoX", "4hoX", "6hoX", "7voX", "7voX", "7voX"]:
        play(couch, move)
        assert corners() == first
    for id in ("take-back", "move-1"):
        couch.click(id)
        assert corners() == first


def test_columns_are_letters_that_cannot_pass_for_a_symbol(tmp_path):
    couch = game(tmp_path, ["0voX", "-1vbX"])
    shown = couch.ask(words)
    assert {"At H", "At G", *"ABCDEFGHIJKLMN"} <= set(shown)
    assert not {"O", "X", "0", "-1"} & set(shown)
    assert all(len({column_letter(x + n) for n in range(19)}) == 19 for x in range(-60, 60))


def test_the_coach_speaks_up_when_a_win_is_thrown_away(tmp_path):
    couch = game(tmp_path, ["0voX", "1vbX", "2hoX", "0voO"], brix_coach=True)
    play(couch, "0voX")
    assert couch.sees("a different move wins at once") and len(couch.ask(moves_of)) == 4
    couch.click("think-again")
    play(couch, "-1voX")
    assert couch.sees("Ada wins")


def test_a_name_typed_for_brix_leaves_the_other_games_players_alone(tmp_path):
    couch = Couch(tmp_path, player="Ada", names=("Ada", "Ben"), brix_level=0)
    couch.click("brix")
    couch.click("you")
    couch.type("Cleo")
    couch.click("your-friends-name")
    couch.type("Dev")
    couch.key("Enter")
    assert couch.sees("Cleo, lay a brick") and couch.sees("Dev")
    assert (couch.services.player, couch.services.settings.names) == ("Ada", ("Ada", "Ben"))
    couch.nav.go_home()
    couch.click("brix")
    couch.click("puzzles")
    assert couch.sees("Cleo has solved") and couch.services.player == "Ada"


def test_the_camera_keeps_a_wall_20_high_in_view(tmp_path):
    couch = game(tmp_path, TOWER[:19])
    play(couch, TOWER[19])
    couch.wait(1)
    stage = couch.services.nav.screen.table.layout.stage
    assert all(stage.has(couch.ask(point_of, 0, y)) for y in (0, 19, 21))
    assert couch.services.nav.lay_out().next_frame_in == float("inf")


def test_the_keyboard_alone_sets_up_and_wins_a_game(tmp_path):
    couch = Couch(tmp_path, brix_level=0)
    couch.click("brix")
    couch.key("Enter")
    for _ in range(4):
        couch.key("Enter", "Enter")
    assert couch.ask(moves_of) == ["0hoX"] * 4
    assert couch.sees("Player 2 wins")


def test_a_gamepad_turns_lays_and_takes_back(tmp_path):
    couch, pad = game(tmp_path), Device("gamepad", 1)
    for button in ["A", "RB", "A", "A", "Right", "A", "X"]:
        couch.send(PadPress(button, pad))
    assert couch.ask(moves_of) == ["0vbO"]


def test_making_the_other_players_line_is_explained(tmp_path):
    couch = game(tmp_path, THREE_X)
    play(couch, "3hoX")
    assert couch.sees("Ada wins: Ben made their line of X for them.")
    couch.click("take-back")
    assert couch.sees("Ben, lay a brick")


def test_a_brick_of_the_full_wall_is_moved_with_the_mouse_or_the_keys(tmp_path):
    couch = game(tmp_path, FULL)
    play(couch, "1,1:-2voX")
    assert couch.ask(moves_of)[22:] == ["1,1:-2voX"]
    couch.key("Right", "Enter", "Right", "Enter")
    assert len(couch.ask(moves_of)) == 24


def test_the_protected_brick_stays_and_a_lifted_one_can_go_back(tmp_path):
    couch = game(tmp_path, FULL)
    couch.click_at(couch.ask(point_of, *couch.ask(position_of).protected.cubes[0][:2]))
    assert couch.sees("protected")
    couch.click_at(couch.ask(point_of, 1, 1))
    assert couch.sees("somewhere new")
    couch.click_at(couch.pointer)
    assert couch.ask(moves_of) == FULL
    assert couch.heard[-1] is Sound.RETURN


def test_a_fatal_pull_asks_first_and_then_the_wall_tumbles(tmp_path):
    couch = game(tmp_path, FULL)
    for answer in ("think-again", "pull-it-anyway"):
        couch.click_at(couch.ask(point_of, 0, 0))
        assert couch.sees("the wall falls") and couch.ask(moves_of) == FULL
        couch.click(answer)
    couch.wait(3)
    assert couch.sees("Ben wins: Ada made the wall fall.")
    lying = items(couch, Model)[0].shot.pieces
    assert len(lying) == 22
    for piece in lying:
        assert piece.finish is Material.BRIX
        for cube in piece.cubes:
            assert ((*(n + 0.5 for n in cube), 1) @ piece.pose.matrix)[1] == pytest.approx(0.5)


def test_a_third_repetition_is_shown_as_a_draw(tmp_path):
    *opening, last = recorded("symbols", 24, TO_A_DRAW)
    couch = game(tmp_path, opening)
    play(couch, last)
    assert couch.sees("A draw: the same position")


def test_the_move_list_looks_back_without_changing_the_game(tmp_path):
    couch = game(tmp_path, THREE_X)
    couch.click("move-1")
    assert couch.sees("Looking back at move 1") and couch.sees("21 bricks left")
    couch.key("Shift+Right", "Shift+Right")
    assert couch.sees("Ben, lay a brick") and couch.ask(moves_of) == THREE_X


def test_a_finished_game_names_no_winner_over_an_earlier_wall(tmp_path):
    couch = game(tmp_path, THREE_X)
    play(couch, "3vbX")
    assert {"Ben wins", "At K"} < set(couch.ask(words))
    couch.click("move-2")
    assert couch.sees("Looking back at move 2") and "Ben wins" not in couch.ask(words)


def test_the_computer_answers_is_taken_back_and_stops_when_the_player_leaves(tmp_path):
    others = set(multiprocessing.active_children())
    couch = game(tmp_path, level=1)
    play(couch, "0hoX")
    assert couch.sees("Ben is thinking")
    until(couch, lambda: len(couch.ask(moves_of)) == 2)
    couch.key("Backspace")
    assert couch.ask(moves_of) == []
    [thinker] = set(multiprocessing.active_children()) - others
    couch.key("Esc")
    couch.click("leave-the-game")
    until(couch, lambda: thinker not in multiprocessing.active_children())


def test_the_coach_is_off_until_asked_and_then_shows_warns_and_hints(tmp_path):
    couch = game(tmp_path, THREE_X)
    assert not couch.sees("A line for")
    couch.click("coach")
    assert couch.sees("A line for Ada")
    play(couch, "2voO")
    assert couch.sees("After your move, Ada could win")
    couch.key("Esc")
    play(couch, "3hoX")
    assert couch.sees("would win the game for Ada")
    couch.key("Enter")
    assert couch.ask(moves_of) == THREE_X
    couch.click("hint")
    until(couch, lambda: couch.sees("A brick at"))
    couch.services.nav.go_home()


@pytest.mark.parametrize("has_new_bricks", [True, False])
def test_enter_takes_the_hinted_brick_and_holds_it_over_its_place(tmp_path, has_new_bricks):
    start = next(p.position for p in load_puzzles() if bool(p.position.spare) == has_new_bricks)
    couch = game(tmp_path, map(str, start.moves), start.variant)
    couch.click("hint")
    until(couch, lambda: couch.nav.screen.stage._coach.hint)
    hinted = couch.nav.screen.stage._coach.hint.move
    couch.key("Enter")
    assert couch.ask(aim_of).move == hinted
    couch.services.nav.go_home()


def test_the_review_finds_where_the_game_turned_and_retries_from_there(tmp_path):
    couch = game(tmp_path, THREE_X)
    play(couch, "2voO 3hbX")
    couch.click("where-it-turned")
    until(couch, lambda: couch.sees("At move 4, Ben could have won at once"))
    assert highlighted_move(couch) == "4"
    couch.click("other-move")
    assert couch.sees("Better at move 4") and couch.sees("makes four in a row")
    better = couch.services.nav.screen.stage.search.result()[0].better.move
    couch.click("retry-from-here")
    play(couch, str(better))
    assert couch.sees("Ben wins")


def test_a_game_is_continued_and_watched_after_a_restart(tmp_path):
    couch = game(tmp_path, variant="colors")
    play(couch, "0hoX 0hoO")
    couch.services.library.close()
    couch = Couch(tmp_path)
    couch.click("continue")
    couch.click("go-on")
    play(couch, "0hoX 0hoX")
    assert couch.sees("Ben wins")
    couch.services.nav.go_home()
    couch.click("past-games")
    assert couch.sees("Ada v Ben") and items(couch, Model)
    couch.click("watch-1")
    couch.wait(30)
    assert couch.sees("the mover wins")
