"""Follows a description as a grid, and says when that is the better way to take it."""

from dataclasses import replace
from typing import NamedTuple

from brickparty3d.bricks.support import Support
from brickparty3d.listener.following import Follow, Message, Readings
from brickparty3d.listener.grids.likeness import likeness, weights
from brickparty3d.listener.grids.reader import Chart, Draft
from brickparty3d.listener.grids.sheet import Method, Sheet
from brickparty3d.listener.grids.terms import terms_of
from brickparty3d.listener.grids.wording import lexicon, plain_words, without_idioms
from brickparty3d.listener.phrases import Clause, Noun, Relation
from brickparty3d.listener.readings import Act, Note, Reading
from brickparty3d.listener.scene import MOST_CUBES, Part, Scene
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import are_alike, moved

_POSSIBLE = 0.15  # This is enough when the grammar is lost.
_LIKELY = 0.4
_LIKELIER = 0.65  # It takes this much to overrule a reading that had no doubts.
_CLEAR = 0.78  # Past this, words that read easily are not taken for parts or bricks.
_EASY = 0.5
_PLAIN = 0.85  # Past this, the readers of parts and halves give way.
_SURE = 0.97  # Past this likeness, the words are not read any other way.
_MOST_TERMS = 60  # A message with more is left to the grammar, which is quicker.
_LOST = 1.5  # A message that costs this much may be better read by the grammar.
_HOPELESS = 0.05  # Below this likeness, the rest of the description is left to the grammar.
_STRAIN = 2.0  # This turns a draft's cost into the strain of a reading.
_UNDONE = (Act.MISSED, Act.AWAITED)
_DONE = (Act.BUILT, Act.AMENDED, Act.TOO_BIG)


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
        self._is_sure = False  # The latest message was plainly a grid's.

    def followed(self, message: Message, readings: Readings, otherwise: Follow) -> Readings:
        """Return the readings after a message: as a grid, or else those that `otherwise` gives."""
        scene, self._is_sure = readings[0].scene, False
        after = self._weighed(message, readings, otherwise)
        is_idle = after[0].scene.cubes == scene.cubes and not scene.has_bricks
        if scene.parts and is_idle and any(note.act in _UNDONE for note in after[0].notes):
            after = self._carved(message, readings[0]) or after
        return [replace(each, is_a_grid=self._is_sure) for each in after]

    def _carved(self, message: Message, before: Reading) -> Readings:
        """Take a cut that nothing has followed as the first in whatever is on show."""
        is_leading = bool(self._history) and self._history[-1].leads
        if is_leading or {"remove", "hole"}.isdisjoint(plain_words(message.text)):
            return []
        cubes = before.scene.cubes
        old = _Heard(Chart.of(Draft(0, Sheet(before.scene.support, cubes, block=cubes))), (), True)
        new = _after(old, message)
        if not new or not new.chart.drafts[0].shape < cubes or new.chart.drafts[0].cost > _EASY:
            return []
        self._history = [old, new._replace(leads=True)]
        return [_reading(new.chart.drafts[0], old.chart.drafts[0], before, message)]

    def _weighed(self, message: Message, readings: Readings, otherwise: Follow) -> Readings:
        old = self._in_step_with(readings[0].scene)
        if old and old.leads and any(clause.does("undo") for clause in message.clauses[-1:]):
            return self._undone(message, readings[0])
        new = old and _after(old, message)
        if not old or not new:
            return self._left_to(otherwise(message, readings))
        last, best = old.chart.drafts[0], new.chart.drafts[0]
        chance, is_strained = likeness(new.words, best), best.cost - last.cost >= _LOST
        chance *= best.sheet.signs >= 1  # A lone box or stack is the grammar's.
        if old.leads and last.sheet.block and "hole" in new.words and best.shape != last.shape:
            chance = max(chance, _CLEAR)  # No other reader knows where the hole is.
        is_clear = chance > _CLEAR and best.cost - last.cost < _EASY
        if not is_clear and _is_about_parts(message, readings[0].scene, new):
            return self._left_to(otherwise(message, readings))
        may_name_a_brick = message.may_name_a_brick
        is_sure = chance > _SURE and bool(best.shape) and not is_strained and not may_name_a_brick
        others = [] if is_sure else otherwise(message, readings)
        bricks = sum(bool(part.brick) for each in others[:1] for part in each.scene.parts)
        if bricks > (is_clear and not may_name_a_brick):
            return self._left_to(others)
        leads = not others or chance > _needed(others[0], best, is_strained, message)
        # A cut from a numbered place that is not there is a mistake, and no other kind of talk.
        skipped = best.skipped[len(last.skipped) :]
        is_a_miss = any(t.indices for t in skipped) and any(t.says("remove") for t in skipped)
        if is_strained and best.shape == last.shape and not is_a_miss:
            leads &= all(note.act not in _DONE for note in others[0].notes)
        self._history = [*self._history, new._replace(leads=leads)]
        if (
            chance < _HOPELESS
            and best.cost > _EASY
            and best.sheet.signs >= 1
            and others[0].scene.parts
        ):
            self._history = []  # Reading on as a grid would only take time.
        if others and (
            not leads or (is_a_miss and others[0].scene.cubes == readings[0].scene.cubes)
        ):
            return others
        self._is_sure = not is_strained and (chance > _PLAIN or best.sheet.method is Method.CUTS)
        self._is_sure |= chance > _SURE and best.shape != last.shape
        if others and are_alike(others[0].scene.cubes, best.shape):
            # The grammar's scene knows the parts by name, so it is the better one to go on from.
            return [replace(others[0], notes=tuple(map(confirmed, others[0].notes)))]
        return [_reading(draft, last, readings[0], message) for draft in new.chart.drafts]

    def _undone(self, message: Message, before: Reading) -> Readings:
        """Go back to before the latest message that changed the shape."""
        last = self._history[-1].chart.drafts[0]
        while len(self._history) > 1 and self._history[-1].chart.drafts[0].shape == last.shape:
            self._history = self._history[:-1]
        earlier = self._history[-1].chart.drafts[0]._replace(cost=last.cost, skipped=())
        return [_reading(earlier, last, before, message)]

    def _in_step_with(self, scene: Scene) -> _Heard | None:
        """Return what has been heard, less any drafts that an answer has ruled out."""
        if scene.has_bricks or "retouched" in scene.mood:
            return None
        if not self._history or not self._history[-1].leads:
            return self._history[-1] if self._history else None
        heard = self._history[-1]
        drafts = [d for d in heard.chart.drafts if are_alike(d.shape, scene.cubes)]
        if not drafts:
            return None
        return (
            heard if drafts[0] is heard.chart.drafts[0] else heard._replace(chart=Chart.of(*drafts))
        )

    def _left_to(self, readings: Readings) -> Readings:
        """Stop following, unless the message only went back to an earlier point."""
        cubes = readings[0].scene.cubes
        went_back = any(note.act is Act.UNDID for note in readings[0].notes)
        while self._history and not are_alike(self._history[-1].chart.drafts[0].shape, cubes):
            self._history = self._history[:-1] if went_back else []
        if not cubes and went_back:
            self._history = [self._blank]
        return readings


