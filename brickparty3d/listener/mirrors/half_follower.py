"""Follows a half that is told stack by stack, and says when that is the better way to take it."""

from dataclasses import replace

from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.following import Follow, Message, Readings
from brickparty3d.listener.grids.follower import confirmed
from brickparty3d.listener.mirrors.clues import Clues, clues_of
from brickparty3d.listener.mirrors.half import Sign
from brickparty3d.listener.mirrors.reader import Chart, Shape
from brickparty3d.listener.mirrors.reflecting import reading_of
from brickparty3d.listener.mirrors.statement import CONTENT
from brickparty3d.listener.mirrors.wholes import oddness
from brickparty3d.listener.mirrors.wording import words
from brickparty3d.listener.readings import Act, Reading
from brickparty3d.listener.scene import BY_PARTS, MOST_CUBES, Part, Scene
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import Group, X, Y, Z, are_alike, is_symmetric, moved

_MIRRORS = frozenset(("mirror", "allround", "threeways", "axis", "reversed", "backwards", "half"))
_HINTS = frozenset(("each", "paired", "outer"))  # The shape may have two like sides.
_MOST_CLUES = 90
_FEWEST_CUBES = 12  # The other readers are seldom wrong about a smaller shape.
_SURE_COST = 0.3  # Below this cost, the words are not read any other way.
_FAIR_COST = 0.65  # Up to this cost, a half is preferred to a sound shape of the same size.
_STRAINED = 1.0  # The other readers are in doubt at this strain.
_STRAIN = 1.5  # This turns what a message has cost into the strain of a reading.


class HalfFollower:
    """Keeps a description's clues, and reads them once there is a hint of a middle or a mirror."""

    def __init__(self, support: Support) -> None:
        words()  # They are loaded here, so that the first reply is quick.
        self._support = support
        self._forget()

    def _forget(self) -> None:
        self._chart: Chart | None = Chart()  # There is none once the description is out of reach.
        self._unread: Clues = ()
        self._leads = False  # The shape on show is this chart's.
        self._was_doubted = False  # The other readers have strained at some message.

    def followed(self, message: Message, readings: Readings, otherwise: Follow) -> Readings:
        """Return the readings after a message: as a half, or else those that `otherwise` gives."""
        before = readings[0]
        if _is_foreign(message):
            self._chart = None
        if not self._chart:
            return self._left_to(otherwise(message, readings), before.scene)
        spent, was_leading, self._leads = self._chart.cost, self._leads, False
        self._unread += clues_of(message.text)
        # Whoever reads first has the most of the effort that a message is allowed.
        is_first = _says(self._chart.clues + self._unread, _MIRRORS) or self._asks_for_the_same()
        found = self._shapes() if is_first else []
        if not (found and _is_sure(found[0], message)):
            theirs = otherwise(message, readings)
            self._was_doubted |= _is_strained(theirs[0])
            if theirs[0].is_a_grid and not is_first:
                return theirs
            if theirs[0].scene.has_bricks and message.may_name_a_brick:
                return theirs
            if not is_first and not theirs[0].scene.has_bricks and self._may_help(theirs[0]):
                found = self._shapes()
            if found and found[0].cost < 1 and are_alike(found[0].cubes, theirs[0].scene.cubes):
                return [replace(theirs[0], notes=tuple(map(confirmed, theirs[0].notes)))]
            most = self._most_cost(found[0], theirs[0]) if found else 0
            if not found or found[0].cost > max(most, (spent + _SURE_COST) * was_leading):
                return self._left_to(theirs, before.scene)
        self._leads = found[0].half.has(Sign.MIRROR, Sign.PAIRED)
        strain = _STRAIN * (found[0].cost - spent)
        return [
            reading_of(_shown(shape.cubes, before.scene), before, message, shape.cost, strain)
            for shape in found[:2]
        ]

    def _asks_for_the_same(self) -> bool:
        """Return whether it is like "the same on the right", or only "now the other side"."""
        is_bare = not any(clue.kind in CONTENT for clue in self._unread)
        is_sideways = _says(self._unread, {"left", "right", "other", "opposite", "each"})
        return is_sideways + is_bare + _says(self._unread, {"same", "again"}) > 1

    def _may_help(self, theirs: Reading) -> bool:
        """Return whether it is worth reading what has no mirror yet."""
        if not self._chart or self._chart.cost > _FAIR_COST:
            return False
        clues = self._chart.clues + self._unread
        places = sum(_says(clues, {place}) for place in ("middle", "left", "right"))
        return _says(clues, _HINTS) or places >= (1 if _is_strained(theirs) else 3)

    def _left_to(self, readings: Readings, before: Scene) -> Readings:
        if before.parts and not readings[0].scene.parts:
            self._forget()
        return readings

    def _shapes(self) -> list[Shape]:
        chart = self._chart
        if not chart or len(chart.clues + self._unread) > _MOST_CLUES:
            self._chart = None
            return []
        chart, self._unread = chart.read(self._unread), ()
        self._chart = chart if chart.drafts else None
        return chart.shapes(self._support)

    def _most_cost(self, ours: Shape, reading: Reading) -> float:
        """Return the most that our shape may cost, and still be likelier than the other readers'.

        Words that a reader has left unexplained usually show as cubes that its shape lacks.
        """
        half, theirs, is_small = ours.half, reading.scene.cubes, len(ours.cubes) < _FEWEST_CUBES
        if reading.scene.has_bricks:
            return _SURE_COST * (half.has(Sign.CLOSED) and not is_small)
        if BY_PARTS in reading.scene.mood and not (_is_strained(reading) or half.has(Sign.CLOSED)):
            return -1
        if not half.has(Sign.MIRROR, Sign.PAIRED):
            is_a_half = half.has(Sign.HALF) or bool(half.hub and half.side)
            return _SURE_COST if is_a_half and _is_strained(reading) else -1
        if not theirs:
            return _FAIR_COST + 0.4 * half.has(Sign.MIRROR)
        is_whole = is_symmetric(theirs, X) and extent(theirs)[X] > 2
        faults = self._was_doubted + (not is_whole) + oddness(theirs, self._support)
        if not half.has(Sign.MIRROR):
            # "One on each side" is as often said of a shape that is told part by part.
            most = 0.1 + 0.12 * (not is_small) + 0.15 * faults
            return most if len(half.zs) == 1 or not is_whole else 0
        if is_small:
            return _SURE_COST + 0.1 * faults if half.has(Sign.CLOSED) or len(half.xs) > 2 else 0
        lack = min(len(ours.cubes), MOST_CUBES) - min(len(theirs), MOST_CUBES)
        return _FAIR_COST + 0.03 * max(-3, lack) + 0.25 * faults


