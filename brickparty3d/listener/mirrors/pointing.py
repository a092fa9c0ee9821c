"""Finds the places that words point at, such as "the five" or "the outer one of those"."""

from collections.abc import Iterator

from brickparty3d.listener.mirrors.clues import Mention
from brickparty3d.listener.mirrors.half import STEPS, Half, Sign, Spots, foremost, sideways

Found = tuple[float, Spots]
_MOST = 4
_ENDS = frozenset(("end", "edge", "corner", "corners"))
_PICKING = frozenset((*STEPS, "left", "right", "last", "middle", "tallest", "high", "top", *_ENDS))


def pointed_at(mention: Mention, half: Half) -> list[Found]:
    """Return the likeliest sets of places that some words mean, each with its cost."""
    best: dict[Spots, float] = {}
    if mention.words & {"next", "other"} and (rest := _after_the_anchor(half)):
        return [(0, rest[:1] if "next" in mention.words else rest)]
    for cost, among in _groups(mention, half):
        for more, spots in _picked(among, mention, half) if among else ():
            best[spots] = min(cost + more, best.get(spots, cost + more))
    return sorted((cost, spots) for spots, cost in best.items())[:_MOST]


def _after_the_anchor(half: Half) -> Spots:
    """Return the places that "the next one" or "the other one" means, after one has been used."""
    for run in half.runs if len(half.anchor) == 1 else ():
        if half.anchor[0] in run.spots:
            row = tuple(s for s in half.columns if s[1] == half.anchor[0][1])
            spots = run.spots if len(run.spots) > 1 else row
            at = spots.index(half.anchor[0])
            return spots[at + 1 :] or spots[:at][::-1]
    return ()


def _groups(mention: Mention, half: Half) -> Iterator[Found]:
    """Yield the groups that a thing may be picked from. The latest is the likeliest."""
    named = [run.spots for run in half.runs if run.names & mention.names]
    if named:
        yield 0, tuple(spot for spots in named for spot in spots)
        yield 0.1, named[0]
    unknown = 0.3 if named else 0.1 if mention.names else 0
    is_vague = mention.words.isdisjoint(_PICKING) and not (mention.heights or mention.ordinals)
    if is_vague and not mention.is_plural:
        yield unknown + 0.03, half.line[-1:]
    is_of_the_middle = "middle" in mention.words or bool(mention.ordinals)
    yield unknown + (0 if is_of_the_middle else 0.2), half.middle
    yield unknown + 0.02, half.line
    yield unknown + (0.04 if mention.is_plural or not is_vague else 0.15), half.runs[-1].spots
    yield unknown + 0.2, half.anchor
    for run in half.runs[:-1] if not is_vague else ():
        yield unknown + (0.06 if set(half.anchor) & set(run.spots) else 0.2), run.spots
    yield unknown + (0.25 if is_vague and not mention.is_plural else 0.1), tuple(half.columns)


def _picked(among: Spots, mention: Mention, half: Half) -> Iterator[Found]:
    words = mention.words
    if "row" in words and words & {"front", "back", "middle"} and len(among) < len(half.columns):
        return
    spots = _by_order(among, mention, half)
    if mention.heights:
        spots = tuple(spot for spot in spots if half.height(spot) in mention.heights)
    if spots := spots and _by_place(spots, words, half, mention.number):
        # Nobody says "the back one" of a single stack.
        cost = 0.25 * (spots == among and not words.isdisjoint(STEPS))
        if mention.number:
            yield (
                cost + 0.1 * (len(spots) > mention.number) + 0.3 * (len(spots) < mention.number),
                spots[-mention.number :],
            )
        elif len(mention.heights) == 1 and not mention.is_plural:
            yield from ((cost + 0.05 * n, (spot,)) for n, spot in enumerate(spots[::-1]))
        else:
            yield cost + 0.3 * (mention.is_plural and len(among) == 1), spots


def _by_order(spots: Spots, mention: Mention, half: Half) -> Spots:
    """Pick by words such as "the third from the back"."""
    if not mention.ordinals:
        return spots
    if "row" in mention.words:
        rows = half.zs[:: half.along[1]]
        return tuple(spot for spot in spots if rows.index(spot[1]) + 1 in mention.ordinals)
    for word, step in (
        *STEPS.items(),
        *((side, sideways(side, half)) for side in ("left", "right")),
    ):
        if f"from={word}" in mention.words:
            spots = tuple(sorted(spots, key=lambda s: -s[0] * step[0] - s[1] * step[1]))
    if len(mention.heights) == 1:  # It is "the second three".
        spots = tuple(spot for spot in spots if half.height(spot) in mention.heights)
    picked = tuple(spot for n, spot in enumerate(spots, 1) if n in mention.ordinals)
    return picked if len(picked) == len(mention.ordinals) else ()


def _by_place(spots: Spots, words: frozenset[str], half: Half, count: int) -> Spots:
    if "middle" in words and 1 < count < len(spots) and (len(spots) - count) % 2 == 0:
        return spots[(len(spots) - count) // 2 :][:count]
    if "middle" in words:
        hub = half.hub or half.xs[-1:] * half.has(Sign.SHARED)
        inside = tuple(spot for spot in spots if spot[0] in hub)
        rows = sorted({z for _, z in spots})
        if "row" in words or (inside == spots and len(rows) > 2 and "line" not in words):
            return tuple(spot for spot in spots if spot[1] == rows[len(rows) // 2])
        if len(half.hub) > 2 and "thing" not in words:
            inside = tuple(s for s in inside if abs(2 * s[0] - half.hub[0] - half.hub[-1]) <= 1)
        spots = inside or spots[len(spots) // 2 :][: len(spots) % 2]
    if words & {"tallest", "high"} and spots:
        spots = tuple(s for s in spots if half.height(s) == max(map(half.height, spots)))
    if "inner" in words:
        spots = tuple(spot for spot in spots if spot[0] not in half.hub) or spots
    steps = [step for word, step in STEPS.items() if word in words]
    steps += [sideways(word, half) for word in ("left", "right") if word in words and _picks(words)]
    if words & _ENDS and not steps and spots:
        is_a_slice = len({x for x, _ in spots}) == 1
        ends = (spots[0], spots[-1]) if "each" in words else spots[-1:]
        return tuple(dict.fromkeys(ends)) if is_a_slice else foremost(spots, STEPS["outer"])
    for step in steps if spots else ():
        most = foremost(spots, step)
        spots = most if len(most) >= count else spots
    return spots[-max(1, count) :] if "last" in words else spots


def _picks(words: frozenset[str]) -> bool:
    """Return whether "left" picks out a place, which it does not in "the left wing"."""
    return "thing" not in words or not words.isdisjoint((*_ENDS, "side"))
