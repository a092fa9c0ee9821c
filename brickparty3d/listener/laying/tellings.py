"""Cuts a message into what is told of each brick, and what is not about laying bricks at all."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise, takewhile

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.laying.adjustments import Adjustment, adjustment_in
from brickparty3d.listener.laying.clues import LEVEL_WAYS
from brickparty3d.listener.laying.lexicon import STOP, Kind, Word
from brickparty3d.listener.laying.naming import Mention, brick_moved, is_other_work, new_bricks
from brickparty3d.listener.laying.poses import BARS
from brickparty3d.listener.laying.things import Item, Thing, has, things_in

# A brick's words begin at the last of these before its name, the first kind that is there.
_CUTS = (("then",), ("pause",), ("and",), ("comma", "fix"))
_PLURAL_VERBS = ("stand", "lie", "go", "sit", "are", "rest", "both")


@dataclass
class Telling:
    """Everything that is said of one brick. Its name is the word of the kind `BRICK`."""

    # There are two for bars that are laid end to end as one, and none for words of another kind.
    shapes: tuple[Shape, ...]
    items: list[Item]
    is_new: bool = True  # It is false if the words go on about the brick before.
    is_moved: bool = False  # The brick was laid earlier, and is taken up again.
    adjustment: Adjustment | None = None


@dataclass
class Teller:
    """Goes through the sentences of a message, and knows which bricks have been named so far."""

    laid: list[Shape]
    open: tuple[Shape, ...]  # This was the last thing built, so more may be said of it.
    has_other_parts: bool
    waiting: list[Item]  # These words are about a brick that has yet to be named.
    tellings: list[Telling] = field(default_factory=list)

    def hear(self, items: list[Item]) -> None:
        sentences = list(_sentences(items))
        for number, sentence in enumerate(sentences):
            last = self.open[-1] if self.open else None
            if mentions := self._new_bricks(sentence):
                self._tell(sentence, mentions)
            elif adjustment := adjustment_in(sentence, self.laid, last):
                self._adjust(sentence, adjustment)
            elif moved := brick_moved(sentence, self.laid, last):
                self.open = ()
                self._tell(sentence, [moved])
                self.laid.remove(moved.shape)
                self.tellings[-1].is_moved = True
            else:
                self._go_on(sentence, any(map(self._new_bricks, sentences[number + 1 :][:4])))

    def _new_bricks(self, sentence: list[Item]) -> list[Mention]:
        return new_bricks(sentence, self.laid, self.has_other_parts)

    def _adjust(self, sentence: list[Item], adjustment: Adjustment) -> None:
        self.tellings.append(Telling((adjustment.shape,), sentence, adjustment=adjustment))
        self.laid.remove(adjustment.shape)
        self.open = () if adjustment.act == "remove" else (adjustment.shape,)
        self.laid += self.open

    def _go_on(self, sentence: list[Item], has_a_brick_ahead: bool) -> None:
        """Take in a sentence that names no new brick."""
        is_other = is_other_work(sentence)
        is_an_order = is_other and has(sentence, Kind.VERB, "put")
        is_a_preamble = not (self.laid or self.has_other_parts or is_an_order)
        is_a_preamble |= not self.tellings and _points_out_a_gap(sentence)
        if has_a_brick_ahead and is_a_preamble:
            self.waiting += [STOP, Word(Kind.LINK, "aside"), *sentence]
        elif sentence[-1].text == "?" and self.open and not has(sentence, Kind.RELATION):
            self._add(sentence[-1:])
        elif is_other or not self.open:
            self.open = ()
            self._add(sentence)
        else:
            is_beside = any(has(t.items, Kind.RELATION, *LEVEL_WAYS) for t in self.tellings[-1:])
            cut = len(sentence) if is_beside and not has_a_brick_ahead else _looks_ahead(sentence)
            self._add(sentence[:cut])
            self.waiting += sentence[cut:]

    def _add(self, items: list[Item]) -> None:
        if not items:
            return
        if (
            self.tellings
            and self.tellings[-1].shapes == self.open
            and not self.tellings[-1].adjustment
        ):
            self.tellings[-1].items += items
        else:
            self.tellings.append(Telling(self.open, items, is_new=False))

    def _tell(self, sentence: list[Item], mentions: list[Mention]) -> None:
        ats = [-1, *(mention.at for mention in mentions)]
        starts = [_start(sentence, last, at) for last, at in pairwise(ats)]
        is_a_heading = sentence[starts[0]].text == ":"
        if self.open and not is_a_heading and _is_about_the_last(sentence[: starts[0]]):
            self._add(sentence[: starts[0]])
        else:
            starts[0] = 0
        heading = _as_a_heading(sentence[starts[0] : mentions[0].at], self.open)
        for mention, start, end in zip(mentions, starts, [*starts[1:], len(sentence)], strict=True):
            opening, rest = sentence[start : mention.at], sentence[mention.at + 1 : end]
            cut = _looks_ahead(rest, is_named=True)
            if start > mentions[0].at and not sentence[start].means(Kind.LINK, "then", "pause"):
                opening = [*_shared(sentence[starts[0] : mentions[0].at], opening + rest), *opening]
                opening += _same_stance(self.tellings[-1], mention.shape, opening + rest)
            if start > mentions[0].at and not has(opening + rest, Kind.RELATION):
                opening = [*heading, *opening]
            items = [*self.waiting, *_with_its_name(opening, mention.name, rest[:cut])]
            self.waiting = rest[cut:]
            link = sentence[max(0, start - 2) : mention.at]
            self._begin(
                Telling((mention.shape,), items), link, is_listed=mention is not mentions[0]
            )

    def _begin(self, telling: Telling, link: list[Item], is_listed: bool) -> None:
        """Add a brick, which may correct the one before or be laid together with it."""
        last = self.tellings[-1] if self.tellings else None
        if self._is_a_replacement(telling, link, last if is_listed else None):
            del self.laid[-len(self.open) :]
            earlier = self.tellings.pop() if last else Telling((), [], is_new=False)
            items = [i for i in telling.items if not (isinstance(i, Thing) and i in link)]
            telling = Telling(telling.shapes, earlier.items + items, earlier.is_new)
        elif last and is_listed and _has_only_its_name(last):
            line = [item for item in telling.items if _is_end_to_end(item)]
            if line and len(last.shapes) == 1 and {*last.shapes, *telling.shapes} <= {*BARS}:
                self.laid.pop()
                items = [item for item in last.items + telling.items if item not in line]
                items.append(Word(Kind.STANCE, "lie"))
                telling = Telling(self.tellings.pop().shapes + telling.shapes, items)
            elif has(link, Kind.LINK, "and"):
                _share_out(last, telling)
        elif last and is_listed and not has(last.items, Kind.STANCE):
            after_both = dropwhile(lambda item: item.text != "both", telling.items)
            last.items += [item for item in after_both if item.means(Kind.STANCE)]
        self.tellings.append(telling)
        self.laid += telling.shapes
        self.open = telling.shapes

    def _is_a_replacement(self, telling: Telling, link: list[Item], listed: Telling | None) -> bool:
        """Return whether a brick takes the last one's place, as in "no, the T"."""
        is_mended = has(link, Kind.LINK, "fix") or has(telling.items, Kind.LINK, "instead")
        is_placed = all(has(each.items, Kind.RELATION) for each in (telling, listed or telling))
        named = [thing.shapes for thing in things_in(link) if thing.shapes]
        is_the_last = all(self.open and self.open[-1] in shapes for shapes in named)
        return bool(self.open) and is_mended and not is_placed and (is_the_last or bool(listed))


