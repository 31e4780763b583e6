"""The input handler that plays the cart."""

from collections.abc import Callable
from pathlib import Path

from console.cartridge.formats import is_cart_name
from console.hardware import memory_map as at
from console.hardware import p8scii
from console.hardware.controls import DEVKIT_ON, Input
from console.studio.actions import Action, action_of
from console.studio.game import Game
from console.studio.input import keys
from console.studio.input.drops import read_drop
from console.studio.input.handler import RIGHT_BUTTON, InputHandler
from console.studio.input.inputs import MOST_PASTED, Inputs
from console.studio.input.keys import Key
from console.studio.layout import Layout
from console.studio.menus.pause_rows import PauseRows


class CartInput(InputHandler):
    """Collects keys, pads, the mouse and dropped files, for the cart to read once a frame."""

    def __init__(
        self,
        game: Game,
        inputs: Inputs,
        layout: Callable[[], Layout],
        perform: Callable[[Action], None],
    ) -> None:
        self.pause_rows = PauseRows(game, perform)
        self._game = game
        self._inputs = inputs
        self._layout = layout
        self._perform = perform
        self._point = (-1.0, -1.0)

    @property
    def hides_pointer(self) -> bool:
        """Whether the pointer is over a cart that reads the mouse, and so draws its own."""
        return self._game.devkit & DEVKIT_ON != 0 and self._layout().game.holds(*self._point)

    def read(self) -> Input:
        """The input for the frame that is about to begin."""
        return self.pause_rows.filtered(self._inputs.read(devkit=self._game.devkit != 0))

    def key(self, key: Key) -> bool:
        """A cart that reads the keyboard keeps Backspace, and Esc first frees a locked pointer."""
        if key.name == "escape" and self._game.locks_pointer:
            self._game.is_pointer_freed = True
        elif action_of(key) and not (key.name == "backspace" and self._game.devkit & DEVKIT_ON):
            return False
        self._inputs.press(key)
        return True

    def repeat(self, key: Key) -> None:
        self._inputs.type(keys.typed_by(key))

    def release(self, place: str) -> None:
        self._inputs.release(place)

    def release_all(self) -> None:
        self._inputs.release_all()

    def text(self, text: str) -> bool:
        self._inputs.type(p8scii.typed(text))
        return True

    def paste(self, text: str) -> bool:
        self._inputs.paste(p8scii.encode(text[:MOST_PASTED].replace("\r\n", "\n")))
        self._inputs.press(Key("v", "v", ctrl=True))
        return True

    def pad(self, player: int, control: str, is_down: bool) -> bool:
        """A cart that has ended has no pause menu, so Start opens the window's options."""
        is_spare = control in ("back", "guide") and not self._inputs.is_bound(player, control)
        if is_down and (is_spare or (control == "start" and self._game.emulator.ended)):
            self._perform(Action.OPTIONS)
        else:
            self._inputs.pad(player, control, is_down)
        return True

    def drop(self, path: Path) -> bool:
        """Carts and folders are left to the shelf, unless this cart reads dropped files."""
        if not self._game.reads_drops and (is_cart_name(path.name) or path.is_dir()):
            return False
        emulator = self._game.emulator
        with emulator.host.warning_on_failure():
            self._inputs.drop(*read_drop(path, emulator.peek(at.DISPLAY_PALETTE, 16)))
        return True

    def mouse_move(self, x: float, y: float, dx: float, dy: float) -> None:
        if self._game.locks_pointer:
            self._inputs.nudge(dx, dy)
        else:
            self._point = x, y
            self._inputs.position = self._layout().game.pixel(x, y)

    def mouse_press(self, x: float, y: float, button: int) -> bool:
        if button == RIGHT_BUTTON and not (self.hides_pointer or self._game.locks_pointer):
            self._perform(Action.OPTIONS)
            return True
        self._game.is_pointer_freed = False
        self._inputs.clicks.press(button)
        if self._game.panel:
            self._game.panel.has_focus = False
        return True

    def mouse_release(self, button: int) -> None:
        self._inputs.clicks.release(button)

    def scroll(self, x: float, y: float, steps: float) -> bool:
        self._inputs.scroll(steps)
        return True
