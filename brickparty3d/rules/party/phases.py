"""The seven phases of a round: what may be done in each, and what ends it."""

from msgspec.structs import replace

from brickparty3d.protocol import actions
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.record import SandOut
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.rule_cards import COLOUR_RULES, Rule
from brickparty3d.protocol.setup import DUO_TEAMS
from brickparty3d.protocol.views import Phase, Sandtimer
from brickparty3d.rules.game import Chance
from brickparty3d.rules.party.scoring import verdicts
from brickparty3d.rules.party.state import Party, ScoredRound, Team
from brickparty3d.rules.race import Lane, Race
from brickparty3d.rules.table import Table

_NOT_NOW = Refusal("That can't be done now")
_SITTING_OUT = Refusal("You sit this round out")


def after_action(party: Party, seat: int, action: Action, at: float) -> Party | Refusal:
    match party.phase, action:
        case Phase.RULE, actions.Proceed():
            return _pair_off(party, at)
        case Phase.TEAMS, actions.PickPartner(partner):
            return _pick_partner(party, seat, partner, at)
        case Phase.ROLES, _:
            return _choose_roles(party, seat, action, at)
        case Phase.BUILD | Phase.LAST_SECONDS, _:
            return _build(party, seat, action, at)
        case Phase.CHECK, actions.CallFoul(team, foul):
            return _call_foul(party, team, foul)
        case Phase.CHECK, actions.Proceed():
            return _score(party)
        case Phase.SCORE, actions.Proceed():
            return _next_round(party)
    return _NOT_NOW


def sand_out(party: Party, chance: Chance) -> SandOut:
    return SandOut(tuple(chance(len(party.hands[seat])) for seat in _without_card(party)))


def after_sand(party: Party, out: SandOut, at: float) -> Party | Refusal:
    undecided = _without_card(party)
    if len(out.picks) != len(undecided):
        return Refusal("Chance picks one card for each architect who has none")
    if party.race:
        return _with_race(party, party.race.stopped())
    for (seat, index), pick in zip(undecided.items(), out.picks, strict=True):
        picked = _pick_card(party, index, seat, pick)
        if isinstance(picked, Refusal):
            return picked
        party = picked
    return start_build(party, at)


def open_round(party: Party) -> Party:
    """Turn up the rule card. Fixed teams are offered the roles they did not have last round."""
    teams: tuple[Team, ...] = ()
    if party.setup.duo:
        last = party.teams or tuple(Team(pair, architect=pair[1]) for pair in DUO_TEAMS)
        teams = tuple(Team(team.members, architect=team.builder) for team in last)
    return replace(party, phase=Phase.RULE, teams=teams, race=None)


def start_build(party: Party, at: float) -> Party:
    lanes = tuple(Lane(Table(party.kit)) for _ in party.teams)
    party = replace(party, teams=tuple(replace(team, ready=True) for team in party.teams))
    return _with_race(party, Race(lanes, at, party.setup.sand_seconds))


def _pair_off(party: Party, at: float) -> Party:
    """Wait for the next pick, unless there is nothing left to choose."""
    free = party.free_seats
    if len(free) > 2:
        return replace(party, phase=Phase.TEAMS)
    teams = (*party.teams, Team((free[0], free[1]))) if free else party.teams
    sand = Sandtimer(at, party.setup.sand_seconds)
    return replace(party, phase=Phase.ROLES, teams=teams, sand=sand)


def _pick_partner(party: Party, seat: int, partner: int, at: float) -> Party | Refusal:
    picker, *others = party.free_seats
    if seat != picker:
        return Refusal("It is not your turn to pick")
    if partner not in others:
        return Refusal("Pick someone who is free")
    return _pair_off(replace(party, teams=(*party.teams, Team((seat, partner)))), at)


def _choose_roles(party: Party, seat: int, action: Action, at: float) -> Party | Refusal:
    if (index := party.team_of(seat)) is None:
        return _SITTING_OUT
    team = party.teams[index]
    match action:
        case actions.NameArchitect(named):
            if named not in team.members:
                return Refusal("The architect must be one of your team")
            same = named == team.architect
            return party if same else party.with_team(index, Team(team.members, named))
        case actions.PickCard(pick):
            if seat != team.architect:
                return Refusal("Only the architect picks the card")
            return _pick_card(party, index, seat, pick)
        case actions.Ready():
            if not team.card:
                return Refusal("Pick a card first")
            party = party.with_team(index, replace(team, ready=True))
            return start_build(party, at) if all(team.ready for team in party.teams) else party
    return _NOT_NOW


def _pick_card(party: Party, index: int, architect: int, pick: int) -> Party | Refusal:
    hand = party.hands[architect]
    if not 0 <= pick < len(hand):
        return Refusal("There is no such card in the hand")
    return party.with_team(index, replace(party.teams[index], architect=architect, card=hand[pick]))


def _without_card(party: Party) -> dict[int, int]:
    """The architect, named or nearest the leader, of each team without a card; and that team."""
    found = {}
    for index, team in enumerate(party.teams):
        if not team.card:
            nearest = min(team.members, key=party.clockwise.index)
            found[nearest if team.architect is None else team.architect] = index
    return found


def _build(party: Party, seat: int, action: Action, at: float) -> Party | Refusal:
    assert party.race
    if (index := party.team_of(seat)) is None:
        return _SITTING_OUT
    team = party.teams[index]
    if isinstance(action, actions.Point):
        if seat != team.architect:
            return Refusal("Only the architect points")
        if party.rule is Rule.YES_OR_NO:
            return Refusal("No pointing: only yes or no")
        if not party.race.lanes[index].open:
            return _NOT_NOW
        return party.with_team(index, replace(team, pointer=action.shape))
    if not isinstance(action, actions.TableAction | actions.Done | actions.GiveUp):
        return _NOT_NOW
    if isinstance(action, actions.Done) and seat != team.architect:
        return Refusal("Only the architect calls done")
    if isinstance(action, actions.TableAction) and seat != team.builder:
        return Refusal("Only the builder moves bricks")
    race = party.race.after(index, action, at)
    return race if isinstance(race, Refusal) else _with_race(party, race)


def _with_race(party: Party, race: Race) -> Party:
    if race.over:
        return replace(party, race=race, phase=Phase.CHECK, sand=None)
    phase = Phase.LAST_SECONDS if race.sand else Phase.BUILD
    return replace(party, race=race, phase=phase, sand=race.sand)


def _call_foul(party: Party, index: int, foul: bool) -> Party | Refusal:
    if party.rule is None:
        return Refusal("There is no rule card to break")
    if party.rule in COLOUR_RULES:
        return Refusal("The game checks the colours itself")
    if not 0 <= index < len(party.teams):
        return Refusal("There is no such team")
    return party.with_team(index, replace(party.teams[index], foul=foul))


def _score(party: Party) -> Party:
    scored = ScoredRound(party.leader, party.rule, verdicts(party))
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
