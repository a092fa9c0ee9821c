"""Applies what timers cause: the sand turns or runs out, a brick slips or a done stands."""

from msgspec.structs import replace

from brickparty3d.protocol.actions import Return
from brickparty3d.protocol.record import DoneStands, SandOut, SandTurned, Slip
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.views import Phase, Sandtimer
from brickparty3d.rules.game import Chance
from brickparty3d.rules.party import roles, scoring
from brickparty3d.rules.party.phases import start_build, with_race
from brickparty3d.rules.party.state import Party
from brickparty3d.rules.turns import Turns


def next_timer(party: Party) -> Sandtimer | None:
    return timers[0][0] if (timers := _running(party)) else None


def time_out(party: Party, chance: Chance) -> SandOut:
    """Return the event to log when the next timer ends."""
    if party.phase is Phase.ROLES:
        return SandOut(tuple(chance(len(party.hands[seat])) for seat in roles.without_card(party)))
    return _running(party)[0][1]


def after_time_out(party: Party, out: SandOut, at: float) -> Party | Refusal:
    expected = _running(party)[0][1]
    if replace(out, picks=()) != expected:
        return Refusal(Reason.WRONG_TIMER)
    undecided = roles.without_card(party)
    if len(out.picks) != len(undecided):
        return Refusal(Reason.WRONG_PICKS)
    if party.phase is not Phase.ROLES:
        return _after_build_timer(party, out, at)
    for (seat, index), pick in zip(undecided.items(), out.picks, strict=True):
        picked = roles.pick_card(party, index, seat, pick)
        if isinstance(picked, Refusal):
            return picked
        party = picked.with_team(index, replace(picked.teams[index], by_chance=True))
    return start_build(party, at)


def _after_build_timer(party: Party, out: SandOut, at: float) -> Party | Refusal:
    race = party.race
    assert race
    if isinstance(out, Slip):
        slipped = race.after(out.team, Return(), at)
        return slipped if isinstance(slipped, Refusal) else with_race(party, slipped, at)
    if isinstance(out, DoneStands):
        return with_race(party, race.done_stands(out.team), at)
    if isinstance(race, Turns):
        return with_race(party, race.timed_out(at), at)
    return with_race(party, race.stopped(_spared(party, race.fastest)), at)


def _spared(party: Party, fastest: int | None) -> list[int]:
    """Return the computer teams, if people turned the sand with a structure that is wrong."""
    computers = [n for n, team in enumerate(party.teams) if not party.people_in(team)]
    if not party.setup.false_alarm or fastest is None or fastest in computers:
        return []
    return [] if scoring.judged(party, fastest).card_points else computers


def _running(party: Party) -> list[tuple[Sandtimer, SandOut]]:
    """Return each running timer with the event for its end, earliest first. The sand wins a tie."""
    timers: list[tuple[Sandtimer, SandOut]] = []
    if party.sand:
        timers.append((party.sand, SandOut()))
    elif isinstance(party.race, Turns) and party.race.timer:
        timers.append((party.race.timer, SandTurned()))
    if party.race and party.race.grace:
        timers.append(party.race.grace)
    timers += [(team.grip, Slip(team=n)) for n, team in enumerate(party.teams) if team.grip]
    return sorted(timers, key=lambda timer: timer[0].ends_at)
