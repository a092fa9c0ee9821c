"""Guides a builder while watching the table: what is said, and in answer to what."""

from collections import Counter
from enum import IntEnum

from msgspec.structs import replace

from brickparty3d.bots.architect.advice import Advice, Adviser, MoveLaidBrick, PlaceBrick
from brickparty3d.bots.architect.completions import same_pose
from brickparty3d.bots.architect.expression import (
    describe_step,
    flip_between,
    gesture,
    meaning_of,
    pointing,
    whole_shape,
)
from brickparty3d.bots.architect.guide import Guide, News
from brickparty3d.bricks.brick import Brick, Shape
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import GRID, Cubes, shift_between
from brickparty3d.bricks.structure import Structure, landing
from brickparty3d.protocol.actions import Action, Done, Say, ShowBrick
from brickparty3d.protocol.manners import Aside, AsideKind
from brickparty3d.protocol.record import stamp
from brickparty3d.protocol.rule_cards import Effects, Speech
from brickparty3d.protocol.speech import (
    Beside,
    CardFinished,
    Correction,
    Lead,
    Meaning,
    Overlapping,
    PutBrick,
    TakeBrick,
    TryAgain,
    TurnBrick,
)
from brickparty3d.protocol.views import TableView

# The place follows the pose after this long, even if the brick is not yet turned.
TURNING_S = 5.0
# It follows sooner for a builder whose screen does not show how the brick is turned.
UNSEEN_TURNING_S = 2.0
_FAULTS = (Lead.WRONG_BRICK, Lead.NEEDS_TURNING, Lead.OVERHANG, Lead.OFF_GRID, Lead.TOO_HIGH)


class _Part(IntEnum):
    """Lists the parts of a step, in the order in which they are told."""

    TAKE = 0
    TURN = 1
    PUT = 2


class _Telling(IntEnum):
    """Lists the ways of telling one thing. Each "Once more" gets the next."""

    USUAL = 0
    SIMPLER = 1
    SIMPLEST = 2


