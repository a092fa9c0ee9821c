"""Real keys under Xvfb. They are pressed by their places, so the layout decides what they mean."""

import pytest

from tests.support.bare_window import in_a_child, pump, run

SHIFT, ALT_GR, COMPOSE, NUM_LOCK = 50, 108, 135, 77
# Each case has a layout, the keys, the text that they type, and their names if those matter.
KEIE = ["45", "34", "26", f"{SHIFT}+34", "31", "11"]
CASES = {
    "French dead keys": ("fr", KEIE, "kêïé", None),
    "German dead keys": ("de", ["21", "26", f"{SHIFT}+21", f"{SHIFT}+38", "47"], "éÀö", None),
    "an accent alone": ("fr", ["34", "65"], "^", None),
    "Greek accents": ("gr", ["47", "38"], "ά", None),
    "compose": ("us", [f"{COMPOSE}", "39", "39", f"{COMPOSE}", "32", "26"], "ßœ", None),
    "AltGr": ("pl", [f"{ALT_GR}+46"], "ł", ["L"]),
    "two characters from one accent": ("de", ["21", "44"], "j\u0301", None),
    "Russian": ("ru", ["32", "24"], "щй", ["O", "Q"]),
    "Greek": ("gr", ["24", "25"], ";ς", ["Q", "W"]),
    "Hebrew": ("il", ["24", "25", "38"], "/'ש", ["Q", "W", "A"]),
    "Dvorak": ("us(dvorak)", ["24", "25"], "',", ["Apostrophe", "Comma"]),
    "Shift+Tab": ("us", [f"{SHIFT}+23"], "", ["Shift+Tab"]),
    "the pad": (
        "us",
        ["83", "85", "80", "88", "104", "91", "81", "79", "86"],
        "\r+",
        ["Left", "Right", "Up", "Down", "Enter", "Del", "PageUp", "Home", "+"],
    ),
    "the pad with Shift": ("us", [f"{SHIFT}+83"], "", ["Shift+Left"]),
    "the pad with NumLock": (
        "us",
        [f"{NUM_LOCK}", "87", "83", "104", f"{SHIFT}+83", f"{NUM_LOCK}"],
        "14\r",
        ["Num_1", "Num_4", "Enter", "Shift+Left"],
    ),
    "after the full screen": ("fr", KEIE, "kêïé", None),
}


def press_every_case():
    from brickparty3d.desktop.key_names import key_name
    from brickparty3d.desktop.opengl import open_window

    window, _ = open_window((320, 200), fullscreen=False, offscreen=False)
    text, names, results = [], [], {}
    window.push_handlers(
        on_text=text.append, on_key_press=lambda *key: names.append(key_name(*key))
    )
    try:
        for case, (layout, keys, *_) in CASES.items():
            if case == "after the full screen":
                window.set_fullscreen(True)
                window.activate()
                pump(window)
            # With the pointer on it, keys go to the window's inner part.
            run("xdotool", "mousemove", 50, 50, "key", SHIFT)
            run("setxkbmap", layout, "-option", "compose:menu")
            pump(window)
            text.clear(), names.clear()
            run("xdotool", "key", "--delay", 0, *keys)
            pump(window)
            results[case] = "".join(text), [name for name in names if name]
    finally:
        run("setxkbmap", "us", "-option", "")
    return results


@pytest.fixture(scope="module")
def pressed(display):
    # In this locale Xlib by itself knows no accent, and pyglet raises at the first é.
    return in_a_child(press_every_case, display, LC_ALL="C")


def test_every_layout_types_and_plays(pressed):
    typed = {case: text for case, (_, _, text, _) in CASES.items()}
    assert {case: text for case, (text, _) in pressed.items()} == typed
    named = {case: names for case, (*_, names) in CASES.items() if names}
    assert {case: pressed[case][1] for case in named} == named
