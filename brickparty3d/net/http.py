"""Decides who may connect over HTTP, and serves the page's files."""

import asyncio
import gzip
import logging
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import PurePosixPath

from aiohttp import web

from brickparty3d.net import limits
from brickparty3d.net.connections import PhoneConnections
from brickparty3d.net.phone_language import language_of
from brickparty3d.net.shared_state import SharedState
from brickparty3d.text.catalogue import current_language, language, tr

# This returns the content of each file by its name, with all text in the current language.
Files = Callable[[], Mapping[str, bytes]]

# The types are listed here because the Windows registry often calls a script plain text, and then
# it will not run.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".ttf": "font/ttf",
}
_LASTING = (".webp", ".png", ".ttf")  # These are the same in every language and every game.
_PACKED = (".webp", ".png")
# Anyone on the network can cause a line in aiohttp's log, which would go to the terminal.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


class HttpServer(web.Server):
    """Answers requests for the game's own address, within the limits on connections."""

    def __init__(self, shared: SharedState, phones: PhoneConnections, files: Files) -> None:
        super().__init__(self._answer, access_log=None, logger=_LOG, lingering_time=0)
        self.hosts: set[str] = set()
        self._shared, self._phones, self._make_files = shared, phones, files
        self._files = {current_language(): files()}
        self._zipped = cache(gzip.compress)
        self._peers: dict[web.RequestHandler, str] = {}
        self._deadlines: dict[web.RequestHandler, asyncio.TimerHandle] = {}
        self._arrivals = limits.RateLimiter(limits.NEW_CONNECTIONS, shared.clock)

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        loop = asyncio.get_running_loop()
        peer, *_ = transport.get_extra_info("peername") or ("",)
        if (
            len(self._peers) >= limits.CONNECTIONS
            or list(self._peers.values()).count(peer) >= limits.CONNECTIONS_PER_ADDRESS
            or not self._arrivals.spend(peer)
        ):
            # The abort waits, because aiohttp has yet to start its handler.
            loop.call_soon(transport.abort)
            return
        self._peers[handler] = peer
        self._deadlines[handler] = loop.call_later(limits.PATIENCE_SECONDS, transport.abort)

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self._peers.pop(handler, None)
        self._cancel_deadline(handler)

    def drop_all(self) -> None:
        """Abort every connection at once."""
        for handler in self.connections:
            if handler.transport:
                handler.transport.abort()

    def _cancel_deadline(self, handler: web.RequestHandler) -> None:
        if deadline := self._deadlines.pop(handler, None):
            deadline.cancel()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        # A WebSocket's tasks inherit the language, so its refusals are in it too.
        with language(language_of(request)):
            return await self._answer_in_its_language(request)

    def _files_now(self) -> Mapping[str, bytes]:
        if (own := current_language()) not in self._files:
            self._files[own] = self._make_files()
        return self._files[own]

    async def _answer_in_its_language(self, request: web.BaseRequest) -> web.StreamResponse:
        # Checking Host stops a web site that points its own name here. Checking Origin stops one
        # that calls our address.
        host = request.headers.get("Host", "")
        origin = request.headers.get("Origin")
        is_socket = request.path == "/line"
        if host not in self.hosts or (origin != f"http://{host}" and (origin or is_socket)):
            return _error(403, tr("Open the address that the game shows."))
        if request.method != "GET":
            return _error(405, tr("Only GET is served."))
        if is_socket:
            if not web.WebSocketResponse().can_prepare(request):
                return _error(400, tr("This address takes a WebSocket."))
            self._cancel_deadline(request.protocol)
            return await self._phones.serve(request)
        name = request.path[1:] or "index.html"
        if (body := self._files_now().get(name)) is None:
            return _error(404, tr("There is no such page."))
        if not self._shared.visited:
            self._shared.visited = True
            self._shared.wake()
        headers = {
            "Content-Type": _TYPES[PurePosixPath(name).suffix],
            # Safari before 15.4 does not count a WebSocket as 'self'.
            "Content-Security-Policy": (
                f"default-src 'self'; connect-src ws://{host}; frame-ancestors 'none'"
            ),
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "max-age=3600" if name.endswith(_LASTING) else "no-cache",
        }
        if "gzip" in request.headers.get("Accept-Encoding", "") and not name.endswith(_PACKED):
            body, headers["Content-Encoding"] = self._zipped(body), "gzip"
        return _closing(web.Response(body=body, headers=headers))


def is_servable(name: str) -> bool:
    """Return whether a file of this name has a content type that the server knows."""
    return PurePosixPath(name).suffix in _TYPES


def _error(status: int, words: str) -> web.Response:
    return _closing(web.Response(status=status, text=words))


def _closing(response: web.Response) -> web.Response:
    """Close the connection after this response, so that its limits hold for requests too."""
    response.force_close()
    return response