class Watching(Guide):
    """Tells a step one part at a time as the builder takes and turns the brick, or mimes it."""

    def __init__(self, card: Card, adviser: Adviser, character: str, effects: Effects) -> None:
        self._adviser, self._character = adviser, character
        self._mute, self._unseen = effects.speech is Speech.MIME, effects.blinds_builder
        # A brick that slips cannot be held while the builder listens, so its step is told ahead.
        self._ahead = effects.bricks_slip
        if not self._mute:
            self.opening = Say.of(whole_shape(card), Aside(character, AsideKind.GREETING))
        self._given: Advice | None = None
        self._structure: Structure = ()
        self._held: Brick | None = None
        self._turned: Cubes = ()  # This is how the held brick is turned, if it has been shown.
        self._wrong_brick: Brick | None = None
        self._other_ways: set[Brick] = set()  # These were accepted, though not laid as told.
        self._part = _Part.TAKE
        self._repeats: Counter[_Part] = Counter()
        self._said_flip = self._just_corrected = self._misturned = False

    def head_start(self, table: TableView | None) -> Action | None:
        return pointing(self._adviser.advise(table)) if table else None

    def reply(self, table: TableView | None, news: News, now: float) -> list[Action]:
        assert table
        dropped = self._look_at_hand(table, news.shown)
        if table.lifted and self._given:
            # A brick is being moved, and what counts is where it lands.
            advice, lead, fresh = self._given, None, False
        else:
            advice, lead, fresh = self._look_at_table(table)
        if dropped and (cause := _cause(table, dropped)):
            actions = self._help(advice, dropped, cause)
        elif fresh:
            actions = self._begin(advice, lead)
        elif news.asked:
            actions = self._once_more(advice)
        else:
            actions = self._go_on(advice, now)
        self._time_the_place(advice, now)
        return actions

    def _look_at_hand(self, table: TableView, shown: list[ShowBrick]) -> ShowBrick | None:
        """Note how the held brick is turned, and return a drop that was refused."""
        if table.held != self._held:
            self._held, self._turned = table.held, ()
        for show in shown:
            if show.brick == table.held and not show.dropped:
                self._turned = show.cubes
        return next((show for show in reversed(shown) if show.dropped), None)

    def _look_at_table(self, table: TableView) -> tuple[Advice, Lead | None, bool]:
        """Return the advice, the comment that comes before it, and whether it has to be told."""
        advice = self._adviser.advise(table)
        wrong = _wrong_brick(table, advice)
        lead = self._lead(table, advice, wrong)
        changed = table.structure != self._structure or not _still_holds(self._given, advice, table)
        self._given, self._structure, self._wrong_brick = advice, table.structure, wrong
        return advice, lead, changed or lead is not None

    def _lead(self, table: TableView, advice: Advice, wrong: Brick | None) -> Lead | None:
        given, before, built = self._given, self._structure, table.structure
        if not isinstance(advice, PlaceBrick) or given is None:
            return None
        if advice.wrongly_turned:
            return Lead.NEEDS_TURNING if built != before else None
        if wrong and wrong != self._wrong_brick:
            return Lead.WRONG_BRICK
        if len(built) < len(before):
            undone = self._other_ways & {laid.brick for laid in before if laid not in built}
            self._other_ways -= undone
            return Lead.FIRST_IDEA if undone else None
        if built == before:
            changed = isinstance(given, PlaceBrick) and not _still_holds(given, advice, table)
            return Lead.CHANGE_OF_PLAN if changed else None
        if isinstance(given, PlaceBrick) and len(built) > len(given.among):
            cubes, told = built[-1].cubes, given.step.cubes
            # A first brick has only a rough place.
            if not (cubes == told if given.among else same_pose(cubes, told)):
                self._other_ways.add(built[-1].brick)
                return Lead.WORKS_TOO
            self._other_ways.discard(built[-1].brick)
        return Lead.GOOD

    def _begin(self, advice: Advice, lead: Lead | None) -> list[Action]:
        self._repeats.clear()
        self._said_flip, self.goes_on_at = False, None
        self._part = self._first_part(advice)
        # The same words have not helped a builder who turns a brick wrongly twice running.
        again, self._misturned = self._misturned, lead is Lead.NEEDS_TURNING
        self._repeats[self._part] = int(again and self._misturned)
        return self._tell(advice, lead, _Telling(self._repeats[self._part]))

    def _first_part(self, advice: Advice) -> _Part:
        """Return the first part of a step that the builder has not done."""
        if not isinstance(advice, PlaceBrick):
            return _Part.TAKE
        turns = advice.step.brick is not Shape.DOT
        if self._holds(advice):
            return _Part.TURN if turns and not self._is_turned(advice) else _Part.PUT
        return _Part.TURN if turns and (self._ahead or advice.wrongly_turned) else _Part.TAKE

    def _go_on(self, advice: Advice, now: float) -> list[Action]:
        """Tell the next part of the step, if the builder is ready for it."""
        if self._mute or not isinstance(advice, PlaceBrick):
            return []
        waited = self.goes_on_at is not None and now >= self.goes_on_at
        hurried = self._ahead and self._holds(advice)
        part = _Part.PUT if waited or hurried else self._first_part(advice)
        if part > self._part:
            self._part = part
            like_that = advice.step.brick is not Shape.DOT and self._is_turned(advice)
            return self._tell(advice, Lead.LIKE_THAT if like_that else None)
        mirrored = self._holds(advice) and flip_between(self._turned, advice.step.cubes)
        if mirrored and not self._said_flip:
            self._part, self.goes_on_at = _Part.TURN, None
            return self._tell(advice)
        return []

    def _time_the_place(self, advice: Advice, now: float) -> None:
        waits = isinstance(advice, PlaceBrick) and (self._ahead or self._holds(advice))
        # A builder who has asked about the pose, and is seen to be turning it, is not hurried.
        puzzled = self._repeats[_Part.TURN] and self._turned
        if self._mute or self._part is _Part.PUT or puzzled or not waits:
            self.goes_on_at = None
        elif self.goes_on_at is None:
            unseen = self._held and not self._turned
            self.goes_on_at = stamp(now + (UNSEEN_TURNING_S if unseen else TURNING_S))

    def _once_more(self, advice: Advice) -> list[Action]:
        """Tell the part at which the builder is stuck, in the next way."""
        told = self._part
        if self._turned or not (self._held or self._ahead):
            self._part = self._first_part(advice)
        elif self._held:
            self._part = max(told, self._first_part(advice))
        self._repeats[self._part] += self._part <= told
        self.goes_on_at = None
        # A picture is no help to a builder whose eyes are shut.
        ways = len(_Telling) - (self._unseen and self._part is not _Part.PUT)
        return self._tell(advice, telling=_Telling(self._repeats[self._part] % ways))

    def _help(self, advice: Advice, dropped: ShowBrick, cause: Lead) -> list[Action]:
        """Say why a drop was refused, and the first thing that was wrong with it."""
        self._part = self._first_part(advice)
        if not isinstance(advice, PlaceBrick) or dropped.brick.shape is not advice.step.brick:
            return self._tell(advice, cause)
        if not same_pose(dropped.cubes, advice.step.cubes):
            self._part = _Part.TURN
            return self._tell(advice, cause, seen=dropped.cubes)
        self._part = _Part.PUT
        x, _, z = shift_between(dropped.cubes, advice.step.cubes)
        if not advice.among or not 0 < max(abs(x), abs(z)) <= GRID:
            return self._tell(advice, cause)
        if self._mute:
            return [pointing(advice), *filter(None, [gesture(MoveLaidBrick(dropped.brick, x, z))])]
        return [pointing(advice), self._say(TryAgain(describe_step(advice).brick, x, z, cause))]

    def _tell(
        self,
        advice: Advice,
        lead: Lead | None = None,
        telling: _Telling = _Telling.USUAL,
        seen: Cubes = (),
    ) -> list[Action]:
        told: Action | None
        if self._mute or (telling is _Telling.SIMPLEST and self._part is not _Part.PUT):
            told = gesture(advice)
        elif isinstance(advice, PlaceBrick):
            told = self._say(self._part_of(advice, lead, telling, seen))
        else:
            told = self._say(meaning_of(advice, lead, telling is _Telling.SIMPLER))
        actions: list[Action] = [pointing(advice), *([told] if told else [])]
        return [*actions, Done()] if isinstance(advice, CardFinished) else actions

    def _part_of(
        self, advice: PlaceBrick, lead: Lead | None, telling: _Telling, seen: Cubes
    ) -> Meaning:
        step, simpler = describe_step(advice), telling is _Telling.SIMPLER
        if self._part is _Part.PUT:
            place = step.place
            if simpler and isinstance(place, Beside | Overlapping):
                place = replace(place, alignments=())  # A nudge will make the place exact.
            return PutBrick(None if telling is _Telling.SIMPLEST else place, lead, simpler=simpler)
        if self._part is _Part.TAKE or step.pose is None:
            return TakeBrick(step.brick, lead, simpler)
        laid = advice.wrongly_turned.cubes if advice.wrongly_turned else ()
        flip = flip_between(seen or self._turned or laid, advice.step.cubes)
        self._said_flip = self._said_flip or flip is not None
        if flip and not simpler and lead is Lead.NEEDS_TURNING:
            lead = None
        return TurnBrick(step.brick, step.pose, lead, None if simpler else flip, simpler)

    def _say(self, meaning: Meaning) -> Say:
        """Add the character's remark, though not so often that it wears thin."""
        lead = getattr(meaning, "lead", None)
        corrects = isinstance(meaning, Correction) or lead in _FAULTS
        kind = None
        if corrects and not self._just_corrected:
            kind = AsideKind.CORRECTION
        elif isinstance(meaning, CardFinished):
            kind = AsideKind.HABIT
        elif lead is Lead.GOOD and isinstance(meaning, TakeBrick | TurnBrick):
            kind = (AsideKind.HABIT, AsideKind.PRAISE, None)[len(self._structure) % 3]
            meaning = replace(meaning, lead=None) if kind is AsideKind.PRAISE else meaning
        self._just_corrected = corrects
        return Say.of(meaning, Aside(self._character, kind) if kind else None)

    def _holds(self, advice: PlaceBrick) -> bool:
        held = self._held
        return bool(held and held.shape is advice.step.brick and held != self._wrong_brick)

    def _is_turned(self, advice: PlaceBrick) -> bool:
        return bool(self._turned) and same_pose(self._turned, advice.step.cubes)


def _cause(table: TableView, dropped: ShowBrick) -> Lead | None:
    """Work out why a drop was refused, rather than take the builder's word for it."""
    others = tuple(laid for laid in table.structure if laid.brick != dropped.brick)
    fault = landing(others, dropped.cubes, table.support).fault
    return Lead(fault.value) if fault else None


def _still_holds(given: Advice | None, advice: Advice, table: TableView) -> bool:
    """Return whether the advice given still holds, as it does for another colour that works."""
    if isinstance(given, PlaceBrick) and isinstance(advice, PlaceBrick) and table.held:
        return given.step == advice.step and advice.colour in (given.colour, table.held.colour)
    return given == advice


def _wrong_brick(table: TableView, advice: Advice) -> Brick | None:
    """Return the brick in the hand, if it is not the one that the advice asks for."""
    held = table.held
    if not held or not isinstance(advice, PlaceBrick):
        return None
    right = held.shape is advice.step.brick and advice.colour in (None, held.colour)
    return None if right else held
