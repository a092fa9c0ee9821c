"""Loads and compiles the GLSL in shaders/.

Whoever writes a shader meets these traps of Mesa's software renderer:

- It pastes far faster if both textures are BGRA, the quad is two separate triangles, and the shader
  only reads the texture. In Mesa 22.3 that path gets `texture * tint` wrong and leaves holes of 64
  pixels, so no other shader may be only multiplications. It also rounds blends differently, so only
  drafts blend with it. `LP_PERF=no_rast_linear` turns it off, to compare.
- That path is slower if it filters, so only a stretched or turned picture is filtered.
- Mesa 22.3 runs both sides of every `if`, so a branch saves nothing.

The shaders that play/secrecy/table_files.py serves must be valid in GLSL ES 3.00 too.
"""

import re
from typing import Any

import moderngl
from numpy.typing import NDArray

from brickparty3d.resources import SHADERS


class Program:
    def __init__(self, gl: moderngl.Context, vertex: str, fragment: str) -> None:
        self.glsl = gl.program(_source(f"{vertex}.vert"), _source(f"{fragment}.frag"))
        members = {name: self.glsl[name] for name in self.glsl}
        self._uniforms = {n: m for n, m in members.items() if isinstance(m, moderngl.Uniform)}
        self._values: dict[str, Any] = {}

    def layout(self, formats: str, *names: str) -> tuple[str, ...]:
        """Turn the attributes that the driver has dropped into padding. All must be floats.

        moderngl's `skip_errors` would bind them to location -1, which is an OpenGL error.
        """
        sizes, slash, usage = formats.partition("/")
        kept = [name for name in names if self.glsl.get(name, None) is not None]
        parts = (
            size if name in kept else size.replace("f", "x4")
            for size, name in zip(sizes.split(), names, strict=True)
        )
        return " ".join(parts) + slash + usage, *kept

    def set(self, **uniforms: Any) -> None:
        for name, value in uniforms.items():
            # Drivers drop unused uniforms, and not all the same ones.
            if (uniform := self._uniforms.get(name)) is None:
                continue
            if value == self._values.get(name):
                continue
            self._values[name] = value
            if isinstance(value, bytes):
                uniform.write(value)
            else:
                uniform.value = value


def packed(values: NDArray[Any]) -> bytes:
    """Return an array as a uniform takes it."""
    return values.astype("f4").tobytes()


def _source(name: str) -> str:
    text = (SHADERS / name).read_text(encoding="utf-8")
    return re.sub(r'#include "(.+)"', lambda found: _source(found[1]), text)
