"""Cuts the words that ask for a mirror out of a message, so no other reader needs to know them."""

import re
from dataclasses import replace
from typing import NamedTuple

from brickparty3d.listener.following import Follow, Message, Readings
from brickparty3d.listener.mirrors.clues import Clues, Kind, clues_of
from brickparty3d.listener.mirrors.cutting import foreignness
from brickparty3d.listener.mirrors.reflecting import reading_of, reflections, with_its_cut_copied
from brickparty3d.listener.mirrors.statement import SIDES, Statement
from brickparty3d.listener.vocabulary import Tag

_BREAK = re.compile(r"(?<=[.,;!?])|(?= (?:and|then|so|now|but) )")
_A_CUE = frozenset(("mirror", "allround", "same", "again"))
_MOST_CLUES = 90
_MOST_COST = 1.8


class _Order(NamedTuple):
    """A message that speaks of a mirror, in three pieces."""

    before: str
    said: Statement
    after: str


class MirrorFollower:
    """Leaves a half to the other readers, however it is told, and mirrors what they make of it."""

    def __init__(self) -> None:
        self._earlier: list[str] = []  # These messages may tell which half it is.
        self._was_cut = False  # The latest change took cubes away.

    def followed(self, message: Message, readings: Readings, otherwise: Follow) -> Readings:
        """Return the readings after a message, and leave to `otherwise` all but its mirror."""
        order = None if readings[0].scene.has_bricks else _order_in(message.text)
        if not order or (self._was_cut and not order.said.says("mirror")):
            return self._left_to(otherwise, message, readings)
        if not order.said.says("mirror", "same", "again") and _has_a_colour(message):
            return self._left_to(otherwise, message, readings)  # It is "a red on all four sides".
        if order.before:
            readings = self._left_to(otherwise, replace(message, said=order.before), readings)
        if mirrored := self._mirrored(order.said, message, readings):
            readings = mirrored
        elif not order.before and not order.said.says("mirror", "allround"):
            return self._left_to(otherwise, message, readings)  # It may be a plain copy.
        elif readings[0].scene.has_bricks or not order.said.says("mirror", "allround"):
            order = order._replace(after=message.text[len(order.before) :])  # It was no mirror.
        if order.after:
            notes = readings[0].notes
            after = self._left_to(otherwise, replace(message, said=order.after), readings)
            is_kept = after[0].notes[: len(notes)] == notes
            readings = [
                each if is_kept else replace(each, notes=notes + each.notes) for each in after
            ]
        return readings

    def _left_to(self, otherwise: Follow, message: Message, readings: Readings) -> Readings:
        before, readings = readings[0].scene.cubes, otherwise(message, readings)
        if (after := readings[0].scene.cubes) != before:
            self._was_cut = after < before and bool(after)
        self._earlier = [*self._earlier[-8:], message.text] if after or not before else []
        return readings

    def _mirrored(self, said: Statement, message: Message, readings: Readings) -> Readings:
        before = readings[0]
        if not before.scene.parts or before.scene.has_bricks:
            return []
        if self._was_cut:
            found = with_its_cut_copied(said, before.scene)
        else:
            earlier = Statement(tuple(clue for text in self._earlier for clue in clues_of(text)))
            found = reflections(said, earlier, before.scene)
        return [
            reading_of(scene, before, message, cost, strain=cost)
            for cost, scene in found[:2]
            if cost < _MOST_COST
        ]


def _has_a_colour(message: Message) -> bool:
    return any(token.tag is Tag.COLOUR for token in message.tagged[0])


def _order_in(text: str) -> _Order | None:
    """Find the first clauses of a message that ask for a mirror, and say nothing else."""
    clues = clues_of(text)
    if len(clues) > _MOST_CLUES or not any(clue.word in _A_CUE for clue in clues):
        return None
    pieces = _BREAK.split(text)
    start = next((n for n, piece in enumerate(pieces) if _is_an_order(clues_of(piece))), None)
    if start is None:
        return None
    end = start + 1
    while end < len(pieces) and _goes_on(pieces[end - 1], pieces[end]):
        end += 1
    before, said, after = (
        "".join(each) for each in (pieces[:start], pieces[start:end], pieces[end:])
    )
    before, after = (each if clues_of(each) else "" for each in (before, after))
    return _Order(before, Statement(clues_of(said)), after)


def _is_an_order(clues: Clues) -> bool:
    said = Statement(clues)
    if said.content or said.levels or foreignness(said) or said.goes("top", "between"):
        return False
    if said.says("mirror", "allround"):
        return True
    if any(
        way.kind is Kind.BESIDE and "it" in way.mention.words
        for way in said.ways
        if way.word in SIDES
    ):
        return False  # "The same to the left of it" is a plain copy.
    is_sideways = said.sides or said.is_on_both_sides or said.mentioned & {"other", "opposite"}
    is_of_a_row = said.is_about("row", "rows", "line") or said.says("row", "rows")
    is_alike = said.says("same") or (said.says("again") and "other" in said.mentioned)
    return is_alike and bool(is_sideways) and not (is_of_a_row or said.sizes)


def _goes_on(before: str, piece: str) -> bool:
    """Return whether a clause only says more of a mirror, as in "so the two fives touch"."""
    clues, opening = clues_of(piece), piece.split()[:1]
    if _is_an_order(clues) or all(clue.word in ("wide", "total", "doubled") for clue in clues):
        return True
    said = Statement(clues)
    is_new = bool(said.levels or (said.content and (said.ways or said.things or said.sizes)))
    is_in_its_sentence = not before.rstrip().endswith((".", "!", "?")) and opening != ["then"]
    return is_in_its_sentence and (opening == ["so"] or not is_new)
