"""Finds the places that words point at, such as "the five" or "the outer one of those"."""

from collections.abc import Iterator

from brickparty3d.listener.mirrors.half import AHEAD, BEHIND, IN, OUT, Half, Spot, Step, foremost

Found = tuple[float, tuple[Spot, ...]]
_EXTREMES = {"back": BEHIND, "front": AHEAD, "outer": OUT, "end": OUT, "inner": IN}
# These words are no names of parts.
_COMMON = {"the", "that", "them", "thing", "stack", "stacks", "item", "row", "line", "slice"}
_COMMON |= {"side", "half", "middle", "left", "right", *_EXTREMES}


def sideways(side: str, half: Half) -> Step:
    return OUT if side == (half.side or "left") else IN


def pointed_at(words: frozenset[str], half: Half) -> list[Found]:
    """Return the likeliest sets of places that some words mean, each with its cost."""
    best: dict[tuple[Spot, ...], float] = {}
    for cost, among in _groups(words, half):
        if spots := narrowed(among, words, half):
            # Nobody says "the back one" of a single stack.
            cost += 0.3 * (spots == among and not words.isdisjoint(_EXTREMES))
            best[spots] = min(cost, best.get(spots, cost))
    return sorted((cost, spots) for spots, cost in best.items())[:3]


def _groups(words: frozenset[str], half: Half) -> Iterator[Found]:
    """Yield the groups that a thing may be picked from. The latest is the likeliest."""
    is_bare = words <= {"it", "that", "the", "item", "stack"}
    is_numbered = any(word[0] == "#" for word in words)
    for run in half.runs:
        if (run.names & words) - _COMMON:
            yield -0.1, run.spots
    middle = tuple(spot for spot in half.columns if spot[0] in half.hub)
    if middle:
        yield 0 if "middle" in words or is_numbered else 0.3, middle
    if half.anchor and any(word.isdigit() for word in words):
        # "Beside the four is a three, and beside the three is a two" goes on along the same line.
        yield from ((0.02, run.spots) for run in half.runs if half.anchor[0] in run.spots)
    yield 0.05, half.line
    yield 0.1 if words else 0.4, half.runs[-1].spots
    if half.anchor:
        yield 0 if "echo" in half.says and not words else 0.25, half.anchor
    yield 0.4 if is_bare else 0.2, tuple(half.columns)


def narrowed(spots: tuple[Spot, ...], words: frozenset[str], half: Half) -> tuple[Spot, ...]:
    if ordinals := [int(word[1:]) for word in words if word[0] == "#"]:
        is_a_row, back = "row" in words, min(z for _, z in half.columns)
        if "front" in words:
            spots, words = tuple(sorted(spots, key=lambda spot: -spot[1])), words - {"front"}
        spots = tuple(
            s for n, s in enumerate(spots) if (s[1] - back if is_a_row else n) + 1 in ordinals
        )
    numbers = {int(word.rstrip("s")) for word in words if word[0].isdigit()}
    if words & {"them", "stacks", "cubes", "items"} and any(map(str.isdigit, words)):
        spots = spots[-max(numbers) :] if len(spots) >= max(numbers) else ()
    elif numbers:
        spots = tuple(spot for spot in spots if half.height(spot) in numbers)
    if "middle" in words and spots:
        inside = tuple(spot for spot in spots if spot[0] in half.hub)
        is_one = len(inside) == 3 and any(word.isdigit() for word in words)
        spots = (not is_one and inside) or spots[len(spots) // 2 :][:1]
    if "inner" in words:
        spots = tuple(spot for spot in spots if spot[0] not in half.hub) or spots
    for word in sorted(words):
        step = sideways(word, half) if word in ("left", "right") else _EXTREMES.get(word)
        if step and spots and not (word == "end" and words & {"back", "front", "left", "right"}):
            spots = foremost(spots, step)
    return spots[-1:] if "last" in words else spots
