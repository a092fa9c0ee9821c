"""Cuts a message at every break, and gathers what each fragment says into a telling."""

from dataclasses import replace

from brickparty3d.listener.parts.borrowing import labels_of
from brickparty3d.listener.parts.mentions import PLAIN_KINDS, SIDE_NAMES, mention, numbered
from brickparty3d.listener.parts.numbers import Measure, measure
from brickparty3d.listener.parts.offsets import offset
from brickparty3d.listener.parts.telling import STRENGTHS, Clue, Telling
from brickparty3d.listener.phrases import LETTERS, Noun
from brickparty3d.listener.tokens import Cursor, Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import DOWN, UP, WAYS, Y, opposite

_NEED_A_TARGET = ("on", "in", "at", "along", "from", "of", "to", "nook")
_BY_VERB = {"cover": "top", "join": "between", "fill": "in"}
_INVERSES = {"on": "under", "top": "under", "over": "under", "under": "top", "between": "flanks"}
_HAVING = ("has", "have", "gets", "got", "give")
_VERBS = dict.fromkeys(_HAVING, "has") | dict.fromkeys(("is", "are", "was", "be"), "is")
_VERBS |= {"ends with": "ends", "finishes with": "ends"}
_SIZE_MARKS = {"y": "same height", "x": "same width", "long": "same width", "z": "same depth"}


def fragments_of(tokens: list[Token]) -> list[Telling]:
    return _Reader(tokens).fragments()


def is_new(noun: Noun) -> bool:
    """Return whether a phrase brings something in, and does not point to what is there."""
    if noun.is_definite or noun.kind in ("gap", "ground", "mat"):
        return False
    return bool(noun.det or noun.number or noun.amount or noun.dims or noun.sizes)


