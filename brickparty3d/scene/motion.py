"""Computes animation as a function of time, so that it looks the same at any frame rate."""

import math
from collections.abc import Callable

FRAME = 1 / 60


class Moment:
    """Holds the time of one frame. Anything that is still moving asks it for another frame."""

    def __init__(self, now: float, calm: bool = False) -> None:
        self.now = now
        self.calm = calm  # With reduced motion, things are in their places at once.
        self.next_frame_in = math.inf

    def wake_in(self, seconds: float = FRAME) -> None:
        self.next_frame_in = min(self.next_frame_in, max(seconds, FRAME))

    def progress(self, start: float, seconds: float) -> float:
        """Return an animation's progress, from 0 before `start` to 1 once `seconds` have passed."""
        if self.now >= start + (0 if self.calm else seconds):
            return 1
        self.wake_in(start - self.now)
        return max(0, (self.now - start) / seconds) if seconds else 0


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def share_of(seconds: float, start: float, length: float) -> float:
    """Return how far this moment is through a part of a show, from 0 to 1."""
    return max(0, min(1, (seconds - start) / length))


def wobble(seconds: float, length: float, swings: float) -> float:
    """Return a swing between -1 and 1 that starts at 0, and has died away after `length`."""
    t = share_of(seconds, 0, length)
    return math.sin(t * swings * math.tau) * (1 - t) ** 2 if t < 1 else 0


def mix(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


class Glide:
    """Holds a tuple of numbers that moves smoothly to a goal, fast at first and then slower."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._curve: Callable[[float], float] = ease_out
        self.pace = seconds, self._curve  # for the next move; one that is under way keeps its own
        self._from: tuple[float, ...] = ()
        self._goal: tuple[float, ...] = ()
        self._start = -math.inf

    def jump(self, *values: float) -> None:
        self._from = self._goal = values
        self._start = -math.inf

    def towards(self, moment: Moment, *goal: float) -> tuple[float, ...]:
        if not self._goal:
            self.jump(*goal)
        if goal != self._goal:
            # Starting a frame ago lets a goal that changes in every frame still be followed.
            self._from, self._goal = self._at(Moment(moment.now - FRAME)), goal
            self._start = moment.now - FRAME
            self._seconds, self._curve = self.pace
        return self._at(moment)

    def _at(self, moment: Moment) -> tuple[float, ...]:
        if (t := moment.progress(self._start, self._seconds)) == 1:
            return self._goal
        return tuple(mix(a, b, self._curve(t)) for a, b in zip(self._from, self._goal, strict=True))
