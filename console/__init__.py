"""GATE-8, a PICO-8 emulator.

>>> from console import Button, Console
>>> console = Console.load("cart/gates.p8", seed=0)
>>> console.step(Button.RIGHT | Button.O, frames=30)
>>> console.screen.shape
(128, 128, 3)
"""

from typing import TYPE_CHECKING

from console.errors import CartError, FileError, Gate8Error, StateError
from console.hardware.controls import Input, Mouse

if TYPE_CHECKING:
    from console.console import Button, Console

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

if not TYPE_CHECKING:  # or a checker would accept any name

    def __getattr__(name: str) -> object:
        """The machine is imported when it is wanted, so that `gate8` can open its window first."""
        if name not in __all__:
            raise AttributeError(f"module 'console' has no attribute {name!r}")
        from console.console import Button, Console

        globals().update(Button=Button, Console=Console)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
