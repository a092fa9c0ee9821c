"""Speaks the computer architect's sentences, where the system has a voice."""

import contextlib
import os
import queue
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from brickparty3d.text.catalogue import ENGLISH, current_language, trc
from brickparty3d.text.system_language import system_languages

# A fixed script: it reads the sentence as data, and Speak takes plain text, not markup.
_WINDOWS_SCRIPT = (
    "Add-Type -AssemblyName System.Speech;"
    "$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
    "$voice.Rate = [int]$env:BRICKPARTY3D_SPEECH_RATE;"
    "$tag = $env:BRICKPARTY3D_SPEECH_LANGUAGE; $family = $tag.Split('-')[0];"
    "if ($voice.Voice.Culture.TwoLetterISOLanguageName -ne $family) {"
    "$own = @($voice.GetInstalledVoices() | Where-Object {"
    "$_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $family"
    "} | Sort-Object { $_.VoiceInfo.Culture.Name -ne $tag });"
    "if (-not $own) { exit };"
    "$voice.SelectVoice($own[0].VoiceInfo.Name) };"
    # The console's own reader would not take the text for UTF-8.
    "$voice.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())"
)
# Each reads its text from standard input, so a sentence is never part of a command.
_PROGRAMS: dict[str, list[tuple[str, ...]]] = {
    "darwin": [("say",)],
    "win32": [("powershell", "-NoProfile", "-NonInteractive", "-Command", _WINDOWS_SCRIPT)],
}
_OTHER_SYSTEMS: list[tuple[str, ...]] = [
    ("espeak-ng", "--stdin"),
    ("espeak", "--stdin"),
]
# Brackets would be commands to `say` and phonemes to espeak.
_UNSPOKEN = re.compile(r"[^\w.,!?'-]+")
_MAC_VOICE = re.compile(r"^(.+?) +([a-z]{2,3})[_-](\w+) +#", re.MULTILINE)
_PLAIN_ENGLISH_VOICES = "Daniel", "Samantha"  # Many of a Mac's English voices are jokes.
LONGEST = 500  # characters; even in UTF-8 this fits in a pipe, so writing never waits


_WORDS_A_MINUTE, _WORDS_A_STEP = 175, 12


class Tone(NamedTuple):
    """Says how far a voice is from the system's own, in steps of -3 to 3."""

    pitch: int = 0
    rate: int = 0


_PLAIN = Tone()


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
        self._sentences: queue.SimpleQueue[tuple[str, Tone, str] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._speaker: subprocess.Popen[bytes] | None = None
        if command:
            self._thread = threading.Thread(target=self._speak, args=(command,), daemon=True)
            self._thread.start()

    @property
    def speaking(self) -> bool:
        speaker = self._speaker
        return speaker is not None and speaker.poll() is None

    def say(self, text: str, tone: Tone = _PLAIN) -> None:
        """Speak a text of the current language, cutting off whatever is being said."""
        if self._thread:
            self._sentences.put((_UNSPOKEN.sub(" ", text[:LONGEST]).strip(), tone, _voice_tag()))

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
            sentence = self._sentences.get()
            if speaker := self._speaker:
                speaker.kill()
                speaker.wait()
            if sentence is None:
                return
            text, tone, tag = sentence
            wanted = text and self._sentences.empty()
            self._speaker = _start(command, text, tone, tag) if wanted else None


def _voice_tag() -> str:
    """Return the tag of the voice that the catalogue asks for, such as "es-ES"."""
    tag = trc("language", "en")
    return current_language().code if tag == ENGLISH.code else tag


@cache
def _mac_voice(say: str, tag: str) -> tuple[str, ...] | None:
    """Return the options that choose a voice of this language, or None if there is none."""
    family, _, region = tag.partition("-")
    if family == ENGLISH.code and [*system_languages(), family][0].startswith(family):
        return ()  # The user's own choice of voice is the best.
    try:
        listing = subprocess.run([say, "-v", "?"], capture_output=True, timeout=10).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    # Names with brackets are those of the comic voices that every language has.
    ranked = [
        (name not in _PLAIN_ENGLISH_VOICES, "(" in name, place != region, name)
        for name, spoken, place in _MAC_VOICE.findall(listing.decode(errors="replace"))
        if spoken == family
    ]
    return ("-v", min(ranked)[-1]) if ranked else None


def _start(
    command: Sequence[str], text: str, tone: Tone, tag: str
) -> "subprocess.Popen[bytes] | None":
    program, speed = Path(command[0]).stem, str(_WORDS_A_MINUTE + _WORDS_A_STEP * tone.rate)
    if program == "say":
        if (voice := _mac_voice(command[0], tag)) is None:
            return None  # Silence is better than the voice of another language.
        command, text = [*command, *voice, "-r", speed], f"[[pbas {3 * tone.pitch:+}]] {text}"
    elif program.startswith("espeak"):
        command = [
            *command,
            "-v",
            tag.partition("-")[0],
            "-s",
            speed,
            "-p",
            str(50 + 15 * tone.pitch),
        ]
    try:
        speaker = subprocess.Popen(
            command,
            env=os.environ
            | {"BRICKPARTY3D_SPEECH_RATE": str(tone.rate), "BRICKPARTY3D_SPEECH_LANGUAGE": tag},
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
