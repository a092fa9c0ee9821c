"""Rewrites a sentence that places its things one by one as one thing with a list of places."""

from brickparty3d.listener.chunks import Chunk
from brickparty3d.listener.phrases import Noun, Place, Relation
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag

LISTED = Chunk(Token(Tag.BREAK, "and"), [Token(Tag.BREAK, "and", "and")])


def with_lists_of_places(chunks: list[Chunk]) -> list[Chunk]:
    """Reword "two posts, one at each end" and "a wing on the left and a wing on the right"."""
    for at, chunk in enumerate(chunks):
        head = chunk.phrase
        if not isinstance(head, Noun) or head.brick or head.is_pronoun:
            continue
        items = [n for n in range(at + 1, len(chunks) - 1) if _is_an_item(chunks, n, head)]
        if items and _is_shared_out(head, items, chunks):
            return _as_a_list(chunks, items, opens=True)
        if items and _is_repeated(head, items, chunks[at:], at):
            return _as_a_list(chunks, items, opens=False)
    return chunks


def _is_an_item(chunks: list[Chunk], at: int, head: Noun) -> bool:
    """Return whether a chunk is "one", "the other" or a name said again, with a place after it."""
    noun = chunks[at].phrase
    if not isinstance(noun, Noun) or not isinstance(chunks[at + 1].phrase, Place):
        return False
    is_one = noun in (Noun(number=1), Noun(kind="one"), Noun("another"), Noun("another", "one"))
    is_one |= noun in (Noun("the", spots=("other",)), Noun("the", "one", spots=("other",)))
    return is_one or (noun == head and bool(head.names) and not head.is_sized)


def _is_shared_out(head: Noun, items: list[int], chunks: list[Chunk]) -> bool:
    if head.det == "each" and head.names:
        return len(items) > 1
    if not head.number or head.number < 2 or head.is_definite:
        return False
    places = [place for at in items if isinstance(place := chunks[at + 1].phrase, Place)]
    is_spread = any(len(p.ways) > 1 or (p.target and p.target.det == "each") for p in places)
    is_named = bool(head.names) or head.kind == "stack"
    is_a_base = not is_named and any(place.relation is Relation.ON for place in places)
    is_placed = any(isinstance(chunk.phrase, Place) for chunk in chunks[: items[0]])
    return (len(items) == head.number or is_spread) and (is_placed or not is_a_base)


def _is_repeated(head: Noun, items: list[int], rest: list[Chunk], at: int) -> bool:
    return head.det == "a" and all(rest[n - at].phrase == head for n in items)


def _as_a_list(chunks: list[Chunk], items: list[int], opens: bool) -> list[Chunk]:
    listed: list[Chunk] = []
    for at, chunk in enumerate(chunks):
        if at not in items:
            listed.append(chunk)
            continue
        while listed and isinstance(word := listed[-1].phrase, Token) and word.tag is Tag.BREAK:
            listed.pop()
        if not (opens and at == items[0]):
            listed.append(LISTED)
    return listed
