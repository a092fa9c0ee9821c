"""Reads what is told of a brick as a bag of clues, each of which its place should bear out.

A noun phrase that follows no relation is the subject: the part of the brick that the next clues
are about. After a comma they may be about the whole brick again, so they carry both readings.
"""

from dataclasses import replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.laying.alignment_words import BY_AN_AMOUNT, with_its_details
from brickparty3d.listener.laying.amounts import (
    is_a_distance,
    is_a_gap,
    is_an_offset,
    read_gap,
    read_size,
)
from brickparty3d.listener.laying.clues import LEVEL_WAYS, OPPOSITES, Clue, Says
from brickparty3d.listener.laying.lexicon import STOP, Kind, Word
from brickparty3d.listener.laying.mentions import Earlier, as_meant_here
from brickparty3d.listener.laying.relation_words import relation_clue, target_at
from brickparty3d.listener.laying.talk import Talk
from brickparty3d.listener.laying.things import Item, Pick, Thing

_LETTERS = {"zed": "z", "zee": "z", "tee": "t", "ell": "l", "ess": "s"} | {c: c for c in "ljtsz"}
_MIRRORED = {"l": "j", "j": "l", "s": "z", "z": "s"}
_EDGES = {"start": "left", "end": "right"}


def clues_in(items: list[Item], shape: Shape, earlier: Earlier) -> list[Clue]:
    pairs = zip([STOP, *items], items, strict=False)
    return _Reader([as_meant_here(before, item, shape, earlier) for before, item in pairs]).clues()


def _letter(model: Item) -> str:
    return next((_LETTERS[word] for word in model.text.split() if word in _LETTERS), "")


