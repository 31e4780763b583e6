"""The card of keys that F1 shows."""

from console.studio.input.handler import InputHandler
from console.studio.input.keys import Key


class HelpCard(InputHandler):
    """It is the first input handler while it is open."""

    def __init__(self) -> None:
        self.is_open = False

    def toggle(self) -> None:
        self.is_open = not self.is_open

    def key(self, key: Key) -> bool:
        self.is_open &= key.name != "escape"
        return key.name == "escape"
