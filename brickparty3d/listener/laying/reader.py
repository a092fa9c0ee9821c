"""Reads what is told of a brick as a bag of clues, each of which its place should bear out.

A noun phrase that follows no relation is the subject: the part of the brick that the next clues
are about. After a comma they may be about the whole brick again, so they carry both readings.
"""

from dataclasses import replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.laying.alignment_words import BY_AN_AMOUNT, with_its_details
from brickparty3d.listener.laying.clues import LEVEL_WAYS, OPPOSITES, Clue, ClueList, Says
from brickparty3d.listener.laying.lexicon import STOP, Kind, Word
from brickparty3d.listener.laying.mentions import Earlier, as_meant_here
from brickparty3d.listener.laying.relation_words import relation_clue, target_at
from brickparty3d.listener.laying.subjects import Subject
from brickparty3d.listener.laying.things import Cursor, Item, Pick, Thing

_LETTERS = {"zed": "z", "zee": "z", "tee": "t", "ell": "l", "ess": "s"} | {c: c for c in "ljtsz"}
_MIRRORED = {"l": "j", "j": "l", "s": "z", "z": "s"}


def clues_in(items: list[Item], shape: Shape, earlier: Earlier) -> list[Clue]:
    pairs = zip([STOP, *items], items, strict=False)
    return _Reader([as_meant_here(before, item, shape, earlier) for before, item in pairs]).clues()


def _letter(model: Item) -> str:
    return next((_LETTERS[word] for word in model.text.split() if word in _LETTERS), "")


