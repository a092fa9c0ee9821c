"""Keeps the join code, which phone holds which seat, and the guests who have none.

Every phone with a token has a number. One below `FIRST_GUEST` is a seat of the game.
"""

import hashlib
import secrets
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from threading import RLock
from typing import NamedTuple

from brickparty3d.net import limits
from brickparty3d.net.messages import Goodbye, LobbySeat
from brickparty3d.protocol.cast import CAST
from brickparty3d.text.catalogue import current_language, tr
from brickparty3d.text.language import Language
from brickparty3d.text.names import folded, typed_name

# No vowels, so that no code spells a word, and none of the letters that pass for digits.
_LETTERS = "CDFGHJKLMNPQRTVWXYZ"
_CODE_LENGTH = 4
FIRST_GUEST = 100


class Guest(NamedTuple):
    """Someone in an open lobby, or who watches a game. At first they have no name."""

    number: int
    name: str = ""
    character: str = ""
    has_phone: bool = True


class Roster:
    """The seats, the guests and their tokens. The game's thread and the server's both use it."""

    def __init__(self, clock: limits.Clock) -> None:
        self._clock, self._lock = clock, RLock()
        self._names: dict[int, str] = {}
        self._cast: Sequence[tuple[str, str]] = ()  # Every seat has a name and a character.
        self._guests: dict[int, Guest] = {}
        self._guest_numbers = count(FIRST_GUEST)
        self._hashes: dict[int, str] = {}  # The tokens themselves are kept only by the phones.
        self._languages: dict[str, Language] = {}  # These go by hash, so they follow a phone.
        # The phones of a continued game have yet to return, so these seats can still be claimed.
        self._expected: set[int] = set()
        # This is the code and the time when it expires.
        self._code: tuple[str, float] | None = None
        self._wrong_codes = limits.RateLimiter(limits.WRONG_CODES, clock)
        self.offers_seats = True  # Otherwise the code makes a phone a guest at once.
        self.locked_characters: tuple[str, ...] = ()  # Stars have yet to open these.

    @property
    def places(self) -> tuple[LobbySeat, ...]:
        """Return every person's seat."""
        with self._lock:
            cast = {n: character for n, (_, character) in enumerate(self._cast)}
            return tuple(
                LobbySeat(n, name, self._is_taken(n), cast.get(n, ""))
                for n, name in self._names.items()
            )

    @property
    def guests(self) -> tuple[Guest, ...]:
        """Return the guests. Those with a name are in the order in which they gave one."""
        with self._lock:
            return tuple(self._guests.values())

    @property
    def seat_hashes(self) -> dict[int, str]:
        """Return what a saved game needs to know its phones again."""
        with self._lock:
            return {n: each for n, each in self._hashes.items() if n in self._names}

    @property
    def is_open(self) -> bool:
        """Return whether new phones may join."""
        return self._code is not None

    def seat_players(self, names: Mapping[int, str], cast: Sequence[tuple[str, str]] = ()) -> None:
        """Seat the people of a game. A phone stays with whoever keeps a seat, or gets a new one."""
        with self._lock:
            new_seats = {name: n for n, name in names.items() if n not in self._names}
            for seat, name in self._names.items():
                if names.get(seat) == name:
                    continue
                if name in new_seats and self._is_taken(seat):
                    self._hashes[new_seats[name]] = self._hashes[seat]
                self.free(seat)
            self._names, self._cast = dict(names), cast

    def expect(self, hashes: Mapping[int, str]) -> None:
        """Let the phones of a saved game return to their seats."""
        with self._lock:
            for seat in hashes.keys() & self._names.keys() - self._hashes.keys():
                self._hashes[seat] = hashes[seat]
                self._expected.add(seat)

    def sit_down(self, guest: int, seat: int) -> None:
        """Give a guest a seat that has no phone."""
        with self._lock:
            if guest in self._guests and not self._is_taken(seat):
                self.free(seat)
                if self._guests.pop(guest).has_phone:
                    self._hashes[seat] = self._hashes.pop(guest)

    def stand_up(self) -> None:
        """Make everyone in a seat a guest again, ahead of those who watched."""
        with self._lock:
            watchers, self._guests = self._guests, {}
            for seat in self._names:
                number, has_phone = next(self._guest_numbers), self._is_taken(seat)
                self._guests[number] = Guest(number, *self._cast[seat], has_phone)
                if has_phone:
                    self._hashes[number] = self._hashes[seat]
            self._guests |= watchers
            self.seat_players({})

    def invite(self, offers_seats: bool | None = None) -> tuple[str, float]:
        """Let phones join, and return the code and its seconds left.

        A code is renewed when it has expired, and when it would let a phone do something else.
        """
        with self._lock:
            now = self._clock()
            if offers_seats is not None and offers_seats != self.offers_seats:
                self.offers_seats, self._code = offers_seats, None
            if self._code is None or now >= self._code[1]:
                code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
                self._code = code, now + limits.CODE_SECONDS
            return self._code[0], self._code[1] - now

    def stop_inviting(self) -> None:
        """Withdraw the code. Phones that have a token keep it."""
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
            is_free = seat in self._names and not self._is_taken(seat)
            return self._new_token(seat) if self.is_open and self.offers_seats and is_free else None

    def add_guest(self, online: Collection[int]) -> str | None:
        """Return a new guest's token. In a full room one who is away makes way, or nobody can."""
        with self._lock:
            if len(self._guests) >= limits.GUESTS:
                away = [g for g in self._guests.values() if g.has_phone and g.number not in online]
                if not away:
                    return None
                self.free(min(away, key=lambda guest: bool(guest.name)).number)
            number = next(self._guest_numbers)
            self._guests[number] = Guest(number)
            return self._new_token(number)

    def add_guest_without_phone(self, name: str, character: str) -> str:
        """Add someone at the computer. Return why they cannot be added, or else nothing."""
        with self._lock:
            number = next(self._guest_numbers)
            self._guests[number] = Guest(number, has_phone=False)
            if refusal := self.name_guest(number, name, character):
                self.free(number)
            return refusal

    def name_guest(self, number: int, name: str, character: str) -> str:
        """Give a guest a name and a character. Return why they cannot have them, or nothing."""
        name = typed_name(name).strip()
        with self._lock:
            if number not in self._guests:
                return tr("Your name stays for the whole game")
            if not folded(name):
                return tr("Type your name first")
            if any(folded(name) == folded(other) for other, _ in self._others(number)):
                return tr("There is a {name} here already. Add an initial, perhaps?", name=name)
            if character not in CAST or character in self.taken_characters(number):
                return tr("Somebody else has that character. Pick another!")
            guest = self._guests[number] if self._guests[number].name else self._guests.pop(number)
            self._guests[number] = guest._replace(name=name, character=character)
            return ""

    def taken_characters(self, number: int | None = None) -> tuple[str, ...]:
        """Return the characters that this guest cannot have: everyone else's, and the locked."""
        with self._lock:
            return (*(character for _, character in self._others(number)), *self.locked_characters)

    def number_of(self, token: str) -> int | None:
        """Return the number of the seat or the guest whose token this is, if any."""
        given = _hashed(token)
        with self._lock:
            return next((n for n, own in self._hashes.items() if _same(given, own)), None)

    def seat_of(self, token: str) -> int | None:
        """Return the seat that this token holds, if any."""
        number = self.number_of(token)
        return None if number is None or number >= FIRST_GUEST else number

    def language_of(self, number: int) -> Language:
        """Return the language of a seat's or a guest's phone. With no phone it is the game's."""
        with self._lock:
            return self._languages.get(self._hashes.get(number, "")) or current_language()

    def note_language(self, token: str, language: Language) -> bool:
        """Note what a phone reads, and return whether that is news."""
        own = _hashed(token)
        with self._lock:
            known = self._hashes.values()
            if own not in known or self._languages.get(own) is language:
                return False
            self._languages = {each: v for each, v in self._languages.items() if each in known}
            self._languages[own] = language
            return True

    def welcome_back(self, token: str) -> bool:
        """Return whether a token is known. Its seat can then no longer be claimed."""
        with self._lock:
            number = self.number_of(token)
            self._expected -= {number}
            return number is not None

    def free(self, number: int) -> None:
        """Take a seat away from its phone, or send a guest away."""
        with self._lock:
            self._hashes.pop(number, None)
            self._guests.pop(number, None)
            self._expected.discard(number)

    def _others(self, number: int | None) -> list[tuple[str, str]]:
        guests = (g for g in self._guests.values() if g.name and g.number != number)
        return [*self._cast, *((guest.name, guest.character) for guest in guests)]

    def _is_taken(self, seat: int) -> bool:
        return seat in self._hashes and seat not in self._expected

    def _new_token(self, number: int) -> str:
        token = secrets.token_urlsafe(24)
        self._hashes[number] = _hashed(token)
        self._expected.discard(number)
        return token


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
