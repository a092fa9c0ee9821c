"""Says what the builder's controls do on each device, for the pause and the pane's footer."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control, KeyHint, KeyName, arrows, right_stick, slide_keys
from brickparty3d.ui.devices import Device


class HintRow(NamedTuple):
    """Some keys, with their words in the legend and in the footer, for an empty or full hand."""

    keys: tuple[KeyName, ...]
    legend: Phrase | None = None
    empty_hand: Phrase | None = None
    holding: Phrase | None = None


_CHOOSE = Phrase("Choose a brick, or move it"), Phrase("Choose")
_GRAB = HintRow((Control.GRAB,), Phrase("Take it, or lay it"), Phrase("Take"), Phrase("Lay"))
_ROLL = HintRow((Control.ROLL_BACK, Control.ROLL), Phrase("Roll"), holding=Phrase("Roll"))
_REDO, _CLEAR = HintRow((Control.REDO,), Phrase("Redo")), HintRow((Control.CLEAR,), Phrase("Clear"))
_FLAT = HintRow((Control.FLAT,), Phrase("Lay flat, stand up"), holding=Phrase("Flat, stand"))
_PUT_BACK = HintRow((Control.BACK,), holding=Phrase("Put back"))
_WHEEL = HintRow((Phrase("Wheel"),), Phrase("Turn the brick, or zoom"), holding=Phrase("Turn"))
_SPINNING_WHEEL = _WHEEL._replace(holding=Phrase("Spin"))  # outside the Wall view
# In the Wall view the pointer stacks on a row, and cannot reach behind it.
BUILD_BEHIND = KeyHint((Control.VIEW,), Phrase("Build behind"))
_ROWS = {
    "mouse": (
        HintRow((Phrase("Drag"),), Phrase("Move a brick")),
        HintRow((Phrase("Click"), Phrase("Click")), Phrase("The same")),
        HintRow((Phrase("Drag a brick"),), empty_hand=Phrase("Build")),
        _WHEEL,
        HintRow(
            (Phrase("Right click"),), Phrase("Pick any way to hold it"), holding=Phrase("All turns")
        ),
        HintRow((Control.FLAT,), holding=Phrase("Flat, stand")),
        HintRow((arrows,), Phrase("Nudge it"), holding=Phrase("Nudge")),
        HintRow((Phrase("Drag the table"),), Phrase("Look round"), Phrase("Look round")),
        HintRow((Phrase("Wheel"),), empty_hand=Phrase("Zoom")),
        _PUT_BACK._replace(legend=Phrase("Put the brick back")),
    ),
    "keyboard": (
        HintRow((arrows,), *_CHOOSE),
        _GRAB,
        _ROLL,
        HintRow((Control.SPIN, Control.SPIN_BACK), Phrase("Spin"), holding=Phrase("Spin")),
        HintRow((Control.TIP, Control.TIP_BACK), Phrase("Tip"), holding=Phrase("Tip")),
        _FLAT,
        HintRow((Control.FIT,), Phrase("Next way that fits"), holding=Phrase("Fit")),
        HintRow((Control.TO_TRAY,), Phrase("Back to the tray")),
        HintRow((Control.UNDO,), Phrase("Undo"), Phrase("Undo")),
        _REDO,
        _CLEAR,
        HintRow((slide_keys,), Phrase("Slide everything")),
        HintRow((Control.ORBIT_LEFT, Control.ORBIT_RIGHT), Phrase("Look round"), Phrase("Look")),
        HintRow((Control.ORBIT_UP, Control.ORBIT_DOWN), Phrase("Look over")),
        HintRow((Control.VIEW, Control.TOP_VIEW), Phrase("Wall or 3D, top"), Phrase("View")),
        HintRow((Control.ZOOM_IN, Control.ZOOM_OUT, Control.RESET_VIEW), Phrase("Zoom, reset")),
    ),
    "gamepad": (
        HintRow((Phrase("Stick"),), *_CHOOSE),
        _GRAB,
        HintRow((Control.BACK,), Phrase("Put it back")),
        _ROLL,
        HintRow((Control.FIT,), empty_hand=Phrase("Undo"), holding=Phrase("Fit")),
        HintRow((right_stick,), Phrase("Spin and tip, or look"), Phrase("Look")),
        HintRow((right_stick,), holding=Phrase("Spin, tip")),
        HintRow((Control.FIT,), Phrase("Next way that fits, or undo")),
        HintRow((Control.TO_TRAY,), Phrase("To the tray, or next laid brick")),
        _REDO,
        _CLEAR,
        HintRow((Phrase("LT+Stick"),), Phrase("Slide everything")),
        HintRow((Control.ZOOM_OUT, Control.ZOOM_IN), Phrase("Zoom")),
        HintRow((Control.FLAT,), Phrase("Flat or upright; wall or 3D")),
        HintRow((Control.RESET_VIEW, Control.TOP_VIEW), Phrase("Reset the view, top")),
        _PUT_BACK,
    ),
}


def in_legend(rows: Iterable[HintRow]) -> list[KeyHint]:
    return [KeyHint(row.keys, row.legend) for row in rows if row.legend]


def in_footer(rows: Iterable[HintRow], holding: bool) -> list[KeyHint]:
    worded = ((row.keys, row.holding if holding else row.empty_hand) for row in rows)
    return [KeyHint(keys, words) for keys, words in worded if words]


def legend_hints(device: Device) -> list[KeyHint]:
    """List all that a builder can do with a device."""
    return in_legend(_ROWS[device.kind])


@cache
def footer_hints(
    device: Device, holding: bool, compact: bool, spins: bool = False
) -> list[KeyHint]:
    """List the few controls that matter most now. A compact pane leaves out "Put back"."""
    rows = (_SPINNING_WHEEL if spins and row is _WHEEL else row for row in _ROWS[device.kind])
    useful = in_footer(rows, holding)
    return [hint for hint in useful if not (compact and Control.BACK in hint.keys)]
