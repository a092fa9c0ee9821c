import math
from threading import Event

import pytest

from brickparty3d.jobs.job import ThreadWorker
from brickparty3d.scene.motion import Moment
from tests.support import brix_jobs as jobs


def test_polling_asks_for_frames_until_the_job_is_done():
    go = Event()
    job = ThreadWorker("test").start(lambda _: go.wait())
    assert not job.poll(moment := Moment(0))
    assert moment.next_frame_in < 0.1
    go.set()
    assert job.result() is True
    assert job.poll(moment := Moment(0))
    assert moment.next_frame_in == math.inf


def test_cancelling_stops_a_running_task_and_skips_a_waiting_one(tmp_path):
    worker, ran = ThreadWorker("test"), []
    endless = worker.start(lambda stop: jobs.until_stopped(tmp_path / "started", stop))
    waiting = worker.start(ran.append)
    jobs.wait_for((tmp_path / "started").exists)
    waiting.cancel()
    endless.cancel()
    assert worker.start(jobs.is_stopped).result() is False
    assert not (ran or endless.done or waiting.done)


def test_a_tasks_error_reaches_the_caller():
    with pytest.raises(ValueError, match="no idea"):
        ThreadWorker("test").start(jobs.fail).result()
