"""Applies actions to a party, according to which phase of the round it is in."""

from msgspec.structs import replace

from brickparty3d.protocol import actions
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.setup import DUO_TEAMS
from brickparty3d.protocol.views import Phase, Sandtimer
from brickparty3d.rules.chat import after_chatter
from brickparty3d.rules.party import roles, talk
from brickparty3d.rules.party.latecomers import take_seat
from brickparty3d.rules.party.scoring import verdicts
from brickparty3d.rules.party.state import NOT_NOW, Party, ScoredRound, Team
from brickparty3d.rules.race import Lane, Race
from brickparty3d.rules.table import Table
from brickparty3d.rules.turns import Turns


def after_action(party: Party, seat: int, action: Action, at: float) -> Party | Refusal:
    match party.phase, action:
        case Phase.RULE, actions.Proceed():
            return _pair_off(party, at)
        case Phase.RULE, actions.TakeSeat():
            return take_seat(party, seat, action)
        case Phase.RULE | Phase.TEAMS, actions.BringBrowsers(seats) if party.setup.browsers:
            return replace(party, browsers=seats)
        case Phase.TEAMS, actions.PickPartner(partner):
            return _pick_partner(party, seat, partner, at)
        case Phase.ROLES | Phase.BUILD | Phase.LAST_SECONDS, _:
            return _play(party, seat, action, at)
        case Phase.CHECK, actions.CallFoul(team, foul):
            return _call_foul(party, team, foul)
        case Phase.CHECK, actions.Proceed():
            return _score(party)
        case Phase.SCORE, actions.Proceed():
            return _next_round(party)
    return NOT_NOW


def open_round(party: Party) -> Party:
    """Begin a round at its rule card. Fixed teams are offered last round's roles, swapped."""
    teams: tuple[Team, ...] = ()
    if party.setup.duo:
        last = party.teams or tuple(Team(pair, architect=pair[1]) for pair in DUO_TEAMS)
        teams = tuple(Team(team.members, architect=_next_architect(party, team)) for team in last)
        teams = tuple(roles.computer_describes(party, team) for team in teams)
    return replace(party, phase=Phase.RULE, teams=teams, race=None)


def _next_architect(party: Party, team: Team) -> int | None:
    """Swap the roles, unless the builder has no card left, as can happen in a world's race."""
    return (
        team.builder if team.builder is not None and party.hands[team.builder] else team.architect
    )


def start_build(party: Party, at: float) -> Party:
    for index in filter(party.is_playing, range(len(party.teams))):
        party = party.with_team(index, replace(party.teams[index], ready=True))
    if isinstance(party.race, Turns):
        return with_race(party, party.race.started(at), at)
    table = party.plot.first_table(party.kit) if party.plot else Table(party.kit)
    lanes = tuple(Lane(table) for _ in party.teams)
    return with_race(party, Race(lanes, at, party.setup.sand_seconds), at)


def with_race(party: Party, race: Race | Turns, at: float) -> Party:
    """Return the party with this race, and with the phase and the timers that follow from it."""
    teams = tuple(
        replace(team, grip=_grip(party, team, lane, at))
        for team, lane in zip(party.teams, race.lanes, strict=True)
    )
    party = replace(party, race=race, teams=teams)
    if race.over:
        return replace(party, phase=Phase.CHECK, sand=None)
    if isinstance(race, Turns) and not race.running:
        return _open_roles(party, at)
    phase = Phase.LAST_SECONDS if race.sand or race.reprieved else Phase.BUILD
    return replace(party, phase=phase, sand=race.sand)


def _grip(party: Party, team: Team, lane: Lane, at: float) -> Sandtimer | None:
    if party.effects.bricks_slip and lane.table.held:
        return team.grip or Sandtimer(at, party.setup.grip_seconds)
    return None


def _pair_off(party: Party, at: float) -> Party:
    """Wait for the next pick of a partner or, if no choice is left, begin the roles phase."""
    free = party.free_seats
    if len(free) > 2:
        return replace(party, phase=Phase.TEAMS)
    teams = (*party.teams, Team((free[0], free[1]))) if free else party.teams
    party = replace(party, teams=tuple(roles.computer_describes(party, team) for team in teams))
    return _open_roles(replace(party, race=_turns(party)), at)


def _turns(party: Party) -> Turns | None:
    """Return the turns in which teams build, or None if there are enough devices for all.

    Computer teams go first, and the others follow clockwise from the leader.
    """
    people = [party.people_in(team) for team in party.teams]
    at_the_laptop = [set(members) - set(party.browsers) for members in people]
    needed = sum(map(bool if party.setup.own_screens else len, at_the_laptop))
    if party.setup.devices is None or needed <= party.setup.devices:
        return None

    def place(index: int) -> tuple[bool, int]:
        return bool(people[index]), min(map(party.clockwise.index, party.teams[index].members))

    order = tuple(sorted(range(len(people)), key=place))
    return Turns((party.kit,) * len(order), order, party.setup.sand_seconds)


