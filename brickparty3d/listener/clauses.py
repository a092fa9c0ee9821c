"""Groups a message's phrases into clauses, each of which is one instruction.

A sentence is first cut at every comma, "and" and second thing to build. A piece with nothing of
its own to build then joins the piece before or after it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from brickparty3d.listener.chunks import Chunk, chunks_of
from brickparty3d.listener.gathering import gathered, is_a_course
from brickparty3d.listener.listing import LISTED, listed
from brickparty3d.listener.own_parts import is_own_part, is_placed
from brickparty3d.listener.phrases import (
    Clause,
    Noun,
    Place,
    Relation,
    Series,
    Sizes,
)
from brickparty3d.listener.senses import resensed
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag

_QUIET_VERBS = ("be", "run", "point", "keep")
_PUTTING_VERBS = ("add", "stand", "lay", "stack", "make")
_NO_ORDERS = ("built", "laid", "gone", "form", "in reverse", "in reverse order", "reflection")
_CLOSE_LINKS = ("", "comma", "colon")


@dataclass
class _Piece:
    link: str  # This is the break before it.
    chunks: list[Chunk] = field(default_factory=list)

    def read(self) -> Clause:
        return gathered(self.chunks)


def clauses_of(tokens: list[Token]) -> list[Clause]:
    clauses = []
    for sentence in _sentences(list(resensed(tokens))):
        pieces = list(_joined(list(_pieces(listed(list(chunks_of(sentence)))))))
        clauses += [clause for clause in _with_what_they_share(pieces) if clause.words]
    return clauses


def _with_what_they_share(pieces: list[_Piece]) -> Iterator[Clause]:
    """Read a sentence's pieces, which may go on with the verb and the place of earlier ones."""
    before = Clause()
    for piece in pieces:
        clause = piece.read()
        if piece.link in ("and", "", "comma") and before.does("stack") and not clause.verbs:
            clause.verbs = ("stack",)
        is_a_detail = any(_is_a_word(chunk, "with") for chunk in piece.chunks[:2])
        if piece.link in ("and", *_CLOSE_LINKS) and not is_a_detail:
            clause.topic = before.topic
        if fronted := _fronted(piece.chunks, clause):
            before = replace(clause, topic=fronted)
        else:
            before = clause
        yield clause


def _fronted(chunks: list[Chunk], clause: Clause) -> tuple[Place, ...]:
    """Return the place that comes before a piece's thing, as in "on the back row, add three"."""
    for chunk in chunks:
        if isinstance(chunk.phrase, Place):
            return tuple(place for place in clause.places[:1] if place.target or place.ways)
        if isinstance(chunk.phrase, Noun | Series):
            break
    return ()


def _sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    start = 0
    for at, token in enumerate(tokens, start=1):
        if token.means(Tag.BREAK, "stop", "ask") or at == len(tokens):
            yield tokens[start:at]
            start = at


def _pieces(chunks: list[Chunk]) -> Iterator[_Piece]:
    piece, aside, begun, has_a_brick = _Piece("stop"), "", False, False
    for at, chunk in enumerate(chunks):
        phrase = chunk.phrase
        word = phrase if isinstance(phrase, Token) else None
        acts = bool(word and word.tag is Tag.VERB and word.value not in _QUIET_VERBS)
        if word and (word.tag is Tag.FIX or word.means(Tag.BREAK, "comma", "colon", "and", "then")):
            if any(not _is_a_link(each) for each in piece.chunks):
                yield piece
                piece = _Piece(word.value)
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
            piece, aside = _Piece("then"), ""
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
        if has_a_brick and _is_part_of_it(chunks, at, piece):
            piece.chunks.append(Chunk(phrase, chunk.tokens, "own"))
            continue
        has_a_brick |= isinstance(phrase, Noun) and _is_a_brick(phrase) and not aside
        if aside in ("like", "result") and _is_talked_about(chunks, at):
            aside = "result too" if aside == "result" else aside
        if aside in ("like", "result too") and not word:
            chunk = Chunk(chunk.phrase, chunk.tokens, "aside")
        elif _begins_another(piece, chunks, at):
            carried = _carried_forward(piece)
            yield piece
            piece = _Piece("", carried)
        if "future" in aside:
            piece.chunks.append(Chunk(Token(Tag.MARK, "future"), []))
        piece.chunks.append(chunk)
        is_a_thing = isinstance(phrase, Noun) and (phrase.kind or phrase.is_sized)
        is_a_thing = is_a_thing or aside == "future like" or (word and word.tag is Tag.STANCE)
        begun |= bool(is_a_thing or isinstance(phrase, Series | Sizes | Place) or acts)
    yield piece


