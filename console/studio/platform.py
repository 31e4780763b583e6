"""What the studio needs from the computer. `desktop/` provides it, and tests use stand-ins."""

from typing import Protocol

from console.studio.layout import Size


class Window(Protocol):
    """The window that the studio is shown in. Sizes are in pixels."""

    @property
    def fullscreen(self) -> bool: ...
    def get_framebuffer_size(self) -> Size: ...
    def get_clipboard_text(self) -> str: ...
    def toggle_full_screen(self) -> None: ...
    def zoom(self, steps: int) -> None: ...


class Speaker(Protocol):
    """Plays the samples of each tick."""

    volume: float  # from 0 to 1
    muted: bool

    def play(self, samples: bytes, jumps: bool = False) -> None:
        """Queue one tick of sound. `jumps` says that it does not follow on from the last."""

    def pause(self) -> None:
        """Say that the silence until the next `play` is on purpose."""

    def close(self) -> None: ...
