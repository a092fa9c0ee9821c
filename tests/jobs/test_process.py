import multiprocessing
import os
import subprocess
import sys
from functools import partial
from multiprocessing.context import SpawnProcess
from pathlib import Path
from threading import Event

import pytest

from brickparty3d.bots.brix.coach import hint
from brickparty3d.errors import PlainError
from brickparty3d.jobs.process import ProcessWorker
from tests.support import brix_jobs as jobs
from tests.support.brix_games import at
from tests.support.brix_jobs import answer, wait_for


@pytest.fixture
def thinker():
    thinker = ProcessWorker()
    yield thinker
    thinker.close()


def test_a_job_is_answered_by_another_process(thinker):
    assert answer(thinker.start(jobs.process_id)) != os.getpid()
    assert answer(thinker.start(partial(hint, at("versus", 3)))) == hint(at("versus", 3))


def test_no_call_waits_for_a_process_that_is_slow_to_start(monkeypatch):
    go, start = Event(), SpawnProcess.start
    monkeypatch.setattr(SpawnProcess, "start", lambda process: go.wait() and start(process))
    thinker = ProcessWorker()
    thinker.start(jobs.die).cancel()
    thought = thinker.start(jobs.is_stopped)
    assert not thought.done
    go.set()
    assert answer(thought) is False
    thinker.close()


def test_cancelling_stops_that_job_and_no_other(thinker, tmp_path):
    endless = thinker.start(partial(jobs.until_stopped, tmp_path / "started"))
    following = thinker.start(jobs.is_stopped)
    wait_for((tmp_path / "started").exists)
    endless.cancel()
    assert answer(following) is False
    assert not endless.done


def test_a_jobs_error_reaches_the_caller(thinker):
    with pytest.raises(ValueError, match="no idea"):
        answer(thinker.start(jobs.fail))


def test_a_process_that_dies_is_replaced_but_not_for_ever(thinker, tmp_path):
    assert answer(thinker.start(partial(jobs.die_once, tmp_path / "died"))) == "second try"
    with pytest.raises(PlainError, match="keeps ending"):
        answer(thinker.start(jobs.die))


def test_closing_ends_the_process_in_the_middle_of_a_job(thinker, tmp_path):
    process = answer(thinker.start(jobs.process_id))
    thought = thinker.start(partial(jobs.until_stopped, tmp_path / "started"))
    wait_for((tmp_path / "started").exists)
    thinker.close()
    wait_for(lambda: process not in [child.pid for child in multiprocessing.active_children()])
    assert not thought.done


GAME = """
import functools, pathlib, sys
from brickparty3d.jobs.process import ProcessWorker
from tests.support.brix_jobs import until_stopped
ProcessWorker().start(functools.partial(until_stopped, pathlib.Path(sys.argv[1])))
sys.stdin.read()
"""


@pytest.mark.parametrize("killed", [True, False])
def test_no_process_outlives_the_game(tmp_path, killed):
    command = [sys.executable, "-c", GAME, str(tmp_path / "started")]
    pipe = subprocess.PIPE
    game = subprocess.Popen(command, cwd=Path(__file__).parents[2], stdin=pipe, stderr=pipe)
    wait_for((tmp_path / "started").exists)
    if killed:
        game.kill()
    # Every process of the game shares this pipe, so it closes only when the last has gone.
    assert game.communicate(timeout=60)[1] == b""
