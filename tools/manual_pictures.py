"""Take the manual's pictures from the real screens. tools/film.py makes the animation.

    python -m tools.manual_pictures

Most are stops of the tour. The phone's come from its browser tests, which need Chromium.
"""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from brickparty3d.desktop.opengl import configure_pyglet
from tests.support import describing as typing
from tests.support.dioramas import world_with
from tests.support.party_table import NAMES
from tests.tour import journey, menus, other_games, teams
from tests.tour.steps import after, click_through
from tests.tour.walk import stops

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs/pictures"
SIZE = 1024, 640


def full_harbour(couch, names):
    world_with(couch, "harbour", 12, names[:1])
    yield from after(couch, 3, "full")


def described_stairs(couch, _names):
    click_through(couch, "practice", "describe:true", "next-card", "start")
    typing.tell(couch, "Stairs, four steps")
    yield from after(couch, 5, "described")


# For each leg, the stops that are kept and the names of their pictures.
STOPS = {
    full_harbour: {"full": "journey"},
    journey.tutorial: {"turning": "plot"},
    menus.menus: {"Settings Look and sound": "settings"},
    menus.workshop: {"decks": "workshop"},
    teams.party_in_turns: {"set-up": "party", "replay": "replay"},
    teams.phones: {"full stage": "lobby"},
    other_games.sprint: {"results": "sprint"},
    other_games.practice: {"shelves": "practice"},
    described_stairs: {"described": "describing"},
    other_games.brix: {"playing": "brix"},
}
PHONE_TESTS = (
    "tests/net/test_in_a_browser.py::"
    "test_a_finger_turns_a_solid_and_its_plan_and_a_reload_loses_nothing",
    "tests/net/test_table_in_a_browser.py::test_a_thumb_builds_a_wall_and_changes_its_mind",
)
PHONE_PAGES = "solid-hand", "solid", "table-wall"


def screenshot(services, size):
    services.desktop.painter.paint(services.nav.lay_out().items)
    return Image.frombytes("RGB", size, b"".join(services.desktop.painter.rows()))


def keep(picture, name):
    picture.save(PICTURES / f"{name}.jpg", quality=80, optimize=True)


def take_stops(leg, wanted):
    left = dict(wanted)
    with (
        TemporaryDirectory() as home,
        closing(stops(leg, Path(home), SIZE, NAMES, text_scale=1.0)) as walk,
    ):
        for stop, services in walk:
            if stop in left:
                keep(screenshot(services, SIZE), left.pop(stop))
            if not left:
                return
    raise SystemExit(f"The leg {leg.__name__} has no stop named {', '.join(left)}.")


def take_phones():
    with TemporaryDirectory() as folder:
        run("pytest", "-q", *PHONE_TESTS, PHONE_PICTURES=folder)
        strip = Image.new("RGB", (280 * len(PHONE_PAGES) - 10, 480), "white")
        for number, name in enumerate(PHONE_PAGES):
            with Image.open(Path(folder, f"{name}.png")) as page:
                strip.paste(page.resize((270, 480), Image.Resampling.LANCZOS), (280 * number, 0))
    keep(strip, "phone")


def run(module, *arguments, **environment):
    command = [sys.executable, "-m", module, *arguments]
    subprocess.run(command, cwd=ROOT, env=os.environ | environment, check=True)


def main():
    configure_pyglet(offscreen=True)
    for leg, wanted in STOPS.items():
        take_stops(leg, wanted)
    run("tools.paint_sheet", "figures", PICTURES / "figures.png")
    run("tools.cast_sheet", PICTURES / "cast.png", "--size", "110", "--mood", "idle")
    take_phones()


if __name__ == "__main__":
    main()
