"""Libraries and saved games, for tests."""

import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from msgspec.structs import replace

from brickparty3d.storage.folder import CannotSave
from brickparty3d.storage.games import SavedGame
from brickparty3d.storage.library import Library
from brickparty3d.storage.records import read_record

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
RECORD = read_record(SAMPLES / "record-1.json")
CARD, OTHER_CARD = RECORD.setup.hands[0][:2]


def open_library(folder):
    """What it has to say is kept in `library.warnings`."""
    warnings = []
    library = Library(folder, warnings.append, CannotSave(folder, warnings.append))
    library.warnings = warnings
    return library


def start_of(actions):
    return replace(RECORD, actions=RECORD.actions[:actions])


def save(library, number, actions=10, mode="duo", finished=False, players="Ada & Ben"):
    record = start_of(actions)
    clock = record.actions[-1].at if actions else 0
    game = SavedGame(number, mode, library.games.time(), finished, clock, players, "", {}, ())
    library.games.save(game, record)
    return game


def listed(library):
    return [game.id for game in library.games.latest(["duo"], 1000)]


def other_copy(folder, code):
    """A second process, with `library` open on the folder. It lives until its input is closed."""
    script = "\n".join(
        [
            "import sys",
            "from tests.support.saved import *",
            "folder = Path(sys.argv[1])",
            "library = open_library(folder)",
            dedent(code),
            "sys.stdout.flush(); sys.stdin.read()",
        ]
    )
    command = [sys.executable, "-c", script, str(folder)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)
