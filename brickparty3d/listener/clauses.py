"""Groups a message's phrases into clauses, each of which is one instruction.

A sentence is first cut at every comma, "and" and second thing to build. A piece with nothing of
its own to build then joins the piece before or after it.
"""

from collections.abc import Iterator

from brickparty3d.listener.chunks import Chunk, chunks_of
from brickparty3d.listener.gathering import is_a_course
from brickparty3d.listener.joining import (
    QUIET_VERBS,
    Piece,
    has_a_head,
    has_an_order,
    is_a_word,
    joined_pieces,
    only_describes,
)
from brickparty3d.listener.listing import listed
from brickparty3d.listener.phrases import (
    Clause,
    Noun,
    Place,
    Series,
    Sizes,
)
from brickparty3d.listener.senses import resensed
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag

_NO_ORDERS = ("built", "laid", "gone", "form", "in reverse", "in reverse order", "reflection")


def clauses_of(tokens: list[Token]) -> list[Clause]:
    clauses = []
    for sentence in _sentences(list(resensed(tokens))):
        pieces = list(joined_pieces(list(_pieces(listed(list(chunks_of(sentence)))))))
        clauses += [clause for clause in _with_what_they_share(pieces) if clause.words]
    return clauses


def _with_what_they_share(pieces: list[Piece]) -> Iterator[Clause]:
    """Read a sentence's pieces, which may go on with the verb of an earlier one."""
    before = Clause()
    for piece in pieces:
        clause = piece.read()
        if piece.link in ("and", "", "comma") and before.does("stack") and not clause.verbs:
            clause.verbs = ("stack",)
        before = clause
        yield clause


def _sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    start = 0
    for at, token in enumerate(tokens, start=1):
        if token.means(Tag.BREAK, "stop", "ask") or at == len(tokens):
            yield tokens[start:at]
            start = at


def _pieces(chunks: list[Chunk]) -> Iterator[Piece]:
    piece, aside, begun = Piece("stop"), "", False
    for at, chunk in enumerate(chunks):
        phrase = chunk.phrase
        word = phrase if isinstance(phrase, Token) else None
        acts = bool(word and word.tag is Tag.VERB and word.value not in QUIET_VERBS)
        if word and (word.tag is Tag.FIX or word.means(Tag.BREAK, "comma", "colon", "and", "then")):
            if any(not _is_a_link(each) for each in piece.chunks):
                yield piece
                piece = Piece(word.value)
            elif piece.link != "fix" and word.value in ("then", "fix", "and"):
                piece.link = word.value if piece.link != "stop" else "stop"
            if word.value in ("then", "fix") or aside in ("like", "future like"):
                aside = ""
        elif (
            aside == "future like"
            and begun
            and (isinstance(phrase, Series) or chunk.tokens[0].tag is Tag.PRONOUN)
        ):
            yield piece
            piece, aside = Piece("then"), ""
        elif word and word.tag is Tag.ASIDE:
            opens = not begun and (word.value != "result" or word.text.startswith("so "))
            if opens and word.value == "result":
                chunk = Chunk(Token(Tag.VERB, "be"), chunk.tokens)
            elif opens or word.value == "future":
                aside = "future" if word.value == "future" else "future like"
            else:
                aside = word.value
        elif acts and aside and ("future" not in aside or _is_all_links(piece)):
            aside, piece.chunks = "", [each for each in piece.chunks if each.tokens]
        if aside in ("like", "result") and _is_talked_about(chunks, at):
            aside = "result too" if aside == "result" else aside
        if aside in ("like", "result too") and not word:
            chunk = Chunk(chunk.phrase, chunk.tokens, "aside")
        elif _begins_another(piece, chunks, at):
            carried = _carried_forward(piece)
            yield piece
            piece = Piece("", carried)
        if "future" in aside:
            piece.chunks.append(Chunk(Token(Tag.MARK, "future"), []))
        piece.chunks.append(chunk)
        is_a_thing = isinstance(phrase, Noun) and (phrase.kind or phrase.is_sized)
        is_a_thing = is_a_thing or aside == "future like" or bool(word and word.tag is Tag.STANCE)
        begun |= bool(is_a_thing or isinstance(phrase, Series | Sizes | Place) or acts)
    yield piece


