"""Holds the whole state of a party at one moment, secrets included."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Colour, Shape
from brickparty3d.bricks.card import Card
from brickparty3d.protocol.chat import Chat
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.rule_cards import Effects, Rule, effects_of
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.views import Phase, Remark, Sandtimer, Shown, Verdict
from brickparty3d.rules.plot import PlotState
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
    by_chance: bool = False  # The sand ran out on the choice, so chance picked the card.
    value: int | None = None  # A person picked this card value for a computer architect.
    grip: Sandtimer | None = None  # This runs while a brick is held under the rule "No thumbs".
    talk: tuple[Remark, ...] = ()
    chat: Chat = Chat()
    shown: Shown | None = None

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
    mode: str  # This is the mode's name in the result.
    setup: PartySetup
    rounds: int
    hands: tuple[tuple[Card, ...], ...]
    rule_pile: tuple[Rule, ...]
    scored: tuple[ScoredRound, ...] = ()
    round: int = 0
    phase: Phase = Phase.RULE
    teams: tuple[Team, ...] = ()
    sand: Sandtimer | None = None  # This is None unless the sand is running.
    # This has a lane for each team. A `Race` is set when the building starts, and `Turns` when the
    # first roles phase does.
    race: Race | Turns | None = None
    browsers: tuple[int, ...] = ()  # These seats need no device.
    plot: PlotState | None = None  # This is set if the game is one plot of the Journey.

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
        """Return every seat in clockwise order, starting with the leader."""
        count = len(self.setup.seats)
        return tuple((self.leader + step) % count for step in range(count))

    @property
    def free_seats(self) -> tuple[int, ...]:
        """Return the seats that still need a partner, starting with the one that picks next.

        With an odd number of seats, the leader sits out.
        """
        playing = self.clockwise[len(self.setup.seats) % 2 :]
        return tuple(seat for seat in playing if self.team_of(seat) is None)

    @property
    def in_turns(self) -> bool:
        return isinstance(self.race, Turns)

    def is_playing(self, index: int) -> bool:
        """Return whether this team plays now, as it always does unless teams take turns."""
        return not isinstance(self.race, Turns) or self.race.up == index

    def people_in(self, team: Team) -> tuple[int, ...]:
        return tuple(seat for seat in team.members if not self.setup.seats[seat].computer)

    def is_mixed(self, team: Team) -> bool:
        return len(self.people_in(team)) == 1

    def is_typed(self, team: Team) -> bool:
        """Return whether a person describes to a computer in this team."""
        return self.people_in(team) == (team.architect,)

    def team_of(self, seat: int) -> int | None:
        return next((n for n, team in enumerate(self.teams) if seat in team.members), None)

    def with_team(self, index: int, team: Team) -> "Party":
        return replace(self, teams=(*self.teams[:index], team, *self.teams[index + 1 :]))