def _points_out_a_gap(sentence: list[Item]) -> bool:
    """Return whether a sentence is like "a hole remains at the back"."""
    first, verb = [*sentence, STOP][:2]
    is_a_gap = isinstance(first, Thing) and first.pick.unit == "gap"
    return is_a_gap and (verb.means(Kind.VERB, "be") or verb.text in ("remains", "in", "at"))


def _sentences(items: list[Item]) -> Iterator[list[Item]]:
    sentence: list[Item] = []
    for item in items:
        sentence.append(item)
        if item.means(Kind.LINK, "stop"):
            yield sentence
            sentence = []
    if sentence:
        yield [*sentence, STOP._replace(at=-1)]


def _with_its_name(opening: list[Item], name: Thing, rest: list[Item]) -> list[Item]:
    stances = [Word(Kind.STANCE, stance) for stance in name.stances]
    # In "on the bar goes the foot of the L", the foot is the subject from the start.
    own = [Thing(picks=name.picks, owner="its")] if name.picks else []
    word = Word(Kind.BRICK, name.letter, name.text, name.at)
    return [*own, *opening, word, *stances, *own, *rest]


def _shared(opening: list[Item], own: list[Item]) -> list[Item]:
    """Return what goes for a second brick too, of "on the square, stand the T and the domino"."""
    if has(own, Kind.VERB, "put", "be") or any(map(_leads_a_name, own[:2])):
        return []
    shared = [] if has(own, Kind.STANCE) else [i for i in opening[-1:] if i.means(Kind.STANCE)]
    is_placed = any(thing.shapes or thing.owner or thing.pick.limb for thing in things_in(own))
    for word, thing in pairwise(opening):
        if word.means(Kind.RELATION, "on", "top") and isinstance(thing, Thing) and thing.shapes:
            shared += [] if is_placed else [word, thing]
    return shared