def _is_a_link(chunk: Chunk) -> bool:
    return not chunk.tokens or chunk.tokens[0].tag in (Tag.BREAK, Tag.FIX)


def _is_all_links(piece: Piece) -> bool:
    return all(map(_is_a_link, piece.chunks))


def _is_talked_about(chunks: list[Chunk], at: int) -> bool:
    """Return whether a phrase after "so that" tells of the result, and not of where a part goes."""
    phrase = chunks[at].phrase
    if isinstance(phrase, Noun):
        return not phrase.is_pronoun
    return isinstance(phrase, Sizes | Series)


def _begins_another(piece: Piece, chunks: list[Chunk], at: int) -> bool:
    """Return whether a phrase starts a new instruction, although no break comes before it."""
    phrase = chunks[at].phrase
    if not isinstance(phrase, Token | Noun | Series) or _is_all_links(piece):
        return False
    if isinstance(phrase, Token) and (phrase.tag is not Tag.VERB or phrase.value in QUIET_VERBS):
        return False
    so_far = piece.read()
    if isinstance(phrase, Token):
        is_an_order = not phrase.text.split()[0].endswith(("s", "ed", "ing", "en"))
        busy = so_far.thing or so_far.series or (so_far.subject and has_an_order(so_far))
        return bool(is_an_order and busy and phrase.text not in _NO_ORDERS)
    is_quiet = not so_far.verbs or piece.chunks[-1].tokens[-1:] == [Token(Tag.VERB, "be", "has")]
    if so_far.sizes and is_quiet and not has_a_head(so_far) and piece.link != "stop":
        if not isinstance(phrase, Noun) or phrase.is_pronoun:
            return False
        return bool(phrase.det or (phrase.number and is_a_word(piece.chunks[-1], "with")))
    if isinstance(phrase, Series) and "y" in so_far.sizes and is_a_word(piece.chunks[-1], "with"):
        return bool(so_far.places)
    if isinstance(phrase, Series):
        thing = so_far.thing
        return bool(so_far.series or (thing and thing.is_sized and not thing.plural))
    if phrase.is_pronoun:
        return False
    if phrase.is_definite and not phrase.brick:
        if so_far.does("remove", "take") and not so_far.thing:
            return False
        if so_far.subject and is_a_course(so_far.subject) and not so_far.series:
            return bool(so_far.thing and so_far.thing.is_sized) or (
                is_a_course(phrase) and bool(phrase.ordinals)
            )
        is_a_name = (phrase.names and not phrase.kind) or (
            phrase.spots == ("middle",) and not phrase.of
        )
        is_stated = at + 1 < len(chunks) and is_a_word(chunks[at + 1], "be")
        is_renamed = bool(is_a_name) and is_a_word(piece.chunks[-1], "be") and not is_stated
        is_sided = so_far.subject and so_far.subject.sides and phrase.sides
        is_renamed |= bool(is_sided and is_a_word(piece.chunks[-1], "be"))
        is_renamed |= is_a_word(piece.chunks[-1], "fill", "cover") and not so_far.subject
        return has_a_head(so_far) and not is_renamed and not so_far.does("mirror", "repeat")
    if phrase.brick and so_far.subject and not so_far.subject.is_pronoun:
        return bool(so_far.subject.brick or so_far.thing)
    return bool(
        so_far.series or (so_far.thing and not only_describes(so_far, Clause(thing=phrase)))
    )


def _carried_forward(piece: Piece) -> list[Chunk]:
    """Take a last place off a piece that has another, since it begins the next instruction."""
    places = [c for c in piece.chunks if isinstance(c.phrase, Place) and not c.phrase.loose]
    last = piece.chunks[-1]
    if isinstance(last.phrase, Token) and last.phrase.text == "with":
        return [piece.chunks.pop()]
    if len(places) > 1 and last is places[-1]:
        return [piece.chunks.pop()]
    return []
