"""The window without pyglet: it keeps time, and sends each key to the game, overlay or action."""

import time
from collections import deque
from pathlib import Path
from typing import Any, Protocol

from console.desktop.game import Game
from console.desktop.hud import METER_FRAMES
from console.desktop.input import hot_keys, keys
from console.desktop.input.drops import read_drop
from console.desktop.input.inputs import MOST_PASTED, Inputs, Repeater
from console.desktop.input.keys import Key
from console.desktop.input.pads import Pads
from console.desktop.input.pointer import Pointer
from console.desktop.layout import Layout, Size, arrange
from console.desktop.notices import Notices
from console.desktop.pacer import Pacer
from console.desktop.sound.speaker import Speaker
from console.hardware import memory_map as at
from console.hardware import p8scii
from console.hardware.controls import DEVKIT_ON, Input
from console.overlay.panel import Panel
from console.overlay.widgets import sheet

TURN = 0.05  # seconds of emulation, at most, before the window draws and listens again
SLOW, FAST = 0.25, 4
VOLUME_STEPS = 8
PANEL = (sheet.WIDTH, sheet.HEIGHT)
_HELD_ACTIONS = ("rewind", "fast_forward")
_REPEATING_ACTIONS = ("step_frame", "step_back", "quieter", "louder")
_REPEATING_KEYS = ("left", "right", "up", "down", "backspace", "delete", "f10", "f11")
_REPEATING_WITH_CTRL = ("z", "y")


class Shell(Protocol):
    """What a app needs of its window."""

    def get_framebuffer_size(self) -> Size: ...
    def get_clipboard_text(self) -> str: ...
    def toggle_full_screen(self) -> None: ...


