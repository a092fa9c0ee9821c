"""Defines one plot of the Journey as a game: its twist, its deal, its view and its stars."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.card import Card, Step
from brickparty3d.bricks.outlines import Outlines
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.text.catalogue import tr, trn

JOURNEY = "journey"  # Plots and races are saved under this mode.


class Twist(StrEnum):
    NONE = "none"
    LAID = "brick-laid"  # One brick is on the table from the start, and cannot be lifted.
    MISSING = "brick-missing"
    MEMORY = "memory"  # The card leaves the view with the first move. A hint brings it back.
    BY_EAR = "by-ear"  # The computer architect has the card.
    DESCRIBING = "describing"  # The traveller has the card, and the computer builds.
    OUTLINES = "outlines"  # Any shape with the card's three outlines is right.


class Star(StrEnum):
    """Lists the three stars of a plot.

    Each is earned by itself, and kept. They are stored by value.
    """

    BUILT = "built"
    UNAIDED = "unaided"
    SKILLED = "skilled"


class Skill(StrEnum):
    """Says what earns the third star."""

    FEW_BRICKS = "few-bricks"
    FEW_WORDS = "few-words"
    NOTHING_TAKEN_BACK = "nothing-taken-back"


class PlotDeal(Struct, frozen=True, tag="plot", tag_field="game", omit_defaults=True):
    plot: str  # Stars are kept under this id.
    names: tuple[str, ...]  # These are the travellers: one person, or a pair.
    card: Card
    support: Support
    twist: Twist
    # This builds the card under the twist, with the fewest bricks. A laid brick is its first step.
    plan: tuple[Step, ...]
    missing: Shape | None = None
    words: int = 0  # A description of this many words earns the third star.
    colour: Colour = Colour.RED  # One who builds alone has this colour, and so has a laid brick.
    # With this set-up, a team of seats 0 and 1 plays the plot: a pair, or one who builds by ear.
    team: PartySetup | None = None
    architect: int = 0

    @property
    def planned(self) -> Card:
        """Return the card with the value and the seams that it has under the twist."""
        return replace(self.card, value=len(self.plan), plan=self.plan)

    @property
    def skill(self) -> Skill:
        if self.twist is Twist.DESCRIBING and not self.team:
            return Skill.FEW_WORDS
        # An architect chooses the bricks, and nobody counts the words that a pair speak.
        is_told = self.twist in (Twist.BY_EAR, Twist.DESCRIBING)
        return Skill.NOTHING_TAKEN_BACK if is_told else Skill.FEW_BRICKS

    def goal(self, star: Star) -> str:
        """Say in a few words what earns a star."""
        if star is Star.BUILT:
            return tr("Get it built") if self.skill is Skill.FEW_WORDS else tr("Build it")
        if star is Star.UNAIDED:
            return tr("Look only once") if self.twist is Twist.MEMORY else tr("Use no hint")
        if self.skill is Skill.FEW_WORDS:
            return trn("Say it in {n} word", "Say it in {n} words or fewer", self.words)
        if self.skill is Skill.NOTHING_TAKEN_BACK:
            return tr("Take no brick back")
        return trn("Use only {n} brick", "Use only {n} bricks", len(self.plan))


class PlotView(Struct, frozen=True):
    """Says what a seat may know of a plot, besides its table and its card."""

    twist: Twist
    laid: Brick | None  # This brick cannot be lifted.
    missing: Shape | None
    hinted: bool
    took_back: bool
    card_is_away: bool  # The card has left the view, and a hint would bring it back.
    stars: tuple[Star, ...]  # This is empty until the plot is built.
    outlines: Outlines | None = None  # Only the seat that would have the card gets these.

    @property
    def is_built(self) -> bool:
        return bool(self.stars)
