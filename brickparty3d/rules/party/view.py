"""What one seat may know of a party, built up from nothing."""

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import PartyView, Phase, TeamView
from brickparty3d.rules.party import scoring
from brickparty3d.rules.party.state import BUILDING, Party
from brickparty3d.rules.race import Lane
from brickparty3d.rules.table import Table


def view(party: Party, seat: int) -> PartyView:
    seats = party.setup.seats
    index = party.team_of(seat)
    is_architect = index is not None and party.teams[index].architect == seat
    card = party.teams[index].card if index is not None and is_architect else None
    # Roles may be on offer while the rule card is read, but the hand is seen only on the sand.
    hand = party.hands[seat] if is_architect and party.phase is not Phase.RULE else ()
    return PartyView(
        seat=seat,
        names=tuple(each.name for each in seats),
        phase=party.phase,
        round=party.round,
        rounds=party.rounds,
        leader=party.leader,
        rule=party.rule,
        picker=party.free_seats[0] if party.phase is Phase.TEAMS else None,
        teams=_teams(party, tables=not (is_architect and _backs_are_turned(party))),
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
    )


def _backs_are_turned(party: Party) -> bool:
    hides = party.rule is Rule.BACKS_TURNED and not party.setup.shared_screen
    return hides and party.phase in BUILDING


def _as_shown(party: Party, seat: int, card: Card) -> Card:
    """A computer always gets the seams: its pace stands in for working them out."""
    return card if party.setup.seams or party.setup.seats[seat].computer else replace(card, plan=())


def _teams(party: Party, tables: bool) -> tuple[TeamView, ...]:
    waiting = (Lane(Table(party.kit), open=False),) * len(party.teams)
    lanes = party.race.lanes if party.race else waiting
    taken = party.race.taken if party.race else frozenset()
    return tuple(
        TeamView(
            members=team.members,
            architect=team.architect,
            builder=team.builder,
            ready=team.ready,
            table=lane.table.view(taken, lane.open) if tables else None,
            pointer=team.pointer if lane.open else None,
            done_at=lane.done_at,
            gave_up=lane.gave_up,
        )
        for team, lane in zip(party.teams, lanes, strict=True)
    )
