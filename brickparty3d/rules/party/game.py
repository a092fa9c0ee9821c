"""Adapts a party's state to the `Game` interface that the referee uses."""

from functools import cached_property

from msgspec import Struct

from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.plot import JOURNEY, PlotDeal
from brickparty3d.protocol.record import PartyDeal, SandOut, WarmUpDeal
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.setup import PartySetup, Seat
from brickparty3d.protocol.views import PartyView, PublicView, Sandtimer
from brickparty3d.rules.game import Chance
from brickparty3d.rules.party import phases, timers
from brickparty3d.rules.party.result import result
from brickparty3d.rules.party.state import Party, Team
from brickparty3d.rules.party.view import public_view, view
from brickparty3d.rules.plot import PlotState
from brickparty3d.text.catalogue import tr


class PartyGame(Struct, frozen=True, dict=True):
    party: Party

    @property
    def seats(self) -> int:
        return len(self.party.setup.seats)

    @property
    def sand(self) -> Sandtimer | None:
        """Return whichever timer ends first: the sandtimer, a grip or the time to beat."""
        return timers.next_timer(self.party)

    def after_action(self, seat: int, action: Action, at: float) -> "PartyGame | Refusal":
        return _as_game(phases.after_action(self.party, seat, action, at))

    def sand_out(self, chance: Chance) -> SandOut:
        return timers.time_out(self.party, chance)

    def after_sand(self, out: SandOut, at: float) -> "PartyGame | Refusal":
        return _as_game(timers.after_time_out(self.party, out, at))

    def view(self, seat: int) -> PartyView:
        return view(self.party, seat, self._public)

    def public_view(self) -> PublicView:
        return self._public

    @cached_property
    def _public(self) -> PublicView:
        """Every seat's view starts from this, and with browsers all are made after each move."""
        return public_view(self.party)

    def crew(self, seat: int) -> tuple[int, ...]:
        """Return both seats for the architect of an all-computer team, and otherwise only this one.

        A computer team plays as one, but a computer never gets a person's view.
        """
        for team in self.party.teams:
            if (
                team.architect == seat
                and team.builder is not None
                and not self.party.people_in(team)
            ):
                return seat, team.builder
        return (seat,)

    def result(self) -> Result:
        return result(self.party)


def new_party(deal: PartyDeal) -> PartyGame:
    setup = deal.options
    party = Party("duo" if setup.duo else "party", setup, setup.rounds, deal.hands, deal.rule_pile)
    return PartyGame(phases.open_round(party))


def new_warm_up(deal: WarmUpDeal) -> PartyGame:
    """Create a game of one round for one team, with the building already begun."""
    setup = PartySetup((Seat(tr("Architect")), Seat(tr("Builder"))), rules=())
    team = Team((0, 1), architect=0, card=deal.card)
    party = Party("warm-up", setup, rounds=1, hands=((deal.card,), ()), rule_pile=(), teams=(team,))
    return PartyGame(phases.start_build(party, at=0.0))


def new_team_plot(deal: PlotDeal) -> PartyGame:
    """Create a game of one round, in which a team builds a plot of the Journey."""
    assert deal.team
    card, plot = deal.planned, PlotState(deal)
    team, hands = Team((0, 1), deal.architect, card), ((card,), (card,))
    party = Party(JOURNEY, deal.team, 1, hands, rule_pile=(), teams=(team,), plot=plot)
    return PartyGame(phases.start_build(party, at=0.0))


def _as_game(outcome: Party | Refusal) -> PartyGame | Refusal:
    return outcome if isinstance(outcome, Refusal) else PartyGame(outcome)
