"""The page's own link, under Deno, against the match, over a network that is slow and breaks."""

import json
import os
import shutil
import subprocess
from collections import deque
from functools import partial
from pathlib import Path
from random import Random

import deno
import msgspec
import pytest

from brickparty3d.bricks.brick import Shape, orientations
from brickparty3d.bricks.cubes import extent, shifted
from brickparty3d.net import limits
from brickparty3d.net.browser_tables import BrowserTables
from brickparty3d.net.building_messages import Build, Hover
from brickparty3d.play.secrecy.phone_files import loose_files
from brickparty3d.protocol import actions
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.referee.clock import HandClock
from tests.support.browsers import building_party
from tests.support.phones import HOST, until
from tests.support.sizes import short_and_long
from tests.support.slow_network import SlowNetwork
from tools.fuzz_messages import two_builders

# Each of these shapes has a strip of the mat to itself, so any place in it is a good one.
STRIPS = {Shape.DOT: 0, Shape.TWO: 1, Shape.THREE: 2, Shape.FOUR: 3, Shape.SQUARE: 4, Shape.TEE: 6}


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    for name, content in loose_files().items():
        if name.endswith(".js"):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
    return Path(shutil.copy(Path(__file__).with_name("run_links.js"), folder))


@pytest.fixture
def js(script):
    command = [deno.find_deno_bin(), "run", "--no-config", "--no-remote", f"--allow-net={HOST}"]
    quiet = {"DENO_DIR": str(script.parent / "cache"), "DENO_NO_UPDATE_CHECK": "1"}
    own = {name: v for name, v in os.environ.items() if "proxy" not in name.lower()}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, script], env=own | quiet, **pipes) as process:

        def js(*line):
            process.stdin.write(msgspec.json.encode(line) + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        yield js


def place(shape, x):
    flat = (way for way in orientations(shape) if extent(way)[1] == 1)
    return shifted(max(flat, key=extent), (x, 0, STRIPS[shape]))


def shapes_on(table):
    return {laid.brick.shape: laid.cubes for laid in table.structure}


class Phone:
    """A page whose messages the test carries, and a finger that knows what it has laid."""

    def __init__(self, js, seat, luck, clock):
        self.name, self.seat, self.luck, self.clock = f"{luck.random()}", seat, luck, clock
        self.js = lambda command, *values: js(command, self.name, *values)
        self.laid, self.lays, self.back_at, self.stalled_until = {}, 0, 0, 0
        self.limit = limits.RateLimiter(limits.MESSAGES, clock)
        self.js("load")
        self.cut(0)

    @property
    def online(self):
        return self.clock() >= self.back_at

    def cut(self, seconds):
        self.up, self.down, self.told, self.hovers = deque(), deque(), None, 0
        self.back_at = self.clock() + seconds
        self.js("hear", {"is": "closed"})
        self.js("sent")

    def suffer(self):
        roll = self.luck.random()
        if roll < 0.03:
            self.cut(self.luck.choice((0.3, 1, limits.AWAY_SECONDS + 1)))
        elif roll < 0.04:
            self.js("load")
            self.cut(0.3)
        elif roll < 0.05:
            self.stalled_until = self.clock() + 3

    def play(self):
        if not (table := self.js("table")):
            return
        luck, held = self.luck, table["held"]
        if held:
            cubes, roll = place(shape := Shape(held["shape"]), luck.randrange(8)), luck.random()
            self.js("hover", cubes)
            if roll < 0.3:
                self.js("act", actions.Lay(cubes))
                self.laid[shape], self.lays = cubes, self.lays + 1
            elif roll < 0.45:
                self.js("act", actions.Return())
                self.laid.pop(shape, None)
            elif roll < 0.5:
                self.js("act", actions.Undo())
            return
        shape = luck.choice(list(STRIPS))
        there = [laid["brick"] for laid in table["structure"] if laid["brick"]["shape"] == shape]
        free = [brick for brick in table["pool"] if brick["shape"] == shape]
        self.js("act", {"do": "lift" if there else "take", "brick": (there or free)[0]})

    def exchange(self, tables):
        now, late = self.clock(), self.clock() + 0.1
        self.up.extend((late, message) for message in self.js("sent"))
        while self.up and max(self.up[0][0], self.stalled_until) <= now:
            assert self.limit.spend(self.seat), "the game would have closed the connection"
            message = msgspec.convert(self.up.popleft()[1], Build | Hover)
            tables.take_in([(self.seat, message)])
            if isinstance(message, Hover):
                self.hovers += 1
                self.down.append((late, {"is": "hovered", "count": self.hovers}))
        if self.online and (building := tables.messages(False)[self.seat][0]) != self.told:
            self.told = building
            self.down.append((late, building))
        while self.down and self.down[0][0] <= now:
            self.js("hear", self.down.popleft()[1])


@short_and_long("seeds", 2, 20)
def test_no_brick_is_lost_doubled_or_shared_through_delays_drops_and_reloads(js, seeds):
    js("simulate")
    for seed in range(seeds):
        luck, clock = Random(seed), HandClock()
        match = two_builders(clock, Rule.UPSIDE_DOWN)
        tables = BrowserTables({seat: match.seat(seat) for seat in (0, 2)})
        phones = [Phone(js, seat, luck, clock) for seat in (0, 2)]
        for step in range(2000):
            clock.seconds += 0.05
            js("wait", 50)
            for phone in phones:
                if step < 200:
                    phone.play()
                    phone.suffer()
                phone.exchange(tables)
            tables.free_bricks([each.seat for each in phones if each.online], clock(), False)
            ours, theirs = (
                {laid.brick for laid in team.table.structure} | {team.table.held}
                for team in match.public.view.teams
            )
            assert ours & theirs <= {None}
            if step >= 200 and not step % 20 and all(phone.js("settled") for phone in phones):
                break
        for phone in phones:
            seat, entries = match.seat(phone.seat), match.record().actions
            assert phone.js("settled")
            seat.act(actions.PutBack())
            assert shapes_on(seat.view.own_team.table) == phone.laid
            lays = [e for e in entries if e.seat == phone.seat and type(e.action) is actions.Lay]
            assert len(lays) == phone.lays > 0


@pytest.mark.usefixtures("patient")
def test_over_a_real_slow_socket_a_drop_and_a_reload_in_mid_drag_lose_nothing(js, tmp_path):
    couch, game, browsers = building_party(tmp_path, "bbbb")
    network = SlowNetwork(browsers[1].port)
    ben, cleo = (partial(lambda n, do, *values: js(do, n, *values), n) for n in "13")

    def soon(holds):
        until(lambda: couch.wait(0) or holds())

    def lay(page, shape):
        page("act", {"do": "take", "brick": {"shape": shape, "colour": "red"}})
        page("act", actions.Lay(place(shape, 2)))

    for seat, page in ((1, ben), (3, cleo)):
        page("connect", network.host, browsers[seat].token)
    soon(lambda: ben("table") and cleo("table"))
    for page in (ben, cleo):
        lay(page, Shape.DOT)
        assert len(page("table")["structure"]) == 1  # with no round trip
    soon(lambda: all(team.table.structure for team in game.view.teams))
    lay(ben, Shape.TWO)
    network.drop()  # with Ben's two on its way there, and the answer about the dot on its way back
    lay(cleo, Shape.THREE)
    cleo("act", {"do": "take", "brick": {"shape": "four", "colour": "red"}})
    cleo("connect", network.host, browsers[3].token)
    soon(lambda: cleo("table") and ben("settled") and cleo("settled"))
    bens, cleos = (team.table for team in game.view.teams)
    assert shapes_on(bens) == {shape: place(shape, 2) for shape in (Shape.DOT, Shape.TWO)}
    assert shapes_on(cleos) == {shape: place(shape, 2) for shape in (Shape.DOT, Shape.THREE)}
    assert bens.structure[0].brick != cleos.structure[0].brick and cleos.held is None
    assert "Another team was quicker, so yours is yellow" in ben("notices") + cleo("notices")
    assert sum(type(entry.action) is actions.Lay for entry in game.match.record().actions) == 4
    network.close()
    couch.nav.go_home()
