"""Reads what is told of a brick as a bag of clues, each of which its place should bear out."""

from dataclasses import dataclass, replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.laying.lexicon import STOP, Kind, Word
from brickparty3d.listener.laying.things import Item, Pick, Thing, is_a

POSES = ("stance", "like", "point", "axis")
_PREDICATES = (
    Kind.RELATION,
    Kind.WAY,
    Kind.STANCE,
    Kind.ALIGN,
    Kind.AXIS,
    Kind.VERB,
    Kind.DIMENSION,
)
_STEPS = {"over": "up", "top": "up", "on": "up", "under": "down"}
_LETTERS = {letter: letter for letter in "ljtsz"} | {
    "zed": "z",
    "zee": "z",
    "tee": "t",
    "ell": "l",
    "ess": "s",
}
_WAYS = ("left", "right", "front", "back", "up", "down")
_SIDES = ("left", "right", "front", "back")


@dataclass(frozen=True)
class Clue:
    """One thing that was said. Its kind is a pose, "relation", "align", "gap" or "size"."""

    kind: str
    value: str = ""
    own: tuple[Pick, ...] = ()  # It is about this part of the brick, or else the whole brick.
    whole: float | None = None  # At this cost it is about the whole brick after all.
    target: Thing | None = None
    others: tuple[Thing, ...] = ()  # These are further targets, after "and".
    sides: tuple[str, ...] = ()
    count: int = 0
    verb: str = ""
    subject: int = 0  # Clues with the same number are about the same cubes.
    focus: Thing | None = None  # This is the earlier brick that was last named.
    weight: float = 1
    text: str = ""


def clues_in(items: list[Item], shape: Shape, earlier: frozenset[Shape]) -> list[Clue]:
    """Return the clues to where a brick goes, given the shapes that were laid before it."""
    pairs = zip([STOP, *items], items, strict=False)
    return _Reader([_owned(before, item, shape, earlier) for before, item in pairs]).clues()


def _owned(before: Item, item: Item, shape: Shape, earlier: frozenset[Shape]) -> Item:
    """Turn a name that is no earlier brick's into the brick being laid, or a part of something."""
    if not isinstance(item, Thing) or not item.shapes or item.det == "a":
        return item
    is_governed = (
        is_a(before, Kind.RELATION) or is_a(before, Kind.ALIGN) or is_a(before, Kind.LINK, "and")
    )
    if item.text in ("bar", "the bar") and shape in (Shape.TEE, Shape.ELL) and not is_governed:
        return Thing(picks=(Pick(limb="long"),))
    if earlier.intersection(item.shapes):
        return item
    last = item.text.split()[-1]
    if not item.picks and last in ("corner", "cube", "2", "3", "4", "bar", "line", "square"):
        pick = (
            Pick(count=int(last))
            if last.isdigit()
            else Pick(limb="long")
            if last in ("bar", "line")
            else Pick("corner" if last == "corner" else "cube")
        )
        if shape not in item.shapes or last == "corner":
            return replace(item, shapes=(), picks=(pick,))
    return replace(item, shapes=(), owner="own" if shape in item.shapes else "")


def _letter(model: Item) -> str:
    words = model.text.split()
    return next((_LETTERS[word] for word in words if word in _LETTERS), "")


