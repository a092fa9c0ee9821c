"""Carries the readings of a description through what is told of each brick."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from brickparty3d.listener.effort import fewest_tries, for_a_reply, is_spent
from brickparty3d.listener.following import Follow, Message, Readings
from brickparty3d.listener.laying.adjustments import Adjustment, adjusted, lifted
from brickparty3d.listener.laying.clues import Clue
from brickparty3d.listener.laying.lexicon import STOP, Kind, Word, lexicon
from brickparty3d.listener.laying.mentions import Earlier, parts_spoken_of
from brickparty3d.listener.laying.naming import is_an_edit
from brickparty3d.listener.laying.noun_phrases import items_of
from brickparty3d.listener.laying.poses import bricks_of, piece_of
from brickparty3d.listener.laying.reader import clues_in
from brickparty3d.listener.laying.search import Search
from brickparty3d.listener.laying.tagging import words_of
from brickparty3d.listener.laying.targets import hosts
from brickparty3d.listener.laying.tellings import Teller, Telling
from brickparty3d.listener.laying.things import Item, Thing, has, things_in
from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.readings import Act, Note, Reading, Step
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import AROUND, WAYS, Group, X, Z

_WIDTH = 12  # This many readings are kept.
_STEPS = 36  # The bricks of a message share this many steps of search.
_MARGIN = 3.0
_CONFLICT = 0.8  # A strain of this much is a sign that two clues are at odds.
_FIX = Word(Kind.LINK, "fix")
_MOST_BRICKS = 14
_MOST_WORDS = 120  # Of a brick that is talked about at great length, the last words count.


@dataclass(frozen=True)
class _Open:
    """The last brick, of which more may yet be said, with the readings from before it was laid."""

    telling: Telling
    before: Readings
    clause: Clause
    spoken_of: tuple[Thing, ...] = ()
    was: Group = frozenset()  # It lay here before it was taken up again.

    @cached_property
    def clues(self) -> list[Clue]:
        laid = frozenset(part.brick for part in self.before[0].scene.parts if part.brick)
        return clues_in(self.telling.items, self.telling.shapes[0], Earlier(laid, self.spoken_of))


class BrickFollower:
    def __init__(self) -> None:
        lexicon()  # It is loaded here, so that the first reply is as quick as the rest.
        self._open: _Open | None = None
        self._waiting: list[Item] = []

    def followed(self, message: Message, readings: Readings, otherwise: Follow) -> Readings:
        """Return the readings after a message. Sentences of other kinds go to `otherwise`."""
        tellings = self._tellings(message.text, readings[0])
        bricks = sum(bool(telling.shapes) for telling in tellings)
        if bricks > _MOST_BRICKS:
            return otherwise(message, readings)
        edits = any(is_an_edit(telling.items) for telling in tellings if not telling.shapes)
        if edits and readings[0].scene.has_bricks:
            readings = readings[:1]  # It is what the speaker sees that is to be changed.
        elif not bricks:
            return otherwise(message, readings)
        for telling in tellings:
            text = _text(message.text, telling.items)
            if telling.shapes:
                # The other readers give up once a brick is laid, so it has their effort too.
                with for_a_reply(_STEPS // bricks, 2 * _STEPS):
                    readings = self._told(telling, text, readings)
            else:
                readings = otherwise(replace(message, said=text), readings)
        return readings

    def _tellings(self, message: str, now: Reading) -> list[Telling]:
        if self._open and not (now.step and now.step.clause is self._open.clause):
            self._open = None
        laid = [part.brick for part in now.scene.parts if part.brick]
        has_other_parts = len(laid) < len(now.scene.parts) and not now.scene.outline
        still_open = self._open.telling.shapes if self._open and laid else ()
        teller = Teller(laid, still_open, has_other_parts, self._waiting)
        teller.hear(items_of(words_of(message)))
        self._waiting = teller.waiting[-_MOST_WORDS:]
        return teller.tellings

    def _told(self, telling: Telling, text: str, readings: Readings) -> Readings:
        now, earlier = readings[0], self._open
        clause = Clause([Token(Tag.NAME, "", text)], marks=frozenset(["brick"]))
        is_laid = any(part.brick is telling.shapes[0] for part in now.scene.parts)
        if telling.adjustment and is_laid:
            return [self._adjusted(telling.adjustment, clause, now)]
        if telling.is_moved and is_laid:
            rest, was = lifted(now.scene, telling.shapes[0])
            self._open = _Open(telling, [replace(now, scene=rest)], clause, was=was)
        elif earlier and not telling.is_new:
            items = [*earlier.telling.items, *telling.items][-_MOST_WORDS:]
            self._open = replace(earlier, telling=replace(telling, items=items))
            if (self._open.clues, telling.shapes) == (earlier.clues, earlier.telling.shapes):
                is_an_order = has(telling.items, Kind.VERB, "put", "turn")
                act = Act.MISSED if is_an_order and has(telling.items, Kind.UNKNOWN) else Act.PASSED
                return [_with_note(r, Note(act, clause, r.scene, r.scene)) for r in readings]
            return self._gone_on(earlier, telling, clause, now)
        elif not now.scene.has_bricks and (now.scene.outline or not now.scene.parts):
            # Whatever was built so far was only a picture of what the bricks are to make.
            empty = replace(now, scene=replace(now.scene, parts=(), outline=False))
            self._open = _Open(telling, [empty], clause)
        else:
            parts = parts_spoken_of(earlier.clues, earlier.telling.shapes[0]) if earlier else ()
            self._open = _Open(telling, readings, clause, parts)
        return _best(list(_laid(self._open, now)))

    def _gone_on(self, earlier: _Open, more: Telling, clause: Clause, now: Reading) -> Readings:
        """Lay the last brick again. New words that cannot hold with the old ones correct them."""

        def tried(*link: Word) -> tuple[_Open, Readings]:
            items = [*earlier.telling.items, *link, *more.items][-_MOST_WORDS:]
            brick = replace(earlier, telling=replace(more, items=items), clause=clause)
            return brick, _best(list(_laid(brick, now)))

        first = more.items[0]
        is_the_other = isinstance(first, Thing) and first.pick.spots == ("other",)
        self._open, readings = tried()
        if _is_at_odds(readings) or (is_the_other and len(more.items) < 3):
            brick, corrected = tried(_FIX)
            if not _is_at_odds(corrected):
                self._open, readings = brick, corrected
        return readings

    def _adjusted(self, adjustment: Adjustment, clause: Clause, now: Reading) -> Reading:
        rest, was = lifted(now.scene, adjustment.shape)
        cubes = adjusted(was, adjustment, rest.cubes, now.scene.floor)
        after = rest.with_part(Part((cubes,), brick=adjustment.shape)) if cubes else rest
        if not after.fits_the_mat:
            return _with_note(now, Note(Act.TOO_BIG, clause, now.scene, now.scene))
        telling = Telling((adjustment.shape,), [Word(Kind.BRICK, "")])
        self._open = (
            _Open(telling, [replace(now, scene=rest)], clause, was=cubes) if cubes else None
        )
        note = Note(Act.BUILT, clause, now.scene, after)
        return Reading(after, now.cost, Step(clause, now, True), (*now.notes, note))


def _laid(brick: _Open, now: Reading) -> Iterator[Reading]:
    """Yield each reading from before a brick, with the brick in each of its likely places."""
    telling, clues = brick.telling, brick.clues
    search, names = Search(piece_of(telling.shapes), clues, brick.was), _names(telling)
    best = float("inf")
    for rank, reading in enumerate(brick.before):
        if reading.score > brick.before[0].score + _MARGIN or (
            rank >= fewest_tries() and is_spent()
        ):
            break
        scene = _noted(replace(reading.scene, message=now.scene.message), telling, clues)
        laid_by = replace(scene, focus=_focus(clues, scene)) if scene.parts else scene
        was = reading if telling.is_new and not brick.was else now
        for cost, cubes, strain in search.best(scene, _WIDTH if rank < 3 else _WIDTH // 2):
            best = min(best, reading.cost + cost)
            if reading.cost + cost > best + _MARGIN:
                break
            after = laid_by
            for shape, own in bricks_of(telling.shapes, cubes):
                after = after.with_part(Part((own,), names=names, brick=shape))
            note = Note(Act.BUILT, brick.clause, was.scene, after, strain, not search.is_placed)
            step = Step(brick.clause, now if brick.was else reading, True)
            yield Reading(after, reading.cost + cost, step, (*was.notes, note))


def _is_at_odds(readings: Readings) -> bool:
    return readings[0].notes[-1].strain >= _CONFLICT


def _best(found: Readings) -> Readings:
    # A whole scene is slow to score, so only the cheapest are.
    cheapest = sorted(found, key=lambda each: round(each.cost, 6))[: 2 * _WIDTH]
    return sorted(cheapest, key=lambda each: round(each.score, 6))[:_WIDTH]


def _with_note(reading: Reading, note: Note) -> Reading:
    return replace(reading, notes=(*reading.notes, note))


def _text(message: str, items: list[Item]) -> str:
    """Return the words of a message from the first of some items to the last."""
    places = [item.at for item in items if item.text] or [0]
    start = min((place for place in places if place >= 0), default=0)
    return message[start:] if places[-1] < 0 else message[start : places[-1] + len(items[-1].text)]


def _names(telling: Telling) -> tuple[str, ...]:
    """Return the speaker's own words for a brick, as in "the long bar is the seat"."""
    pairs = zip([STOP, *telling.items], telling.items, strict=False)
    things = [i for before, i in pairs if isinstance(i, Thing) and not (before.governs or i.shapes)]
    return (
        *(thing.name for thing in things if thing.name),
        *(word for thing in things if thing.pick.limb for word in thing.text.split()),
    )


def _noted(scene: Scene, telling: Telling, clues: list[Clue]) -> Scene:
    """Note how large the whole is, and where it began."""
    planar = scene.planar or has(telling.items, Kind.LINK, "planar")
    floors = [thing for thing in things_in(telling.items) if thing.owner == "frame"]
    for floor in floors[:1] if len(scene.parts) < 3 else ():
        *_, width, depth = (int(word) for word in floor.text.split() if word.isdigit())
        scene = replace(scene, declared={**scene.declared, X: width, Z: depth})
    if scene.parts:
        return replace(scene, planar=planar)
    places = [*floors, *(clue.thing for clue in clues if clue.relates() and not clue.own)]
    ways = (WAYS.get(side) for thing in places for side in thing.pick.sides)
    return replace(scene, planar=planar, edges=tuple(way for way in ways if way and way in AROUND))


def _focus(clues: list[Clue], scene: Scene) -> Group:
    """Return the brick that a new one is put by, which "the other end" may next be of."""
    named = [Thing(owner="it"), *(clue.focus for clue in clues if clue.focus)]
    return hosts(named[-1], None, scene)[0][1]
