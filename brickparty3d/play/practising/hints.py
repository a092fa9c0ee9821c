"""Gives three kinds of help with a card: the guide, the hints and "Show me"."""

from collections.abc import Callable, Generator
from enum import IntEnum
from functools import partial
from typing import cast

from brickparty3d.bricks.brick import Brick, Shape
from brickparty3d.bricks.card import Step, best_fit
from brickparty3d.bricks.cubes import Cubes, at_origin, onto_mat, shifted
from brickparty3d.bricks.structure import Laid, Structure, occupied, slid
from brickparty3d.cards.hints import NO_SLIDE, Advice, in_the_middle
from brickparty3d.jobs.job import Job, Stop, ThreadWorker
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.items import Material, Piece
from brickparty3d.scene.motion import FRAME, Moment
from brickparty3d.scene.paints import MISSING, crossed, cubes_of
from brickparty3d.scene.table_animation import slide_between
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import listed
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme

COMES_OFF_FIRST = Phrase("The {wrong} does not belong there. The {brick} must come off first")
_STEP_SECONDS = 1.0
_worker = ThreadWorker("hints")

# An adviser is given what is built and where the card seems to stand, and searches as `advise`.
Adviser = Callable[[Structure, Cubes], Generator[None, None, Advice]]


def golden_mark(cubes: Cubes) -> Piece:
    return Piece(cubes, theme.DEEP_GOLD, Material.GHOST)


class CardOutline:
    """Keeps the see-through guide still unless the structure slides, so a wrong brick shows."""

    def __init__(self, card: Cubes) -> None:
        self.cubes = in_the_middle(card)
        self._structure: Structure = ()

    def fit(self) -> None:
        """Move to where the outline covers most of what is built."""
        built = occupied(self._structure)
        best = best_fit(self.cubes, built).onto_card(self.cubes)
        if len(built.intersection(best)) > self._covers(self._structure):
            self.cubes = best

    def follow(self, structure: Structure) -> None:
        if structure == self._structure:
            return
        if not structure:
            self.cubes = shifted(self.cubes, onto_mat(self.cubes))
        elif by := slide_between(self._structure, structure):
            gain = self._covers(structure) - self._covers(self._structure)
            # A move onto the guide, or of a lone brick within it, is meant to change the fit.
            if gain < 0 or (gain == 0 and len(structure) > 1):
                self.cubes = shifted(self.cubes, by)
        self._structure = structure

    def marks(self, covered: Cubes) -> tuple[Piece, ...]:
        left = tuple(cube for cube in self.cubes if cube not in covered)
        return (Piece(left, MISSING, Material.GUIDE),) if left else ()

    def _covers(self, structure: Structure) -> int:
        return len(occupied(structure).intersection(self.cubes))


class HintLevel(IntEnum):
    """A level says how much the hint on show gives away."""

    NONE = 0
    CAN_IT_BE_FINISHED = 1  # Nobody asks for this. It follows the taking back of wrong bricks.
    WHICH_BRICK = 2
    WHERE = 3


