"""Follows a description by its parts, and says when that is the better way to take it."""

from dataclasses import replace
from itertools import pairwise
from math import prod

from brickparty3d.bricks.cubes import Cube, bounds
from brickparty3d.bricks.support import Support
from brickparty3d.listener.following import Follow, Message, Readings
from brickparty3d.listener.grids.follower import confirmed, is_doubtful
from brickparty3d.listener.parts.fragments import fragments_of
from brickparty3d.listener.parts.reader import Draft, Story
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.parts.tellings import retold
from brickparty3d.listener.parts.trust import Rival, likeness, trust
from brickparty3d.listener.parts.wording import hints, plain_tokens, plain_wordings
from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.readings import Act, Note, Reading, Step
from brickparty3d.listener.scene import BY_PARTS, Scene
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import Group, X, Y, Z, are_alike, moved

_EDITS = ("move", "turn", "flip", "remove", "take")
_MOST_FRAGMENTS = 16  # A message with more is left to the other readers.
_MOST_TELLINGS = 24
_HOPELESS = -6.0  # Below this trust, the rest of the description is left to them.
_SURE = 2.0
_SMALL = 12  # A shape of so few cubes is never hopeless, as it is quick to read.
_STRAIN = 0.8  # This turns the cost of a telling into the strain of a reading.
_APART = 3.0  # This turns the difference between two drafts into that between two readings.


class PartFollower:
    """Reads every message of a description, while the other readers go on with their own shape."""

    def __init__(self, support: Support) -> None:
        plain_wordings(), hints()  # They are loaded here, so that the first reply is quick.
        self._begin(Scene(support))

    def _begin(self, scene: Scene) -> None:
        self._story: Story | None = None if scene.has_bricks else Story(([Draft(0, scene)],))
        self._shown = scene.cubes
        self._theirs: Readings = []  # It is empty unless the story's shape is the one on show.
        self._doubts = 0  # The other readers have strained at this many messages.

    def followed(self, message: Message, readings: Readings, otherwise: Follow) -> Readings:
        """Return the readings after a message: by parts, or else those that `otherwise` gives."""
        self._catch_up(readings[0].scene)
        old = self._story
        if not old or (tellings := _retold(old, message)) is None:
            return self._left_to(otherwise(message, readings))
        # Whoever reads first has the most of the effort that a message is allowed.
        new = old.searched(tellings) if self._theirs or likeness(tellings) > 0 else None
        if new and self._theirs and _is_an_edit(message, old, new):
            return self._left_to(otherwise(message, readings))
        theirs = otherwise(message, [each.awaiting() for each in self._theirs] or readings)
        rival, shown = theirs[0].scene, readings[0].scene
        if self._theirs and len(rival.cubes) < len(shown.cubes) and rival.size[Z] < shown.size[Z]:
            # Their own shape has fallen behind, so they go on from the one on show.
            theirs = otherwise(message, readings)
            rival = theirs[0].scene
        if rival.has_bricks and not _is_no_brick(
            message, tellings, bool(old.tellings) > bool(self._theirs)
        ):
            return self._left_to(theirs)
        self._doubts += any(map(is_doubtful, theirs[0].notes))
        self._story, self._theirs = (new := new or old.searched(tellings)), []
        odds = _SURE if rival.has_bricks else trust(new, Rival(rival, self._doubts))
        if _drops_a_part(new.best.scene, shown, rival):
            odds = min(odds, 0)
        elif _drops_a_part(rival, shown, new.best.scene):
            odds = max(odds, _SURE)
        if are_alike(new.best.scene.cubes, rival.cubes):
            theirs = _agreed(theirs, old, new)
        elif odds > 0 and not theirs[0].is_a_grid:
            self._theirs, theirs = theirs, _readings(old, new, readings[0], message)
        elif odds < _HOPELESS and len(rival.cubes) > _SMALL:
            self._story = None
        self._shown = theirs[0].scene.cubes
        return _marked(theirs, odds >= _SURE)

    def _left_to(self, readings: Readings) -> Readings:
        """Go on from the other readers' shape, unless the description was already out of reach."""
        if self._story or not readings[0].scene.parts:
            self._begin(readings[0].scene)
        return readings

    def _catch_up(self, scene: Scene) -> None:
        """Go on from the shape on show, if an answer or a retouch has changed it."""
        if scene.cubes == self._shown or (scene.parts and not self._story):
            return
        drafts = self._story.drafts if self._story and self._theirs else ([],)
        chosen = [draft for draft in drafts[-1] if are_alike(draft.scene.cubes, scene.cubes)]
        if self._story and chosen:
            self._story = replace(self._story, drafts=(*drafts[:-1], chosen))
        else:
            self._begin(scene)


def _retold(story: Story, message: Message) -> list[Telling] | None:
    """Return the tellings after a message, unless it goes back or is too much to search."""
    if any(clause.does("undo", "reset") for clause in message.clauses):
        return None
    fragments = fragments_of(plain_tokens(message))
    is_long = len(fragments) > _MOST_FRAGMENTS or len(story.tellings) > _MOST_TELLINGS
    return None if is_long else retold(story.tellings, fragments)


