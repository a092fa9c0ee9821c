"""Settles the sense of a word by the few words round it, before any phrase is parsed."""

from collections.abc import Iterator

from brickparty3d.listener.tokens import END, Token
from brickparty3d.listener.vocabulary import Tag

_STARTS_A_THING = ("a", "another")
_COURSES = ("row", "layer")
_OVER = ("off", "out", "over", "past")
_NAMING = (Tag.DET, Tag.PRONOUN)
_RESTING = ("stands", "rests", "sits", "standing", "resting", "sitting", "perched", "balanced")
_MODELS = ("left", "right", "other", "previous")
_HEIGHTS = ("high", "tall")


def resensed(tokens: list[Token]) -> Iterator[Token]:
    """Yield the tokens, with a new meaning for each that its neighbours show to have one."""
    padded = [END, END, *tokens, END, END, END, END]
    for at in range(2, len(tokens) + 2):
        token, before, ahead = padded[at], padded[at - 1], padded[at + 1 : at + 5]
        if sense := _verb(token, before, ahead) or _other(token, padded[at - 2 : at], ahead):
            yield token._replace(tag=sense[0], value=sense[1])
        else:
            yield from _spelt_out(token, before, ahead)


def _spelt_out(token: Token, before: Token, ahead: list[Token]) -> list[Token]:
    """Return the words that one stands for: "one of six" is "a stack of six"."""
    is_a_height = ahead[0].means(Tag.PREP, "of") and ahead[1].tag is Tag.NUMBER
    if token.text == "one" and is_a_height and before.tag not in (Tag.DET, Tag.ADJECTIVE):
        return [Token(Tag.DET, "a", "a"), Token(Tag.NOUN, "stack", "stack")]
    if token.value == "dot" and ahead[0].tag is Tag.DIMENSION:
        return [Token(Tag.NUMBER, "1", token.text)]
    if token.text in ("centre", "center") and before.tag is Tag.BREAK and ahead[0].value == "a":
        return [Token(Tag.ALIGN, "centred", token.text), Token(Tag.VERB, "add", "put")]
    is_held_up = before.text in _RESTING and ahead[0].tag is Tag.NUMBER and ahead[0].value != "1"
    is_held_up |= before.text in ("sits", "stands", "rests") and ahead[0].value == "a"
    if token.text == "on" and is_held_up:
        return [Token(Tag.BREAK, "and"), Token(Tag.PREP, "under", "on")]
    is_extra = ahead[0].tag is Tag.NUMBER and ahead[1].tag is Tag.BREAK
    if token.text == "plus" and is_extra and before.tag in (Tag.NOUN, Tag.NAME, Tag.SPOT):
        return [Token(Tag.VERB, "be", "gets"), Token(Tag.DET, "another", "another")]
    if token.text == "end with" and before.tag in (Tag.NUMBER, Tag.DET, Tag.SIDE, Tag.SPOT):
        return [Token(Tag.SPOT, "end", "end"), Token(Tag.PREP, "with", "with")]
    is_carried = ahead[0].means(Tag.DET, "a") and before.tag is not Tag.VERB
    if token.text in ("carry", "carries", "support", "supports", "carrying") and is_carried:
        return [Token(Tag.BREAK, "and"), Token(Tag.PREP, "top", "with")]
    if token.text == "back" and ahead[0].text in ("out", "down", "up") and before.tag is Tag.VERB:
        return []
    is_a_model = ahead[0].text == "the" and (
        ahead[1].tag is Tag.ORDINAL or ahead[1].value in _MODELS
    )
    if token.text == "like" and is_a_model:
        return [Token(Tag.MARK, "same", "like"), Token(Tag.PREP, "for")]
    if token.text in ("side on", "edge on") and before.tag in (Tag.SIDE, Tag.DET, Tag.SPOT):
        return [Token(Tag.SPOT, "side", token.text[:4]), Token(Tag.PREP, "on", "on")]
    if token.text in ("single", "singles") and ahead[0].tag in (Tag.BREAK, Tag.PREP):
        return [token._replace(plural=False), Token(Tag.NOUN, "cube", "", token.plural)]
    if token.value == "there" and before.means(Tag.VERB, "run"):
        return [Token(Tag.PREP, "after", token.text)]
    if token.text == "top" and before.text == "," and ahead[0].value == "middle":
        return [Token(Tag.PREP, "top", "top"), Token(Tag.PREP, "at"), Token(Tag.DET, "the", "the")]
    is_a_height = ahead[0].tag is Tag.NUMBER and ahead[1].tag in (Tag.PREP, Tag.BREAK)
    if token.text == "more" and before.value == "1" and is_a_height:
        return [token, Token(Tag.NOUN, "stack"), Token(Tag.PREP, "of")]
    if token.text == "stacked on":
        return [Token(Tag.STANCE, "piled", "stacked"), Token(Tag.PREP, "top", "on")]
    is_last = ahead[0] == END or (before.tag is Tag.NOUN and ahead[0].tag is Tag.BREAK)
    if token.text == "turn" and ahead[0].tag is Tag.SIDE and ahead[1].text == "and":
        return [Token(Tag.STANCE, "crosswise", "turn")]
    if before.text == "turn" and token.tag is Tag.SIDE and ahead[0].text == "and":
        return []
    if token.text == "first" and before.tag in (Tag.NOUN, Tag.COLOUR) and is_last:
        return []
    is_indefinite = token.plural or before.means(Tag.DET, "a") or before.tag is Tag.NUMBER
    if (
        token.text.startswith(("single ", "lone "))
        and token.value in ("dot", "cube")
        and is_indefinite
    ):
        return [
            Token(Tag.ADJECTIVE, "single", "single"),
            Token(Tag.NOUN, "cube", token.text.split()[1], token.plural),
        ]
    is_counted = token.tag is Tag.NUMBER and before.tag in (Tag.BREAK, Tag.VERB)
    if is_counted and is_a_height and ahead[2].tag in (Tag.BREAK, Tag.PREP):
        return [token, Token(Tag.NOUN, "stack", "stacks", plural=True)]
    is_over = ahead[0].tag is Tag.NUMBER and any(t.text in _OVER for t in ahead[1:3])
    if token.text in ("hanging", "hangs", "sticking", "poking") and is_over:
        return [Token(Tag.ALIGN, "out", token.text)]
    if token.text == "left with" and before.tag in (Tag.DET, Tag.SIDE):
        return [Token(Tag.SIDE, "left", "left"), Token(Tag.PREP, "with", "with")]
    if token.text == "make that" and (ahead[0].tag is Tag.NOUN or ahead[0].value == "again"):
        return [Token(Tag.VERB, "add", "make"), Token(Tag.DET, "this", "that")]
    if token.means(Tag.DET, "its") and ahead[0].value in ("mirror", "same"):
        return []
    if token.means(Tag.DET, "a") and ahead[0].tag is Tag.ORDINAL and ahead[1].value not in _COURSES:
        return [token._replace(value="another")]
    is_another = token.tag is Tag.ORDINAL and before.means(Tag.DET, "a")
    return [] if is_another and ahead[0].value not in _COURSES else [token]


