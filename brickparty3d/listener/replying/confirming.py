"""Recognises a message that only agrees with what is built, and so needs no question."""

import re
from collections.abc import Callable
from math import prod

from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.listener.following import Message
from brickparty3d.listener.letters import looks_like
from brickparty3d.listener.phrases import LETTERS
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import DOWN, X, Y, is_symmetric, islands, moved

_CONTENT = re.compile(
    r"\b(?:is|are|'s) (?:fine|ok|okay|good|perfect)\b|\b(?:works|will do|anywhere)\b"
    r"|n'?t (?:really )?matter"
    r"|^(?:yes|yep|yeah|good|great|nice|perfect),? that(?:'?s| is)\b"
)
# With one of these, a message may be about some other part, or tell more than can be checked.
_UNCHECKED = (
    Tag.NAME, Tag.NOUN, Tag.BRICK, Tag.LIMB, Tag.COLOUR, Tag.SIDE, Tag.SPOT, Tag.WAY, Tag.ALIGN,
    Tag.STANCE, Tag.DIMENSION,
)  # fmt: skip
_SPARING = re.compile(r"leave [\w ]+ alone|(?:don'?t|do not) touch [\w ]+")
_MOST_WORDS = 6
_QUIET_VERBS = ("be", "make", "lay", "stand", "point")


def _is_flat(scene: Scene) -> bool:
    return extent(scene.parts[-1].cubes)[Y] == 1


def _is_on_top(scene: Scene) -> bool:
    last = scene.parts[-1].cubes
    return bool(moved(last, DOWN) & (scene.cubes - last))


_FACTS: dict[str, Callable[[Scene], bool]] = {
    "flat": _is_flat,
    "lying": _is_flat,
    "lay": _is_flat,
    "upright": lambda scene: not _is_flat(scene),
    "stand": lambda scene: not _is_flat(scene),
    "piled": lambda scene: not _is_flat(scene) or _is_on_top(scene),
    "top": _is_on_top,
    "up": lambda scene: not _is_flat(scene) or _is_on_top(scene),
    "ground": lambda scene: bounds(scene.parts[-1].cubes)[0][Y] == scene.floor,
    "floating": lambda scene: scene.hovering > 0,
    "beside": lambda scene: len(islands(scene.cubes)) == 1 and not _is_on_top(scene),
    "diagonal": lambda scene: len(islands(scene.cubes)) > 1,
}


def is_content(message: Message) -> bool:
    """Return whether a message is like "either side is fine" or "yes, that's the one"."""
    is_short = len(message.text.split()) <= _MOST_WORDS
    return bool(is_short and _CONTENT.search(message.text)) and not any(
        token.tag is Tag.FIX or token.text == "but" or _asks_for_more(token)
        for token in message.tagged[0]
        if token.text != "one"
    )


def is_borne_out(message: Message, scene: Scene) -> bool:
    """Return whether a message is like "flat, not on top", and the latest part is so already."""
    tokens = message.tagged[0]
    if _asks_for_a_mirror(tokens):
        is_a_box = len(scene.cubes) == prod(scene.size)  # A box is symmetric by nature.
        return not is_a_box and scene.size[X] > 2 and is_symmetric(scene.cubes, X)
    if _SPARING.fullmatch(message.text.strip(" .!")):
        return True
    facts, is_denied, is_a_likeness = [], False, False
    for token in tokens:
        is_a_likeness |= token.means(Tag.ASIDE, "like")
        if token.tag is Tag.NOUN and token.value in LETTERS:
            views = (scene.cubes, scene.parts[-1].cubes)
            facts.append(any(looks_like(token.value, cubes) for cubes in views) != is_denied)
        elif is_a_likeness and token.tag is Tag.NAME:
            continue
        elif token.value in _FACTS and token.tag not in (Tag.NAME, Tag.SIDE):
            facts.append(_FACTS[token.value](scene) != is_denied)
        elif token.tag in _UNCHECKED or _asks_for_more(token) or _is_another_place(token):
            return False
        is_denied = token.means(Tag.MARK, "not") or (is_denied and token.tag is not Tag.BREAK)
    return bool(facts) and all(facts)


def _asks_for_a_mirror(tokens: list[Token]) -> bool:
    """Return whether words ask for the other side to match, and for nothing new."""
    is_a_mirror = any(token.means(Tag.VERB, "mirror") for token in tokens)
    is_a_copy = any(t.means(Tag.VERB, "repeat") or t.means(Tag.MARK, "same") for t in tokens)
    is_sided = any(token.value in ("left", "right", "other", "half") for token in tokens)
    is_more = any(t.tag is Tag.NUMBER or t.value in ("front", "back", "top") for t in tokens)
    return (is_a_mirror or (is_a_copy and is_sided)) and not is_more


def _is_another_place(token: Token) -> bool:
    return token.tag is Tag.PREP and token.value not in ("on", "at", "to", "in")


def _asks_for_more(token: Token) -> bool:
    is_an_order = token.tag is Tag.VERB and token.value not in _QUIET_VERBS
    return is_an_order or token.tag is Tag.NUMBER or token.value in ("more", "another", "same")