class _Reader:
    def __init__(self, tokens: list[Token]) -> None:
        self._words = Cursor(tokens)
        self._found = [Telling("message")]
        self._start = 0
        self._own_edge = -2  # A side with no preposition ends at this word.
        self._relation = ""  # This is the last one of the sentence, which a list may go on with.

    @property
    def _now(self) -> Telling:
        return self._found[-1]

    def fragments(self) -> list[Telling]:
        words = self._words
        while words.at < len(words.tokens):
            start = words.at
            if clues := offset(words):
                self._offset(clues, start)
            elif found := measure(words):
                self._measured(found, start)
            elif self._is_a_way():
                way = WAYS[words.step().value]
                is_a_particle = words.peek(-2).means(Tag.VERB, "add", "make") and way[Y]
                if (way != DOWN or self._now.has("point")) and not is_a_particle:
                    self._now.runs += (way,)
                self._now.mark("counted" if " to " in words.peek(-1).text else "")
                self._now.mark("falling" if way == DOWN and self._now.has("run") else "")
            elif place := self._numbered():
                self._placed("at", place)
            elif noun := mention(words):
                self._mentioned(noun, start)
            else:
                self._heard(words.step())
        self._cut("", words.at)
        return [each for each in map(_as_meant, self._found) if each.words]

    def _cut(self, opener: str, at: int) -> None:
        """Begin a new fragment. Of two breaks in a row, the stronger opens it."""
        tokens = self._words.tokens[self._start : at]
        if all(token.tag is Tag.BREAK for token in tokens) and opener:
            is_stronger = STRENGTHS[opener] > STRENGTHS[self._now.opener]
            self._now.opener = opener if is_stronger else self._now.opener
        else:
            self._now.words = " ".join(t.text for t in tokens if t.tag is not Tag.BREAK)
            self._found.append(Telling(opener or "none"))
        self._start = at

    def _offset(self, clues: tuple[Clue, ...], start: int) -> None:
        """Add offsets. In "its left edge flush with the post", the edge is the part's own."""
        now = self._now
        own = now.clues[-1].target if now.clues and now.clues[-1].says == "at" else None
        is_own = own and own.sides and not own.names and self._own_edge in (start, start - 1)
        if own and is_own and clues[0].says in ("flush", "level"):
            target = clues[0].target or Noun()
            clues = (
                replace(
                    clues[0], ways=own.sides, target=target if target.names else clues[0].target
                ),
            )
            now.clues = now.clues[:-1]
        now.clues += clues

    def _numbered(self) -> Noun | None:
        """Parse "position 2" or "columns 4 to 6", with no word before it to make it a place."""
        words = self._words
        is_apart = self._now.opener == "comma" and words.at == self._start
        is_a_range = words.peek(2).value == "to" or words.sees(Tag.NOUN, "layer")
        is_a_place = words.sees(Tag.NOUN, "spot") or (is_apart and is_a_range)
        return numbered(words) if is_a_place else None

    def _is_a_way(self) -> bool:
        """Return whether a side tells which way a part runs, as in "going left"."""
        token, before, after = (self._words.peek(ahead) for ahead in (0, -1, 1))
        if token.tag is Tag.WAY:
            return token.value in WAYS
        is_led = before.means(Tag.VERB, "run", "point") or before.text in ("go", "goes", "out")
        is_led |= before.tag is Tag.NUMBER or before.value in ("cube", "rising", "falling")
        is_bare = after.tag not in (Tag.SPOT, Tag.NOUN, Tag.SIDE) and after.value != "of"
        return token.means(Tag.SIDE, "left", "right", "back", "front") and is_led and is_bare

    def _measured(self, found: Measure, start: int) -> None:
        words, now = self._words, self._now
        if found.role == "gap":
            if words.sees(Tag.PREP, "from") and words.peek(2).value in ("side", "corner", "mat"):
                self._skip()  # It is a gap from the edge of the mat.
                return
            now.gap = found.numbers[0]
            words.take(Tag.VERB)
            if words.take(Tag.PREP, "between"):
                now.mark("parted")
                mention(words)
        elif found.role == "hole":
            now.mark("hollow")
            while words.peek().tag is not Tag.BREAK:
                words.step()
        elif found.role == "dims":
            words.at = start
            self._mentioned(mention(words) or Noun(), start)
            words.at = max(words.at, start + 1)
        elif found.role == "series":
            if now.amount and now.kind != "cube":
                self._cut("none", start)
            self._now.series, self._now.amount = found.numbers, 0
        else:
            if found.role in now.sizes and not now.has("fix"):
                self._cut("none", start)
            self._found[-1] = self._now.joined(Telling(sizes={found.role: found.numbers[0]}))
            said = words.tokens[start : words.at]
            self._now.names += tuple(token.value for token in said if token.tag is Tag.COLOUR)
            is_alone = not (self._now.body or self._now.subject or self._now.clues)
            if (
                is_alone
                and self._now.opener in ("and", "comma")
                and words.peek().tag in (Tag.VERB, Tag.MARK)
            ):
                self._cut("none", words.at)  # These sizes end the phrase before the break.

    def _heard(self, token: Token) -> None:
        words, now = self._words, self._now
        is_a_result = token.text == "so" and (now.body or now.is_sized or now.opener == "comma")
        if is_a_result and (words.sees(Tag.DET, "the", "its") or words.sees(Tag.PRONOUN)):
            self._skip()
        elif token.tag is Tag.BREAK:
            self._cut("stop" if token.value == "ask" else token.value, words.at)
            self._relation *= token.value in ("and", "comma")
        elif token.tag is Tag.FIX:
            self._cut("comma", words.at - 1)
            self._now.mark("fix")
        elif token.means(Tag.PREP, "with"):
            self._cut("with", words.at - 1)
        elif token.tag is Tag.PREP:
            self._related(token)
        elif token.means(Tag.MARK, "not", "except"):
            words.take(Tag.VERB)
            _ = words.take(Tag.STANCE) or words.take(Tag.ALIGN) or words.take(Tag.PREP)
            spared = None if words.peek(-1).text == "on top" or measure(words) else mention(words)
            now.mark(
                *["hollow"] * bool(spared and token.value == "except" and "inner" in spared.spots)
            )
        elif self._opens_an_aside(token):
            self._skip()
        elif token.means(Tag.MARK, "same") and words.sees(Tag.DIMENSION):
            now.mark(_SIZE_MARKS.get(words.step().value, ""))
        elif token.means(Tag.VERB, "keep") and (bare := _ahead(words, "free")):
            words.at += bare
            _ = words.take(Tag.PREP, "at", "on") and mention(words)
        elif token.tag is Tag.VERB:
            is_a_cut = token.value in ("remove", "take")
            if is_a_cut and now.body and words.sees(Tag.DET, "the"):
                self._cut("then", words.at - 1)
            if not is_a_cut or not (self._now.body or self._now.clues):
                self._now.mark(_VERBS.get(token.text, token.value))
            if token.value in ("repeat", "mirror"):
                now.mark("same")
        elif token.tag in (Tag.STANCE, Tag.MARK, Tag.ASIDE, Tag.WAY):
            now.mark(token.value)

    def _skip(self) -> None:
        while self._words.peek().tag is not Tag.BREAK:
            self._words.step()

    def _opens_an_aside(self, token: Token) -> bool:
        """Return whether the rest of the fragment only tells what the part is like, or is not."""
        now = self._now
        if token.means(Tag.ASIDE, "like"):
            return token.text != "like" or bool(now.body) or STRENGTHS[now.opener] < 3
        if token.means(Tag.ASIDE, "result"):
            return now.opener != "message" or bool(now.body) or not token.text.startswith("so ")
        return False

    def _related(self, token: Token) -> None:
        words, says, start = self._words, token.value, self._words.at
        if says in ("for", "than"):
            named = mention(words)
            if (
                named
                and token.text == "for"
                and named in (Noun(number=named.number), Noun("", "cube", True, named.number))
            ):
                self._now.sizes["long"] = named.number or 1
            elif named and is_new(named) and named.is_sized:
                words.at = start
            elif named and says == "for" and not self._now.has("same"):
                self._now.names += named.names
            return
        is_complete = token.text in ("on top", "in front", "further out") and words.sees(Tag.DET)
        if is_complete and words.peek(1).tag not in (Tag.SIDE, Tag.SPOT):
            self._placed(says, None)
            return
        target = numbered(words) or (None if _is_a_measure(words) else mention(words))
        if target and target == Noun(colours=target.colours):
            self._now.names += target.colours
            self._now.mark("colour")
            return
        if target and not target.det and target.plural and target.names and _is_a_measure(words):
            target.det = "a"
        if (
            target
            and is_new(target)
            and not target.spots
            and not (target.selects and target.number == 1)
        ):
            if says == "in" and not target.number and not target.amount:
                self._shaped(target)
                return
            is_a_support = says in _INVERSES and token.text not in (
                "on top",
                "underneath",
                "above",
                "below",
            )
            is_a_support &= says == "on" or self._now.is_sized or token.text == "on top of"
            if is_a_support and (target.is_sized or target.plural or target.names):
                self._cut("with", start - 1)
                says = _INVERSES[says]
            words.at, target = start, None
        if target or says not in _NEED_A_TARGET:
            self._placed(says, target)

    def _shaped(self, form: Noun) -> None:
        """Take "in a row" or "in a square" as the form of the part."""
        self._now.names += form.names
        self._now.dims = form.dims or self._now.dims
        self._now.mark("line" if form.kind == "row" else f"in a {form.kind}", *form.stances)

    def _placed(self, says: str, target: Noun | None) -> None:
        now = self._now
        if target and target.kind == "ground" and target.det != "this" and says != "over":
            now.clues += (Clue("ground"),)
            return
        if target and "mat" in (target.kind, target.of and target.of.kind):
            return
        is_a_bare_side = (
            target and len(target.sides) == 1 and target == Noun("the", sides=target.sides)
        )
        if target and is_a_bare_side and says in ("from", "to"):
            way = target.sides[0] if says == "to" else opposite(target.sides[0])
            is_led = now.has("run", "point", "rising", "falling") or way in (UP, DOWN)
            is_led |= now.says("from") or now.has("out")
            if says == "from" or is_led:
                now.runs += (way,)
                now.mark("counted" if says == "from" else "")
                if says == "from" and now.has("until") and not way[Y]:
                    now.clues += (Clue("to", target),)
                return
        is_first = now.opener in ("and", "comma") and not now.clues
        is_listed = is_first and bool(self._relation) and (now.is_only_a_place or _is_one(now))
        is_listed &= says in WAYS or bool(target and target.selects)
        now.clues += (Clue(says, target, is_listed=is_listed),)
        self._relation = says

    def _mentioned(self, noun: Noun, start: int) -> None:
        now, words = self._now, self._words
        is_plain = noun.kind in PLAIN_KINDS and not noun.names and not noun.colours
        if noun.kind == "whole" and not (noun.selects or is_new(noun)):
            now.mark("everything")
        elif noun.det == "each" and is_plain and not noun.selects and not noun.number:
            now.mark("everything" if noun.adjectives == ("all",) else "each")
            if now.has("cover") or (now.says("on", "top") and now.is_sized):
                now.clues += (Clue("top", noun),) * now.has("cover")
                now.mark("apiece")
        elif (
            noun.det in ("a", "")
            and noun == Noun(noun.det, noun.kind, names=noun.names)
            and noun.names
            and words.peek().text == "is"
        ):
            now.subject = replace(noun, det="the")
        elif noun.det == "the" and not noun.selects and (noun.dims or noun.amount) and not now.body:
            self._brought_in(replace(noun, det="a"), start)
        elif is_new(noun) or (noun.kind and not noun.is_definite and noun.kind != "whole"):
            self._brought_in(noun, start)
        elif name := _side_as_a_name(noun, now, words):
            now.subject = Noun("the", names=(name,))
        elif noun.selects and _is_a_place(noun, now, words):
            is_beside = noun.of and len(noun.sides) == 1 and not (noun.det or noun.spots)
            is_listed = now.opener in ("and", "comma") and now.is_only_a_place and not now.clues
            verb = next((says for verb, says in _BY_VERB.items() if now.has(verb)), "at")
            self._own_edge = words.at
            self._placed("to" if is_beside else self._relation * is_listed or verb, noun)
        elif not noun.is_definite:
            self._named(noun, start)
        elif verb := next((says for verb, says in _BY_VERB.items() if now.has(verb)), ""):
            self._placed(verb, noun)
        elif (now.has("is") and (now.subject or now.body)) or (now.body and noun.names):
            now.names += noun.names
        elif now.body:
            now.clues += (Clue("at", noun, weight=0.4),) * (words.tokens[start - 1].tag is Tag.VERB)
        elif not now.subject:
            now.subject = noun

    def _named(self, noun: Noun, start: int) -> None:
        """Take a bare word that opens a fragment as a name, and a bare colour as a cube."""
        now = self._now
        is_first = all(
            t.tag in (Tag.BREAK, Tag.FIX) for t in self._words.tokens[self._start : start]
        )
        if noun.colours:
            if now.has("colour") and now.clues and self._words.sees(Tag.PREP, "on", "at", "top"):
                self._cut("none", start)
            self._now.names += noun.colours
            self._now.mark("colour")
        elif noun.names and is_first:
            now.subject = replace(noun, det="the")
        now.mark(*noun.adjectives)

    def _brought_in(self, noun: Noun, start: int) -> None:
        told = _told_by(noun)
        now = self._now
        is_bare = told.kind == "cube" and not told.names
        if is_bare and now.sizes and now.rises and "y" not in now.sizes:
            now.sizes = now.sizes | {"y": told.amount}
            return
        if (
            is_bare
            and now.has("until", "falling")
            and not now.body
            and now.opener in ("and", "comma")
        ):
            now.sizes = now.sizes | {"until": told.amount}
            return
        if is_bare and now.has("until") and now.kind in ("stairs", "step"):
            now.sizes = now.sizes | {"until": told.amount}
            return
        is_restated = self._now.has("is") or not self._now.is_sized or not told.is_sized
        if self._now.clashes_with(told) or (self._now.body and not is_restated):
            self._cut("none", start)
        self._found[-1] = self._now.joined(told)


