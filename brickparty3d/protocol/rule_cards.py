"""The ten rule cards, and the blank one."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from brickparty3d.bricks.brick import Colour


class Rule(StrEnum):
    ALL_COLOURS = "all-colours"
    NOT_ALL_COLOURS = "not-all-colours"
    OFF_HAND = "off-hand"
    CROSSED_FINGERS = "crossed-fingers"
    EYES_CLOSED = "eyes-closed"
    NO_TALKING = "no-talking"
    BACKS_TURNED = "backs-turned"
    NO_THUMBS = "no-thumbs"
    UPSIDE_DOWN = "upside-down"
    YES_OR_NO = "yes-or-no"
    YOUR_RULE = "your-rule"  # its card is written by the players, so RULE_CARDS lacks it


class RuleCard(NamedTuple):
    title: str
    points: int
    gist: str  # a reminder that fits beside the table
    text: str


RULE_CARDS = {
    Rule.ALL_COLOURS: RuleCard(
        "All colours", 1, "Use all four colours",
        "Build with at least one brick of each of the four colours.",
    ),
    Rule.NOT_ALL_COLOURS: RuleCard(
        "Not all colours", 1, "Leave one colour out",
        "Build without at least one of the four colours.",
    ),
    Rule.OFF_HAND: RuleCard(
        "Off hand", 2, "Build with your weaker hand",
        "The builder uses only their weaker hand.",
    ),
    Rule.CROSSED_FINGERS: RuleCard(
        "Crossed fingers", 2, "Keep your fingers crossed",
        "The builder keeps index and middle fingers crossed.",
    ),
    Rule.EYES_CLOSED: RuleCard(
        "Eyes closed", 2, "Build by ear",
        "The builder cannot see the table. The architect talks the hand to its place.",
    ),
    Rule.NO_TALKING: RuleCard(
        "No talking", 2, "Mime and point only",
        "The architect may only mime, and point at bricks.",
    ),
    Rule.BACKS_TURNED: RuleCard(
        "Backs turned", 3, "The architect can't watch",
        "The architect cannot see what is being built.",
    ),
    Rule.NO_THUMBS: RuleCard(
        "No thumbs", 3, "Build without thumbs",
        "The builder may not use their thumbs, not even to hold the mouse.",
    ),
    Rule.UPSIDE_DOWN: RuleCard(
        "Upside down", 3, "The card is upside down",
        "The architect's card hangs upside down, and sways.",
    ),
    Rule.YES_OR_NO: RuleCard(
        "Yes or no", 3, "Only yes or no, no pointing",
        "The builder asks. The architect says only yes or no, and may not mime or point.",
    ),
}  # fmt: skip

TEN_RULES = tuple(RULE_CARDS)
LONGEST_RULE = 120


def rule_title(rule: Rule) -> str:
    return "Your Rule" if rule is Rule.YOUR_RULE else RULE_CARDS[rule].title


class OwnRule(Struct, frozen=True):
    """Your Rule. It is worth what the card that it replaces is worth."""

    text: str
    replaces: Rule

    @property
    def card(self) -> RuleCard:
        points = RULE_CARDS[self.replaces].points
        return RuleCard(rule_title(Rule.YOUR_RULE), points, self.text, self.text)


# The game checks these itself, so no foul can be called under them.
COLOUR_RULES = (Rule.ALL_COLOURS, Rule.NOT_ALL_COLOURS)


def keeps_colours(rule: Rule | None, colours: Iterable[Colour]) -> bool:
    """Whether a finished structure of these colours obeys the rule card."""
    if rule not in COLOUR_RULES:
        return True
    return (set(colours) == set(Colour)) == (rule is Rule.ALL_COLOURS)
