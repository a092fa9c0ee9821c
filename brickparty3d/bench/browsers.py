"""Times the arena's frames, and each brick that is laid, while four browsers drag at once.

The browsers are bare WebSockets on loopback that send what the page sends, at its greatest rate.
They run in this process, as do the four that watch, so their work is in the figures too.
"""

import asyncio
import time
from collections.abc import Sequence
from typing import NamedTuple

import aiohttp
import msgspec

from brickparty3d.bench.phones import Crowd, play_with, seat_crowd
from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.card import Step
from brickparty3d.bricks.cubes import shifted
from brickparty3d.cards.supply import load_supply
from brickparty3d.desktop.window import Window
from brickparty3d.modes.party.game import PartyScreen
from brickparty3d.net.building_messages import Build, Hover
from brickparty3d.play.services import Services
from brickparty3d.protocol import actions
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup, Seat

_SEATS = 8
_HOVER_SECONDS = 0.1
_PATH = 2, 2, 1, 1, 0, -1, -1, 0  # A brick hovers this many cells beside its place, and is laid.


class BrowserTimes(NamedTuple):
    """Milliseconds."""

    bricks: list[float]
    frames: list[float]


def browser_times(window: Window, services: Services, bricks: int) -> BrowserTimes:
    """Have each of four builders lay this many bricks of their card."""
    seats = tuple(Seat(f"Player {n + 1}") for n in range(_SEATS))
    setup = PartySetup(seats, rules=(Rule.NO_TALKING,), own_screens=True, browsers=True)
    game = PartyScreen.start(services, setup, load_supply("walls"))
    crowd = seat_crowd(window, services, game, _Builders)
    window.frame()
    game.proceed()
    while (picker := game.view.picker) is not None:
        game.seats[picker].act(actions.PickPartner(picker + 1))
    game.name_architects(range(0, _SEATS, 2))
    for _ in range(2):
        game.go_on()
    for seat in range(0, _SEATS, 2):
        game.seats[seat].act(actions.PickCard(7))
        game.seats[seat].act(actions.Ready())
        card = game.seats[seat].view.card
        assert card
        crowd.plans[seat + 1] = card.plan[:bricks]
    times, draw = BrowserTimes([], []), window.frame

    def timed_frame() -> bool:
        start, before = time.perf_counter(), game.view
        drawn = draw()
        services.desktop.painter.finish()
        end = time.perf_counter()
        if drawn and crowd.go.is_set():
            times.frames.append(1000 * (end - start))
        for was, team in zip(before.teams, game.view.teams, strict=True):
            assert was.table and team.table and team.builder
            for number in range(len(was.table.structure), len(team.table.structure)):
                times.bricks.append(1000 * (end - crowd.laid_at[team.builder, number]))
        return drawn

    window.frame = timed_frame  # type: ignore[method-assign]
    play_with(window, services, game, crowd)
    del window.frame
    if len(times.bricks) < sum(map(len, crowd.plans.values())):
        raise RuntimeError("The benchmark's browsers did not get through")
    return times


class _Builders(Crowd):
    def prepare(self) -> None:
        self.plans: dict[int, Sequence[Step]] = {}
        self.laid_at: dict[tuple[int, int], float] = {}  # by seat, and by the brick's number

    async def act(self, lines: Sequence[aiohttp.ClientWebSocketResponse]) -> None:
        colours = zip(self.plans, Colour, strict=True)
        await asyncio.gather(*(self._build(lines[n], n, colour) for n, colour in colours))
        await asyncio.sleep(1)

    async def _build(
        self, line: aiohttp.ClientWebSocketResponse, seat: int, colour: Colour
    ) -> None:
        async def send(message: Build | Hover) -> None:
            await line.send_str(msgspec.json.encode(message).decode())

        stint = self.latest[seat, "building"]["stint"]
        await asyncio.sleep(0.115 * seat)  # They are out of step, as people are.
        for number, step in enumerate(self.plans[seat]):
            await send(Build(stint, 2 * number + 1, actions.Take(Brick(step.brick, colour))))
            for aside in _PATH:
                await send(Hover(shifted(step.cubes, (2 + aside, 0, 6))))
                await asyncio.sleep(_HOVER_SECONDS)
            self.laid_at[seat, number] = time.perf_counter()
            await send(Build(stint, 2 * number + 2, actions.Lay(shifted(step.cubes, (2, 0, 6)))))
            await asyncio.sleep(2 * _HOVER_SECONDS)