def _is_part_of_it(chunks: list[Chunk], at: int, piece: _Piece) -> bool:
    """Return whether a noun after a brick's name is some of its cubes, as in "two on the table"."""
    noun = chunks[at].phrase
    if not isinstance(noun, Noun) or noun.brick or noun.colours or noun.adjectives or noun.dims:
        return False
    if noun.kind not in ("", "cube", "half", "part") or (noun.of and not noun.of.is_pronoun):
        return False
    is_new = piece.link == "then" or (piece.link != "stop" and piece.read().does("add", "stack"))
    return bool(noun.number or noun.selects) and not is_new and is_placed(chunks, at)


def _is_a_word(chunk: Chunk, *values: str) -> bool:
    return isinstance(chunk.phrase, Token) and chunk.phrase.value in values


def _is_a_link(chunk: Chunk) -> bool:
    return not chunk.tokens or chunk.tokens[0].tag in (Tag.BREAK, Tag.FIX)


def _is_all_links(piece: _Piece) -> bool:
    return all(map(_is_a_link, piece.chunks))


def _is_talked_about(chunks: list[Chunk], at: int) -> bool:
    """Return whether a phrase after "so that" tells of the result, and not of where a part goes."""
    phrase = chunks[at].phrase
    if isinstance(phrase, Noun):
        return not phrase.is_pronoun and not is_own_part(chunks, at, has_head=True)
    return isinstance(phrase, Sizes | Series)


def _has_head(clause: Clause) -> bool:
    named = clause.subject and not clause.subject.is_pronoun
    return bool(named or clause.thing or clause.series or clause.cells)


def _acts(clause: Clause) -> bool:
    return any(verb not in _QUIET_VERBS for verb in clause.verbs)


def _begins_another(piece: _Piece, chunks: list[Chunk], at: int) -> bool:
    """Return whether a phrase starts a new instruction, although no break comes before it."""
    phrase = chunks[at].phrase
    if not isinstance(phrase, Token | Noun | Series) or _is_all_links(piece):
        return False
    if isinstance(phrase, Token) and (phrase.tag is not Tag.VERB or phrase.value in _QUIET_VERBS):
        return False
    so_far = piece.read()
    if isinstance(phrase, Token):
        is_an_order = not phrase.text.split()[0].endswith(("s", "ed", "ing", "en"))
        busy = so_far.thing or so_far.series or (so_far.subject and _acts(so_far))
        return bool(is_an_order and busy and phrase.text not in _NO_ORDERS)
    is_quiet = not so_far.verbs or piece.chunks[-1].tokens[-1:] == [Token(Tag.VERB, "be", "has")]
    if so_far.sizes and is_quiet and not _has_head(so_far) and piece.link != "stop":
        return isinstance(phrase, Noun) and bool(phrase.det) and not phrase.is_pronoun
    if _is_a_second_thing(so_far, piece, phrase):
        return True
    if isinstance(phrase, Series) and "y" in so_far.sizes and _is_a_word(piece.chunks[-1], "with"):
        return bool(so_far.places)
    if isinstance(phrase, Series):
        thing = so_far.thing
        return bool(so_far.series or (thing and thing.is_sized and not thing.plural))
    if phrase.is_pronoun or is_own_part(chunks, at, _has_head(so_far) or piece.link != "stop"):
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
        is_renamed = so_far.does("be") and is_a_name
        is_sided = so_far.subject and so_far.subject.sides and phrase.sides
        is_renamed |= bool(is_sided and _is_a_word(piece.chunks[-1], "be"))
        is_renamed |= _is_a_word(piece.chunks[-1], "fill", "cover") and not so_far.subject
        return _has_head(so_far) and not is_renamed and not so_far.does("mirror", "repeat")
    if phrase.brick and so_far.subject and not so_far.subject.is_pronoun:
        return bool(so_far.subject.brick or so_far.thing)
    return bool(so_far.series or (so_far.thing and not _describes(so_far, Clause(thing=phrase))))


