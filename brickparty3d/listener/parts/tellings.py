"""Gathers the fragments that tell of the same part, across sentences and messages."""

from collections.abc import Sequence
from dataclasses import replace

from brickparty3d.listener.parts.belonging import (
    goes_on,
    is_a_rise,
    is_a_share,
    is_another_place,
    is_one_place,
    is_the_last_step,
)
from brickparty3d.listener.parts.borrowing import (
    by_their_colours,
    completed,
    one_of_several,
    with_its_heading,
    with_room,
)
from brickparty3d.listener.parts.telling import POSES, STRENGTHS, WAY_NAMES, Clue, Telling
from brickparty3d.listener.phrases import Noun


def retold(earlier: Sequence[Telling], fragments: list[Telling]) -> list[Telling]:
    """Return the tellings of a description, with the fragments of one more message."""
    teller = _Teller(list(earlier))
    sentence: list[Telling] = []
    for fragment in fragments:
        if STRENGTHS[fragment.opener] >= STRENGTHS["then"]:
            teller.hear(sentence)
            sentence = []
        sentence.append(fragment)
    teller.hear(sentence)
    return with_room(by_their_colours([*map(with_its_heading, teller.tellings)]))


class _Teller:
    def __init__(self, tellings: list[Telling]) -> None:
        self.tellings = tellings
        self._at = len(tellings) - 1  # This telling is being spoken of.
        self._is_fresh = True  # The sentence has not yet spoken of any part.
        self._is_a_fix = False

    def hear(self, sentence: list[Telling]) -> None:
        self._is_fresh, self._is_a_fix = True, False
        places: list[Telling] = []  # It is not yet known which part these are the places of.
        for fragment in map(self._in_context, _without_its_heading(sentence)):
            if fragment.has("fix") and self._is_fresh and any(place.clues for place in places):
                places = []  # This is a false start, as in "behind it, I mean on its left".
            else:
                self._is_a_fix |= fragment.has("fix") or self._is_a_new_size(fragment)
            if fragment.is_only_a_place:
                places.append(fragment)
            else:
                self._take(fragment, places)
                places, self._is_fresh = [], False
        for place in places if self.tellings else ():
            is_a_pause = place.gap is not None and place.has("keep") and not place.has("parted")
            if is_a_pause and self._is_fresh and self.tellings[self._at].count < 2:
                self._begin(place)
            else:
                self._add(self._at, place)

    def _take(self, fragment: Telling, places: list[Telling]) -> None:
        at = self._owner(fragment, any(place.clues for place in places))
        cut = self._cut(places, fragment, at is None)
        for place in places[:cut]:
            self._add(self._at, place)
        for place in reversed(places[cut:]):
            fragment = place.joined(fragment)
        if at is None:
            self._begin(fragment)
        else:
            self._add(at, fragment)

    def _in_context(self, fragment: Telling) -> Telling:
        if self.tellings and self.tellings[-1].removes and fragment.is_only_a_place:
            # This is the second half of "take out the middle, and the one behind it".
            for target in fragment.targets[:1] if fragment.opener in ("and", "message") else ():
                return Telling(words=fragment.words, subject=target, marks=frozenset(["remove"]))
        return self._with_its_host(fragment)

    def _cut(self, places: list[Telling], fragment: Telling, is_new: bool) -> int:
        """Return how many of the places before a fragment belong to the part before them."""
        if self._is_fresh:
            return int(bool(self.tellings and places) and places[0].has("parted"))
        if not is_new:
            return len(places)
        openers = (places[-1].opener, fragment.opener) if places else ()
        is_filled = openers == ("and", "with") and places[-1].says("between", "top", "in", "around")
        if is_filled or (openers[:1] == ("with",) and fragment.opener != "and"):
            return len(places) - 1
        strengths = [
            -1 if each.clues and each.clues[0].is_listed else STRENGTHS[each.opener]
            for each in places
        ] + [STRENGTHS[fragment.opener]]
        return max(range(len(strengths)), key=lambda at: (strengths[at], at))

    def _is_a_new_size(self, fragment: Telling) -> bool:
        """Return whether a message opens with one size that the last part has, as "only 2 high"."""
        if fragment.is_bare and fragment.has("make") and fragment.subject and not fragment.clues:
            return True  # This is "make it three".
        is_alone = fragment.opener == "message" and not (
            fragment.body or fragment.is_placed or fragment.has("then")
        )
        is_alone &= len(fragment.sizes) == 1 and (
            not fragment.subject or fragment.subject.is_pronoun
        )
        return is_alone and bool(self.tellings) and self.tellings[-1].clashes_with(fragment)

    def _named(self, noun: Noun) -> int | None:
        """Return the latest telling of what a phrase names."""
        names = set(noun.names[-1:] or noun.colours)
        found = [at for at, told in enumerate(self.tellings) if names & set(told.names)]
        return found[-1] if found else None

    def _with_its_host(self, fragment: Telling) -> Telling:
        """Make a place of the subject in "the cake has a candle"."""
        subject = fragment.subject
        if not (subject and fragment.body and fragment.has("has", "ends")) or fragment.series:
            return fragment
        at = self._at if subject.is_pronoun and self.tellings else self._named(subject)
        if at is None and subject.det == "each" and self.tellings:
            at, subject = self._at, Noun("each")  # They were not called so when they were built.
        if at is None or not self.tellings[at].is_sized:
            return fragment
        clue = Clue("has" if fragment.has("has") else "after", subject)
        return replace(fragment, subject=None, clues=(clue, *fragment.clues))

    def _owner(self, fragment: Telling, has_a_place: bool) -> int | None:
        """Return the telling that a fragment goes on with, or None if it begins a new one."""
        if not self.tellings or fragment.removes:
            return None
        subject, last = fragment.subject, self.tellings[self._at]
        if is_the_last_step(last, fragment):
            return self._at
        if subject and not subject.is_pronoun:
            at = self._named(subject)
            if at is not None and not subject.selects:
                return self._by_its_name(at, fragment)
            if at is not None or fragment.clues or not self._is_a_fix:
                is_a_name = not (fragment.is_a_thing or fragment.clues or subject.selects)
                is_a_name &= fragment.opener != "and" or not last.is_sized
                is_awaited = not (last.is_sized or last.names)
                return self._at if (is_a_name or is_awaited) and not self._is_fresh else None
        if self._is_a_fix and not last.removes and not fragment.has("more"):
            is_a_change = not ((fragment.clues or has_a_place) and fragment.is_sized)
            return self._at if is_a_change or goes_on(last, fragment, self._is_fresh) else None
        if self._is_fresh and has_a_place and fragment.body and last.is_sized:
            return None
        return self._at if goes_on(last, fragment, self._is_fresh) else None

    def _by_its_name(self, at: int, fragment: Telling) -> int | None:
        """Return the telling that a fragment names, unless it tells of another such part."""
        told, clues = self.tellings[at], fragment.clues
        if clues and not fragment.is_sized and all(clue.is_an_offset for clue in clues):
            return at if self._is_fresh and at else self._at
        is_another = told.clashes_with(fragment) or fragment.has("same", "more")
        is_another |= (
            told.is_sized
            and bool(told.clues and clues)
            and (fragment.amount > 0 or not fragment.has("is", "be", "stand", "add"))
        )
        return None if is_another and not self._is_a_fix else at

    def _add(self, at: int, fragment: Telling) -> None:
        told = self.tellings[at]
        if is_a_share(told, fragment):
            ways = [Clue(WAY_NAMES[way], is_listed=True) for way in fragment.runs]
            clues = (*(replace(clue, is_listed=True) for clue in fragment.clues), *ways)
            fragment = Telling(words=fragment.words, clues=clues, marks=frozenset(["shared"]))
        elif is_another_place(told, fragment):
            fragment.clues = tuple(replace(clue, is_listed=True) for clue in fragment.clues)
        elif is_the_last_step(told, fragment):
            fragment = Telling(words=fragment.words, sizes={"until": fragment.sizes["y"]})
        elif is_a_rise(told, fragment):
            fragment = replace(fragment, amount=0, sizes={"y": fragment.amount})
        elif not told.is_sized and fragment.body and is_one_place(fragment):
            # In "three pipes: two cubes on the left, ...", each of the three is told by itself.
            told = replace(told, count=0, marks=told.marks - {"plural"})
        elif self._is_a_fix:
            told, fragment = _corrected(told, fragment)
        elif fragment.marks & POSES and self._is_fresh:
            told = replace(told, marks=told.marks - POSES)
        if fragment.has("of them"):
            fragment.marks -= {"of them", "same"}
        if fragment.has("everything"):
            fragment.marks = fragment.marks - {"everything"} | {"all"}
        if fragment.has("each", "all") and told.count < 2 and not fragment.body:
            self._share(at, fragment)
        if self._is_fresh and not fragment.is_sized:
            fragment.marks -= {"like", "future"}
        elif fragment.is_sized and not told.is_sized:
            told = replace(told, marks=told.marks - {"like", "future"})
        fragment.names += fragment.subject.names if fragment.subject else ()
        self.tellings[at], self._at = told.joined(fragment), at

    def _share(self, at: int, fragment: Telling) -> None:
        """Give "both three high" or "both on the table" to the earlier parts of a list."""
        clues = tuple(clue for clue in fragment.clues if clue.says == "ground")
        while at and self.tellings[at].has("sibling"):
            at -= 1
            told = self.tellings[at]
            sizes = fragment.sizes | told.sizes
            self.tellings[at] = replace(told, sizes=sizes, clues=told.clues + clues)

    def _begin(self, fragment: Telling) -> None:
        if self.tellings:
            is_known = fragment.subject is not None and self._named(fragment.subject) is not None
            fragment = one_of_several(fragment, self.tellings, is_known)
        is_one_more = fragment.is_bare and fragment.has("more") and not fragment.is_placed
        if (fragment.removes or is_one_more) and self._is_a_fix and not self._is_fresh:
            fragment.mark("repeated")  # This is the second half of "no, 4, take one off".
        last = self.tellings[self._at] if self.tellings else None
        is_earlier = self._at < len(self.tellings) - 1
        self.tellings.append(completed(fragment, last, self._is_fresh, is_earlier))
        self._at = len(self.tellings) - 1


