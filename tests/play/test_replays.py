import math
import os
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from brickparty3d.menus import saved_games
from brickparty3d.play.replay.playhead import Playhead
from brickparty3d.protocol.actions import Describe, Respond, Say
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.party import start_party
from brickparty3d.referee.referee import play_out
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.items import Material, Tabletop
from brickparty3d.storage.records import read_record
from tests.support.couch import Couch, models_on_page
from tests.support.players import Pile
from tests.support.saved import RECORD, ROOT, SAMPLES, save, start_of

ALL = len(RECORD.actions)


@pytest.fixture
def couch(tmp_path):
    """Watching the sample game, by way of the list."""
    couch = Couch(tmp_path)
    save(couch.services.library, 1, ALL, finished=True)
    couch.click("past-games")
    couch.click("watch-1")
    return couch


def played_by_computers(count, duo):
    seats = tuple(Seat(f"Maximiliane-Sophie {n}", Strength.HARD) for n in range(count))
    referee = start_party(PartySetup(seats, duo=duo), Pile(), 1, clock := HandClock())
    play_out(referee, clock)
    return referee.record()


def watch(couch, record):
    saved_games.watch_record(couch.services, record, "", couch.services.nav.go_home)
    return couch.services.nav.screen.playhead


def pieces(couch, finish):
    models = models_on_page(couch.services)
    return {piece.cubes for m in models for piece in m.shot.pieces if piece.finish is finish}


def test_it_plays_pauses_and_changes_speed_by_key_or_click(couch):
    playhead = couch.services.nav.screen.playhead
    for act, seconds in (
        (lambda: couch.click("speed:1"), 1),
        (lambda: couch.key("Up", "Up"), 4),
        (lambda: couch.key("Space"), 0),
        (lambda: couch.click("play"), 4),
        (lambda: couch.key(*["Down"] * 9), 0.5),
        (couch.look_away, 0),
    ):
        act()
        before = playhead.place
        couch.wait(1)
        assert playhead.place - before == seconds


def test_a_paused_replay_asks_for_no_frames(couch):
    couch.key("Space", *["Right"] * 12)
    couch.wait(9)
    assert couch.services.nav.lay_out().next_frame_in == math.inf


def test_rounds_are_reached_by_their_marks_or_by_key(couch):
    couch.click("round-3")
    assert couch.sees("Round 3 of 4")
    couch.key("Shift+Left")
    assert couch.sees("Round 2 of 4")
    couch.key(*["Shift+Right"] * 3)
    assert couch.sees("The final count")
    couch.key("Space")
    assert couch.sees("Round 1 of 4")


def test_the_knob_follows_a_drag_and_play_goes_on_after_it(couch):
    viewer = couch.services.nav.screen
    bar, playhead = viewer.bar.rect, viewer.playhead
    couch.move(bar.at(0.75, 0.5))
    couch.press()
    couch.move(bar.at(0.25, -9))
    couch.wait(5)
    assert playhead.place == pytest.approx(playhead.length / 4)
    couch.release()
    assert playhead.playing


def test_a_drag_or_the_keys_turn_every_table_alike(couch):
    record = played_by_computers(4, duo=True)
    playhead, views = watch(couch, record), Timeline(record).views(0)
    couch.key("Space")
    playhead.seek(playhead.starts[[view.phase for view in views].index(Phase.BUILD)])

    def angles():
        couch.wait(0)
        couch.wait(1)
        items = couch.services.nav.lay_out().items
        return [(i.camera.yaw, i.camera.pitch) for i in items if isinstance(i, Tabletop)][1:]

    assert angles() == [(10, 30)] * 2
    couch.move((600, 300))
    couch.press()
    couch.move((595, 300))
    couch.move((595, 310))
    couch.release()
    couch.move((100, 100))
    assert angles() == [(12, 33)] * 2
    couch.key("M", "PageUp")
    assert angles() == [(57, 48)] * 2
    couch.key("Home")
    assert angles() == [(10, 30)] * 2


def test_any_moment_shows_the_bricks_that_were_on_the_tables(couch):
    record = played_by_computers(4, duo=True)
    timeline, playhead = Timeline(record), watch(couch, record)
    views = list(timeline.views(0))
    couch.key("Space")
    steps = [
        step
        for step in range(len(record.actions))
        if views[step].phase is Phase.BUILD and timeline.times[step] < timeline.times[step + 1]
    ]
    for step in Random(1).sample(steps, 25):
        playhead.seek(playhead.starts[step])
        couch.wait(0)
        couch.wait(1)
        tables = [
            timeline.view(step, t.builder).teams[n].table for n, t in enumerate(views[step].teams)
        ]
        laid = {laid.cubes for table in tables for laid in table.structure}
        assert pieces(couch, Material.PLASTIC) == laid | pieces(couch, Material.GHOST)
        assert pieces(couch, Material.PAPER)


def test_the_cards_of_a_round_that_is_still_being_played_stay_face_down(couch):
    step = next(n for n, view in enumerate(Timeline(RECORD).views(0)) if view.phase is Phase.BUILD)
    playhead = watch(couch, start_of(step + 5))
    playhead.seek(playhead.length)
    assert couch.sees("Round 1 of 4") and not pieces(couch, Material.PAPER)


