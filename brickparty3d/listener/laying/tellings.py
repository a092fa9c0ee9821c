"""Cuts a message into what is told of each brick, and what is not about laying bricks at all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.laying.lexicon import STOP, Kind, Word
from brickparty3d.listener.laying.things import Item, Thing, is_a

_FORMS = ("tower", "row", "column", "layer", "side")
_PLACING = (Kind.RELATION, Kind.STANCE, Kind.WAY, Kind.AXIS, Kind.ALIGN)
# A brick's words begin at the last of these before its name, the first kind that is there.
_CUTS = (("then",), ("pause",), ("and",), ("comma", "fix"))


@dataclass
class Telling:
    """Everything that is said of one brick. Its name is the one word of the kind `BRICK`."""

    shape: Shape | None = None  # There is none if the words are for the rest of the listener.
    items: list[Item] = field(default_factory=list)
    is_new: bool = True  # It is false if the words go on about the brick before.


@dataclass
class Teller:
    """Goes through the sentences of a message, and knows which bricks have been named so far."""

    laid: list[Shape]
    is_open: bool  # The last thing built was a brick, so more may be said of it.
    has_other_parts: bool
    waiting: list[Item]  # These words are about a brick that has yet to be named.
    tellings: list[Telling] = field(default_factory=list)

    def hear(self, items: list[Item]) -> None:
        sentences = list(_sentences(items))
        for number, sentence in enumerate(sentences):
            if names := self._new_names(sentence):
                self._tell(sentence, names)
            elif not self.laid and self._is_a_preamble(sentence, sentences[number + 1 :]):
                self.waiting += [STOP, Word(Kind.LINK, "aside"), *sentence]
            elif not self.is_open or _is_other_work(sentence):
                self.is_open &= not _is_other_work(sentence)
                self._add(Telling(None, sentence, is_new=False))
            else:
                is_last = not any(map(self._new_names, sentences[number + 1 :]))
                is_told_before = bool(self.tellings) and _ends_beside(self.tellings[-1].items)
                cut = len(sentence) if is_last and is_told_before else _gap_ahead(sentence)
                self._add(Telling(self.laid[-1], sentence[:cut], is_new=False))
                self.waiting += sentence[cut:]

    def _add(self, telling: Telling) -> None:
        last = self.tellings[-1] if self.tellings else None
        if last and not telling.is_new and last.shape is telling.shape:
            last.items += telling.items
        else:
            self.tellings.append(telling)

    def _is_a_preamble(self, sentence: list[Item], later: list[list[Item]]) -> bool:
        is_an_order = _is_other_work(sentence) and any(is_a(i, Kind.VERB, "put") for i in sentence)
        return not is_an_order and not self.has_other_parts and any(map(self._new_names, later))

    def _new_names(self, sentence: list[Item]) -> list[tuple[int, Shape]]:
        """Return where a sentence first names each brick that is still to be laid."""
        names: list[tuple[int, Shape]] = []
        for at, item in enumerate(sentence):
            if (
                isinstance(item, Thing)
                and item.shapes
                and not _is_the_bar_of(item, names, self.laid)
            ):
                taken = [*self.laid, *(shape for _, shape in names)]
                shape = _shape_brought_in(sentence, at, taken, is_first=not names)
                if shape and (taken or self._begins_bricks(sentence, item)):
                    names.append((at, shape))
        return names

    def _begins_bricks(self, sentence: list[Item], name: Thing) -> bool:
        """Return whether a name is surely a brick's, and not a shape to be made of cubes."""
        words = name.text.split()
        if any(is_a(item, Kind.VERB, "edit") for item in sentence):
            return False
        before = sentence[sentence.index(name) - 1]
        is_talked_of = is_a(before, Kind.LINK, "like", "of") or (
            is_a(before, Kind.LINK, "aside") and name.det != "the"
        )
        is_talked_of |= name.det != "the" and (
            is_a(before, Kind.VERB, "be") or is_a(before, Kind.UNKNOWN, "make", "build")
        )
        is_laid = (
            name.det == "the"
            or bool(name.stances)
            or any(isinstance(i, Word) and i.kind in _PLACING for i in sentence)
        )
        sizes = sum(is_a(item, Kind.DIMENSION) for item in sentence)
        if is_talked_of or not is_laid or (sizes > 1 and name.det != "the"):
            return False
        is_plain = name.is_sure and not {"shape", "shaped", "line", "x", "by", "of", "strip"} & {
            *words
        }
        is_plain &= words[-1] not in ("l", "t", "s", "z", "cube", "block", "pole", "beam", "1")
        if is_plain and (name.det != "a" or not self.has_other_parts):
            return True
        if self.has_other_parts or any(isinstance(i, Thing) and i.is_coloured for i in sentence):
            return False
        if _is_other_work(sentence) and not (name.det == "the" and name.is_sure):
            return False
        if name.det in ("a", "another"):
            is_posed = any(isinstance(i, Thing) and i.pick.limb for i in sentence)
            return name.is_sure and is_posed
        is_posed = any(is_a(item, Kind.STANCE) for item in sentence) or bool(name.stances)
        return name.det == "the" or is_posed or words[-1] in ("t", "1", "single")

    def _tell(self, sentence: list[Item], names: list[tuple[int, Shape]]) -> None:
        starts = [
            _start(sentence, names[n - 1][0] if n else -1, at) for n, (at, _) in enumerate(names)
        ]
        if not self.is_open or not _goes_on(sentence[: starts[0]]):
            starts[0] = 0
        else:
            self._add(Telling(self.laid[-1], sentence[: starts[0]], is_new=False))
        ends = [*starts[1:], len(sentence)]
        for (at, shape), start, end in zip(names, starts, ends, strict=True):
            name, rest = sentence[at], sentence[at + 1 : end]
            assert isinstance(name, Thing)
            cut = _gap_ahead(rest)
            # In "on the bar goes the foot of the L", the foot is the subject from the start.
            own = [Thing(picks=name.picks, owner="its")] if name.picks else []
            opening = [*self.waiting, *own, *sentence[start:at]]
            items = [*opening, *_as_the_subject(name), *own, *rest[:cut]]
            self.waiting = rest[cut:]
            if start and _is_a_slip(sentence[start - 2 : at], self.tellings[-1].items):
                items = [*self.tellings.pop().items, *items]
                self.laid.pop()
            self.tellings.append(Telling(shape, items))
            self.laid.append(shape)
        self.is_open = True


