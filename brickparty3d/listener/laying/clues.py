"""Defines a clue to where a brick goes, and the list of them that a correction may change."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from brickparty3d.listener.laying.things import Pick, Thing

LEVEL_WAYS = ("left", "right", "front", "back")
OPPOSITES = {
    "left": "right", "right": "left", "front": "back", "back": "front", "up": "down", "down": "up",
}  # fmt: skip


class Says(StrEnum):
    """What a clue tells. Its value is a key of the vocabulary's table of the same name, if any."""

    STANCE = auto()
    LIKE = auto()  # The brick is like a letter.
    POINT = auto()
    AXIS = auto()
    PATH = auto()  # The brick has a cube at the end of some steps from a part of it.
    RELATION = auto()
    ALIGN = auto()
    DIAGONAL = auto()
    GAP = auto()
    SIZE = auto()


@dataclass(frozen=True)
class Clue:
    kind: Says
    value: str = ""
    target: Thing | None = None
    others: tuple[Thing, ...] = ()  # These are further targets, after "and".
    sides: tuple[str, ...] = ()
    count: int = 0
    own: tuple[Pick, ...] = ()  # It is about this part of the brick, or else the whole brick.
    whole: float | None = None  # At this cost it is about the whole brick after all.
    subject: int = 0  # Clues with the same number are about the same cubes.
    verb: str = ""
    is_partial: bool = False  # The brick is also on something else, or reaches out.
    focus: Thing | None = None  # This is the earlier brick that was last named.
    weight: float = 1

    @property
    def thing(self) -> Thing:
        return self.target or Thing()

    def relates(self, *values: str) -> bool:
        return self.kind is Says.RELATION and (not values or self.value in values)


@dataclass
class ClueList:
    clues: list[Clue] = field(default_factory=list)
    corrected: int = 0  # This many clues came before a correction that is still being read.

    @property
    def last(self) -> Clue:
        return self.clues[-1] if self.clues else Clue(Says.STANCE)

    def correct(self) -> None:
        self.corrected = len(self.clues)

    def add(self, clue: Clue) -> None:
        """Add a clue. In a correction it replaces the last of its kind, and outweighs the rest."""
        earlier = list(enumerate(self.clues[: self.corrected]))
        alike = [at for at, old in earlier if old.kind is clue.kind and old.weight]
        alike = [at for at in alike if self.clues[at].own == clue.own] or [
            at for at in alike if not (clue.own and self.clues[at].own)
        ]
        for at, old in earlier:
            self.clues[at] = replace(old, weight=0 if at in alike[-1:] else min(old.weight, 0.7))
        self.clues.append(clue)

    def retarget(self, thing: Thing) -> bool:
        """Take "no, the left one" as the target of the last clue that had one, if any did."""
        for at, clue in reversed(list(enumerate(self.clues[: self.corrected]))):
            if clue.target:
                self.clues[at] = replace(clue, target=_merged(clue.target, thing))
                return True
        return False


def _merged(old: Thing, new: Thing) -> Thing:
    if new.shapes or new.owner or not old.picks:
        return new
    was, pick = old.pick, new.pick
    is_other = pick.spots == ("other",) and not pick.sides
    pick = replace(
        pick,
        unit=was.unit if pick.unit in ("", "cube") else pick.unit,
        limb=pick.limb or was.limb,
        count=pick.count or was.count,
        sides=tuple(OPPOSITES.get(side, side) for side in was.sides) if is_other else pick.sides,
    )
    return replace(old, picks=(*old.picks[:-1], pick))
