"""Tells a part of the thing being placed, like "its stem", from a thing of its own."""

from brickparty3d.listener.chunks import Chunk
from brickparty3d.listener.phrases import (
    Alignment,
    Heading,
    Noun,
    Place,
)
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag


def is_own_part(chunks: list[Chunk], at: int, has_head: bool) -> bool:
    """Return whether a noun is a part of the thing being placed, like "its stem"."""
    noun = chunks[at].phrase
    if not isinstance(noun, Noun) or noun.brick or (noun.of and not noun.of.is_pronoun):
        return False
    verbs = [c.phrase for c in chunks[:at] if isinstance(c.phrase, Token)][-2:]
    if any(
        verb.means(Tag.VERB, "remove", "take", "move", "mirror", "repeat", "flip") for verb in verbs
    ):
        return False
    after = _linked_to(chunks, at)
    if not is_placed(chunks, at) or (noun.names and not noun.limb and not noun.kind):
        return False
    if noun.limb:
        return has_head or bool(noun.of) or (isinstance(after, Heading) and noun.det != "a")
    is_turned = isinstance(after, Heading) or (isinstance(after, Place) and not after.target)
    is_turned |= isinstance(after, Alignment) and after.kind == "out" and after.cells is None
    return noun.of is not None or (
        is_turned and bool(noun.sides) and noun.kind in ("half", "") and not noun.number
    )


def _linked_to(chunks: list[Chunk], at: int) -> object:
    rest = (chunk.phrase for chunk in chunks[at + 1 : at + 5])
    return next((p for p in rest if not (isinstance(p, Token) and _may_link(p))), None)


def is_placed(chunks: list[Chunk], at: int) -> bool:
    """Return whether a noun is followed by where it goes or which way it points."""
    return isinstance(_linked_to(chunks, at), Place | Heading | Alignment)


def _may_link(word: Token) -> bool:
    return word.tag in (Tag.NAME, Tag.STANCE) or word.means(
        Tag.VERB, "be", "point", "run", "lay", "stand", "fill", "add", "cover"
    )