def _needed(other: Reading, draft: Draft, is_strained: bool, message: Message) -> float:
    """Return the likeness that it takes to overrule the other readers."""
    is_short = 2 * len(other.scene.cubes) < len(draft.shape) <= MOST_CUBES and not is_strained
    is_fuller = len(other.scene.cubes) < len(draft.shape) <= MOST_CUBES
    if is_fuller and draft.cost < _EASY / 2 and draft.sheet.signs >= 2:
        return _HOPELESS  # The grammar has left out some of what reads easily as a grid.
    is_easy = bool(other.notes) and all(map(_is_easy, other.notes))
    if is_easy and (is_strained or all(map(_stands_a_stack_on, message.clauses))):
        return _SURE
    is_guessed = any(map(_is_unknown, message.clauses[1:])) and not is_strained
    if is_short or is_guessed or any(note.act is Act.MISSED for note in other.notes):
        return _POSSIBLE
    is_fluent = draft.cost < _EASY and draft.sheet.signs > 3
    return _LIKELY if is_fluent or any(map(is_doubtful, other.notes)) else _LIKELIER


def _stands_a_stack_on(clause: Clause) -> bool:
    """Return whether a clause is like "a tower of two on the corner", which adds to its height."""
    thing = clause.thing or Noun()
    is_on = any(place.relation is Relation.ON and place.target for place in clause.places)
    return is_on and (thing.det, thing.kind) == ("a", "stack") and bool(thing.amount)


