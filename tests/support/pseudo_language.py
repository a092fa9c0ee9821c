"""A made-up language in which every message is 40% longer and has no plain letter."""

import math
import re
from string import ascii_letters

from brickparty3d.text.language import Language

GROWTH = 0.4
_ACCENTED = str.maketrans(ascii_letters, "áбçďéƒğĥíĵķĺмñóрģŕšţúνŵхýžÁБÇĎÉҒĞĤÍĴĶĹМÑÓРǪŔŠŢÚѴŴХÝŽ")
_PLACEHOLDER_OR_WORD = re.compile(r"\{[^{}]*\}|([A-Za-z]+)")


def pseudo(message):
    """Accent every letter outside the placeholders, and lengthen the words evenly."""
    bare = re.sub(r"\{[^{}]*\}", "", message)
    letters = sum(letter in ascii_letters for letter in bare)
    seen = added = 0

    def changed(found):
        nonlocal seen, added
        if not (word := found[1]):
            return found[0]
        seen += len(word)
        more = math.ceil(GROWTH * len(bare) * seen / letters) - added
        added += more
        return (word + (word.lower() * more)[:more]).translate(_ACCENTED)

    return _PLACEHOLDER_OR_WORD.sub(changed, message)


class PseudoLanguage(Language):
    code = "qps"

    def text(self, english, context=""):
        return pseudo(english)

    def counted(self, singular, plural, n):
        return pseudo(singular if n == 1 else plural)
