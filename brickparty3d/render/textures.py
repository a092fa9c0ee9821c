"""Makes textures in the layout that Mesa's software renderer copies and blends fastest."""

import moderngl
from pyglet import gl as raw_gl


def is_software(gl: moderngl.Context) -> bool:
    """Return whether Mesa draws with the processor, because there is no GPU."""
    return "llvmpipe" in gl.info["GL_RENDERER"]


def new_picture(
    gl: moderngl.Context, size: tuple[int, int], stretched: bool = False
) -> moderngl.Texture:
    """Make an empty colour texture. Unless it is `stretched`, it is read without filtering."""
    texture = gl.texture(size, 4)
    texture.repeat_x = texture.repeat_y = False
    if not stretched:
        texture.filter = moderngl.NEAREST, moderngl.NEAREST
    if is_software(gl):
        # The fast paths need BGRA, as a window has, and moderngl cannot ask for that.
        texture.use(0)
        raw_gl.glTexImage2D(
            raw_gl.GL_TEXTURE_2D, 0, raw_gl.GL_RGBA, *size, 0,
            raw_gl.GL_BGRA, raw_gl.GL_UNSIGNED_BYTE, None,
        )  # fmt: skip
    return texture
