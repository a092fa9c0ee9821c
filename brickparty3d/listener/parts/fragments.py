"""Cuts a message at every break, and gathers what each fragment says into a telling."""

from dataclasses import replace

from brickparty3d.listener.parts.cutting import Cutter
from brickparty3d.listener.parts.mentions import mention, numbered
from brickparty3d.listener.parts.numbers import Measure, measure
from brickparty3d.listener.parts.offsets import offset
from brickparty3d.listener.parts.prepositions import take_a_place, take_a_preposition
from brickparty3d.listener.parts.roles import HAVING, take_a_noun
from brickparty3d.listener.parts.telling import STRENGTHS, Clue, Telling
from brickparty3d.listener.phrases import LETTERS, Noun
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import DOWN, WAYS, Y

_VERBS = dict.fromkeys(HAVING, "has") | dict.fromkeys(("is", "are", "was", "be"), "is")
_VERBS |= {"ends with": "ends", "finishes with": "ends"}
_SIZE_MARKS = {"y": "same height", "x": "same width", "long": "same width", "z": "same depth"}


def fragments_of(tokens: list[Token]) -> list[Telling]:
    words = Cutter(tokens)
    while (start := words.at) < len(tokens):
        if clues := offset(words):
            _take_offsets(words, clues, start)
        elif found := measure(words):
            _take_a_measure(words, found, start)
        elif _sees_a_way(words):
            _take_a_way(words)
        elif place := _numbered(words):
            take_a_place(words, "at", place)
        elif noun := mention(words):
            take_a_noun(words, noun, start)
        else:
            _take_a_word(words, words.step())
    words.cut("none", words.at)
    return [_as_meant(each) for each in words.fragments if each.words]


def _take_offsets(words: Cutter, clues: tuple[Clue, ...], start: int) -> None:
    """Add offsets. In "its left edge flush with the post", the edge is the part's own."""
    now = words.now
    own = now.clues[-1].target if now.clues and words.own_edge in (start, start - 1) else None
    if own and own.sides and not own.names and clues[0].says in ("flush", "level"):
        now.clues, clues = now.clues[:-1], (replace(clues[0], ways=own.sides),)
    now.clues += clues


def _take_a_measure(words: Cutter, found: Measure, start: int) -> None:
    if found.role == "gap":
        _take_a_gap(words, found.numbers[0])
    elif found.role == "dims":
        words.at = start
        take_a_noun(words, mention(words) or Noun(), start)
        words.at = max(words.at, start + 1)
    elif found.role == "series":
        if words.now.amount and words.now.kind != "cube":
            words.cut("none", start)
        words.now.series, words.now.amount = found.numbers, 0
    else:
        if found.role in words.now.sizes and not words.now.has("fix"):
            words.cut("none", start)
        colours = tuple(t.value for t in words.tokens[start : words.at] if t.tag is Tag.COLOUR)
        sizes, marks = {found.role: found.numbers[0]}, words.now.marks & {"each"}
        words.add(Telling(names=colours, sizes=sizes, marks=marks))
        now = words.now
        is_alone = now.opener in ("and", "comma") and not (now.body or now.subject or now.clues)
        if is_alone and words.peek().tag in (Tag.VERB, Tag.MARK):
            words.cut("none", words.at)  # These sizes end the phrase before the break.


def _take_a_gap(words: Cutter, gap: int) -> None:
    if words.sees(Tag.PREP, "from") and words.peek(2).value in ("side", "corner", "mat"):
        words.skip_to_a_break()  # It is a gap from the edge of the mat.
        return
    words.now.gap = gap
    words.take(Tag.VERB)
    if words.take(Tag.PREP, "between"):
        words.now.mark("parted")
        mention(words)


def _sees_a_way(words: Cutter) -> bool:
    """Return whether a word tells which way a part runs, as a side does in "going left"."""
    before, token, after = (words.peek(ahead) for ahead in (-1, 0, 1))
    is_led = before.means(Tag.VERB, "run", "point") or before.text in ("go", "goes", "out")
    is_led |= before.tag is Tag.NUMBER or before.value in ("cube", "rising", "falling")
    is_bare = after.tag not in (Tag.SPOT, Tag.NOUN, Tag.SIDE) and after.value != "of"
    is_a_side = token.means(Tag.SIDE, "left", "right", "back", "front") and is_led and is_bare
    return is_a_side or token.means(Tag.WAY, *WAYS)


def _take_a_way(words: Cutter) -> None:
    now, before, token = words.now, words.peek(-1), words.step()
    way = WAYS[token.value]
    is_a_particle = before.means(Tag.VERB, "add", "make") and way[Y]
    if (way != DOWN or now.has("point")) and not is_a_particle:
        now.runs += (way,)
    now.mark(*["counted"] * (" to " in token.text), *["falling"] * (way == DOWN and now.has("run")))


