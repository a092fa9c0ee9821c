"""Makes the files that let a browser draw the game's own table: shaders, meshes, paints, icons.

The shaders that are listed here must be valid in both GLSL 3.30 and GLSL ES 3.00. The page works
out the rules, the aim and the camera again. tests/net/test_table_script.py holds it to the Python
code, so a change to one side fails until the other follows.
"""

import math
import re
import struct
import zlib
from base64 import b64encode
from functools import cache, partial

import msgspec
import numpy as np

from brickparty3d.bricks.brick import Colour, Shape, upright
from brickparty3d.bricks.brix.moves import FACES
from brickparty3d.play.art.svg import svg_icons
from brickparty3d.play.builder.hints import footer_hints
from brickparty3d.render.mesh import skin, stud
from brickparty3d.resources import ASSETS, SHADERS
from brickparty3d.scene.brix.looks import FACE_MARKS
from brickparty3d.scene.items import BrickFinish, Material
from brickparty3d.scene.orbit_camera import SMALL_PICTURE, SMALL_ROOMS, View
from brickparty3d.scene.paints import AT_FAULT, MARKS, MISSING, PLASTICS, REFUSED, shaded
from brickparty3d.ui.bindings import CONTROLS
from brickparty3d.ui.devices import KEYBOARD, MOUSE
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Drawing, Sketch, arc

_STAGES = (
    "quad.vert", "tabletop.frag", "tabletop_printed.frag", "shadow.frag",
    "piece.vert", "plastic.frag", "ghost.frag", "brix.frag",
    *(f"finish_{finish}.frag" for finish in BrickFinish if finish is not BrickFinish.PLASTIC),
)  # fmt: skip
_WOOD_STEP = 4  # Greys this far apart look the same on the table, and compress far better.


def table_files() -> dict[str, bytes]:
    """Return each file's content by its name. assets/phone/types/game.d.ts has the types."""
    constants = {
        "SHADERS": _shaders(),
        "MESHES": _meshes(),
        "MATERIALS": {material.name.lower(): material for material in Material},
        "PAINTS": _paints(),
        "VIEWS": {view.name.lower(): _view(view) for view in View},
        "SMALL_PICTURE": SMALL_PICTURE,
        "KEYS": {key: control.id for key, control in CONTROLS.items() if key != control.pad_key},
        "HINTS": {
            device.kind: [
                [hint.shown() for hint in footer_hints(device, holding, compact=False)]
                for holding in (False, True)
            ]
            for device in (MOUSE, KEYBOARD)
        },
    }
    script = b"".join(
        b"export const %s = %s;\n" % (name.encode(), msgspec.json.encode(value))
        for name, value in constants.items()
    )
    return {"table/game.js": script, "table/wood.png": _wood(), "table/icons.svg": _icons()}


def _view(view: View) -> dict[str, object]:
    rooms = {"room": view.room._asdict(), "smallRoom": SMALL_ROOMS[view]._asdict()}
    return {"yaw": view.yaw, "pitch": view.pitch, **rooms}


def _shaders() -> dict[str, str]:
    """Return the sources without their comments and version line, which the page supplies."""
    names, sources = list(_STAGES), {}
    for name in names:
        text = (SHADERS / name).read_text(encoding="utf-8")
        sources[name] = re.sub(r"\s*\n\s*", "\n", re.sub(r"#version.*|//.*", "", text))
        names += [other for other in re.findall(r'#include "(.+)"', text) if other not in names]
    return sources


@cache
def _meshes() -> dict[str, object]:
    """Return the stud and each upright shape, as bytes: indices of numbers, and of vertices."""
    meshes = {"stud": stud()} | {shape.value: skin(upright(shape)) for shape in Shape}
    rounded = {name: mesh.vertices.astype(float).round(4) for name, mesh in meshes.items()}
    numbers = np.unique(np.vstack(list(rounded.values())))
    parts = {}
    for name, mesh in meshes.items():
        vertices, merged = np.unique(rounded[name], axis=0, return_inverse=True)
        indices = np.searchsorted(numbers, vertices), merged.ravel()[mesh.triangles]
        parts[name] = [b64encode(bytes(each.ravel().tolist())).decode() for each in indices]
    return {"numbers": numbers.tolist(), "parts": parts}


def _paints() -> dict[str, object]:
    def short(tint: tuple[float, ...]) -> list[float]:
        return [round(share, 3) for share in tint]

    tints = {"at_fault": AT_FAULT, "missing": MISSING, "refused": REFUSED}
    tints |= {colour.value: paint for colour, paint in PLASTICS.items()}
    return {
        "tints": {name: short(tint) for name, tint in tints.items()},
        "shades": {c: {shape: short(shaded(c, upright(shape))) for shape in Shape} for c in Colour},
        "marks": MARKS,
        "faces": [FACE_MARKS[face] for face in FACES],
    }


@cache
def _wood() -> bytes:
    """Return the grain as a grey PNG, with half as many texels along the planks."""
    grain = np.frombuffer(zlib.decompress((ASSETS / "wood.zlib").read_bytes()), np.uint8)
    rows = grain.reshape(math.isqrt(len(grain)), -1)[:, ::2]
    rows = rows // _WOOD_STEP * _WOOD_STEP + _WOOD_STEP // 2
    chunks = (
        b"IHDR" + struct.pack(">IIBxxxx", *rows.shape[::-1], 8),
        b"IDAT" + zlib.compress(np.pad(rows, ((0, 0), (1, 0))).tobytes()),
        b"IEND",
    )
    framed = ((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _icons() -> bytes:
    """Return the buttons' pictures, each under the id of its control, and the colours' marks."""
    slides = {"slide-right": 0, "slide-near": 90, "slide-left": 180, "slide-away": 270}
    drawings: dict[str, Drawing] = {
        "undo": _undo,
        "redo": icons.turned(_undo, flip=-1),
        "clear": _bin,
        "slide": _four_ways,
        "zoom-in": icons.plus,
        "zoom-out": icons.minus,
        "reset-view": icons.turned(icons.roll, flip=-1),
        "back": icons.cross,
        "grab": icons.tick,
        "roll": icons.roll,
        "spin": icons.spin,
        "tip": icons.turned(icons.spin, 90),
        "ring": _ring,
        "fit": _into_a_gap,
        "finger": icons.pointing_hand,
        **{name: icons.turned(icons.chevron, angle) for name, angle in slides.items()},
        **{colour.value: partial(icons.mark, stamp=mark) for colour, mark in MARKS.items()},
    }
    return svg_icons(drawings)


def _undo(pen: Sketch) -> None:
    pen.arrow((-14, 30), *arc(10, 7, 24, 23, 90, -90), (-20, -16), (-32, -16))


def _bin(pen: Sketch) -> None:
    pen.line((-32, -22), (32, -22))
    pen.line((-9, -34), (9, -34))
    pen.line((-23, -20), (-18, 34), (18, 34), (23, -20))


def _four_ways(pen: Sketch) -> None:
    for angle in range(0, 360, 90):
        pen.part(0, 0, angle=angle).arrow((0, 0), (38, 0), width=8, head=14)


def _ring(pen: Sketch) -> None:
    for angle in range(0, 360, 45):
        pen.part(0, 0, angle=angle).dot(31, 0, 17)


def _into_a_gap(pen: Sketch) -> None:
    pen.box(0, -22, 26, 30, 4)
    pen.line((-38, 4), (-20, 4), (-20, 32), (20, 32), (20, 4), (38, 4))