def _is_a_second_thing(so_far: Clause, piece: _Piece, phrase: Noun | Series) -> bool:
    """Return whether a noun is like that of "it is 3 by 3 with a chimney"."""
    if not isinstance(phrase, Noun) or phrase.brick or phrase.kind in ("gap", "notch"):
        return False
    is_named = bool(phrase.names) and phrase.kind not in ("stack", "row", "wall")
    is_new = phrase.det == "a" or (is_named and bool(phrase.number))
    is_sized = bool(so_far.sizes or (so_far.thing and so_far.thing.is_sized))
    is_whole = (len(so_far.sizes) > 1 or (is_sized and is_named)) and not so_far.does(
        "remove", "take"
    )
    return (
        is_new
        and is_whole
        and piece.chunks[-1].tokens[-1:] != []
        and (piece.chunks[-1].tokens[-1].text == "with")
    )


def _carried_forward(piece: _Piece) -> list[Chunk]:
    """Take a last place off a piece that has another, since it begins the next instruction."""
    places = [c for c in piece.chunks if isinstance(c.phrase, Place) and not c.phrase.loose]
    last = piece.chunks[-1]
    if isinstance(last.phrase, Token) and last.phrase.text == "with":
        return [piece.chunks.pop()]
    if len(places) > 1 and last is places[-1]:
        return [piece.chunks.pop()]
    return []


def _describes(first: Clause, second: Clause) -> bool:
    """Return whether a second thing only says more about the first."""
    old, new = first.thing, second.thing
    if not old or not new or new.det == "another" or new.more or (old.brick and new.brick):
        return False
    if len(new.colours) > 1 and not (new.kind or new.number or second.places):
        return True
    if new.colours and old.colours and new.colours != old.colours:
        return False
    if first.places and second.places and old.number and new.number:
        return False
    old_is_sized = old.is_sized or first.sizes or first.dims
    if not old_is_sized:
        return not (old.colours and old.kind in ("", "cube", "one")) and old.kind != "cube"
    if new.is_sized or second.sizes:
        is_a_total = new.kind == "cube" and new.number and not second.places
        return bool(is_a_total and (second.has("each", "total") or old.dims or first.dims))
    return not new.colours and new.kind not in ("cube", "one", "") and not second.places


def _joined(pieces: list[_Piece]) -> Iterator[_Piece]:
    current: _Piece | None = None
    waiting: list[Chunk] = []
    for at, piece in enumerate(pieces):
        clause = piece.read()
        following = pieces[at + 1] if at + 1 < len(pieces) else None
        before = current.read() if current else None
        if following and _is_a_false_start(piece, clause, following):
            following.link = piece.link
            following.chunks = [c for c in following.chunks if not _is_a_word(c, "fix")]
        elif (
            _is_bare(clause) and following and _looks_ahead(piece, clause, before, pieces[at + 1 :])
        ):
            waiting += piece.chunks
        elif current and before and not waiting and _continues(before, piece, clause):
            current.chunks += piece.chunks
        else:
            if current and before:
                lists = piece.link == "colon" and clause.thing and before.thing
                if lists and before.thing and before.thing.plural and not before.subject:
                    current.chunks.append(Chunk(Token(Tag.MARK, "preamble"), []))
                yield current
            current, waiting = _Piece(piece.link, waiting + piece.chunks), []
    if current:
        yield current


def _is_a_false_start(piece: _Piece, clause: Clause, following: _Piece) -> bool:
    """Return whether a piece is a place that is taken back at once: "behind it, I mean left"."""
    is_a_place = _is_bare(clause) and bool(clause.places) and piece.link in ("stop", "then", "and")
    return is_a_place and following.link == "fix" and bool(following.read().places)


def _is_bare(clause: Clause) -> bool:
    """Return whether a piece has nothing of its own to build or to do."""
    is_again = clause.has("again") and not (clause.alignments or clause.sizes or clause.stances)
    acts = any(verb not in (*_QUIET_VERBS, *_PUTTING_VERBS) for verb in clause.verbs)
    return (
        not _has_head(clause)
        and not acts
        and not clause.has("same")
        and not clause.times
        and not is_again
    )


def _looks_ahead(piece: _Piece, clause: Clause, before: Clause | None, rest: list[_Piece]) -> bool:
    """Return whether a bare piece is the opening of what follows it."""
    if rest[0].link == "fix":
        return False
    if clause.until is not None and rest[0].link == "then":
        return False
    if before is None:
        after = rest[0].read()
        is_another = _has_head(after) or after.sizes.keys() & clause.sizes.keys()
        if clause.sizes and after.does("remove", "take") and not clause.places:
            return False
        return not (clause.sizes and rest[0].link in ("then", "and") and is_another)
    if clause.gap is not None and not _is_between(clause):
        return True
    lead = 0
    while lead < len(rest) - 1 and _is_bare(rest[lead].read()) and rest[lead].link != "then":
        lead += 1
    ahead = rest[lead].read()
    if _is_bare(ahead) or rest[lead].link not in _CLOSE_LINKS or clause.sizes or clause.pointings:
        return False
    if piece.link == "and" and piece.chunks[0] is LISTED:
        return False
    if piece.link in ("then", "and"):
        return True
    is_free = before.places or not _has_head(before) or rest[0].link == "colon"
    return bool(clause.places and not ahead.places and is_free and not lead)


