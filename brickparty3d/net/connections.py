"""The open line to each phone: who it is, what it may say, and keeping its page up to date."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from brickparty3d.net import limits, messages
from brickparty3d.net.hub import Hub
from brickparty3d.net.messages import Claim, FromPhone, Goodbye, Hello, Message, Play

_DECODER = msgspec.json.Decoder(FromPhone)


class Line:
    """Nothing queues for a phone. It is sent how things stand whenever it is ready for more."""

    def __init__(self, socket: web.WebSocketResponse, address: str) -> None:
        self.socket, self.address = socket, address
        self.is_in = False
        self.token = ""
        self.refusal = ""
        self.goodbye: Goodbye | None = None
        self.unanswered = 0
        self.changed = asyncio.Event()

    def end(self, why: Goodbye) -> None:
        self.goodbye = self.goodbye or why
        self.changed.set()


class Lines:
    """All of this runs on the server's thread."""

    def __init__(self, hub: Hub) -> None:
        self._hub, self._roster = hub, hub.roster
        self._lines: set[Line] = set()
        self._seated = limits.Allowance(limits.MESSAGES, hub.clock)
        self._unseated = limits.Allowance(limits.MESSAGES, hub.clock)

    def refresh(self) -> None:
        seats = (self._roster.seat_of(line.token) for line in self._lines if not line.goodbye)
        online = frozenset(seat for seat in seats if seat is not None)
        if online != self._hub.online:
            self._hub.online = online
            self._hub.wake()
        for line in self._lines:
            line.changed.set()

    def refuse(self, seat: int, reason: str) -> None:
        for line in self._lines:
            if self._roster.seat_of(line.token) == seat:
                line.refusal = reason
                line.changed.set()

    async def end_all(self) -> None:
        await asyncio.gather(*(line.socket.close(code=Goodbye.GAME_LEFT) for line in self._lines))

    async def serve(self, request: web.BaseRequest) -> web.WebSocketResponse:
        # Pings are not answered unseen, so that they count as messages.
        socket = web.WebSocketResponse(
            timeout=1, autoping=False, compress=False, max_msg_size=limits.MESSAGE_BYTES
        )
        await socket.prepare(request)
        line = Line(socket, request.remote or "")
        self._lines.add(line)
        jobs = [asyncio.create_task(job(line)) for job in (self._listen, self._speak, self._beat)]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            with suppress(TimeoutError, ConnectionError):
                for job in done:
                    job.result()
        finally:
            for job in jobs:
                job.cancel()
            self._lines.discard(line)
            self.refresh()
        await asyncio.wait(jobs)
        if line.goodbye:
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(code=line.goodbye), 1)
        elif not socket.closed and request.transport:
            request.transport.abort()  # closing would wait for a phone that does not read
        return socket

    async def _listen(self, line: Line) -> None:
        async for frame in line.socket:
            if frame.type is WSMsgType.ERROR:
                return
            if not self._spend(line):
                line.end(Goodbye.MISBEHAVED)
            elif frame.type is WSMsgType.PONG and line.is_in:
                line.unanswered = 0
            elif frame.type is WSMsgType.PING and line.is_in:
                await line.socket.pong(frame.data)
            elif not line.goodbye:
                try:
                    self._hear(line, _DECODER.decode(frame.data))
                except (ValueError, msgspec.DecodeError):
                    line.end(Goodbye.MISBEHAVED)
            if line.goodbye:
                return

    def _spend(self, line: Line) -> bool:
        """Those without a seat have an allowance of their own, so they cannot silence a player."""
        return self._seated.spend(line.token) if line.token else self._unseated.spend(line.address)

    def _hear(self, line: Line, message: FromPhone) -> None:
        match message:
            case Hello(token, code) if not line.is_in:
                self._greet(line, token, code)
            case Claim(seat) if line.is_in:
                # A second tap, or a seat that someone else was quicker to take, does nothing.
                line.token = line.token or self._roster.claim(seat) or ""
                self.refresh()
            case Play() if line.token:
                self._hub.plays.append((line.token, message))
                self._hub.wake()
            case _:
                line.end(Goodbye.MISBEHAVED)

    def _greet(self, line: Line, token: str, code: str) -> None:
        if self._roster.seat_of(token) is not None:
            for other in self._lines:
                if other.token == token:
                    other.end(Goodbye.OPENED_ELSEWHERE)
            line.token = token
        elif why := (self._roster.knock(code, line.address) if code else Goodbye.NO_SEAT):
            line.end(why)
            return
        line.is_in = True
        self.refresh()

    async def _speak(self, line: Line) -> None:
        sent: dict[type[Message], Message] = {}
        while await line.changed.wait() and not line.goodbye:
            line.changed.clear()
            news = [each for each in self._standing(line) if sent.get(type(each)) != each]
            time, last = self._hub.time(), sent.get(messages.Time)
            stopped_or_started = isinstance(last, messages.Time) and last.running != time.running
            if line.token and (news or stopped_or_started):
                news.insert(0, time)
            if line.refusal:
                news.append(messages.Refused(line.refusal))
                line.refusal = ""
            for message in news:
                sent[type(message)] = message
                await _send(line, message)

    def _standing(self, line: Line) -> list[Message]:
        seat = self._roster.seat_of(line.token)
        if seat is not None:
            page = self._hub.pages.get(seat)
            return [messages.Seated(line.token), *([messages.Show(page)] if page else [])]
        if line.is_in and not line.token and self._roster.is_open:
            return [messages.Seats(self._roster.places)]
        if line.is_in:
            line.end(Goodbye.NO_SEAT)
        return []

    async def _beat(self, line: Line) -> None:
        """Ends when the phone has stopped reading, or never said who it is."""
        while line.unanswered < limits.UNANSWERED_BEATS:
            line.unanswered += 1
            if line.is_in:
                await asyncio.wait_for(line.socket.ping(), limits.PATIENCE_SECONDS)
            await asyncio.sleep(limits.BEAT_SECONDS)
            if line.is_in:
                await _send(line, self._hub.time())


async def _send(line: Line, message: Message) -> None:
    async with asyncio.timeout(limits.PATIENCE_SECONDS):
        await line.socket.send_str(msgspec.json.encode(message).decode())
