"""Works out the hand that a person may look through, on their own screen, while they wait."""

from msgspec.structs import replace

from brickparty3d.bricks.card import Card, dealt_as
from brickparty3d.bricks.cubes import at_origin
from brickparty3d.protocol.record import PartyDeal
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.views import PartyView, Phase


def waits_for_a_role(view: PartyView) -> bool:
    """Return whether a seat has yet to play this round. A builder is shown no card at all."""
    builds = view.team is not None and view.own_team.builder == view.seat
    return view.phase in (Phase.RULE, Phase.TEAMS, Phase.ROLES) and not builds


def unplayed(deal: PartyDeal, result: Result, seat: int) -> tuple[Card, ...]:
    hand = list(deal.hands[seat])
    for team in (team for each in result.rounds for team in each.teams if team.architect == seat):
        # A printed card stood in for the first of its value.
        alike = [card for card in hand if dealt_as(card.value) == dealt_as(team.value)]
        hand.remove(next((c for c in alike if at_origin(c.cubes) == team.card), alike[0]))
    return tuple(card if deal.options.seams else replace(card, plan=()) for card in hand)
