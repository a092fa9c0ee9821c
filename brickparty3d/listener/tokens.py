"""Turns a message into tagged words, and settles by its neighbours a word with two meanings."""

import re
from typing import NamedTuple

from brickparty3d.listener.spelling import WORD, normalised
from brickparty3d.listener.vocabulary import LONGEST_PHRASE, Tag, mended, stems, vocabulary

COMPASS = ("north", "east", "south", "west")
_SEEN_FACING_NORTH = ("back", "right", "front", "left")
_ODD_PLURALS = {"teeth": "tooth", "feet": "foot", "shelves": "shelf"}


class Token(NamedTuple):
    tag: Tag
    value: str
    text: str = ""
    plural: bool = False

    def means(self, tag: Tag, *values: str) -> bool:
        return self.tag is tag and (not values or self.value in values)


END = Token(Tag.BREAK, "stop")


def tokens_of(message: str, facing: str = "north") -> tuple[list[Token], str]:
    """Return a message's tokens, and the compass point that its speaker ends up facing."""
    tagged = _tagged(_swapped([mended(word) for word in _words(message)]))
    tokens: list[Token] = []
    for at, token in enumerate(tagged):
        before = tokens[-1] if tokens else END
        after, later = [*tagged[at + 1 : at + 3], END, END][:2]
        if token.value in COMPASS and before.text in ("facing", "face", "look"):
            facing = token.value
            tokens.pop()
        elif settled := _settled(token, before, after, later):
            tokens.append(_seen_facing(settled, facing))
    return tokens, facing


def _words(message: str) -> list[str]:
    words: list[str] = []
    for word in WORD.findall(normalised(message)):
        if word.isascii() and word.isdigit() and 3 < len(word) <= 12 and "00" not in word:
            words += word  # This is a run of heights, such as 32413.
        elif word.endswith("'s") and word[0].isalpha() and (word,) not in vocabulary().same_as:
            words += [word[:-2], "'s"]
        else:
            words.append(word)
    return words


def _swapped(words: list[str]) -> list[str]:
    # "The left hand", with no side or corner after it, is "the left end" misheard.
    before, after = ["", *words], [*words[1:], "."]
    words = [
        "end"
        if word == "hand" and last in ("left", "right") and ahead in (".", ",", "of")
        else word
        for last, word, ahead in zip(before, words, after, strict=False)
    ]
    same_as, result, at = vocabulary().same_as, [], 0
    while at < len(words):
        phrases = (tuple(words[at : at + n]) for n in range(LONGEST_PHRASE, 0, -1))
        phrase = next((each for each in phrases if each in same_as), None)
        result += list(same_as[phrase]) if phrase else [words[at]]
        at += len(phrase) if phrase else 1
    return result


def _tagged(words: list[str]) -> list[Token]:
    meanings, tokens, at = vocabulary().meanings, [], 0
    while at < len(words):
        for count in range(min(LONGEST_PHRASE, len(words) - at), 0, -1):
            if token := _looked_up(tuple(words[at : at + count]), meanings):
                after = _looked_up(tuple(words[at + count : at + count + 1] or ["."]), meanings)
                is_a_place = after and after.tag in (Tag.SIDE, Tag.SPOT, Tag.NOUN, Tag.LIMB)
                # "On its back" is a stance, unless it goes on as "on its back left corner".
                if not (is_a_place and token.text.startswith("on its")):
                    break
        token = token or _unlisted(words[at])
        # "The I" is a brick, where "I" is only the speaker.
        if token.text == "i" and words[at - 1 : at] == ["the"]:
            token = Token(Tag.BRICK, "four", "I")
        if token.tag is not Tag.FILLER:
            tokens.append(token)
        at += count
    return tokens


def _looked_up(
    phrase: tuple[str, ...], meanings: dict[tuple[str, ...], tuple[Tag, str]]
) -> Token | None:
    if phrase in meanings:
        tag, value = meanings[phrase]
        return Token(tag, phrase[0] if tag is Tag.NAME else value, " ".join(phrase))
    for stem in stems(phrase[-1]):
        tag, value = meanings.get((*phrase[:-1], stem), (Tag.NAME, ""))
        plural = phrase[-1].endswith("s")
        if tag is Tag.NOUN and value == "stack" and not plural:
            return Token(Tag.VERB, "stack", " ".join(phrase))
        if tag is Tag.VERB or (plural and tag not in (Tag.FILLER, Tag.BREAK, Tag.DET, Tag.NAME)):
            return Token(tag, value, " ".join(phrase), plural)
    for stem in stems(phrase[0]) if len(phrase) == 2 else ():
        tag, value = meanings.get((stem, phrase[1]), (Tag.NAME, ""))
        if tag is Tag.VERB:
            return Token(tag, value, " ".join(phrase))
    return None