class HintGiver:
    """Searches for a way to finish the card, and tells a little more of it at each asking."""

    def __init__(self, card: Cubes, advise: Adviser, outline: CardOutline) -> None:
        self._card, self._advise, self._outline = card, advise, outline
        self._structure: Structure = ()
        self._job: Job[Advice | None] | None = None
        self.level = HintLevel.NONE
        self.advice: Advice | None = None

    def follow(self, structure: Structure) -> None:
        """End the hint at the next move, unless it is still clearing the way."""
        if set(structure) != set(self._structure):
            self.level = HintLevel.CAN_IT_BE_FINISHED if self._is_blocked else HintLevel.NONE
            if self._job:
                self._job.cancel()
            self._job = self.advice = None
        self._structure = structure

    def ask(self) -> None:
        """Tell which brick, and then where. A hint has a price, so each one tells something."""
        has_told = self.level >= HintLevel.WHICH_BRICK
        self.level = HintLevel.WHERE if has_told else HintLevel.WHICH_BRICK

    def search(self, moment: Moment) -> Advice | None:
        """Start or poll the search, and return its advice once that is ready."""
        if self.advice is None:
            self._job = self._job or _worker.start(
                partial(self._find_advice, self._structure, self._outline.cubes)
            )
            self.advice = self._job.result() if self._job.poll(moment, FRAME) else None
            if self.advice:
                x, _, z = self.advice.slide
                self._outline.cubes = shifted(self.advice.outline, (-x, 0, -z))
        return self.advice

    @property
    def next_question(self) -> str:
        """Return the label of the button that asks for more.

        It is empty if there is no more to tell.
        """
        labels = tr("Hint"), tr("Which brick?"), tr("Where?"), ""
        return "" if self._is_blocked else labels[self.level]

    @property
    def words(self) -> str:
        advice = self.advice
        if not (self.level and advice):
            return ""
        if buried := advice.buried:
            top = advice.take_back[-1].brick.shape
            return tr(COMES_OFF_FIRST, wrong=buried.brick.shape.in_words, brick=top.in_words)
        if advice.take_back:
            shapes = (laid.brick.shape for laid in reversed(advice.take_back))
            names = [tr("the {brick}", brick=shape.in_words) for shape in shapes]
            return tr("This cannot be finished. Take back {bricks}", bricks=listed(names))
        if advice.slide != NO_SLIDE:
            return tr("This can be finished, once you slide it away from the edge")
        if self.level is HintLevel.WHERE:
            return tr("The {brick} goes here", brick=advice.steps[0].brick.in_words)
        is_turned = at_origin(advice.outline) != at_origin(self._card)
        if self.level is HintLevel.WHICH_BRICK:
            brick = advice.steps[0].brick.in_words
            if self._structure and is_turned:
                return tr("With the card facing another way, try the {brick} next", brick=brick)
            if self._structure:
                return tr("So far, so good. Try the {brick} next", brick=brick)
            return tr("Try the {brick} next", brick=brick)
        if is_turned:
            return tr("This can be finished, with the card facing another way")
        return tr("So far, so good: this can be finished")

    @property
    def shape(self) -> Shape | None:
        if self.level >= HintLevel.WHICH_BRICK and self.advice and not self._is_blocked:
            return self.advice.steps[0].brick
        return None

    @property
    def marks(self) -> tuple[Piece, ...]:
        if self.advice and self._is_blocked:
            return crossed(cubes_of(self.advice.wrong))
        return (golden_mark(self.step.cubes),) if self.step else ()

    @property
    def step(self) -> Step | None:
        """Return the step whose place is marked."""
        is_marked = self.level is HintLevel.WHERE and not self._is_blocked
        return self.advice.steps[0] if self.advice and is_marked else None

    @property
    def _is_blocked(self) -> bool:
        """Say whether the hint on show says that bricks must first be taken back or slid."""
        advice = self.advice
        return bool(self.level and advice and (advice.take_back or advice.slide != NO_SLIDE))

    def _find_advice(self, structure: Structure, near: Cubes, stop: Stop) -> Advice | None:
        steps = self._advise(structure, near)
        try:
            while not stop():
                next(steps)
        except StopIteration as end:
            return cast(Advice, end.value)
        return None


class SolutionDemo:
    """Plays a way to finish on a copy of the table. It runs on game time, so a pause stops it."""

    def __init__(self, table: TableView, advice: Advice, start: float) -> None:
        self.table, self.words, self._start = table, "", start
        self._kit = (*table.pool, *(laid.brick for laid in table.structure))
        built = table.structure
        self._steps: list[tuple[Phrase, Shape | None, Structure]] = [
            (Phrase("Watch", context="a solution is about to play"), None, built)
        ]
        for gone in reversed(advice.take_back):
            built = tuple(laid for laid in built if laid != gone)
            self._steps.append((Phrase("Take back the {brick}"), gone.brick.shape, built))
        moved = slid(built, advice.slide)
        if moved != built:
            self._steps.append((Phrase("Slide away from the edge"), None, moved))
        for step in advice.steps:
            moved += (Laid(Brick(step.brick, self._kit[0].colour), step.cubes),)
            self._steps.append((Phrase("Lay the {brick}"), step.brick, moved))
        self._steps.append((Phrase("That is one way. Now you try"), None, moved))

    def advance(self, moment: Moment, now: float) -> int:
        """Go to the step that is due, and return how many bricks the table has gained."""
        number, into = divmod(now - self._start + _STEP_SECONDS / 2, _STEP_SECONDS)
        if number < len(self._steps) - 1:
            moment.wake_in(_STEP_SECONDS - into)
        words, shape, built = self._steps[min(int(number), len(self._steps) - 1)]
        gained = len(built) - len(self.table.structure)
        used = [laid.brick for laid in built]
        pool = tuple(brick for brick in self._kit if brick not in used)
        barred = tuple(brick.shape for brick in used)
        self.table = TableView(built, support=self.table.support, pool=pool, barred=barred)
        self.words = tr(words, brick=shape.in_words if shape else "")
        return gained
