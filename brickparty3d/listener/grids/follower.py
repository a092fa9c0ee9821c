"""Follows a description as a grid, and says when that is the better way to take it."""

from dataclasses import replace
from typing import NamedTuple

from brickparty3d.bricks.cubes import at_origin
from brickparty3d.bricks.support import Support
from brickparty3d.listener.following import Follow, Message, Readings
from brickparty3d.listener.grids.likeness import likeness, weights
from brickparty3d.listener.grids.reader import Chart, Draft
from brickparty3d.listener.grids.sheet import Sheet
from brickparty3d.listener.grids.terms import terms_of
from brickparty3d.listener.grids.wording import lexicon, plain_words, without_idioms
from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.readings import Act, Note, Reading, Step
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import Group, moved

_LIKELY = 0.5
_SURE = 0.97  # Past this likeness, the words are not read any other way.
_MOST_TERMS = 60  # A message with more is left to the grammar, which is quicker.
_LOST = 1.5  # A message that costs this much may be better read by the grammar.
_STRAIN = 2.0  # This turns a draft's cost into the strain of a reading.
_FOREIGN_VERBS = ("undo", "move", "turn")


class _Heard(NamedTuple):
    chart: Chart
    words: tuple[str, ...] = ()
    leads: bool = False  # The shape on show is this chart's.


class GridFollower:
    """Reads every message of a description, until one is about something that no grid can say."""

    def __init__(self, support: Support) -> None:
        lexicon(), weights()  # They are loaded here, so that the first reply is quick.
        self._blank = _Heard(Chart.of(Draft(0, Sheet(support))))
        self._history = [self._blank]  # It is empty once the description is out of reach.

    def followed(self, message: Message, readings: Readings, otherwise: Follow) -> Readings:
        """Return the readings after a message: as a grid, or else those that `otherwise` gives."""
        clauses = message.clauses
        words, scene = plain_words(message.text), readings[0].scene
        terms = terms_of(without_idioms(words))
        old = self._in_step_with(scene)
        if not old or scene.has_bricks or len(terms) > _MOST_TERMS or _is_foreign(words, clauses):
            return self._left_to(otherwise(message, readings), clauses)
        new = _Heard(old.chart.read(terms), (*old.words, ".", *words))
        drafts = new.chart.drafts
        if not drafts:
            return self._left_to(otherwise(message, readings), clauses)
        chance = likeness(new.words, drafts[0])
        cost = drafts[0].cost - old.chart.drafts[0].cost
        others = (
            None
            if chance > _SURE and cost < _LOST and drafts[0].shape
            else otherwise(message, readings)
        )
        if others and others[0].scene.has_bricks:
            return self._left_to(others, clauses)
        leads = chance > (_LIKELY if drafts[0].sheet.signs > 0.9 else _SURE)
        if others and leads and cost >= _LOST and drafts[0].shape == old.chart.drafts[0].shape:
            leads = not any(
                note.act in (Act.BUILT, Act.AMENDED, Act.TOO_BIG) for note in others[0].notes
            )
        self._history = [*self._history, new._replace(leads=leads)]
        if others and not leads:
            return others
        ours = [_reading(draft, old.chart.drafts[0], readings[0], clauses) for draft in drafts]
        if others and _are_alike(others[0].scene.cubes, ours[0].scene.cubes):
            # The grammar's scene knows the parts by name, so it is the better one to go on from.
            notes = tuple(
                replace(n, act=Act.PASSED if n.act is Act.MISSED else n.act, strain=0)
                for n in others[0].notes
            )
            return [replace(others[0], notes=notes)]
        return [replace(each, cost=each.cost - each.scene.oddness) for each in ours]

    def _in_step_with(self, scene: Scene) -> _Heard | None:
        """Return what has been heard, less any drafts that an answer has ruled out."""
        if not self._history or not self._history[-1].leads:
            return self._history[-1] if self._history else None
        heard = self._history[-1]
        drafts = [d for d in heard.chart.drafts if _are_alike(d.shape, scene.cubes)]
        if not drafts:
            return None
        return (
            heard if drafts[0] is heard.chart.drafts[0] else heard._replace(chart=Chart.of(*drafts))
        )

    def _left_to(self, readings: list[Reading], clauses: list[Clause]) -> list[Reading]:
        """Stop following, unless the message only went back to an earlier point."""
        cubes = readings[0].scene.cubes
        went_back = any(note.act is Act.UNDID for note in readings[0].notes)
        while self._history and not _are_alike(self._history[-1].chart.drafts[0].shape, cubes):
            self._history = self._history[:-1] if went_back else []
        if not cubes and went_back:
            self._history = [self._blank]
        return readings


def _are_alike(one: Group, other: Group) -> bool:
    return len(one) == len(other) and (not one or at_origin(one) == at_origin(other))


def _is_foreign(words: list[str], clauses: list[Clause]) -> bool:
    """Return whether a message has a colour, a move or the like, which no grid tells."""
    tokens = [token for clause in clauses for token in clause.tokens]
    is_a_cell = any(clause.cells and clause.does("make") for clause in clauses)
    is_a_move = any(
        clause.does(*_FOREIGN_VERBS)
        and clause.tokens[0].tag is Tag.VERB
        and clause.tokens[0].value in _FOREIGN_VERBS
        for clause in clauses[:1]
    )
    is_a_move |= any(clause.does("reset") for clause in clauses)
    return "foreign" in words or is_a_cell or is_a_move or any(t.tag is Tag.COLOUR for t in tokens)


def _reading(draft: Draft, old: Draft, before: Reading, clauses: list[Clause]) -> Reading:
    """Return a draft as a reading, with the note that its reply is made from."""
    sheet, scene = draft.sheet, before.scene
    shift = (0, -sheet.ys.start, 0)
    if scene.parts and _are_alike(old.shape, scene.cubes):
        # The shape stays where it is on the mat.
        (x, _, z), (left, _, back) = min(scene.cubes), min(old.shape)
        shift = (x - left, -sheet.ys.start, z - back)
    cubes = moved(draft.shape, shift)
    after = scene.without(scene.cubes - cubes)
    if cubes - scene.cubes:
        after = after.with_part(Part((cubes - scene.cubes,), "series"))
    mood = after.mood | {"mirrored"} if sheet.mirror is not None else after.mood
    after = replace(after, from_above=sheet.is_deep, outline=False, mood=mood)
    clause = Clause([token for each in clauses for token in each.tokens])
    is_missed = len(draft.skipped) > len(old.skipped) and cubes == scene.cubes and bool(cubes)
    act = Act.MISSED if is_missed else Act.BUILT if sheet is not old.sheet else Act.PASSED
    strain = _STRAIN * (draft.cost - old.cost)
    note = Note(act, clause, scene, after, strain)
    step = Step(clause, before, True) if cubes != scene.cubes else before.step
    return Reading(after, before.cost + draft.score - old.cost, step, (note,))