def _as_a_heading(opening: list[Item], base: tuple[Shape, ...]) -> list[Item]:
    """Return the place of each later brick in "on top, from the left: the T, the L"."""
    said = " ".join(item.text for item in opening)
    is_on_it = has(opening, Kind.RELATION, "top", "on") and all(
        thing.owner in ("it", "its") or thing.is_a_bare_side for thing in things_in(opening)
    )
    if not (base and is_on_it and (has(opening, Kind.AXIS, "x") or "from the" in said)):
        return []
    way = "left" if "right to left" in said or "from the right" in said else "right"
    below = Thing("the", shapes=base[-1:], is_sure=True, text=base[-1].value)
    return [Word(Kind.RELATION, "on"), below, Word(Kind.RELATION, way), Thing(owner="it")]


def _share_out(first: Telling, second: Telling) -> None:
    """Give a first brick its part of "the T and the L stand on it, the T on the left"."""
    at = next(at for at, item in enumerate(second.items) if item.means(Kind.BRICK)) + 1
    words = second.items[at:]
    if any(item.text == "both" for item in words):
        first.items += [item for item in words if item.means(Kind.STANCE)]
    if words and words[0].text in _PLURAL_VERBS:
        first.items += takewhile(lambda item: not item.means(Kind.LINK), words)
    for start, (before, item) in enumerate(pairwise(words), at + 1):
        is_first = isinstance(item, Thing) and first.shapes[0] in item.shapes and not item.picks
        if is_first and before.means(Kind.LINK):
            own = list(takewhile(lambda each: not each.means(Kind.LINK), second.items[start + 1 :]))
            first.items += [before, *own]
            del second.items[start : start + 1 + len(own)]
            break


def _same_stance(last: Telling, shape: Shape, own: list[Item]) -> list[Item]:
    """Return the "upright" of "the domino upright on one end, and the three on the other"."""
    is_alike = all(has(items, Kind.RELATION, "on") for items in (last.items, own))
    is_alike &= {*last.shapes, shape} <= {*BARS} and any(t.picks for t in things_in(own))
    stances = [item for item in last.items if item.means(Kind.STANCE)]
    return stances if is_alike and not has(own, Kind.STANCE) else []


def _has_only_its_name(telling: Telling) -> bool:
    return telling.items[-1].means(Kind.BRICK)


def _is_end_to_end(item: Item) -> bool:
    return item.means(Kind.RELATION, "after") and item.text.endswith(
        ("end", "line", "row", "linear")
    )


