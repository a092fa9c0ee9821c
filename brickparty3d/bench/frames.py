"""Plays a round in the real window with the window's own input events, and times every frame."""

import math
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product, takewhile

import psutil
import pyglet
from pyglet.window import BaseWindow, key, mouse

from brickparty3d.bench import aim
from brickparty3d.bench.opening import opening_times
from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import Step
from brickparty3d.bricks.cubes import Cubes, at_origin, shifted
from brickparty3d.desktop.gamepads import NEXT_REPEAT
from brickparty3d.desktop.window import Window
from brickparty3d.journey.worlds import World, worlds
from brickparty3d.modes.journey.entrance import world_screen
from brickparty3d.modes.party.game import PartyScreen
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.services import Services
from brickparty3d.play.stage.build_stage import BuildStage
from brickparty3d.play.teams.duo_screen import DuoScreen
from brickparty3d.protocol.actions import PickPartner, PickValue, Ready
from brickparty3d.protocol.plot import Star
from brickparty3d.protocol.rivals import RIVAL_TEAMS, rival_seats
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.referee.clock import HandClock
from brickparty3d.scene.motion import FRAME, ease, mix
from brickparty3d.scene.rect import Point
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.devices import KEYBOARD, Device
from brickparty3d.ui.events import Key, Plug

_MEASURED = "drag", "orbit", "round", "show", "four_panes", "diorama", "diorama_turn"
_DRAG_FRAMES, _ORBIT_FRAMES, _FOUR_PANE_FRAMES = 14, 75, 60
_ROUND_TRIP = Control.RIGHT, Control.DOWN, Control.LEFT, Control.UP
_DONE_FRAMES = 150  # longer than a done can be taken back for
_SHOW_SECONDS = 5.5  # until the points have flown
_DIORAMA_SECONDS, _TURN_FRAMES = 0.5, 30  # of each world
_BRIEF_STRIDE, _BROWSER_BRICKS = 7, 8
_SETTLE_SECONDS, _STILL_SECONDS = 3, 1.5
_AT_REST_SECONDS = 10  # The title's diorama has stopped by then.