def _drops_a_part(scene: Scene, shown: Scene, other: Scene) -> bool:
    """Return whether a scene has lost a named part that is on show, while another only adds."""

    def keeps(each: Scene) -> bool:
        return moved(each.cubes, _shift(each.cubes, shown)) > shown.cubes

    names = {name.rpartition(" ")[2] for part in scene.parts for name in part.names}
    has_lost = any(
        part.names and names.isdisjoint(name.rpartition(" ")[2] for name in part.names)
        for part in shown.parts[1:]
    )
    return has_lost and len(scene.parts) < len(other.parts) and keeps(other) and not keeps(scene)


def _is_no_brick(message: Message, tellings: list[Telling], is_late: bool) -> bool:
    """Return whether a letter that may name a brick is only the figure, as in "the J's stem"."""
    first = next((told for told in tellings if told.is_sized), Telling())
    is_a_limb = bool(first.subject and first.subject.of) and not is_late
    is_named = any(t.tag is Tag.BRICK and len(t.text) > 1 for t in message.tagged[0])
    return is_a_limb and not is_named and max(first.amount, prod(first.sizes.values())) > 4


def _marked(readings: Readings, is_sure: bool) -> Readings:
    """Tell the readers of symmetry whether the shape was plainly told by parts."""
    best, *others = readings
    mood = best.scene.mood | {BY_PARTS} if is_sure else best.scene.mood - {BY_PARTS}
    if mood == best.scene.mood:
        return readings
    return [replace(best, scene=replace(best.scene, mood=mood)), *others]


def _is_an_edit(message: Message, old: Story, new: Story) -> bool:
    """Return whether a message changes what is on show in a way that only the grammar knows."""
    opening = message.clauses[:1]
    is_idle = old.best.scene.cubes == new.best.scene.cubes
    is_a_wish = any(clause.does("make", "mirror") or clause.change for clause in opening)
    is_an_edit = any(clause.does(*_EDITS) or clause.cells for clause in opening)
    return is_an_edit or (is_idle and is_a_wish)


def _agreed(theirs: Readings, old: Story, new: Story) -> Readings:
    """Return the other readers' shape without their doubts, if this message was read alike."""
    is_idle = old.best.scene.cubes == new.best.scene.cubes or new.best.skipped != old.best.skipped
    if is_idle or (old.best.scene.parts and not new.tellings[-1].is_placed):
        return theirs
    best, *others = theirs
    return [replace(best, notes=tuple(map(confirmed, best.notes))), *others]


def _readings(old: Story, new: Story, before: Reading, message: Message) -> Readings:
    """Return the best drafts as readings, each with the notes that its reply is made from."""
    best, found = new.best, []
    by = _shift(best.scene.cubes, before.scene)
    clause = Clause(message.tagged[0], marks=frozenset(["drawn"]))  # The grammar cannot redo it.
    step = Step(clause, before, True)
    for draft in new.drafts[-1][:2]:
        after = _shown(draft.scene, by, before.scene)
        strain = _STRAIN * max(draft.strains[max(0, len(old.tellings) - 1) :], default=0)
        missed = [new.tellings[at].words for at in draft.skipped if at not in old.best.skipped]
        act = Act.PASSED if after.cubes == before.scene.cubes else Act.BUILT
        stages = [before.scene, *_stages(before.scene, after), after]
        notes = (
            *(Note(act, clause, *pair, strain * (act is Act.BUILT)) for pair in pairwise(stages)),
            *(
                Note(Act.MISSED, Clause([Token(Tag.NAME, "", each)]), after, after)
                for each in missed
            ),
        )
        cost = before.cost + _APART * (draft.score - best.score) - after.oddness
        found.append(Reading(after, cost, step if act is Act.BUILT else before.step, notes))
    return found


def _stages(before: Scene, after: Scene) -> list[Scene]:
    """Return the scenes between two, with one more part each, so that a reply names each part."""
    stages = (replace(after, parts=after.parts[:count]) for count in range(1, len(after.parts)))
    return [stage for stage in stages if stage.cubes > before.cubes]


def _shift(cubes: Group, shown: Scene) -> Cube:
    """Return the shift with which a shape keeps most of the cubes that were on show."""
    if not (cubes and shown.parts):
        return 0, 0, 0
    corners = list(zip(bounds(shown.cubes), bounds(cubes), strict=True))
    xs, ys, zs = ([old[axis] - new[axis] for old, new in corners] for axis in (X, Y, Z))
    shifts = [(0, 0, 0), *((x, ys[0], z) for x in (*xs, sum(xs) // 2) for z in zs)]
    return max(shifts, key=lambda by: len(moved(cubes, by) & shown.cubes))


def _shown(scene: Scene, by: Cube, before: Scene) -> Scene:
    """Return a draft's scene in its place, marked so that the grid reader leaves it alone."""
    parts = tuple(
        replace(part, groups=tuple(moved(group, by) for group in part.groups))
        for part in scene.parts
    )
    mood = frozenset(["retouched"])
    return Scene(scene.support, parts, before.message, planar=scene.planar, mood=mood)