def _as_meant(told: Telling) -> Telling:
    """Take "red on top" as a cube, and keep only the hollow of "the inside is empty"."""
    is_placed = told.says("top", "on", "at", "beside", "over", *WAYS) or told.opener == "then"
    if told.is_only_a_place and told.has("colour") and is_placed and not told.has("fix"):
        return replace(told, body=Noun("a", "cube"), kind="cube", amount=len(told.colours))
    is_a_result = told.kind in LETTERS and told.has("make") and told.opener == "comma"
    if (told.kind == "gap" or is_a_result) and not (told.is_sized or told.removes):
        is_hollow = any({"inner", "middle"} & set(target.spots) for target in told.targets)
        return Telling(told.opener, told.words, marks=frozenset(["hollow"] * is_hollow))
    return told


def _ahead(words: Cursor, value: str) -> int:
    """Return how many words lead to the end of a nearby one, or 0 if it is not there."""
    return next((at + 1 for at in range(6) if words.peek(at).value == value), 0)


def _is_a_measure(words: Cursor) -> bool:
    return measure(Cursor(words.tokens[words.at : words.at + 8])) is not None


def _is_one(told: Telling) -> bool:
    return bool(told.body) and told.body in (Noun(number=1), Noun("another"))


def _side_as_a_name(noun: Noun, now: Telling, words: Cursor) -> str:
    """Return the name in "his back is nine long" or "the top is a row"."""
    is_told = words.peek().text in ("is", "are") or _is_a_measure(words)
    is_bare = len(noun.sides) == 1 and not (noun.spots or noun.kind or noun.names or noun.number)
    return SIDE_NAMES.get(noun.sides[0], "") if is_told and is_bare and not now.body else ""


