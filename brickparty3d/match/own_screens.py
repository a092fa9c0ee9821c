"""Keeps track of who has a screen of their own, and who builds on it."""

from collections.abc import MutableMapping

_AT_THE_LAPTOP = "at-the-laptop"  # This is a note of a saved game.


class OwnScreens:
    """Whoever has a browser builds in it, unless they have chosen the game's own window."""

    def __init__(self, notes: MutableMapping[str, str], may_build: bool = True) -> None:
        self._notes, self._may_build = notes, may_build
        self._seats: set[int] = set()

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(sorted(self._seats))

    @property
    def builders(self) -> tuple[int, ...]:
        """Return the seats that build in their browser when it is their turn to build."""
        willing = (seat for seat in self.seats if str(seat) not in self._at_the_laptop)
        return tuple(willing) if self._may_build else ()

    @property
    def _at_the_laptop(self) -> set[str]:
        return set(self._notes.get(_AT_THE_LAPTOP, "").split())

    def use(self, seat: int, own: bool) -> None:
        (self._seats.add if own else self._seats.discard)(seat)

    def build_on(self, seat: int, own: bool) -> None:
        others = self._at_the_laptop - {str(seat)}
        self._notes[_AT_THE_LAPTOP] = " ".join(sorted(others if own else {*others, str(seat)}))

    def clear(self) -> None:
        self._seats.clear()
        self._notes.pop(_AT_THE_LAPTOP, None)
