"""Pictures onto the window, by OpenGL's plainest means: a copy with no filter."""

import ctypes
from typing import TYPE_CHECKING

from pyglet import gl

from console.studio.layout import SIDE, Size

if TYPE_CHECKING:
    from console.studio.scene import Layer


class Painter:
    """Copies layers to the window, whose OpenGL context must be current."""

    def __init__(self) -> None:
        self._textures: list[gl.GLuint] = []  # one a layer: sharing would make each wait its turn
        self._uploaded: dict[int, object] = {}  # the pixels that each has
        self._framebuffer = gl.GLuint()
        gl.glGenFramebuffers(1, ctypes.byref(self._framebuffer))

    def warm_up(self) -> None:
        """Make the driver compile its copying code now. That takes software OpenGL 70 ms."""
        self._upload(0, bytes(3 * SIDE * SIDE), SIDE, SIDE, gl.GL_RGB)
        self._copy(0, (SIDE, SIDE), (0, 2 * SIDE, 2 * SIDE, 0))

    def paint(self, layers: "list[Layer]", window: Size) -> None:
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        for number, (pixels, left, down, scale, aspect) in enumerate(layers):
            height, width, channels = pixels.shape or (0, 0, 0)
            if self._uploaded.get(number) is not pixels:
                kind = gl.GL_RGB if channels == 3 else gl.GL_BGRA
                self._upload(number, pixels.tobytes(), width, height, kind)
                self._uploaded[number] = pixels
            top = window[1] - down  # OpenGL counts rows upward
            edges = left, top, left + round(scale * width), top - round(scale * aspect * height)
            self._copy(number, (width, height), edges)

    def _upload(self, number: int, data: bytes, width: int, height: int, kind: int) -> None:
        if number == len(self._textures):
            self._textures.append(gl.GLuint())
            gl.glGenTextures(1, ctypes.byref(self._textures[-1]))
        gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._textures[number])
        # In the screen's own format, software OpenGL copies seven times as fast.
        stored = gl.GL_RGB8 if kind == gl.GL_RGB else gl.GL_RGBA
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, stored, width, height, 0, kind, gl.GL_UNSIGNED_BYTE, data
        )

    def _copy(self, number: int, size: Size, edges: tuple[int, int, int, int]) -> None:
        target, texture = gl.GL_READ_FRAMEBUFFER, self._textures[number]
        gl.glBindFramebuffer(target, self._framebuffer)
        gl.glFramebufferTexture2D(target, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, texture, 0)
        gl.glBlitFramebuffer(0, 0, *size, *edges, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