def _is_a_place(noun: Noun, now: Telling, words: Cursor) -> bool:
    """Return whether a phrase such as "each end" says where, and is not what is being sized."""
    if now.has("remove", "take"):
        return False
    is_a_subject = words.sees(Tag.VERB, "be") and words.peek().text not in _HAVING
    is_a_subject |= _is_a_measure(words) or words.sees(Tag.BREAK, "colon")
    is_named = noun.names or noun.kind == "one" or {"other", "next"} & set(noun.spots)
    is_named = is_named or (noun.ordinals and is_a_subject and not noun.kind)
    return not (is_named and (is_a_subject or not now.body))


def _told_by(noun: Noun) -> Telling:
    told = Telling(
        body=noun,
        names=noun.names + noun.colours + labels_of(noun),
        sizes=noun.sizes,
        dims=noun.dims,
    )
    told.kind, told.amount = noun.kind, noun.amount or 0
    told.mark(*noun.stances, *noun.adjectives, *["plural"] * noun.plural)
    told.mark(*["colour"] * bool(noun.colours), *["another"] * (noun.det == "another"))
    is_of_cubes = noun.kind == "cube" or (noun.kind in PLAIN_KINDS and not noun.names)
    is_of_cubes |= bool(noun.colours) and not noun.kind
    is_of_cubes |= (noun.number or 0) > 1 and not noun.kind and not noun.plural
    if noun.of and noun.number and (noun.of.det in ("them", "these") or noun.of.plural):
        told.count, told.names = noun.number or 0, told.names + noun.of.names
        told.mark("same", "of them")
    elif "same" in noun.adjectives and noun.number == 1 and noun.det:
        pass
    elif "single" in noun.adjectives and noun.kind in PLAIN_KINDS:
        told.count, told.amount = noun.number or 0, 1
    elif (
        noun.number
        and not noun.plural
        and (noun.det == "a" or (noun.number > 1 and noun.kind in ("stack", "row")))
    ):
        told.amount, told.kind = told.amount or noun.number, noun.kind or "stack"
    elif not is_of_cubes or noun.amount or noun.sizes or noun.dims:
        told.count = noun.number or 0
    elif noun.number or (
        (noun.det or noun.colours) and not noun.plural and (noun.kind == "cube" or noun.colours)
    ):
        told.amount, told.kind = noun.number or 1, "cube"
        told.marks -= {"plural"}
    if noun.ordinals or (noun.det == "another" and not told.is_sized):
        told.mark("same")
    return told