def _is_between(clause: Clause) -> bool:
    return any(place.relation is Relation.BETWEEN for place in clause.places)


def _continues(before: Clause, piece: _Piece, clause: Clause) -> bool:
    """Return whether a piece belongs to the instruction before it."""
    if not _has_head(before) and before.sizes and clause.does("remove", "take"):
        return False
    if piece.link == "fix" or (before.has("future") != clause.has("future") and _has_head(before)):
        return False
    is_a_name = before.subject and not (
        before.verbs or before.thing or before.places or before.sizes
    )
    if (
        is_a_name
        and piece.link == "and"
        and clause.subject
        and not clause.subject.brick
        and not before.series
    ):
        return not (before.subject and before.subject.brick)
    if before.does("mirror") and _is_a_remark(clause) and piece.link != "then":
        return True
    if _is_bare(clause):
        repeats = before.sizes.keys() & clause.sizes.keys() or (
            before.series and "y" in clause.sizes
        )
        goes_on = clause.change is not None and (before.change is not None or piece.link == "then")
        is_new = piece.link == "then" and (clause.sizes or (clause.places and clause.does("add")))
        return not repeats and not goes_on and not (is_new and not clause.subject)
    if before.has("fix") and not _has_head(before) and not _acts(before):
        return not (before.places or before.stances or before.sizes or before.run)
    close = piece.link in _CLOSE_LINKS
    if clause.change is not None and before.has("same", "again") and before.change is None:
        return piece.link != "then"
    is_each_one = clause.subject == Noun("each", "one") and not (clause.thing or clause.places)
    if is_each_one and before.thing and before.thing.plural and close:
        return True
    if clause.cells and before.cells and not clause.thing and not _acts(clause):
        return True
    if not _has_head(clause):
        # "Take the T and turn it" is one instruction, and so is "the back row, the same again".
        is_told_more = before.subject and not before.thing and not before.series and close
        turns = clause.does("turn", "flip") and _has_head(before) and not before.places
        removes = clause.does("remove") and clause.subject is None and not _acts(before)
        return bool((is_told_more and not before.sizes) or turns or (removes and close))
    if clause.does("repeat") and before.subject and not before.thing and piece.link == "colon":
        return True
    if clause.subject and not clause.subject.is_pronoun:
        is_open = before.subject and is_a_course(before.subject) and not before.series
        is_open = is_open and not (before.sizes or (before.thing and before.thing.is_sized))
        if is_open and not (clause.thing or clause.series or clause.sizes or _acts(clause)):
            return piece.link != "then"
        return not _has_head(before) and close and not before.sizes and not before.times
    if before.series or (_acts(clause) and _acts(before) and before.thing):
        return False
    if not before.thing:
        is_full = before.subject and (before.sizes or _is_a_brick(before.subject))
        is_full = is_full or (len(before.sizes) > 1 and (clause.places or "with" in clause.words))
        if clause.series and before.subject and piece.link == "and":
            return not is_full
        return (close and not is_full) or (not before.subject and not before.sizes and close)
    is_a_heading = before.thing.plural and before.thing.number and not before.thing.is_sized
    if (
        is_a_heading
        and piece.link == "colon"
        and clause.thing
        and clause.places
        and not clause.has("each")
    ):
        return False
    if clause.series:
        if before.thing.kind == "cube" and before.thing.det == "a":
            return False
        if piece.link == "colon" and before.thing.amount == len(clause.series.heights):
            return True
        is_sized = before.thing.is_sized or "y" in before.sizes
        return not is_sized and piece.link != "then"
    return close and _describes(before, clause)


def _is_a_remark(clause: Clause) -> bool:
    return not (clause.thing or clause.series or clause.sizes or _acts(clause))


def _is_a_brick(subject: Noun) -> bool:
    is_a_letter = subject.kind in ("L", "T") and not (subject.dims or subject.colours)
    return bool((subject.brick and subject.det != "a") or is_a_letter)