class _Reader:
    def __init__(self, items: list[Item]) -> None:
        self._items, self._at = items, 0
        self._clues: list[Clue] = []
        self._subject: Thing | None = None
        self._whole: float | None = None
        self._verb = ""
        self._subjects = self._last_subject = 0
        self._anchor: Clue | None = None  # The next cube may be placed by a step from this one's.
        self._is_aside = self._is_denied = self._is_named = False
        self._fixed = 0  # This many clues came before a correction that is still being read.
        named = (
            each for each in items if isinstance(each, Thing) and each.shapes and each.det != "a"
        )
        self._focus = next((replace(each, picks=()) for each in named), None)

    def _peek(self, ahead: int = 0) -> Item:
        at = self._at + ahead
        return self._items[at] if 0 <= at < len(self._items) else STOP

    def _step(self) -> Item:
        self._at += 1
        return self._peek(-1)

    def clues(self) -> list[Clue]:
        while self._at < len(self._items):
            item = self._step()
            if isinstance(item, Thing):
                self._read_thing(item)
            elif item.kind is Kind.LINK:
                self._read_link(item)
            else:
                self._read_word(item)
        return [clue for clue in self._clues if clue.weight]

    def _say(self, clue: Clue) -> None:
        subject = self._subject
        if self._is_denied or (self._is_aside and clue.kind != "size" and clue.value != "level"):
            return
        if subject and (subject.shapes or subject.owner == "them" or subject.pick.unit == "gap"):
            if clue.target and clue.target.owner in ("it", "its", "own") and subject.shapes:
                clue = Clue("relation", "meets", clue.target.picks, 0.3, subject, weight=0.5)
            elif clue.value != "level":
                return
        elif subject:
            own = subject.picks or (Pick(limb="any"),)
            whole = 0.1 if subject.name else self._whole
            clue = self._as_a_step(replace(clue, own=own, whole=whole, subject=self._subjects))
            self._whole = 0.4 if self._whole is None else self._whole
        if self._fixed:
            self._drop_the_like_of(clue)
        self._clues.append(replace(clue, focus=self._focus, verb=clue.verb or self._verb))

    def _as_a_step(self, clue: Clue) -> Clue:
        """Take "one above that" as a step from the cube told before it."""
        pick, target, anchor = clue.own[-1], clue.target or Thing(owner="it"), self._anchor
        is_counted = pick.count in (1, 2) or bool(pick.ordinals)
        is_counted &= not (pick.limb or pick.sides)
        way = _STEPS.get(clue.value, clue.value) if clue.kind in ("relation", "point") else ""
        if clue.value in ("to", "beside") and target.pick.is_a_side and not target.shapes:
            way, target = target.pick.sides[0], Thing(owner="it")
        is_near = not target.shapes and not target.name and not any(p.limb for p in target.picks)
        is_first = anchor is not None and self._last_subject != self._subjects
        self._last_subject = self._subjects
        if anchor and is_first and is_counted and is_near and way in _WAYS:
            self._anchor = replace(anchor, sides=(*anchor.sides, way))
            if pick.count != 2:
                return self._anchor
            self._clues.append(self._anchor)
            return replace(clue, kind="point", value=way, target=None, verb="be")
        if clue.kind == "relation" and (pick.count == 1 or pick.unit == "cube" or not anchor):
            self._anchor = Clue("path", own=clue.own, subject=clue.subject)
        return clue

    def _drop_the_like_of(self, new: Clue) -> None:
        """Let a correction replace the last clue of its kind, and outweigh the rest."""
        alike = [
            at
            for at in range(self._fixed)
            if self._clues[at].kind == new.kind and self._clues[at].weight
        ]
        alike = [at for at in alike if self._clues[at].own == new.own] or alike
        for at in range(self._fixed):
            old = self._clues[at]
            weight = 0 if [at] == alike[-1:] else min(old.weight, 0.7)
            self._clues[at] = replace(old, weight=weight)

    def _read_link(self, word: Word) -> None:
        self._is_denied = word.value == "not"
        if word.value == "like" or (
            word.value == "aside"
            and self._is_named
            and word.text.endswith(("a", "an"))
            and _letter(self._peek())
        ):
            self._read_likeness()
        elif word.value == "aside":
            self._is_aside, self._subject = not word.text.startswith("for"), None
            self._at += isinstance(self._peek(), Thing) and word.text.startswith("for")
        elif word.value == "fix":
            self._fixed, self._is_aside = len(self._clues), False
        elif word.value in ("stop", "then"):
            self._subject, self._verb = None, ""
            self._is_aside &= is_a(self._peek(), Kind.LINK, "aside")
            self._fixed *= is_a(self._peek(-2), Kind.LINK, "fix")
        elif word.value in ("comma", "and", "pause"):
            is_same = word.value == "and" or word.text in ("which", "so", "where")
            self._whole = 0.1 if is_same else 0
            self._verb = self._verb if word.value == "and" else ""
            if self._subject and (self._subject.shapes or self._subject.owner == "them"):
                self._subject = None

    def _read_likeness(self) -> None:
        stances = []
        while is_a(self._peek(), Kind.STANCE):
            stances.append(self._step().value)  # type: ignore[union-attr]
        model = self._peek()
        if not isinstance(model, Thing):
            stances_only = [Clue("stance", stance) for stance in stances]
            self._clues += stances_only
            return
        self._step()
        letter = _letter(model)
        stances += model.stances
        if "inverted" in stances:
            self._clues.append(Clue("stance", "inverted"))
        elif letter and "side" not in stances:
            mirror = {"l": "j", "j": "l", "s": "z", "z": "s"} if "reversed" in stances else {}
            self._subject = None
            self._say(Clue("like", mirror.get(letter, letter), text=model.text))
        elif model.pick.count and is_a(self._peek(), Kind.DIMENSION):
            self._at -= 1
            self._is_aside = True

    def _read_thing(self, thing: Thing) -> None:
        pick, after = thing.pick, self._peek()
        if (
            pick.count
            and isinstance(after, Word)
            and after.kind is Kind.DIMENSION
            and pick.unit != "gap"
        ):
            self._step()
            if self._clues and self._clues[-1].kind == "gap" and self._clues[-1].value:
                self._clues.append(replace(self._clues[-1], value=after.value, count=pick.count))
                return
            self._say(Clue("size", after.value, count=pick.count, weight=0.3, text=thing.text))
        elif pick.count and is_a(after, Kind.ALIGN, "apart"):
            self._clues.append(Clue("gap", count=pick.count, text=thing.text))
        elif (pick.unit == "gap" and thing.det not in ("the", "that")) or (
            is_a(self._peek(-2), Kind.VERB, "leave") and pick.count
        ):
            self._read_gap(thing)
        elif self._is_a_distance(thing) or (self._fixed and self._mends_a_target(thing)):
            return
        elif thing.det == "a" and thing.shapes:
            self._at -= 1
            self._read_likeness()
        elif (
            thing.picks
            or thing.shapes
            or thing.owner == "them"
            or (thing.name and thing.det != "a")
        ):
            if (
                is_a(self._peek(-2), Kind.VERB, "be")
                and self._subject
                and pick.sides
                and pick.unit in ("row", "column", "corner")
            ):
                self._say(
                    Clue("relation", "along" if pick.unit != "corner" else "in", target=thing)
                )
                return
            if pick.unit == "layer" and pick.ordinals:
                self._say(Clue("relation", "in", target=thing))
                return
            self._subject, self._whole, self._verb = thing, None, ""
            self._subjects += 1
            if thing.owner == "its" or pick.limb:
                self._is_aside = False
            is_a_place = pick.is_a_side or (
                bool(pick.sides) and pick.unit in ("row", "column", "corner", "end")
            )
            if (
                is_a_place
                and not thing.shapes
                and is_a(after, Kind.LINK)
                and self._clues
                and self._clues[-1].kind == "relation"
            ):
                # In "on the L, right side", the side is where on the L.
                self._subject = None
                self._say(Clue("relation", "at", target=thing))
        elif thing.owner in ("it", "own"):
            self._subject = None

    def _is_a_distance(self, thing: Thing) -> bool:
        """Return whether a count is how far a part is, as in "its top half one row further back"."""
        before = self._peek(-2)
        follows = before is self._subject or (
            self._subject is not None and is_a(before, Kind.VERB, "be")
        )
        return follows and not thing.det and thing.picks == (Pick(thing.pick.unit, count=1),)

    def _read_gap(self, gap: Thing) -> None:
        if self._is_aside or self._is_denied:
            return
        is_a_hole = self._is_named and not gap.pick.count and gap.pick.sides
        if not is_a_hole:
            after = self._peek()
            axis = after.value if isinstance(after, Word) and after.kind is Kind.DIMENSION else ""
            self._clues.append(
                Clue("gap", axis, count=gap.pick.count or 1, text=gap.text, focus=self._focus)
            )
        self._subject = None

    def _mends_a_target(self, thing: Thing) -> bool:
        """Take "no, the left one" as the target of the last clue that had one."""
        if not is_a(self._peek(), Kind.LINK) or not (thing.picks or thing.shapes):
            return False
        for at in reversed(range(self._fixed)):
            if old := self._clues[at].target:
                if not (thing.shapes or thing.owner) and old.picks:
                    new = thing.pick
                    unit = new.unit if new.unit not in ("", "cube") else old.pick.unit
                    new = replace(
                        new,
                        unit=unit,
                        limb=new.limb or old.pick.limb,
                        count=new.count or old.pick.count,
                    )
                    thing = replace(old, picks=(*old.picks[:-1], new))
                self._clues[at] = replace(self._clues[at], target=thing)
                return True
        return False

    def _read_word(self, word: Word) -> None:
        if word.kind is Kind.BRICK:
            self._subject, self._is_aside, self._is_denied, self._is_named = (
                None,
                False,
                False,
                True,
            )
            self._fixed = 0
            if word.value:
                self._say(Clue("like", word.value, weight=0.2))
        elif word.kind is Kind.VERB:
            self._verb = word.value
            if word.value in ("put", "turn"):
                self._subject, self._is_aside = None, False
            if word.value == "turn":
                self._fixed = len(self._clues)
        elif word.kind is Kind.STANCE:
            self._read_stance(word)
        elif word.kind is Kind.WAY:
            self._read_way(word)
        elif word.kind is Kind.AXIS:
            if self._is_named or not any(is_a(i, Kind.LINK) for i in self._items[self._at :][:3]):
                target = self._target() if word.value in ("parallel", "crossing") else None
                self._say(Clue("axis", word.value, target=target, text=word.text))
        elif word.kind is Kind.RELATION:
            self._read_relation(word)
        elif word.kind is Kind.ALIGN and word.value != "apart":
            self._read_alignment(word)

    def _read_stance(self, word: Word) -> None:
        after = self._peek()
        if is_a(after, Kind.BRICK) or (isinstance(after, Thing) and after.owner == "it"):
            self._subject, self._is_aside = None, False
        if word.value in ("stand", "lie"):
            self._verb = word.value
        if word.value == "diagonal":
            self._say(Clue("diagonal", target=self._target(), text=word.text))
        else:
            self._say(Clue("stance", word.value, text=word.text))

    def _read_way(self, word: Word) -> None:
        if self._fixed and is_a(self._peek(-2), Kind.LINK) and word.value in _SIDES:
            last = self._clues[self._fixed - 1]
            if last.target and self._mends_a_target(Thing(picks=(Pick(sides=(word.value,)),))):
                return
            self._subject = Thing(picks=last.own) if last.own else None
        # In "its arms point up and left", each arm has its own way.
        self._subjects += is_a(self._peek(-2), Kind.LINK, "and") and is_a(self._peek(-3), Kind.WAY)
        self._last_subject = max(
            self._last_subject, self._subjects * is_a(self._peek(-3), Kind.WAY)
        )
        is_bare = self._subject is None and self._verb not in ("point", "run")
        if is_bare and word.value == "up":
            self._say(Clue("stance", "stand", text=word.text))
        elif not (is_bare and word.value == "down"):
            self._say(Clue("point", word.value, text=word.text))

    def _target(self) -> Thing | None:
        thing = self._peek()
        if not isinstance(thing, Thing):
            return None
        self._step()
        if thing.shapes:
            self._focus = replace(thing, picks=())
        return thing

    def _read_relation(self, word: Word) -> None:
        after = self._peek()
        is_closed = word.value in ("top", "front") and not word.text.endswith("of")
        if is_closed and isinstance(after, Thing) and not after.shapes and after.owner != "it":
            target = None
        else:
            target = self._target()
        if (
            is_a(after, Kind.RELATION) or (is_a(after, Kind.WAY) and word.value == "to")
        ) and word.value in ("in", "on", "from", "to", "at", "across", "over", "around", "along"):
            return
        second = self._peek(1)
        if (
            not target
            and word.value in _SIDES
            and is_a(after, Kind.LINK, "and")
            and is_a(second, Kind.RELATION, *_SIDES)
        ):
            self._at += 2
            self._say(
                Clue(
                    "diagonal",
                    target=self._target(),
                    sides=(word.value, second.value),
                    text=word.text,
                )
            )
            return
        others = []
        while target and self._is_listed(word):
            self._step()
            self._at += is_a(self._peek(), Kind.LINK, "and")
            other = self._target()
            assert other
            others.append(other)
        if (
            others
            and not target.shapes
            and not target.owner
            and others[-1].shapes
            and others[-1].picks
        ):  # type: ignore[union-attr]
            target = replace(target, shapes=others[-1].shapes)  # type: ignore[arg-type]
        text = f"{word.text} {target.text if target else ''}".strip()
        if (
            target
            and word.value == "in"
            and (target.det == "a" or target.owner == "them" or (target.name and word.text != "in"))
        ):
            return
        is_bare = bool(
            target
            and target.pick.is_a_side
            and not (target.shapes or target.owner or target.picks[1:])
        )
        if (
            target
            and is_bare
            and word.value == "to"
            and self._verb in ("point", "run")
            and self._is_named
            and target.pick.sides[0] in _WAYS
        ):
            self._say(Clue("point", target.pick.sides[0], text=text))
            return
        last = self._clues[-1] if self._clues else Clue("")
        is_headed = word.value == "from" and last.kind == "point" and last.value in _SIDES
        sides = (last.value,) if is_headed else ()
        self._say(
            Clue(
                "relation", word.value, target=target, others=tuple(others), sides=sides, text=text
            )
        )

    def _is_listed(self, relation: Word) -> bool:
        """Return whether a further target follows, and not the subject of more to come."""
        link, ahead = self._peek(), 1 + is_a(self._peek(1), Kind.LINK, "and")
        thing, after = self._peek(ahead), self._peek(ahead + 1)
        if not isinstance(link, Word) or link.text not in ("and", "&", "plus", ","):
            return False
        if not isinstance(thing, Thing) or thing.det == "a" or thing.owner in ("own", "it"):
            return False
        if relation.value == "between":
            return link.text != "," and not is_a(self._peek(-2), Kind.LINK, "and")
        goes_on = (
            isinstance(after, Thing)
            or after.kind in (*_PREDICATES, Kind.UNKNOWN)
            or after.value == "more"
        )
        if link.text == "," and is_a(after, Kind.LINK, "stop", "fix"):
            return False
        if thing.shapes:
            return link.text != "," and not is_a(after, Kind.VERB, "be")
        return not goes_on and thing.owner != "its"

    def _read_alignment(self, word: Word) -> None:
        clue = Clue("align", word.value, text=word.text)
        subject = self._subject
        if subject and subject.pick.count and not (subject.pick.sides or subject.pick.limb):
            is_an_amount = self._peek(-2) is subject and not subject.pick.spots
            if word.value in ("out", "in", "shift") and is_an_amount:
                clue, self._subject = replace(clue, count=subject.pick.count), None
        while True:
            item, after = self._peek(), self._peek(1)
            if isinstance(item, Word):
                if item.kind is Kind.WAY and item.value in _SIDES:
                    clue = replace(clue, sides=(*clue.sides, item.value))
                elif item.kind is Kind.AXIS and word.value == "centred":
                    clue = replace(clue, sides=("left" if item.value == "x" else "back",))
                elif not self._leads_on(item, after, clue):
                    break
                self._step()
            elif (
                item.pick.count
                and item.picks == (Pick(item.pick.unit, count=item.pick.count),)
                and not item.det
                and word.value in ("out", "in", "shift")
            ):
                clue = replace(clue, count=item.pick.count)
                self._step()
            elif (
                item.pick.sides
                and len(item.picks) == 1
                and not (item.shapes or item.owner or item.pick.limb or item.pick.count)
                and item.pick.unit in ("", "side", "end", "ends", "corner")
            ):
                if isinstance(after, Word) and after.kind is Kind.WAY:
                    break
                clue = replace(clue, sides=clue.sides + item.pick.sides)
                self._step()
            elif clue.target is None and not (is_a(after, Kind.WAY) and item.pick.limb):
                clue = replace(clue, target=self._target())
            else:
                break
        self._say(clue)

    def _leads_on(self, word: Word, after: Item, clue: Clue) -> bool:
        """Return whether a word joins an alignment to its side, its amount or its target."""
        if word.text in ("by", "it"):
            return True
        if word.means(Kind.LINK, "and"):
            later = self._peek(2)
            return bool(clue.sides) and (
                is_a(after, Kind.WAY, *_SIDES)
                or (
                    is_a(after, Kind.RELATION, "at", "on")
                    and isinstance(later, Thing)
                    and later.pick.is_a_side
                    and not later.shapes
                )
            )
        if not isinstance(after, Thing):
            return False
        if word.text == "with":
            return bool(after.shapes or after.owner == "it") or (
                not clue.sides and clue.value == "flush"
            )
        is_a_side = bool(after.pick.sides) and after.pick.unit in ("", "side", "end")
        if word.means(Kind.RELATION, "on", "at", "to", "along"):
            is_owned = bool(after.shapes or after.owner)
            return is_a_side and not (is_owned and (word.value == "on" or after.pick.unit == ""))
        return word.means(Kind.RELATION, "from", "after") and clue.value != "flush"
