"""Keeps the place in a message, and the fragments that it has been cut into so far."""

from itertools import takewhile

from brickparty3d.listener.parts.numbers import measure
from brickparty3d.listener.parts.telling import STRENGTHS, Telling
from brickparty3d.listener.tokens import Cursor, Token
from brickparty3d.listener.vocabulary import Tag

_NEARBY = 6


class Cutter(Cursor):
    def __init__(self, tokens: list[Token]) -> None:
        super().__init__(tokens)
        self.fragments = [Telling("message")]
        self.start = 0  # The latest fragment begins at this word.
        self.own_edge = -2  # A side with no preposition ends at this word.
        self.relation = ""  # This is the last one of the sentence, which a list may go on with.

    @property
    def now(self) -> Telling:
        return self.fragments[-1]

    def add(self, more: Telling) -> None:
        self.fragments[-1] = self.now.joined(more)

    def opens_at(self, at: int) -> bool:
        """Return whether nothing but breaks has come in the fragment before a word."""
        return all(token.tag in (Tag.BREAK, Tag.FIX) for token in self.tokens[self.start : at])

    def cut(self, opener: str, at: int) -> None:
        """Begin a new fragment. Of two breaks in a row, the stronger opens it."""
        said = [token.text for token in self.tokens[self.start : at] if token.tag is not Tag.BREAK]
        if said:
            self.now.words = " ".join(said)
            self.fragments.append(Telling(opener))
        else:
            self.now.opener = max(self.now.opener, opener, key=STRENGTHS.__getitem__)
        self.start = at

    def skip_to_a_break(self) -> None:
        while self.peek().tag is not Tag.BREAK:
            self.step()

    def sees_a_measure(self, ahead: int = 0) -> bool:
        start = self.at + ahead
        return measure(Cursor(self.tokens[start : start + 2 * _NEARBY])) is not None

    def words_to(self, value: str, start: int) -> int:
        """Return how many words lead to the end of a nearby one, or 0 if it is not there."""
        nearby = takewhile(lambda t: t.tag is not Tag.BREAK, self.tokens[start : start + _NEARBY])
        return next((at for at, token in enumerate(nearby, 1) if token.value == value), 0)
