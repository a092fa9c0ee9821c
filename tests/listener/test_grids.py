"""Shapes that are told by heights, by rows and layers, by carving, or as a half and its mirror."""

import pytest

from brickparty3d.bricks.support import Support
from tests.listener.test_listener import heard, plan
from tools.score_words import plan_view

WORDINGS = {
    "counted heights": ("heights: two 4s, a 1, then three stacks of 2", "441222"),
    "heights by number": ("the first pile is 2, the second twice as tall, the third is 3", "243"),
    "one exception": ("six stacks, all two high except the fourth, which is five", "222522"),
    "a slope up and down": ("stacks climb from one to four, then come back down to two", "123432"),
    "alternating": ("five columns, alternating three and one", "31313"),
    "a slip in speech": ("the piles go five two seven no sorry six then one", "5261"),
    "a later correction": ("heights 3 3 5 2 2|sorry the middle one should be 6", "33622"),
    "a table from the front": ("front row 1 2 2 1|back row is that plus two", "3443/1221"),
    "named stacks": ("3 by 3 grid. Corners are three high, the rest are one.", "313/111/313"),
    "lines from the back": (
        "Left side from back to front: 4, 3, 2. Right side from back to front: 3, 2, 1.",
        "43/32/21",
    ),
    "a spur": ("back row 2 5 2|coming forward from the 5, a 3 then a 1", "252/030/010"),
    "widths": ("Rows of seven, five, three and one, each centred on the one below.", "1234321"),
    "places": ("rows 1 and 2 are 5 long|row 3: positions 1, 2 and 5", "33223"),
    "ranges": ("Level 1: columns 1 to 5. Level 2: columns 1 to 2, 5.", "22112"),
    "a drawn row": ("row 1 XXXXX|row 2 X.X.X", "21212"),
    "a row with a gap": ("bottom row is five|the next two rows lack only the middle", "33133"),
    "an inset": (
        "Base row is 6 long. The next three are each 3 long, one in from the left.",
        "144411",
    ),
    "a closing rule": ("first row 5, second row 3, third row 2, all flush right", "11233"),
    "tapering": ("Bottom row 4. Each row above is one shorter, flush left.", "4321"),
    "a layer less a row": (
        "Bottom layer 3 by 3. Top layer the same minus the front row.",
        "222/222/111",
    ),
    "a layer of corners": (
        "The first floor is 3 by 3. The second is just the corners.",
        "212/111/212",
    ),
    "a cut and its echo": ("a wall 4 by 4|take one off column two, two off the next", "4324"),
    "cut down": ("five by five wall, cut the last two columns down to two", "55522"),
    "a notch": ("A wall 5 by 4. Cut a notch one wide and two deep in the top centre.", "44244"),
    "what is kept": ("A 4 by 4 wall. The top row keeps only its ends.", "4334"),
    "what is spared": (
        "3 by 3 by 3, take off the top layer except the back left corner",
        "322/222/222",
    ),
    "a groove": ("3x3x3. Cut a groove along the top middle, front to back.", "323/323/323"),
    "rows that sound like a half": ("Rows 1-2: 5 cubes each.|Row 3: positions 1 and 5.", "32223"),
    "rows that sound like parts": (
        "Six for the bottom course.|Two courses of four, centred.|Two courses of two, centred.",
        "135531",
    ),
    "a slope over a grid": (
        "3 by 3 grid. The back left stack is 5. Each step right or forward is one lower.",
        "543/432/321",
    ),
    "a slope from the ends": (
        "Seven stacks. The two ends are 4.|each one towards the middle is one shorter",
        "4321234",
    ),
    "cuts that go on": (
        "wall 5 by 5|leave the first alone, take one off the next, two off the next and so on",
        "54321",
    ),
    "a cut that is announced": ("a wall 4 by 3, and we carve the top|column 2 loses two", "3133"),
    "a cut set in": ("wall 6 by 3|remove the top cube one in from each end", "323323"),
    "all that is kept": (
        "wall 3 by 3|keep the bottom row and the left column, lose the rest",
        "311",
    ),
    "rows as long as told": (
        "Every stack is 2 high. From the back the rows have 1, 3 and 1 stacks, all centred.",
        "020/222/020",
    ),
    "a cube on each run": (
        "row 1 is 5 long|row 2: two cubes, a gap, two cubes|row 3: one on the left of each pair",
        "32132",
    ),
    "a copy that counts the first": (
        "Layer 1 is a ring, 3 by 3. Do three layers of that.",
        "333/303/333",
    ),
    "a middle and a half": (
        "the middle stack is 4|going left: 2, 3|mirror it on the right",
        "32423",
    ),
    "an even mirror": ("the left half is stacks of 1, 2, 4|the right half is its mirror", "124421"),
    "a mirror told first": ("It is symmetric, five stacks. The first three are 1, 4, 2.", "14241"),
}


@pytest.mark.parametrize("kind", WORDINGS)
def test_it_understands(kind):
    said, shape = WORDINGS[kind]
    assert plan(heard(*said.split("|"))[0]) == shape


HOLES = {
    "": "344[23]443",
    "move the door up one": "344[03]443",
    "shift the door one to the left": "34[23]4443",
    "make the door wider": "34[23][23][23]43",
    "make the doorway three high": "344[3]443",
    "fill the door in": "3444443",
}


@pytest.mark.parametrize("change", HOLES)
def test_a_door_starts_on_the_table_and_is_changed_by_its_name(change):
    said = "columns 3 4 4 4 4 4 3", "cut a door two high in the middle", change
    listener, _ = heard(*filter(None, said), support=Support.STUDS)
    assert plan_view(listener.shape.cubes) == HOLES[change]


def test_a_hole_is_cut_in_what_another_reader_built():
    said = "a green wall 4 wide and 4 high", "cut a notch 2 wide and 3 deep in the top middle"
    listener, _ = heard(*said)
    assert (plan(listener), set(listener.shape.colours.values())) == ("4114", {"green"})


def test_undo_takes_back_a_row_and_the_rows_go_on():
    said = "rows 1 and 2 are 5 long", "row 3: positions 1 and 5", "undo", "row 3: the middle three"
    assert plan(heard(*said)[0]) == "23332"


def test_the_shape_keeps_its_place_as_rows_are_added():
    listener, _ = heard("back row: 2, 3, 2")
    first = set(listener.shape.cubes)
    listener.hear("the next row is 1, 1, 1, 1, 1, centred")
    assert first < set(listener.shape.cubes)


def test_one_column_is_corrected_after_a_grid():
    said = "rows 1 and 2 are 3 long", "row 3: just the ends", "column 2, row 1 should be 5 high"
    assert plan(heard(*said)[0]) == "353"


@pytest.mark.parametrize("message", ["row 3 is 40 long", "take 2 off the ninth column"])
def test_what_no_grid_can_hold_is_owned_up_to_and_changes_nothing(message):
    listener, replies = heard("rows 1 and 2 are 3 long", message)
    assert (replies[1].kind, plan(listener)) == ("lost", "222")
