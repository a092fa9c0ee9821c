"""A seeded monkey at the real screens: clicks, drags, wheel steps, keys, resizes and lost focus.

python -m tests.support.monkey EVENTS [SEED]    sends that many, and lists the screens reached.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from brickparty3d.bricks.support import hovering
from brickparty3d.referee.replay import replay
from brickparty3d.ui import events
from brickparty3d.ui.bindings import CONTROLS
from tests.support.couch import Couch

_SIZES = [(1024, 640), (1280, 720), (640, 900), (900, 300), (1, 1), (64, 40)]
_TEXT = "aZ9 -<&'\"/.é李\b\b\t\n😀"
_LEAVING = ("quit", "leave-the-game", "back", "title-screen")
# These open a port or start another program, which is for their own tests to do.
_NOT_FOR_MONKEYS = ("phone", "host", "window")


def where(services):
    """The screen, and the stage within it."""
    parts = dict.fromkeys((services.nav.screen, services.nav.screen.stage))
    return " / ".join(type(part).__name__ for part in parts)


class Monkey:
    def __init__(self, folder, seed, watch=lambda couch: None, **settings):
        self.couch = Couch(folder, seed=seed, **settings)
        self.services, self.chance, self.watch = self.couch.services, Random(seed), watch
        self.visited = Counter()
        self.sent = 0
        self._tried = Counter()
        self._paints = True
        send = self.couch.send
        self.couch.send = lambda event: self._send(send, event)

    def play(self, count, resizes=True):
        while self.sent < count:
            self.visit(self.chance.choice((120, 250, 250, count // 150)), resizes)

    def visit(self, length, resizes=True):
        """A visit ends with a check that the game kept its rules and can be left."""
        moves = {
            self._click_a_spot: 30,
            self._drag_from_the_tray: 14,
            self._stray_button: 10,
            self._move: 8,
            self._scroll: 5,
            self._key: 22,
            self._type: 3,
            self._wait: 6,
            self.couch.look_away: 0.5,
            self._resize: 0.7 * resizes,
        }
        for move in self.chance.choices(list(moves), list(moves.values()), k=length):
            move()
            self.services.nav.running = True
            self.couch.wait(self.chance.choice((0, 0.02, 0.3)))
            self.watch(self.couch)
        self._check_the_rules()
        self._find_the_way_out()

    def _send(self, send, event):
        if isinstance(event, events.Key | events.Release) and self._would_reach_out():
            return
        self.sent += 1
        self.visited[where(self.services)] += 1
        send(event)
        if self.sent % 40 == 0:
            self.services.desktop.painter.paint(self.services.nav.page.items)

    def _would_reach_out(self):
        services = self.services
        barred = [
            s for s in services.nav.page.spots if any(word in s.id for word in _NOT_FOR_MONKEYS)
        ]
        if any(spot.id == services.nav.focused for spot in barred):
            services.nav.focus(None)
        return any(spot.rect.has(self.couch.pointer) for spot in barred)

    def _anywhere(self):
        return self.services.nav.page.rect.at(*(self.chance.uniform(-0.05, 1.05) for _ in "xy"))

    def _click_a_spot(self):
        """It prefers what it has not tried and what leads on, so that it gets deep into games."""
        if spots := self.services.nav.page.spots:
            here = where(self.services)
            weights = [
                (0.05 if spot.id in (*_LEAVING, "pause", "settings") else 1)
                / (1 + self._tried[here, spot.id])
                + 0.5 * spot.default * (here != "Title")
                for spot in spots
            ]
            [spot] = self.chance.choices(spots, weights)
            self._tried[here, spot.id] += 1
            self.couch.click_at(spot.rect.centre)

    def _drag_from_the_tray(self):
        page, uniform = self.services.nav.page.rect, self.chance.uniform
        self.couch.move(page.at(uniform(0.3, 1), uniform(0.8, 0.9)))
        self.couch.press()
        self.couch.move(page.at(uniform(0.5, 0.75), uniform(0.4, 0.6)))
        if self.chance.random() < 0.3:
            self.chance.choice((self._scroll, self._key, self._stray_button, self._wait))()
        self.couch.release()

    def _stray_button(self):
        change = self.chance.choice((self.couch.press, self.couch.release))
        change(self.chance.choice(list(events.Button)))

    def _move(self):
        self.couch.move(self._anywhere())

    def _scroll(self):
        self.couch.scroll(self.chance.choice((1, -1, 0.2, -7.5, 0)))

    def _key(self):
        self.couch.key(self.chance.choice([*CONTROLS, "Space", "Enter", "Shift+Tab", "F2", "7"]))

    def _type(self):
        self.couch.type("".join(self.chance.choices(_TEXT, k=self.chance.randint(1, 6))))

    def _wait(self):
        self.couch.wait(self.chance.choice((1, 4, 12, 45)))
        self.services.nav.heartbeat()

    def _resize(self):
        self.sent += 1
        self.services.nav.resize(*self.chance.choice(_SIZES))

    def _check_the_rules(self):
        if not (match := getattr(self.services.nav.screen, "match", None)):
            return
        assert replay(match.record()).result() == match.result()
        for station in getattr(self.services.nav.screen.stage, "stations", ()):
            table, below = station.builder.controller.table, set()
            for laid in table.structure:
                assert not below & set(laid.cubes) and laid.brick not in table.pool
                assert not hovering(laid.cubes, below, table.support)
                below |= set(laid.cubes)

    def _find_the_way_out(self):
        way = []
        self.couch.move((-9, -9))
        while (here := where(self.services)) != "Title":
            way.append(here)
            assert len(way) < 25, f"there is no way out of {way}"
            exits = [spot for spot in self.services.nav.page.spots if spot.id == "leave-the-game"]
            if exits and len(way) % 3:  # a notice may be lying over the button
                self.couch.click_at(exits[0].rect.centre)
            else:
                self.couch.key("Esc")
        self.services.remember(keys={})


if __name__ == "__main__":
    from brickparty3d.desktop.opengl import configure_pyglet

    configure_pyglet(offscreen=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        monkey = Monkey(Path(scratch), int(sys.argv[2]) if len(sys.argv) > 2 else 1)
        monkey.play(int(sys.argv[1]))
    for screen, count in monkey.visited.most_common():
        print(f"{count:8} {screen}")
