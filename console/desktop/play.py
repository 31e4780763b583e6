"""A game in the window: its ticks, its sound, and whether a key is for cart, panel or action."""

import time
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Any

from console.desktop.game import Game
from console.desktop.hud import METER_FRAMES
from console.desktop.input import hot_keys, keys
from console.desktop.input.drops import read_drop
from console.desktop.input.inputs import MOST_PASTED
from console.desktop.input.keys import Key
from console.desktop.input.pointer import Pointer
from console.desktop.menus.pause_rows import PauseRows
from console.desktop.slots import SLOTS, Slots
from console.hardware import memory_map as at
from console.hardware import p8scii
from console.hardware.controls import DEVKIT_ON, Input

if TYPE_CHECKING:
    from console.desktop.app import App
    from console.overlay.panel import Panel

SLOW, FAST = 0.25, 4
_HELD_ACTIONS = ("rewind", "fast_forward")
_REPEATING_ACTIONS = ("step_frame", "step_back")
_REPEATING_KEYS = ("left", "right", "up", "down", "backspace", "delete", "f10", "f11")
_REPEATING_WITH_CTRL = ("z", "y")


class Play:
    def __init__(self, app: "App", game: Game, from_shelf: bool) -> None:
        self.game = game
        self.cart = game.emulator.cart.path.resolve()
        self.pointer = Pointer(game, app.inputs, app.layout, self.open_menu)
        self.slots = Slots(game.saver, lambda: game.emulator, app.speaker.pause)
        self.pause_rows = PauseRows(game, app.menus.open)
        self.loads = deque[float](maxlen=METER_FRAMES)
        self._app = app
        self._inputs = app.inputs
        self._from_shelf = from_shelf
        self._holds: dict[str, str] = {}  # actions, by the place of the key that is held for each
        self._slow = False
        self._heard = game.emulator.machine

    @property
    def reads_drops(self) -> bool:
        return b"serial" in self.game.emulator.machine.cart.source.code

    def tick(self, deadline: float) -> None:
        app, game, holds = self._app, self.game, self._holds.values()
        game.timeline.rewinding = "rewind" in holds
        game.timeline.speed = FAST if "fast_forward" in holds else SLOW if self._slow else 1
        machine = game.emulator.machine
        frames, is_loading = machine.clock.frames, machine.next_program is not None
        if is_loading:
            app.speaker.pause()
        self._sound(game.advance(self._read_input, deadline), deadline)
        if is_loading:
            app.pacer.forgive(time.perf_counter())
        if game.emulator.machine.clock.frames != frames:
            self.loads.append(game.emulator.cpu)
        if game.emulator.shut_down and self._from_shelf:
            game.emulator.shut_down = False
            app.menus.open("shelf")
        app.is_over |= game.is_over

    def _sound(self, samples: bytes, deadline: float) -> None:
        speaker, machine = self._app.speaker, self.game.emulator.machine
        if samples:
            speaker.play(samples, jumps=machine is not self._heard)
            self._heard = machine
        elif time.perf_counter() > deadline and not self.game.timeline.caption:
            self._app.pacer.give_back()  # the turn ended in mid-tick; its sound is yet to come
        else:
            speaker.pause()

    def _read_input(self) -> Input:
        return self.pause_rows.filtered(self._inputs.read(devkit=self.game.devkit != 0))

    def close(self) -> None:
        self.game.saver.close()
        self.game.emulator.close()

    # Events.

    def press(self, key: Key) -> None:
        if self.game.take_key(key):
            return
        if self.game.panel and key.alt and key.name in ("left", "right"):  # as in PICO-8's editors
            key = Key("tab", key.place, ctrl=True, shift=key.name == "left")
        action = self._action_of(key)
        if self.game.panel:
            self.game.panel.sheet.held.add(key.place)
            self.game.panel.sheet.pressed_at = key.place
        if panel := self._panel_for(key, action):
            panel.key(key.name, key.shift, key.ctrl)
        elif action in _HELD_ACTIONS:
            self._holds[key.place] = action
        elif action is not None:
            getattr(self if hasattr(self, action) else self._app, action)()
        else:
            self.pointer.freed |= key.name == "escape"
            self._inputs.press(key)

    def repeat(self, key: Key) -> None:
        action = self._action_of(key)
        if panel := self._panel_for(key, action):
            if key.name in _REPEATING_KEYS + _REPEATING_WITH_CTRL * key.ctrl:
                panel.key(key.name, key.shift, key.ctrl)
        elif action in _REPEATING_ACTIONS:
            getattr(self, action)()
        elif action is None:
            self._inputs.type(keys.typed_by(key))

    def release(self, place: str) -> None:
        self._holds.pop(place, None)
        self._inputs.release(place)
        if self.game.panel:
            self.game.panel.sheet.held.discard(place)

    def release_all(self) -> None:
        self._holds.clear()
        self._inputs.release_all()
        if self.game.panel:
            self.game.panel.sheet.held.clear()

    def text(self, text: str) -> None:
        if self.game.panel and self.game.panel.has_focus:
            self.game.panel.text(text)
        else:
            self._inputs.type(keys.typed(text))

    def pad(self, player: int, control: str, is_down: bool) -> None:
        """A cart that has ended has no pause menu, so Start opens the window's."""
        is_spare = control in ("back", "guide") and not self._inputs.is_bound(player, control)
        if is_down and (is_spare or (control == "start" and self.game.emulator.ended)):
            self.open_menu()
        else:
            self._inputs.pad(player, control, is_down)

    def drop(self, path: Path) -> None:
        if self.game.take_drop(path):
            return
        emulator = self.game.emulator
        with emulator.host.warning_on_failure():
            palette = emulator.machine.memory.read(at.DISPLAY_PALETTE, 16)
            self._inputs.drop(*read_drop(path, palette))

    def _action_of(self, key: Key) -> str | None:
        if key.name == "backspace" and (self.game.devkit & DEVKIT_ON or self.game.panel_has_focus):
            return None
        if key.name == "escape" and (self.game.panel_has_focus or self.pointer.is_locked):
            return None
        return hot_keys.action_of(key)

    def _panel_for(self, key: Key, action: str | None) -> "Panel[Any] | None":
        """The panel, if the key is for it."""
        panel = self.game.panel
        if panel is None or key.alt:
            return None
        is_its_own = panel.shortcut(key.name, key.shift, key.ctrl)
        return panel if is_its_own or (panel.has_focus and action is None) else None

    # The actions of `HOT_KEYS` that need a game.

    def open_menu(self) -> None:
        self._app.menus.open("options")

    def toggle_meter(self) -> None:
        self._app.shows_meter = not self._app.shows_meter

    def toggle_overlay(self) -> None:
        self.game.toggle_overlay()

    def toggle_pause(self) -> None:
        self.game.timeline.toggle_pause()

    def step_frame(self) -> None:
        self.game.timeline.step_frame()

    def step_back(self) -> None:
        self.game.timeline.step_back()

    def toggle_slow_motion(self) -> None:
        self._slow = not self._slow

    def paste(self) -> None:
        text = self._app.shell.get_clipboard_text()[:MOST_PASTED]
        if self.game.panel and self.game.panel.has_focus:
            self.game.panel.paste(text)
        else:
            self._inputs.paste(p8scii.encode(text.replace("\r\n", "\n")))
            self._inputs.press(Key("v", "v", ctrl=True))

    def reload(self) -> None:
        self._app.speaker.pause()
        self.game.reload()

    def save_state(self) -> None:
        self.slots.save()

    def load_state(self) -> None:
        self.slots.load()

    def next_slot(self) -> None:
        self.slots.current = SLOTS[self.slots.current % len(SLOTS)]
        self._app.notices.tell(f"slot {self.slots.current}")

    def undo_state(self) -> None:
        self.slots.undo()

    def save_screenshot(self) -> None:
        self.game.saver.save_screenshot(self.game.emulator)

    def save_label(self) -> None:
        self.game.saver.save_label(self.game.emulator, self.game.watcher.reset)

    def start_gif(self) -> None:
        self.game.saver.start_gif(self.game.emulator)

    def save_gif(self) -> None:
        self.game.saver.save_gif(self.game.emulator)
