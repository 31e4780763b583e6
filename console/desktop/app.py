"""The window without pyglet: it keeps time, and gives each event to the game or to a menu."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from console.cartridge.formats import is_cart_name
from console.desktop.game import Game
from console.desktop.input import hot_keys
from console.desktop.input.inputs import Inputs, Repeater
from console.desktop.input.keys import Key
from console.desktop.input.pads import Pads
from console.desktop.input.pointer import Pointer
from console.desktop.layout import Layout, Size, arrange
from console.desktop.menus.stack import Menus
from console.desktop.notices import Notices
from console.desktop.pacer import Pacer
from console.desktop.play import Play
from console.desktop.settings import FULL_VOLUME, Settings
from console.errors import Gate8Error, harmless

if TYPE_CHECKING:
    from console.desktop.sound.speaker import Speaker

TURN = 0.05  # seconds of emulation, at most, before the window draws and listens again
VOLUME_STEPS = 8
_AHEAD = 6  # ticks
_REPEATING_ACTIONS = ("quieter", "louder")


class Shell(Protocol):
    """What an app needs of its window. Sizes are in pixels."""

    @property
    def fullscreen(self) -> bool: ...
    def get_framebuffer_size(self) -> Size: ...
    def get_clipboard_text(self) -> str: ...
    def toggle_full_screen(self) -> None: ...
    def zoom(self, steps: int) -> None: ...


class App:
    """While a menu is open the game stands still. With no game, the shelf is always open."""

    def __init__(
        self,
        shell: Shell,
        notices: Notices,
        speaker: "Speaker",
        settings: Settings,
        new_game: Callable[[Path], Game],
    ) -> None:
        self.shell = shell
        self.notices = notices
        self.speaker = speaker
        self.settings = settings
        self.inputs = Inputs(settings.bindings)
        self.pads = Pads(notices.tell, self.pad, settings.overrides.first_pad)
        self.pacer = Pacer(time.perf_counter())
        self.menus = Menus(self)
        self.play: Play | None = None
        self.shows_help = self.is_over = False
        self.shows_meter = settings.overrides.shows_meter
        self._new_game = new_game
        self._repeater = Repeater()
        speaker.volume = settings.volume / FULL_VOLUME

    @property
    def playing(self) -> Play | None:
        """The game, unless a menu hides it."""
        return None if self.menus.is_open else self.play

    @property
    def mouse(self) -> Pointer | Menus:
        return self.playing.pointer if self.playing else self.menus

    @property
    def title(self) -> str:
        return self.play.game.title if self.play else "GATE-8"

    @property
    def panel_size(self) -> Size | None:
        panel = self.play.game.panel if self.play else None
        return (panel.sheet.pixels.shape[1], panel.sheet.pixels.shape[0]) if panel else None

    def layout(self) -> Layout:
        window, overrides = self.shell.get_framebuffer_size(), self.settings.overrides
        return arrange(window, self.panel_size, overrides.fills, overrides.box)

    def insert(self, game: Game, from_shelf: bool = False) -> None:
        if self.play:
            self.play.close()
        self.notices.pin("")
        self.play = Play(self, game, from_shelf)
        self.settings.note_played(self.play.cart)
        self.menus.close()

    def choose(self, cart: Path) -> None:
        """The one that is already playing goes on from where it was."""
        play = self.play
        if play and play.cart == cart.resolve() and not play.game.emulator.ended:
            self.menus.close()
        elif self._may_leave(lambda: self.choose(cart)):
            self.speaker.pause()
            try:
                if play:
                    play.game.emulator.close()  # the new cart may read its saved data
                self.insert(self._new_game(cart), from_shelf=True)
            except Gate8Error as error:
                self.notices.warn(harmless(str(error).splitlines()[0]))
            self.pacer.forgive(time.perf_counter())

    def _may_leave(self, try_again: Callable[[], object]) -> bool:
        if self.play is None or self.play.game.may_close(try_again):
            return True
        self.menus.close()  # which would hide the game's question
        return False

    def run_due_ticks(self) -> None:
        self.settings.save_when_quiet()
        self._attend()
        deadline = time.perf_counter() + TURN
        while not self.is_over and (now := time.perf_counter()) < deadline and self.pacer.take(now):
            self.tick(deadline)

    def run_ahead(self) -> None:
        """Before a stall that can be foreseen, so that the speaker has samples to last it."""
        self._attend()
        deadline = time.perf_counter() + TURN
        for _ in range(_AHEAD):
            if self.playing and not self.is_over and time.perf_counter() < deadline:
                self.pacer.borrow()
                self.tick(deadline)

    def _attend(self) -> None:
        """Before any tick: a debugger must find a restarted cart before it runs."""
        if self.play:
            self.play.game.attend()
            self.is_over |= self.play.game.is_over

    def tick(self, deadline: float) -> None:
        if key := self._repeater.tick():
            self._repeat(key)
        if play := self.playing:
            play.tick(deadline)
        else:
            self.speaker.pause()
            self.menus.tick()

    def close(self) -> None:
        self.speaker.close()
        self.settings.close()
        if self.play:
            self.play.close()

    # Events.

    def press(self, key: Key) -> None:
        self._repeater.press(key)
        action = hot_keys.action_of(key)
        if key.name == "escape" and self.shows_help:
            self.toggle_help()
        elif play := self.playing:
            play.press(key)
        elif not self.menus.catch_key(key):
            if action is not None and hasattr(self, action):
                getattr(self, action)()
            else:
                self.menus.key(key)

    def _repeat(self, key: Key) -> None:
        """Keys that print are repeated by the system, as text."""
        if (action := hot_keys.action_of(key)) in _REPEATING_ACTIONS:
            getattr(self, action)()
        elif play := self.playing:
            play.repeat(key)
        else:
            self.menus.key(key, is_repeat=True)

    def release(self, place: str) -> None:
        self._repeater.release(place)
        if self.play:
            self.play.release(place)

    def release_all(self) -> None:
        self._repeater = Repeater()
        if self.play:
            self.play.release_all()

    def text(self, text: str) -> None:
        (self.playing or self.menus).text(text)

    def pad(self, player: int, control: str, is_down: bool) -> None:
        (self.playing or self.menus).pad(player, control, is_down)

    def drop(self, path: Path) -> None:
        is_cart, play = is_cart_name(path.name), self.playing
        if play and (play.reads_drops or not (is_cart or path.is_dir())):
            play.drop(path)
        elif path.is_dir():
            self.menus.open_shelf(path)
        else:
            self.choose(path)

    # The actions of `HOT_KEYS` that need no game.

    def toggle_help(self) -> None:
        self.shows_help = not self.shows_help

    def toggle_full_screen(self) -> None:
        self.run_ahead()
        self.shell.toggle_full_screen()
        self.settings.set_numbers("full_screen", int(self.shell.fullscreen))

    def toggle_mute(self) -> None:
        self.speaker.muted = not self.speaker.muted
        self.notices.tell("sound off" if self.speaker.muted else "sound on")

    def quieter(self) -> None:
        self.notices.tell(f"volume {self.turn_volume(-1)}/{VOLUME_STEPS}")

    def louder(self) -> None:
        self.notices.tell(f"volume {self.turn_volume(1)}/{VOLUME_STEPS}")

    def turn_volume(self, steps: int) -> int:
        level = max(0, min(round(self.speaker.volume * VOLUME_STEPS) + steps, VOLUME_STEPS))
        self.speaker.volume, self.speaker.muted = level / VOLUME_STEPS, False
        self.settings.set_numbers("volume", FULL_VOLUME * level // VOLUME_STEPS)
        return level

    def quit(self) -> None:
        self.is_over = self._may_leave(self.quit)
