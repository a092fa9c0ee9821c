"""Times the reveal: when each structure lands, and where the camera is."""

from collections.abc import Sequence

from brickparty3d.scene.motion import ease, share_of

_DRUM_ROLL, _LEAD, _BRISK_LEAD = 1.3, 0.8, 0.45  # seconds from an entrance to its landing
_CLOSE_UP, _PAN, _APART = 1.5, 0.6, 0.45


class RunningOrder:
    """Each starring entry gets a close-up in turn. Then the camera pulls back for the rest."""

    def __init__(self, starring: Sequence[bool], brisk: bool = False) -> None:
        """A brisk show has no suspense and no close-ups, for those who know how it went."""
        self._stars = [n for n, star in enumerate(starring) if star and not brisk]
        self.leads = [_BRISK_LEAD if brisk else _LEAD] * len(starring)
        self.landings = [0.0] * len(starring)
        self._cuts: list[float] = []  # The camera leaves each star at these times.
        time = 0.0
        for n in self._stars:
            if not time:
                self.leads[n] = _DRUM_ROLL
            self.landings[n] = time + self.leads[n]
            self._cuts.append(self.landings[n] + _CLOSE_UP)
            time = self._cuts[-1] + _PAN / 2
        for n in range(len(starring)):
            if n not in self._stars:
                self.landings[n] = time + self.leads[n]
                time += _APART
        self.has_close_ups = bool(self._stars) and len(starring) > 1
        self.all_landed = max(self.landings)
        wide_from = self._cuts[-1] + _PAN if self.has_close_ups else 0
        self.scoring = max(self.all_landed + _APART, wide_from)  # The points start to fly.

    def closeness(self, seconds: float) -> float:
        """Return 1 in a close-up, and 0 when the camera shows everyone."""
        return 1 - ease(share_of(seconds, self._cuts[-1], _PAN)) if self.has_close_ups else 0

    def focus(self, seconds: float) -> float:
        """Return the entry that a close-up is on. During a pan it lies between two."""
        place = float(self._stars[0] if self._stars else 0)
        for cut, star in zip(self._cuts, self._stars[1:], strict=False):
            place += (star - place) * ease(share_of(seconds, cut, _PAN))
        return place
