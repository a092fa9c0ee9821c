from functools import partial
from pathlib import Path

import pytest

from brickparty3d.journey.difficulty import flaws
from brickparty3d.journey.worlds import worlds
from brickparty3d.match.events import keep_progress
from brickparty3d.match.journey import journey_match
from brickparty3d.protocol.plot import Star
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.replay import replay
from brickparty3d.storage.library import Library
from brickparty3d.storage.records import read_record, write_record
from tests.support.sizes import short_and_long
from tests.support.travel import ALONE, PAIR, PlotGame, run_race


def open_library(folder):
    return Library(folder, pytest.fail, pytest.fail)


@short_and_long("replayed", 12, 1)
@pytest.mark.parametrize("travellers", [ALONE, PAIR], ids=["alone", "pair"])
def test_every_plot_and_race_is_played_in_the_order_offered(tmp_path, travellers, replayed):
    library, names = open_library(tmp_path), [seat.name for seat in travellers]
    keep, progress = partial(keep_progress, library), partial(library.journeys.progress, names)
    games = []
    for world in worlds():
        assert progress().current_world(worlds()) is world
        for plot in world.plots:
            assert progress().next_plot(world) is plot
            game = PlotGame(world, plot, travellers, progress().turn, keep).finish()
            assert {Star.BUILT, Star.UNAIDED} <= set(progress().stars(plot)), plot.id
            games.append(game.match)
        assert progress().is_race_open(world) and not progress().is_complete(world)
        games.append(run_race(world, travellers, keep))
        assert progress().has_won(world) and progress().is_complete(world)
    for match in games[::-replayed]:
        write_record(match.record(), tmp_path / "game.json")
        assert replay(read_record(tmp_path / "game.json")).result() == match.result()
        assert (match.mode, match.summary().finished) == ("journey", True)
    library.close()
    again = open_library(tmp_path)
    assert again.journeys.progress(names[::-1]) == progress()
    marks = again.marks(names)
    assert all(marks[plot.entry.cubes].unaided for world in worlds() for plot in world.plots)


@pytest.mark.parametrize("travellers", [ALONE, PAIR], ids=["alone", "pair"])
def test_a_race_that_is_lost_counts_as_run_and_is_no_best_of_another_mode(tmp_path, travellers):
    library, world = open_library(tmp_path), worlds()[0]
    match = run_race(world, travellers, partial(keep_progress, library), builds=False)
    names = [seat.name for seat in travellers]
    progress = library.journeys.progress(names)
    assert (progress.has_raced(world), progress.has_won(world), progress.total) == (True, False, 0)
    played = {team.card for each in match.result().rounds for team in each.teams}
    assert played <= {plot.entry.cubes for plot in world.plots}
    assert library.best(names, "duo 4 normal") is None
    library.close()


def test_the_plots_climb_with_no_sudden_step_and_one_star_a_card_opens_every_world():
    assert list(flaws(worlds())) == []


@pytest.mark.parametrize("kind", ["plot", "team-plot", "lone-race", "pair-race"])
def test_a_sample_of_each_kind_of_game_replays_and_opens_as_the_journeys(kind):
    record = read_record(Path(__file__).parent.parent / "samples" / f"record-2-journey-{kind}.json")
    match = journey_match(HandClock(), record)
    assert match.summary().finished and 0 in replay(record).result().winners


def test_the_stars_of_the_best_race_count_once(tmp_path):
    library, world = open_library(tmp_path), worlds()[0]
    listen = partial(keep_progress, library)
    runs = [run_race(world, ALONE, listen, builds) for builds in (True, True, False)]
    best = max(match.public.view.stars(0) for match in runs)
    assert library.journeys.progress(ALONE[0].name).total == best > 0
