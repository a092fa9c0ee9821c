"""Rewrites a message in plainer words, and tags them as a description by parts needs them."""

import re
from functools import cache

from brickparty3d.listener.following import Message
from brickparty3d.listener.phrase_book import PhraseBook, tables_in
from brickparty3d.listener.spelling import WORD
from brickparty3d.listener.tokens import END, Token, tokens_of
from brickparty3d.listener.vocabulary import Tag, mended, vocabulary

_LONGEST_PHRASE = 8
_SIZES = {"w": "wide", "h": "high", "d": "deep", "l": "long"}
_SHORT_SIZE = re.compile(r"\b(\d)([whdl])\b")
_RANGE = re.compile(r"(?<=s )(\d)-(\d)\b(?!-)")


@cache
def plain_wordings() -> PhraseBook[str]:
    tables = tables_in("parts")
    book: PhraseBook[str] = PhraseBook(tables["lists"])
    for plain, patterns in tables["plainly"].items():
        book.add(patterns, plain)
    return book


@cache
def hints() -> dict[str, frozenset[str]]:
    """Return the names that hint at a part being "tall" or "low", and on "top" or at a "side"."""
    return {hint: frozenset(names.split()) for hint, names in tables_in("parts")["hints"].items()}


def plain_tokens(message: Message) -> list[Token]:
    text = _SHORT_SIZE.sub(lambda size: f"{size[1]} {_SIZES[size[2]]}", message.text)
    words = [_spelt(word) for word in WORD.findall(_RANGE.sub(r"\1 to \2", text))]
    plain, at = [], 0
    while at < len(words):
        found = plain_wordings().matches(words[at : at + _LONGEST_PHRASE])
        count, (wording, *_) = found[0] if found else (1, [words[at]])
        plain.append(wording)
        at += count
    tokens = tokens_of(" ".join(plain), message.facing)[0]
    padded = [END, *tokens, END, END]
    return [
        each
        for at, token in enumerate(tokens, 1)
        for each in _retagged(token, padded[at - 1], padded[at + 1], padded[at + 2])
    ]


def _spelt(word: str) -> str:
    word = word if word in plain_wordings().words else mended(word)
    tag, value = vocabulary().meanings.get((word,), (Tag.NAME, word))
    return value if tag is Tag.NUMBER and word != "one" else word


def _retagged(token: Token, before: Token, after: Token, later: Token) -> list[Token]:
    """Take the names of bricks and of their limbs as ordinary words."""
    if (
        token.means(Tag.NOUN, "one")
        and before.text in ("side", "top", "end")
        and after.value in ("on", "at")
    ):
        return [token._replace(tag=Tag.NUMBER, value="1")]
    if token.text == "face" and before.means(Tag.DET, "the") and after.value != "of":
        return [token._replace(tag=Tag.NAME, value="visage")]
    is_a_noun = before.tag in (Tag.DET, Tag.NUMBER) and after.tag in (Tag.VERB, Tag.BREAK, Tag.PREP)
    if token.text.startswith("upright") and (is_a_noun or token.plural):
        return [token._replace(tag=Tag.NAME, value="upright")]
    if token.text == "faces" and before.tag in (Tag.SIDE, Tag.SPOT, Tag.NUMBER, Tag.DET):
        return [Token(Tag.SPOT, "side", "faces", plural=True)]
    if token.text == "dot" and after.tag is not Tag.PREP:
        return []
    if token.means(Tag.BRICK, "dot") or (token.value == "cube" and "single" in token.text):
        return [Token(Tag.ADJECTIVE, "single"), token._replace(tag=Tag.NOUN, value="cube")]
    is_an_order = before.tag not in (Tag.DET, Tag.ADJECTIVE, Tag.COLOUR, Tag.SIDE, Tag.SPOT)
    is_an_order |= before.tag is not Tag.DET and later.tag in (Tag.COLOUR, Tag.NOUN)
    if token.text in ("stick", "stack") and is_an_order and after.tag in (Tag.DET, Tag.NUMBER):
        return [token._replace(tag=Tag.VERB, value="add" if token.text == "stick" else "stack")]
    if token.text in ("first", "last") and before.tag not in (
        Tag.DET,
        Tag.BREAK,
        Tag.PREP,
        Tag.MARK,
    ):
        return []
    if token.tag is Tag.VERB and before.means(Tag.DET, "the", "a"):
        return [token._replace(tag=Tag.NAME, value=token.text)]
    if token.text.startswith(("stacked ", "piled ")) and token.tag is Tag.PREP:
        return [Token(Tag.STANCE, "piled"), token]
    if token.means(Tag.LIMB, "tip") and after.text not in ("is", ":"):
        return [token._replace(tag=Tag.SPOT, value="end")]
    is_an_owner = (
        token.plural
        and before.means(Tag.DET, "the")
        and token.tag in (Tag.NAME, Tag.NOUN, Tag.LIMB)
    )
    if (
        is_an_owner
        and after.tag in (Tag.SIDE, Tag.SPOT, Tag.ORDINAL)
        and later.tag in (Tag.NOUN, Tag.SPOT, Tag.SIDE)
    ):
        owner = token._replace(tag=Tag.NAME, value=name_of(token), plural=False)
        return [owner, Token(Tag.MARK, "owns")]
    if token.text in ("this one is", "this one has") and after.tag is not Tag.DET:
        return [Token(Tag.PRONOUN, "it", "this one"), Token(Tag.VERB, "be", "is")]
    if token.tag in (Tag.BRICK, Tag.LIMB):
        return [token._replace(tag=Tag.NAME, value=name_of(token))]
    if token.means(Tag.NOUN, "ground") and before.tag not in (Tag.DET, Tag.PREP):
        return [token._replace(value="slab")]
    if token.text == "across" and after.tag in (Tag.DET, Tag.PRONOUN) and after.value != "a":
        return [token._replace(tag=Tag.PREP, value="along")]
    if token.means(Tag.MARK, "owns") and _opens_a_predicate(after, later):
        return [Token(Tag.VERB, "be", "is")]
    if token.means(Tag.MARK, "rising", "falling") and after.means(Tag.PREP, "from", "of"):
        return [token._replace(tag=Tag.WAY, value="up" if token.value == "rising" else "down")]
    return [token]


def _opens_a_predicate(token: Token, after: Token) -> bool:
    """Return whether an "'s" before these words is short for "is"."""
    if token.tag is Tag.NUMBER:
        return after.tag not in (Tag.SIDE, Tag.SPOT)
    return token.tag in (Tag.DET, Tag.PREP, Tag.STANCE, Tag.ALIGN, Tag.VERB)


def name_of(token: Token) -> str:
    """Return the last word of a noun, in the singular."""
    if token.tag in (Tag.NAME, Tag.COLOUR):
        return token.value
    word = (token.text.split() or [""])[-1]
    return word.removesuffix("s") if token.plural else word
