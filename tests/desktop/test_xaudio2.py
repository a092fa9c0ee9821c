from collections import deque
from threading import Lock
from types import SimpleNamespace

import pyglet
import pytest

from brickparty3d.desktop.quirks.xaudio2 import on_buffer_end


@pytest.mark.parametrize("is_exhausted", [False, True])
def test_buffers_end_while_the_players_lock_is_held(monkeypatch, is_exhausted):
    posted, lock = [], Lock()
    monkeypatch.setattr(
        pyglet.app.platform_event_loop, "post_event", lambda _, name: posted.append(name)
    )
    output = SimpleNamespace(
        _audio_data_lock=lock,
        _audio_data_in_use=deque("ab"),
        _pyglet_source_exhausted=is_exhausted,
        player=None,
    )
    with lock:
        on_buffer_end(output, 0)
        assert (list(output._audio_data_in_use), posted) == (["b"], [])
        on_buffer_end(output, 0)
    assert posted == ["on_eos"] * is_exhausted
