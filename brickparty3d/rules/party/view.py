"""What one seat may know of a party, built up from nothing."""

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import PartyView, Phase, TeamView
from brickparty3d.rules.party import scoring, talk
from brickparty3d.rules.party.state import BUILDING, Party, Team
from brickparty3d.rules.race import Lane, Race
from brickparty3d.rules.table import Table
from brickparty3d.rules.turns import Turns

_AT_WORK = (Phase.ROLES, *BUILDING)


def view(party: Party, seat: int) -> PartyView:
    seats = party.setup.seats
    index = party.team_of(seat)
    team = None if index is None else party.teams[index]
    is_architect = team is not None and team.architect == seat
    card = team.card if team and is_architect else None
    with_tables = not (is_architect and _back_is_turned(party, seat))
    turns = party.race if isinstance(party.race, Turns) else None
    # Roles may be on offer while the rule card is read, but the hand is seen only on the sand.
    early = party.phase in (Phase.RULE, Phase.TEAMS) or (turns and index in turns.waiting)
    hand = party.hands[seat] if is_architect and not early else ()
    return PartyView(
        seat=seat,
        names=tuple(each.name for each in seats),
        phase=party.phase,
        round=party.round,
        rounds=party.rounds,
        leader=party.leader,
        rule=party.rule,
        picker=party.free_seats[0] if party.phase is Phase.TEAMS else None,
        teams=tuple(_team(party, n, seat, with_tables) for n in range(len(party.teams))),
        team=index,
        hand=tuple(_as_shown(party, seat, each) for each in hand),
        card=_as_shown(party, seat, card) if card else None,
        sand=party.sand,
        build_started=party.race.started_at if party.race else None,
        fastest=party.race.fastest if party.race else None,
        verdicts=scoring.verdicts(party),
        won=scoring.won(party, seat),
        top_cards=tuple(scoring.top_card(party, each) for each in range(len(seats))),
        totals=scoring.totals(party) if party.phase is Phase.OVER else (),
        winners=scoring.winners(party),
        computers=tuple(n for n, each in enumerate(seats) if each.computer),
        rule_card=party.setup.rule_card(party.rule) if party.rule else None,
        on_screen=party.setup.on_screen,
        any_bricks=party.setup.any_bricks,
        values=_values(party, seat, team),
        value=team.value if team else None,
        questions=talk.questions(party, seat),
        in_turns=party.in_turns,
        time_to_beat=turns.time_to_beat if turns else None,
        runs=turns.runs if turns and turns.over else (),
    )


def _back_is_turned(party: Party, seat: int) -> bool:
    looks_away = party.setup.shared_screen and not party.setup.seats[seat].computer
    return party.rule is Rule.BACKS_TURNED and not looks_away and party.phase in BUILDING


def _as_shown(party: Party, seat: int, card: Card) -> Card:
    """A computer always gets the seams: its pace stands in for working them out."""
    return card if party.setup.seams or party.setup.seats[seat].computer else replace(card, plan=())


def _values(party: Party, seat: int, team: Team | None) -> tuple[int, ...]:
    """No secret: every hand starts with the same values, and played cards are shown to all."""
    if not team or team.architect is None or seat != team.builder or not party.is_mixed(team):
        return ()
    hand = party.hands[team.architect] if party.phase is Phase.ROLES else ()
    return tuple(sorted({card.value for card in hand}))


def _team(party: Party, index: int, seat: int, with_table: bool) -> TeamView:
    team, race = party.teams[index], party.race
    untouched = Lane(Table(party.kit), open=False)
    lane = race.lanes[index] if race else untouched
    unseen = party.in_turns and not party.people_in(team) and seat not in team.members
    table = untouched.table if unseen and party.phase in _AT_WORK else lane.table
    # In turns, every team has the full supply.
    taken = race.taken if isinstance(race, Race) else table.bricks
    return TeamView(
        members=team.members,
        architect=team.architect,
        builder=team.builder,
        ready=team.ready,
        table=table.view(taken, lane.open) if with_table else None,
        pointer=team.pointer if lane.open else None,
        pointed_colour=team.pointed_colour,
        done_at=lane.done_at,
        gave_up=lane.gave_up,
        playing=party.is_playing(index),
        grip=team.grip,
        talk=team.talk if seat in team.members else (),
    )
