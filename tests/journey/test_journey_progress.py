import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.journey.progress import OPEN_PLOTS, Progress, RaceMark
from brickparty3d.journey.worlds import worlds
from brickparty3d.protocol.plot import Star
from brickparty3d.storage.database import FILE_NAME
from brickparty3d.storage.library import Library

SAMPLES = Path(__file__).parent.parent / "samples"


def open_library(folder):
    return Library(folder, pytest.fail, pytest.fail)


def open_goals(progress):
    plots = [plot.id for world in worlds() for plot in progress.open_plots(world)]
    return plots + [world.race_id for world in worlds() if progress.is_race_open(world)]


@settings(max_examples=15)
@given(st.randoms(use_true_random=True))
def test_whatever_is_played_nothing_closes_and_something_new_is_always_open(chance):
    progress = Progress()
    while not all(map(progress.is_complete, worlds())):
        before, goals = progress, open_goals(progress)
        world = progress.current_world(worlds())
        offered = progress.next_plot(world)
        assert not progress.is_complete(world)
        assert offered.id in goals if offered else world.race_id in goals
        unbuilt = [plot for plot in progress.open_plots(world) if not progress.is_built(plot)]
        assert len(unbuilt) == min(OPEN_PLOTS, len(world.plots) - len(progress.built(world)))
        done = {goal for goal, _ in progress.awards}
        fresh = [goal for goal in goals if goal not in done]
        goal = chance.choice(fresh if chance.random() < 0.8 else goals)
        stars = [Star.BUILT, *chance.sample(list(Star), chance.randrange(2))]
        progress = progress.with_awards(goal, [RaceMark.RUN] if ":" in goal else stars)
        assert set(goals) <= set(open_goals(progress)) and set(before.awards) <= set(
            progress.awards
        )
        assert before.total <= progress.total <= before.total + 2
    assert progress.total == sum(map(progress.stars_in, worlds()))


def test_one_star_a_card_travels_to_the_end_even_past_two_plots_in_each_world():
    progress = Progress()
    for world in worlds():
        for plot in world.plots[2:]:
            assert plot in progress.open_plots(world) and not progress.is_race_open(world)
            progress = progress.with_awards(plot.id, [Star.BUILT])
        assert progress.is_race_open(world) and progress.next_plot(world) is world.plots[0]


def test_three_stars_a_card_open_no_world_before_most_of_the_harbour_is_built():
    progress = Progress()
    for plot in worlds()[0].plots[:9]:
        assert not any(map(progress.is_open, worlds()[1:]))
        progress = progress.with_awards(plot.id, Star)
    assert progress.is_open(worlds()[1])


def test_two_copies_of_the_game_lose_none_of_each_others_stars(tmp_path):
    first, second = open_library(tmp_path), open_library(tmp_path)
    plot = worlds()[0].plots[0]
    first.journeys.award("Ada", plot.id, [Star.BUILT, Star.UNAIDED])
    second.journeys.award(" ADA", plot.id, [Star.BUILT, Star.SKILLED])
    second.journeys.award(("Ada", "Ben"), plot.id, [Star.BUILT])
    first.close()
    second.close()
    journeys = open_library(tmp_path).journeys
    assert journeys.progress("Ada").stars(plot) == tuple(Star)
    assert (journeys.progress(("Ben", "Ada")).total, journeys.progress("Ben").total) == (1, 0)
    assert journeys.all_stars() == 3


def test_the_stars_of_the_sample_are_those_of_todays_plots(tmp_path):
    shutil.copy(SAMPLES / "games-3.sqlite3", tmp_path / FILE_NAME)
    progress, harbour = open_library(tmp_path).journeys.progress(("Ada", "Бен")), worlds()[0]
    assert (progress.stars_in(harbour), progress.has_won(harbour)) == (3, True)


def test_a_released_folder_keeps_its_marks_and_takes_stars(tmp_path):
    shutil.copy(SAMPLES / "games-2.sqlite3", tmp_path / FILE_NAME)
    library = open_library(tmp_path)
    library.journeys.award(("Ada", "Бен"), worlds()[0].plots[0].id, [Star.BUILT])
    library.close()
    library = open_library(tmp_path)
    assert (library.journeys.all_stars(), len(library.marks(("Ada", "Бен")))) == (1, 4)
