"""Parses a list of tokens into phrases: nouns, places, alignments, sizes and the like."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from brickparty3d.listener.alignments import (
    alignment_phrase,
    compared_with,
    is_both,
)
from brickparty3d.listener.counts import (
    cell_phrase,
    count_phrase,
    level_phrase,
    sizes_phrase,
)
from brickparty3d.listener.measures import series
from brickparty3d.listener.nouns import noun
from brickparty3d.listener.phrases import (
    Alignment,
    Cell,
    Cells,
    Count,
    Heading,
    Noun,
    Place,
    Relation,
    Role,
    Series,
    Sizes,
)
from brickparty3d.listener.tokens import Cursor, Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import AROUND, DOWN, LEFT, RIGHT, UP, WAYS, Way, opposite

Phrase = Noun | Place | Alignment | Series | Cell | Cells | Sizes | Count | Heading | Role | Token


class Chunk(NamedTuple):
    phrase: Phrase
    tokens: list[Token]
    tone: str = ""  # This is "aside" for a phrase that only tells what the result is like.


_RELATIONS = {
    "top": Relation.ON, "on": Relation.ON, "over": Relation.OVER, "under": Relation.UNDER,
    "beside": Relation.BESIDE, "after": Relation.AFTER, "between": Relation.BETWEEN,
    "around": Relation.AROUND, "nook": Relation.NOOK, "in": Relation.AT, "at": Relation.AT,
    "along": Relation.AT, "from": Relation.FROM, "of": Relation.FROM, "to": Relation.AT,
}  # fmt: skip
_NEEDS_A_TARGET = ("on", "in", "at", "along", "from", "of", "to", "nook")


def chunks_of(tokens: list[Token]) -> Iterator[Chunk]:
    """Yield the phrases in turn. A token that begins none is yielded by itself."""
    words = Cursor(tokens)
    while words.at < len(tokens):
        start = words.at
        for rule in _RULES:
            if (phrase := rule(words)) is not None:
                break
            words.at = start
        phrase = words.step() if phrase is None else phrase
        yield Chunk(phrase, tokens[start : words.at])


def _role(words: Cursor) -> Role | None:
    """Parse "as the first", "except the corners", "in a row" or "for his tail"."""
    token = words.step()
    if token.means(Tag.MARK, "same"):
        words.take(Tag.DIMENSION)
        model = compared_with(words) or (noun(words) if token.text.startswith("match") else None)
        return Role("model", model) if model else None
    if token.text == "as" and words.peek().text in ("tall", "high") and words.peek(1).text == "as":
        words.at += 2
        role = "model"
    elif token.means(Tag.PREP, "than") or (token.text == "as" and _is_a_side_next(words)):
        role = "model"
    elif token.means(Tag.MARK, "except") or token.means(Tag.VERB, "keep"):
        words.take(Tag.PREP, "at", "on", "in", "for")
        role = "spared"
    elif token.means(Tag.PREP, "for", "with") or token.means(Tag.MARK, "not", "alternating"):
        role = "mentioned"
        if token.value == "not":
            words.take(Tag.VERB)
            words.take(Tag.PREP)
    elif token.text == "including":
        role = "included"
    elif token.text in ("in", "into"):
        role = "form"
    else:
        return None
    if not (found := noun(words)):
        return None
    is_posed = words.sees(Tag.VERB, "point") or words.peek().tag in (
        Tag.ALIGN,
        Tag.SIDE,
        Tag.WAY,
        Tag.STANCE,
    )
    is_posed |= words.sees(Tag.PREP, "to")
    if token.value == "keep" and (found.is_pronoun or is_posed):
        return None
    if role == "form" and (found.is_definite or found.kind in ("gap", "") or found.plural):
        return Role("mentioned", found) if found.colours and not found.det else None
    if role == "form" and found.number not in (None, 1):
        return None
    if token.text == "for" and (_sides_meant(found) or "other" in found.spots):
        return Role("side", found)
    if (
        role == "mentioned"
        and token.tag is Tag.PREP
        and (found.is_sized or found.selects or found.limb)
    ):
        return (
            Role("mentioned", found)
            if token.value == "for" and not (found.brick or found.more)
            else None
        )
    if token.means(Tag.PREP, "with") and found.det and (found.kind or found.det == "a"):
        return None
    start = words.at
    where = words.take(Tag.PREP, "at", "on", "in") and noun(words) if role == "spared" else None
    if where and where.selects and not found.selects:
        found = replace(where, kind=found.kind)
    else:
        words.at = start
    return Role(role, _listed(words, found) if role == "spared" else found)


def _is_a_side_next(words: Cursor) -> bool:
    return words.peek(words.sees(Tag.DET, "the")).means(Tag.SIDE, "left", "right", "front", "back")


def _place(words: Cursor) -> Place | Heading | None:
    if words.peek(-1).tag in (Tag.LIMB, Tag.SIDE, Tag.BRICK, Tag.NUMBER) and words.take(
        Tag.VERB, "fill"
    ):
        hole = noun(words)
        return Place(Relation.AT, replace(hole, kind="gap")) if hole else None
    start, preposition = words.at, words.take(Tag.PREP)
    if preposition is None:
        return _bare_side(words)
    if preposition.value in WAYS:
        return Place(Relation.SIDE, _target(words), (WAYS[preposition.value],))
    if preposition.value not in _RELATIONS:
        return None
    if preposition.text == "at" and (numbers := series(words)):
        return Place(Relation.AT, Noun("the", "cube", plural=True, ordinals=numbers.heights))
    if preposition.text.endswith((" with", " by")) and preposition.value in ("top", "between"):
        return Place(_RELATIONS[preposition.value])
    relation, target = _RELATIONS[preposition.value], _target(words, preposition.value)
    if target is None:
        return None if preposition.value in _NEEDS_A_TARGET else Place(relation)
    if preposition.value in ("top", "over", "under", "between"):
        return Place(relation, target)
    is_any_side = target.spots == ("side",) and not (target.sides or target.kind or is_both(target))
    if is_any_side and preposition.value != "along" and (target.of or target.number == 1):
        return Place(Relation.BESIDE, target.of)
    if preposition.text == "inside" and target.det == "each":
        return Place(Relation.BESIDE, target, facing=-1)
    is_outside = any(token.text == "outside" for token in words.tokens[start : words.at])
    if target.of and target.spots == ("end",) and is_outside and not target.kind:
        return Place(Relation.BESIDE, target.of, facing=1)
    if target.of and target.spots in (("inner", "side"), ("end", "side")) and not target.kind:
        return Place(Relation.BESIDE, target.of, facing=-1 if "inner" in target.spots else 1)
    if ways := _sides_meant(target):
        removes = any(token.means(Tag.VERB, "remove", "take") for token in words.tokens)
        if preposition.text == "from" and not target.of and len(ways) == 1 and not removes:
            return Heading(opposite(ways[0]))
        loose = preposition.value not in ("to", "beside", "from") or removes
        loose |= preposition.text == "against" and words.peek(-1).text == "edge" and not target.of
        loose = loose and (removes or not (target.of and len(ways) > 1))
        is_on_an_edge = preposition.value == "on" and target.of and words.peek(-1).text == "edge"
        if is_on_an_edge and len(ways) == 1:
            return Place(Relation.ON, target)
        if preposition.value not in ("along", "in") or not loose or len(ways) > 1:
            return Place(Relation.SIDE, target.of, ways, loose=loose)
    return Place(relation, target)


def _target(words: Cursor, preposition: str = "") -> Noun | None:
    start = words.at
    if words.sees(Tag.NAME) and words.peek(1).tag is not Tag.NOUN:
        name = words.step()
        return Noun("the", names=(name.value,), plural=name.plural)
    target = noun(words)
    if target and not target.is_definite and not target.brick:
        one_of = target.number == 1 and (target.spots or target.of)
        is_new = target.is_sized or target.det == "another" or (target.det and not target.selects)
        if is_new and not one_of and preposition != "between":
            target = None
    if preposition == "of" and target and not target.is_definite:
        target = None
    if target is None:
        words.at = start
        return None
    return _listed(words, target, always=preposition == "between")


def _listed(words: Cursor, first: Noun, always: bool = False) -> Noun:
    """Add the rest of a list such as "the left end, the middle and the right end"."""
    others, end = [], words.at
    while link := words.take(Tag.BREAK, "comma", "and"):
        words.take(Tag.BREAK, "and")
        other = words.sees(Tag.DET, "the") and noun(words)
        if not other or not (always or words.peek().tag is Tag.BREAK):
            break
        if words.sees(Tag.BREAK, "colon") or (other.brick and not first.brick and not always):
            break
        others.append(other)
        if link.value == "and" or words.peek(-1).value == "and":
            return replace(first, also=tuple(others))
    words.at = end
    return first


def _sides_meant(found: Noun) -> tuple[Way, ...]:
    """Return the directions of a phrase that names only sides, such as "its left side"."""
    if found.kind or found.brick or found.names or found.colours or found.ordinals or found.also:
        return ()
    if found.number and found.sides and not found.spots:
        return ()  # "The back two" are cubes.
    if set(found.spots) - {"side"} or UP in found.sides or DOWN in found.sides:
        return ()
    if found.sides or not found.spots:
        pair = len(found.sides) == 2 and found.sides[0] == opposite(found.sides[1])
        return found.sides if len(found.sides) != 2 or pair or found.spots else ()
    if found.number == 4 or (found.det == "each" and "both" not in found.adjectives):
        return AROUND
    return (LEFT, RIGHT) if is_both(found) else ()


def _bare_side(words: Cursor) -> Place | Heading | None:
    """Parse "left of the tower", "either side of it", or a direction with no preposition."""
    if words.sees(Tag.WAY, *WAYS):
        return Heading(WAYS[words.step().value])
    led = words.peek(-1).means(Tag.VERB, "run", "point")
    if words.peek().text == "away" and (led or words.peek(-1).tag in (Tag.LIMB, Tag.NOUN)):
        words.step()
        return Heading(WAYS["back"])
    if not (words.sees(Tag.SIDE) or words.sees(Tag.DET, "each")) or not (found := noun(words)):
        return None
    if not (ways := _sides_meant(found)):
        return None
    if found.of or len(ways) > 1:
        return Place(Relation.SIDE, found.of, ways)
    if words.peek(-1).text.endswith(("you", "away")) and words.peek(-2).means(Tag.VERB, "be"):
        return Place(Relation.SIDE, None, ways, loose=True)
    is_a_subject = words.sees(Tag.VERB, "be") or words.sees(Tag.BREAK, "colon")
    is_a_subject |= words.sees(Tag.PRONOUN, "it") and words.peek(1).means(Tag.VERB, "be")
    return None if (is_a_subject or found.spots) and not led else Heading(ways[0])


_RULES: tuple[Callable[[Cursor], Phrase | None], ...] = (
    level_phrase, cell_phrase, series, alignment_phrase,
    count_phrase, sizes_phrase, _role, _place, noun,
)  # fmt: skip
