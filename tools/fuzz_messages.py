"""Makes and plays a builder's messages for tools/fuzz.py, on a match with no screen or socket."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from brickparty3d.bricks.brick import ALL_BRICKS, orientations
from brickparty3d.bricks.cubes import shifted
from brickparty3d.cards.supply import load_supply
from brickparty3d.errors import PlainError
from brickparty3d.match.party import PartyMatch
from brickparty3d.net import limits
from brickparty3d.net.browser_tables import BrowserTables
from brickparty3d.net.building_messages import Build, Building, Hover
from brickparty3d.protocol import actions, requests
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.replay import replay

_STINT = "STINT"
_BUILDERS = 0, 2
_DECODER = msgspec.json.Decoder(Build | Hover)


def builder_messages(luck: Random) -> Any:
    """Return valid messages, as plain lists and tables."""
    sent: list[Build | Hover] = []
    for _ in range(6):
        brick = luck.choice(ALL_BRICKS[:12])
        cubes = shifted(luck.choice(orientations(brick.shape)), (luck.randrange(9), 0, 5))
        others = (
            *(actions.Lift(brick), actions.Unload(brick), actions.Slide(1, 0), actions.Undo()),
            *(actions.Redo(), actions.Clear(), actions.Return(), actions.PutBack(), actions.Done()),
        )
        ask = actions.Ask(luck.choice(list(actions.Question)), luck.choice((brick, None)), cubes)
        for action in (actions.Take(brick), None, ask, actions.Lay(cubes), luck.choice(others)):
            number = 1 + sum(isinstance(each, Build) for each in sent)
            sent.append(Build(_STINT, number, action) if action else Hover(cubes))
    return msgspec.json.decode(msgspec.json.encode(sent))


def play_messages(path: Path) -> None:
    """Give two rival builders the same messages. The game must stay sound, and replay."""
    clock = HandClock()
    match = two_builders(clock)
    tables = BrowserTables({seat: match.seat(seat) for seat in _BUILDERS})
    for line in path.read_bytes().splitlines():
        for seat in _BUILDERS:
            building = tables.messages(halted=False)[seat][0]
            assert isinstance(building, Building) and msgspec.json.encode(building)
            sent = line.replace(_STINT.encode(), building.stint.encode())
            tables.take_in([(seat, _decoded(sent))])
            tables.ghost(seat, match.seat(seat).view.own_team.table)
        clock.seconds += 0.7
        match.tick()
        seen = [team.table for team in match.public.view.teams if team.table]
        bricks = [laid.brick for table in seen for laid in table.structure]
        bricks += [table.held for table in seen if table.held]
        assert len(bricks) == len(set(bricks))
    replay(msgspec.json.decode(msgspec.json.encode(match.record()), type=Record))


def _decoded(data: bytes) -> Build | Hover:
    """Raise `PlainError` where the server would close the connection."""
    try:
        if len(data) <= limits.MESSAGE_BYTES:
            message: Build | Hover = _DECODER.decode(data)
            return message
    except (ValueError, msgspec.DecodeError):
        pass
    raise PlainError("The connection is closed")


@cache
def _dealt(rule: Rule) -> Record:
    seats = (Seat("Ada"), Seat("Bolt", Strength.EASY), Seat("Cleo"), Seat("Cog", Strength.EASY))
    setup = PartySetup(seats, rules=(rule,), browsers=True)
    return PartyMatch.start(HandClock(), setup, load_supply("walls"), 1, Secrecy.PHONE).record()


def two_builders(clock: HandClock, rule: Rule = Rule.YES_OR_NO) -> PartyMatch:
    """Return a match in which seats 0 and 2 build in browsers, each for a computer."""
    match = PartyMatch.resumed(clock, _dealt(rule), {"secret": Secrecy.PHONE}, 1, None)
    match.public.act(actions.Proceed())
    match.seat(0).act(actions.PickPartner(1))
    for _ in range(2):
        match.public.act(requests.GoOn())
    for seat in _BUILDERS:
        for action in (requests.UseOwnScreen(True), actions.PickValue(5), actions.Ready()):
            assert not match.seat(seat).act(action)
    return match