class _Reader:
    def __init__(self, items: list[Item]) -> None:
        self._cursor, self._list, self._subject = Cursor(items), ClueList(), Subject()
        self._verb = ""
        self._aside = ""  # These words began a remark that tells of no place.
        self._is_denied = self._is_named = False
        self._hole: Thing | None = None  # This gap was remarked on, so "there" may mean it.
        named = (i for i in items if isinstance(i, Thing) and i.shapes and i.det != "a")
        self._focus = next((replace(each, picks=()) for each in named), None)

    def clues(self) -> list[Clue]:
        while not self._cursor.is_done:
            item = self._cursor.step()
            if isinstance(item, Thing):
                self._read_thing(item)
            elif item.kind is Kind.LINK:
                self._read_link(item)
            else:
                self._read_word(item)
        return [clue for clue in self._list.clues if clue.weight]

    def _say(self, clue: Clue) -> None:
        for thing in (clue.thing, *clue.others):
            self._focus = replace(thing, picks=()) if thing.shapes else self._focus
        is_a_check = clue.kind is Says.SIZE or clue.value == "level"
        if self._is_denied or (self._aside and not is_a_check):
            return
        for each in self._subject.told(replace(clue, verb=self._verb)):
            self._list.add(replace(each, focus=self._focus))

    def _turn_to_the_brick(self) -> None:
        self._subject.become(None)
        self._aside, self._is_denied = "", False

    def _read_link(self, word: Word) -> None:
        cursor, after = self._cursor, self._cursor.peek()
        self._is_denied = word.value == "not"
        is_a_letter = self._is_named and word.text.endswith(("a", "an")) and _letter(after)
        if word.value == "like" or (word.value == "aside" and is_a_letter):
            self._read_likeness()
        elif word.text.startswith("for"):
            cursor.step(isinstance(after, Thing))  # It only says what the brick stands for.
        elif word.value == "aside":
            self._subject.become(None)
            self._aside = word.text or "preamble"
        elif word.value == "fix":
            self._list.correct()
            self._aside = ""
        elif word.value in ("stop", "then"):
            self._turn_to_the_brick()
            self._verb = ""
            self._list.corrected *= cursor.peek(-2).means(Kind.LINK, "fix")
        elif word.value in ("comma", "and", "pause"):
            self._subject.loosen(word.value == "and" or word.text in ("which", "so", "where"))
            self._verb = self._verb if word.value == "and" else ""
            self._aside = "" if (self._aside, word.text) == ("making", "with") else self._aside
            self._list.corrected *= self._list.corrected == len(self._list.clues)

    def _read_likeness(self) -> None:
        cursor, stances = self._cursor, []
        while isinstance(word := cursor.peek(), Word) and word.kind is Kind.STANCE:
            stances.append(word.value)
            cursor.step()
        model = cursor.peek()
        if isinstance(model, Thing) and model.pick.count and cursor.peek(1).means(Kind.DIMENSION):
            self._aside = "making"
            return
        if isinstance(model, Thing):
            stances += model.stances
            cursor.step()
        letter = _letter(model) if isinstance(model, Thing) else ""
        if letter or stances:
            self._subject.become(None)
        if letter and not {"inverted", "side"} & {*stances}:
            letter = _MIRRORED.get(letter, letter) if "reversed" in stances else letter
            self._say(Clue(Says.LIKE, letter))
        else:
            for stance in stances:
                self._say(Clue(Says.STANCE, stance))

    def _read_thing(self, thing: Thing) -> None:
        cursor, pick = self._cursor, thing.pick
        before, after = cursor.peek(-2), cursor.peek()
        is_left = before.means(Kind.VERB, "leave")
        is_apart = after.means(Kind.ALIGN, "apart") or after.text == "away"
        if (
            thing.det in ("the", "that")
            and pick.unit != "gap"
            and (is_left or after.means(Kind.LINK, "bare"))
        ):
            self._subject.become(None)
            self._say(Clue(Says.RELATION, "bare", thing))
        elif self._is_a_gap(thing) or (thing.is_a_count and (is_left or is_apart)):
            self._read_gap(thing)
        elif pick.count and isinstance(after, Word) and after.kind is Kind.DIMENSION:
            self._read_size(pick.count, after.value)
        elif thing.is_a_count and pick.unit == "row" and pick.count > 1 and after.means(Kind.WAY):
            self._list.add(Clue(Says.GAP, count=pick.count - 1, focus=self._focus))
            cursor.step()
        elif thing.det == "a" and thing.shapes:
            cursor.step(-1)
            self._read_likeness()
        elif thing.text == "there" and self._hole:
            self._say(Clue(Says.RELATION, "in", self._hole))
        elif thing.owner in ("it", "own") and not thing.picks:
            self._subject.become(None)
        elif before.means(Kind.LINK, "of"):
            return
        elif not (self._is_a_distance(thing) or self._is_a_correction(thing)):
            self._read_subject(thing)

    def _is_a_gap(self, thing: Thing) -> bool:
        return thing.pick.unit == "gap" and thing.det not in ("the", "that", "its")

    def _is_a_distance(self, thing: Thing) -> bool:
        """Return whether a count is how far a part is, as in "its top one row further back"."""
        before, subject = self._cursor.peek(-2), self._subject.thing
        follows = before is subject or before.means(Kind.VERB, "be")
        follows |= self._cursor.peek().text in ("step", "steps") or thing.pick.unit == "row"
        return (
            bool(subject)
            and follows
            and thing.is_a_count
            and thing.pick.count == 1
            and not thing.det
        )

    def _is_a_correction(self, thing: Thing) -> bool:
        is_alone = self._cursor.peek().means(Kind.LINK) and bool(thing.picks or thing.shapes)
        return is_alone and not self._is_denied and self._list.retarget(thing)

    def _read_subject(self, thing: Thing) -> None:
        pick, before, after = thing.pick, self._cursor.peek(-2), self._cursor.peek()
        is_a_line = bool(pick.sides) and pick.unit in ("row", "column")
        is_a_spot = bool(pick.sides or pick.ordinals or pick.spots) and not pick.limb
        is_a_spot &= pick.unit in ("", "side", "end", "corner", "cube", "cubes", "half")
        if thing.is_a_count and before.text == "is" and pick.count > 3:
            self._subject.become(None)
            self._say(Clue(Says.SIZE, "long", count=pick.count, weight=0.3))
        elif pick.unit == "layer" and pick.ordinals:
            self._say(Clue(Says.RELATION, "in", thing))
        elif before is self._subject.thing and is_a_spot and after.means(Kind.LINK):
            self._say(Clue(Says.RELATION, "at", thing))  # This is "toe far end".
        elif pick.unit == "corner" and pick.sides and after.text == "missing":
            self._subject.become(Thing(picks=(Pick("gap"),)))
            self._say(Clue(Says.RELATION, "at", thing))
        elif before.means(Kind.VERB, "be") and (is_a_line or (is_a_spot and pick.unit == "corner")):
            self._say(Clue(Says.RELATION, "along" if is_a_line else "in", thing))
        elif (
            (is_a_line or is_a_spot)
            and after.means(Kind.LINK)
            and (before.means(Kind.LINK) or thing.text.endswith("you"))
        ):
            # In "on the L, right side" and "on end, back left cube", it is the brick's place.
            self._subject.become(None)
            self._say(
                Clue(Says.RELATION, "on" if pick.unit in ("cube", "cubes", "half") else "at", thing)
            )
        elif (
            thing.picks
            or thing.shapes
            or thing.owner == "them"
            or (thing.name and thing.det != "a")
        ):
            self._subject.become(thing)
            self._verb = ""
            if thing.owner == "its" or pick.limb:
                self._aside = ""

    def _read_size(self, count: int, dimension: str) -> None:
        self._cursor.step()
        last = self._list.last
        if last.kind is Says.GAP and last.value:
            self._list.add(replace(last, value=dimension, count=count))
        elif dimension == "y" and self._cursor.peek().means(Kind.RELATION) and not self._aside:
            self._subject.become(None)
            self._say(Clue(Says.SIZE, dimension, count=count, weight=0.3 * (count > 1)))
            self._subject.become(Thing(picks=(Pick(limb="tall" if count > 1 else "low"),)))
        else:
            self._say(Clue(Says.SIZE, dimension, count=count, weight=0.3))

    def _read_gap(self, gap: Thing) -> None:
        cursor, count = self._cursor, gap.pick.count
        self._subject.become(None)
        is_stated = self._is_named and self._aside.startswith("there") and count > 0
        if (self._aside and not is_stated) or (gap.pick.sides and not count):
            self._hole = replace(gap, det="the")
        elif cursor.peek().means(Kind.ALIGN, "centred"):
            return
        elif gap.text.endswith(("cube free", "cubes free")) and self._is_named:
            self._say(with_its_details(Clue(Says.ALIGN, "in", count=count), cursor))
        elif not self._is_denied:
            after, target = cursor.peek(), None
            axis = after.value if isinstance(after, Word) and after.kind is Kind.DIMENSION else ""
            if after.means(Kind.ALIGN, "apart") or after.text == "away":
                cursor.step(1 + (cursor.peek(1).text == "from"))
                target = target_at(cursor) if cursor.peek(-1).text.endswith("from") else None
            self._list.add(Clue(Says.GAP, axis, target, count=count or 1, focus=self._focus))

    def _read_word(self, word: Word) -> None:
        if word.kind is Kind.BRICK:
            self._turn_to_the_brick()
            self._is_named, self._list.corrected = True, 0
            if word.value or (word.text.startswith("a ") and _letter(word) == "l"):
                self._say(Clue(Says.LIKE, word.value or "l", weight=0.2))
        elif word.kind is Kind.VERB:
            self._verb = word.value
            if word.value in ("put", "turn", "flip"):
                self._turn_to_the_brick()
            elif (
                word.value == "be" and self._cursor.peek(-2).text == "," and word.text.endswith("s")
            ):
                self._subject.become(None)
            if word.value in ("turn", "flip"):
                self._list.correct()
        elif word.kind is Kind.STANCE:
            self._read_stance(word)
        elif word.kind is Kind.WAY:
            self._read_way(word.value)
        elif word.kind is Kind.AXIS:
            self._read_axis(word.value)
        elif word.kind is Kind.RELATION:
            self._read_relation(word)
        elif word.kind is Kind.ALIGN:
            self._read_alignment(word.value)

    def _read_stance(self, word: Word) -> None:
        after = self._cursor.peek()
        if after.means(Kind.BRICK) or (isinstance(after, Thing) and after.owner == "it"):
            self._turn_to_the_brick()
        if word.value in ("stand", "lie"):
            self._verb = word.value
        if word.value == "diagonal":
            self._say(Clue(Says.DIAGONAL, target=target_at(self._cursor)))
        else:
            self._say(Clue(Says.STANCE, word.value))

    def _read_way(self, way: str) -> None:
        cursor, last = self._cursor, self._list.last
        if self._list.corrected and cursor.peek(-2).means(Kind.LINK) and way in LEVEL_WAYS:
            if last.target and self._is_a_correction(Thing(picks=(Pick(sides=(way,)),))):
                return
            self._subject.become(Thing(picks=last.own) if last.own else None)
        elif cursor.peek(-2).means(Kind.LINK, "and") and cursor.peek(-3).means(Kind.WAY):
            self._subject.pair()
        if self._subject.thing is None and way in ("up", "down") and self._slopes():
            # In "it steps down to the right", its lower half is to the right.
            self._subject.become(Thing(picks=(Pick("half", sides=(way,)),)))
            return
        is_bare = self._subject.thing is None and self._verb not in ("point", "run")
        if is_bare and way == "up":
            self._say(Clue(Says.STANCE, "stand"))
        elif way in OPPOSITES and not (is_bare and way == "down"):
            # In "it leans back over the bar", the way may be any that returns.
            returns = way == "back" and cursor.peek().means(
                Kind.RELATION, "over", "along", "on", "across"
            )
            if last.relates("from") and not last.sides and way in LEVEL_WAYS:
                self._list.clues[-1] = replace(last, sides=(way,))
            if not (returns and cursor.peek(-1).text == "back"):
                self._verb = self._verb or "way"
                self._say(Clue(Says.POINT, way))
                self._verb = self._verb.replace("way", "")

    def _slopes(self) -> bool:
        verb, ahead = self._cursor.peek(-2), [self._cursor.peek(n) for n in range(3)]
        is_sloping = verb.text.startswith(("step", "going")) or self._cursor.peek(-1).text.endswith(
            "ing"
        )
        is_across = any(item.text.endswith(("left", "right")) for item in ahead)
        return (
            is_sloping
            and is_across
            and (ahead[0].text in ("and", "to") or ahead[0].means(Kind.WAY))
        )

    def _read_axis(self, axis: str) -> None:
        # Before the name, as in "left to right: the square, the T", it is the order of a list.
        is_an_order = any(self._cursor.peek(ahead).means(Kind.LINK) for ahead in range(3))
        if self._is_named or not is_an_order:
            target = None if axis in ("x", "z") else target_at(self._cursor)
            self._say(Clue(Says.AXIS, axis, target))

    def _read_relation(self, word: Word) -> None:
        verb = self._verb if self._is_named else ""
        if clue := relation_clue(word, self._cursor, self._list.last, verb):
            self._say(clue)
            self._verb = "run" if clue.relates("skyline") else self._verb
            is_in_line = clue.relates("at", "on", "from", "over") and not clue.sides
            if verb in ("start", "end") and is_in_line and clue.thing.picks:
                side = "left" if verb == "start" else "right"
                self._say(Clue(Says.ALIGN, "flush", clue.target, sides=(side,), weight=0.15))

    def _read_alignment(self, alignment: str) -> None:
        cursor, subject = self._cursor, self._subject.thing
        if alignment == "apart":
            if target := target_at(cursor):
                self._say(Clue(Says.RELATION, "away", target))
            return
        clue = Clue(Says.ALIGN, alignment)
        if subject and cursor.peek(-2) is subject and subject.is_a_count:
            # In "one in from the left", the count is an amount and no part of the brick.
            clue = replace(clue, count=subject.pick.count)
            if alignment in BY_AN_AMOUNT and not subject.shapes:
                self._subject.become(None)
        self._say(with_its_details(clue, cursor))
