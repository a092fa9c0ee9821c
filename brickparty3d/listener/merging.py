"""Joins two tellings of one thing."""

from dataclasses import replace

from brickparty3d.listener.phrases import (
    Noun,
)

VAGUE = ("", "cube", "one", "piece", "part", "whole", "spot")


def merged_things(old: Noun, new: Noun) -> Noun:
    """Join two tellings of one thing, such as "a mast" and "a column of seven"."""
    new_counts = new.kind in VAGUE and not new.names
    keeps_its_kind = old.kind in ("wall", "ring") and new.kind in ("square", "rectangle")
    old_counts = old.kind in VAGUE and old.is_sized and not old.names
    if new_counts:
        is_one = new.kind == "cube" and new.det == "a" and not new.dims
        number, amount = (
            old.number,
            new.number or new.amount or old.amount or (1 if is_one else None),
        )
        if old.kind in VAGUE and not old.names:
            number, amount = new.number or old.number, old.amount
    elif old_counts and not new.plural:
        number, amount = None, new.amount or old.number
    else:
        number, amount = new.number or old.number, new.amount or old.amount
    return replace(
        old,
        kind=old.kind if new_counts or not new.kind or keeps_its_kind else new.kind,
        plural=old.plural if new_counts else new.plural,
        number=number,
        amount=amount,
        more=old.more or new.more,
        brick=new.brick or old.brick,
        names=old.names + new.names,
        colours=new.colours or old.colours,
        adjectives=old.adjectives + new.adjectives,
        sizes=old.sizes | new.sizes,
        dims=new.dims or old.dims,
        stances=old.stances + new.stances,
    )
