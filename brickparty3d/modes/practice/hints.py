"""Hints, a little more at each asking: whether it can be finished, which brick, and where."""

from enum import IntEnum
from functools import partial
from typing import cast

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Cubes, at_origin, shifted
from brickparty3d.bricks.structure import Structure
from brickparty3d.bricks.support import Support
from brickparty3d.cards.hints import NO_SLIDE, Advice, advise
from brickparty3d.jobs.job import Job, Stop, ThreadWorker
from brickparty3d.modes.practice.outline import Guide
from brickparty3d.scene.items import Finish, Piece
from brickparty3d.scene.motion import FRAME, Moment
from brickparty3d.scene.paints import crossed, cubes_of
from brickparty3d.ui import theme

_adviser = ThreadWorker("hints")


def _advice(
    card: Cubes, support: Support, structure: Structure, near: Cubes, stop: Stop
) -> Advice | None:
    """Search for a way to finish the card, or return None if told to stop."""
    steps = advise(card, support, structure, near)
    try:
        while not stop():
            next(steps)
    except StopIteration as end:
        return cast(Advice, end.value)
    return None


class Told(IntEnum):
    NOTHING = 0
    WHETHER = 1
    WHICH = 2
    WHERE = 3


def place_mark(cubes: Cubes) -> Piece:
    """Where a brick should go."""
    return Piece(cubes, theme.DEEP_GOLD, Finish.GHOST)


class Coach:
    def __init__(self, card: Cubes, support: Support, guide: Guide) -> None:
        self._card, self._support, self._guide = card, support, guide
        self._structure: Structure = ()
        self._thinking: Job[Advice | None] | None = None
        self.told = Told.NOTHING
        self.advice: Advice | None = None

    def follow(self, structure: Structure) -> None:
        """A hint ends with the next move, unless it is still clearing the way."""
        if set(structure) != set(self._structure):
            self.told = Told.WHETHER if self.told and self._blocked else Told.NOTHING
            if self._thinking:
                self._thinking.cancel()
            self._thinking = self.advice = None
        self._structure = structure

    def ask(self) -> None:
        if not (self.told and self._blocked):
            least = Told.WHETHER if self._structure else Told.WHICH
            self.told = Told(max(least, min(self.told + 1, Told.WHERE)))

    def think(self, moment: Moment) -> Advice | None:
        """None until the advice is ready, which may take a few frames."""
        if self.advice is None:
            self._thinking = self._thinking or _adviser.start(
                partial(_advice, self._card, self._support, self._structure, self._guide.outline)
            )
            if self._thinking.poll(moment, FRAME) and (advice := self._thinking.result()):
                self.advice, (x, _, z) = advice, advice.slide
                self._guide.outline = shifted(advice.outline, (-x, 0, -z))
        return self.advice

    @property
    def offer(self) -> str | None:
        """What asking again would tell. None if there is no more to say."""
        if self.told and self._blocked:
            return None
        return ("Hint", "Which brick?", "Where?", None)[self.told]

    @property
    def words(self) -> str:
        if not (self.told and (advice := self.advice)):
            return ""
        if advice.take_back:
            names = [f"the {laid.brick.shape.in_words}" for laid in reversed(advice.take_back)]
            listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
            return f"This cannot be finished. Take back {listed}"
        if advice.slide != NO_SLIDE:
            return "This can be finished, once you slide it away from the edge"
        if self.told is Told.WHETHER:
            if at_origin(advice.outline) != at_origin(self._card):
                return "This can be finished, with the card facing another way"
            return "So far, so good: this can be finished"
        brick = advice.steps[0].brick.in_words
        return f"Try the {brick} next" if self.told is Told.WHICH else f"The {brick} goes here"

    @property
    def shape(self) -> Shape | None:
        if self.told >= Told.WHICH and self.advice and not self._blocked:
            return self.advice.steps[0].brick
        return None

    @property
    def marks(self) -> tuple[Piece, ...]:
        if not (self.told and (advice := self.advice)):
            return ()
        if self._blocked:
            return crossed(cubes_of(advice.take_back))
        return (place_mark(advice.steps[0].cubes),) if self.told is Told.WHERE else ()

    @property
    def _blocked(self) -> bool:
        advice = self.advice
        return advice is not None and (bool(advice.take_back) or advice.slide != NO_SLIDE)
