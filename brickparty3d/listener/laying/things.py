"""Finds the noun phrases: a brick, or a part of one, such as "the left end of its long side"."""

from dataclasses import dataclass, replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.laying.lexicon import STOP, Kind, Word

_HEADS = (Kind.LIMB, Kind.UNIT, Kind.BRICK, Kind.MAYBE, Kind.OWNER)
_PICKERS = (Kind.SIDE, Kind.SPOT, Kind.ORDINAL, Kind.NUMBER)
_VAGUE_UNITS = ("cube", "cubes", "part")
_SHAPES = frozenset(Shape)


@dataclass(frozen=True)
class Pick:
    """The words that pick some cubes out of a larger set."""

    unit: str = ""
    limb: str = ""
    sides: tuple[str, ...] = ()
    spots: tuple[str, ...] = ()
    ordinals: tuple[int, ...] = ()
    count: int = 0

    @property
    def is_a_side(self) -> bool:
        """Return whether it is no more than "the left" or "the back edge"."""
        is_bare = not (self.limb or self.ordinals or self.count)
        return bool(self.sides) and is_bare and self.unit in ("", "side")


@dataclass(frozen=True)
class Thing:
    det: str = ""
    picks: tuple[Pick, ...] = ()  # They are applied in turn, to the brick or the owner.
    shapes: tuple[Shape, ...] = ()  # These are the bricks that it may name, the likeliest first.
    is_sure: bool = False  # The name could be nothing but a brick's.
    letter: str = ""  # A zigzag was called "s" or "z".
    owner: str = ""  # This is "it", "its", "them", "whole" or "table".
    name: str = ""  # This is a word of the speaker's own, such as "seat".
    stances: tuple[str, ...] = ()
    is_coloured: bool = False
    text: str = ""
    at: int = 0

    @property
    def pick(self) -> Pick:
        return self.picks[-1] if self.picks else Pick()


Item = Word | Thing


def is_a(item: Item, kind: Kind, *values: str) -> bool:
    return isinstance(item, Word) and item.means(kind, *values)


def items_of(words: list[Word]) -> list[Item]:
    """Return the words, with each noun phrase made into one thing."""
    return _Parser(words).items()