def _numbered(words: Cutter) -> Noun | None:
    """Parse "position 2" or "columns 4 to 6", with no word before it to make it a place."""
    is_apart = words.now.opener == "comma" and words.at == words.start
    is_a_range = words.peek(2).value == "to" or words.sees(Tag.NOUN, "layer")
    return numbered(words) if words.sees(Tag.NOUN, "spot") or (is_apart and is_a_range) else None


def _take_a_word(words: Cutter, token: Token) -> None:
    if _opens_an_aside(words, token):
        words.skip_to_a_break()
    elif token.tag is Tag.BREAK:
        words.cut("stop" if token.value == "ask" else token.value, words.at)
        words.now.mark(*["then"] * (token.value == "then"))
        words.relation *= token.value in ("and", "comma")
    elif token.tag is Tag.FIX:
        if not (words.now.clues and words.now.is_only_a_place and token.text == "i mean"):
            words.cut("comma", words.at - 1)  # Otherwise it is "on the left I mean".
        words.now.mark("fix")
    elif token.tag is Tag.PREP:
        take_a_preposition(words, token)
    elif token.tag is Tag.VERB:
        _take_a_verb(words, token)
    elif token.tag in (Tag.STANCE, Tag.MARK, Tag.ASIDE, Tag.WAY):
        _take_a_mark(words, token)


def _opens_an_aside(words: Cutter, token: Token) -> bool:
    """Return whether the rest of the fragment only tells what the part is like."""
    now = words.now
    if token.text == "so" and (now.body or now.is_sized or now.opener == "comma"):
        return words.sees(Tag.DET, "the", "its") or words.sees(Tag.PRONOUN)
    if token.means(Tag.ASIDE, "like"):
        is_a_filler = token.text == "like" and not now.body
        return not is_a_filler or now.opener in ("and", "comma", "colon", "none")
    is_an_opening = now.opener == "message" and not now.body and token.text.startswith("so ")
    return token.means(Tag.ASIDE, "result") and not is_an_opening


def _take_a_verb(words: Cutter, verb: Token) -> None:
    if verb.value == "keep" and (count := words.words_to("free", words.at)):
        words.at += count  # "Leaving the ends bare" tells where the part is not.
        _ = words.take(Tag.PREP, "at", "on") and mention(words)
        return
    is_a_cut = verb.value in ("remove", "take")
    if is_a_cut and words.now.body and words.sees(Tag.DET, "the"):
        words.cut("then", words.at - 1)
    now = words.now
    if not (is_a_cut and (now.body or now.clues)):
        now.mark(
            _VERBS.get(verb.text, verb.value), *["same"] * (verb.value in ("repeat", "mirror"))
        )
    _note_a_predicate(words, verb)


def _note_a_predicate(words: Cutter, verb: Token) -> None:
    """Mark "and comes two cubes forward", which has the subject of the fragment before it."""
    is_finite = verb.text.partition(" ")[0].endswith("s")
    is_going = verb.means(Tag.VERB, "run") or verb.text in ("goes", "comes", "rises", "goes up")
    is_next = STRENGTHS[words.now.opener] < STRENGTHS["then"] and words.opens_at(words.at - 1)
    if is_finite and is_going and is_next and not words.sees(Tag.DET):
        words.now.mark("predicate")


def _take_a_mark(words: Cutter, token: Token) -> None:
    now = words.now
    if token.means(Tag.MARK, "not", "except"):
        words.take(Tag.VERB)
        _ = words.take(Tag.STANCE) or words.take(Tag.ALIGN) or words.take(Tag.PREP)
        spared = None if words.peek(-1).text == "on top" or measure(words) else mention(words)
        if spared and token.value == "except" and "inner" in spared.spots:
            now.mark("hollow")
    elif token.means(Tag.MARK, "same") and words.sees(Tag.DIMENSION):
        now.mark(_SIZE_MARKS.get(words.step().value, ""))
    elif token.means(Tag.MARK, "by") and words.sees(Tag.DET, "the", "its", "each", "this"):
        take_a_preposition(words, Token(Tag.PREP, "beside", "by"))
    elif token.means(Tag.MARK, "rising") and words.sees(Tag.DET, "a", "the"):
        # "At the end rises a tower" says no more than that it is there.
        now.mark(*["rising"] * now.says("from"))
    else:
        now.mark(token.value)
        _note_a_predicate(words, token)


def _as_meant(told: Telling) -> Telling:
    """Take "red on top" as a cube, and keep only the hollow of "the inside is empty"."""
    is_placed = told.says("top", "on", "at", "beside", "over", *WAYS) or told.has("then")
    if told.is_only_a_place and told.has("colour") and is_placed and not told.has("fix"):
        return replace(told, body=Noun("a", "cube"), kind="cube", amount=len(told.colours))
    if told.has("result") and not told.body and not told.is_placed:
        return Telling(told.opener, told.words)
    is_a_result = told.kind in LETTERS and told.has("make") and told.opener == "comma"
    if (told.kind == "gap" or is_a_result) and not (told.is_sized or told.removes):
        is_hollow = any({"inner", "middle"} & set(target.spots) for target in told.targets)
        return Telling(told.opener, told.words, marks=frozenset(["hollow"] * is_hollow))
    return told
