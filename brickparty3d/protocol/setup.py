"""Defines the options that the players choose before a party."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from brickparty3d.bricks.support import Support
from brickparty3d.protocol.cast import shared_out
from brickparty3d.protocol.rule_cards import (
    BOX_RULES,
    OwnRule,
    Rule,
    RuleFace,
    effects_of,
)

SAND_SECONDS = 30
GRACE_SECONDS = 2  # A call of done can be taken back for this long.
GRIP_SECONDS = 5  # A brick can be held for this long under the rule "No thumbs".
MOST_BRICKS = 12  # A team may have this many when any bricks may be used.
TIMER_SCALES = (1.0, 1.5, 2.0)
FEWEST_SEATS, MOST_SEATS = 2, 9
DUO_TEAMS = ((0, 2), (1, 3))
HOST_SEAT, FRIEND_SEAT = DUO_TEAMS[0]  # With two computers, the host is at the game's window.
HAND_VALUES = (5, 5, 6, 6, 7, 7, 8, 8)


class Strength(StrEnum):
    MATCHED = "matched"  # The pace is set before each round from the people's own recent times.
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Seat(Struct, frozen=True):
    name: str
    computer: Strength | None = None  # This is None for a person.
    character: str = ""  # This is the one wished for. `characters_of` says which the seat has.
    rival: str = ""  # A computer plays and talks as the rival team with this id.


def characters_of(seats: Sequence[Seat]) -> tuple[str, ...]:
    """Return a different character for each seat."""
    return shared_out([seat.character for seat in seats], [bool(seat.computer) for seat in seats])


class PartySetup(Struct, frozen=True, tag="party", tag_field="kind"):
    seats: tuple[Seat, ...]
    # A duo has fixed teams, seats 0 and 2 against 1 and 3, and offers the roles alternately.
    duo: bool = False
    laps: int = 1  # Each seat leads this many times. The long game has 2.
    first_leader: int = 0
    rules: tuple[Rule, ...] = BOX_RULES
    support: Support = Support.BRIX
    any_bricks: bool = False
    seams: bool = True  # If set, an architect's card comes with its plan.
    timer_scale: float = 1.0
    # If set, both players see the whole screen, so the rules "Eyes closed" and "Backs turned"
    # cannot hide the table.
    shared_screen: bool = False
    on_screen: bool = False  # If set, the game enforces each rule card's twist itself.
    # If more people than this play a round, they build in turns. None means that there are enough
    # devices for everyone.
    devices: int | None = None
    # If set, architects bring their own screens, so only builders need a device.
    own_screens: bool = False
    own_rule: OwnRule | None = None
    gentle_rules: bool = False  # If set, the rule cards that hinder least are dealt first.
    # If set, computer teams that a person's wrong done cut off may finish before the check.
    false_alarm: bool = False
    free_peeks: bool = True  # If set, every look at a face-down card stops the clocks.
    rival_team: str = ""  # This is the id of a duo's rivals. Those of an old record have none.
    # If set, a duo's pair are a person and a computer, who take turns to describe.
    alone: bool = False
    browsers: bool = False  # If set, a builder who has a browser builds in it.
    world: str = ""  # If set, this is the race of that world of the Journey, on its cards.

    @property
    def mixed(self) -> bool:
        """Return whether a person can get a computer as a partner."""
        could_pair = DUO_TEAMS if self.duo else (range(len(self.seats)),)
        return any(len({self.seats[n].computer is None for n in ns}) > 1 for ns in could_pair)

    @property
    def dealt_rules(self) -> tuple[Rule, ...]:
        """Return the chosen rule cards that this set-up supports, plus Your Rule if written."""
        left_out = {Rule.YOUR_RULE}
        if self.mixed:
            # A computer cannot see where a hand hovers, so it cannot guide a blind builder.
            left_out.update(rule for rule in self.rules if effects_of(rule).blinds_builder)
        if self.alone:
            left_out.update(rule for rule in self.rules if not effects_of(rule).allows_typing)
        if self.own_rule:
            left_out.add(self.own_rule.replaces)
        kept = tuple(rule for rule in self.rules if rule not in left_out)
        return (*kept, Rule.YOUR_RULE) if self.own_rule else kept

    def rule_face(self, rule: Rule) -> RuleFace:
        if self.own_rule and rule is Rule.YOUR_RULE:
            return self.own_rule.face
        return RuleFace.of(rule, self.on_screen)

    @property
    def characters(self) -> tuple[str, ...]:
        return characters_of(self.seats)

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
