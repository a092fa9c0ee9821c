"""Decides whether a fragment goes on about the last part, or brings in a new one."""

from brickparty3d.listener.parts.mentions import PLAIN_KINDS
from brickparty3d.listener.parts.telling import STRENGTHS, Telling
from brickparty3d.listener.phrases import Noun

_CLOSE = ("comma", "colon", "none")  # A phrase after one of these may restate the one before.
_ONES = (Noun(number=1), Noun("another"), Noun("the", spots=("other",)))


def goes_on(last: Telling, fragment: Telling, is_fresh: bool) -> bool:
    """Judge a fragment that names no part. It `is_fresh` if it is the first of its sentence."""
    if last.removes or (fragment.has("fill") and is_fresh and last.is_a_thing):
        return False
    if fragment.has("everything") and not (fragment.body and last.clashes_with(fragment)):
        return not is_fresh
    is_its_verb = fragment.has("predicate") and not is_fresh and not last.clashes_with(fragment)
    if "until" in fragment.sizes or (is_its_verb and (fragment.is_bare or not fragment.body)):
        return True
    if not (body := fragment.body):
        if fragment.series and fragment.has("then") and last.is_sized:
            return False
        is_a_wish = fragment.has("make") and bool(fragment.subject)
        return is_a_wish or not (last.clashes_with(fragment) or fragment.has("same"))
    if (
        fragment.has("of them")
        and fragment.opener in _CLOSE
        and not (is_fresh or last.count or fragment.is_placed)
    ):
        return True
    if not is_fresh and (is_a_share(last, fragment) or is_another_place(last, fragment)):
        return True
    is_about_it = bool(fragment.subject) and not (body.names and fragment.clues)
    is_about_it |= fragment.has("each")
    opener = "" if is_fresh else fragment.opener
    if last.is_sized or last.has("same"):
        return _adds_to(last, fragment, body, opener, is_about_it)
    is_close = opener in _CLOSE or (opener == "with" and not (fragment.clues and last.body))
    is_awaited = bool(last.clues) and not fragment.clues and not last.has("like")
    is_its_form = not (body.names and last.names) or body.kind not in PLAIN_KINDS
    return is_about_it or (is_its_form and (is_close or is_awaited or last.is_only_a_place))


def _adds_to(last: Telling, fragment: Telling, body: Noun, opener: str, is_about_it: bool) -> bool:
    """Return whether a noun phrase says more of a part that has a size already."""
    if is_a_rise(last, fragment) or (opener in _CLOSE and _is_a_length(last, fragment)):
        return True
    if fragment.clues or fragment.has("more", "same", "another"):
        return False
    is_a_detail = opener == "with" and not (body.det or body.number)
    if not fragment.is_sized:
        is_a_name = opener in _CLOSE and not body.number and body.plural <= last.has("plural")
        return is_about_it or is_a_name or is_a_detail
    if last.clashes_with(fragment) and not (fragment.has("each") and last.kind == "cube"):
        return False
    is_a_form = body.kind not in (*PLAIN_KINDS, "notch") or not body.names
    is_a_form &= not fragment.has("has")
    return is_about_it or (is_a_form and (opener in _CLOSE or is_a_detail))


def is_a_share(told: Telling, fragment: Telling) -> bool:
    """Return whether a fragment such as "one at each end" tells where a part's copies go."""
    is_placed = any(target.selects for target in told.targets) and not told.says("around")
    is_several = told.kind == "cube" and told.amount > 1 and (told.has("shared") or not is_placed)
    is_several |= told.count > 1 or (told.has("plural") and told.is_sized)
    is_close = fragment.opener in _CLOSE or told.has("shared")
    return fragment.body in _ONES and is_several and is_close and fragment.is_placed


def is_one_place(told: Telling) -> bool:
    picks = [target for target in told.targets if target.selects]
    is_several = any(pick.det == "each" or pick.plural or pick.ordinals[1:] for pick in picks)
    return (
        bool(picks)
        and not is_several
        and not told.has("each")
        and (told.count > 0 or not told.has("plural"))
    )


def is_another_place(told: Telling, fragment: Telling) -> bool:
    """Return whether a fragment is the second of "a wing on the left and a wing on the right"."""
    is_alike = bool(fragment.body and fragment.names) and fragment.body == told.body
    return is_alike and not (told.is_sized or fragment.is_sized) and fragment.is_placed


def is_the_last_step(told: Telling, fragment: Telling) -> bool:
    """Return whether "and ending five high" tells how far some stairs go."""
    is_a_height = [*fragment.sizes] == ["y"] and "y" in told.sizes and not fragment.body
    return is_a_height and told.kind in ("stairs", "step") and told.has("rising", "falling")


def is_a_rise(told: Telling, fragment: Telling) -> bool:
    """Return whether "rises three more" gives the height of the part before it."""
    is_close = (
        STRENGTHS[fragment.opener] < STRENGTHS["then"] and not fragment.subject
    ) or fragment.opener == "comma"
    is_close &= not fragment.clues or bool(told.sizes or told.dims)
    is_open = "y" not in told.sizes and not told.amount and len(told.dims) < 3
    return fragment.is_bare and fragment.rises and is_close and is_open


def _is_a_length(told: Telling, fragment: Telling) -> bool:
    """Return whether "runs three cubes to the left" gives the length of the part before it."""
    is_open = not (told.amount or told.dims) and "long" not in told.sizes
    return fragment.is_bare and fragment.has("run") and not fragment.subject and is_open
