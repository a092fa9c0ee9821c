"""Encodes numbers as letters and digits that are easy to read out, with a checksum."""

import unicodedata
from typing import NamedTuple

# This is Crockford's base 32, which has no two characters that look alike.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")


class CheckedEncoding(NamedTuple):
    """Defines a base 32 encoding whose last characters make the whole a multiple of a prime.

    One wrong character, or two that changed places, can therefore never give another valid code.
    """

    checks: int  # This is the number of check characters.
    prime: int  # This is just under 32**checks.

    def encode(self, number: int, least: int = 1) -> str:
        whole = number << 5 * self.checks
        whole += -whole % self.prime
        length = max(least, -(-whole.bit_length() // 5))
        return "".join(_ALPHABET[whole >> 5 * n & 31] for n in reversed(range(length)))

    def decode(self, characters: str, least: int = 1) -> int | None:
        """Return the number that `encode` turns into exactly these characters, or None."""
        if not set(characters) <= set(_ALPHABET):
            return None
        whole = sum(
            _ALPHABET.index(character) << 5 * n for n, character in enumerate(reversed(characters))
        )
        number = whole >> 5 * self.checks
        return number if self.encode(number, least) == characters else None


def grouped(characters: str) -> str:
    return "-".join(characters[at : at + 4] for at in range(0, len(characters), 4))


def tidied(text: str) -> str:
    """Return a code in capitals, with no spaces or dashes and with look-alikes replaced."""
    plain = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    return "".join(character for character in plain if character.isalnum())
