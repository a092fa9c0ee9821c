"""Times a tap on one of nine phones, from leaving the phone to the end of the frame that shows it.

The window sleeps between taps, as it does in play, so waking it is counted. All is on loopback.
"""

import asyncio
import time
from collections.abc import Sequence
from itertools import cycle, islice
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

import aiohttp
import msgspec
import pyglet

from brickparty3d.bricks.brick import Shape
from brickparty3d.cards.supply import load_supply
from brickparty3d.desktop.window import Window
from brickparty3d.errors import PlainError
from brickparty3d.match.events import MatchEvent, Played
from brickparty3d.modes.party.game import PartyScreen
from brickparty3d.net.addresses import Address
from brickparty3d.play.secrecy.phones import Phones
from brickparty3d.play.services import Services
from brickparty3d.protocol import actions
from brickparty3d.protocol.requests import GoOn, UseOwnScreen
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import MOST_SEATS, PartySetup, Seat

_TAPS = 27
_BETWEEN_TAPS, _PATIENCE = 0.12, 60  # seconds
_ARCHITECT = 1  # the leader sits out, so seats 1 and 2 are the first team


class Crowd(Thread):
    """Connects a phone for every seat, and has them act once it is told to go."""

    def __init__(self, address: Address, code: str, seats: int) -> None:
        super().__init__(daemon=True)
        self._origin, self._code, self._seats = f"http://{address}", code, seats
        self.seated, self.go = Event(), Event()
        self.latest: dict[tuple[int, str], Any] = {}  # It is by seat and kind, until `go`.
        self.prepare()

    def prepare(self) -> None:
        """Make whatever a kind of crowd keeps."""

    async def act(self, lines: Sequence[aiohttp.ClientWebSocketResponse]) -> None:
        """Do what is measured."""

    def run(self) -> None:
        asyncio.run(self._play())

    async def _play(self) -> None:
        async with aiohttp.ClientSession() as session:
            lines = [await self._sit_down(session, seat) for seat in range(self._seats)]
            reading = asyncio.gather(*(self._read(*each) for each in enumerate(lines)))
            self.seated.set()
            await asyncio.to_thread(self.go.wait, _PATIENCE)
            await self.act(lines)
            for line in lines:
                await line.close()
            await reading

    async def _sit_down(
        self, session: aiohttp.ClientSession, seat: int
    ) -> aiohttp.ClientWebSocketResponse:
        line = await session.ws_connect(f"{self._origin}/line", origin=self._origin)
        await line.send_json({"is": "hello", "code": self._code})
        await line.send_json({"is": "claim", "seat": seat})
        while (await line.receive_json())["is"] != "seated":
            pass
        return line

    async def _read(self, seat: int, line: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in line:
            if not self.go.is_set():  # Reading is a browser's work, and so is not measured.
                message = msgspec.json.decode(frame.data)
                self.latest[seat, message["is"]] = message


Kind = TypeVar("Kind", bound=Crowd)


def seat_crowd(window: Window, services: Services, game: PartyScreen, kind: type[Kind]) -> Kind:
    """Show a game, and take it through its lobby with a phone in every seat."""
    phones = Phones(services, only=[Address("127.0.0.1", 0)])
    if phones.address is None:
        raise PlainError(phones.trouble)
    game.display = phones
    services.nav.show(game)
    window.frame()  # the lobby
    crowd = kind(phones.address, phones.server.roster.invite()[0], len(game.seats))
    crowd.start()
    crowd.seated.wait(_PATIENCE)
    game.resume()
    return crowd


def play_with(window: Window, services: Services, game: PartyScreen, crowd: Crowd) -> None:
    """Run the window at its own pace until the crowd has finished."""

    def watch(_: float) -> None:
        if services.nav.screen is not game:  # losing the focus must not pause a measurement
            game.resume()
        if not crowd.is_alive():
            pyglet.app.exit()

    pyglet.clock.schedule_interval(watch, 0.5)
    pyglet.clock.schedule_once(lambda _: crowd.go.set(), 1.5)
    window.run()
    pyglet.clock.unschedule(watch)


def tap_times(window: Window, services: Services) -> list[float]:
    """Return the milliseconds that each tap took to show."""
    services.remember(secret="phone")
    game = _party(services)
    crowd = seat_crowd(window, services, game, _Tappers)

    def frame_is_over(_: float) -> None:
        services.desktop.painter.finish()
        crowd.shown.put(time.perf_counter())

    def heard(event: MatchEvent) -> None:
        if isinstance(event, Played) and isinstance(event.entry.action, actions.Point):
            pyglet.clock.schedule_once(frame_is_over, 0)

    game.match.subscribe(heard)
    play_with(window, services, game, crowd)
    if len(crowd.times) < _TAPS:
        raise RuntimeError("The benchmark's phones did not get through")
    return crowd.times


def _party(services: Services) -> PartyScreen:
    seats = tuple(Seat(f"Player {n + 1}") for n in range(MOST_SEATS))
    setup = PartySetup(seats, rules=(Rule.NO_TALKING,), devices=2)
    game = PartyScreen.start(services, setup, load_supply("walls"))
    game.proceed()
    while (picker := game.view.picker) is not None:
        game.seats[picker].act(actions.PickPartner(picker + 1))
    architect = game.seats[_ARCHITECT]
    take_the_role = GoOn(), actions.NameArchitect(_ARCHITECT), GoOn(), UseOwnScreen(True)
    for action in (*take_the_role, actions.PickCard(7), actions.Ready()):
        architect.act(action)
    return game


class _Tappers(Crowd):
    def prepare(self) -> None:
        self.shown: SimpleQueue[float] = SimpleQueue()
        self.times: list[float] = []

    async def act(self, lines: Sequence[aiohttp.ClientWebSocketResponse]) -> None:
        for shape in islice(cycle(Shape), _TAPS):
            await asyncio.sleep(_BETWEEN_TAPS)
            action, sent = {"do": "point", "shape": shape}, time.perf_counter()
            await lines[_ARCHITECT].send_json({"is": "play", "round": 0, "action": action})
            shown = await asyncio.to_thread(self.shown.get, timeout=_PATIENCE)
            self.times.append(1000 * (shown - sent))
