"""The base class of everything that can receive the user's input."""

from pathlib import Path

from console.studio.input.keys import Key

LEFT_BUTTON, RIGHT_BUTTON, MIDDLE_BUTTON = 1, 2, 4  # as a cart sees them


class InputHandler:
    """`Studio.handlers` lists these in order, and offers each event to one after another.

    A method that returns a bool returns True to take the event, and then no later handler sees it.
    Moves and releases go to every handler. Points are pixels from the window's top left.

    The hot keys come last. So a handler can outrank any of them, and one that wants "all the other
    keys" must decline those for which `action_of` finds an action.
    """

    def key(self, key: Key) -> bool:
        return False

    def repeat(self, key: Key) -> None:
        """A key that this handler took is still down. Printing keys also repeat as `text`."""

    def release(self, place: str) -> None:
        """The key at this place on the keyboard went up."""

    def release_all(self) -> None:
        """Every key and button counts as up, since the window lost focus or a menu opened."""

    def text(self, text: str) -> bool:
        return False

    def paste(self, text: str) -> bool:
        return False

    def pad(self, player: int, control: str, is_down: bool) -> bool:
        return False

    def drop(self, path: Path) -> bool:
        """A file or a folder was dropped on the window."""
        return False

    def mouse_move(self, x: float, y: float, dx: float, dy: float) -> None:
        """The pointer is now at x, y. A press or a scroll always comes after one of these."""

    def mouse_press(self, x: float, y: float, button: int) -> bool:
        return False

    def mouse_release(self, button: int) -> None:
        """A mouse button went up."""

    def scroll(self, x: float, y: float, steps: float) -> bool:
        """The wheel turned. Positive steps are away from the user."""
        return False
