"""Everything there is to know about a party at one moment, secrets included."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import Card
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.views import Phase, Sandtimer, Verdict
from brickparty3d.rules.race import Race
from brickparty3d.rules.table import Kit

BUILDING = (Phase.BUILD, Phase.LAST_SECONDS)


class Team(Struct, frozen=True):
    members: tuple[int, int]
    architect: int | None = None
    card: Card | None = None
    ready: bool = False
    pointer: Shape | None = None
    foul: bool = False

    @property
    def builder(self) -> int | None:
        first, second = self.members
        if self.architect is None:
            return None
        return second if self.architect == first else first


class ScoredRound(Struct, frozen=True):
    leader: int
    rule: Rule | None
    verdicts: tuple[Verdict, ...]


class Party(Struct, frozen=True):
    mode: str  # as the result names it
    setup: PartySetup
    rounds: int
    hands: tuple[tuple[Card, ...], ...]
    rule_pile: tuple[Rule, ...]
    scored: tuple[ScoredRound, ...] = ()
    round: int = 0
    phase: Phase = Phase.RULE
    teams: tuple[Team, ...] = ()
    sand: Sandtimer | None = None  # only while it runs
    race: Race | None = None  # from the build on, with a lane for each team

    @property
    def leader(self) -> int:
        return (self.setup.first_leader + self.round) % len(self.setup.seats)

    @property
    def rule(self) -> Rule | None:
        return self.rule_pile[self.round] if self.rule_pile else None

    @property
    def kit(self) -> Kit:
        return Kit(support=self.setup.support, any_bricks=self.setup.any_bricks)

    @property
    def clockwise(self) -> tuple[int, ...]:
        """Every seat, the leader first."""
        count = len(self.setup.seats)
        return tuple((self.leader + step) % count for step in range(count))

    @property
    def free_seats(self) -> tuple[int, ...]:
        """Who still needs a partner, the picker first. An odd table's leader sits out."""
        playing = self.clockwise[len(self.setup.seats) % 2 :]
        return tuple(seat for seat in playing if self.team_of(seat) is None)

    def team_of(self, seat: int) -> int | None:
        return next((n for n, team in enumerate(self.teams) if seat in team.members), None)

    def with_team(self, index: int, team: Team) -> "Party":
        return replace(self, teams=(*self.teams[:index], team, *self.teams[index + 1 :]))
