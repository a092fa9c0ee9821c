"""Keeps pyglet's sound driver for Windows from freezing the game.

pyglet asks XAudio2 for a voice's state while it holds the player's lock, and takes that lock in a
callback. An engine that holds its own lock during callbacks, as Wine's does, then waits for ever.
"""

from typing import Any


def mend_xaudio2() -> None:
    from pyglet.media.drivers.xaudio2 import adaptation

    player: Any = adaptation.XAudio2AudioPlayer
    player.on_buffer_end = on_buffer_end


def on_buffer_end(output: Any, _buffer: int) -> None:
    """Do what pyglet does, but without the lock, which a deque does not need."""
    from pyglet.media.drivers import base

    media_event: Any = base.MediaEvent

    output._audio_data_in_use.popleft()
    if output._pyglet_source_exhausted and not output._audio_data_in_use:
        media_event("on_eos").sync_dispatch_to_player(output.player)
