"""Pictures onto the window, by OpenGL's plainest means: a copy with no filter."""

import ctypes

import numpy as np
from pyglet import gl

from console.desktop.layout import Size
from console.desktop.scene import Layer


class Painter:
    """It needs the window's context to be current."""

    def __init__(self) -> None:
        self._textures: list[gl.GLuint] = []  # one a layer: sharing would make each wait its turn
        self._framebuffer = gl.GLuint()
        gl.glGenFramebuffers(1, ctypes.byref(self._framebuffer))

    def paint(self, layers: list[Layer], window: Size) -> None:
        while len(self._textures) < len(layers):
            self._textures.append(gl.GLuint())
            gl.glGenTextures(1, ctypes.byref(self._textures[-1]))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
        for layer, texture in zip(layers, self._textures, strict=False):
            self._copy(layer, texture, window[1])

    def _copy(self, layer: Layer, texture: gl.GLuint, window_height: int) -> None:
        pixels = np.ascontiguousarray(layer.pixels)
        height, width, _ = pixels.shape
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGB8, width, height, 0,
            gl.GL_RGB, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data,
        )  # fmt: skip
        gl.glFramebufferTexture2D(
            gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, texture, 0
        )
        top = window_height - layer.top  # OpenGL counts rows upward
        right = layer.left + round(layer.scale * width)
        bottom = top - round(layer.scale * layer.aspect * height)
        gl.glBlitFramebuffer(
            0, 0, width, height,
            layer.left, top, right, bottom,
            gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST,
        )  # fmt: skip