def _is_easy(note: Note) -> bool:
    return note.act is Act.BUILT and note.strain < 1


def _after(heard: _Heard, message: Message) -> _Heard | None:
    """Read one more message, unless it is too long or is about what no grid tells."""
    words = plain_words(message.text)
    is_a_cut = words[:1] == ["remove"] or "hole" in words
    if "foreign" in words or (not is_a_cut and _is_an_edit(message)) or _is_coloured(message):
        return None
    terms = terms_of(without_idioms(words))
    chart = heard.chart.read(terms) if len(terms) <= _MOST_TERMS else None
    return _Heard(chart, (*heard.words, ".", *words)) if chart and chart.drafts else None


def _is_an_edit(message: Message) -> bool:
    """Return whether a message moves a part, goes back, or mends one column."""
    tokens, clauses = message.tagged[0], message.clauses
    is_a_move = bool(tokens) and tokens[0].means(Tag.VERB, "undo", "move", "turn")
    return is_a_move or any(c.does("reset") or (c.cells and c.does("make")) for c in clauses)


def _is_coloured(message: Message) -> bool:
    return any(token.tag is Tag.COLOUR for token in message.tagged[0])


def _is_about_parts(message: Message, scene: Scene, heard: _Heard) -> bool:
    """Return whether a message sets things apart, or adds one where the grid would cut."""
    for clause in message.clauses:
        thing = clause.thing or Noun()
        is_between = any(place.relation is Relation.BETWEEN for place in clause.places)
        is_spaced = is_between and clause.gap and thing.plural and thing.number
        if is_spaced and not scene.parts:
            return True
    is_adding = {verb for clause in message.clauses for verb in clause.verbs} == {"add"}
    is_adding &= all(clause.thing for clause in message.clauses)
    return is_adding and len(heard.chart.drafts[0].shape) < len(scene.cubes)


def is_doubtful(note: Note) -> bool:
    return note.act is Act.MISSED or note.strain >= _STRAIN


def confirmed(note: Note) -> Note:
    """Take the grammar's doubts out of a note, when the grid reader has made the same shape."""
    return replace(note, act=Act.PASSED if note.act is Act.MISSED else note.act, strain=0)


def _reading(draft: Draft, old: Draft, before: Reading, message: Message) -> Reading:
    """Return a draft as a reading, with the note that its reply is made from."""
    sheet, scene = draft.sheet, before.scene
    shift = (0, -sheet.ys.start, 0)
    if scene.parts and are_alike(old.shape, scene.cubes):
        # The shape stays where it is on the mat.
        (x, _, z), (left, _, back) = min(scene.cubes), min(old.shape)
        shift = (x - left, -sheet.ys.start, z - back)
    cubes = moved(draft.shape, shift)
    after = scene.without(scene.cubes - cubes)
    if cubes - scene.cubes:
        after = after.with_part(Part((cubes - scene.cubes,), "series"))
    after = replace(after, from_above=sheet.is_deep, outline=False)
    clause = Clause(message.tagged[0])
    is_missed = len(draft.skipped) > len(old.skipped) and cubes == scene.cubes and bool(cubes)
    act = Act.MISSED if is_missed else Act.BUILT if sheet is not old.sheet else Act.PASSED
    strain = _STRAIN * (draft.cost - old.cost)
    unknown = (Note(Act.PASSED, c, after, after) for c in message.clauses[1:] if _is_unknown(c))
    notes = (Note(act, clause, scene, after, strain), *unknown)
    # The draft's score has its own measure of oddness, so the scene's is taken off.
    return Reading(after, before.cost + draft.score - old.cost - after.oddness, notes=notes)


def _is_unknown(clause: Clause) -> bool:
    """Return whether a clause only brings in a thing, such as "a flag", that no grid knows."""
    thing = clause.thing
    if not thing or thing.det != "a" or not thing.names or thing.kind or thing.is_sized:
        return False
    is_sized = clause.sizes or clause.dims or clause.series
    return not is_sized and not terms_of(without_idioms(plain_words(" ".join(thing.names))))
