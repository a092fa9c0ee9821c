"""What one seat may know. A secret that is not in the view cannot leak."""

from enum import StrEnum

from msgspec import Struct

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.actions import Question, Talk
from brickparty3d.protocol.record import stamp
from brickparty3d.protocol.rule_cards import Effects, Rule, RuleFace, effects_of
from brickparty3d.protocol.runs import Run
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup


class Phase(StrEnum):
    RULE = "rule"
    TEAMS = "teams"
    ROLES = "roles"
    BUILD = "build"
    LAST_SECONDS = "last-seconds"
    CHECK = "check"
    SCORE = "score"
    OVER = "over"


BUILDING = (Phase.BUILD, Phase.LAST_SECONDS)
AT_WORK = (Phase.ROLES, *BUILDING)


class Wait(StrEnum):
    """What a match waits for between two actions of the record. `GoOn` ends it."""

    TEAMS = "teams"  # everyone looks at the new teams
    HAND_OVER = "hand-over"  # one team takes the mouse and the keyboard
    DEVICES = "devices"  # everyone takes a device of their own
    RACE = "race"  # the runs that were built in turns are shown as one race


class Sandtimer(Struct, frozen=True):
    """Stores when it was turned and never ticks. Times are seconds of game time."""

    turned_at: float
    seconds: float

    @property
    def ends_at(self) -> float:
        return stamp(self.turned_at + self.seconds)

    def left(self, now: float) -> float:
        return max(0.0, min(self.seconds, self.ends_at - now))


class TableView(Struct, frozen=True):
    """One builder's grid and hand."""

    structure: Structure = ()
    held: Brick | None = None
    lifted: Laid | None = None  # where the held brick lay, if it came from the table
    support: Support = Support.BRIX
    pool: tuple[Brick, ...] = ()  # the bricks that nobody has
    barred: tuple[Shape, ...] = ()  # the shapes that this team may take no more of
    can_undo: bool = False
    can_redo: bool = False
    open: bool = False  # whether it may be touched now


class PracticeView(Struct, frozen=True):
    card: Card | None  # None in free building
    table: TableView
    hinted: bool
    solved_at: float | None


class Remark(Struct, frozen=True):
    """Something said or mimed within a team."""

    number: int  # from 0 in each round, so that a new remark can be told from an equal one
    at: float
    seat: int
    said: Talk


class TeamView(Struct, frozen=True):
    members: tuple[int, int]
    architect: int | None = None
    builder: int | None = None
    ready: bool = False
    table: TableView | None = None  # None for a seat that a rule card keeps from seeing it
    pointer: Shape | None = None
    pointed_colour: Colour | None = None
    done_at: float | None = None  # seconds into the build
    gave_up: bool = False
    playing: bool = True  # False while it is another team's turn
    grip: Sandtimer | None = None  # when it ends, the held brick slips
    talk: tuple[Remark, ...] = ()  # the latest few, and only in its members' views

    @property
    def is_finished(self) -> bool:
        return self.done_at is not None or self.gave_up


class Verdict(Struct, frozen=True):
    """How one team did in a round, with every reason for its points."""

    architect: int
    builder: int
    card: Card
    structure: Structure
    done_at: float | None
    gave_up: bool
    matches: bool  # the structure fills exactly the card's cubes
    colours_kept: bool  # True unless a colour rule was broken
    foul: bool
    fastest: bool
    card_points: int
    bonus_points: int

    @property
    def points(self) -> int:
        return self.card_points + self.bonus_points


class PublicView(Struct, frozen=True, kw_only=True):
    """What everyone at a party may know. It holds nobody's card until the cards are revealed."""

    setup: PartySetup
    phase: Phase
    round: int  # from 0
    rounds: int
    leader: int
    rule: Rule | None  # None when the set-up has no rule cards
    picker: int | None  # who picks a partner now
    teams: tuple[TeamView, ...]
    sand: Sandtimer | None
    build_started: float | None
    fastest: int | None
    verdicts: tuple[Verdict, ...]  # one for each team, in the check and score phases
    top_cards: tuple[int | None, ...]  # the value on top of each seat's score pile
    open_scores: tuple[tuple[int, ...], ...]  # each seat's points by round; empty while secret
    totals: tuple[int, ...]  # empty until the game is over
    winners: tuple[int, ...]
    times_described: tuple[int, ...]  # by seat
    in_turns: bool  # known once the teams are
    time_to_beat: float | None  # in turns: the earliest done so far, in seconds into its run
    runs: tuple[Run, ...]  # in turns: one for each team, in the check and score phases
    # The match adds these.
    waits_for: Wait | None = None
    secrecy: Secrecy = Secrecy.DIVIDER
    own_screens: tuple[int, ...] = ()  # the seats whose cards are on a screen of their own
    peeking: tuple[int, ...] = ()  # the architects who have uncovered a face-down card

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.setup.seats)

    @property
    def computers(self) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.setup.seats) if seat.computer)

    @property
    def effects(self) -> Effects:
        return effects_of(self.rule, self.setup.on_screen)

    @property
    def rule_face(self) -> RuleFace | None:
        return self.setup.rule_face(self.rule) if self.rule else None

    @property
    def teams_up(self) -> list[TeamView]:
        """The teams with a person in them whose choosing or building goes on now."""
        return [team for team in self.teams if team.playing and self.has_people(team)]

    def has_people(self, team: TeamView) -> bool:
        return any(seat in self.setup.people for seat in team.members)

    def team_name(self, team: TeamView) -> str:
        return " & ".join(self.names[seat] for seat in sorted(team.members))


class PartyView(PublicView, frozen=True, kw_only=True):
    """What one seat may know."""

    seat: int
    team: int | None  # this seat's, as an index into teams
    # Only an architect's view has these two: a builder's must not depend on any card.
    hand: tuple[Card, ...]
    card: Card | None
    won: tuple[int, ...]  # this seat's own points in each scored round
    # For a computer's partner in the roles phase: the values left to pick, and the one picked.
    values: tuple[int, ...]
    value: int | None
    questions: tuple[Question, ...]  # what this seat may ask now
    covered: bool = False  # the match holds the hand and the card back until the seat peeks

    @property
    def own_team(self) -> TeamView:
        """The seat's team. Ask only for a seat that is in one this round."""
        assert self.team is not None
        return self.teams[self.team]
