"""Buttons, mouse and keyboard: what the player does in a frame, and how a cart reads it."""

from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from console.hardware import memory_map as at
from console.hardware.memory import Memory

PLAYERS: Final = 8
PAUSE: Final = 0x40  # in any player's byte
_PAUSE_BIT: Final = 6
_ANY_PAUSE: Final = 0x4040404040404040
DEVKIT_ON: Final = 1
_CLICKS_PRESS: Final = 2
POINTER_LOCK: Final = 4
_NEVER: Final = 255
MOST_TYPED: Final = 256


class Mouse(NamedTuple):
    """`buttons`: 1 left, 2 right, 4 middle. `wheel`, `dx` and `dy` are since the last frame."""

    x: int = 0
    y: int = 0
    buttons: int = 0
    wheel: int = 0
    dx: int = 0
    dy: int = 0


_NO_MOUSE: Final = Mouse()


class Input(NamedTuple):
    """One frame's input. The last four are events, which belong to this frame alone."""

    buttons: int = 0  # a byte for each player: left, right, up, down, O, X, pause
    mouse: Mouse = Mouse()
    keys: tuple[int, ...] = ()  # the SDL scancodes of the keys held
    typed: bytes = b""
    pasted: bytes = b""
    dropped_file: bytes = b""
    dropped_image: bytes = b""  # as serial(0x802) gives it

    def lasting(self) -> "Input":
        """Without the events."""
        if self.typed or self.pasted or self.dropped_file or self.dropped_image:
            return Input(self.buttons, self.mouse, self.keys)
        return self

    def bounded(self) -> "Input":
        """With a mouse that the console's numbers can hold."""
        if self.mouse == _NO_MOUSE or (min(self.mouse) >= -32768 and max(self.mouse) <= 32767):
            return self
        return self._replace(mouse=Mouse(*[max(-32768, min(part, 32767)) for part in self.mouse]))


@final
class Controls:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.current = Input()
        self.typed = b""
        self.held_for = vec[i64]([0] * (8 * PLAYERS))  # in updates
        self.pressed = vec[i64]([0] * PLAYERS)
        self.unread = False  # the cart has not looked since the last update
        self._at_rest = False

    def take(self, given: Input, fps: i64) -> None:
        """Begin a frame."""
        self.current = given
        if given.typed and self.devkit():
            self.typed = (self.typed + given.typed)[-MOST_TYPED:]
        self.update(fps)

    def is_pause_held(self, fps: i64) -> bool:
        """For half a second, which opens the menu even in a cart that blocks the button."""
        for player in range(i64(PLAYERS)):
            if self.held_for[8 * player + _PAUSE_BIT] > fps // 2:
                return self.current.buttons & _ANY_PAUSE != 0
        return False

    def devkit(self) -> bool:
        return self.memory.byte(at.DEVKIT) & DEVKIT_ON != 0

    def update(self, fps: i64) -> None:
        """Move btnp() on by one update: at 30 fps it fires on the 1st, the 16th, the 20th...."""
        memory, buttons = self.memory, self.current.buttons
        if memory.byte(at.DEVKIT) & _CLICKS_PRESS:
            buttons |= (self.current.mouse.buttons & 7) << 4
        self.unread = True
        memory.fill(at.BUTTONS, 0, PLAYERS)
        if buttons == 0 and self._at_rest:
            return
        self._at_rest = buttons == 0
        for player in range(i64(PLAYERS)):
            held, pressed = i64(buttons & 0x7F), i64(0)
            for button in range(i64(7)):
                place = player * 8 + button
                if held >> button & 1 == 0:
                    self.held_for[place] = 0
                    continue
                self.held_for[place] += 1
                if self._fires(self.held_for[place], button, fps):
                    pressed |= 1 << button
            memory.set_byte(at.BUTTONS + player, held & ~PAUSE)
            self.pressed[player] = pressed
            buttons >>= 8

    def _fires(self, held_for: i64, button: i64, fps: i64) -> bool:
        if held_for <= 1:
            return held_for == 1
        delay, interval = self.memory.byte(at.REPEAT_DELAY), self.memory.byte(at.REPEAT_INTERVAL)
        if delay == _NEVER or 1 << button == PAUSE:
            return False
        scale = max(fps // 30, 1)
        since = held_for - 1 - (delay or 15) * scale
        return since >= 0 and since % ((interval or 4) * scale) == 0

    def held(self, player: i64) -> i64:
        paused = min(self.held_for[player * 8 + 6], 1) * PAUSE
        return self.memory.byte(at.BUTTONS + player) | paused

    def pressed_by_anyone(self) -> i64:
        buttons: i64 = 0
        for pressed in self.pressed:
            buttons |= pressed
        return buttons
