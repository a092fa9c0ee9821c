"""The phones, as the game's thread sees them. Only starting and closing ever wait."""

import asyncio
import socket
import time
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import suppress
from threading import Thread
from typing import Any, TypeVar

from brickparty3d.errors import PlainError
from brickparty3d.net.addresses import Address
from brickparty3d.net.connections import Lines
from brickparty3d.net.http import Site
from brickparty3d.net.hub import GameTime, Hub
from brickparty3d.net.limits import Clock
from brickparty3d.net.messages import Play
from brickparty3d.net.phone_pages import SeatPage

T = TypeVar("T")
_GOODBYE_SECONDS = 0.2


class PhoneServer:
    def __init__(
        self, files: Mapping[str, bytes], wake: Callable[[], None], clock: Clock = time.monotonic
    ) -> None:
        """`wake` is called on the server's thread whenever the game has something to look at."""
        self._hub = Hub(clock, wake)
        self.roster = self._hub.roster
        self._lines = Lines(self._hub)
        self._listeners: dict[Address, tuple[Address, asyncio.Server]] = {}
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()
        self._site = self._wait_for(self._new_site(files))

    @property
    def online(self) -> frozenset[int]:
        """The seats whose phones are connected now."""
        return self._hub.online

    @property
    def visited(self) -> bool:
        """Whether any phone has got as far as the page."""
        return self._hub.visited

    def listen(self, address: Address) -> Address:
        """Listen here too, on another port if this one is taken. Says where."""
        if address not in self._listeners:
            try:
                self._listeners[address] = self._wait_for(self._listen(address))
            except OSError as error:
                cause = error.strerror or error
                raise PlainError(f"The game cannot listen at {address.host}: {cause}") from error
        return self._listeners[address][0]

    def plays(self) -> Iterator[tuple[int, Play]]:
        """What has come from the phones that still hold their seats."""
        for _ in range(len(self._hub.plays)):
            token, play = self._hub.plays.popleft()
            if (seat := self.roster.seat_of(token)) is not None:
                yield seat, play

    def show(self, pages: Mapping[int, SeatPage], now: float, running: bool) -> None:
        hub = self._hub
        changed = (pages, running) != (hub.pages, hub.game_time.running)
        hub.game_time, hub.pages = GameTime(now, running, hub.clock()), pages
        if changed:
            self.refresh()

    def refresh(self) -> None:
        """Tell the phones of a change in the roster."""
        self._loop.call_soon_threadsafe(self._lines.refresh)

    def refuse(self, seat: int, reason: str) -> None:
        self._loop.call_soon_threadsafe(self._lines.refuse, seat, reason)

    def close(self) -> None:
        self._wait_for(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _new_site(self, files: Mapping[str, bytes]) -> Site:
        return Site(self._hub, self._lines, files)

    async def _listen(self, address: Address) -> tuple[Address, asyncio.Server]:
        try:
            bound = socket.create_server(address)
        except OSError:
            bound = socket.create_server((address.host, 0))
        address = Address(address.host, bound.getsockname()[1])
        # A browser leaves port 80 out of the Host that it sends.
        self._site.hosts.add(str(address).removesuffix(":80"))
        return address, await self._loop.create_server(self._site, sock=bound)

    async def _close(self) -> None:
        for _, listener in self._listeners.values():
            listener.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._lines.end_all(), _GOODBYE_SECONDS)
        self._site.drop_all()
        await asyncio.sleep(0)  # the dropped connections close their sockets
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)
