"""Streams a piece of music round and round. Importing this opens the sound device."""

import sys

from pyglet.media import Player
from pyglet.media.codecs.base import AudioData, AudioFormat, Source

from brickparty3d.desktop.music_file import RATE, MusicFile, path_of
from brickparty3d.ui.sounds import Music


class EndlessSource(Source):
    """Reads a piece as though it never ended.

    `Player.loop` would leave a gap: every driver lets its buffers run dry before it reports the
    end, and only then does the event loop rewind the source.
    """

    def __init__(self, piece: Music, start: float) -> None:
        self._file = MusicFile(path_of(piece))
        self.audio_format = AudioFormat(1, 16, RATE)  # type: ignore[assignment]
        self._second, into = divmod(round(start * RATE) % self._file.frames, RATE)
        self._unread = self._file.second(self._second)[into:].tobytes()

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        wanted = num_bytes - num_bytes % 2
        while len(self._unread) < wanted:
            self._second = (self._second + 1) % self._file.seconds
            self._unread += self._file.second(self._second).tobytes()
        data, self._unread = self._unread[:wanted], self._unread[wanted:]
        return AudioData(data, len(data))

    def close(self) -> None:
        self._file.close()


class MusicTrack:
    """Plays a piece from the moment it is made, silently at first."""

    def __init__(self, player: Player, piece: Music, start: float) -> None:
        self._player, self._start = player, start
        self._source = EndlessSource(piece, start)
        player.volume = 0
        player.queue(self._source)
        player.play()
        # To keep in step with a video, pyglet drops or repeats samples whenever the device's clock
        # strays from the computer's. In music each of those would be a click.
        if output := player._audio_player:
            output.desync_bytes_minor = output.desync_bytes_critical = sys.maxsize

    def set_level(self, level: float) -> None:
        self._player.volume = level

    def stop(self) -> float:
        self._player.delete()
        self._source.close()
        return self._start + self._player.time
