"""What the players choose before a game."""

from enum import StrEnum

from msgspec import Struct

from brickparty3d.bricks.support import Support
from brickparty3d.protocol.rule_cards import (
    BOX_RULES,
    OwnRule,
    Rule,
    RuleFace,
    effects_of,
)

SAND_SECONDS = 30
GRIP_SECONDS = 5  # how long a brick can be held under no thumbs
MOST_BRICKS = 12  # for a team, when any bricks may be used
TIMER_SCALES = (1.0, 1.5, 2.0)
FEWEST_SEATS, MOST_SEATS = 2, 9
DUO_TEAMS = ((0, 2), (1, 3))
HAND_VALUES = (5, 5, 6, 6, 7, 7, 8, 8)


class Strength(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Seat(Struct, frozen=True):
    name: str
    computer: Strength | None = None  # None for a person


class PartySetup(Struct, frozen=True, tag="party", tag_field="kind"):
    seats: tuple[Seat, ...]
    # Fixed teams: seats 0 and 2 against 1 and 3, with roles offered alternately.
    duo: bool = False
    laps: int = 1  # how often each seat leads; 2 is the long game
    first_leader: int = 0
    rules: tuple[Rule, ...] = BOX_RULES
    support: Support = Support.BRIX
    any_bricks: bool = False
    seams: bool = True  # whether an architect's card comes with its plan
    timer_scale: float = 1.0
    # Both see the whole screen, so eyes closed and backs turned cannot hide the table.
    shared_screen: bool = False
    on_screen: bool = False  # the game enforces each rule card's twist itself
    # When more people play a round than this, they build in turns. None is enough for all.
    devices: int | None = None
    own_screens: bool = False  # architects bring their own, so only builders need those devices
    own_rule: OwnRule | None = None

    @property
    def mixed(self) -> bool:
        """Whether a person can get a computer as a partner."""
        could_pair = DUO_TEAMS if self.duo else (range(len(self.seats)),)
        return any(len({self.seats[n].computer is None for n in ns}) > 1 for ns in could_pair)

    @property
    def dealt_rules(self) -> tuple[Rule, ...]:
        """The chosen rule cards that this set-up can support, and Your Rule if it is written."""
        left_out = {Rule.YOUR_RULE}
        if self.mixed:
            # A computer does not see where a hand hovers, so it cannot talk one to its place.
            left_out.update(rule for rule in self.rules if effects_of(rule).blinds_builder)
        if self.own_rule:
            left_out.add(self.own_rule.replaces)
        kept = tuple(rule for rule in self.rules if rule not in left_out)
        return (*kept, Rule.YOUR_RULE) if self.own_rule else kept

    def rule_face(self, rule: Rule) -> RuleFace:
        if self.own_rule and rule is Rule.YOUR_RULE:
            return self.own_rule.face
        return RuleFace.of(rule, self.on_screen)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if not seat.computer)

    @property
    def grip_seconds(self) -> float:
        return GRIP_SECONDS * self.timer_scale

    @property
    def rounds(self) -> int:
        return len(self.seats) * self.laps

    @property
    def sand_seconds(self) -> int:
        return round(SAND_SECONDS * self.timer_scale)