def _sentences(items: list[Item]) -> Iterator[list[Item]]:
    sentence: list[Item] = []
    for item in items:
        sentence.append(item)
        if is_a(item, Kind.LINK, "stop"):
            yield sentence
            sentence = []
    if sentence:
        yield [*sentence, STOP._replace(at=-1)]


def _shape_brought_in(
    sentence: list[Item], at: int, taken: Sequence[Shape], is_first: bool
) -> Shape | None:
    name, before = sentence[at], sentence[at - 1] if at else STOP
    assert isinstance(name, Thing)
    is_governed = is_a(before, Kind.RELATION) or is_a(before, Kind.ALIGN) or is_a(before, Kind.AXIS)
    is_a_likeness = is_a(before, Kind.LINK, "like") and (name.det != "the" or not is_first)
    if (
        is_a_likeness
        or is_a(before, Kind.LINK, "not")
        or (is_a(before, Kind.LINK, "aside") and not is_first)
    ):
        return None
    if name.det == "a" and not is_first and not name.is_sure:
        return None
    if (
        name.det == "a"
        and not is_first
        and not is_a(before, Kind.LINK)
        and not is_a(before, Kind.VERB, "put")
    ):
        return None
    free = [shape for shape in name.shapes if shape not in taken]
    if Shape.ELL in free and taken[-1:] == [Shape.CORNER]:
        free = [Shape.ELL]  # After the little L, "the big one" is the big L.
    if name.det == "another":
        return (free or name.shapes)[0]
    if not free or (name.picks and is_governed):
        return None
    if len(free) == len(name.shapes) and name.is_sure:
        return free[0]
    is_a_list = is_a(before, Kind.LINK, "and") and not is_first
    is_bare = not name.picks and name.det != "that"
    if is_governed and isinstance(before, Word) and before.value in ("top", "front", "back"):
        is_governed = before.text.endswith("of") or len(free) < len(name.shapes) or not is_first
    if is_governed or not is_bare or (is_a_list and len(free) < len(name.shapes)):
        return None
    is_called = is_a(before, Kind.VERB, "put") or is_a(before, Kind.STANCE, "stand", "lie")
    is_called |= is_a(before, Kind.LINK, "then")
    if name.text.split()[-1] in ("corner", "cube", "2", "3", "4", "bar", "stick", "line", "l"):
        # Later in a sentence, "the corner" and "the three" are most likely parts of the brick.
        return free[0] if is_first or is_called else None
    return free[0]


def _is_the_bar_of(name: Thing, names: list[tuple[int, Shape]], laid: list[Shape]) -> bool:
    """Return whether "the bar" is the long side of a T that is being told of."""
    return (
        name.text in ("bar", "the bar")
        and Shape.TEE in ([shape for _, shape in names] or laid)[-1:]
    )


def _as_the_subject(name: Thing) -> list[Item]:
    stances = [Word(Kind.STANCE, stance) for stance in name.stances]
    return [Word(Kind.BRICK, name.letter, name.text, name.at), *stances]


