"""Tags the words of brick-by-brick talk with the longest phrases that suit their neighbours."""

import re

from brickparty3d.listener.laying.lexicon import HEADS, PICKERS, STOP, Kind, Word, kind_of, lexicon
from brickparty3d.listener.laying.respelling import spelt

_LONGEST_PHRASE = 9
_NEED_AN_ARTICLE = ("pair", "i", "long", "cube", "unit", "medium", "line", "straight", "tea", "dot")
_NOUNS_ONLY = ("single", "square", "o", "box")
_CUBES = ("cube", "cubes")


def words_of(text: str) -> list[Word]:
    found = spelt(text)
    texts = [word for word, _ in found]
    words: list[Word] = []
    at = 0
    while at < len(texts):
        word = _longest(texts[at : at + _LONGEST_PHRASE + 3], words[-1] if words else STOP)
        if not word.means(Kind.LINK, "idle"):
            words.append(word._replace(at=found[at][1]))
        at += word.text.count(" ") + 1
    return words


def _longest(texts: list[str], before: Word) -> Word:
    for count, meanings in lexicon().matches(texts):
        after = texts[count : count + 3]
        for kind, value in meanings:
            word = Word(kind, value, " ".join(texts[:count]))
            if _TESTS.get(kind, _suits)(word, before, after):
                return word
    text = texts[0]
    if digits := re.match("[0-9]+", text):
        return Word(Kind.NUMBER if text.isdigit() else Kind.ORDINAL, str(int(digits[0][:3])), text)
    return Word(Kind.LINK, "comma", text) if text == "," else Word(Kind.UNKNOWN, text, text)


def _stands_alone(word: Word, before: Word, after: list[str]) -> bool:
    """Return whether a word such as "square" or "3" is a whole name, and not part of a phrase."""
    text, following, kind = word.text, after[0] if after else ".", kind_of(after)
    if text[0].isdigit() or text in _NEED_AN_ARTICLE:
        if not (before.means(Kind.DET, "the") or _needs_no_article(text, before, after)):
            return False
        if kind in PICKERS[:3] and kind_of(after[1:]) in HEADS:
            return False
    if following in _CUBES and kind_of(after[1:]) is Kind.NUMBER:
        return not text.isdigit()
    if before.means(Kind.LINK, "owns") or before.means(Kind.DET, "its"):
        return False
    if before.kind in PICKERS:
        # With no comma, "at the back square flat" begins a brick, but "the back square" is a cube.
        return text in _NOUNS_ONLY and (
            kind is Kind.STANCE or (text, kind) == ("single", Kind.RELATION)
        )
    if text == "stick" and following in ("the", "it", "a", "out"):
        return before.kind is Kind.DET
    is_a_size = following == "x" or (text.isdigit() and following == "by")
    is_an_adjective = kind is Kind.UNIT or (kind is Kind.LIMB and text not in _NOUNS_ONLY)
    return not is_an_adjective and following != "of" and not is_a_size


def _needs_no_article(text: str, before: Word, after: list[str]) -> bool:
    if text == "cube" and before.means(Kind.DET, "a"):
        return True
    if text in ("1 cube", "1 block") and before is STOP:
        return True
    if text[0].isdigit() and text.endswith(" long") and before.means(Kind.LINK, "stop", "then"):
        return True
    if text == "i" and before.governs:
        return kind_of(after) is Kind.LINK or after[0] in _CUBES
    opens = before.kind is Kind.LINK or (text == "i" and before.kind is Kind.STANCE)
    return opens and kind_of(after) is Kind.STANCE and text != "straight"


def _is_a_name(word: Word, before: Word, after: list[str]) -> bool:
    """Return whether words such as "2 1" or "3 line" are a name, and not a count and a noun."""
    is_a_count = word.text.endswith(" 1") and after[:1] in (["row"], ["cube"], ["arm"], ["block"])
    if is_a_count or before.means(Kind.DET, "its"):
        return False
    if not word.text[0].isdigit() or " x " in word.text or word.text.endswith(("stick", "bar")):
        return True
    is_counted = before.kind in (Kind.SPOT, Kind.NUMBER) or kind_of(after) is Kind.NUMBER
    if word.text.endswith(" 1") and is_counted:
        return False
    return before.kind not in (Kind.SIDE, Kind.ORDINAL) or before.value in ("left", "right")


def _is_a_stance(word: Word, _before: Word, after: list[str]) -> bool:
    if word.text.endswith("letter"):
        return kind_of(after) is not Kind.BRICK
    if word.text == "on its end":
        return kind_of(after) is not Kind.UNIT
    if word.text in ("on its back", "on its front") and _goes_on(after):
        # "On its back left corner" is a place, and "on its back toe up" is not.
        is_stressed = after[0] == "right" and kind_of(after[1:]) is Kind.RELATION
        return kind_of(after) is Kind.LIMB or after[0] == "3" or after[1:2] == ["of"] or is_stressed
    return True


def _is_a_relation(word: Word, before: Word, after: list[str]) -> bool:
    if word.text in ("on the top", "on top", "on the very top") and _goes_on(after):
        return word.text == "on top" and kind_of(after) is not Kind.UNIT
    if word.text == "up to":
        return not before.text.startswith(("step", "going", "stair"))
    if word.text == "stacked on":
        return kind_of(after[1:]) is not Kind.OWNER
    if word.text == "extending":
        return kind_of(after) is Kind.DET
    if word.value == "near":
        has_a_target = kind_of(after) in (Kind.DET, Kind.BRICK) or after[:1] == ["it"]
        return has_a_target and before.kind is not Kind.DET
    if word.text in ("back of", "in front", "next to"):
        return before.kind is not Kind.DET and [word.text, *after[:1]] != ["in front", "row"]
    return True


def _suits(word: Word, before: Word, after: list[str]) -> bool:
    """Return whether a phrase is not the chance meeting of words that belong to others."""
    text = word.text
    if word.means(Kind.OWNER, "them") and text in ("sticks", "bars", "pieces", "rods"):
        return before.kind is Kind.DET
    if text == "step" and before.text == "a" and after[:1] in (["on"], ["at"]):
        return True
    if word.kind is Kind.UNIT and text in ("step", "well", "place"):
        is_the = before.means(Kind.LINK, "owns") or before.means(Kind.DET, "the", "that", "its")
        is_picked = before.kind is Kind.SIDE or (text == "place" and before.kind in PICKERS)
        return is_the or (text != "well" and is_picked)
    if word.kind is Kind.VERB and text.startswith(("end ", "ending ")):
        return before.kind is Kind.LINK
    if word.means(Kind.LINK, "idle") and text.startswith("right "):
        return before.kind is Kind.LINK
    if text == "level with":
        return before.kind is not Kind.ORDINAL
    if word.kind is Kind.SIDE and text.startswith(("near", "clos")) and " " not in text:
        return before.kind is Kind.DET or after[:1] not in (["the"], ["it"], ["that"])
    if word.kind is Kind.SIDE and text.endswith(" hand"):
        return _goes_on(after)
    if word.means(Kind.AXIS, "x", "z") and (" to " not in text or text.startswith("the")):
        return not _goes_on(after)
    return True


def _goes_on(after: list[str]) -> bool:
    return kind_of(after) in (*HEADS, Kind.SIDE, Kind.SPOT, Kind.NUMBER)


_TESTS = {
    Kind.MAYBE: _stands_alone,
    Kind.BRICK: _is_a_name,
    Kind.STANCE: _is_a_stance,
    Kind.RELATION: _is_a_relation,
}
