"""Puts rounds, scores and winners into words."""

from collections.abc import Sequence

from brickparty3d.text.catalogue import joined, tr, trn
from brickparty3d.text.direction import without_isolates
from brickparty3d.text.formats import whole_seconds

_LONGEST_PAIR = 27  # A pair's joined names may have this many characters.


def round_of(number: int, rounds: int) -> str:
    return tr("Round {round} of {rounds}", round=number, rounds=rounds)


def winners_line(names: Sequence[str]) -> str:
    if len(names) == 1:
        return tr("{name} wins!", name=names[0])
    if len(names) == 2:
        return tr("{names} win!", names=joined(" & ", names))
    return trn("{n} shares the win!", "{n} share the win!", len(names))


def won_or_lost(ours: int, *theirs: int) -> str:
    score, best = " : ".join(map(str, (ours, *theirs))), max(theirs)
    if ours == best:
        return tr("Shared {score}", score=score)
    return tr("Won {score}", score=score) if ours > best else tr("Lost {score}", score=score)


def first_names(names: Sequence[str], count: int) -> str:
    """Name this many people, and count the others."""
    named, others = joined(", ", names[:count]), len(names[count:])
    if not others:
        return named
    return trn("{names} and {n} more", "{names} and {n} more", others, names=named)


def pair_name(names: Sequence[str]) -> str:
    both = joined(" & ", names)
    return both if len(without_isolates(both)) <= _LONGEST_PAIR else tr("You two")


def run_in_words(points: int, seconds: float, missed: int) -> str:
    """Sum up a solo sprint. A time says little unless every card was built in it."""
    if missed:
        return trn(
            "{n} point, {missed} missed", "{n} points, {missed} missed", points, missed=missed
        )
    return trn("{n} point in {time}", "{n} points in {time}", points, time=whole_seconds(seconds))