class _Parser:
    def __init__(self, words: list[Word]) -> None:
        self._words, self._at = words, 0

    def _peek(self, ahead: int = 0) -> Word:
        at = self._at + ahead
        return self._words[at] if 0 <= at < len(self._words) else STOP

    def _step(self) -> Word:
        self._at += 1
        return self._peek(-1)

    def items(self) -> list[Item]:
        found: list[Item] = []
        while self._at < len(self._words):
            start, last = self._at, found[-1] if found else STOP
            if self._is_idle(last):
                self._step()
            elif word := self._as_a_word(last):
                found.append(word)
            elif thing := self._thing():
                text = " ".join(word.text for word in self._words[start : self._at])
                found.append(replace(thing, text=text, at=self._words[start].at))
            else:
                self._at = start
                found.append(self._step())
        return found

    def _is_idle(self, last: Item) -> bool:
        """Return whether a word only stresses the next, as in "right behind", or opens a step."""
        word, after = self._peek(), self._peek(1)
        opens = is_a(last, Kind.LINK, "stop", "then", "and")
        if word.kind is Kind.ORDINAL and opens:
            return after.kind in (Kind.DET, Kind.VERB, Kind.LINK, Kind.STANCE, Kind.BRICK)
        if word.text in ("first", "last") and after.kind is Kind.LINK and after.value != "of":
            return not is_a(last, Kind.RELATION) and not is_a(last, Kind.DET)
        if word.text == "back" and is_a(last, Kind.VERB, "point", "run") and after.value == "to":
            return True
        if word.text in ("outside", "outer") and after.kind not in (*_HEADS, *_PICKERS):
            return True
        if word.text != "right":
            return False
        if opens and after.kind in (Kind.DET, Kind.VERB, Kind.LINK, Kind.STANCE, Kind.BRICK):
            return after.value != "of" and not is_a(last, Kind.LINK, "and")
        is_led = is_a(last, Kind.VERB, "point", "run") or is_a(last, Kind.ALIGN)
        is_a_part = isinstance(last, Thing) and bool(last.picks) and not last.shapes
        is_led |= is_a_part and after.value not in ("touch", "beside", "after")
        is_led |= is_a(last, Kind.RELATION, "to", "on", "at")
        return after.kind is Kind.RELATION and not is_led

    def _as_a_word(self, last: Item) -> Word | None:
        """Take a word whose neighbours show that it begins no noun phrase."""
        word, after, later = self._peek(), self._peek(1), self._peek(2)
        if word.text in ("up", "down") and after.means(Kind.DET, "the"):
            if later.kind in (Kind.SIDE, Kind.ORDINAL, Kind.SPOT):
                return self._step()._replace(kind=Kind.RELATION, value="along")
        elif (
            word.text == "level" and after.kind is not Kind.NUMBER and not is_a(last, Kind.RELATION)
        ):
            return self._step()._replace(kind=Kind.ALIGN, value="level")
        elif word.text == "next" and not is_a(last, Kind.DET):
            return self._step()._replace(kind=Kind.LINK, value="then")
        elif word.text in ("point", "stack", "hook", "position") and (
            after.kind is Kind.DET
            or (
                word.text == "point"
                and not is_a(last, Kind.LINK)
                and not (isinstance(last, Thing) and last.shapes)
            )
        ):
            value = "point" if word.text == "point" else "put"
            return self._step()._replace(kind=Kind.VERB, value=value)
        elif word.text in ("high", "across") and self._peek(-1).kind is Kind.NUMBER:
            if after.kind is not Kind.DET:
                value = "y" if word.text == "high" else "x"
                return self._step()._replace(kind=Kind.DIMENSION, value=value)
        elif word.text == "backwards" and is_a(last, Kind.VERB, "point", "run"):
            return self._step()._replace(kind=Kind.WAY, value="back")
        elif word.kind is Kind.SIDE and word.value in ("left", "right", "front", "back"):
            if after.means(Kind.LINK, "of") and not is_a(last, Kind.RELATION, "to", "on", "at"):
                self._step()
                return self._step()._replace(kind=Kind.RELATION, value=word.value, text=word.text)
            is_led = is_a(last, Kind.VERB, "point", "run") or (
                " " in word.text and "you" in word.text
            )
            goes_on = after.kind in (Kind.LIMB, Kind.UNIT, *_PICKERS)
            if (
                isinstance(last, Thing)
                and after.kind is Kind.LIMB
                and word.text in ("left", "right")
            ):
                goes_on = self._peek(2).kind is not Kind.WAY
            goes_on |= after.means(Kind.ALIGN, "flush") and is_a(last, Kind.LINK)
            if is_led or not (goes_on or is_a(last, Kind.RELATION)):
                return self._step()._replace(kind=Kind.WAY)
        return None

    def _thing(self) -> Thing | None:
        thing = self._simple()
        while thing and self._peek().means(Kind.LINK, "owns"):
            self._step()
            part = self._simple(is_owned=True)
            thing = replace(thing, picks=thing.picks + (part.picks if part else ()))
        if thing and not thing.is_sure and self._peek().means(Kind.LINK, "of"):
            start = self._at
            self._step()
            if whole := self._thing():
                return _part_of(thing, whole)
            self._at = start
        return thing

    def _simple(self, is_owned: bool = False) -> Thing | None:
        det = self._step().value if self._peek().kind is Kind.DET else ""
        thing, pick = Thing(det, owner="its" if det == "its" else ""), Pick()
        is_open = bool(det) or is_owned
        while True:
            word = self._peek()
            if word.kind in _PICKERS and not self._ends_at(word, pick):
                pick = self._picked(pick)
            elif word.kind is Kind.STANCE and is_open and self._has_a_head_ahead(det):
                thing = replace(thing, stances=(*thing.stances, self._step().value))
            elif word.means(Kind.LINK, "colour") and (is_open or pick.count):
                thing = replace(thing, is_coloured=bool(self._step()))
            elif (
                word.kind in (Kind.UNKNOWN, Kind.DIMENSION, Kind.ALIGN)
                and is_open
                and self._has_a_head_ahead(det)
            ):
                self._step()
            else:
                break
        return self._headed(thing, pick, is_open)

    def _has_a_head_ahead(self, det: str) -> bool:
        after, later = self._peek(1), self._peek(2)
        if det == "that" and self._peek().kind is Kind.STANCE:
            return False
        if after.kind in (Kind.UNKNOWN, Kind.STANCE):
            after = later
        return after.kind in _HEADS[:4] or (after.kind in _PICKERS and later.kind in _HEADS[:2])

    def _ends_at(self, word: Word, pick: Pick) -> bool:
        """Return whether a word is the way that a part points, as in "the top two left"."""
        after = self._peek(1)
        if word.kind is Kind.NUMBER:
            return bool(pick.count)
        is_last = after.kind not in (Kind.LIMB, Kind.UNIT, *_PICKERS)
        return bool(pick.count) and word.kind is Kind.SIDE and is_last

    def _picked(self, pick: Pick) -> Pick:
        word = self._step()
        if word.kind is Kind.SIDE:
            return replace(pick, sides=tuple(dict.fromkeys((*pick.sides, word.value))))
        if word.kind is Kind.SPOT:
            return replace(pick, spots=(*pick.spots, word.value))
        if word.kind is Kind.NUMBER:
            return replace(pick, count=int(word.value))
        return replace(pick, ordinals=(*pick.ordinals, *self._listed(word)))

    def _listed(self, first: Word) -> list[int]:
        """Read on through a list such as "second and third", or a range such as "2 to 4"."""
        found = [int(first.value)]
        while True:
            ahead = 0
            while self._peek(ahead).text in (",", "and", "&", "to", "through", "the") and ahead < 2:
                ahead += 1
            word = self._peek(ahead)
            is_next = word.kind is first.kind and 0 < int(word.value) - found[-1] <= 3
            if not is_next or (word.kind is Kind.NUMBER and self._peek(ahead + 1).kind in _HEADS):
                return found
            found += range(found[-1] + 1, int(word.value) + 1)
            self._at += ahead + 1

    def _headed(self, thing: Thing, pick: Pick, is_open: bool) -> Thing | None:
        word = self._peek()
        if word.kind in (Kind.BRICK, Kind.MAYBE):
            self._step()
            names = word.value.split()
            shapes = tuple(Shape(name) for name in names if name in _SHAPES)
            letter = "" if names[-1] in _SHAPES else names[-1]
            det = "another" if "other" in pick.spots and len(shapes) > 1 else thing.det
            return replace(
                thing, det=det, shapes=shapes, letter=letter, is_sure=word.kind is Kind.BRICK
            )
        if word.kind is Kind.OWNER and (pick == Pick() or word.value in ("whole", "them")):
            return replace(thing, owner=self._step().value)
        if (
            word.text == "level"
            and not pick.ordinals
            and self._peek(1).kind is not Kind.NUMBER
            and pick.sides[:1] not in (("up",), ("down",))
        ):
            pass
        elif word.kind in (Kind.LIMB, Kind.UNIT):
            pick = self._with_its_noun(pick)
        elif word.text in ("next", "another") and thing.det:
            pick = replace(pick, count=1)
            self._at += 1 + (self._peek(1).text in ("1", "cube", "block"))
        elif word.text == "offset" and is_open:
            pick = replace(pick, limb="overhang")
            self._step()
        elif word.text == "rest" and is_open:
            pick = replace(pick, unit=self._step().text)
        elif word.text in ("upright", "vertical") and is_open and thing.det != "that":
            pick = replace(pick, limb="tall")
            self._step()
        elif word.kind is Kind.UNKNOWN and is_open and thing.det != "that":
            name = self._step().value.removesuffix("s")
            return replace(thing, name=name, picks=(pick,) if pick != Pick() else ())
        if pick == Pick() and thing.det == "another":
            return Thing(picks=(Pick(count=1),))
        if pick == Pick():
            return Thing(owner="it") if thing.det in ("that", "its") else None
        if pick.count == 1 and not pick.unit and replace(pick, count=0) != Pick():
            pick = replace(pick, count=0, unit="" if pick.limb else "cube")
        return replace(thing, picks=(self._counted_from(pick),))

    def _with_its_noun(self, pick: Pick) -> Pick:
        word = self._step()
        if word.kind is Kind.LIMB:
            pick = replace(pick, limb=word.value)
        else:
            pick = replace(pick, unit=word.value)
        after = self._peek()
        if after.means(Kind.UNIT, *_VAGUE_UNITS, "gap", "side", "end") and (
            pick.unit in ("end", "corner", "side") or pick.limb or after.value == "gap"
        ):
            self._step()
            if after.value in ("gap", "end"):
                pick = replace(pick, unit=after.value)
        elif after.kind is Kind.NUMBER and pick in _NUMBERED:
            pick = replace(pick, ordinals=tuple(self._listed(self._step())))
        return pick

    def _counted_from(self, pick: Pick) -> Pick:
        """Read on through "from the left" after "the second cube"."""
        is_from = self._peek().text in ("from", "in from")
        ahead = 2 if self._peek(1).kind is Kind.DET else 1
        if pick.ordinals and is_from and self._peek(ahead).kind is Kind.SIDE:
            pick = replace(pick, sides=(self._peek(ahead).value,))
            self._at += ahead + 1 + self._peek(ahead + 1).means(Kind.UNIT, "end", "side")
        return pick


_NUMBERED = tuple(Pick(unit) for unit in ("cube", "cubes", "column", "row", "layer"))


def _part_of(part: Thing, whole: Thing) -> Thing:
    if part.pick.unit == "gap" and whole.pick.count and not (whole.shapes or whole.det):
        return replace(part, picks=(replace(part.pick, count=whole.pick.count),))
    if whole.picks == (Pick("row"),) and not whole.shapes:
        whole = replace(whole, picks=(), owner="whole")
    picks = part.picks or ((Pick(limb="any"),) if part.name else ())
    if len(picks) == len(whole.picks) == 1 and picks[0] == Pick(count=picks[0].count):
        if whole.pick.unit in _VAGUE_UNITS:
            return replace(whole, picks=(replace(whole.pick, count=picks[0].count),))
    return replace(whole, det=part.det or whole.det, picks=whole.picks + picks)