class Benchmark:
    """Takes the measurements. The clock moves 1/60 s a frame, so all runs draw the same frames."""

    def __init__(
        self,
        native: BaseWindow,
        window: Window,
        services: Services,
        clock: HandClock,
        brief: bool = False,
    ) -> None:
        """A `brief` run goes through every stage, but draws and aims too little to be quoted."""
        self._stride = _BRIEF_STRIDE if brief else 1
        self._native, self._window, self._services, self._clock = native, window, services, clock
        self._frames: dict[str, list[float]] = {name: [] for name in _MEASURED}
        self._counting: list[str] = []
        self._pointer: Point = (0, 0)
        self._process = psutil.Process()
        self._peak = 0  # bytes of memory
        self._pressing = 0.0  # seconds spent on key presses since the last frame
        native.set_vsync(False)

    def run(self, on_stage: Callable[[], object]) -> dict[str, object]:
        """Return every figure. `on_stage` is called between measurements, never inside one."""
        self._wait(1.5)
        still = self._still_cpu()
        on_stage()
        opening = opening_times(self._native, self._window, self._services, self._clock)
        on_stage()
        rivals = rival_seats(RIVAL_TEAMS[0], Strength.HARD)
        seats = Seat("Ada"), rivals[0], Seat("Ben"), rivals[1]
        setup = PartySetup(seats, duo=True, rules=(Rule.NO_TALKING,))
        game = DuoScreen.start(self._services, setup, "walls")
        self._services.nav.show(game)
        with self._count("round"):
            self._play_round(game)
        on_stage()
        self._play_four_panes()
        on_stage()
        for world in worlds()[:: self._stride]:
            self._visit(world)
        on_stage()
        return {
            **{f"{name}_ms": _summary(times) for name, times in self._frames.items()},
            "open_ms": _summary(opening),
            "still_cpu": round(still, 3),
            "peak_mb": round(self._peak / 1e6),
            "aim": self._aim(on_stage),
            "phone_ms": _summary(self._phone_times()),
            **self._browser_figures(),
        }

    def _aim(self, on_stage: Callable[[], object]) -> dict[str, float]:
        shares = {}
        for deck in aim.DECKS:
            shares[deck] = aim.share_that_hits(self._services, self._clock, deck, self._stride)
            on_stage()
        return shares

    def _phone_times(self) -> list[float]:
        # Last, so that the web server is in none of the other figures.
        from brickparty3d.bench.phones import tap_times

        self._services.nav.clock = time.perf_counter  # from here on, the window sets its own pace
        return tap_times(self._window, self._services)

    def _browser_figures(self) -> dict[str, object]:
        from brickparty3d.bench.browsers import browser_times

        times = browser_times(self._window, self._services, max(1, _BROWSER_BRICKS // self._stride))
        return {"browser_ms": _summary(times.bricks), "arena_ms": _summary(times.frames)}

    def _play_round(self, game: DuoScreen) -> None:
        # The curtain, then the hand's last card, which has the most bricks.
        for symbol in (key.SPACE, key.LEFT, key.SPACE):
            self._wait(0.6)
            self._frame("on_key_press", symbol, 0)
        stage, card = game.stage, game.seats[0].view.card
        assert isinstance(stage, BuildStage) and card
        pane = stage.stations[0].builder
        for step in card.plan:
            self._lay(pane, Step(step.brick, shifted(step.cubes, (2, 0, 6))))
        self._glide(pane.tray.rect.at(0.2, -0.3))
        self._button("on_mouse_press", mouse.RIGHT)
        x, y = self._pointer
        with self._count("orbit"):
            for frame in range(0, _ORBIT_FRAMES, self._stride):
                self._move((x + 200 * math.sin(math.pi * frame / _ORBIT_FRAMES), y))
        self._button("on_mouse_release", mouse.RIGHT)
        while not game.view.verdicts:  # Done, and once that stands, skip the wait for the rivals.
            if not game.view.teams[0].grace:
                self._frame("on_key_press", key.SPACE, 0)
            for _ in takewhile(lambda _: not game.view.verdicts, range(_DONE_FRAMES)):
                self._frame()
        with self._count("show"):
            self._wait(_SHOW_SECONDS)
        if not game.view.verdicts[0].points:
            raise RuntimeError("The benchmark's hand did not build its card")

    def _play_four_panes(self) -> None:
        """Four builders move a brick each over two that they have laid, and computers talk."""
        services, pads = self._services, [Device("gamepad", 1), Device("gamepad", 2)]
        for pad in pads:
            services.nav.handle(Plug(pad, connected=True))
        seats = (Seat("Ada"), Seat("Bolt", Strength.EASY)) * 4
        setup = PartySetup(seats, rules=(Rule.ALL_COLOURS,), devices=4)
        game = PartyScreen.start(services, setup, "walls")
        services.nav.show(game)
        game.proceed()
        for seat in (0, 2, 4):
            game.seats[seat].act(PickPartner(seat + 1))
        while not isinstance(stage := game.stage, BuildStage):
            self._wait(0.5)
            self._frame("on_key_press", key.ENTER, 0)
        for seat in game.seats:
            game.seats[seat].act(PickValue(5))
            game.seats[seat].act(Ready())
        hands = [partial(self._press, device) for device in (*pads, KEYBOARD)]
        self._frame()
        pane = stage.stations[0].builder
        assert pane.mouse.sight
        x, y = pane.mouse.sight.at
        for number, shape in enumerate(list(Shape)[:3]):
            self._move(pane.tray.slot(shape).at(0.5, 0.2))
            self._button("on_mouse_press", mouse.LEFT)
            self._move((x + 60 * number - 30, y + 30))
            for press in hands:
                press(Control.GRAB)
            if number < 2:
                self._button("on_mouse_release", mouse.LEFT)
                for press, control in product(hands, (Control.UP, Control.GRAB, Control.RIGHT)):
                    press(control)
        self._wait(0.5)
        with self._count("four_panes"):
            for frame in range(_FOUR_PANE_FRAMES // self._stride):
                for n, press in enumerate(hands):
                    # As often as a held stick steps, and not all in one frame.
                    step, late = divmod(frame + 2 * n, round(NEXT_REPEAT / FRAME))
                    if not late:
                        press(_ROUND_TRIP[step // 3 % 4])
                self._move((x + 70 * math.sin(frame / 14), y + 25 + 20 * math.cos(frame / 14)))
        if not all(each.builder.controller.table.held for each in stage.stations):
            raise RuntimeError("The benchmark's four hands did not each hold a brick")

    def _visit(self, world: World) -> None:
        """Watch a full world live, and then drag it round."""
        services, travellers = self._services, ("Cleo",)
        services.nav.leave_game()
        for plot in world.plots:
            services.library.journeys.award(travellers, plot.id, list(Star))
        services.nav.show(world_screen(services, travellers, world))
        self._wait(0.7)
        with self._count("show"), self._count("diorama"):
            self._wait(_DIORAMA_SECONDS)
        self._move(start := services.nav.page.rect.at(0.3, 0.5))
        self._button("on_mouse_press", mouse.LEFT)
        with self._count("show"), self._count("diorama_turn"):
            for frame in range(1, _TURN_FRAMES + 1, self._stride):
                self._move((start[0] + 10 * frame, start[1]))
        self._button("on_mouse_release", mouse.LEFT)

    def _press(self, device: Device, control: Control) -> None:
        """Press a device's key or button. The time this takes counts towards the next frame."""
        start = time.perf_counter()
        name = control.pad_key if device.is_pad else control.bound_key
        self._services.nav.handle(Key(name, device))
        self._pressing += time.perf_counter() - start

    def _lay(self, pane: BuilderPane, step: Step) -> None:
        self._glide(pane.tray.pip(pane.tray.shown(step.brick)).centre)
        self._button("on_mouse_press", mouse.LEFT)
        with self._count("drag"):
            self._glide(pane.tray.rect.at(0.5, -1))
            assert pane.controller.hand.grip and pane.mouse.sight
            if at_origin(pane.controller.hand.grip.cubes) != at_origin(step.cubes):
                self._turn_to(pane, step.cubes)
            (x, _, z), (dx, _, dz) = step.cubes[0], pane.controller.hand.grip.cubes[0]
            self._glide(pane.mouse.sight.top_of((x - dx, z - dz), pane.controller.built))
        self._button("on_mouse_release", mouse.LEFT)
        self._wait(0.35)

    def _turn_to(self, pane: BuilderPane, cubes: Cubes) -> None:
        self._button("on_mouse_press", mouse.RIGHT)
        assert pane.mouse.ring
        wanted = (c.at for c in pane.mouse.ring.choices if at_origin(c.cubes) == at_origin(cubes))
        self._glide(next(wanted))
        self._button("on_mouse_release", mouse.RIGHT)

    def _still_cpu(self) -> float:
        """Return the share of one core that the game uses while nothing moves."""
        readings: list[tuple[float, float]] = []

        def read(_: float) -> None:
            readings.append((time.process_time(), time.perf_counter()))
            if len(readings) == 2:
                pyglet.app.exit()

        self._clock.seconds += _AT_REST_SECONDS
        self._frame()
        self._clock.seconds += 1
        # The window appears, opens the sound device and prepares the modes first.
        for delay in (_SETTLE_SECONDS, _SETTLE_SECONDS + _STILL_SECONDS):
            pyglet.clock.schedule_once(read, delay)
        self._window.run()
        (spent, start), (spent_after, end) = readings
        return (spent_after - spent) / (end - start)

    @contextmanager
    def _count(self, name: str) -> Iterator[None]:
        self._counting.append(name)
        yield
        self._counting.pop()

    def _frame(self, event: str = "", *arguments: float) -> None:
        self._clock.seconds += FRAME * self._stride
        start = time.perf_counter() - self._pressing
        self._pressing = 0.0
        if event:
            pyglet.event.EventDispatcher.dispatch_event(self._native, event, *arguments)
        drawn = self._window.frame()
        self._services.desktop.painter.finish()
        # A frame in which nothing changed costs next to nothing, and would flatter the figures.
        for name in self._counting if drawn else ():
            self._frames[name].append(1000 * (time.perf_counter() - start))
        self._peak = max(self._peak, self._process.memory_info().rss)

    def _wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME / self._stride)):
            self._frame()

    def _pixel(self) -> Point:
        height = self._native.get_framebuffer_size()[1]
        scale = height / self._services.nav.page.rect.h
        return self._pointer[0] * scale, height - self._pointer[1] * scale

    def _button(self, event: str, button: int) -> None:
        self._frame(event, *self._pixel(), button, 0)

    def _move(self, to: Point) -> None:
        self._pointer = to
        self._frame("on_mouse_motion", *self._pixel(), 0, 0)

    def _glide(self, to: Point) -> None:
        x, y = self._pointer
        for frame in range(self._stride, _DRAG_FRAMES + 1, self._stride):
            share = ease(frame / _DRAG_FRAMES)
            self._move((mix(x, to[0], share), mix(y, to[1], share)))


def _summary(times: list[float]) -> dict[str, float]:
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return {"median": round(statistics.median(times), 1), "p99": round(p99, 1)}
