"""Runs the web server for phones on a thread of its own."""

import asyncio
import socket
import time
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from threading import Thread
from typing import Any, TypeVar

from brickparty3d.errors import PlainError
from brickparty3d.net.addresses import Address
from brickparty3d.net.building_messages import Build, Hover
from brickparty3d.net.connections import PhoneConnections
from brickparty3d.net.http import Files, HttpServer
from brickparty3d.net.limits import Clock
from brickparty3d.net.messages import Decor, Message, Play
from brickparty3d.net.page_parts import SeatPage
from brickparty3d.net.shared_state import GameTime, SharedState
from brickparty3d.text.catalogue import language, tr

T = TypeVar("T")
_GOODBYE_SECONDS = 0.2


class PhoneServer:
    """Lets the game's thread work the server. Only starting, listening and closing ever wait."""

    def __init__(
        self, files: Files, wake: Callable[[], None], clock: Clock = time.monotonic
    ) -> None:
        """Start the server's thread, which calls `wake` whenever it has news for the game."""
        self._shared = SharedState(clock, wake)
        self.roster = self._shared.roster
        self._connections = PhoneConnections(self._shared)
        self._listeners: dict[Address, tuple[Address, asyncio.Server]] = {}
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()
        self._http = self._wait_for(self._new_http_server(files))

    @property
    def online(self) -> frozenset[int]:
        """Return the seats and guests whose phones are connected now."""
        return self._shared.online

    @property
    def visited(self) -> bool:
        """Return whether any phone has got as far as the page."""
        return self._shared.visited

    def speaking_to(self, number: int) -> AbstractContextManager[None]:
        """Use the language of a seat's or a guest's phone inside a block."""
        return language(self.roster.language_of(number))

    def listen(self, address: Address) -> Address:
        """Listen at this address too, on another port if its own is taken, and return where."""
        if address not in self._listeners:
            try:
                self._listeners[address] = self._wait_for(self._listen(address))
            except OSError as error:
                cause = error.strerror or error
                raise PlainError(
                    tr("The game cannot listen at {host}: {cause}", host=address.host, cause=cause)
                ) from error
        return self._listeners[address][0]

    def plays(self) -> Iterator[tuple[int, Play]]:
        """Yield each waiting action with its seat, if its phone still holds that seat."""
        for _ in range(len(self._shared.plays)):
            token, play = self._shared.plays.popleft()
            if (seat := self.roster.seat_of(token)) is not None:
                yield seat, play

    def builds(self) -> Iterator[tuple[int, Build | Hover]]:
        """Yield each waiting message of a builder, in the same way."""
        for _ in range(len(self._shared.builds)):
            token, message = self._shared.builds.popleft()
            if (seat := self.roster.seat_of(token)) is not None:
                yield seat, message

    def show_tables(self, tables: Mapping[int, tuple[Message, ...]]) -> None:
        """Give each seat the table that it builds on or watches."""
        if tables != self._shared.tables:
            self._shared.tables = tables
            self.refresh()

    def show_decor(self, decor: Decor) -> None:
        """Give every phone the mat and the brick finish."""
        if decor != self._shared.decor:
            self._shared.decor = decor
            self.refresh()

    def presses(self) -> Iterator[tuple[int, str]]:
        """Yield the id of each waiting press, with the number of its seat or guest."""
        for _ in range(len(self._shared.presses)):
            token, id = self._shared.presses.popleft()
            if (number := self.roster.number_of(token)) is not None:
                yield number, id

    @property
    def ports(self) -> dict[str, int]:
        """Return the port at each address that is listened at."""
        return {address.host: address.port for address, _ in self._listeners.values()}

    def show(self, pages: Mapping[int, SeatPage], now: float, running: bool) -> None:
        """Give each seat its page, and every phone the game time."""
        shared = self._shared
        changed = (pages, running) != (shared.pages, shared.game_time.running)
        shared.game_time, shared.pages = GameTime(now, running, shared.clock()), pages
        if changed:
            self.refresh()

    def refresh(self) -> None:
        """Tell the phones of a change in the roster."""
        self._loop.call_soon_threadsafe(self._connections.refresh)

    def refuse(self, seat: int, reason: str) -> None:
        """Tell a seat's phone why its action was refused."""
        self._loop.call_soon_threadsafe(self._connections.refuse, seat, reason)

    def close(self) -> None:
        """Say goodbye to every phone, free the ports and stop the thread."""
        self._wait_for(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _new_http_server(self, files: Files) -> HttpServer:
        return HttpServer(self._shared, self._connections, files)

    async def _listen(self, address: Address) -> tuple[Address, asyncio.Server]:
        try:
            bound = socket.create_server(address)
        except OSError:
            bound = socket.create_server((address.host, 0))
        address = Address(address.host, bound.getsockname()[1])
        # A browser leaves port 80 out of the Host that it sends.
        self._http.hosts.add(str(address).removesuffix(":80"))
        return address, await self._loop.create_server(self._http, sock=bound)

    async def _close(self) -> None:
        for _, listener in self._listeners.values():
            listener.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._connections.end_all(), _GOODBYE_SECONDS)
        self._http.drop_all()
        await asyncio.sleep(0)  # This lets the dropped connections close their sockets.
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)
