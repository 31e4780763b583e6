"""`Studio`: all that the window does. It keeps time, routes input and carries out actions."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from console.errors import Gate8Error, harmless
from console.studio.actions import Action
from console.studio.game import Game
from console.studio.help_card import HelpCard
from console.studio.input.cart_drops import CartDrops
from console.studio.input.cart_input import CartInput
from console.studio.input.dispatcher import Dispatcher
from console.studio.input.divider import Divider
from console.studio.input.handler import InputHandler
from console.studio.input.hot_keys import HotKeys
from console.studio.input.inputs import Inputs
from console.studio.input.panel_input import PanelInput
from console.studio.layout import Layout, alone, with_panel
from console.studio.menus.stack import MENUS, MenuStack
from console.studio.notices import Notices
from console.studio.pacer import Pacer
from console.studio.platform import Speaker, Window
from console.studio.settings import Settings
from console.studio.volume import Volume

TURN = 0.05  # seconds of emulation, at most, before the window draws and listens again
SLOW, FAST = 0.25, 4
_AHEAD = 6  # ticks
_MOST_PASTED = 256 << 10  # characters; the longest cart, with every one of them a glyph


class Studio:
    """Holds the game and the menus. The game stands still under a menu or the help.

    With no game, the shelf is always open. `new_game` makes the game for a cart on the shelf.
    """

    cart_input: CartInput  # these two are set with `game`
    _panel_input: PanelInput

    def __init__(
        self,
        window: Window,
        notices: Notices,
        speaker: Speaker,
        settings: Settings,
        new_game: Callable[[Path], Game],
    ) -> None:
        self.window = window
        self.notices = notices
        self.speaker = speaker
        self.settings = settings
        self.game: Game | None = None
        self.volume = Volume(speaker, settings)
        self.pacer = Pacer(time.perf_counter())
        self.events = Dispatcher(self.handlers)
        self.inputs = Inputs(settings.bindings)
        self.pad_names: dict[int, str] = {}  # of the pads that are plugged in, by player
        self.menus = MenuStack(self)
        self.help = HelpCard()
        self.divider = Divider(self.layout, settings)
        self.shows_meter = settings.overrides.shows_meter
        self.is_over = False
        self._new_game = new_game
        self._hot_keys = HotKeys(self.perform)
        self._cart_drops = CartDrops(self.menus.open_shelf, self.play)
        self._is_from_shelf = False
        self._last_heard: object = None  # the emulator and its generation, at the last samples

    @property
    def visible_game(self) -> Game | None:
        """The game, unless a menu hides it."""
        return None if self.menus.is_open else self.game

    @property
    def title(self) -> str:
        return self.game.title if self.game else "GATE-8"

    @property
    def has_panel(self) -> bool:
        return self.game is not None and self.game.panel is not None

    def layout(self) -> Layout:
        """Where the game and the panel are now. This also gives the panel its size."""
        window, settings = self.window.get_framebuffer_size(), self.settings
        if self.game is None or (panel := self.game.panel) is None:
            return alone(window, settings.overrides.fills, settings.overrides.box)
        layout = with_panel(window, settings.number("panel_share"))
        assert layout.panel is not None
        panel.resize(layout.panel.width, layout.panel.height, settings.number("text_size") or None)
        return layout

    def handlers(self) -> list[InputHandler]:
        """The input handlers, in the order in which each event is offered to them."""
        front: list[InputHandler] = [self.help] if self.help.is_open else []
        if game := self.visible_game:
            front += [self.divider, *game.tools, self._panel_input, self.cart_input]
        else:
            front.append(self.menus)
        return [*front, self._hot_keys, self._cart_drops]

    def forget_input(self) -> None:
        """Let go of everything that is held or was just pressed, as a menu opens or closes."""
        self.events.release_all()
        self.inputs.read(devkit=False)

    # Changing the game.

    def insert(self, game: Game, is_from_shelf: bool = False) -> None:
        """Close the game that is playing, and play this one."""
        if self.game:
            self.game.close()
        self.game, self._is_from_shelf = game, is_from_shelf
        game.pause_sound, game.perform = self.speaker.pause, self.perform
        game.read_clipboard = self.window.get_clipboard_text
        self.cart_input = CartInput(game, self.inputs, self.layout, self.perform)
        self._panel_input = PanelInput(game, self.layout, self.perform)
        self.notices.pin("")
        self.settings.note_played(game.path)
        self.menus.close()

    def play(self, cart: Path) -> None:
        """Play a cart from the shelf. The one that is playing already goes on from where it was."""
        game = self.game
        if game and game.path == cart.resolve() and not game.emulator.ended:
            self.menus.close()
        elif self._may_leave(lambda: self.play(cart)):
            self.speaker.pause()
            try:
                if game:
                    game.emulator.close()  # the new cart may read its saved data
                self.insert(self._new_game(cart), is_from_shelf=True)
            except Gate8Error as error:
                self.notices.warn(harmless(str(error).splitlines()[0]))
            self.pacer.forgive(time.perf_counter())

    def _may_leave(self, try_again: Callable[[], object]) -> bool:
        if self.game is None or self.game.may_close(try_again):
            return True
        self.menus.close()  # a menu would hide the tool's question
        return False

    def close(self) -> None:
        self.speaker.close()
        self.settings.close()
        if self.game:
            self.game.close()

    # Time.

    def run_due_ticks(self) -> None:
        """One turn of the window: run the ticks that the clock says are due."""
        self.settings.save_when_quiet()
        self._poll()
        deadline = time.perf_counter() + TURN
        while not self.is_over and (now := time.perf_counter()) < deadline and self.pacer.take(now):
            self.tick(deadline)

    def run_ahead(self) -> None:
        """Run a few ticks early, so that the speaker has samples to last through a stall."""
        self._poll()
        deadline = time.perf_counter() + TURN
        for _ in range(_AHEAD):
            if self.visible_game and not self.is_over and time.perf_counter() < deadline:
                self.pacer.borrow()
                self.tick(deadline)

    def _poll(self) -> None:
        """This comes before any tick, so that a debugger finds a restarted cart before it runs."""
        if self.game:
            self.game.poll()
            self.is_over |= self.game.is_over

    def tick(self, deadline: float) -> None:
        """Let 1/60 s pass, in the game or in the menu."""
        self.events.tick()
        if self.help.is_open:
            self.speaker.pause()
        elif game := self.visible_game:
            self._tick_game(game, deadline)
        else:
            self.speaker.pause()
            self.menus.tick()

    def _tick_game(self, game: Game, deadline: float) -> None:
        is_fast = self._hot_keys.is_held(Action.FAST_FORWARD)
        game.timeline.rewinding = self._hot_keys.is_held(Action.REWIND)
        game.timeline.speed = FAST if is_fast else SLOW if game.is_slow else 1
        if is_loading := game.emulator.is_loading:
            self.speaker.pause()
        self._play_sound(game, game.advance(self.cart_input.read, deadline), deadline)
        if is_loading:
            self.pacer.forgive(time.perf_counter())
        if game.emulator.shut_down and self._is_from_shelf:
            game.emulator.shut_down = False
            self._open_menu(Action.SHELF)
        self.is_over |= game.is_over

    def _play_sound(self, game: Game, samples: bytes, deadline: float) -> None:
        if samples:
            heard = game.emulator, game.emulator.generation
            self.speaker.play(samples, jumps=heard != self._last_heard)
            self._last_heard = heard
        elif time.perf_counter() > deadline and not game.timeline.caption:
            self.pacer.give_back()  # the turn ended in mid-tick, and its sound is yet to come
        else:
            self.speaker.pause()

    # Actions.

    def perform(self, action: Action) -> None:
        """Carry out an action, unless one of the game's tools does."""
        game = self.game
        if game and any(tool.perform(action) for tool in game.tools):
            return
        if act := (self.actions() | (game.actions() if game else {})).get(action):
            act()

    def actions(self) -> dict[Action, Callable[[], object]]:
        """How to carry out the actions that concern the window as a whole."""
        return {
            **{action: partial(self._open_menu, action) for action in MENUS},
            Action.HELP: self.help.toggle,
            Action.FULL_SCREEN: self._toggle_full_screen,
            Action.MUTE: self._toggle_mute,
            Action.QUIETER: partial(self._turn_volume, -1),
            Action.LOUDER: partial(self._turn_volume, 1),
            Action.LARGER_TEXT: partial(self._step_text_size, 1),
            Action.SMALLER_TEXT: partial(self._step_text_size, -1),
            Action.FITTING_TEXT: partial(self.settings.set_numbers, "text_size", 0),
            Action.CPU_METER: self._toggle_meter,
            Action.PASTE: self._paste,
            Action.QUIT: self._quit,
        }

    def _open_menu(self, action: Action) -> None:
        self.speaker.pause()
        self.menus.open(action)

    def _toggle_full_screen(self) -> None:
        self.run_ahead()
        self.window.toggle_full_screen()
        self.settings.set_numbers("full_screen", int(self.window.fullscreen))

    def _toggle_mute(self) -> None:
        self.speaker.muted = not self.speaker.muted
        self.notices.tell("sound off" if self.speaker.muted else "sound on")

    def _turn_volume(self, steps: int) -> None:
        self.volume.turn(steps)
        self.notices.tell(f"volume {self.volume}")

    def _step_text_size(self, step: int) -> None:
        from console.overlay.widgets.typeface import SIZES

        if self.game is None or (panel := self.game.panel) is None:
            return
        self.layout()
        beyond = [size for size in SIZES[::step] if (size - panel.text_size) * step > 0]
        size = beyond[0] if beyond else SIZES[::step][-1]
        self.settings.set_numbers("text_size", size)
        self.layout()
        limit = f"; this page has room for {panel.text_size}" * (panel.text_size < size)
        self.notices.tell(f"text size {size}{limit}")

    def _toggle_meter(self) -> None:
        self.shows_meter = not self.shows_meter

    def _paste(self) -> None:
        self.events.paste(self.window.get_clipboard_text()[:_MOST_PASTED])

    def _quit(self) -> None:
        self.is_over = self._may_leave(self._quit)
