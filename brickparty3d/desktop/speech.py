"""Speaks the computer architect's sentences, where the system has a voice."""

import contextlib
import queue
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Sequence

# A fixed script: it reads the sentence as data, and Speak takes plain text, not markup.
_WINDOWS_SCRIPT = (
    "Add-Type -AssemblyName System.Speech;"
    "(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())"
)
# Each reads its text from standard input, so a sentence is never part of a command.
_PROGRAMS: dict[str, list[tuple[str, ...]]] = {
    "darwin": [("say",)],
    "win32": [("powershell", "-NoProfile", "-NonInteractive", "-Command", _WINDOWS_SCRIPT)],
}
_OTHER_SYSTEMS: list[tuple[str, ...]] = [
    ("espeak-ng", "-v", "en", "--stdin"),
    ("espeak", "-v", "en", "--stdin"),
]
# Brackets would be commands to `say` and phonemes to espeak.
_UNSPOKEN = re.compile(r"[^\w.,!?'-]+")
LONGEST = 500  # characters; even in UTF-8 this fits in a pipe, so writing never waits


def system_voice() -> tuple[str, ...] | None:
    """Return the system's text-to-speech command, or None if it has none."""
    for program, *options in _PROGRAMS.get(sys.platform, _OTHER_SYSTEMS):
        if path := shutil.which(program):
            return path, *options
    return None


class Voice:
    """Runs the speech program from a thread of its own, so that no call holds up a frame."""

    def __init__(self, command: Sequence[str] | None) -> None:
        """Speak with a command such as `system_voice()` gives, or stay silent with None."""
        self._sentences: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._speaker: subprocess.Popen[bytes] | None = None
        if command:
            self._thread = threading.Thread(target=self._speak, args=(command,), daemon=True)
            self._thread.start()

    @property
    def speaking(self) -> bool:
        speaker = self._speaker
        return speaker is not None and speaker.poll() is None

    def say(self, text: str) -> None:
        """Speak a text, cutting off whatever is being said."""
        if self._thread:
            self._sentences.put(_UNSPOKEN.sub(" ", text[:LONGEST]).strip())

    def hush(self) -> None:
        self.say("")

    def close(self) -> None:
        """Stop speaking, and end the thread."""
        if self._thread:
            self._sentences.put(None)
            self._thread.join(timeout=1)
            self._thread = None

    def _speak(self, command: Sequence[str]) -> None:
        while True:
            text = self._sentences.get()
            if speaker := self._speaker:
                speaker.kill()
                speaker.wait()
            if text is None:
                return
            self._speaker = _start(command, text) if text and self._sentences.empty() else None


def _start(command: Sequence[str], text: str) -> "subprocess.Popen[bytes] | None":
    try:
        speaker = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError:
        return None  # the words are on the screen anyway
    assert speaker.stdin
    with contextlib.suppress(OSError), speaker.stdin:
        speaker.stdin.write(text.encode())
    return speaker
