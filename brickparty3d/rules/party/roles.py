"""Applies the choices of the roles phase: who is the architect, and which card they play."""

from msgspec.structs import replace

from brickparty3d.bricks.card import Card, dealt_as
from brickparty3d.protocol import actions
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.rules.card_check import card_fault
from brickparty3d.rules.party.state import NOT_NOW, Party, Team


def computer_describes(party: Party, team: Team) -> Team:
    """Return the team with its computer offered as the architect, if the other is a person."""
    if not party.is_mixed(team) or party.setup.alone:
        return team
    (computer,) = set(team.members) - set(party.people_in(team))
    return replace(team, architect=computer)


def after_choice(party: Party, index: int, seat: int, action: Action) -> Party | Refusal:
    team = party.teams[index]
    match action:
        case actions.NameArchitect(named):
            if named not in team.members:
                return Refusal(Reason.ARCHITECT_NOT_IN_TEAM)
            if not party.hands[named]:
                return Refusal(Reason.NO_SUCH_CARD)
            if named == team.architect:
                return party
            if party.people_in(team) == (named,) and not party.effects.allows_typing:
                return Refusal(Reason.COMPUTER_DESCRIBES)
            return party.with_team(index, Team(team.members, named))
        case actions.PickCard(pick):
            if seat != team.architect:
                return Refusal(Reason.ONLY_ARCHITECT_PICKS)
            return pick_card(party, index, seat, pick)
        case actions.PlayPrinted(card) if not (party.is_mixed(team) or party.setup.world):
            if seat != team.architect:
                return Refusal(Reason.ONLY_ARCHITECT_PICKS)
            return _play_printed(party, index, seat, card)
        case actions.PickValue(value):
            return _pick_value(party, index, seat, value)
        case actions.Ready():
            if not team.card:
                return Refusal(Reason.NO_CARD_PICKED)
            return party.with_team(index, replace(team, ready=True))
    return NOT_NOW


def pick_card(party: Party, index: int, architect: int, pick: int) -> Party | Refusal:
    hand = party.hands[architect]
    if not 0 <= pick < len(hand):
        return Refusal(Reason.NO_SUCH_CARD)
    return party.with_team(index, replace(party.teams[index], architect=architect, card=hand[pick]))


def without_card(party: Party) -> dict[int, int]:
    """Map the architect's seat to the team's index, for each playing team that has no card yet.

    If a team has named no architect, it is the member nearest the leader.
    """
    found = {}
    for index, team in enumerate(party.teams):
        if party.is_playing(index) and not team.card:
            nearest = min(team.members, key=party.clockwise.index)
            found[nearest if team.architect is None else team.architect] = index
    return found


def _play_printed(party: Party, index: int, architect: int, card: Card) -> Party | Refusal:
    """Play a printed card in place of a dealt one of the same value.

    No refusal names the value, because the builder can read the refusal too.
    """
    hand = party.hands[architect]
    value = dealt_as(card.value)
    pick = next((n for n, dealt in enumerate(hand) if dealt_as(dealt.value) == value), None)
    if pick is None:
        return Refusal(Reason.NO_PRINTED_VALUE_LEFT)
    if fault := card_fault(card, party.setup.support):
        return Refusal(Reason.FOREIGN_CARD, cause=fault)
    # The cards of a team with a computer were never on paper, so a person may well hold one.
    verdicts = (verdict for scored in party.scored for verdict in scored.verdicts)
    people = set(party.setup.people)
    if any(v.card.cubes == card.cubes and {v.architect, v.builder} <= people for v in verdicts):
        return Refusal(Reason.CARD_PLAYED)
    hands = list(party.hands)
    hands[architect] = (*hand[:pick], card, *hand[pick + 1 :])
    return pick_card(replace(party, hands=tuple(hands)), index, architect, pick)


def _pick_value(party: Party, index: int, seat: int, value: int) -> Party | Refusal:
    team = party.teams[index]
    if team.architect is None or party.people_in(team) != (seat,) or seat != team.builder:
        return Refusal(Reason.ONLY_PARTNER_PICKS)
    # The hand was dealt at random, so its first card of a value is as good as any.
    card = next((card for card in party.hands[team.architect] if card.value == value), None)
    if card is None:
        return Refusal(Reason.NO_VALUE_LEFT)
    return party.with_team(index, replace(team, card=card, value=value))
