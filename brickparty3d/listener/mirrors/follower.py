"""Follows a description as a half and its mirror, and says when that is the better way."""

from dataclasses import replace

from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.following import Follow, Message, Readings
from brickparty3d.listener.grids.follower import are_alike, confirmed, is_doubtful
from brickparty3d.listener.mirrors.clues import clues_of, phrases, plain_words
from brickparty3d.listener.mirrors.half import Half
from brickparty3d.listener.mirrors.reader import Draft, oddness, read, shapes
from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.readings import Act, Note, Reading
from brickparty3d.listener.scene import MOST_CUBES, Part, Scene
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import Group, X, Y, Z, is_symmetric, moved

_MIRRORS = frozenset(("mirror", "allround", "axis"))
_LIKENESSES = frozenset(("same", "again", "other", "opposite", "each"))
_SIDES = frozenset(("left", "right", "leftwards", "rightwards", "side", "sides", "end", "outer"))
_MOST_WORDS = 160
_FEWEST_CUBES = 12  # The other readers are seldom wrong about a smaller shape.
_FAIR_COST = 0.55  # Up to this cost, a half is preferred to a sound shape of the same size.


class MirrorFollower:
    """Keeps a description's words, and reads them once there is a sign of a second side."""

    def __init__(self, support: Support) -> None:
        phrases()  # They are loaded here, so that the first reply is quick.
        self._support = support
        self._earlier: Readings = []  # "Undo" goes back to these, when a half has just led.
        self._forget()

    def _forget(self) -> None:
        self._unread: list[list[str]] = []
        self._words = 0
        self._was_doubted = False  # The other readers have strained at some message.
        self._drafts = [Draft(0, Half())]  # It is empty once the description is out of reach.

    def followed(self, message: Message, readings: Readings, otherwise: Follow) -> Readings:
        """Return the readings after a message: as a half, or else those that `otherwise` gives."""
        earlier, self._earlier = self._earlier, []
        if earlier and any(clause.does("undo") for clause in message.clauses[-1:]):
            self._drafts = []
            note = Note(Act.UNDID, message.clauses[-1], readings[0].scene, earlier[0].scene)
            return [replace(each, notes=(note,)) for each in earlier]
        others = otherwise(message, readings)
        if others[0].scene.has_bricks or _is_foreign(message):
            self._drafts = []
            if not others[0].scene.parts:
                self._forget()
        found = self._shapes_after(message) if self._drafts else []
        self._was_doubted |= any(map(is_doubtful, others[0].notes))
        if found and self._drafts[0].half.is_finished:
            self._drafts = []  # What comes next is an exception, and is not to be copied.
        if not found or found[0][0] > self._most_cost(found[0][1], others[0].scene.cubes):
            return others
        if are_alike(found[0][1], others[0].scene.cubes):
            return [replace(others[0], notes=tuple(map(confirmed, others[0].notes)))]
        self._earlier = readings
        return [_reading(cost, cubes, readings[0], message) for cost, cubes in found[:2]]

    def _most_cost(self, ours: Group, theirs: Group) -> float:
        """Return the most that our shape may cost, and still be likelier than the other readers'.

        Words that a reader has left unexplained usually show as cubes that its shape lacks.
        """
        if len(ours) < _FEWEST_CUBES:
            return 0 if theirs else _FAIR_COST
        if not theirs:
            return _FAIR_COST + 0.5
        lack = min(len(ours), MOST_CUBES) - min(len(theirs), MOST_CUBES)
        cost = _FAIR_COST + 0.04 * max(-4, lack) + 0.15 * self._was_doubted
        is_whole = is_symmetric(theirs, X) and extent(theirs)[X] > 2
        return cost + 0.3 * (not is_whole) + 0.5 * oddness(theirs, self._support)

    def _shapes_after(self, message: Message) -> list[tuple[float, Group]]:
        words = plain_words(message.text)
        self._unread.append(words)
        self._words += len(words)
        if self._words > _MOST_WORDS:
            self._drafts = []
        is_a_sign = _MIRRORS & set(words) or (_LIKENESSES & set(words) and _SIDES & set(words))
        if not is_a_sign and not any("announced" in draft.half.says for draft in self._drafts):
            return []
        while self._unread and self._drafts:
            self._drafts = read(self._drafts, clues_of(self._unread.pop(0)))
        return shapes(self._drafts, self._support)


def _is_foreign(message: Message) -> bool:
    """Return whether a message has a colour, moves a part or goes back."""
    is_an_edit = any(clause.does("undo", "reset", "move") for clause in message.clauses)
    return is_an_edit or any(token.tag is Tag.COLOUR for token in message.tagged[0])


def _reading(cost: float, cubes: Group, before: Reading, message: Message) -> Reading:
    """Return a shape as a reading, placed where it keeps most of the cubes that were on show."""
    scene = before.scene
    cubes = _over(cubes, scene)
    after = scene.without(scene.cubes - cubes)
    if cubes - scene.cubes:
        after = after.with_part(Part((cubes - scene.cubes,), "series"))
    after = replace(after, outline=False, mood=after.mood | {"mirrored"})
    act = Act.PASSED if cubes == scene.cubes else Act.BUILT
    note = Note(act, Clause(message.tagged[0]), scene, after, strain=1.5 * cost)
    return Reading(after, before.cost + 2 * cost - after.oddness, notes=(note,))


def _over(cubes: Group, scene: Scene) -> Group:
    if not scene.parts:
        return moved(cubes, (0, -bounds(cubes)[0][Y], 0))
    corners = list(zip(bounds(scene.cubes), bounds(cubes), strict=True))
    xs, zs = ([old[axis] - new[axis] for old, new in corners] for axis in (X, Z))
    y = scene.floor - bounds(cubes)[0][Y]
    tries = (moved(cubes, (x, y, z)) for x in (*xs, sum(xs) // 2) for z in zs)
    return max(tries, key=lambda each: len(each & scene.cubes))
