"""Readies a part's clues for the search, with one for where it most likely goes if none says."""

from dataclasses import replace

from brickparty3d.listener.parts.forms import copies_told, figure_of
from brickparty3d.listener.parts.telling import CONTACTS, WAY_NAMES, Clue, Telling
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.ways import UP, WAYS

_MOST_CLUES = 8
_WEAK = 0.5  # A clue of less weight than this does not place a part by itself.


def clues_of(told: Telling) -> list[Clue]:
    clues = [_plainer(clue, told) for clue in told.clues if not _is_idle(clue, told)]
    for at in range(len(clues) - 1, 0, -1):
        # In "on the north and the east of the tower", both are sides of the tower.
        this, then = clues[at - 1].target, clues[at].target
        if clues[at].is_listed and this and then and this.selects and not this.of:
            clues[at - 1] = replace(clues[at - 1], target=replace(this, of=then.of))
    subject = told.subject
    if subject and subject.selects and not any(target.selects for target in told.targets):
        spots = set(subject.spots) - {"other", "next", *["middle"] * told.has("one of several")}
        if (subject.sides or spots) and not (subject.ordinals or subject.of):
            side = Noun("the", sides=subject.sides, spots=subject.spots, plural=subject.plural)
            clues.append(Clue("at", side, weight=_WEAK - 0.01 * bool(subject.sides)))
    if all(clue.is_an_offset or clue.says == "ground" or clue.weight < _WEAK for clue in clues):
        clues.append(_usual_place(told))
    # The first clue tells what the part is put by. Being on the table is left to habit.
    clues = [clue for clue in clues[-_MOST_CLUES:] if clue.says != "ground"]
    return sorted(clues, key=lambda clue: clue.is_an_offset)


def _is_idle(clue: Clue, told: Telling) -> bool:
    """Return whether a clue says nothing that the others do not say better."""
    if not clue.target and clue.says == "between" and told.has("spaced"):
        return True
    if not clue.target:
        return (
            any(other.says == clue.says and other.target for other in told.clues) and not clue.ways
        )
    is_vague = clue.says == "has" and clue.target.is_pronoun and told.says(*CONTACTS)
    return is_vague or (clue.is_listed and told.has("spaced"))


def _plainer(clue: Clue, told: Telling) -> Clue:
    if clue.says in ("back", "front") and not clue.target and told.says("top"):
        return Clue("at", Noun("the", sides=(WAYS[clue.says],)))
    if clue.target and clue.target.spots == ("inner", "corner") and not clue.target.of:
        return Clue("nook")
    if clue.says == "around" and figure_of(told) == "ring":
        return Clue("round", clue.target)
    is_each_way = clue.says == "out" and len(clue.ways) == 2 and told.has("plural")
    if is_each_way and not told.says("top", "on"):
        return Clue("to", Noun("the", sides=clue.ways, of=clue.target))
    return clue


def _usual_place(told: Telling) -> Clue:
    runs = [UP] if told.rises else [] if told.has("counted") else told.runs
    if runs:
        return Clue(WAY_NAMES[runs[0]], weight=0.7)
    if any(clue.says == "out" and len(clue.ways) == 1 for clue in told.clues):
        return Clue("beside", weight=0.3)
    is_apart = told.gap is not None and (copies_told(told) < 2 or told.has("of them"))
    if is_apart or told.has("one of several", "of them"):
        return Clue("after", weight=0.6)
    if told.has("cover", "stack") or told.kind == "layer" or told.says("centred"):
        return Clue("top", weight=0.6)
    if told.has("crosswise"):
        return Clue("from", Noun("the", spots=("end",)))
    return Clue("between" if told.has("fill", "join") else "next", weight=0.6)
