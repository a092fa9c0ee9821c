"""Puts a correction, such as "no, I mean 5", in the place of the slip that it mends."""

from brickparty3d.listener.mirrors.clues import Clue, Clues, Kind, Mention
from brickparty3d.listener.mirrors.statement import CONTENT


def corrected(old: Clues, new: Clues) -> Clues:
    """Return the old clues and the new ones, with each correction applied and left out."""
    clues, rest = list(old), list(new)
    while rest:
        clue = rest.pop(0)
        said = [each for each in rest if each.word not in ("fix", "same")]
        which = said[0].mention if said and said[0].kind is Kind.THING else Mention()
        said = said[bool(which.heights or "last" in which.words) :]
        slips = [
            n
            for n, each in enumerate(clues)
            if each.kind in CONTENT and set(which.heights) <= set(each.numbers)
        ]
        if not (clue.word in ("fix", "not") and slips and said and said[0].kind in CONTENT):
            clues.append(clue)
            continue
        if clue.word == "fix":  # Otherwise it is "5, not 4".
            clues[slips[-1]] = _mended(clues[slips[-1]], said[0])
        rest = said[1:]
    return tuple(clues)


def _mended(slip: Clue, meant: Clue) -> Clue:
    if meant.word == "long" or len(meant.numbers) > 1:
        return meant._replace(link=slip.link)
    return slip._replace(numbers=meant.numbers * len(slip.numbers))
