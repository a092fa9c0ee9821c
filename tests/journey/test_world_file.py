import re

import pytest

from brickparty3d.errors import PlainError
from brickparty3d.journey.difficulty import flaws
from brickparty3d.journey.worlds import worlds
from tests.support.travel import ALONE, PAIR, PlotGame, run_race

WORLD = """
name = "The Attic"
order = 7
stars = 0
support = "brix"
rival = "hare-brains"
deck = "cards.toml"

[guide]
character = "mouse"
name = "Crumb"
welcome = "Come up!"
race = "Race!"
farewell = "Mind the ladder."

[[plot]]
card = "Old Trunk"
line = "What is in it?"

[[plot]]
card = "Ladder"
twist = "brick-laid"
brick = "four"
"""
CARDS = """
support = "studs"
[[card]]
name = "Old Trunk"
heights = "2 2"

[[card]]
name = "Ladder"
heights = "1 2 3 4"

[[card]]
name = "Heap"
heights = "4 3 4\\n3 4 3\\n2 1 2"

[[card]]
name = "Imp"
front = "#...#\\n#####\\n#####\\n.###.\\n#####\\n.###.\\n.#.#."
"""


def read(folder, text=WORLD):
    (folder / "attic").mkdir()
    (folder / "attic" / "cards.toml").write_text(CARDS, encoding="utf-8")
    (folder / "attic" / "world.toml").write_text(text, encoding="utf-8")
    return worlds(folder)


@pytest.mark.parametrize("travellers", [ALONE, PAIR], ids=["alone", "pair"])
def test_a_new_folder_is_a_world_that_can_be_played(tmp_path, travellers):
    [attic] = read(tmp_path)
    assert [plot.id for plot in attic.plots] == ["attic/old-trunk", "attic/ladder"]
    assert (attic.music, attic.mat) == ("attic", "attic") and "What is in it?" in attic.texts
    assert all(PlotGame(attic, plot, travellers).finish().stars for plot in attic.plots)
    assert run_race(attic, travellers, [].append).summary().finished


def test_a_sudden_step_and_a_world_out_of_reach_are_found(tmp_path):
    text = WORLD.replace("stars = 0", "stars = 1") + '[[plot]]\ncard = "Heap"'
    found = " ".join(flaws(read(tmp_path, text)))
    assert "attic/heap is" in found and "attic needs 1 stars" in found


def test_a_plot_that_the_novice_can_never_finish_is_found_and_hides_no_later_step(tmp_path):
    text = WORLD.replace("brix", "studs") + '[[plot]]\ncard = "Imp"\n[[plot]]\ncard = "Heap"'
    found = " ".join(flaws(read(tmp_path, text)))
    assert "attic/imp is beyond the novice" in found and "attic/heap is" in found


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('"Ladder"', '"Lader"', 'in plot 2, the deck has no card "Lader". Did you mean "Ladder"?'),
        ('"Ladder"', '"Old Trunk"', "in plot 2, an earlier plot has the same card"),
        ('"brick-laid"', '"laid"', 'twist cannot be "laid". Use one of these: none, brick-laid'),
        ('"brick-laid"', '"memory"', "only the twists brick-laid and brick-missing name a brick"),
        ('"four"', '"five"', 'brick cannot be "five"'),
        ('brick = "four"', "words = 9", "only the twist describing counts words"),
        ("line =", "lien =", "in plot 1, a key is missing, unknown or wrong"),
        ("stars = 0", "", "`stars`"),
        ("stars = 0", "stars = -1", "`$.stars`"),
        ("stars = 0", "format = 2", "reads only format 1"),
        ('"mouse"', '"moose"', 'character cannot be "moose"'),
        ('"hare-brains"', '"hares"', 'rival cannot be "hares"'),
        ("Come up!", "Come {up}", "with no braces"),
        ("order = 7", "order = ", "line 3"),
    ],
)
def test_a_fault_names_the_file_and_the_cause(tmp_path, good, bad, cause):
    with pytest.raises(PlainError, match=rf"world\.toml: .*{re.escape(cause)}"):
        read(tmp_path, WORLD.replace(good, bad))
