"""Joins the tables in browsers to their seats, on the game's own thread."""

import math
import secrets
from collections.abc import Callable, Collection, Iterable, Mapping

from brickparty3d.bricks.brick import orientations
from brickparty3d.bricks.cubes import Cubes, at_origin, ordered
from brickparty3d.bricks.structure import Landing, landing
from brickparty3d.net import limits
from brickparty3d.net.browser_hand import BrowserHand
from brickparty3d.net.building_messages import Build, Building, Hover, Watching
from brickparty3d.net.building_pages import (
    BuildingPage,
    KnownShapes,
    SeatView,
    building_page,
    own_table,
    watched_table,
)
from brickparty3d.net.messages import Message
from brickparty3d.protocol.actions import Ask
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import TableView
from brickparty3d.text.catalogue import current_language, language
from brickparty3d.text.language import Language


class BrowserTables:
    """Serves one game. Hovering is kept here, so it is in no record and changes no view."""

    def __init__(
        self,
        seats: Mapping[int, SeatHandle[SeatView]],
        known: KnownShapes = KnownShapes.ANY,
        language_of: Callable[[int], Language] = lambda _: current_language(),
    ) -> None:
        self._seats, self._known, self._language_of = seats, known, language_of
        self._name = secrets.token_hex(4)
        self._hands: dict[int, BrowserHand] = {}
        self._hovers: dict[int, Cubes] = {}
        self._away_since: dict[int, float] = {}
        self._pages: dict[int, tuple[SeatView, Language, BuildingPage | None]] = {}

    def take_in(self, heard: Iterable[tuple[int, Build | Hover]]) -> None:
        for seat, message in heard:
            if seat not in self._seats:
                continue
            if isinstance(message, Build):
                hand = self._hand(seat)
                done = hand.done
                with language(self._language_of(seat)):
                    hand.take_in(message)
                if hand.done != done and not isinstance(message.action, Ask):
                    self.hover(seat, ())
            elif own_table(self._seats[seat].view):
                self.hover(seat, ordered(message.cubes))

    def hover(self, seat: int, cubes: Cubes) -> None:
        """Note where a builder holds their brick, in a browser or in the game's own window."""
        self._hovers[seat] = cubes

    def ghost(self, seat: int | None, table: TableView | None) -> Landing | None:
        """Return where the brick that this seat holds over this table would land."""
        cubes = () if seat is None else self._hovers.get(seat, ())
        if not (table and table.held and cubes):
            return None
        is_the_brick = at_origin(cubes) in orientations(table.held.shape)
        return landing(table.structure, cubes, table.support) if is_the_brick else None

    def free_bricks(self, online: Collection[int], now: float, halted: bool) -> float:
        """Empty every hand in a halt, and one that has been away. Return the wait for the next."""
        wait = math.inf
        for seat in self._seats:
            if seat in online:
                self._away_since.pop(seat, None)
                left = math.inf
            else:
                left = self._away_since.setdefault(seat, now) + limits.AWAY_SECONDS - now
            if (halted or left < math.inf) and (hand := self._hand(seat)).holds:
                if halted or left <= 0:
                    hand.let_go()
                else:
                    wait = min(wait, left)
        return wait

    def messages(self, halted: bool) -> dict[int, tuple[Message, ...]]:
        """Return what each seat's browser should know now."""
        return {
            seat: (self._building(seat, halted), Watching() if halted else self._watching(seat))
            for seat in self._seats
        }

    def _hand(self, seat: int) -> BrowserHand:
        handle = self._seats[seat]
        stint = f"{self._name}-{handle.view.round}-{seat}"
        if seat not in self._hands or self._hands[seat].stint != stint:
            self._hands[seat] = BrowserHand(handle, stint)
        return self._hands[seat]

    def _building(self, seat: int, halted: bool) -> Building:
        view, hand = self._seats[seat].view, self._hand(seat)
        made, own = self._pages.get(seat), self._language_of(seat)
        if not made or made[0] is not view or made[1] is not own:
            with language(own):
                self._pages[seat] = view, own, building_page(view, self._known)
        page = None if halted else self._pages[seat][2]
        return Building(hand.stint, hand.done, page, hand.notice, hand.regrab)

    def _watching(self, seat: int) -> Watching:
        if not (watched := watched_table(self._seats[seat].view)):
            return Watching()
        ghost = self.ghost(*watched)
        return Watching(watched[1], ghost.cubes if ghost else None, self._known.view)
