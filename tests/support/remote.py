"""Plays whole games through seat handles alone, with every view and action passed through JSON.

python -m tests.support.remote    plays one of each mode, and prints what it imported.
"""

import json
import sys
import time
from random import Random

import msgspec

from brickparty3d.bricks.cubes import shifted
from brickparty3d.cards.supply import load_supply
from brickparty3d.match.brix import BrixMatch
from brickparty3d.match.events import Attempted, Scored
from brickparty3d.match.party import PartyMatch
from brickparty3d.match.peeks import WARNING_SECONDS
from brickparty3d.match.practice import PracticeMatch
from brickparty3d.match.sprint import SprintMatch
from brickparty3d.protocol import actions, requests
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.brix import BrixSeat, BrixSetup, BrixView
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.requests import Request
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import AT_WORK, PartyView, Phase, PracticeView, PublicView, Wait
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.replay import replay
from brickparty3d.referee.sprint import deal_sprint


class RemoteSeat:
    """A seat at the other end of a wire."""

    def __init__(self, handle, view_type):
        self._handle, self._view_type = handle, view_type

    @property
    def view(self):
        return _over_the_wire(self._handle.view, self._view_type)

    def act(self, action):
        refusal = self._handle.act(_over_the_wire(action, Action | Request))
        assert refusal is None, (action, _over_the_wire(refusal, Refusal))

    def build(self, plan, table_of):
        for step in plan:
            if table_of().open:
                self.act(actions.Take(next(b for b in table_of().pool if b.shape is step.brick)))
                self.act(actions.Lay(shifted(step.cubes, (2, 0, 4))))


def _over_the_wire(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def _play_until_finished(match, clock, move):
    """`move` says whether a person did something. If not, time passes."""
    events = []
    match.subscribe(events.append)
    while not match.summary().finished:
        wait = match.tick()
        if not move():
            assert wait < 1e9 or match.summary().finished, "the game waits for nobody"
            clock.seconds += min(wait, 60) + 0.001
            time.sleep(0.001)  # the computer in Brix thinks in real time
    assert replay(match.record()).result() == match.result()
    return {
        "result": msgspec.to_builtins(match.result()),
        "attempts": sum(isinstance(event, Attempted) for event in events),
        "scores": sum(isinstance(event, Scored) for event in events),
    }


def play_teams(setup, secrecy):
    clock = HandClock()
    match = PartyMatch.start(clock, setup, load_supply("walls"), 1, secrecy)
    table = RemoteSeat(match.public, PublicView)
    seats = {n: RemoteSeat(match.seat(n), PartyView) for n in setup.people}

    def wait(seconds):
        clock.seconds += seconds
        match.tick()

    def move():
        view = table.view
        if view.waits_for in (Wait.HAND_OVER, Wait.DEVICES):
            for team in view.teams_up:
                if team.architect is None:
                    seats[team.members[0]].act(actions.NameArchitect(team.members[0]))
        if view.waits_for:
            table.act(requests.GoOn())
        elif view.phase in (Phase.RULE, Phase.CHECK, Phase.SCORE):
            table.act(actions.Proceed())
        elif view.picker in seats:
            taken = {view.picker, *(n for team in view.teams for n in team.members)}
            taken |= {view.leader} if len(view.names) % 2 else set()
            seats[view.picker].act(actions.PickPartner(min(set(range(len(view.names))) - taken)))
        else:
            parts = (_play_a_part(team, seats, wait) for team in view.teams_up)
            return view.phase in AT_WORK and any(parts)
        return True

    return _play_until_finished(match, clock, move)


def _play_a_part(team, seats, wait):
    architect, builder = seats[team.architect], seats[team.builder]
    if team.is_finished or (team.ready and architect.view.phase is Phase.ROLES):
        return False
    if peeks := architect.view.covered:
        architect.act(requests.Peek(True))
        wait(WARNING_SECONDS)
    if choosing := architect.view.phase is Phase.ROLES:
        architect.act(actions.PickCard(0))
        architect.act(actions.Ready())
    card = architect.view.card
    if peeks:
        architect.act(requests.Peek(False))
    if not choosing:
        assert builder.view.card is None
        builder.build(card.plan, lambda: builder.view.own_team.table)
        architect.act(actions.Done())
    return True


def play_sprint(setup):
    clock = HandClock()
    match = SprintMatch(clock, deal_sprint(setup, "walls", 1), 1)
    seats = {n: RemoteSeat(match.seat(n), SprintView) for n in setup.people}

    def move():
        view = seats[0].view
        if view.waits_for:
            seats[0].act(requests.GoOn())
        elif view.phase in (Phase.ROLES, Phase.CHECK):
            seats[view.up or 0].act(actions.Proceed())
        elif number := [n for n in seats if view.tables[n].open]:
            seat = seats[number[0]]
            seat.build(seat.view.card.plan, lambda: seat.view.tables[number[0]])
            if not setup.solo:
                seat.act(actions.Done())
        else:
            return False
        return True

    return _play_until_finished(match, clock, move)


def play_practice():
    clock = HandClock()
    match = PracticeMatch(
        clock, PracticeDeal("Ada", load_supply("solids").draw(7, 1, Random(1))[0])
    )
    seat = RemoteSeat(match.seat(0), PracticeView)
    return _play_until_finished(
        match, clock, lambda: not seat.build(seat.view.card.plan, lambda: seat.view.table)
    )


def play_brix():
    clock = HandClock()
    match = BrixMatch(clock, BrixSetup((BrixSeat("Ada"), BrixSeat("Computer", 1))))
    seat = RemoteSeat(match.seat(0), BrixView)

    def move():
        if (view := seat.view).to_move == 0:
            seat.act(actions.PlayMove(str(view.position.legal_moves()[0])))
        return view.to_move == 0

    try:
        return _play_until_finished(match, clock, move)
    finally:
        match.close()


def play_every_mode():
    people, rival = (
        tuple(map(Seat, ("Ada", "Ben", "Cleo", "Dev", "Eve"))),
        Seat("Rival", Strength.EASY),
    )
    rules = Rule.NO_TALKING, Rule.BACKS_TURNED, Rule.UPSIDE_DOWN
    duo = PartySetup(
        (people[0], rival, people[1], rival), duo=True, rules=rules, shared_screen=True
    )
    return {
        "duo": play_teams(duo, Secrecy.PEEK),
        "party": play_teams(PartySetup(people, rules=rules), Secrecy.DIVIDER),
        "party in turns": play_teams(
            PartySetup(people[:4], rules=rules, devices=2), Secrecy.DIVIDER
        ),
        "sprint": play_sprint(SprintSetup(people[:1], seams=True)),
        "sprint with rivals": play_sprint(SprintSetup((people[0], rival), seams=True)),
        "sprint in turns": play_sprint(SprintSetup(people[:2], seams=True, in_turns=True)),
        "practice": play_practice(),
        "brix": play_brix(),
    }


if __name__ == "__main__":
    games = play_every_mode()
    json.dump({"games": games, "imported": sorted(sys.modules)}, sys.stdout)
