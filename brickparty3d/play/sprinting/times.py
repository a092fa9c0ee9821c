"""Puts one person's times into words. A run with a missed card is compared with no other time."""

from collections import defaultdict
from enum import Enum

from brickparty3d.protocol.sprint_view import CardFinish, SprintView
from brickparty3d.referee.sprint import Ghost
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase


class Miss(Enum):
    GAVE_UP = Phrase("Gave up")
    OUT_OF_SAND = Phrase("Out of sand")
    WRONG = Phrase("Wrong shape")


def fate(finish: CardFinish) -> str:
    """Say why a card was missed."""
    return tr(_miss(finish).value)


def against_par(view: SprintView) -> str:
    if missed := len(view.missed(0)):
        return trn("{n} missed", "{n} missed", missed)
    return formats.signed_time(view.seconds(0) - sum(leg.par for leg in view.legs))


def against_ghost(view: SprintView, ghost: Ghost) -> str:
    """Compare the rounds so far by their time, or by their points if either run missed a card."""
    theirs = [leg.finishes[0] for leg in ghost.view.legs[: len(view.legs)]]
    if not view.missed(0) and all(finish.card_points for finish in theirs):
        return formats.signed_time(view.seconds(0) - sum(finish.seconds for finish in theirs))
    lead = view.totals[0] - sum(finish.points for finish in theirs)
    if lead < 0:
        return trn("{n} point down", "{n} points down", -lead)
    return trn("{n} point up", "{n} points up", lead) if lead else tr("Level")


def time_facts(view: SprintView) -> list[tuple[str, str]]:
    """Return names and figures: the real time, each kind of penalty, and then their sum."""
    penalties: defaultdict[Miss, list[float]] = defaultdict(list)
    for leg in view.missed(0):
        penalties[_miss(leg.finishes[0])].append(view.penalty(leg, 0))
    facts = [(tr("Your time"), formats.tenths(view.seconds(0)))]
    for miss, each in penalties.items():
        # A card that lasted until the sand ran out has cost its whole time already.
        added = f"+{formats.tenths(sum(each))}" if round(sum(each), 3) else tr("No penalty")
        facts.append((_missed_cards(miss, len(each)), added))
    if round(view.ranked_seconds(0) - view.seconds(0), 3):
        facts.append((tr("With penalties"), formats.tenths(view.ranked_seconds(0))))
    return facts if penalties else [*facts, (tr("Against par"), against_par(view))]


def _miss(finish: CardFinish) -> Miss:
    if finish.gave_up:
        return Miss.GAVE_UP
    return Miss.OUT_OF_SAND if finish.done_at is None else Miss.WRONG


def _missed_cards(miss: Miss, count: int) -> str:
    if miss is Miss.GAVE_UP:
        return trn("{n} card given up", "{n} cards given up", count)
    if miss is Miss.WRONG:
        return trn("{n} card wrong", "{n} cards wrong", count)
    return trn("{n} card out of sand", "{n} cards out of sand", count)
