"""The HTTP side: who may connect, and the page's files."""

import asyncio
import logging
from collections.abc import Mapping
from pathlib import PurePosixPath

from aiohttp import web

from brickparty3d.net import limits
from brickparty3d.net.connections import Lines
from brickparty3d.net.hub import Hub

# Windows takes these from its registry, where a script is often plain text and then will not run.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
# Anyone on the network can cause a line in aiohttp's log, which would go to the terminal.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


class Site(web.Server):
    def __init__(self, hub: Hub, lines: Lines, files: Mapping[str, bytes]) -> None:
        super().__init__(self._answer, access_log=None, logger=_LOG, lingering_time=0)
        self.hosts: set[str] = set()
        self._hub, self._lines, self._files = hub, lines, files
        self._peers: dict[web.RequestHandler, str] = {}
        self._deadlines: dict[web.RequestHandler, asyncio.TimerHandle] = {}
        self._arrivals = limits.Allowance(limits.NEW_CONNECTIONS, hub.clock)

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        loop = asyncio.get_running_loop()
        peer, *_ = transport.get_extra_info("peername") or ("",)
        if (
            len(self._peers) >= limits.CONNECTIONS
            or list(self._peers.values()).count(peer) >= limits.CONNECTIONS_AN_ADDRESS
            or not self._arrivals.spend(peer)
        ):
            loop.call_soon(transport.abort)  # aiohttp has yet to start its handler
            return
        self._peers[handler] = peer
        self._deadlines[handler] = loop.call_later(limits.PATIENCE_SECONDS, transport.abort)

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self._peers.pop(handler, None)
        self._lift_deadline(handler)

    def drop_all(self) -> None:
        for handler in self.connections:
            if handler.transport:
                handler.transport.abort()

    def _lift_deadline(self, handler: web.RequestHandler) -> None:
        if deadline := self._deadlines.pop(handler, None):
            deadline.cancel()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        # Host stops a web site that points its own name here; Origin, one that calls our address.
        host = request.headers.get("Host", "")
        origin = request.headers.get("Origin")
        is_line = request.path == "/line"
        if host not in self.hosts or (origin != f"http://{host}" and (origin or is_line)):
            return _plain(403, "Open the address that the game shows.")
        if request.method != "GET":
            return _plain(405, "Only GET is served.")
        if is_line:
            if not web.WebSocketResponse().can_prepare(request):
                return _plain(400, "This address takes a WebSocket.")
            self._lift_deadline(request.protocol)
            return await self._lines.serve(request)
        name = request.path[1:] or "index.html"
        if name not in self._files:
            return _plain(404, "There is no such page.")
        if not self._hub.visited:
            self._hub.visited = True
            self._hub.wake()
        headers = {
            "Content-Type": _TYPES[PurePosixPath(name).suffix],
            # Safari before 15.4 does not count a WebSocket as 'self'.
            "Content-Security-Policy": (
                f"default-src 'self'; connect-src ws://{host}; frame-ancestors 'none'"
            ),
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache",
        }
        return _last(web.Response(body=self._files[name], headers=headers))


def is_servable(name: str) -> bool:
    return PurePosixPath(name).suffix in _TYPES


def _plain(status: int, words: str) -> web.Response:
    return _last(web.Response(status=status, text=words))


def _last(response: web.Response) -> web.Response:
    """One request a connection, so that the limits on connections hold for requests too."""
    response.force_close()
    return response
