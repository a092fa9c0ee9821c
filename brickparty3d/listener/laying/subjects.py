"""Keeps track of which part of a brick is being spoken of, and ties each clue to it."""

from dataclasses import replace

from brickparty3d.listener.laying.clues import LEVEL_WAYS, OPPOSITES, Clue, Says
from brickparty3d.listener.laying.things import Pick, Thing

_STEPS = {"over": "up", "top": "up", "on": "up", "under": "down"}


_THE_OTHER = (Pick(count=1), Pick(spots=("other",)), Pick("cube", spots=("other",)))


class Subject:
    def __init__(self) -> None:
        self.thing: Thing | None = None  # There is none while the whole brick is the subject.
        self._whole: float | None = None
        self._number = 0
        self._points_up = False
        self._is_fresh = False  # Nothing has been said of it yet.
        self._limbs: set[str] = set()  # These limbs of the brick have been subjects.
        self._path: Clue | None = None  # The next cube may be placed by a step from its end.

    def become(self, thing: Thing | None) -> None:
        was = self.thing.pick if self.thing else Pick()
        if thing and was.limb in ("arm", "leg") and thing.pick in _THE_OTHER:
            thing = thing.with_pick(Pick(limb=was.limb))
        self._limbs |= {was.limb} if was.limb and self._is_own else set()
        self.thing, self._whole, self._is_fresh = thing, None, True
        self._points_up = False
        self._number += 1

    def pair(self) -> None:
        """Go on to the second of a pair, as in "its arms point up and left"."""
        self._number += 1

    def loosen(self, is_likely_the_same: bool) -> None:
        """Let what follows a break be about the whole brick."""
        self._whole = 0.1 if is_likely_the_same else 0
        if self.thing and not self._is_own:
            self.thing = None

    @property
    def _is_own(self) -> bool:
        return bool(self.thing and not self.thing.shapes and self.thing.owner != "them")

    def told(self, clue: Clue) -> list[Clue]:
        """Return what a clue says of the brick, now that it is said of the subject."""
        thing = self.thing
        if (
            thing is None
            or clue.own
            or (
                clue.relates("top") and (self._whole == 0 or self._points_up) and not self._is_fresh
            )
        ):
            return [clue]
        if not self._is_own:
            return _of_another(thing, clue)
        if thing.pick.unit == "gap":
            return _of_its_notch(clue)
        own = thing.picks or (Pick(limb="any"),)
        if within := self._within_the_brick(replace(clue, own=own, subject=self._number)):
            return within
        whole = 0.1 if thing.name else self._whole
        is_elsewhere = bool(clue.thing.shapes or clue.thing.pick.ordinals)
        is_elsewhere |= (
            self._points_up
            and clue.relates("on", "along", "over", "across", "in")
            and not clue.thing.pick.sides
        )
        self._points_up |= clue.kind is Says.POINT and clue.value == "up"
        if (
            (whole == 0 or self._points_up)
            and is_elsewhere
            and thing.pick.limb in ("stem", "stalk", "short")
            and not clue.relates("touch", "beside", "near")
        ):
            whole = -0.2  # In "nub up, on the bar", it is hardly the nub that is on the bar.
        if clue.others and thing.pick.limb == "arm":
            # In "its arms along the back and the left", each arm has its own place.
            places = enumerate((clue.target, *clue.others))
            return [
                replace(clue, target=each, others=(), own=own, subject=-self._number - n)
                for n, each in places
            ]
        clues = self._as_a_step(replace(clue, own=own, whole=whole, subject=self._number))
        self._whole, self._is_fresh = 0.4 if self._whole is None else self._whole, False
        return clues

    def _within_the_brick(self, clue: Clue) -> list[Clue]:
        """Take "its leg behind the toe" or "the third over the left one" as telling its pose."""
        target, way = clue.thing, _STEPS.get(clue.value, clue.value)
        if clue.relates("beside") and not clue.target and clue.own[-1].count > 1:
            return [replace(clue, kind=Says.STANCE, value="horizontal")]  # They are side by side.
        if not clue.relates() or way not in OPPOSITES or target.is_owned or target.det != "the":
            return []
        pick = target.pick
        is_of_a_pair = bool(self._path and self._path.own[-1].count == 2) and way == "up"
        is_of_a_pair &= pick.unit == "cube" and target.text.endswith("1")
        if not is_of_a_pair and not (pick.limb in self._limbs and way in LEVEL_WAYS):
            return []
        ways = (way, *pick.sides) if is_of_a_pair else (way,)
        pose = replace(clue, kind=Says.POINT, target=None, verb="")
        return [replace(pose, value=each) for each in ways if each in OPPOSITES]

    def _as_a_step(self, clue: Clue) -> list[Clue]:
        """Take "one above that" as a step from the cube that was told before it."""
        pick, target = clue.own[-1], clue.thing
        is_counted = (pick.count in (1, 2) or pick.ordinals) and not (pick.limb or pick.sides)
        way = _STEPS.get(clue.value, clue.value) if clue.kind in (Says.RELATION, Says.POINT) else ""
        if clue.relates("to", "beside") and target.pick.is_a_side and not target.shapes:
            way, target = target.pick.sides[0], Thing()
        is_near = not (
            target.shapes
            or target.name
            or target.owner == "table"
            or any(each.limb for each in target.picks)
        )
        is_counted = is_counted and (pick.count != 2 or clue.relates())
        is_a_step = is_counted and is_near and way in OPPOSITES and self._is_fresh
        if self._path and is_a_step and not (pick.count == self._path.own[-1].count == 2):
            self._path = replace(self._path, sides=(*self._path.sides, way))
            pair = replace(clue, kind=Says.POINT, value=way, target=None, verb="")
            across = [replace(pair, kind=Says.STANCE, value="horizontal")] * (way in ("up", "down"))
            return [self._path, pair, *across] if pick.count == 2 else [self._path]
        ways = clue.sides if clue.value == "shift" else (way,) if clue.kind is Says.POINT else ()
        if (
            self._path
            and pick.count == 2
            and self._path.subject != clue.subject
            and clue.verb != "run"
        ):
            # Where the second pair of a zigzag goes, the first does not.
            first = replace(self._path, kind=Says.POINT, sides=(), weight=0.7)
            return [clue, *(replace(first, value=OPPOSITES[w]) for w in ways if w in OPPOSITES)]
        is_a_run = clue.kind is Says.POINT and pick.count == 2 and not (self._path or pick.sides)
        if is_a_run or (
            clue.relates() and (pick.count == 1 or pick.unit == "cube" or not self._path)
        ):
            self._path = Clue(Says.PATH, own=clue.own, subject=clue.subject)
        return [clue]


def _of_another(other: Thing, clue: Clue) -> list[Clue]:
    """Turn round what is said of an earlier brick, such as that it sticks out past this one."""
    if clue.value == "level":
        return [clue]
    if clue.kind is Says.ALIGN and other.shapes and clue.value in ("out", "flush"):
        value = "in" if clue.value == "out" else "flush"
        sides = clue.sides or other.pick.sides
        return [replace(clue, value=value, target=replace(other, picks=()), sides=sides)]
    if other.shapes and clue.thing.owner in ("it", "its", "own"):
        return [Clue(Says.RELATION, "meets", other, own=clue.thing.picks, whole=0.3, weight=0.5)]
    return []


def _of_its_notch(clue: Clue) -> list[Clue]:
    """Take where a brick's notch is as where its heel is not."""
    ways: tuple[str, ...] = (clue.value,) if clue.kind is Says.POINT else ()
    if clue.relates("at", "on", "in", "to") and not clue.thing.is_owned:
        ways = clue.thing.pick.sides
    heel = (Pick(limb="heel"),)
    return [
        Clue(Says.POINT, OPPOSITES[way], own=heel, weight=0.5) for way in ways if way in OPPOSITES
    ]