def _without_its_heading(sentence: list[Telling]) -> list[Telling]:
    """Leave out the "three cubes round it" of a sentence that then places each of them."""
    for at, heading in enumerate(sentence):
        items = [each for each in sentence[at + 1 :] if each.amount == 1 and each.clues]
        if (
            heading.kind == "cube"
            and 1 < heading.amount == len(items)
            and heading.says("around", "beside")
        ):
            return [*sentence[:at], *(replace(each, opener="comma") for each in items)]
    return sentence


def _corrected(told: Telling, fix: Telling) -> tuple[Telling, Telling]:
    """Return a telling without what a correction overrules, and the correction in full."""
    if fix.marks & POSES or fix.says("ground"):
        told = replace(told, marks=told.marks - POSES)
    if fix.clues:
        owners = [target.of for target in told.targets if target.of]
        fix = fix.about(owners[-1]) if owners else fix
        told = replace(told, clues=tuple(replace(c, weight=0.3 * c.weight) for c in told.clues))
    if fix.is_bare and told.count > 1 and not told.amount:
        return replace(told, count=fix.amount), replace(fix, amount=0, kind="")
    if fix.amount and len(told.sizes) == 1 and not told.amount:
        told = replace(told, sizes={}, kind="stack" if "y" in told.sizes else told.kind)
    is_resized = fix.sizes.keys() & ({"y"} if told.kind == "stack" else {"long", "x"})
    return replace(told, amount=0) if is_resized else told, fix
