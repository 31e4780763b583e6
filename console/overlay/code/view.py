"""The code view. A page gives it a box, and passes on the keys that it does not want itself."""

import contextlib
import functools
import time
from collections.abc import Callable, Iterator

from console.cartridge.cart import MAX_CHARACTERS
from console.hardware import p8scii
from console.lua.vm.frames import Frame
from console.overlay.code import bars, commands, hover, popups, tabs
from console.overlay.code.lines import problem_colour
from console.overlay.code.number_drag import NumberDrag
from console.overlay.code.pane import Mark, Pane, problems
from console.overlay.code.state import CodeState
from console.overlay.code.suggestions import Suggestions, built_in_names
from console.overlay.page import Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Drag, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE, width
from console.port.findings import plural
from console.workshop.code import keyboard, structure
from console.workshop.code.diagnostics import tokens_in
from console.workshop.code.line_tracker import Row
from console.workshop.code.text import Word

_DWELL = 15  # ticks that the mouse rests on a word before it is explained
_DOUBLE_CLICK = 0.4  # seconds
_STRIP = LINE + 5  # the height of the tabs, and of the line under the code

_BAR_KEYS = ("enter", "up", "down", "left", "right", "home", "end", "backspace", "delete", "tab")
_IF_UNCHANGED = "if that line does not run again, Shift-Ctrl-R replays to here"

_tokens_in = functools.lru_cache(maxsize=1)(tokens_in)


