"""Everything there is to know about a party at one moment, secrets included."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Colour, Shape
from brickparty3d.bricks.card import Card
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.rule_cards import Effects, Rule, effects_of
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.views import Phase, Remark, Sandtimer, Verdict
from brickparty3d.rules.race import Race
from brickparty3d.rules.table import Kit
from brickparty3d.rules.turns import Turns

NOT_NOW = Refusal(Reason.NOT_NOW)


class Team(Struct, frozen=True):
    members: tuple[int, int]
    architect: int | None = None
    card: Card | None = None
    ready: bool = False
    pointer: Shape | None = None
    pointed_colour: Colour | None = None
    foul: bool = False
    value: int | None = None  # as a person picked it for a computer architect
    grip: Sandtimer | None = None  # runs while a brick is held under no thumbs
    talk: tuple[Remark, ...] = ()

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
    in_turns: bool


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
    # A lane for each team: a race from the build on, or turns from the first roles on.
    race: Race | Turns | None = None

    @property
    def leader(self) -> int:
        return (self.setup.first_leader + self.round) % len(self.setup.seats)

    @property
    def rule(self) -> Rule | None:
        return self.rule_pile[self.round] if self.rule_pile else None

    @property
    def effects(self) -> Effects:
        return effects_of(self.rule, self.setup.on_screen)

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

    @property
    def in_turns(self) -> bool:
        return isinstance(self.race, Turns)

    def is_playing(self, index: int) -> bool:
        """Whether the roles or the building that go on now are this team's."""
        return not isinstance(self.race, Turns) or self.race.up == index

    def people_in(self, team: Team) -> tuple[int, ...]:
        return tuple(seat for seat in team.members if not self.setup.seats[seat].computer)

    def is_mixed(self, team: Team) -> bool:
        return len(self.people_in(team)) == 1

    def team_of(self, seat: int) -> int | None:
        return next((n for n, team in enumerate(self.teams) if seat in team.members), None)

    def with_team(self, index: int, team: Team) -> "Party":
        return replace(self, teams=(*self.teams[:index], team, *self.teams[index + 1 :]))
