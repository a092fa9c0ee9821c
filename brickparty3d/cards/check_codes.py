"""Numbers as letters and digits that people can read out and type, with a check at the end."""

import unicodedata
from typing import NamedTuple

# Crockford's base 32, which has no two characters that look alike.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")


class Spelling(NamedTuple):
    """The last characters make the whole a multiple of a prime.

    So one wrong character, or two that changed places, can never give another code.
    """

    checks: int  # characters
    prime: int  # just under 32**checks

    def spell(self, number: int, least: int = 1) -> str:
        whole = number << 5 * self.checks
        whole += -whole % self.prime
        length = max(least, -(-whole.bit_length() // 5))
        return "".join(_ALPHABET[whole >> 5 * n & 31] for n in reversed(range(length)))

    def number(self, marks: str, least: int = 1) -> int | None:
        """None unless `spell` gives exactly these characters."""
        if not set(marks) <= set(_ALPHABET):
            return None
        whole = sum(_ALPHABET.index(mark) << 5 * n for n, mark in enumerate(reversed(marks)))
        number = whole >> 5 * self.checks
        return number if self.spell(number, least) == marks else None


def grouped(marks: str) -> str:
    return "-".join(marks[at : at + 4] for at in range(0, len(marks), 4))


def tidied(text: str) -> str:
    """A code as it was meant, whatever its letter case, spaces, dashes and look-alikes."""
    plain = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    return "".join(mark for mark in plain if mark.isalnum())
