"""Pictures onto the window, by OpenGL's plainest means: a copy with no filter."""

import ctypes
from typing import TYPE_CHECKING

from pyglet import gl

from console.desktop.layout import SIDE, Size

if TYPE_CHECKING:
    from console.desktop.scene import Layer


class Painter:
    """It needs the window's context to be current."""

    def __init__(self) -> None:
        self._textures: list[gl.GLuint] = []  # one a layer: sharing would make each wait its turn
        self._framebuffer = gl.GLuint()
        gl.glGenFramebuffers(1, ctypes.byref(self._framebuffer))

    def warm_up(self) -> None:
        """A driver compiles its copying at the first use, which takes software OpenGL 70 ms."""
        self._copy(0, bytes(3 * SIDE * SIDE), (SIDE, SIDE), (0, 2 * SIDE, 2 * SIDE, 0))

    def paint(self, layers: "list[Layer]", window: Size) -> None:
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        for number, (pixels, left, down, scale, aspect) in enumerate(layers):
            height, width, _ = pixels.shape
            top = window[1] - down  # OpenGL counts rows upward
            edges = left, top, left + round(scale * width), top - round(scale * aspect * height)
            self._copy(number, pixels.tobytes(), (width, height), edges)

    def _copy(self, number: int, rgb: bytes, size: Size, edges: tuple[int, int, int, int]) -> None:
        if number == len(self._textures):
            self._textures.append(gl.GLuint())
            gl.glGenTextures(1, ctypes.byref(self._textures[-1]))
        texture = self._textures[number]
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGB8, *size, 0, gl.GL_RGB, gl.GL_UNSIGNED_BYTE, rgb
        )
        gl.glFramebufferTexture2D(
            gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, texture, 0
        )
        gl.glBlitFramebuffer(0, 0, *size, *edges, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
