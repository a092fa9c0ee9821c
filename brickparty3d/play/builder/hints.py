"""What the builder's controls do on each device, for the pause's legend and the pane's footer."""

from functools import cache
from typing import NamedTuple

from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control, KeyHint, KeyName, arrows, slide_keys
from brickparty3d.ui.devices import Device


class _Row(NamedTuple):
    """Some keys, and their words in each place that lists them."""

    keys: tuple[KeyName, ...]
    legend: Phrase | None = None
    empty_hand: Phrase | None = None
    holding: Phrase | None = None


_CHOOSE = Phrase("Choose a brick, or move it"), Phrase("Choose")
_GRAB = _Row((Control.GRAB,), Phrase("Take it, or lay it"), Phrase("Take"), Phrase("Lay"))
_ROLL = _Row((Control.ROLL_BACK, Control.ROLL), Phrase("Roll"), holding=Phrase("Roll"))
_REDO, _CLEAR = _Row((Control.REDO,), Phrase("Redo")), _Row((Control.CLEAR,), Phrase("Clear"))
_PUT_BACK = _Row((Control.BACK,), holding=Phrase("Put back"))
_ROWS = {
    "mouse": (
        _Row((Phrase("Drag"),), Phrase("Move a brick")),
        _Row((Phrase("Click"), Phrase("Click")), Phrase("The same")),
        _Row((Phrase("Drag a brick"),), empty_hand=Phrase("Build")),
        _Row((Phrase("Wheel"),), Phrase("Roll the brick, or zoom"), holding=Phrase("Roll")),
        _Row((Phrase("Right click"),), Phrase("Spin the brick"), holding=Phrase("Spin")),
        _Row((Phrase("Drag the table"),), Phrase("Look round"), Phrase("Look round")),
        _Row((Phrase("Wheel"),), empty_hand=Phrase("Zoom")),
        _PUT_BACK._replace(legend=Phrase("Put the brick back")),
    ),
    "keyboard": (
        _Row((arrows,), *_CHOOSE),
        _GRAB,
        _ROLL,
        _Row((Control.SPIN, Control.SPIN_BACK), Phrase("Spin"), holding=Phrase("Spin")),
        _Row((Control.TIP, Control.TIP_BACK), Phrase("Tip"), holding=Phrase("Tip")),
        _Row((Control.FIT,), Phrase("Next way that fits"), holding=Phrase("Fit")),
        _Row((Control.TO_TRAY,), Phrase("Back to the tray")),
        _Row((Control.UNDO,), Phrase("Undo"), Phrase("Undo")),
        _REDO,
        _CLEAR,
        _Row((slide_keys,), Phrase("Slide everything")),
        _Row((Control.ORBIT_LEFT, Control.ORBIT_RIGHT), Phrase("Look round"), Phrase("Look")),
        _Row((Control.ORBIT_UP, Control.ORBIT_DOWN), Phrase("Look over")),
        _Row((Control.ZOOM_IN, Control.ZOOM_OUT, Control.RESET_VIEW), Phrase("Zoom, reset")),
    ),
    "gamepad": (
        _Row((Phrase("Stick"),), *_CHOOSE),
        _GRAB,
        _Row((Control.BACK,), Phrase("Put it back")),
        _ROLL,
        _Row((Control.FIT,), empty_hand=Phrase("Undo"), holding=Phrase("Fit")),
        _Row((Phrase("Right stick"),), Phrase("Spin and tip, or look"), Phrase("Look")),
        _Row((Phrase("Right stick"),), holding=Phrase("Spin, tip")),
        _Row((Control.FIT,), Phrase("Next way that fits, or undo")),
        _Row((Control.TO_TRAY,), Phrase("To the tray, or next laid brick")),
        _REDO,
        _CLEAR,
        _Row((Phrase("LT+Stick"),), Phrase("Slide everything")),
        _Row((Control.ZOOM_OUT, Control.ZOOM_IN), Phrase("Zoom")),
        _Row((Control.RESET_VIEW,), Phrase("Reset the view")),
        _PUT_BACK,
    ),
}


def legend_hints(device: Device) -> list[KeyHint]:
    """List all that a builder can do with a device."""
    return [KeyHint(row.keys, row.legend) for row in _ROWS[device.kind] if row.legend]


@cache
def footer_hints(device: Device, holding: bool, compact: bool) -> list[KeyHint]:
    """List the few controls that matter most now. A compact pane leaves out "Put back"."""
    return [
        KeyHint(row.keys, words)
        for row in _ROWS[device.kind]
        if (words := row.holding if holding else row.empty_hand)
        and not (compact and Control.BACK in row.keys)
    ]
