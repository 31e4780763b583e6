"""The code view. A page gives it a box, and passes on the keys that it does not want itself."""

import contextlib
import functools
from collections.abc import Callable, Iterator

from console.cartridge.cart import MAX_CHARACTERS
from console.hardware import p8scii
from console.lua.vm.frames import Frame
from console.overlay.code import bars, commands, popups, status, tabs
from console.overlay.code.mouse import Mouse
from console.overlay.code.pane import Mark, Pane
from console.overlay.code.state import CodeState
from console.overlay.code.suggestions import Suggestions, built_in_names
from console.overlay.code.tooltip import Tooltip
from console.overlay.page import Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Drag, Sheet
from console.overlay.widgets.typeface import LINE
from console.workshop.code import keyboard, structure

_STRIP = LINE + 5  # the height of the tabs, and of the line under the code
_BAR_KEYS = ("enter", "up", "down", "left", "right", "home", "end", "backspace", "delete", "tab")


class CodeView:
    """`copy` fills the clipboard. `frame` is the one whose variables the names stand for."""

    def __init__(self, state: CodeState, sheet: Sheet, copy: Callable[[str], None]) -> None:
        self.state, self.sheet, self.copy = state, sheet, copy
        self.box = sheet.box
        self.pane = Pane()
        self.frame: Frame | None = None
        self.bar: bars.Bar | None = None
        self.notice = ""  # under the code, until the next key
        self.error = ""  # under the code, for as long as the page leaves it there
        self._mouse, self._tooltip = Mouse(self, sheet), Tooltip(sheet, self.pane)
        self._commands: tuple[CodeState | None, commands.Commands] = None, {}
        self._help: list[popups.Coloured] = []
        # Each of these holds while the cursor's `moves` is the number that goes with it.
        self._suggestions: tuple[int, Suggestions | None] = -1, None
        self._lit_at = self._typed_at = -1
        if state.editing:
            built_in_names()  # now, and not at the first key

    def lay_out(self, box: Box) -> None:
        self.box = box
        self.pane.box = box._replace(y=box.y + _STRIP, height=box.height - 2 * _STRIP)

    @property
    def suggestions(self) -> Suggestions | None:
        moves, suggestions = self._suggestions
        return suggestions if moves == self.state.cursor.moves else None

    @property
    def is_typing(self) -> bool:
        return self.state.editing is not None or self.bar is not None

    @property
    def can_cancel(self) -> bool:
        return bool(self.bar or self.suggestions or self._help)

    def hints(self) -> dict[str, str]:
        if self.bar:
            return self.bar.hints()
        if self.suggestions:
            return {"Tab": "complete", "Down/Up": "choose"}
        return {}

    # Keys. Each goes through `shortcuts`, and so comes before the window's.

    def shortcuts(self) -> Shortcuts:
        self.state.catch_up()
        if self._commands[0] is not self.state:
            table = commands.reading(self)
            table |= commands.writing(self, self.state.editing) if self.state.editing else {}
            self._commands = self.state, self._performed(table)
        usual = self._commands[1]
        if self.bar:  # any other command closes it
            table = {
                chord: functools.partial(self._close_bar_for, it) for chord, it in usual.items()
            }
            for name in _BAR_KEYS:
                to_bar = functools.partial(self.bar.key, name, False)
                table |= dict.fromkeys([name, f"shift-{name}", f"ctrl-{name}"], to_bar)
            return self._performed(table | {"ctrl-a": self.bar.clear, **self.bar.shortcuts()})
        if suggestions := self.suggestions:
            table = {"tab": suggestions.take}
            table["up"], table["down"] = (functools.partial(suggestions.move, n) for n in (-1, 1))
            table |= {"enter": suggestions.take} if suggestions.is_chosen else {}
            table["backspace"] = functools.partial(self._erase_and_suggest, usual["backspace"])
            return usual | self._performed(table)
        return usual

    def _performed(self, table: commands.Commands) -> commands.Commands:
        keypad = {old.replace("enter", "num_enter"): table[old] for old in table if "enter" in old}
        return {
            chord: functools.partial(self.perform, it) for chord, it in (table | keypad).items()
        }

    def _close_bar_for(self, action: Callable[[], object]) -> None:
        self.bar = None
        action()

    def perform(self, action: Callable[[], object]) -> None:
        with self._acting():
            action()

    @contextlib.contextmanager
    def _acting(self, keeps_notice: bool = False) -> Iterator[None]:
        """Around all that a key or the mouse does."""
        self.state.catch_up()
        self.notice, self._help = self.notice * keeps_notice, []
        self._tooltip.hide()
        yield
        self._follow_bar()
        if self.state.editing and not self._mouse.is_pressed:
            self.state.editing.edits.end_stroke()

    def _follow_bar(self) -> None:
        if self.bar and self.bar.next is not self.bar:
            self.notice, self.bar = self.bar.note * (self.bar.next is None), self.bar.next
            if self.state.search.is_selected(self.state.cursor):
                self.light_matches()

    def text(self, characters: str) -> None:
        for character in filter(str.isprintable, characters):  # Enter comes as a key, and as text
            with self._acting():
                if self.bar:
                    mode = self.state.editing.mode if self.state.editing else keyboard.PLAIN
                    self.bar.type(p8scii.decode(keyboard.typed(character, mode, self.sheet.shift)))
                elif self.state.editing:
                    self.state.editing.type(character, self.sheet.shift)
                    self._typed_at = self.state.cursor.moves
                    self.suggest(asked=False)

    def paste(self, text: str) -> None:
        with self._acting():
            code = p8scii.encode(text) if text == self.state.copied else keyboard.pasted(text)
            if self.bar:
                self.bar.type(p8scii.decode(code.partition(b"\n")[0]))
            elif len(code) > MAX_CHARACTERS:
                self.notice = f"not pasted: a cart's code is at most {MAX_CHARACTERS:,} characters"
            elif self.state.editing:
                self.state.editing.insert(code)

    def cancel(self) -> bool:
        had_one = self.can_cancel
        self.bar, self._suggestions, self._help = None, (-1, None), []
        return had_one

    def show_help(self, texts: list[popups.Coloured]) -> None:
        self._help = texts

    def light_matches(self) -> None:
        self._lit_at = self.state.cursor.moves

    def suggest(self, asked: bool = True) -> None:
        found = Suggestions.at_cursor(self.state, self.frame, asked)
        self._suggestions = self.state.cursor.moves, found

    def _erase_and_suggest(self, erase: Callable[[], object]) -> None:
        erase()
        self.suggest(asked=False)

    def toggle_breakpoint(self) -> None:
        with self._acting():
            self.notice = self.state.toggle_breakpoint()

    # The mouse.

    def _drag(self, drag: Drag) -> None:
        with self._acting(keeps_notice=not drag.began):
            self._mouse.drag(drag)

    def released(self) -> bool:
        """After a number is dragged the game gets the keyboard, or trying it out would type."""
        has_dragged, self._mouse.has_dragged_number = self._mouse.has_dragged_number, False
        return has_dragged

    def _scroll_across(self, rows: int) -> None:
        self.pane.skipped = max(self.pane.skipped + 3 * rows, 0)

    def update(self) -> None:
        """Each 1/60 s, while in view."""
        self.state.catch_up()
        self._mouse.update()
        self._tooltip.update(self.state, self.frame)

    # Drawing.

    def draw(self, active: bool, mark: Mark | None = None) -> None:
        """`active` is whether the view has the keyboard."""
        sheet, state, pane = self.sheet, self.state, self.pane
        state.catch_up()
        self._follow_bar()
        pane.follow(state)
        tabs.draw(sheet, self.box._replace(height=LINE + 2), state)
        sheet.on_drag(pane.box, self._drag)
        is_lit = (
            isinstance(self.bar, bars.Find | bars.Replace) or self._lit_at == state.cursor.moves
        )
        pane.draw(sheet, state, active and not self.bar, is_lit, mark)
        if sheet.shift:
            sheet.wheels[-1] = pane.box, self._scroll_across
        if not self.bar:
            notice = (self.notice, theme.ORANGE)
            if self.suggestions:
                notice = (self.suggestions.summary, theme.DIM)
            go = functools.partial(self.perform, functools.partial(commands.go_to_problem, self))
            status.draw(sheet, self._last_line, state, notice, self.error, go)

    @property
    def _last_line(self) -> Box:
        return self.box._replace(y=self.box.bottom - LINE, height=LINE)

    def draw_popups(self, active: bool) -> None:
        """After all else on the page."""
        sheet, state, pane, cursor = self.sheet, self.state, self.pane, self.state.cursor
        caret = pane.box_of(state, cursor.offset)
        if self.bar:
            self.bar.draw(sheet, self._last_line, pane.box)
        elif active and pane.box.holds(caret.x, caret.y):
            if self._help:
                popups.note(sheet, caret, self._help)
            is_typed = self._typed_at == cursor.moves
            call = structure.call_at(cursor.text, cursor.offset) if is_typed else None
            if call and (entry := popups.help_on(call.name)):
                beside = caret._replace(x=pane.box_of(state, call.bracket - len(call.name)).x)
                popups.signature(sheet, beside, entry, call.argument)
            if self.suggestions:
                self.suggestions.draw(sheet, pane.box_of(state, self.suggestions.span.start))
        self._tooltip.draw(state, self.frame)