def _brings_a_thing(ahead: list[Token]) -> bool:
    """Return whether words go on as the object of a verb does: "a tower", "two more", "3 red"."""
    first, second, third = ahead[:3]
    is_counted = second.tag is Tag.COLOUR or second.means(Tag.MARK, "more")
    is_counted |= second.value == "cube" and second.plural and third.text not in _HEIGHTS
    return first.means(Tag.DET, *_STARTS_A_THING) or (first.tag is Tag.NUMBER and is_counted)


def _verb(token: Token, before: Token, ahead: list[Token]) -> tuple[Tag, str] | None:
    is_modified = before.tag in (Tag.DET, Tag.ADJECTIVE, Tag.COLOUR, Tag.STANCE)
    if token.text in ("stack", "pile", "stick") and not is_modified and _brings_a_thing(ahead):
        is_a_bar = token.text == "stick" and before.tag is Tag.NUMBER
        return None if is_a_bar else (Tag.VERB, "add" if token.text == "stick" else "stack")
    if token.text == "dot" and before.tag is Tag.BREAK and ahead[0].tag in (Tag.NUMBER, Tag.NOUN):
        return Tag.VERB, "add"
    if token.means(Tag.MARK, "owns"):
        after, later = ahead[:2]
        is_owned = after.tag is Tag.NUMBER and later.tag in (Tag.SIDE, Tag.SPOT, Tag.LIMB)
        states = after.tag in (Tag.DET, Tag.NUMBER, Tag.PREP, Tag.VERB, Tag.STANCE, Tag.MARK)
        return (Tag.VERB, "be") if states and not is_owned else None
    if token.text == "its" and ahead[0].tag is Tag.PREP and ahead[0].value != "top":
        return Tag.VERB, "be"
    if token.means(Tag.VERB, "reset") and token.text.split()[0].endswith("ing"):
        return Tag.VERB, "run"
    return None


