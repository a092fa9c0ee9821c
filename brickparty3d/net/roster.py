"""Keeps the join code, and which phone holds which seat."""

import secrets
from collections.abc import Mapping
from threading import RLock

from brickparty3d.net import limits
from brickparty3d.net.messages import Goodbye, LobbySeat

# No vowels, so that no code spells a word, and none of the letters that pass for digits.
_LETTERS = "CDFGHJKLMNPQRTVWXYZ"
_CODE_LENGTH = 4


class Roster:
    """The seats and their tokens. The game's thread and the server's both use it."""

    def __init__(self, clock: limits.Clock) -> None:
        self._clock, self._lock = clock, RLock()
        self._names: dict[int, str] = {}
        self._tokens: dict[int, str] = {}
        # This is the code and the time when it expires.
        self._code: tuple[str, float] | None = None
        self._wrong_codes = limits.RateLimiter(limits.WRONG_CODES, clock)

    @property
    def places(self) -> tuple[LobbySeat, ...]:
        """Return every person's seat."""
        with self._lock:
            return tuple(LobbySeat(n, name, n in self._tokens) for n, name in self._names.items())

    @property
    def is_open(self) -> bool:
        """Return whether new phones may join."""
        return self._code is not None

    def seat_players(self, names: Mapping[int, str]) -> None:
        """Seat the people of a new game. Whoever has the same seat as before keeps their phone."""
        with self._lock:
            self._tokens = {
                n: token for n, token in self._tokens.items() if names.get(n) == self._names[n]
            }
            self._names = dict(names)

    def invite(self) -> tuple[str, float]:
        """Let phones join, and return the code and its seconds left. An expired code is renewed."""
        with self._lock:
            now = self._clock()
            if self._code is None or now >= self._code[1]:
                code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
                self._code = code, now + limits.CODE_SECONDS
            return self._code[0], self._code[1] - now

    def stop_inviting(self) -> None:
        """Withdraw the code. Phones that have a seat keep it."""
        with self._lock:
            self._code = None

    def check_code(self, code: str, address: str) -> Goodbye | None:
        """Return why a phone is turned away, or None to let it in.

        Past the limit on wrong codes the right one fails too, or guessing would find it.
        """
        with self._lock:
            if not self._wrong_codes.has_room(address):
                return Goodbye.TOO_MANY_CODES
            if self._code and self._clock() < self._code[1] and _same(code.upper(), self._code[0]):
                return None
            self._wrong_codes.spend(address)
            return Goodbye.WRONG_CODE

    def claim(self, seat: int) -> str | None:
        """Take a seat and return its new token, or return None if the seat cannot be had."""
        with self._lock:
            if not self.is_open or seat not in self._names or seat in self._tokens:
                return None
            self._tokens[seat] = secrets.token_urlsafe(24)
            return self._tokens[seat]

    def seat_of(self, token: str) -> int | None:
        """Return the seat that this token holds, if any."""
        with self._lock:
            return next((n for n, own in self._tokens.items() if _same(token, own)), None)

    def free(self, seat: int) -> None:
        """Take a seat away from its phone."""
        with self._lock:
            self._tokens.pop(seat, None)


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