class App:
    def __init__(self, game: Game, notices: Notices, speaker: Speaker, shell: Shell) -> None:
        self.game = game
        self.notices = notices
        self.speaker = speaker
        self.shell = shell
        self.inputs = Inputs()
        self.pads = Pads(notices.tell)
        self.pointer = Pointer(game, self.inputs, self.layout)
        self.pacer = Pacer(time.monotonic())
        self.loads = deque[float](maxlen=METER_FRAMES)
        self.shows_help = self.shows_meter = self.is_over = False
        self.saver = game.saver
        self._holds: dict[str, str] = {}  # actions, by the place of the key that is held for each
        self._repeater = Repeater()
        self._slow = False

    def layout(self) -> Layout:
        return arrange(self.shell.get_framebuffer_size(), PANEL if self.game.panel else None)

    def run_due_ticks(self) -> None:
        self.saver.collect()
        deadline = time.monotonic() + TURN
        while not self.is_over and (now := time.monotonic()) < deadline and self.pacer.take(now):
            self.tick(deadline)

    def tick(self, deadline: float) -> None:
        if key := self._repeater.tick():
            self._repeat(key)
        timeline, holds = self.game.timeline, self._holds.values()
        timeline.rewinding = "rewind" in holds
        timeline.speed = FAST if "fast_forward" in holds else SLOW if self._slow else 1
        machine = self.game.emulator.machine
        frames, is_loading = machine.clock.frames, machine.next_program is not None
        self.speaker.play(self.game.advance(self._read_input, deadline))
        if is_loading:
            self.pacer.forgive(time.monotonic())
        if self.game.emulator.machine.clock.frames != frames:
            self.loads.append(self.game.emulator.cpu)
        self.is_over |= self.game.is_over

    def close(self) -> None:
        self.speaker.close()
        self.saver.close()

    def _read_input(self) -> Input:
        given = self.inputs.read(devkit=self.game.devkit != 0)
        return given._replace(buttons=given.buttons | self.pads.buttons())

    # Events.

    def press(self, key: Key) -> None:
        self._repeater.press(key)
        action = self._action_of(key)
        if self.game.panel:
            self.game.panel.sheet.held.add(key.place)
        if panel := self._panel_for(key, action):
            panel.key(key.name, key.shift, key.ctrl)
        elif action in _HELD_ACTIONS:
            self._holds[key.place] = action
        elif action is not None:
            getattr(self, action)()
        else:
            self.pointer.freed |= key.name == "escape"
            self.inputs.press(key)

    def _repeat(self, key: Key) -> None:
        """Keys that print are repeated by the system, as text."""
        action = self._action_of(key)
        if panel := self._panel_for(key, action):
            if key.name in _REPEATING_KEYS + _REPEATING_WITH_CTRL * key.ctrl:
                panel.key(key.name, key.shift, key.ctrl)
        elif action in _REPEATING_ACTIONS:
            getattr(self, action)()
        elif action is None:
            self.inputs.type(keys.typed_by(key))

    def release(self, place: str) -> None:
        self._repeater.release(place)
        self._holds.pop(place, None)
        self.inputs.release(place)
        if self.game.panel:
            self.game.panel.sheet.held.discard(place)

    def release_all(self) -> None:
        self._repeater = Repeater()
        self._holds.clear()
        self.inputs.release_all()
        if self.game.panel:
            self.game.panel.sheet.held.clear()

    def text(self, text: str) -> None:
        if self.game.panel and self.game.panel.has_focus:
            self.game.panel.text(text)
        else:
            self.inputs.type(keys.typed(text))

    def drop(self, path: Path) -> None:
        emulator = self.game.emulator
        with emulator.host.warning_on_failure():
            self.inputs.drop(*read_drop(path, emulator.machine.memory.read(at.DISPLAY_PALETTE, 16)))

    def _action_of(self, key: Key) -> str | None:
        if key.name == "escape" and self.shows_help:
            return "toggle_help"
        if key.name == "backspace" and (self.game.devkit & DEVKIT_ON or self.game.panel_has_focus):
            return None
        return hot_keys.action_of(key)

    def _panel_for(self, key: Key, action: str | None) -> Panel[Any] | None:
        """The panel, if the key is for it."""
        panel = self.game.panel
        if panel is None or key.alt:
            return None
        is_its_own = panel.shortcut(key.name, key.shift, key.ctrl)
        return panel if is_its_own or (panel.has_focus and action is None) else None

    # The actions of `HOT_KEYS`.

    def toggle_help(self) -> None:
        self.shows_help = not self.shows_help

    def toggle_meter(self) -> None:
        self.shows_meter = not self.shows_meter

    def toggle_full_screen(self) -> None:
        self.shell.toggle_full_screen()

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

    def toggle_mute(self) -> None:
        self.speaker.muted = not self.speaker.muted
        self.notices.tell("sound off" if self.speaker.muted else "sound on")

    def quieter(self) -> None:
        self._turn_volume(-1)

    def louder(self) -> None:
        self._turn_volume(1)

    def _turn_volume(self, steps: int) -> None:
        level = max(0, min(round(self.speaker.volume * VOLUME_STEPS) + steps, VOLUME_STEPS))
        self.speaker.volume, self.speaker.muted = level / VOLUME_STEPS, False
        self.notices.tell(f"volume {level}/{VOLUME_STEPS}")

    def paste(self) -> None:
        text = self.shell.get_clipboard_text()[:MOST_PASTED]
        if self.game.panel and self.game.panel.has_focus:
            self.game.panel.paste(text)
        else:
            self.inputs.paste(p8scii.encode(text.replace("\r\n", "\n")))
            self.inputs.press(Key("v", "v", ctrl=True))

    def reload(self) -> None:
        self.game.reload()

    def save_state(self) -> None:
        self.saver.save_state(self.game.emulator)

    def load_state(self) -> None:
        self.saver.load_state(self.game.emulator)

    def save_screenshot(self) -> None:
        self.saver.save_screenshot(self.game.emulator)

    def save_label(self) -> None:
        self.saver.save_label(self.game.emulator, self.game.watcher.reset)

    def start_gif(self) -> None:
        self.saver.start_gif(self.game.emulator)

    def save_gif(self) -> None:
        self.saver.save_gif(self.game.emulator)

    def quit(self) -> None:
        self.is_over = self.game.may_close()
