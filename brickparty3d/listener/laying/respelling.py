"""Spells the words of a message as the vocabulary of bricks does: with digits, and "'s" apart."""

from brickparty3d.listener.laying.lexicon import HEADS, PICKERS, Kind, kind_of, lexicon
from brickparty3d.listener.spelling import WORD, respelt
from brickparty3d.listener.vocabulary import Tag, vocabulary

_SPELLINGS = {
    "(": ",", ")": ",", "=": ":", "w": "with", "'re": "are", "'ll": "will", "'ve": "have",
    "'t": "not", "'d": "would", "thats": "that is", "theres": "there is", "peace": "piece",
    "roll": "row", "couple": "2", "ls": "l 's", "ts": "t 's", "zs": "z 's", "ss": "s 's",
    "os": "o 's", "js": "j 's", "dominos": "domino 's", "zigzags": "zigzag 's",
    "snakes": "snake 's",
}  # fmt: skip
_MISHEARD_NUMBERS = {"to": "2", "too": "2", "free": "3", "tree": "3", "for": "4", "fore": "4"}
_NUMBERED_NOUNS = ("stick", "bar", "piece", "long")
_SHORT_FOR_IS = ("it", "that", "there", "what", "he", "here")
_PLURAL_NAMES = ("ones", "pieces", "sticks", "bars", "squares")


def spelt(text: str) -> list[tuple[str, int]]:
    """Return each word of a normalised text, with the character at which it begins."""
    words = [
        (part, found.start())
        for found in WORD.finditer(text)
        for part in _with_its_ending_apart(found[0])
    ]
    result: list[tuple[str, int]] = []
    for number, (word, at) in enumerate(words):
        after = [_plain(each) for each, _ in words[number + 1 : number + 4]]
        result += [
            (each, at) for each in _here(word, result[-1][0] if result else "", after).split()
        ]
    return result


def _with_its_ending_apart(word: str) -> list[str]:
    is_an_owner = word[0].isdigit() and word.endswith("s") and word[-2].isdigit()
    return [word[:-1], "'s"] if is_an_owner else word.replace("'", " '").split()


def _plain(word: str) -> str:
    tag, value = vocabulary().meanings.get((word,), (Tag.NAME, word))
    return value if tag is Tag.NUMBER else _SPELLINGS.get(word, word)


def _here(word: str, last: str, after: list[str]) -> str:
    following = after[0] if after else ""
    if word == "'s" and (last in _SHORT_FOR_IS or following in ("a", "an", "the")):
        return "is"
    if word in _PLURAL_NAMES and _lacks_an_apostrophe(word, last, after):
        return f"{_plain(word[:-1])} 's"
    if (last, word) == ("the", "is"):
        return "i 's"
    if word in _MISHEARD_NUMBERS and last == "the" and following in _NUMBERED_NOUNS:
        return _MISHEARD_NUMBERS[word]
    return _plain(word if word in _SPELLINGS else respelt(word, lexicon().words))


def _lacks_an_apostrophe(plural: str, last: str, after: list[str]) -> bool:
    """Return whether a plural is the name of one brick, as in "the long ones left end"."""
    if kind_of(after) not in (*HEADS, *PICKERS, Kind.UNKNOWN):
        return False
    if plural == "squares" or (plural in ("sticks", "bars") and last == "the"):
        return last == "the"
    return kind_of([last, _plain(plural[:-1])]) is Kind.BRICK
