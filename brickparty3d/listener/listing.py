"""Rewrites a sentence that tells of its things one by one as a single thing with a list."""

from brickparty3d.listener.chunks import Chunk
from brickparty3d.listener.phrases import Heading, Noun, Place, Relation
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import AROUND

_UPWARD = ("on", "at", "the", "down", "up", "top", "it")
_SHARED = Chunk(Token(Tag.MARK, "shared"), [Token(Tag.MARK, "shared", "one")])
LISTED = Chunk(Token(Tag.BREAK, "and"), [Token(Tag.BREAK, "and", "and")])


def listed(chunks: list[Chunk]) -> list[Chunk]:
    return _with_places_listed(_with_colours_stacked(chunks))


def _is_a_link(chunk: Chunk) -> bool:
    word = chunk.phrase
    return isinstance(word, Token) and (word.tag is Tag.BREAK or word.text == "with")


def _with_colours_stacked(chunks: list[Chunk]) -> list[Chunk]:
    """Reword "green on the bottom, then two yellow, then red" as one stack."""
    found = [at for at, chunk in enumerate(chunks) if _is_a_colour(chunk.phrase)]
    if len(found) < 3:
        return chunks
    span = chunks[found[0] : found[-1] + 1]
    rest = [c for c in span if not (_is_a_colour(c.phrase) or _is_a_link(c))]
    words = {token.value for chunk in chunks[found[0] :] for token in chunk.tokens}
    is_upward = all(t.value in _UPWARD for chunk in rest for t in chunk.tokens)
    begins = "down" in words or any(t.text == "first" for c in span for t in c.tokens)
    if not (is_upward and begins) or words & {"left", "right"}:
        return chunks
    nouns = [noun for chunk in span if isinstance(noun := chunk.phrase, Noun)]
    height = sum(noun.number or 1 for noun in nouns if noun.colours)
    stack = Noun("a", "stack", amount=height, colours=nouns[-1].colours)
    tokens = [token for chunk in chunks[found[0] :] for token in chunk.tokens]
    return [*chunks[: found[0]], Chunk(stack, tokens)]


def _is_a_colour(phrase: object) -> bool:
    if not isinstance(phrase, Noun) or phrase.det == "the" or phrase.sizes or phrase.dims:
        return False
    return len(phrase.colours) == 1 and phrase.kind in ("", "cube", "one")


def _with_places_listed(chunks: list[Chunk]) -> list[Chunk]:
    """Reword "two posts, one at each end" as a thing with a list of places."""
    for at, chunk in enumerate(chunks):
        head = chunk.phrase
        if not isinstance(head, Noun) or head.brick or head.is_pronoun:
            continue
        items = [n for n in range(at + 1, len(chunks) - 1) if _is_an_item(chunks, n, head)]
        if items and _is_shared_out(head, items, chunks):
            return _as_a_list(chunks, items)
    return chunks


def _is_an_item(chunks: list[Chunk], at: int, head: Noun) -> bool:
    """Return whether a chunk is "one", "the other" or a name said again, with a place after it."""
    noun = chunks[at].phrase
    if not isinstance(noun, Noun) or not isinstance(chunks[at + 1].phrase, Place | Heading):
        return False
    is_one = noun in (Noun(number=1), Noun(kind="one"), Noun("another"), Noun("another", "one"))
    is_one |= noun in (Noun("the", spots=("other",)), Noun("the", "one", spots=("other",)))
    return is_one or (noun == head and bool(head.names) and not head.is_sized)


def _is_shared_out(head: Noun, items: list[int], chunks: list[Chunk]) -> bool:
    places = [place for at in items if isinstance(place := chunks[at + 1].phrase, Place)]
    is_spread = any(len(p.ways) > 1 or (p.target and p.target.det == "each") for p in places)
    is_a_title = not any(isinstance(chunk.phrase, Place) for chunk in chunks[: items[0]])
    if head.names and (head.det == "each" or (head.plural and not head.number and is_a_title)):
        return len(items) > 1 or is_spread
    if not head.number or head.number < 2 or head.is_definite:
        return False
    is_named = bool(head.names) or head.kind == "stack"
    is_a_base = not is_named and any(place.relation is Relation.ON for place in places)
    is_placed = any(isinstance(chunk.phrase, Place) for chunk in chunks[: items[0]])
    return (len(items) == head.number or is_spread) and (is_placed or not is_a_base)


def _as_a_list(chunks: list[Chunk], items: list[int]) -> list[Chunk]:
    kept: list[Chunk] = []
    for at, chunk in enumerate(chunks):
        if at - 1 in items and isinstance(chunk.phrase, Heading) and chunk.phrase.way in AROUND:
            kept.append(chunk._replace(phrase=Place(Relation.SIDE, None, (chunk.phrase.way,))))
            continue
        if at not in items:
            kept.append(chunk)
            continue
        while kept and isinstance(word := kept[-1].phrase, Token) and word.tag is Tag.BREAK:
            kept.pop()
        kept.append(_SHARED if at == items[0] else LISTED)
    return kept
