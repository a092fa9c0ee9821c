"""Serves each phone's WebSocket: checks who it is and what it sends, and updates its page."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from brickparty3d.net import limits, messages
from brickparty3d.net.building_messages import Build, Hover, Hovered
from brickparty3d.net.messages import (
    Claim,
    FromPhone,
    Goodbye,
    Hello,
    Message,
    Name,
    Play,
    Press,
    Watch,
)
from brickparty3d.net.shared_state import SharedState
from brickparty3d.protocol.actions import Describe
from brickparty3d.text.catalogue import ENGLISH, current_language, tr
from brickparty3d.text.language import Language

_DECODER = msgspec.json.Decoder(FromPhone | Build | Hover)


class PhoneConnection:
    """Holds one phone's WebSocket.

    Nothing queues for it: when it is ready, it gets the latest state.
    """

    def __init__(
        self, socket: web.WebSocketResponse, address: str, language: Language = ENGLISH
    ) -> None:
        self.socket, self.address, self.language = socket, address, language
        self.admitted = False
        self.token = ""
        self.refusal = ""
        self.goodbye: Goodbye | None = None
        self.unanswered_pings = self.hovers = 0
        self.changed = asyncio.Event()

    def end(self, why: Goodbye) -> None:
        """Ask for the connection to be closed. The first reason given is the one sent."""
        self.goodbye = self.goodbye or why
        self.changed.set()


class PhoneConnections:
    """Holds all the open connections. Every method runs on the server's thread."""

    def __init__(self, shared: SharedState) -> None:
        self._shared, self._roster = shared, shared.roster
        self._phones: set[PhoneConnection] = set()
        self._seated = limits.RateLimiter(limits.MESSAGES, shared.clock)
        self._typed = limits.RateLimiter(limits.TYPED, shared.clock)
        self._unseated = limits.RateLimiter(limits.MESSAGES, shared.clock)

    def refresh(self) -> None:
        """Note which phones are connected, and have every phone brought up to date."""
        phones = [phone for phone in self._phones if phone.token and not phone.goodbye]
        connected = frozenset(phone.token for phone in phones)
        news = [self._roster.note_language(phone.token, phone.language) for phone in phones]
        if any(news) or connected != self._shared.connected:
            self._shared.connected = connected
            self._shared.wake()
        for phone in self._phones:
            phone.changed.set()

    def refuse(self, seat: int, reason: str) -> None:
        """Tell a seat's phone why its action was refused."""
        for phone in self._phones:
            if self._roster.number_of(phone.token) == seat:
                phone.refusal = reason
                phone.changed.set()

    async def end_all(self) -> None:
        """Close every connection because the game has been left."""
        await asyncio.gather(
            *(phone.socket.close(code=Goodbye.GAME_LEFT) for phone in self._phones)
        )

    async def serve(self, request: web.BaseRequest) -> web.WebSocketResponse:
        """Accept a WebSocket, and serve it in the current language until either side ends it."""
        # Automatic replies to pings are off, so that pings count against the limit on messages.
        socket = web.WebSocketResponse(
            timeout=1, autoping=False, compress=False, max_msg_size=limits.MESSAGE_BYTES
        )
        await socket.prepare(request)
        phone = PhoneConnection(socket, request.remote or "", current_language())
        self._phones.add(phone)
        jobs = [
            asyncio.create_task(job(phone))
            for job in (self._receive_all, self._send_changes, self._heartbeat)
        ]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            with suppress(TimeoutError, ConnectionError):
                for job in done:
                    job.result()
        finally:
            for job in jobs:
                job.cancel()
            self._phones.discard(phone)
            self.refresh()
        await asyncio.wait(jobs)
        if phone.goodbye:
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(code=phone.goodbye), 1)
        elif not socket.closed and request.transport:
            request.transport.abort()  # Closing would wait for a phone that does not read.
        return socket

    async def _receive_all(self, phone: PhoneConnection) -> None:
        async for frame in phone.socket:
            if frame.type is WSMsgType.ERROR:
                return
            if not self._spend(phone):
                phone.end(Goodbye.MISBEHAVED)
            elif frame.type is WSMsgType.PONG and phone.admitted:
                phone.unanswered_pings = 0
            elif frame.type is WSMsgType.PING and phone.admitted:
                await phone.socket.pong(frame.data)
            elif not phone.goodbye:
                self.take_in(phone, frame.data)
            if phone.goodbye:
                return

    def take_in(self, phone: PhoneConnection, data: str | bytes) -> None:
        """Handle one message, or end the connection if it is not one that may be sent."""
        try:
            self._handle(phone, _DECODER.decode(data))
        except (ValueError, msgspec.DecodeError):
            phone.end(Goodbye.MISBEHAVED)

    def _spend(self, phone: PhoneConnection) -> bool:
        """Count a message, and return whether it is within the limit.

        Phones with no seat are counted apart, so that they cannot use up the players' allowance.
        """
        if self._roster.seat_of(phone.token) is not None:
            return self._seated.spend(phone.token)
        return self._unseated.spend(phone.token or phone.address)

    def _handle(self, phone: PhoneConnection, message: FromPhone | Build | Hover) -> None:
        match message:
            case Hello(token, code) if not phone.admitted:
                self._admit(phone, token, code)
            case Claim(seat) if phone.admitted:
                # A second tap, or a seat that someone else was quicker to take, does nothing.
                phone.token = phone.token or self._roster.claim(seat) or ""
                self.refresh()
            case Watch() if phone.admitted:
                if not phone.token and self._roster.is_open:
                    self._make_guest(phone)
                self.refresh()
            case Name(name, character) if phone.token:
                if (number := self._roster.number_of(phone.token)) is not None:
                    phone.refusal = self._roster.name_guest(number, name, character)
                phone.changed.set()
                self._shared.wake()
            case Press(id) if phone.token:
                self._shared.presses.append((phone.token, id))
                self._shared.wake()
            case Play(action=Describe()) if phone.token and not self._typed.spend(phone.token):
                phone.refusal = tr("That is too many messages at once. Send it again in a moment")
                phone.changed.set()
            case Play() if phone.token:
                self._shared.plays.append((phone.token, message))
                self._shared.wake()
            case Build() | Hover() if phone.token:
                self._shared.builds.append((phone.token, message))
                self._shared.wake()
                if isinstance(message, Hover):
                    phone.hovers += 1
                    phone.changed.set()
            case _:
                phone.end(Goodbye.MISBEHAVED)

    def _admit(self, phone: PhoneConnection, token: str, code: str) -> None:
        """Admit a phone by its seat's token or by the join code, or else turn it away."""
        if self._roster.welcome_back(token):
            for other in self._phones:
                if other.token == token:
                    other.end(Goodbye.OPENED_ELSEWHERE)
            phone.token = token
        elif why := (self._roster.check_code(code, phone.address) if code else Goodbye.NO_SEAT):
            phone.end(why)
            return
        elif not self._roster.offers_seats:
            self._make_guest(phone)
        phone.admitted = True
        self.refresh()

    def _make_guest(self, phone: PhoneConnection) -> None:
        phone.token = self._roster.add_guest(self._shared.online) or ""
        if not phone.token:
            phone.end(Goodbye.FULL)

    async def _send_changes(self, phone: PhoneConnection) -> None:
        """After each change, send the messages that differ from those last sent."""
        sent: dict[type[Message], Message] = {}
        while await phone.changed.wait() and not phone.goodbye:
            phone.changed.clear()
            news = [each for each in self._current_state(phone) if sent.get(type(each)) != each]
            time, last = self._shared.time(), sent.get(messages.Time)
            stopped_or_started = isinstance(last, messages.Time) and last.running != time.running
            if phone.token and (news or stopped_or_started):
                news.insert(0, time)
            if phone.refusal:
                news.append(messages.Refused(phone.refusal))
                phone.refusal = ""
            for message in news:
                sent[type(message)] = message
                await _send(phone, message)

    def _current_state(self, phone: PhoneConnection) -> list[Message]:
        """Return what this phone should show now. End its connection if it has lost its place."""
        seat = self._roster.number_of(phone.token)
        if seat is not None:
            page = self._shared.pages.get(seat)
            hovered = [Hovered(phone.hovers)] if phone.hovers else []
            tables = *self._shared.tables.get(seat, ()), *hovered
            shown = [messages.Show(page)] if page else []
            return [messages.Seated(phone.token), self._shared.decor, *shown, *tables]
        may_claim = self._roster.is_open and self._roster.offers_seats
        if phone.admitted and not phone.token and may_claim:
            return [messages.Seats(self._roster.places)]
        if phone.admitted:
            phone.end(Goodbye.NO_SEAT)
        return []

    async def _heartbeat(self, phone: PhoneConnection) -> None:
        """Ping the phone, and return once it has stopped reading or has never said who it is."""
        while phone.unanswered_pings < limits.UNANSWERED_BEATS:
            phone.unanswered_pings += 1
            if phone.admitted:
                await asyncio.wait_for(phone.socket.ping(), limits.PATIENCE_SECONDS)
            await asyncio.sleep(limits.BEAT_SECONDS)
            if phone.admitted:
                await _send(phone, self._shared.time())


async def _send(phone: PhoneConnection, message: Message) -> None:
    async with asyncio.timeout(limits.PATIENCE_SECONDS):
        await phone.socket.send_str(msgspec.json.encode(message).decode())
