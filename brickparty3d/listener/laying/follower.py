"""Carries the readings of a description through what is told of each brick."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.laying.clues import Clue, clues_in
from brickparty3d.listener.laying.lexicon import STOP, Kind, lexicon, words_of
from brickparty3d.listener.laying.search import Search
from brickparty3d.listener.laying.targets import NUMBERED, hosts
from brickparty3d.listener.laying.tellings import Teller, Telling
from brickparty3d.listener.laying.things import Item, Thing, is_a, items_of
from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.readings import Act, Note, Reading, Step
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import WAYS, Group

Readings = list[Reading]

_WIDTH = 12  # This many readings are kept.
_EFFORT = (
    16  # A message with many bricks keeps fewer, so that bricks times readings stays near this.
)
_MARGIN = 3.0
_MOST_BRICKS = 14


@dataclass(frozen=True)
class _Open:
    """The last brick, of which more may yet be said, with the readings from before it was laid."""

    telling: Telling
    before: Readings
    clause: Clause


class BrickFollower:
    def __init__(self) -> None:
        lexicon()  # It is loaded here, so that the first reply is as quick as the rest.
        self._open: _Open | None = None
        self._waiting: list[Item] = []

    def followed(
        self, message: str, readings: Readings, otherwise: Callable[[str, Readings], Readings]
    ) -> Readings | None:
        """Return the readings after a message, or None if it says nothing of laying bricks.

        Sentences of any other kind are handed to `otherwise`.
        """
        scene, step = readings[0].scene, readings[0].step
        if self._open and not (step and step.clause is self._open.clause):
            self._open = None
        laid = [part.brick for part in scene.parts if part.brick]
        has_other_parts = len(laid) < len(scene.parts) and not scene.outline
        teller = Teller(laid, self._open is not None, has_other_parts, self._waiting)
        teller.hear(items_of(words_of(message)))
        self._waiting, tellings = teller.waiting, teller.tellings
        bricks = sum(telling.shape is not None for telling in tellings)
        if not 0 < bricks <= _MOST_BRICKS:
            return None
        effort = max(2, min(_WIDTH, _EFFORT // bricks))
        for telling in tellings:
            if telling.shape is None:
                readings = otherwise(_text(message, telling.items), readings)
            else:
                readings = self._told(telling, _text(message, telling.items), readings[:effort])
        return readings

    def _told(self, telling: Telling, text: str, readings: Readings) -> Readings:
        assert telling.shape
        shape, before, now = telling.shape, readings, readings[0]
        if self._open and not telling.is_new:
            earlier = self._open
            telling = replace(telling, items=[*earlier.telling.items, *telling.items])
            if _clues(telling, earlier.before) == _clues(earlier.telling, earlier.before):
                self._open = replace(earlier, telling=telling)
                return [_passed(reading, earlier.clause) for reading in readings]
            before = earlier.before
        elif not now.scene.has_bricks and (now.scene.outline or not now.scene.parts):
            before = [replace(now, scene=replace(now.scene, parts=(), outline=False))]
        clause = Clause([Token(Tag.NAME, "", text)], marks=frozenset(["brick"]))
        self._open = _Open(telling, before, clause)
        clues = _clues(telling, before)
        search, names = Search(shape, clues), _names(telling)
        names += (NUMBERED,) * any(
            c.target and c.target.shapes and c.target.pick.ordinals for c in clues
        )
        found: Readings = []
        best = float("inf")
        for reading in before:
            if reading.score > before[0].score + _MARGIN:
                break
            scene = _noted(replace(reading.scene, message=now.scene.message), telling, clues)
            for cost, cubes, strain in search.best(scene, _WIDTH if reading in before[:3] else 5):
                if reading.cost + cost > best + _MARGIN:
                    break
                best = min(best, reading.cost + cost)
                after = scene.with_part(Part((cubes,), names=names, brick=shape))
                after = replace(after, focus=_focus(clues, scene))
                was, notes = (
                    (reading.scene, reading.notes) if telling.is_new else (now.scene, now.notes)
                )
                note = Note(Act.BUILT, clause, was, after, strain)
                found.append(
                    Reading(after, reading.cost + cost, Step(clause, reading, True), (*notes, note))
                )
        found.sort(key=lambda each: round(each.cost, 6))
        kept: dict[object, Reading] = {}
        for reading in sorted(found[: 2 * _WIDTH], key=lambda each: round(each.score, 6)):
            kept.setdefault(tuple(part.cubes for part in reading.scene.parts), reading)
        return list(kept.values())[:_WIDTH]


def _clues(telling: Telling, before: Readings) -> list[Clue]:
    assert telling.shape
    earlier: frozenset[Shape] = frozenset(
        part.brick for part in before[0].scene.parts if part.brick
    )
    return clues_in(telling.items, telling.shape, earlier)


def _passed(reading: Reading, clause: Clause) -> Reading:
    return replace(
        reading, notes=(*reading.notes, Note(Act.PASSED, clause, reading.scene, reading.scene))
    )


def _text(message: str, items: list[Item]) -> str:
    """Return the words of a message from the first of some items to the end of the last."""
    end = items[-1].at if items else 0
    start = min((item.at for item in items if item.text and item.at >= 0), default=0)
    return message[start:] if end < 0 else message[start : end + 1]


def _names(telling: Telling) -> tuple[str, ...]:
    """Return the speaker's own words for a brick, as in "the long bar is the seat"."""
    pairs = zip([STOP, *telling.items], telling.items, strict=False)
    return tuple(
        item.name or item.text.split()[-1]
        for before, item in pairs
        if isinstance(item, Thing) and (item.name or item.pick.limb) and item.text
        if not is_a(before, Kind.RELATION) and not item.shapes
    )


def _focus(clues: list[Clue], scene: Scene) -> Group:
    """Return the brick that was last spoken of as a place, which the next may be put by as well."""
    named = [clue.focus for clue in clues if clue.focus]
    return (
        hosts(named[-1] if named else Thing(owner="it"), None, scene)[0][1]
        if scene.parts
        else frozenset()
    )


def _noted(scene: Scene, telling: Telling, clues: list[Clue]) -> Scene:
    """Note what is said of the whole: that it is one cube thick, and where its first brick is."""
    if any(is_a(item, Kind.LINK, "planar") for item in telling.items):
        scene = replace(scene, planar=True)
    if not scene.parts:
        bare = [c.target for c in clues if c.kind == "relation" and c.target and not c.own]
        sides = [
            side
            for thing in bare
            for side in thing.pick.sides
            if side in WAYS and not WAYS[side][1]
        ]
        scene = replace(scene, edges=tuple(WAYS[side] for side in sides))
    return scene