class CodeView:
    """`copy` fills the clipboard. `frame` is the one whose variables the names stand for."""

    def __init__(self, state: CodeState, sheet: Sheet, copy: Callable[[str], None]) -> None:
        self.state, self.sheet, self.copy = state, sheet, copy
        self.box = sheet.box
        self.pane = Pane()
        if state.editing:
            built_in_names()  # now, and not at the first key
        self.frame: Frame | None = None
        self.bar: bars.Bar | None = None
        self.notice = ""  # under the code, until the next key
        self._commands: tuple[CodeState | None, commands.Commands] = None, {}
        self._has_dragged_number = False
        self.error = ""  # under the code, for as long as the page leaves it there
        self._help: list[popups.Coloured] = []
        # Each of these holds while the cursor's `moves` is the number that goes with it.
        self._suggestions: tuple[int, Suggestions | None] = -1, None
        self._lit_at = self._typed_at = -1
        self._number: NumberDrag | None = None
        self._is_selecting = self._is_pressed = False
        self._clicked = 0.0, -1  # when, and at what offset
        self._pointer = sheet.pointer
        self._pointed: Word | None = None
        self._dwelt = 0  # ticks, or less than 0 after a key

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
    def _acting(self) -> Iterator[None]:
        """Around all that a key or the mouse does."""
        self.state.catch_up()
        self.notice, self._help, self._dwelt = "", [], -1
        yield
        self._follow_bar()
        if self.state.editing and not self._is_pressed:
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
        self._is_pressed = not drag.ended
        notice = self.notice
        with self._acting():
            if drag.began:
                self._press(drag)
            elif self._number:
                self._number.move(drag.x, self.sheet.shift)
            elif self._is_selecting and not drag.ended:
                self.state.cursor.move(self.pane.offset_at(self.state, drag.x, drag.y), True)
            self.pane.follow(self.state, is_dragging=True)
        self.notice = self.notice if drag.began else notice
        if drag.ended and self._number:
            self._number.apply(at_once=True)
            self._number, self.notice = None, _IF_UNCHANGED
            self.state.cursor.move(self.state.cursor.anchor)
            self._has_dragged_number = True

    def _press(self, drag: Drag) -> None:
        state, cursor, now = self.state, self.state.cursor, time.monotonic()
        offset, word = (
            self.pane.offset_at(state, drag.x, drag.y),
            self.pane.word_at(state, drag.x, drag.y),
        )
        is_double = self._clicked[1] == offset and now - self._clicked[0] < _DOUBLE_CLICK
        self._clicked, self._is_selecting, self.bar = (now, offset), False, None
        cursor.move(offset, selecting=self.sheet.shift and not self.sheet.ctrl)
        if self.pane.margin.holds(drag.x, drag.y):
            self.notice = state.toggle_breakpoint()
        elif self.sheet.ctrl and state.editing and (number := self._number_near(drag, word)):
            self._number = NumberDrag(state, number, drag.x)
            self.notice = "drag left or right; Shift adds a decimal"
        elif self.sheet.ctrl:
            self.pane.follow(state, is_dragging=True)
            commands.go_to_definition(self)
            self.pane.follow(state)
        elif is_double:
            cursor.move(word.start if word and word.kind in ("name", "number") else offset)
            cursor.select_word()
        else:
            self._is_selecting = True

    def released(self) -> bool:
        """After a number is dragged the game gets the keyboard, or trying it out would type."""
        has_dragged, self._has_dragged_number = self._has_dragged_number, False
        return has_dragged

    def _number_near(self, drag: Drag, word: Word | None) -> Word | None:
        """One digit is a small target, so a sign or a space beside it will do."""
        if word and word.kind != "symbol":
            return word if word.kind == "number" else None
        beside = (
            self.pane.word_at(self.state, drag.x + step, drag.y) for step in (COLUMN, -COLUMN)
        )
        return next((each for each in beside if each and each.kind == "number"), None)

    def _scroll_across(self, rows: int) -> None:
        self.pane.skipped = max(self.pane.skipped + 3 * rows, 0)

    def update(self) -> None:
        """Each 1/60 s, while in view."""
        state = self.state
        state.catch_up()
        if self._number:
            self._number.apply()
        if self.sheet.pointer != self._pointer:
            self._pointer, self._dwelt = self.sheet.pointer, max(self._dwelt, 0)
        word = None if self._is_pressed else self.pane.word_at(state, *self._pointer)
        if word != self._pointed:
            self._pointed, self._dwelt = word, min(self._dwelt, 0)
        self._dwelt += self._dwelt >= 0
        shown = self._hover() if self._dwelt == _DWELL else None
        if state.authoring and shown and shown.asset and shown.asset.kind == "sfx":
            state.authoring.audition.play_sfx(shown.asset.number, once=True)

    def _hover(self) -> hover.Hover | None:
        word = self._pointed
        if (
            word is None
            or self._dwelt < _DWELL
            or self.state.cursor.text.word_at(word.start) != word
        ):
            return None
        return hover.hover(self.state, self.frame, word)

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
            self._draw_status(self._last_line)

    @property
    def _last_line(self) -> Box:
        return self.box._replace(y=self.box.bottom - LINE, height=LINE)

    def _draw_status(self, box: Box) -> None:
        sheet, state, cursor = self.sheet, self.state, self.state.cursor
        place = f"{cursor.file.path.name[-24:]} line {cursor.file.first_line + cursor.row}"
        facts = [place + ", before a reload" * bool(state.older and not state.editing)]
        if cursor.selected:
            first = cursor.text.word_at(cursor.selection.start)
            is_cut = (
                first
                and first.kind in ("comment", "string")
                and first.start < cursor.selection.start
            )
            tokens = None if is_cut else _tokens_in(cursor.selected)
            characters = plural(len(cursor.selected), "char")
            facts.append(
                characters if tokens is None else f"{plural(tokens, 'token')}, {characters}"
            )
        facts += [state.editing.mode] if state.editing and state.editing.mode else []
        end = sheet.text_before(box.right, box.y, "  ".join(reversed(facts)), theme.DIM) - COLUMN
        found = problems(state)
        if self.notice or self.suggestions:
            text = self.suggestions.summary if self.suggestions else self.notice
            sheet.text(box.x, box.y, text, theme.DIM if self.suggestions else theme.ORANGE, end)
        elif self.error and not (found and found[0][1].is_error):
            sheet.text(box.x, box.y, self.error.replace("\n", " "), theme.RED, end)
        elif found:
            here = [each for each in found if each[0] == Row(cursor.key, cursor.row)]
            row, problem = (here or found)[0]
            count = f"({len(found)}) " * (len(found) > 1)
            text = f"{count}{'Ctrl-N: ' * bool(row and not here)}{problem.message}"
            if width(text) > end - box.x:
                sheet.fill(box, theme.BACK)
                end = box.right
            sheet.text(box.x, box.y, text, problem_colour(problem), end)
            go = functools.partial(commands.go_to_problem, self)
            sheet.on_click(box._replace(width=end - box.x), functools.partial(self.perform, go))

    def draw_popups(self, active: bool) -> None:
        """After all else on the page."""
        sheet, state, pane, cursor = self.sheet, self.state, self.pane, self.state.cursor
        caret = pane.box_of(state, cursor.offset)
        if self.bar:
            self.bar.draw(sheet, self._last_line, pane.box)
        elif active and pane.box.holds(caret.x, caret.y):
            if self._help:
                popups.note(sheet, caret, self._help)
            call = (
                structure.call_at(cursor.text, cursor.offset)
                if self._typed_at == cursor.moves
                else None
            )
            if call and (entry := popups.help_on(call.name)):
                beside = caret._replace(x=pane.box_of(state, call.bracket - len(call.name)).x)
                popups.signature(sheet, beside, entry, call.argument)
            if self.suggestions:
                self.suggestions.draw(sheet, pane.box_of(state, self.suggestions.span.start))
        if self._pointed and (shown := self._hover()):
            hover.draw(sheet, state, pane.box_of(state, self._pointed.start), shown)
        elif self._dwelt >= _DWELL and pane.box.holds(*self._pointer):
            self._draw_pointed_problems()

    def _draw_pointed_problems(self) -> None:
        """In full: beside its line, a message may be cut off."""
        offset = self.pane.offset_at(self.state, *self._pointer)
        here = Row(self.state.cursor.key, self.state.cursor.text.row_at(offset))
        texts = [
            (it.message, problem_colour(it)) for row, it in problems(self.state) if row == here
        ]
        if texts:
            popups.note(self.sheet, self.pane.box_of(self.state, offset), texts)
