"""GATE-8, a PICO-8 emulator.

>>> from console import Button, Console
>>> console = Console.load("cart/gates.p8", seed=0)
>>> console.step(Button.RIGHT | Button.O, frames=30)
>>> console.screen.shape
(128, 128, 3)
"""

from console.console import Button, Console
from console.errors import CartError, FileError, Gate8Error, StateError
from console.hardware.controls import Input, Mouse

__all__ = [
    "Button",
    "CartError",
    "Console",
    "FileError",
    "Gate8Error",
    "Input",
    "Mouse",
    "StateError",
]