class _Reader(Talk):
    def clues(self) -> list[Clue]:
        while not self.cursor.is_done:
            item = self.cursor.step()
            if isinstance(item, Thing):
                self._read_thing(item)
            elif item.kind is Kind.LINK:
                self._read_link(item)
            else:
                self._read_word(item)
        return [clue for clue in self.found.clues if clue.weight]

    def _read_link(self, word: Word) -> None:
        cursor, after = self.cursor, self.cursor.peek()
        self.is_denied = word.value == "not"
        is_a_letter = self.is_named and word.text.endswith(("a", "an")) and _letter(after)
        if word.value == "like" or (word.value == "aside" and is_a_letter):
            self._read_likeness()
        elif word.text.startswith("for"):
            cursor.step(isinstance(after, Thing))  # It only says what the brick stands for.
        elif word.value == "aside":
            self.subject.become(None)
            self.aside = word.text or "preamble"
        elif word.value == "fix":
            self.found.correct()
            self.aside = ""
        elif word.value in ("stop", "then"):
            self.turn_to_the_brick()
            self.verb = ""
            self.found.corrected *= cursor.peek(-2).means(Kind.LINK, "fix")
        elif word.value in ("comma", "and", "pause"):
            self.subject.loosen(word.value == "and" or word.text in ("which", "so", "where"))
            self.verb = self.verb if word.value == "and" else ""
            self.aside = "" if (self.aside, word.text) == ("making", "with") else self.aside
            self.found.corrected *= self.found.corrected == len(self.found.clues)

    def _read_likeness(self) -> None:
        cursor, stances = self.cursor, []
        while isinstance(word := cursor.peek(), Word) and word.kind is Kind.STANCE:
            stances.append(word.value)
            cursor.step()
        model = cursor.peek()
        if isinstance(model, Thing) and model.pick.count and cursor.peek(1).means(Kind.DIMENSION):
            self.aside = "making"
            return
        if isinstance(model, Thing):
            stances += model.stances
            cursor.step()
        letter = _letter(model) if isinstance(model, Thing) else ""
        if letter or stances:
            self.subject.become(None)
        if letter and not {"inverted", "side"} & {*stances}:
            letter = _MIRRORED.get(letter, letter) if "reversed" in stances else letter
            self.say(Clue(Says.LIKE, letter))
        else:
            for stance in stances:
                self.say(Clue(Says.STANCE, stance))

    def _read_thing(self, thing: Thing) -> None:
        cursor, pick = self.cursor, thing.pick
        before, after = cursor.peek(-2), cursor.peek()
        is_left = before.means(Kind.VERB, "leave")
        to_bare = self._words_to_bare()
        is_apart = after.means(Kind.ALIGN, "apart") or after.text == "away"
        is_apart |= after.text == "between" and cursor.peek(1).text in ("it", "them")
        if thing.det in ("the", "that") and pick.unit != "gap" and (is_left or to_bare):
            self.subject.become(None)
            self.say(Clue(Says.RELATION, "bare", thing))
        elif thing.is_a_count and to_bare and self.is_named:
            cursor.step(to_bare)
            self.say(with_its_details(Clue(Says.ALIGN, "in", count=pick.count), cursor))
        elif is_a_gap(thing) or (thing.is_a_count and (is_left or is_apart)):
            read_gap(self, thing)
        elif pick.count and isinstance(after, Word) and after.kind is Kind.DIMENSION:
            read_size(self, pick.count, after.value)
        elif thing.is_a_count and pick.unit == "row" and pick.count > 1 and after.means(Kind.WAY):
            self.found.add(Clue(Says.GAP, count=pick.count - 1, focus=self.focus))
            cursor.step()
        elif is_an_offset(self, thing):
            self.found.add(Clue(Says.GAP, count=pick.count - 1, focus=self.focus))
        elif thing.det == "a" and thing.shapes:
            cursor.step(-1)
            self._read_likeness()
        elif thing.text == "there" and self.hole:
            self.say(Clue(Says.RELATION, "in", self.hole))
        elif (thing.owner in ("it", "own") and not thing.picks) or thing.text == "both":
            self.subject.become(None)
        elif before.means(Kind.LINK, "of"):
            return
        elif not (is_a_distance(self, thing) or self._is_a_correction(thing)):
            self._read_subject(thing)

    def _words_to_bare(self) -> int:
        """Count the next words if they are like "showing" or "is left free", or else return 0."""
        for ahead in range(3):
            word = self.cursor.peek(ahead)
            if not word.means(Kind.VERB, "be") and word.text != "left":
                return (ahead + 1) * word.means(Kind.LINK, "bare")
        return 0

    def _is_a_correction(self, thing: Thing) -> bool:
        is_alone = self.cursor.peek().means(Kind.LINK) and bool(thing.picks or thing.shapes)
        return is_alone and not self.is_denied and self.found.retarget(thing)

    def _read_subject(self, thing: Thing) -> None:
        pick, before, after = thing.pick, self.cursor.peek(-2), self.cursor.peek()
        is_a_line = bool(pick.sides) and pick.unit in ("row", "column")
        is_a_spot = bool(pick.sides or pick.ordinals or pick.spots) and not pick.limb
        is_a_spot &= pick.unit in ("", "side", "end", "corner", "cube", "cubes", "half")
        if thing.is_a_count and before.text == "is" and pick.count > 3:
            self.subject.become(None)
            self.say(Clue(Says.SIZE, "long", count=pick.count, weight=0.3))
        elif pick.limb and before.text == "is" and self.subject.thing is None and self.is_named:
            return  # In "the single is the head", it is only a name.
        elif pick.unit == "layer" and thing.is_a_count and after.means(Kind.WAY, "up"):
            self.cursor.step()
            level = Thing("the", (Pick("layer", ordinals=(pick.count + 1,)),))
            self.say(Clue(Says.RELATION, "in", level))
        elif pick.unit == "layer" and pick.ordinals:
            self.say(Clue(Says.RELATION, "in", thing))
        elif before is self.subject.thing and is_a_spot and after.means(Kind.LINK):
            self.say(Clue(Says.RELATION, "at", thing))  # This is "toe far end".
        elif pick.unit == "corner" and pick.sides and after.text == "missing":
            self.subject.become(Thing(picks=(Pick("gap"),)))
            self.say(Clue(Says.RELATION, "at", thing))
        elif before.means(Kind.VERB, "be") and (is_a_line or (is_a_spot and pick.unit == "corner")):
            self.say(Clue(Says.RELATION, "along" if is_a_line else "in", thing))
        elif (
            (is_a_line or is_a_spot)
            and after.means(Kind.LINK)
            and not after.means(Kind.LINK, "more")
            and (before.means(Kind.LINK) or thing.text.endswith("you"))
        ):
            # In "on the L, right side" and "on end, back left cube", it is the brick's place.
            self.subject.become(None)
            self.say(
                Clue(Says.RELATION, "on" if pick.unit in ("cube", "cubes", "half") else "at", thing)
            )
        elif (
            thing.picks
            or thing.shapes
            or thing.owner == "them"
            or (thing.name and thing.det != "a")
        ):
            self.subject.become(thing)
            self.verb = ""
            if thing.owner == "its" or pick.limb:
                self.aside = ""

    def _read_word(self, word: Word) -> None:
        if word.kind is Kind.BRICK:
            self.turn_to_the_brick()
            self.is_named, self.found.corrected = True, 0
            if word.value or (word.text.startswith("a ") and _letter(word) == "l"):
                self.say(Clue(Says.LIKE, word.value or "l", weight=0.2))
        elif word.kind is Kind.VERB:
            self.verb = word.value
            if word.value in ("put", "turn", "flip"):
                self.turn_to_the_brick()
            elif (
                word.value == "be" and self.cursor.peek(-2).text == "," and word.text.endswith("s")
            ):
                self.subject.become(None)
            if word.value in ("turn", "flip"):
                self.found.correct()
            elif word.value in _EDGES and self.cursor.peek().text == "where":
                self.cursor.step()
                edge = (_EDGES[word.value],)
                self.say(Clue(Says.ALIGN, "flush", target_at(self.cursor), sides=edge))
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
        after = self.cursor.peek()
        if after.means(Kind.BRICK) or (isinstance(after, Thing) and after.owner == "it"):
            self.turn_to_the_brick()
        if word.value in ("stand", "lie"):
            self.verb = word.value
        if word.value == "diagonal":
            self.say(Clue(Says.DIAGONAL, target=target_at(self.cursor)))
        else:
            self.say(Clue(Says.STANCE, word.value))

    def _read_way(self, way: str) -> None:
        cursor, last = self.cursor, self.found.last
        if self.found.corrected and cursor.peek(-2).means(Kind.LINK) and way in LEVEL_WAYS:
            if last.target and self._is_a_correction(Thing(picks=(Pick(sides=(way,)),))):
                return
            self.subject.become(Thing(picks=last.own) if last.own else None)
        elif cursor.peek(-2).means(Kind.LINK, "and") and cursor.peek(-3).means(Kind.WAY):
            self.subject.pair()
        if self.subject.thing is None and way in ("up", "down") and self._slopes():
            # In "it steps down to the right", its lower half is to the right.
            self.subject.become(Thing(picks=(Pick(limb="tall" if way == "up" else "low"),)))
            return
        if way in ("out", "in") and self.subject.thing:
            self.say(Clue(Says.RELATION, f"{way}ward", Thing(owner="whole")))
        is_bare = self.subject.thing is None and self.verb not in ("point", "run")
        if is_bare and way == "up":
            self.say(Clue(Says.STANCE, "stand"))
        elif way in OPPOSITES and not (is_bare and way == "down"):
            # In "it leans back over the bar", the way may be any that returns.
            returns = way == "back" and cursor.peek().means(
                Kind.RELATION, "over", "along", "on", "across"
            )
            if last.relates("from") and not last.sides and way in LEVEL_WAYS:
                self.found.clues[-1] = replace(last, sides=(way,))
            if not (returns and cursor.peek(-1).text == "back"):
                self.verb = self.verb or "way"
                self.say(Clue(Says.POINT, way))
                self.verb = self.verb.replace("way", "")

    def _slopes(self) -> bool:
        verb, ahead = self.cursor.peek(-2), [self.cursor.peek(n) for n in range(3)]
        is_sloping = verb.text.startswith(("step", "going")) or self.cursor.peek(-1).text.endswith(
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
        is_an_order = any(self.cursor.peek(ahead).means(Kind.LINK) for ahead in range(3))
        if self.is_named or not is_an_order or axis == "parallel":
            target = None if axis in ("x", "z") else target_at(self.cursor)
            self.say(Clue(Says.AXIS, axis, target))

    def _read_relation(self, word: Word) -> None:
        verb = self.verb if self.is_named else ""
        last = self.found.last
        if clue := relation_clue(word, self.cursor, last, verb):
            is_a_hook = last.kind is Says.POINT and not last.own and last.verb == "point"
            if is_a_hook and clue.relates("at") and clue.thing.pick == Pick(sides=("up",)):
                # In "hooking left at the top", it is one limb that does so.
                self.subject.become(Thing(picks=(Pick(limb="any"),)))
                self.say(self.found.clues.pop())
            if self.is_denied and clue.relates("on", "over") and word.text.startswith("cover"):
                clue, self.is_denied = replace(clue, value="bare"), False
            self.say(clue)
            self.verb = "run" if clue.relates("skyline") else self.verb
            is_in_line = clue.relates("at", "on", "from", "over") and not clue.sides
            if verb in _EDGES and is_in_line and clue.thing.picks:
                edge = (_EDGES[verb],)
                self.say(Clue(Says.ALIGN, "flush", clue.target, sides=edge, weight=0.15))

    def _read_alignment(self, alignment: str) -> None:
        cursor, subject = self.cursor, self.subject.thing
        if alignment == "apart":
            if target := target_at(cursor):
                self.say(Clue(Says.RELATION, "away", target))
            return
        clue = Clue(Says.ALIGN, alignment)
        if subject and cursor.peek(-2) is subject and subject.is_a_count:
            # In "one in from the left", the count is an amount and no part of the brick.
            clue = replace(clue, count=subject.pick.count)
            if alignment in BY_AN_AMOUNT and not subject.shapes:
                self.subject.become(None)
        self.say(with_its_details(clue, cursor))
