"""Finds the phrases of a message that ask for something which no reader can have built.

It goes by the words alone, so it holds whichever reader took the message.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import dropwhile, takewhile
from typing import NamedTuple

from brickparty3d.listener.laying.lexicon import lexicon
from brickparty3d.listener.laying.poses import BARS
from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.short_talk import gist_of
from brickparty3d.listener.tokens import END, Token
from brickparty3d.listener.vocabulary import Tag

_NAMES = (Tag.NAME, Tag.LIMB)
_PLACES = (Tag.PREP, Tag.SIDE, Tag.WAY, Tag.ALIGN)
_DEGREES = (Tag.ADJECTIVE, Tag.MARK)
_NO_PLACES = ("of", "for", "with", "than")
_BRINGING = ("give", "with", "has", "have", "gets", "add", "put", "plus", "needs", "need")
_A_SIZE = re.compile(r"(?:just |only |it's |it is )?(\d+)(?: cubes?| blocks?)?( long| high| tall)?")


class Unheeded(NamedTuple):
    tokens: list[Token]
    name: str = ""  # This is the part that it brings in with no size. An unknown order has none.
    place: str = ""

    @property
    def words(self) -> str:
        return Clause(self.tokens).words

    def sized(self, answer: str) -> str:
        """Return the whole instruction if an answer is only a size, or else the answer."""
        size = _A_SIZE.fullmatch(gist_of(answer.lower()))
        if not size:
            return answer
        form = {"": "{} cubes", " long": "a row of {}"}.get(size[2] or "", "a stack of {}")
        return f"add {form.format(size[1])} {self.place} for the {self.name}"


def names_in(tokens: Iterable[Token]) -> set[str]:
    return {_singular(token) for token in tokens if token.tag in _NAMES}


def names_of(scene: Scene) -> set[str]:
    """Return the words that may mean something that is built."""
    names = {name for part in scene.parts if not part.brick for name in part.names}
    has_limbs = any(part.brick and part.brick not in BARS for part in scene.parts)
    return names | lexicon().words if has_limbs else names


def unheeded(tokens: list[Token], known: Collection[str]) -> Iterator[Unheeded]:
    """Yield each new part with no size, and each order with an unknown verb."""
    phrases = list(_phrases(tokens))
    is_talk = False
    for at, (link, phrase) in enumerate(phrases):
        is_talk &= link.value in ("comma", "and", "with", "colon") and link.text != "but"
        is_talk |= link.text == "so" or any(map(_is_talk, phrase))
        if is_talk or any(map(_gives_a_size, phrase)) or _is_sized_next(phrases[at + 1 :]):
            continue
        others = names_in([token for _, each in phrases if each is not phrase for token in each])
        if found := _new_part(link, phrase, {*known, *others}) or _unknown_order(link, phrase):
            yield found


def _phrases(tokens: list[Token]) -> Iterator[tuple[Token, list[Token]]]:
    """Cut tokens at each break, and yield each phrase with the word that led to it."""
    link, phrase = END, []
    for token in [*tokens, END]:
        if token.tag not in (Tag.BREAK, Tag.FIX) and not token.means(Tag.PREP, "with"):
            phrase.append(token)
            continue
        if phrase and token.value != "ask":
            yield link, phrase
        link, phrase = token, []


def _is_talk(token: Token) -> bool:
    is_room = token.text in ("room", "leave")
    return (
        is_room
        or token.tag is Tag.ASIDE
        or token.means(Tag.MARK, "not", "except", "total", "planar")
    )


def _gives_a_size(token: Token) -> bool:
    """Return whether a word tells how much to build, so that a reader may have built it."""
    return (
        token.tag in (Tag.NUMBER, Tag.BRICK, Tag.COLOUR)
        or token.means(Tag.MARK, "same", "again", "through", "rising", "falling")
        or token.means(Tag.VERB, "mirror", "repeat", "fill", "cover")
        or token.means(Tag.NOUN, "cube", "piece", "stack", "row", "layer", "half", "gap", "notch")
    )


def _is_sized_next(later: list[tuple[Token, list[Token]]]) -> bool:
    """Return whether a size follows, as in "then the tail: two cubes" or "... It is two long"."""
    for link, phrase in later:
        is_about_it = phrase[0].tag is Tag.PRONOUN or phrase[0].means(Tag.DET, "each", "its")
        is_about_it |= len(phrase) > 1 and phrase[1].tag in (Tag.PRONOUN, Tag.DIMENSION)
        if link.value not in ("comma", "colon", "with", "fix") and not is_about_it:
            break
        if any(map(_gives_a_size, phrase)):
            return True
    return False


def _new_part(link: Token, phrase: list[Token], known: Collection[str]) -> Unheeded | None:
    opening = list(takewhile(lambda token: token.tag in (Tag.VERB, Tag.PRONOUN), phrase))
    rest = phrase[len(opening) :]
    noun = list(dropwhile(lambda token: token.tag in (Tag.DET, Tag.ADJECTIVE), rest))
    if noun and rest[0].text == "some" and noun[0].tag is Tag.PREP:
        return Unheeded(phrase, Clause(rest).words, Clause(noun).words)
    if not noun or noun[0].tag not in _NAMES or _singular(noun[0]) in known:
        return None
    if [token.text for token in opening] in (["it", "is"], ["its"]):
        return None  # "It is a horse from the side" tells of the whole.
    has_an_article = rest[0].means(Tag.DET, "a", "the")
    if not has_an_article and not (noun[0].plural and rest[0].tag is not Tag.DET):
        return None
    place = list(dropwhile(lambda t: t.tag not in _PLACES or t.value in _NO_PLACES, noun[1:]))
    is_brought = any(token.text in _BRINGING for token in (link, *opening))
    is_brought = (is_brought and rest[0].value != "the") or link.value == "then"
    is_compared = any(token.text.endswith("er") for token in noun[1:] if token.tag in _DEGREES)
    is_made = any(token.text == "make" for token in opening) and len(noun) > 1
    if not (place or is_brought or is_compared or is_made):
        return None
    return Unheeded(phrase, noun[0].text, Clause(place).words)


def _unknown_order(link: Token, phrase: list[Token]) -> Unheeded | None:
    """Return a phrase such as "bevel the right edge"."""
    verb, *rest = phrase
    is_a_verb = verb.tag is Tag.NAME and not verb.text.endswith(("s", "ing", "ed", "ly"))
    is_a_verb |= verb.text == "round" and bool(rest) and rest[0].text == "off"
    rest = rest[1:] if rest and rest[0].text in ("off", "out", "up", "down") else rest
    is_aimed = any(token.tag in (Tag.SIDE, Tag.SPOT, Tag.NOUN) for token in rest[1:3])
    if link.value != "with" and is_a_verb and is_aimed and rest[0].means(Tag.DET, "the", "its"):
        return Unheeded(phrase)
    return None


def _singular(token: Token) -> str:
    return token.text.split()[-1].removesuffix("s") if token.tag is Tag.LIMB else token.value
