"""Recognises the ways of asking for a mirror, and reads what is to be copied and where to."""

from dataclasses import replace

from brickparty3d.listener.mirrors.clues import Kind
from brickparty3d.listener.mirrors.half import Half, Sign
from brickparty3d.listener.mirrors.statement import SIDES, Statement

_SIGNS = {
    "doubled": Sign.DOUBLED, "once": Sign.SHARED, "half": Sign.HALF, "quarter": Sign.HALF,
    "allround": Sign.ALL_ROUND, "threeways": Sign.ARM_AHEAD,
}  # fmt: skip
_DEPTHS = frozenset(("front", "back"))
_OTHER = frozenset(("other", "opposite"))


def signs_in(said: Statement) -> set[Sign]:
    """Return what its words say of the whole, whatever else it does."""
    signs = {sign for word, sign in _SIGNS.items() if said.says(word) or said.is_about(word)}
    if said.says("allround", "threeways") or "axis" in said.mentioned:
        signs |= {Sign.MIRROR, Sign.ANNOUNCED, Sign.ACROSS}
    if said.says("rows") or said.is_about("rows"):
        signs.add(Sign.UPRIGHT if "bottom" in said.starts else Sign.BY_ROWS)
    return signs | ({Sign.PAIRED, Sign.ACROSS} if said.is_on_both_sides else set())


def doubt_of_a_mirror(said: Statement, half: Half) -> float | None:
    """Return the cost of taking a statement as "mirror it", or None if it cannot be that."""
    is_across = bool((said.sides | (said.starts & SIDES)) - {half.side}) and half.has_a_side
    is_across |= bool(said.mentioned & _OTHER) or said.is_on_both_sides
    is_alike = said.says("same", "again") or (said.says("like") and bool(said.sides))
    if said.says("mirror", "allround"):
        return 0
    is_new = bool(said.content) and not half.echo_of(said.numbers) and not said.content[0].is_aside
    if is_across and is_alike and not said.goes("between", "top", "on") and not is_new:
        return 0.4 * (
            bool(half.runs) and not half.has_a_side and not half.has(Sign.MIRROR, Sign.PAIRED)
        )
    is_in_depth = bool(_places(said) & _DEPTHS)
    if is_in_depth and (is_alike or (half.has(Sign.MIRROR) and said.clues[0].link != ".")):
        if any(target.heights or target.ordinals for target in said.targets):
            return None
        return 0.1 if _arms(said, half) or _places(said) >= _DEPTHS else 0.25
    if not half.has_a_side:
        is_announced = said.says("same") and not (half.runs or said.content or said.ways)
        return 0.25 if is_announced and said.mentioned & {"last", "end", "ends", "outer"} else None
    if said.says("reversed", "backwards"):
        return 0 if is_alike or is_across else 0.1
    is_a_sentence = said.clues[0].link in (".", "then", "and", "but") and not said.is_about("row")
    if not is_a_sentence or (said.content and not half.echo_of(said.numbers)):
        return None
    if is_across and not said.goes("front", "back", "top", "on", "between"):
        return 0.05 if said.clues[0].link in (".", "then") and not said.words else 0.15
    is_bare = not said.sides and not said.goes("beside", "between", "inner", "outer")
    return 0.25 if is_bare and (said.says("same") or (is_alike and said.says("once"))) else None


def mirrored(said: Statement, half: Half) -> Half:
    """Return a half after its mirror has been announced or asked for."""
    is_asked = half.has_a_side or half.has(Sign.CLOSED)
    is_plain = said.says("mirror", "allround", "same", "again", "reversed", "backwards", "like")
    if len(_places(said) & _DEPTHS) == 1 and not (said.sides or _arms(said, half)):
        is_plain = said.says("mirror", "allround") or said.is_about("half")  # It may be a copy.
    sign = Sign.MIRROR if is_plain or "other" in said.mentioned else Sign.PAIRED
    signs = {sign, Sign.CLOSED if is_asked else Sign.ANNOUNCED, *_arms(said, half)}
    depths = _places(said) & _DEPTHS
    if (
        depths == {"back"}
        and len(half.zs) < 2
        and not said.goes("back")
        and not said.is_about("row", "half")
    ):
        depths = frozenset()  # It is "back down" or "on the far side".
    if depths and not signs & {Sign.ARM_AHEAD, Sign.ARM_BEHIND} and not said.says("allround"):
        signs.add(Sign.DEPTHWISE)
    if not depths or said.sides or said.is_on_both_sides or said.mentioned & _OTHER:
        signs.add(Sign.ACROSS)
    half = replace(half, signs=(half.signs | signs) - {Sign.LOPSIDED})
    if half.hub or half.has(Sign.DOUBLED) or not half.runs:
        return half
    # "The first three again" says how many slices are copied, and so does "5, 2 on the right".
    counts = [m.number or len(m.heights) * (len(m.heights) > 1) for m in said.mentions]
    counts += [said.count * said.says("same"), half.echo_of(said.numbers)]
    rest = [half.height((x, half.zs[0])) for x in half.xs[max(counts) :]]
    if 1 < max(counts) <= len(half.xs) and rest == rest[::-1] and not said.goes("between"):
        return replace(half, copied=max(counts))
    return half


def _places(said: Statement) -> frozenset[str]:
    """Return the sides that it names, but not after "not" or "except"."""
    words = set[str]()
    for clue in said.clues:
        if clue.word in ("not", "except"):
            break
        is_an_order = clue.kind is Kind.FROM and bool(said.content)  # It is "back to front: 4, 2".
        words |= set() if is_an_order else {clue.word, *clue.mention.words}
    return frozenset(words)


def _arms(said: Statement, half: Half) -> set[Sign]:
    """Return the ways, besides sideways, in which it asks for a copy of an arm."""
    if len(half.runs) < 2 or len(half.runs[0].spots) > 1 or "row" in said.mentioned:
        return set()
    arms = (("front", Sign.ARM_AHEAD), ("back", Sign.ARM_BEHIND))
    return {sign for word, sign in arms if word in _places(said)}