def _other(token: Token, behind: list[Token], ahead: list[Token]) -> tuple[Tag, str] | None:
    before, after = behind[-1], ahead[0]
    if token.text == "after" and after.tag in (Tag.NUMBER, Tag.BREAK) and before.tag is Tag.BREAK:
        return Tag.BREAK, "then"
    is_at_corners = after.value == "each" and ahead[1].tag is Tag.SIDE and ahead[2].text == "corner"
    if token.text == "at" and before.value in ("cube", "dot") and is_at_corners:
        return Tag.PREP, "top" if ahead[1].value in ("front", "back") else token.value
    if token.text == "floor" and before.tag is Tag.NUMBER and behind[0].means(Tag.MARK, "by"):
        return Tag.NOUN, "slab"
    is_of_a_body = before.text in ("his", "her") or (before.value == "owns" and after.value == "be")
    if token.text == "back" and is_of_a_body and after.tag not in (Tag.NOUN, Tag.SIDE, Tag.SPOT):
        return Tag.NAME, "back"
    if token.text in ("joins", "connects", "links", "bridges") and after.tag in _NAMING:
        return Tag.PREP, "between"
    if token.text == "r" and before.plural:
        return Tag.VERB, "be"
    if token.text in ("face on", "outside") and after.tag in _NAMING:
        return Tag.PREP, "on" if token.text == "face on" else "after"
    if token.text in ("height", "heights") and before.text == "at" and after.tag is Tag.NUMBER:
        return Tag.NOUN, "layer"
    if token.text == "symmetrically" and before.tag is Tag.PRONOUN:
        return Tag.VERB, "mirror"
    if token.text == "twin" and after.plural:
        return Tag.NUMBER, "2"
    is_a_length = before.tag is Tag.NUMBER or (
        before.value == "cube" and behind[0].tag is Tag.NUMBER
    )
    if token.text == "along" and is_a_length and after.tag is Tag.BREAK:
        return Tag.DIMENSION, "long"
    if token.text == "single" and after.value == "gap":
        return Tag.NUMBER, "1"
    if token.text == "down" and before.tag is Tag.NOUN and ahead[1].value == "middle":
        return Tag.PREP, "in"
    if token.text == "face" and before.text == "the" and after.tag is Tag.BREAK:
        return Tag.NAME, "face"
    if token.text == "stick" and before.tag is Tag.BREAK and after.tag is Tag.NUMBER:
        return Tag.VERB, "add"
    if token.value == "notch" and after.means(Tag.NOUN, "stack", "wall"):
        return Tag.NAME, token.text
    if token.text == "skip" and after.means(Tag.DET, "each", "the"):
        return Tag.MARK, "except"
    if token.text == "faces" and before.tag in (Tag.NUMBER, Tag.DET, Tag.SIDE):
        return Tag.SPOT, "side"
    if token.text == "across" and after.means(Tag.DET, "the"):
        return Tag.PREP, "along"
    if token.value == "beside" and before.tag is Tag.NUMBER and after.plural:
        return Tag.STANCE, "line"
    if token.text == "one" and after.text == "is" and ahead[1].tag is Tag.COLOUR:
        return Tag.PRONOUN, "it"
    is_a_part = after.tag in (Tag.NOUN, Tag.NAME) and after.value in ("cube", "stack", "row")
    if token.tag is Tag.LIMB and is_a_part and before.tag is not Tag.DET:
        return Tag.NAME, token.text
    is_an_item = after.text in ("at", "on", "in") and ahead[1].tag is Tag.DET
    if token.text == "one" and before.tag is Tag.SIDE and is_an_item and ahead[2].tag is Tag.SIDE:
        return Tag.NUMBER, "1"
    is_measured = after.tag is Tag.NUMBER or (before.tag is Tag.NUMBER and after.tag is Tag.BREAK)
    if token.text == "large" and is_measured and before.tag is not Tag.DET:
        return Tag.DIMENSION, "x"
    if token.text == "one" and before.value == "same":
        return Tag.NOUN, "one"
    if token.text == "stack" and before.value == "same":
        return Tag.NOUN, "stack"
    if token.text in ("tip", "tips") and (before.value == "each" or token.plural):
        return Tag.SPOT, "end"
    if token.text == "one" and before.means(Tag.DET, "a"):
        return Tag.NUMBER, "1"
    if token.text == "one" and before.tag in (Tag.ORDINAL, Tag.SIDE, Tag.SPOT):
        is_followed = after.value == "stack" and ahead[1].text == "of" and behind[0].text == "the"
        return (Tag.NOUN, "one") if is_followed or _verb(after, token, ahead[1:]) else None

    return None
