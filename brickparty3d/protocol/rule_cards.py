"""Defines the rule cards, each with its words, its picture and its effects."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, Self

from msgspec import Struct

from brickparty3d.bricks.brick import Colour
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

LONGEST_RULE = 120


class Speech(StrEnum):
    """Says how an architect may describe the card."""

    FREE = "free"
    MIME = "mime"
    YES_OR_NO = "yes-or-no"


class Effects(Struct, frozen=True):
    """Holds the changes that a rule card makes.

    The rules, the computers and the screens read only this.
    """

    all_colours: bool | None = None  # True needs every colour, and False forbids having them all
    blinds_builder: bool = False
    blinds_architect: bool = False
    card_upside_down: bool = False
    speech: Speech = Speech.FREE
    mirrors_hand: bool = False
    shuffles_turns: bool = False
    bricks_slip: bool = False
    answer_buttons: bool = False

    @property
    def checks_colours(self) -> bool:
        """Return whether the game judges the card by colours, so that no foul can be called."""
        return self.all_colours is not None

    @property
    def allows_typing(self) -> bool:
        """Return whether a person can describe to a computer, which needs words."""
        return self.speech is Speech.FREE

    def allows_colours(self, colours: Iterable[Colour]) -> bool:
        """Return whether a finished structure of these colours obeys the card."""
        return self.all_colours in (None, set(colours) == set(Colour))


class Form(NamedTuple):
    """Describes one way to play a rule card: for real, or enforced on screen."""

    gist: Phrase  # This is a reminder that is short enough to fit beside the table.
    text: Phrase
    effects: Effects = Effects()


class RuleCard(NamedTuple):
    title: Phrase
    points: int
    picture: str  # This is a name in play/art/rule_pictures.py.
    drag: float  # A computer team takes this many times as long. It is an estimate.
    for_real: Form
    on_screen: Form | None = None  # This is None if the card is the same either way.

    def form(self, on_screen: bool) -> Form:
        return (on_screen and self.on_screen) or self.for_real


class Rule(StrEnum):
    """Names a rule card.

    Its value is the name that records and settings keep, and never changes.
    """

    card: RuleCard

    def __new__(cls, name: str, card: RuleCard) -> Self:
        rule = str.__new__(cls, name)
        rule._value_, rule.card = name, card
        return rule

    ALL_COLOURS = "all-colours", RuleCard(
        Phrase("All colours"), points=1, picture="all-colours", drag=1.05,
        for_real=Form(
            Phrase("Use all four colours"),
            Phrase("Build with at least one brick of each of the four colours."),
            Effects(all_colours=True),
        ),
    )  # fmt: skip
    NOT_ALL_COLOURS = "not-all-colours", RuleCard(
        Phrase("Not all colours"), points=1, picture="not-all-colours", drag=1.05,
        for_real=Form(
            Phrase("Leave one colour out"),
            Phrase("Build without at least one of the four colours."),
            Effects(all_colours=False),
        ),
    )  # fmt: skip
    OFF_HAND = "off-hand", RuleCard(
        Phrase("Off hand"), points=2, picture="off-hand", drag=1.2,
        for_real=Form(
            Phrase("Build with your weaker hand"),
            Phrase("The builder uses only their weaker hand."),
        ),
        on_screen=Form(
            Phrase("Left and right are mirrored"),
            Phrase("Left and right are mirrored for the brick in hand."),
            Effects(mirrors_hand=True),
        ),
    )  # fmt: skip
    CROSSED_FINGERS = "crossed-fingers", RuleCard(
        Phrase("Crossed fingers"), points=2, picture="crossed-fingers", drag=1.15,
        for_real=Form(
            Phrase("Keep your fingers crossed"),
            Phrase("The builder keeps index and middle fingers crossed."),
        ),
        on_screen=Form(
            Phrase("The turns trade places"),
            Phrase("The turning controls trade places, anew for each brick."),
            Effects(shuffles_turns=True),
        ),
    )  # fmt: skip
    EYES_CLOSED = "eyes-closed", RuleCard(
        Phrase("Eyes closed"), points=2, picture="eyes-closed", drag=1.9,
        for_real=Form(
            Phrase("Build by ear"),
            Phrase("The builder cannot see the table. The architect talks the hand to its place."),
            Effects(blinds_builder=True),
        ),
    )  # fmt: skip
    NO_TALKING = "no-talking", RuleCard(
        Phrase("No talking"), points=2, picture="no-talking", drag=1.5,
        for_real=Form(
            Phrase("Mime and point only"),
            Phrase("The architect may only mime, and point at bricks."),
            Effects(speech=Speech.MIME),
        ),
    )  # fmt: skip
    BACKS_TURNED = "backs-turned", RuleCard(
        Phrase("Backs turned"), points=3, picture="backs-turned", drag=1.4,
        for_real=Form(
            Phrase("The architect can't watch"),
            Phrase("The architect cannot see what is being built."),
            Effects(blinds_architect=True),
        ),
    )  # fmt: skip
    NO_THUMBS = "no-thumbs", RuleCard(
        Phrase("No thumbs"), points=3, picture="no-thumbs", drag=1.2,
        for_real=Form(
            Phrase("Build without thumbs"),
            Phrase("The builder may not use their thumbs, not even to hold the mouse."),
        ),
        on_screen=Form(
            Phrase("Be quick, or it slips"),
            Phrase("A brick held for more than a few seconds slips back to the tray."),
            Effects(bricks_slip=True),
        ),
    )  # fmt: skip
    UPSIDE_DOWN = "upside-down", RuleCard(
        Phrase("Upside down"), points=3, picture="upside-down", drag=1.3,
        for_real=Form(
            Phrase("The card is upside down"),
            Phrase("The architect's card hangs upside down, and sways."),
            Effects(card_upside_down=True),
        ),
    )  # fmt: skip
    YES_OR_NO = "yes-or-no", RuleCard(
        Phrase("Yes or no"), points=3, picture="yes-or-no", drag=1.9,
        for_real=Form(
            Phrase("Only yes or no, no pointing"),
            Phrase(
                "The builder asks. The architect says only yes or no, and may not mime or point."
            ),
            Effects(speech=Speech.YES_OR_NO),
        ),
        on_screen=Form(
            Phrase("Only yes or no, no pointing"),
            Phrase("The builder asks. The architect has a yes and a no button, and no pointer."),
            Effects(speech=Speech.YES_OR_NO, answer_buttons=True),
        ),
    )  # fmt: skip
    # The players write this card's words, and it takes the points of the card that it replaces.
    YOUR_RULE = "your-rule", RuleCard(
        Phrase("Your Rule"), points=0, picture="your-rule", drag=1.3,
        for_real=Form(Phrase(""), Phrase("")),
    )  # fmt: skip


BOX_RULES: tuple[Rule, ...] = tuple(rule for rule in Rule if rule is not Rule.YOUR_RULE)


def effects_of(rule: Rule | None, on_screen: bool = False) -> Effects:
    return rule.card.form(on_screen).effects if rule else Effects()


class RuleFace(Struct, frozen=True):
    """Describes a rule card as it is shown, in the player's language."""

    title: str
    points: int
    gist: str
    text: str
    picture: str
    is_own: bool = False

    @classmethod
    def of(cls, rule: Rule, on_screen: bool = False) -> Self:
        card, form = rule.card, rule.card.form(on_screen)
        return cls(tr(card.title), card.points, tr(form.gist), tr(form.text), card.picture)


class OwnRule(Struct, frozen=True):
    """Describes a rule that the players wrote.

    It is worth the points of the card that it replaces.
    """

    text: str
    replaces: Rule

    @property
    def face(self) -> RuleFace:
        blank, points = Rule.YOUR_RULE.card, self.replaces.card.points
        return RuleFace(tr(blank.title), points, self.text, self.text, blank.picture, is_own=True)