def _start(sentence: list[Item], last_name: int, name: int) -> int:
    """Return where the words of a brick begin, somewhere after the name of the one before."""
    between = range(last_name + 1, name)
    first = max((at for at in between if _is_an_own_part(sentence, at)), default=last_name) + 1
    for values in _CUTS:
        cuts = [at for at in range(first, name) if sentence[at].means(Kind.LINK, *values)]
        cuts = [at for at in cuts if not _joins_two_places(sentence, at, name)]
        if cuts:
            at = cuts[-1]
            while at > first and sentence[at - 1].means(Kind.LINK, "and", "then", "comma"):
                at -= 1
            leaves = (each for each in between if sentence[each].means(Kind.VERB, "leave"))
            return min([at, *(each for each in leaves if not _looks_ahead(sentence[each:]))])
    at = name
    while at > first and _leads_a_name(sentence[at - 1]):
        at -= 1
    # In speech, "at the back in front of it stand the T" has a place for each brick.
    has_a_place = at - 2 > first and sentence[at - 2].means(Kind.RELATION)
    is_placed = has(sentence[first : at - 2], Kind.RELATION) or has(
        sentence[:last_name], Kind.RELATION
    )
    place = sentence[at - 1]
    is_by_it = isinstance(place, Thing) and place.owner in ("it", "its")
    return (
        at - 2 if has_a_place and is_by_it and (at < name or is_placed) and last_name >= 0 else at
    )


def _leads_a_name(item: Item) -> bool:
    return item.means(Kind.VERB) or (item.means(Kind.STANCE) and item.text in ("stand", "lay"))


def _is_an_own_part(sentence: list[Item], at: int) -> bool:
    item, before = sentence[at], sentence[at - 1] if at else STOP
    if not isinstance(item, Thing) or before.governs or before.means(Kind.VERB, "leave"):
        return False
    is_listed = before.means(Kind.LINK, "and") and isinstance(sentence[at - 2], Thing)
    is_listed &= sentence[at + 1].means(Kind.LINK)
    is_a_part = bool(item.picks) and item.pick.unit not in ("gap", "layer")
    is_a_part &= not (item.is_a_count and item.pick.unit == "row")
    return is_a_part and not item.shapes and not is_listed


def _joins_two_places(sentence: list[Item], at: int, name: int) -> bool:
    """Return whether a link is the "and" of "on the T and the L goes the square"."""
    is_between_things = at + 1 < name and isinstance(sentence[at + 1], Thing)
    return is_between_things and sentence[at].means(Kind.LINK, "and")


def _is_about_the_last(opening: list[Item]) -> bool:
    """Return whether the words before a new brick's are still about the one before."""
    opening = [STOP, *opening, STOP]
    return any(
        _is_an_own_part(opening, at) or (item.owner == "it" and not opening[at - 1].governs)
        for at, item in enumerate(opening)
        if isinstance(item, Thing)
    )


def _looks_ahead(items: list[Item], is_named: bool = False) -> int:
    """Return where words begin that prepare for the next brick, such as "leave a gap"."""
    for at, item in enumerate(items):
        after = items[at + 1 : at + 3]
        is_a_gap = any(isinstance(each, Thing) and each.pick.unit == "gap" for each in after)
        if item.means(Kind.LINK, "aside") and is_a_gap and not is_named and at < 2:
            return at
        is_listed = all(i.means(Kind.LINK, "comma", "then") for i in items[at - 1 : at + 2 : 2])
        is_blank = isinstance(item, Thing) and item.pick.unit == "gap" and item.det != "the"
        if is_named and at and is_listed and is_blank and at + 2 >= len(items):
            return at
        is_placed = has(items[:at], Kind.RELATION)
        is_a_step = not is_placed or items[at - 1].means(Kind.LINK, "then")
        is_between = has(items[at:], Kind.RELATION, "between")
        if item.text in ("leave", "skip", "miss") and is_a_step and not is_between:
            return at
    return len(items)