def _is_strained(reading: Reading) -> bool:
    return any(note.act is Act.MISSED or note.strain >= _STRAINED for note in reading.notes)


def _says(clues: Clues, words: frozenset[str] | set[str]) -> bool:
    return any(clue.word in words or clue.mention.words & words for clue in clues)


def _is_sure(shape: Shape, message: Message) -> bool:
    is_plain = shape.cost < _SURE_COST and len(shape.cubes) >= _FEWEST_CUBES
    return is_plain and shape.half.has(Sign.CLOSED) and not message.may_name_a_brick


def _is_foreign(message: Message) -> bool:
    """Return whether a message has a colour, moves a part or goes back."""
    is_an_edit = any(clause.does("undo", "reset", "move") for clause in message.clauses)
    return is_an_edit or any(token.tag is Tag.COLOUR for token in message.tagged[0])


def _shown(cubes: Group, scene: Scene) -> Scene:
    """Return a scene with a new shape, placed where it keeps most of the cubes that were there."""
    y = scene.floor - bounds(cubes)[0][Y]
    shifts = [(0, y, 0)]
    if scene.parts:
        corners = list(zip(bounds(scene.cubes), bounds(cubes), strict=True))
        xs, zs = ([old[axis] - new[axis] for old, new in corners] for axis in (X, Z))
        shifts = [(x, y, z) for x in (*xs, sum(xs) // 2) for z in zs]
    cubes = max((moved(cubes, by) for by in shifts), key=lambda each: len(each & scene.cubes))
    return scene.without(scene.cubes).with_part(Part((cubes,), "series"))
