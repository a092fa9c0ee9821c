"""Defines the views that say what each seat may know. A secret that is in no view cannot leak."""

from enum import StrEnum

from msgspec import Struct

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.actions import Question, ShowBrick, Talk
from brickparty3d.protocol.chat import Chat
from brickparty3d.protocol.headway import Headway
from brickparty3d.protocol.plot import PlotView
from brickparty3d.protocol.record import stamp
from brickparty3d.protocol.rule_cards import Effects, Rule, RuleFace, effects_of
from brickparty3d.protocol.runs import Run
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.text.catalogue import joined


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
    """Says what a match waits for between two actions of the record. `GoOn` ends it."""

    TEAMS = "teams"  # Everyone looks at the new teams.
    HAND_OVER = "hand-over"  # One team takes the mouse and the keyboard.
    DEVICES = "devices"  # Everyone takes a device of their own.
    RACE = "race"  # The runs that were built in turns are shown as one race.


class Sandtimer(Struct, frozen=True):
    """Describes a timer that stores when it was turned instead of ticking.

    Times are seconds of game time.
    """

    turned_at: float
    seconds: float

    @property
    def ends_at(self) -> float:
        return stamp(self.turned_at + self.seconds)

    def left(self, now: float) -> float:
        return max(0.0, min(self.seconds, self.ends_at - now))


class TableView(Struct, frozen=True):
    """Holds one builder's grid and hand."""

    structure: Structure = ()
    held: Brick | None = None
    lifted: Laid | None = None  # This is where the held brick lay, if it came from the table.
    support: Support = Support.BRIX
    pool: tuple[Brick, ...] = ()  # These are the bricks that nobody has.
    barred: tuple[Shape, ...] = ()  # This team may take no more bricks of these shapes.
    can_undo: bool = False
    can_redo: bool = False
    open: bool = False  # The table may be changed only while it is open.

    @property
    def own_bricks(self) -> tuple[Brick, ...]:
        """Return the bricks on the table, and then the one in the hand."""
        laid = tuple(each.brick for each in self.structure)
        return (*laid, self.held) if self.held else laid

    @property
    def with_lifted(self) -> Structure:
        """Return what is built, with a lifted brick, which may yet be put back."""
        return (*self.structure, self.lifted) if self.lifted else self.structure


class PracticeView(Struct, frozen=True):
    card: Card | None  # This is None in free building, for a computer builder, and by a twist.
    table: TableView
    hinted: bool
    solved_at: float | None
    chat: Chat = Chat()
    plot: PlotView | None = None


class Remark(Struct, frozen=True):
    """Something said or mimed within a team."""

    number: int  # This counts from 0 in each round, so that a repeated remark is seen to be new.
    at: float
    seat: int
    said: Talk


class Shown(Struct, frozen=True):
    """Says what a builder last showed to the architect."""

    number: int  # This counts like a remark's, so that the same drop twice is seen twice.
    action: ShowBrick


class PeekWarning(Struct, frozen=True):
    """Describes the countdown that gives a builder time to look away."""

    seat: int  # This is the architect.
    count: int  # The card is uncovered when this would reach 0.


class TeamView(Struct, frozen=True):
    members: tuple[int, int]
    architect: int | None = None
    builder: int | None = None
    ready: bool = False
    table: TableView | None = None  # This is None if a rule card hides the table from this seat.
    pointer: Shape | None = None
    pointed_colour: Colour | None = None
    done_at: float | None = None  # This is in seconds from the start of the building.
    gave_up: bool = False
    playing: bool = True  # This is False while it is another team's turn.
    grip: Sandtimer | None = None  # When this timer ends, the held brick slips.
    grace: Sandtimer | None = None  # While this runs, the call of done can be taken back.
    by_chance: bool = False  # The sand ran out on the choice, so chance picked the card.
    talk: tuple[Remark, ...] = ()  # Only the team's members see these, and only the latest few.
    shown: Shown | None = None  # Only a computer architect that sees the table gets this.
    chat: Chat | None = None  # Only the members of a team whose person types have this.
    headway: Headway | None = None  # The match fills this in while two computers build.

    @property
    def is_finished(self) -> bool:
        return self.done_at is not None or self.gave_up


class Verdict(Struct, frozen=True):
    """Says how one team did in a round, with every reason for its points."""

    architect: int
    builder: int
    card: Card
    structure: Structure
    done_at: float | None
    gave_up: bool
    matches: bool  # The structure fills exactly the card's cubes.
    colours_kept: bool  # This is True unless a colour rule was broken.
    foul: bool
    fastest: bool
    card_points: int
    bonus_points: int
    after_false_alarm: bool = False  # These computers were cut off, and then let finish.

    @property
    def points(self) -> int:
        return self.card_points + self.bonus_points


