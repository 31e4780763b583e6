"""The code editor's page."""

from console.overlay.code import commands
from console.overlay.code.pane import Mark
from console.overlay.code.state import CodeState
from console.overlay.code.view import CodeView
from console.overlay.editors.page import EditorContext, EditorPage
from console.overlay.page import Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Sheet


class CodeEditor(EditorPage):
    name = "code"
    least_size = (540, 300)
    turns_between_pictures = 4

    def __init__(self, context: EditorContext, state: CodeState) -> None:
        super().__init__(context)
        self.state, self.view = state, CodeView(state, context.sheet, context.copy)
        self._error: object = None  # the last one that the cursor went to

    @property
    def is_typing(self) -> bool:
        return True

    def lay_out(self) -> None:
        self.view.lay_out(self.body)

    def leave(self) -> None:
        self.view.notice = ""
        self.view.cancel()

    def hints(self) -> dict[str, str]:
        return self.view.hints() or {
            "Ctrl-F": "find",
            "Ctrl-O": "outline",
            "Ctrl-click": "definition",
            "Ctrl-U": "help",
            "F1": "all keys",
        }

    def help_keys(self) -> dict[str, str]:
        return commands.keys(self.state)

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), "f9": self.view.toggle_breakpoint}

    def chords(self) -> Shortcuts:
        return self.view.shortcuts()

    def text(self, characters: str) -> None:
        self.view.text(characters)

    def paste(self, text: str) -> None:
        self.view.paste(text)

    def cancel(self) -> bool:
        return self.view.cancel()

    def released(self) -> bool:
        return self.view.released()

    def place(self) -> None:
        """A step of undo says for itself where in the code it was."""

    def come_back(self, place: None) -> None:
        self.state.catch_up()

    def update(self) -> None:
        self.view.update()
        error = self.state.timeline.emulator.machine.error
        is_busy = self.has_focus and self.state.has_unsaved_code
        if error is not self._error and error is not None and not is_busy:
            self.state.show_error(error)
        self._error, self.view.error = error, f"error: {error.message}" if error else ""

    def _mark(self) -> Mark | None:
        """Where the cart has failed, or is stopped."""
        state, timeline = self.state, self.state.timeline
        is_halted = timeline.emulator.machine.error or timeline.debugger.stop
        frame = self.view.frame = next(iter(timeline.debugger.stack()), None) if is_halted else None
        row = state.tracker(frame.source).row_of(frame.place) if frame else None
        return (
            (row, theme.RED if timeline.emulator.machine.error else theme.YELLOW) if row else None
        )

    def draw(self, sheet: Sheet) -> None:
        self.view.draw(self.has_focus, self._mark())
        self.view.draw_popups(self.has_focus)