def _open_roles(party: Party, at: float) -> Party:
    return replace(party, phase=Phase.ROLES, sand=Sandtimer(at, party.setup.sand_seconds))


def _pick_partner(party: Party, seat: int, partner: int, at: float) -> Party | Refusal:
    picker, *others = party.free_seats
    if seat != picker:
        return Refusal(Reason.NOT_YOUR_PICK)
    if partner not in others:
        return Refusal(Reason.PARTNER_TAKEN)
    return _pair_off(replace(party, teams=(*party.teams, Team((seat, partner)))), at)


def _play(party: Party, seat: int, action: Action, at: float) -> Party | Refusal:
    if (index := party.team_of(seat)) is None:
        return Refusal(Reason.SITTING_OUT)
    if not party.is_playing(index):
        return Refusal(Reason.OTHER_TEAMS_TURN)
    if party.phase is not Phase.ROLES:
        return _build(party, index, seat, action, at)
    chosen = roles.after_choice(party, index, seat, action)
    if isinstance(chosen, Refusal):
        return chosen
    all_ready = all(team.ready for n, team in enumerate(chosen.teams) if chosen.is_playing(n))
    return start_build(chosen, at) if all_ready else chosen


def _build(party: Party, index: int, seat: int, action: Action, at: float) -> Party | Refusal:
    assert party.race
    team = party.teams[index]
    if isinstance(action, actions.Point | actions.Talk):
        return talk.after_talk(party, index, seat, action, at)
    if isinstance(action, actions.ShowBrick):
        return talk.after_showing(party, index, seat, action)
    if isinstance(action, actions.Chatter):
        return _chat(party, index, seat, action)
    if party.plot:
        return _build_plot(party, seat, action, at)
    if not isinstance(action, actions.RaceAction):
        return NOT_NOW
    if isinstance(action, actions.Done | actions.NotDone) and seat != team.architect:
        return Refusal(Reason.ONLY_ARCHITECT_CALLS)
    if isinstance(action, actions.TableAction) and seat != team.builder:
        return Refusal(Reason.ONLY_BUILDER_BUILDS)
    race = party.race.after(index, action, at)
    return race if isinstance(race, Refusal) else with_race(party, race, at)


def _build_plot(party: Party, seat: int, action: Action, at: float) -> Party | Refusal:
    """Apply a move in a plot, where nobody calls done: the game ends when the shape is right."""
    assert party.plot and isinstance(party.race, Race)
    if isinstance(action, actions.AskHint):
        return replace(party, plot=party.plot.after_hint())
    if not isinstance(action, actions.TableAction):
        return Refusal(Reason.DONE_IS_NOTICED) if isinstance(action, actions.Done) else NOT_NOW
    if seat != party.teams[0].builder:
        return Refusal(Reason.ONLY_BUILDER_BUILDS)
    race = party.race.after(0, action, at)
    if isinstance(race, Refusal):
        return race
    plot = party.plot.after_move(party.race.lanes[0].table, race.lanes[0].table)
    party = replace(party, plot=plot)
    if not plot.stars:
        return with_race(party, race, at)
    done = race.after(0, actions.Done(), at)
    assert isinstance(done, Race)
    return _next_round(_score(with_race(party, done, at)))


def _chat(party: Party, index: int, seat: int, action: actions.Chatter) -> Party | Refusal:
    assert party.race
    team = party.teams[index]
    to_a_person = isinstance(action, actions.Describe) and len(party.people_in(team)) == 2
    if not party.is_typed(team) and not to_a_person:
        return Refusal(Reason.NO_COMPUTER_BUILDS)
    if to_a_person and not party.effects.allows_typing:
        return Refusal(Reason.NO_WORDS)
    if not party.race.lanes[index].open:
        return NOT_NOW
    chat = after_chatter(team.chat, action, seat == team.architect)
    return chat if isinstance(chat, Refusal) else party.with_team(index, replace(team, chat=chat))


def _call_foul(party: Party, index: int, foul: bool) -> Party | Refusal:
    if party.rule is None:
        return Refusal(Reason.NO_RULE_CARD)
    if party.effects.checks_colours:
        return Refusal(Reason.COLOURS_ARE_CHECKED)
    if not 0 <= index < len(party.teams):
        return Refusal(Reason.NO_SUCH_TEAM)
    return party.with_team(index, replace(party.teams[index], foul=foul))


def _score(party: Party) -> Party:
    scored = ScoredRound(party.leader, party.rule, verdicts(party), party.in_turns)
    hands = [list(hand) for hand in party.hands]
    for verdict in scored.verdicts:
        hands[verdict.architect].remove(verdict.card)
    return replace(
        party, phase=Phase.SCORE, hands=tuple(map(tuple, hands)), scored=(*party.scored, scored)
    )


def _next_round(party: Party) -> Party:
    if party.round + 1 == party.rounds:
        return replace(party, phase=Phase.OVER)
    return open_round(replace(party, round=party.round + 1))
