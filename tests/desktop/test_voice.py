import os
import socket
import sys
import threading
from unittest.mock import MagicMock

import pytest

from brickparty3d.desktop.speech import Tone, Voice, system_voice

# Reports what it is given to say, and then talks on until it is stopped.
SPEAKER = """
import socket, sys
line = socket.create_connection(("127.0.0.1", int(sys.argv[1])))
line.sendall(sys.stdin.buffer.read() + b"\\n")
line.recv(1)
"""


@pytest.fixture
def room():
    """A voice, and a way to wait for the next sentence that it starts."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        voice = Voice([sys.executable, "-c", SPEAKER, str(server.getsockname()[1])])

        def listen():
            line, _ = server.accept()
            with line:
                line.settimeout(30)
                return line.makefile(encoding="utf-8")

        yield voice, listen
        voice.close()


def has_stopped(speaker):
    try:
        return speaker.read() == ""
    except ConnectionResetError:
        return True


@pytest.mark.parametrize("cut_off", [lambda voice: voice.say("Two."), Voice.hush, Voice.close])
def test_a_sentence_is_cut_off_by_the_next_or_by_silence(room, cut_off):
    voice, listen = room
    voice.say("One further back.")
    with listen() as speaker:
        assert speaker.readline() == "One further back.\n"
        cut_off(voice)
        assert has_stopped(speaker)


def test_a_voice_says_whether_it_is_speaking(room):
    voice, listen = room
    assert not voice.speaking
    voice.say("One further back.")
    with listen() as speaker:
        speaker.readline()
        assert voice.speaking
        voice.close()
        assert has_stopped(speaker) and not voice.speaking


def test_only_words_reach_the_speaker(room):
    voice, listen = room
    voice.say('We are building "[[rate 9]] <b>Zoë\'s</b> $(house)".')
    with listen() as speaker:
        assert speaker.readline() == "We are building rate 9 b Zoë's b house .\n"


def test_with_no_voice_or_a_broken_one_the_game_is_silent_and_goes_on(tmp_path, monkeypatch):
    monkeypatch.setitem(os.environ, "PATH", str(tmp_path))
    assert system_voice() is None
    threads = threading.active_count()
    for command in (None, [str(tmp_path / "missing")]):
        voice = Voice(command)
        voice.say("Hello.")
        voice.close()
    assert threading.active_count() == threads


@pytest.mark.parametrize(
    ("program", "options", "text"),
    [
        ("espeak-ng", ["-v", "en", "-s", "199", "-p", "35"], b"Hello."),
        ("say", ["-r", "199"], b"[[pbas -3]] Hello."),
        ("powershell", [], b"Hello."),
    ],
)
def test_a_tone_reaches_each_systems_program(monkeypatch, program, options, text):
    start, started = MagicMock(), threading.Event()
    start.return_value.stdin.write.side_effect = lambda _: started.set()
    monkeypatch.setattr("subprocess.Popen", start)
    voice = Voice([program])
    voice.say("Hello.", Tone(pitch=-1, rate=2))
    assert started.wait(30)
    voice.close()
    assert start.call_args.args == ([program, *options],)
    assert start.call_args.kwargs["env"]["BRICKPARTY3D_SPEECH_RATE"] == "2"
    start.return_value.stdin.write.assert_called_once_with(text)
