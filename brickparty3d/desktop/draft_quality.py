"""Decides when to draw in draft quality: while things move on a machine that is too slow."""

_SLOW = 1 / 50  # seconds a frame; a little more than a wait for the screen's refresh
_SLOW_FRAMES = 3
STILL_SECONDS = 0.15


class DraftPolicy:
    """Watches frame times, and asks for draft quality after several slow frames in a row.

    Without a GPU it does not wait for slow frames.
    """

    def __init__(self, is_software: bool = False) -> None:
        self._is_software = is_software
        self._slow_frames = 0
        self._last_change = -STILL_SECONDS

    def wants_draft(self, quality: str, now: float) -> bool:
        """Return whether to draw in draft. The first change after stillness is drawn in full."""
        if now - self._last_change >= STILL_SECONDS:
            self._slow_frames = 0
            return False
        is_slow = self._is_software or self._slow_frames >= _SLOW_FRAMES
        return quality == "fast" or (quality == "auto" and is_slow)

    def drew(self, finished: float, seconds: float) -> None:
        self._last_change = finished
        # Once in draft it stays there until things are still, or the picture would flicker.
        if self._slow_frames < _SLOW_FRAMES:
            self._slow_frames = self._slow_frames + 1 if seconds > _SLOW else 0
