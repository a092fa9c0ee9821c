"""Speak twenty descriptions through the real model and the listener, and score the shapes.

python -m tools.score_voice [--voice en-us] [--cache FOLDER]

It needs espeak-ng. It installs the extra `voice` and the model in a cache, and not in this Python.
"""

import argparse
import io
import statistics
import subprocess
import sys
import time
import tomllib
import wave
from pathlib import Path

import numpy as np

from brickparty3d.bricks.cubes import Cubes, at_origin
from brickparty3d.dictation import whisper
from brickparty3d.dictation.model_store import ModelStore
from brickparty3d.dictation.utterance import RATE, Samples, Utterance
from brickparty3d.listener.listener import Listener

ROOT = Path(__file__).resolve().parent.parent
LEAST_RIGHT, MOST_SECONDS = 16, 2
_ROOM_NOISE, _CHUNK = 0.002, RATE // 16


def provide_the_extra(cache: Path) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted, packages = project["optional-dependencies"]["voice"], cache / "packages"
    receipt, asked = packages / "receipt.txt", repr((sys.version, wanted))
    if not receipt.exists() or receipt.read_text() != asked:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--only-binary=:all:"]
        subprocess.run([*pip, "--upgrade", "--target", packages, *wanted], check=True)
        receipt.write_text(asked)
    sys.path.append(str(packages))


def spoken(sentence: str, voice: str) -> Samples:
    command = ["espeak-ng", "-v", voice, "-s", "150", "--stdout", sentence]
    with wave.open(io.BytesIO(subprocess.check_output(command))) as file:
        sound = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768
        length = len(sound) * RATE // file.getframerate()
    return (np.fft.irfft(np.fft.rfft(sound), length) / 2).astype(np.float32)


def heard(model: Path, sound: Samples) -> tuple[str, float, float]:
    """Take sound in as the game does. Return its words, and the seconds by the clock and of CPU."""
    sound = np.pad(sound, (RATE // 2, 7 * RATE))
    sound += np.random.default_rng(0).normal(0, _ROOM_NOISE, len(sound))
    utterance = Utterance()
    while not utterance.is_over:
        utterance = utterance.extended(sound[len(utterance.samples) :][:_CHUNK])
    clock, cpu = time.perf_counter(), time.process_time()
    words = whisper.recognise(model, utterance.spoken, lambda: False) if utterance.speech else ""
    return words, time.perf_counter() - clock, time.process_time() - cpu


def noises() -> dict[str, Samples]:
    """Return sounds with no words. All but the first are loud enough to reach the model."""
    seconds = np.arange(2 * RATE) / RATE
    hiss = np.random.default_rng(1).normal(0, 0.1, len(seconds))
    sounds = {
        "silence": hiss * 0,
        "hiss": hiss,
        "knocks": hiss * 4 * np.exp(-25 * (seconds % 0.4)),
        "hum": 0.2 * np.sin(2 * np.pi * 100 * seconds),
        "tune": 0.2 * np.sin(2 * np.pi * (330 + 110 * (seconds // 0.4 % 3)) * seconds),
    }
    return {name: sound.astype(np.float32) for name, sound in sounds.items()}


def shape_of(heights: str) -> Cubes:
    rows = enumerate(heights.split())
    columns = ((x, z, int(height)) for z, row in rows for x, height in enumerate(row))
    return at_origin([(x, y, z) for x, z, height in columns for y in range(height)])


def is_built(heights: str, messages: list[str]) -> bool:
    listener = Listener()
    for message in messages:
        listener.hear(message)
    return bool(listener.shape.cubes) and at_origin(listener.shape.cubes) == shape_of(heights)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voice", default="en-us")
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache/brickparty3d-checks")
    options = parser.parse_args()
    provide_the_extra(options.cache / "voice")
    store = ModelStore(options.cache)
    if not store.has_model:
        store.install(None, lambda: False)
    whisper.load(store.model, lambda: False)
    cases = tomllib.loads((ROOT / "tools/spoken_descriptions.toml").read_text("utf-8"))
    right, takes = 0, []
    for heights, messages in cases.items():
        takes += [heard(store.model, spoken(message, options.voice)) for message in messages]
        words = [take[0] for take in takes[-len(messages) :]]
        right += (built := is_built(heights, words))
        print("right" if built else "WRONG", words, flush=True)
    typed = sum(is_built(*case) for case in cases.items())
    print(f"{right} of {len(cases)} right when spoken, and {typed} when typed.")
    _, clock, cpu = zip(*takes, strict=True)
    for name, seconds in (("by the clock", clock), ("of CPU", cpu)):
        print(f"Seconds {name}: median {statistics.median(seconds):.2f}, most {max(seconds):.2f}.")
    made_up = {name: w for name, sound in noises().items() if (w := heard(store.model, sound)[0])}
    print(f"Words made up from noise: {made_up or 'none'}.")
    return 0 if right >= LEAST_RIGHT and max(clock) <= MOST_SECONDS and not made_up else 1


if __name__ == "__main__":
    sys.exit(main())