class PublicView(Struct, frozen=True, kw_only=True):
    """Says what everyone at a party may know.

    It holds nobody's card until the cards are revealed.
    """

    setup: PartySetup
    phase: Phase
    round: int  # This counts from 0.
    rounds: int
    leader: int
    rule: Rule | None  # This is None if the set-up has no rule cards.
    picker: int | None  # This seat picks a partner now.
    teams: tuple[TeamView, ...]
    sand: Sandtimer | None
    build_started: float | None
    fastest: int | None
    verdicts: tuple[Verdict, ...]  # Each team has one, in the check and score phases.
    top_cards: tuple[int | None, ...]  # Each is the value on top of a seat's score pile.
    # These are each seat's points by round, which are empty while they are secret.
    open_scores: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]  # This is empty until the game is over.
    winners: tuple[int, ...]
    times_described: tuple[int, ...]  # This counts each seat's rounds as an architect.
    in_turns: bool  # This is known only once the teams are formed.
    time_to_beat: float | None  # In turns, this is the best time so far, in seconds.
    runs: tuple[Run, ...]  # In turns, each team has one, in the check and score phases.
    past_rounds: tuple[tuple[Verdict, ...], ...]  # This is empty until the game is over.
    false_alarm: tuple[int, ...] = ()  # These teams were cut off, and are now let finish.
    plot: PlotView | None = None  # This is set if the game is a plot of the Journey.
    # The match fills in these fields.
    waits_for: Wait | None = None
    secrecy: Secrecy = Secrecy.DIVIDER
    own_screens: tuple[int, ...] = ()  # These seats have their cards on a screen of their own.
    browser_builders: tuple[int, ...] = ()  # When these seats build, they do so on that screen.
    mouse_users: tuple[int, ...] = ()  # These architects have been given the mouse.
    peeking: tuple[int, ...] = ()  # These architects have uncovered a face-down card.
    warnings: tuple[PeekWarning, ...] = ()  # These architects are about to.
    paying: tuple[int, ...] = ()  # The clocks go on while these architects look.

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
        """Return the teams that include a person and are choosing or building now."""
        return [team for team in self.teams if team.playing and self.has_people(team)]

    @property
    def looking(self) -> tuple[int, ...]:
        """Return the architects whose card is uncovered, or is about to be."""
        return (*self.peeking, *(warning.seat for warning in self.warnings))

    @property
    def judge(self) -> int | None:
        """Return the person who sits this round out, and so watches for fouls."""
        return self.leader if len(self.names) % 2 and self.leader in self.setup.people else None

    @property
    def takes_fouls(self) -> bool:
        """Return whether a foul can be called now. The game checks the colour rules itself."""
        return self.phase is Phase.CHECK and bool(self.rule) and not self.effects.checks_colours

    @property
    def is_on_paper(self) -> bool:
        """Return whether architects pick printed cards. In a plot the card is given."""
        return self.secrecy.is_on_paper and not self.plot

    def has_people(self, team: TeamView) -> bool:
        return not all(self.setup.seats[seat].computer for seat in team.members)

    def is_concealed(self, team: TeamView) -> bool:
        """Return whether a team's table is kept off the shared screen, for the rule card's sake.

        That is done once whoever may see the table has a screen of their own to see it on.
        """
        if self.phase not in BUILDING or team.builder not in self.browser_builders:
            return False
        guided = self.effects.blinds_builder and team.architect in self.own_screens
        return guided or self.effects.blinds_architect

    def is_typed(self, team: TeamView) -> bool:
        """Return whether a person describes to a computer in this team."""
        return team.architect in self.setup.people and team.builder in self.computers

    @property
    def types_to_a_friend(self) -> bool:
        """Return whether two people play on two computers, under a rule card that allows words."""
        return self.secrecy is Secrecy.FRIEND and self.effects.allows_typing

    def may_type(self, team: TeamView) -> bool:
        """Return whether this is a person and a computer, and the person may choose the role."""
        is_mixed = sum(seat in self.computers for seat in team.members) == 1
        return is_mixed and self.effects.allows_typing

    def team_name(self, team: TeamView) -> str:
        return joined(" & ", (self.names[seat] for seat in sorted(team.members)))


class PartyView(PublicView, frozen=True, kw_only=True):
    """Says what one seat may know."""

    seat: int
    team: int | None  # This is the index of the seat's team in `teams`.
    # Only an architect's view has these two: a builder's must not depend on any card.
    hand: tuple[Card, ...]
    card: Card | None
    won: tuple[int, ...]  # These are the seat's own points in each scored round.
    # A computer architect's partner gets the card values left to pick, and the one that was picked.
    values: tuple[int, ...]
    value: int | None
    questions: tuple[Question, ...]  # The seat may ask these now.
    # The match gives these two only to a seat with a screen of its own.
    kept: tuple[Card, ...] = ()  # This is the seat's hand, for as long as it has no role to play.
    judged: tuple[Card | None, ...] = ()  # The judge sees the card that each team is building.
    covered: bool = False  # If set, the match withholds the hand and the card until the seat peeks.
    # Under "Eyes closed", the hand in a builder's browser still moves over this table.
    felt: TableView | None = None

    @property
    def own_team(self) -> TeamView:
        """Return the seat's team. The seat must be in one this round."""
        assert self.team is not None
        return self.teams[self.team]
