"""Holds the text of the table in a browser, which its scripts ask for by id."""

from brickparty3d.bricks.brick import ALL_BRICKS, Colour
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.setup import MOST_BRICKS
from brickparty3d.text.catalogue import tr, trc, trn

# The page can tell these by itself. The game sends the words of any other refusal.
_PREDICTED = (
    Reason.NOT_NOW, Reason.OVERHANG, Reason.OFF_GRID, Reason.TOO_HIGH, Reason.HAND_FULL,
    Reason.HAND_EMPTY, Reason.NOT_LAID, Reason.TABLE_EMPTY, Reason.TOO_MANY_BRICKS,
    Reason.SHAPE_IN_USE, Reason.NOT_IN_POOL, Reason.CARRIES_A_BRICK, Reason.CARRIES_NOTHING,
    Reason.WRONG_SHAPE, Reason.SLIDE_TOO_FAR, Reason.NOTHING_TO_UNDO, Reason.NOTHING_TO_REDO,
    Reason.NO_OTHER_FIT, Reason.TURN_IT_YOURSELF, Reason.SLIPPED,
)  # fmt: skip


def translated_table_text() -> dict[str, str]:
    tools = {
        "undo": tr("Undo"),
        "redo": tr("Redo"),
        "clear": tr("Clear"),
        "slide": tr("Slide"),
        "slide-left": tr("Slide left"),
        "slide-right": tr("Slide right"),
        "slide-away": tr("Slide away"),
        "slide-near": tr("Slide nearer"),
        "zoom-in": tr("Zoom in"),
        "zoom-out": tr("Zoom out"),
        "reset-view": tr("Reset view"),
        "view-wall": trc("view", "Wall"),
        "view-solid": trc("view", "3D"),
        "view-top": trc("view", "Top"),
        "back": tr("Put back"),
        "roll": tr("Roll"),
        "spin": tr("Spin"),
        "tip": tr("Tip"),
        "ring": trc("every way to hold a brick", "All"),
        "fit": tr("Fit"),
        "grab": tr("Lay"),
    }
    return {
        **{f"tool_{name}": words for name, words in tools.items()},
        **{f"reason_{code}": Refusal(code, count=MOST_BRICKS).reason for code in _PREDICTED},
        **{f"brick_{b.colour}_{b.shape}": b.in_words for b in ALL_BRICKS},
        **{f"colour_{colour}": colour.in_words for colour in Colour},
        **{
            f"take_off_{n}": trn("Take off the brick on top", "Take off the {n} on top", n)
            for n in range(1, MOST_BRICKS)
        },
        "way_to_hold": tr("Turn {number}", number="{number}"),
        "used": trc("a shape of brick", "Used"),
        "colours": tr("Colour"),
        "mixed_colours": tr("Mixed colours"),
        "front": trc("side", "Front"),
        "grip": tr("Grip"),
        "overhangs_allowed": Support.STUDS.in_words,
        "touch_hint": tr("Tap to turn it. Drag to lay it."),
        "in_the_dark": tr("Your architect can see your hand. Listen, and feel for the bricks."),
        "no_webgl": tr(
            "This browser cannot draw the table, because WebGL 2 is missing or turned off. "
            "Try another browser, or build at the big screen."
        ),
        "warm_up_drag": tr("Drag the square until its shadow fills the outline"),
        "warm_up_turn": tr("Tap the big L, tap again to turn it, then drag it into place"),
        "warm_up_orbit": tr("The last one goes behind. Drag the table to look round"),
        "warm_up_stray": tr("Drag a brick again to move it, or onto the tray to return it"),
        "warm_up_done": tr("That is all there is to it!"),
        "once_more": tr("Once more"),
    }
