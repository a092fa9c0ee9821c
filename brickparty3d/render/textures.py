"""Makes textures in the layout that Mesa's software renderer copies and blends fastest."""

import moderngl
from pyglet import gl as raw_gl


def is_software(gl: moderngl.Context) -> bool:
    """Return whether Mesa draws with the processor, because there is no GPU."""
    return "llvmpipe" in gl.info["GL_RENDERER"]


def new_picture(gl: moderngl.Context, size: tuple[int, int]) -> moderngl.Texture:
    """Make an empty colour texture."""
    # Storage that is about to be replaced is made as small as it can be.
    storage = raw_gl.GL_R8 if (software := is_software(gl)) else raw_gl.GL_RGBA8
    texture = gl.texture(size, 4, internal_format=storage)
    texture.repeat_x = texture.repeat_y = False
    texture.filter = moderngl.NEAREST, moderngl.NEAREST
    if software:
        # The fast paths need BGRA, as a window has, and moderngl cannot ask for that.
        texture.use(0)
        raw_gl.glTexImage2D(
            raw_gl.GL_TEXTURE_2D, 0, raw_gl.GL_RGBA, *size, 0,
            raw_gl.GL_BGRA, raw_gl.GL_UNSIGNED_BYTE, None,
        )  # fmt: skip
    return texture


def new_depths(gl: moderngl.Context, size: tuple[int, int]) -> moderngl.Texture:
    """Make a depth texture that shaders can read. Without a GPU it has 16 bits, to save memory."""
    texture = gl.depth_texture(size)
    texture.compare_func = ""
    if is_software(gl):
        texture.use(0)
        raw_gl.glTexImage2D(
            raw_gl.GL_TEXTURE_2D, 0, raw_gl.GL_DEPTH_COMPONENT16, *size, 0,
            raw_gl.GL_DEPTH_COMPONENT, raw_gl.GL_UNSIGNED_SHORT, None,
        )  # fmt: skip
    return texture