def _unlisted(word: str) -> Token:
    if digits := re.match(r"[0-9]+", word):
        ending = word[digits.end() :]
        tag = Tag.ORDINAL if ending in ("st", "nd", "rd", "th") else Tag.NUMBER
        return Token(tag, str(int(digits[0][:4])), word, ending in ("s", "'s"))
    if word in _ODD_PLURALS:
        return Token(Tag.NAME, _ODD_PLURALS[word], word, True)
    plural = word.endswith("s") and not word.endswith("ss")
    return Token(Tag.NAME, word.removesuffix("s") if plural else word, word, plural)


_MODIFIERS = (Tag.DET, Tag.ADJECTIVE, Tag.COLOUR, Tag.SIDE, Tag.SPOT, Tag.ORDINAL, Tag.NUMBER)
_COUNTED = (Tag.NOUN, Tag.COLOUR, Tag.DIMENSION, Tag.ALIGN)


def _settled(token: Token, before: Token, after: Token, later: Token) -> Token | None:
    """Return the token with the meaning that its neighbours give it, or None if it has none."""

    def meaning(tag: Tag, value: str) -> Token:
        return token._replace(tag=tag, value=value)

    text, opens = token.text, before.tag in (Tag.BREAK, Tag.FIX)
    modified = before.tag in _MODIFIERS
    if text == "ones" or (text == "one" and _is_a_noun(before, after)):
        return meaning(Tag.NOUN, "one")
    if text == "right" and not before.means(Tag.DET) and not before.means(Tag.PREP, "to", "on"):
        led = before.value in ("run", "point") or before.tag in (Tag.ALIGN, Tag.SIDE)
        led |= before.text in ("go", "goes") and after.text in ("with", "from", "for", "to")
        led |= after.text == "from" and (before.tag is Tag.NUMBER or before.value == "cube")
        stressed = after.tag in (Tag.PREP, Tag.WAY) and after.value not in ("of", "and")
        if (stressed and not led) or (
            before == END
            and (
                after.tag in (Tag.BREAK, Tag.DET, Tag.ASIDE, Tag.PRONOUN)
                and after != END
                and after.value != "colon"
            )
        ):
            return None
    if token.means(Tag.NOUN, "stack") and text in ("stack", "pile") and not modified:
        is_noun = after.means(Tag.PREP, "of") or after.means(Tag.DIMENSION)
        is_noun |= after.tag is Tag.NUMBER and later.means(Tag.VERB, "be")
        return token if is_noun or before.tag is Tag.STANCE else meaning(Tag.VERB, "stack")
    if text == "point" and before.tag is Tag.DET:
        return meaning(Tag.LIMB, "stem")
    if text == "down" and after.means(Tag.DET, "the") and later.tag in (Tag.SIDE, Tag.ORDINAL):
        return meaning(Tag.PREP, "along")
    if token.tag is Tag.VERB and before.means(Tag.DET, "a", "the", "its"):
        return meaning(Tag.NOUN, "row") if text == "run" else _as_a_name(token)
    if text == "next" and not before.means(Tag.DET) and after.tag not in (Tag.NOUN, Tag.NUMBER):
        return meaning(Tag.BREAK, "then")
    if text in ("first", "last") and opens and after.tag in (Tag.VERB, Tag.DET, Tag.BREAK):
        stated = after.means(Tag.VERB, "be") or after.means(Tag.BREAK, "colon")
        return token if stated and after.text != "there is" else meaning(Tag.BREAK, "then")
    if text == "floor" and (before.tag in (Tag.ORDINAL, Tag.SIDE, Tag.SPOT) or before.text == "a"):
        return meaning(Tag.NOUN, "layer")
    if token.means(Tag.NOUN, "ground") and (after.text in ("floor", "layer", "row") or opens):
        return meaning(Tag.SIDE, "down") if after.tag is Tag.NOUN else meaning(Tag.NOUN, "layer")
    if text == "its" and (after.tag in (Tag.DET, Tag.ASIDE) or (opens and after.tag is Tag.NUMBER)):
        return meaning(Tag.VERB, "be")
    if text == "like" and (opens or before.tag is Tag.VERB) and after.tag is not Tag.DET:
        return None
    if text == "like" and (before.means(Tag.MARK, "same") or before.value in ("add", "make")):
        return meaning(Tag.PREP, "for") if before.tag is Tag.MARK else None
    if text == "like" and before.text == "there is":
        return None
    if text == "no" and after.tag in (Tag.NOUN, Tag.NAME, Tag.LIMB, Tag.SPOT):
        return meaning(Tag.MARK, "except" if after.tag is Tag.SPOT else "not")
    if text == "straight" and after.text == "out":
        return None
    if text == "straight" and after.tag in (Tag.NOUN, Tag.WAY, Tag.PREP, Tag.DIMENSION, Tag.SIDE):
        return None
    if (
        token.means(Tag.MARK, "by")
        and after.tag is Tag.NUMBER
        and before.tag in (Tag.DIMENSION, Tag.ADJECTIVE)
    ):
        return None
    if text == "square" and before.tag is Tag.SPOT and after.tag is not Tag.NOUN:
        return meaning(Tag.NOUN, "cube")
    if text == "or" or (token.tag is Tag.NUMBER and after.text == "or" and later.tag is Tag.NUMBER):
        return None
    if text == "for" and before.tag is after.tag is Tag.NUMBER and before.value == after.value:
        return meaning(Tag.MARK, "by")
    if text == "rest" and not before.means(Tag.DET):
        return meaning(Tag.VERB, "add")
    if text == "backwards" and before.value not in ("run", "point") and before.tag is not Tag.LIMB:
        return token if before.tag is Tag.NUMBER else meaning(Tag.STANCE, "reversed")
    if token.value == "undo" and after.means(Tag.BREAK, "comma") and later.tag in _MODIFIERS[2:]:
        return meaning(Tag.FIX, "fix")
    if token.means(Tag.BRICK, "dot") and token.plural:
        return meaning(Tag.NOUN, "cube")
    if text == "lower" and before.means(Tag.DET, "a", "another"):
        return meaning(Tag.ADJECTIVE, "short")
    if text == "x" and before.tag is Tag.DET:
        return meaning(Tag.NOUN, "plus")
    if text == "plus" and not modified and after.tag in (Tag.NUMBER, Tag.DET, Tag.ORDINAL):
        return meaning(Tag.BREAK, "and")
    if token.means(Tag.NOUN, "plus") and before.means(Tag.NOUN, "plus"):
        return None
    if text == "u" and not modified and before.text != "of" and after.text != "shape":
        return None
    if text == "top" and opens and after.tag in (Tag.DET, Tag.PRONOUN):
        return meaning(Tag.PREP, "top")
    if text in ("near", "nearest", "closest") and after.tag is Tag.DET:
        return meaning(Tag.PREP, "at")
    if text == "across" and after.tag in (Tag.DET, Tag.PRONOUN) and before.tag is not Tag.NUMBER:
        return meaning(Tag.PREP, "along")
    if text == "inside" and after.tag in (Tag.DET, Tag.PRONOUN):
        return meaning(Tag.PREP, "in")
    return token