def test_a_timeline_has_a_public_view_of_every_step():
    timeline = Timeline(RECORD)
    for step, seen in enumerate(timeline.views(0)):
        public = timeline.public_view(step)
        assert (public.round, public.phase) == (seen.round, seen.phase)
        assert not hasattr(public, "card")


@pytest.mark.parametrize(("count", "duo"), [(2, False), (4, True), (9, False)])
def test_a_whole_game_plays_through_with_no_text_cut(couch, count, duo):
    playhead = watch(couch, played_by_computers(count, duo))
    while playhead.playing:
        couch.wait(4.5)
        assert couch.services.nav.page.cut == []
    assert couch.sees("The final count")


@pytest.mark.parametrize("name", ["record-1.json", "record-1-sprint.json"])
@pytest.mark.parametrize("actions", [0, 7, None])
def test_a_record_cut_off_anywhere_plays_to_its_end(couch, name, actions):
    record = read_record(SAMPLES / name)
    playhead = watch(couch, replace(record, actions=record.actions[:actions]))
    while playhead.playing:
        couch.wait(playhead.length / 40)
        assert couch.services.nav.page.cut == []
    assert "play" in [spot.id for spot in couch.services.nav.page.spots]


def test_an_exported_game_is_its_record(couch):
    couch.key("Ctrl+S")
    [path] = (couch.services.folder / "records").iterdir()
    assert read_record(path) == RECORD and couch.sees(path.name)


def test_an_export_that_fails_says_why(couch):
    (couch.services.folder / "records").touch()
    couch.click("export")
    assert couch.sees("cannot be written")


def test_the_list_turns_pages_filters_and_works_by_keys_alone(tmp_path):
    couch = Couch(tmp_path, size=(1024, 640))
    for number in range(8):
        save(couch.services.library, number, 30, finished=number != 3, players=f"Pair {number}")
    save(couch.services.library, 8, 30, finished=True, players=f"{'W' * 20} & {'Ж' * 20}")
    couch.click("past-games")
    assert couch.services.nav.page.cut == [] and couch.sees("Pair 3") and not couch.sees("Pair 2")
    couch.key("PageDown", "PageDown")
    assert couch.sees("Page 2") and couch.sees("Pair 0") and not couch.sees("Pair 3")
    couch.click("show:unfinished")
    assert couch.sees("Pair 3") and not couch.sees("Pair 4")
    couch.key("Enter")
    assert couch.sees("Paused")


def test_replay_opens_the_viewer_in_a_real_window(display, tmp_path):
    script = """
import sys
from brickparty3d.desktop.opengl import configure_pyglet
configure_pyglet(offscreen=False)
from brickparty3d.desktop.window import Window
from brickparty3d.cli.main import main
Window.run = lambda window: (window.frame(), print(window._nav.page.texts))
main()
"""
    arguments = ["replay", SAMPLES / "record-1.json", "--data-dir", tmp_path]
    command = [sys.executable, "-c", script, *arguments]
    shown = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"DISPLAY": display})
    assert b"Round 1 of 4" in shown and b"Export" in shown


@given(st.lists(st.floats(0, 60), min_size=1, max_size=9), st.floats(-9, 600), st.floats(0, 600))
def test_the_playhead_is_always_within_one_of_its_steps(lengths, place, seconds):
    playhead = Playhead(clock := HandClock(), lengths)
    playhead.seek(place)
    clock.seconds += seconds
    step, into = playhead.step()
    assert 0 <= into <= lengths[step] + 1e-9


@pytest.mark.parametrize(
    ("sample", "kind"),
    [("1-speech", Say), ("2-typed", Describe), ("2-typed", Respond), ("2-parts", Say)],
)
def test_what_was_said_appears_at_the_moment_that_it_was_said(tmp_path, sample, kind):
    record, couch = read_record(SAMPLES / f"record-{sample}.json"), Couch(tmp_path)
    playhead = watch(couch, record)
    playhead.pause()
    said = enumerate(entry.action for entry in record.actions)
    step, action = next((n, action) for n, action in said if isinstance(action, kind))
    words = action.in_words if kind is Say else action.text
    couch.nav.screen._scene.draw(before := couch.nav.draw(), before.rect, step, 0)
    couch.nav.screen._scene.draw(after := couch.nav.draw(), after.rect, step + 1, 0)
    assert words in after.texts and words not in before.texts


def test_a_description_in_practice_is_replayed_with_the_builders_answer(tmp_path):
    typed = read_record(SAMPLES / "record-2-typed.json").actions
    message = next(entry for entry in typed if isinstance(entry.action, Describe))
    reply = next(entry for entry in typed if isinstance(entry.action, Respond))
    practice = read_record(SAMPLES / "record-1-practice.json")
    actions = replace(message, at=1, seat=0), replace(reply, at=3, seat=1)
    record = replace(practice, setup=replace(practice.setup, described=True), actions=actions)
    playhead, seen = watch(couch := Couch(tmp_path), record), []
    playhead.pause()
    for start in playhead.starts[:3]:
        playhead.seek(start + 0.01)
        seen.append([entry.action.text in couch.nav.lay_out().texts for entry in actions])
    assert seen == [[False, False], [True, False], [True, True]]
