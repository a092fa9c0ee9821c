"""Builds the public view and each seat's view of a party from only what they may know."""

from msgspec.structs import asdict, replace

from brickparty3d.bricks.card import Card
from brickparty3d.protocol.chat import Thought
from brickparty3d.protocol.views import AT_WORK, BUILDING, PartyView, Phase, PublicView, TeamView
from brickparty3d.rules.party import scoring, talk
from brickparty3d.rules.party.state import Party, Team
from brickparty3d.rules.plot import PlotState
from brickparty3d.rules.race import Lane, Race
from brickparty3d.rules.table import Table
from brickparty3d.rules.turns import Turns


def public_view(party: Party) -> PublicView:
    seats = range(len(party.setup.seats))
    turns = party.race if isinstance(party.race, Turns) else None
    architects = [verdict.architect for scored in party.scored for verdict in scored.verdicts]
    return PublicView(
        setup=party.setup,
        phase=party.phase,
        round=party.round,
        rounds=party.rounds,
        leader=party.leader,
        rule=party.rule,
        picker=party.free_seats[0] if party.phase is Phase.TEAMS else None,
        teams=tuple(_team(party, index) for index in range(len(party.teams))),
        sand=party.sand if party.phase not in BUILDING or _is_anyone_building(party) else None,
        build_started=party.race.started_at if party.race else None,
        fastest=party.race.fastest if party.race else None,
        verdicts=scoring.verdicts(party),
        top_cards=tuple(scoring.top_card(party, seat) for seat in seats),
        open_scores=tuple(_open_score(party, seat) for seat in seats),
        totals=scoring.totals(party) if party.phase is Phase.OVER else (),
        winners=scoring.winners(party),
        times_described=tuple(map(architects.count, seats)),
        in_turns=party.in_turns,
        time_to_beat=turns.time_to_beat if turns else None,
        runs=turns.runs if turns and turns.over else (),
        past_rounds=tuple(each.verdicts for each in party.scored if party.phase is Phase.OVER),
        false_alarm=party.race.reprieved if party.race and party.phase in BUILDING else (),
        plot=party.plot.view(has_card=False) if party.plot else None,
    )


def view(party: Party, seat: int, public: PublicView) -> PartyView:
    """Add what a seat may know to the party's `public` view."""
    index = party.team_of(seat)
    team = None if index is None else party.teams[index]
    is_architect = team is not None and team.architect == seat
    card = team.card if team and is_architect else None
    # Roles may be offered while the rule card is read, but the hand stays hidden until the team's
    # roles phase starts the sand.
    waiting = isinstance(party.race, Turns) and index in party.race.waiting
    early = party.phase in (Phase.RULE, Phase.TEAMS) or waiting
    hand = party.hands[seat] if is_architect and not early else ()
    teams = list(public.teams)
    if index is not None:
        teams[index] = _team(party, index, for_member=True)
        if team and is_architect and party.setup.seats[seat].computer:
            # A computer architect gets all the remarks, to find its place again in a resumed game.
            shown = None if party.effects.blinds_architect else team.shown
            teams[index] = replace(teams[index], talk=team.talk, shown=shown)
    if team and _is_blind(party, seat, team):
        # The shape in a computer builder's mind would show as much as its table.
        teams = [
            replace(each, table=None, chat=each.chat and replace(each.chat, thought=Thought()))
            for each in teams
        ]
    seen = PartyView(
        **asdict(replace(public, teams=tuple(teams))),
        seat=seat,
        team=index,
        hand=tuple(_as_shown(party, seat, each) for each in hand),
        card=_as_shown(party, seat, card) if card else None,
        won=scoring.won(party, seat),
        values=_values(party, seat, team),
        value=team.value if team else None,
        questions=talk.questions(party, seat),
    )
    return _under_twist(seen, party.plot) if party.plot and is_architect else seen


def _under_twist(seen: PartyView, state: PlotState) -> PartyView:
    """Leave a plot's architect with as much of the card as the twist allows.

    Outlines are also given as a card, so that every screen that can show a card can show them.
    """
    plot = state.view(has_card=True)
    card = None if state.hides_card else seen.card
    if card and len(state.deal.names) == 1:  # The guide keeps the name for the moment of solving.
        card = replace(card, name="")
    if plot.outlines and state.hides_card:
        planned = state.deal.planned
        card = Card(planned.name, planned.value, plot.outlines.side_by_side, planned.grade, ())
    return replace(seen, plot=plot, hand=(), card=card, covered=plot.card_is_away)


def _is_anyone_building(party: Party) -> bool:
    return party.race is not None and any(lane.open for lane in party.race.lanes)


def _open_score(party: Party, seat: int) -> tuple[int, ...]:
    """Return a seat's points by round, or none while they are secret.

    In the two-player game both scores are open. At a party all are secret until the end.
    """
    return scoring.won(party, seat) if party.setup.duo or party.phase is Phase.OVER else ()


def _is_blind(party: Party, seat: int, team: Team) -> bool:
    """Return whether the rule card keeps this member of a team from seeing any table."""
    if party.phase not in BUILDING:
        return False
    is_person = seat in party.setup.people
    if seat == team.architect:
        on_honour = party.setup.shared_screen and is_person and not party.is_typed(team)
        return party.effects.blinds_architect and not on_honour
    # A computer builder is never blinded, because its team plays through the builder's view.
    return party.effects.blinds_builder and is_person


def _as_shown(party: Party, seat: int, card: Card) -> Card:
    """Return the card as this seat sees it, which is without its plan if seams are off.

    A computer always gets the plan, since its pace allows for the time to work one out.
    """
    return card if party.setup.seams or party.setup.seats[seat].computer else replace(card, plan=())


def _values(party: Party, seat: int, team: Team | None) -> tuple[int, ...]:
    """Return the card values from which this seat may pick for its computer architect.

    They are no secret: every hand starts with the same values, and played cards are shown to all.
    """
    if (
        not team
        or team.architect is None
        or party.people_in(team) != (seat,)
        or seat != team.builder
    ):
        return ()
    hand = party.hands[team.architect] if party.phase is Phase.ROLES else ()
    return tuple(sorted({card.value for card in hand}))


def _team(party: Party, index: int, for_member: bool = False) -> TeamView:
    team, race = party.teams[index], party.race
    untouched = Lane(Table(party.kit), open=False)
    lane = race.lanes[index] if race else untouched
    unseen = party.in_turns and not party.people_in(team) and not for_member
    table = untouched.table if unseen and party.phase in AT_WORK else lane.table
    # In turns, every team has the full supply.
    taken = race.taken if isinstance(race, Race) else table.bricks
    return TeamView(
        members=team.members,
        architect=team.architect,
        builder=team.builder,
        ready=team.ready,
        table=table.view(taken, lane.open),
        pointer=team.pointer if lane.open else None,
        pointed_colour=team.pointed_colour,
        done_at=lane.done_at,
        gave_up=lane.gave_up,
        playing=party.is_playing(index),
        grip=team.grip,
        grace=lane.grace,
        by_chance=team.by_chance,
        talk=team.talk[-talk.REMARKS_SHOWN :] if for_member else (),
        chat=team.chat if for_member and (party.is_typed(team) or team.chat.lines) else None,
    )