def _as_a_name(token: Token) -> Token:
    return token if token.value in ("mirror", "repeat") else Token(Tag.NAME, token.text, token.text)


def _is_a_noun(before: Token, after: Token) -> bool:
    """Return whether "one" stands for a thing, as in "the tall one", and is not a count."""
    if after.tag in _COUNTED or after.means(Tag.MARK, "more", "less", "by", "greater"):
        return False
    if before.tag in (Tag.SIDE, Tag.SPOT, Tag.ADJECTIVE):
        return after.text not in ("high", "tall", "long", "shorter", "taller")
    return before.tag in (Tag.DET, Tag.COLOUR, Tag.ORDINAL, Tag.BRICK)


def _seen_facing(token: Token, facing: str) -> Token:
    """Put a direction in the terms of someone who faces north."""
    if token.tag not in (Tag.SIDE, Tag.WAY, Tag.PREP):
        return token
    if token.value in COMPASS:
        return token._replace(value=_SEEN_FACING_NORTH[COMPASS.index(token.value)])
    if token.value in _SEEN_FACING_NORTH:
        turned = _SEEN_FACING_NORTH.index(token.value) + COMPASS.index(facing)
        return token._replace(value=_SEEN_FACING_NORTH[turned % 4])
    return token


class Cursor:
    """A place in a list of tokens, for a parser that may step back."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.at = 0

    def peek(self, ahead: int = 0) -> Token:
        at = self.at + ahead
        return self.tokens[at] if 0 <= at < len(self.tokens) else END

    def sees(self, tag: Tag, *values: str) -> bool:
        return self.at < len(self.tokens) and self.peek().means(tag, *values)

    def take(self, tag: Tag, *values: str) -> Token | None:
        return self.step() if self.sees(tag, *values) else None

    def step(self) -> Token:
        self.at += 1
        return self.peek(-1)

    def number(self) -> int | None:
        token = self.take(Tag.NUMBER)
        return int(token.value) if token else None
