"""The tool that shows the prompt on the console's screen, whenever the cart is not running."""

import dataclasses
import re
from pathlib import Path

from console.errors import CartError, Gate8Error
from console.hardware import p8scii
from console.hardware.video.display import Picture
from console.launch.disk_emulator import DiskEmulator
from console.overlay.prompt import PromptField, Style
from console.overlay.terminal import Terminal
from console.studio.actions import Action, action_of
from console.studio.game import Game
from console.studio.input.keys import Key
from console.studio.tool import Tool
from console.studio.tools.debugger import DebuggerTool
from console.studio.tools.editor import EditorTool
from console.studio.tools.replay import ReplayTool
from console.studio.tools.shell_window import PageExporter, StudioShellWindow
from console.workshop.document import Document
from console.workshop.shell import Shell

_WELCOME = "gate-8\n\ntype lua, or help.\nesc goes to the editors.\n"
_BLINK = 16  # ticks
_EDITING_KEYS = ("left", "right", "up", "down", "home", "end", "backspace", "delete")
_IN_A_STRING = re.compile(r"""[^"']*[(=?,](?:[^"']|"[^"]*"|'[^']*')*(?:"[^"]*|'[^']*)""")


class PromptTool(Tool):
    """Esc stops the cart here, and so do stop(), an error and the end of its code.

    It adds to the shell the commands that run and stop the cart.
    """

    def __init__(self, game: Game, export_page: PageExporter) -> None:
        self._game, self._window = game, StudioShellWindow(game, export_page)
        self._editor, self._debugger = game.tool(EditorTool), game.tool(DebuggerTool)
        self._replay = game.tool(ReplayTool)
        self.terminal = Terminal(game.timeline)
        self.shell = Shell(Path(), self._window)
        self.field = PromptField(self.terminal, self._debugger.overlay.prompt)
        self.field.shared.shell = self.shell
        self.shell.commands |= {
            "run": self._run,
            "resume": self._resume,
            "r": self._resume,
            ".": self._step,
            "cls": lambda colour: self.terminal.evaluate(f"cls({colour})"),
            "reset": lambda _: self.terminal.reset(),
            "reboot": self._reboot,
            "keyconfig": lambda _: game.perform(Action.CONTROLS),
            "splore": lambda _: game.perform(Action.SHELF),
            "exit": lambda _: game.perform(Action.QUIT),
            "shutdown": lambda _: game.perform(Action.QUIT),
        }
        self._is_stopped = False  # by Esc, until the game is no longer paused
        self._is_stepping = False  # since a ".", so that Enter alone steps again
        self._shown: object = None  # the moment of the game that the terminal began from
        self._has_hinted = self._shift = False
        self._ticks = 0  # since the last key
        if self._editor.link.is_idle:
            self.terminal.write(_WELCOME, Style.OUTPUT)

    @property
    def _is_halted(self) -> bool:
        return self._is_stopped or self._game.emulator.ended or self._editor.link.is_idle

    @property
    def is_open(self) -> bool:
        """The debugger, a rewind and a replay show the game's own picture."""
        is_moving = self._game.timeline.is_moving or self._replay.is_running
        return self._is_halted and not (self._debugger.panel or is_moving)

    @property
    def _has_keyboard(self) -> bool:
        return self.is_open and self._game.focused_panel is None

    def picture(self) -> Picture | None:
        if not self.is_open:
            return None
        is_lit = self._has_keyboard and self._ticks // _BLINK % 2 == 0
        return self.terminal.picture(self.field.before, self.field.after, is_lit)

    def keys(self) -> dict[str, str]:
        if self._has_keyboard:
            keys = {"Enter": "run the line", "Up/Down": "earlier lines", "Tab": "complete"}
            return keys | {"Esc": "go to the editors"}
        return {} if self._game.focused_panel else {"Esc": "stop at the prompt"}

    # Following the game.

    def restarted(self) -> None:
        self.terminal.timeline = self._game.timeline
        self._is_stopped = self._is_stepping = False

    def poll(self) -> None:
        self.shell.poll()

    def close(self) -> None:
        self.shell.close()

    def after_tick(self, sound: bytes) -> bytes:
        self._ticks += 1
        self._is_stopped &= self._game.timeline.paused
        self._is_stepping &= self._is_stopped
        self._game.emulator.host.is_stepping = self._is_stepping
        self._follow_game()
        return sound or (self.terminal.next_sound() if self._is_stopped else b"")

    def _follow_game(self) -> None:
        """Begin again from the game's picture, if the game has moved since the last time."""
        emulator, timeline = self._game.emulator, self._game.timeline
        if not self._is_halted or self._editor.link.is_idle:
            self._shown = None
            return
        moment = emulator, emulator.error, emulator.ended or emulator.frames
        if moment != self._shown and not timeline.is_moving:
            self._shown = moment
            self.terminal.take_picture()
            if emulator.error:
                self._write_error(emulator.error)
            elif emulator.stop_message:
                self.terminal.write(p8scii.printable(emulator.stop_message[:300]), Style.OUTPUT)

    def _write_error(self, error: CartError) -> None:
        place = Path(error.file).name + f" line {error.line}" * bool(error.line)
        self.terminal.write(f"error in {place}", Style.WARNING)
        if error.source.strip():
            self.terminal.write(error.source.strip()[:96], Style.TYPED)
        lines = [error.message[:200], *(Path(frame).name for frame in error.backtrace[:4])]
        self.terminal.write("\n".join(lines), Style.OUTPUT)

    # Input.

    def key(self, key: Key) -> bool:
        name = "enter" if key.name == "num_enter" else key.name
        if self._game.focused_panel or key.ctrl or key.alt or self._replay.is_running:
            return False
        if not self.is_open:
            if name == "escape":
                self._stop()
            return name == "escape"
        is_for_panel = name in ("pageup", "pagedown") or (name == "tab" and self.field.is_empty)
        if is_for_panel or (action_of(key) and name not in ("escape", "backspace")):
            return False
        self._ticks, self._shift = 0, key.shift
        self._game.notices.pin("")  # it could hide the line; the code editor marks the error too
        if self.terminal.has_more:
            self.terminal.turn_page(goes_on=name in ("enter", "space"))
        elif name == "escape":
            self._editor.editors.has_focus = True
        else:
            if name == "enter" and self._is_stepping and self.field.is_empty:
                self.field.type(".")
            self._edit(name)
        return True

    def _edit(self, name: str) -> None:
        self.field.key(name)
        if self._game.emulator.is_loading and not self._editor.link.is_idle:
            self._game.timeline.paused = False  # the line has called run() or load()

    def repeat(self, key: Key) -> None:
        steps = key.name == "enter" and self._is_stepping and self.field.is_empty
        if self._has_keyboard and (steps or key.name in _EDITING_KEYS):
            self.key(key)

    def text(self, text: str) -> bool:
        """In a string, Shift with a letter gives a glyph, unless the line is all in capitals."""
        if not self._has_keyboard:
            return False
        before = self.field.before
        if self._shift and not before.isupper() and _IN_A_STRING.fullmatch(before):
            text = p8scii.decode(p8scii.typed(text))
        if not self.terminal.has_more and (text != " " or before):
            self.field.type("".join(filter(str.isprintable, text)))
        return True

    def paste(self, text: str) -> bool:
        if self._has_keyboard:
            self._shift = False
            self.text(" ".join(line.strip().removeprefix("> ") for line in text.splitlines()))
        return self._has_keyboard

    def perform(self, action: Action) -> bool:
        """F5 goes on after a stop() too."""
        is_taken = action is Action.PAUSE and self._game.emulator.can_resume
        if is_taken:
            self._resume("")
        return is_taken

    # The commands that run and stop the cart.

    def _stop(self) -> None:
        if debugger := self._debugger.panel:
            debugger.close()
        if not self._is_halted:
            self._is_stopped = self._game.timeline.paused = self._game.is_pointer_freed = True
            self._follow_game()
            if not self._has_hinted:
                self._has_hinted = True
                self.terminal.write("stopped. resume goes on.", Style.OUTPUT)

    def _run(self, param: str) -> None:
        def prepare(emulator: DiskEmulator) -> None:
            emulator.restart(dataclasses.replace(emulator.recording, param=p8scii.encode(param)))

        self._editor.document.refresh()
        self._game.emulator.check_compiles(
            self._editor.document.loaded_cart()
        )  # to tell its error here
        self._editor.link.run(prepare if param else None)

    def _resume(self, _: str) -> None:
        emulator, timeline = self._game.emulator, self._game.timeline
        if emulator.can_resume:
            emulator.resume()
            timeline.note_edit()
        elif emulator.ended or self._editor.link.is_idle:
            raise Gate8Error("there is nothing to resume; type run")
        self._is_stopped = self._is_stepping = timeline.paused = False

    def _step(self, _: str) -> None:
        self._resume("")
        self._is_stopped = self._is_stepping = self._game.emulator.host.is_stepping = True
        self._game.timeline.step_frame()

    def _reboot(self, _: str) -> None:
        def welcome() -> None:
            self.terminal.reset()
            self.terminal.clear()
            self.terminal.write(_WELCOME, Style.OUTPUT)

        old = self._editor.document
        self._window.open(
            lambda: Document.untitled(self.shell.folder, old.backups, old.root), welcome
        )
