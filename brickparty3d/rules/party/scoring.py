"""Compares each structure with its card, and counts the points."""

from brickparty3d.bricks.card import is_exactly
from brickparty3d.bricks.structure import occupied
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.views import Phase, Verdict
from brickparty3d.rules.party.state import Party


def bonus(setup: PartySetup, rule: Rule | None) -> int:
    return setup.rule_face(rule).points if rule else 0


def verdicts(party: Party) -> tuple[Verdict, ...]:
    """Return each team's verdict in the check and score phases, and none at other times."""
    if party.phase is Phase.SCORE:
        return party.scored[-1].verdicts
    if party.phase is Phase.CHECK:
        return tuple(judged(party, index) for index in range(len(party.teams)))
    return ()


def judged(party: Party, index: int) -> Verdict:
    team = party.teams[index]
    assert party.race and team.card and team.architect is not None and team.builder is not None
    lane = party.race.lanes[index]
    structure = lane.table.structure
    is_exact = is_exactly(occupied(structure), team.card.cubes)
    matches = bool(party.plot.stars) if party.plot else is_exact
    colours_kept = party.effects.allows_colours(laid.brick.colour for laid in structure)
    counts = matches and colours_kept and not team.foul
    fastest = party.race.fastest == index
    return Verdict(
        architect=team.architect,
        builder=team.builder,
        card=team.card,
        structure=structure,
        done_at=lane.done_at,
        gave_up=lane.gave_up,
        matches=matches,
        colours_kept=colours_kept,
        foul=team.foul,
        fastest=fastest,
        card_points=team.card.value if counts else 0,
        bonus_points=bonus(party.setup, party.rule) if counts and fastest else 0,
        after_false_alarm=index in party.race.reprieved,
    )


def won(party: Party, seat: int) -> tuple[int, ...]:
    """Return a seat's points in each scored round, with 0 for a round that it sat out."""
    return tuple(
        sum(v.points for v in scored.verdicts if seat in (v.architect, v.builder))
        for scored in party.scored
    )


def top_card(party: Party, seat: int) -> int | None:
    """Return the value on top of a seat's score pile. A rule card lies above its shape card."""
    for scored in reversed(party.scored):
        for verdict in scored.verdicts:
            if verdict.points and seat in (verdict.architect, verdict.builder):
                return verdict.bonus_points or verdict.card_points
    return None


def totals(party: Party) -> tuple[int, ...]:
    return tuple(sum(won(party, seat)) for seat in range(len(party.setup.seats)))


def winners(party: Party) -> tuple[int, ...]:
    if party.phase is not Phase.OVER:
        return ()
    points = totals(party)
    return tuple(seat for seat, total in enumerate(points) if total == max(points))