def _start(sentence: list[Item], last_name: int, name: int) -> int:
    """Return where the words of a brick begin, somewhere after the name of the one before."""
    between = range(last_name + 1, name)
    own = [at for at in between if _is_an_own_part(sentence, at)]
    first = own[-1] + 1 if own else last_name + 1
    for values in _CUTS:
        cuts = [at for at in range(first, name) if is_a(sentence[at], Kind.LINK, *values)]
        cuts = [at for at in cuts if not _is_in_a_list(sentence, at, name)]
        if cuts:
            leaves = [at for at in between if is_a(sentence[at], Kind.VERB, "leave")]
            return min([cuts[-1], *(at for at in leaves if _gap_ahead(sentence[at:]) == 0)])
    at = name
    while at > first and (
        is_a(sentence[at - 1], Kind.VERB) or is_a(sentence[at - 1], Kind.STANCE, "stand", "lie")
    ):
        at -= 1
    return at


def _is_an_own_part(sentence: list[Item], at: int) -> bool:
    item, before = sentence[at], sentence[at - 1] if at else STOP
    is_governed = (
        is_a(before, Kind.RELATION) or is_a(before, Kind.ALIGN) or is_a(before, Kind.VERB, "leave")
    )
    is_a_part = (
        isinstance(item, Thing) and bool(item.picks) and item.pick.unit not in ("gap", "layer")
    )
    return is_a_part and not is_governed and not item.shapes  # type: ignore[union-attr]


def _is_in_a_list(sentence: list[Item], at: int, name: int) -> bool:
    """Return whether an "and" joins two places, as in "on the T and the L goes the square"."""
    return (
        at + 1 < name
        and isinstance(sentence[at + 1], Thing)
        and is_a(sentence[at], Kind.LINK, "and")
    )


def _goes_on(opening: list[Item]) -> bool:
    """Return whether the words before a new brick's are still about the last one."""
    return any(
        _is_an_own_part(opening, at)
        or (
            isinstance(item, Thing)
            and item.owner == "it"
            and not is_a(opening[at - 1], Kind.RELATION)
        )
        for at, item in enumerate(opening)
    )


def _is_a_slip(link: list[Item], before: list[Item]) -> bool:
    """Return whether a name replaces the one before, as in "the domino, no, the long bar"."""
    is_placed = any(is_a(item, Kind.RELATION) for item in before)
    return any(is_a(item, Kind.LINK, "fix") for item in link) and not is_placed


def _ends_beside(items: list[Item]) -> bool:
    return any(is_a(item, Kind.RELATION, "left", "right", "front", "back") for item in items)


def _gap_ahead(items: list[Item]) -> int:
    """Return where "leave a gap" begins, if it is a step of its own before the next brick."""
    for at, item in enumerate(items):
        is_an_order = isinstance(item, Word) and item.text in ("leave", "skip", "miss")
        is_placed = any(is_a(each, Kind.RELATION) for each in items[:at])
        is_between = any(is_a(each, Kind.RELATION, "between") for each in items[at:])
        is_a_step = at == 0 or not is_placed or is_a(items[at - 1], Kind.LINK, "then")
        if is_an_order and is_a_step and not is_between:
            return at
    return len(items)


def _is_other_work(sentence: list[Item]) -> bool:
    """Return whether a sentence builds or edits with cubes, and so says nothing of a brick."""
    is_aside = False
    for at, item in enumerate(sentence):
        before = sentence[at - 1] if at else STOP
        is_aside |= is_a(item, Kind.LINK, "aside", "like") and not (
            isinstance(item, Word) and item.text.startswith("there")
        )
        if is_a(item, Kind.LINK, "more") and not any(
            isinstance(i, Thing) and (i.pick.limb or i.owner == "its") for i in sentence
        ):
            return True
        if is_a(item, Kind.VERB, "edit") or is_a(item, Kind.LINK, "colour"):
            return True
        if is_a(item, Kind.VERB, "turn") and not any(
            is_a(i, Kind.WAY) or is_a(i, Kind.STANCE) for i in sentence
        ):
            return True
        if (
            not isinstance(item, Thing)
            or is_aside
            or is_a(before, Kind.RELATION)
            or is_a(before, Kind.ALIGN)
        ):
            continue
        if item.shapes or item.owner or item.pick.unit == "gap":
            continue
        is_counted = item.pick.count > 0 and item.det != "the"
        is_put = is_a(before, Kind.VERB, "put") or is_a(before, Kind.LINK, "then")
        is_a_form = (
            item.pick.unit in _FORMS and (item.det != "the" or at == 0) and item.det != "its"
        )
        if (
            item.is_coloured
            or item.det in ("a", "another")
            or (is_counted and is_put)
            or (is_a_form and not item.pick.is_a_side)
        ):
            return True
        if is_counted and item.pick.count > 4:
            return True
    return False
