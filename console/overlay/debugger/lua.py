"""The lua page: the code, the call stack, variables and a prompt."""

import functools

from console.debug.inspector import Node, function_name
from console.debug.past.pixel_causes import Cause
from console.debug.watching import names
from console.debug.watching.targets import Target, TargetError, Variable
from console.hardware import p8scii
from console.lua.vm.frames import Frame
from console.overlay.code import bars, commands
from console.overlay.code.state import CodeState
from console.overlay.code.view import CodeView
from console.overlay.debugger.page import Context, DebugPage
from console.overlay.debugger.prompt_view import PromptView
from console.overlay.debugger.variables_view import VariablesView
from console.overlay.page import Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.button import button, fitting
from console.overlay.widgets.field import Field
from console.overlay.widgets.focus import Focus
from console.overlay.widgets.scroller import Scroller
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE
from console.workshop.code import structure

_MOST_CAUSES = 3
_SIDE, _WIDE = 268, 920
_STEP_KEYS = {"F10": "over", "F11": "into", "Shift-F11": "out", "+Ctrl": "backward"}
_DETAILS = {
    "c": ("condition", "stop only if:"),
    "h": ("from_hit", "stop from this hit on:"),
    "m": ("message", "do not stop, but log (as in hp={hero.hp}):"),
}


class LuaPage(DebugPage):
    name = "lua"
    least_size = (600, 420)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.code = CodeView(CodeState(self.timeline), context.sheet, context.copy)
        self.stack = Scroller()
        self.variables = VariablesView(self.timeline, self._click_variable)
        self.prompt = PromptView(self._evaluate, lambda: (self.machine, self._frame()))
        self.focus = Focus[Scroller](self.code.pane, self.stack, self.variables)
        self._halt: object = None
        self._stood_at: object = None

    @property
    def _in_code(self) -> bool:
        """Whether keys are for the code, if the panel has them."""
        return self.field is None and self.focus.pane is self.code.pane

    @property
    def is_typing(self) -> bool:
        return self.field is not None or (self._in_code and self.code.is_typing)

    def cancel(self) -> bool:
        return self.code.cancel()

    def lay_out(self) -> None:
        """The code has the whole width, unless there is room for 80 columns beside the rest."""
        body, prompt = self.body, 4 * LINE + 6
        self.prompt.box = body._replace(y=body.bottom - prompt, height=prompt)
        self._banner_box = body._replace(y=self.prompt.box.y - LINE - 11, height=LINE + 4)
        above = body._replace(height=self._banner_box.y - body.y - 7)
        if body.width >= _WIDE:
            self.code.lay_out(above._replace(width=body.width - _SIDE - 12))
            self.stack.box = Box(body.right - _SIDE, self.code.pane.box.y, _SIDE, 6 * LINE)
            top = self.stack.box.bottom + 2 * LINE
            self.variables.box = self.stack.box._replace(y=top, height=above.bottom - top)
        else:
            lower = above.height // 4 // LINE * LINE
            self.code.lay_out(above._replace(height=above.height - lower - LINE - 8))
            self.stack.box = Box(body.x, above.bottom - lower, body.width // 3, lower)
            left = self.stack.box.right + 12
            self.variables.box = self.stack.box._replace(x=left, width=body.right - left)

    def hints(self) -> dict[str, str]:
        if self.field:
            return {"Enter": "evaluate", "Up": "recall", "Tab": "complete", **_STEP_KEYS}
        if self.focus.pane is self.variables:
            return {"Enter": "unfold", "W": "watch", "Tab": "pane", "P": "prompt"}
        alt = "Alt-" * self.is_typing
        if self.code.state.breakpoint_here and not self.debugger.stop:
            usual = {
                "F9": "remove",
                f"{alt}C": "condition",
                f"{alt}H": "hits",
                f"{alt}M": "message",
            }
        else:
            usual = {"F9": "break", **_STEP_KEYS, f"{alt}P": "prompt", "Ctrl-F": "find"}
        return self.code.hints() or usual

    def help_keys(self) -> dict[str, str]:
        alt = "Alt-" * bool(self.code.state.editing)
        letters = {f"{alt}P": "prompt", f"{alt}C/H/M": "condition, hits, message"}
        return {**_STEP_KEYS, **letters, **commands.keys(self.code.state)}

    def shortcuts(self) -> Shortcuts:
        """With Alt, a letter does here what it does when it is not being typed."""
        table: commands.Commands = {}
        if authoring := self.code.state.authoring:
            table |= {"ctrl-z": authoring.undo, "ctrl-y": authoring.redo}
            table["ctrl-shift-z"] = authoring.redo
        if self.has_focus and self.field is None:
            table |= {f"alt-{each}": functools.partial(self.typed, each) for each in "pwchm"}
        if self.has_focus and self._in_code:
            table |= self.code.shortcuts()
        return table

    def enter(self) -> None:
        self._follow_halt()

    def go_to(self, place: int) -> None:
        self.focus.pane, source = self.code.pane, self.machine.cart.source
        self.code.state.show(source, source.locate(place))

    def pressed(self, x: int, y: int) -> None:
        if self.code.box.holds(x, y):
            self.focus.pane = self.code.pane

    def released(self) -> bool:
        return self.code.released()

    def _click_variable(self) -> None:
        self.focus.pane = self.variables

    def subject(self, pointing: bool) -> Target | None:
        if pointing and (named := self._named_in_code()):
            return named
        node = self.variables.pointed if pointing else None
        node = node or (self.variables.chosen if self.focus.pane is self.variables else None)
        return self._variable(node) if node and node.child else None

    def _named_in_code(self) -> Target | None:
        """The variable or field whose name the mouse is on. Raises `TargetError`."""
        text = self.code.state.cursor.text
        word = self.code.pane.word_at(self.code.state, *self.code.sheet.pointer)
        if not (word and word.kind == "name" and (path := structure.path_at(text, word))):
            return None
        name = p8scii.printable(b".".join(each.text for each in path))
        if (local := structure.local_declaration(text, path[0])) and not local.is_top_level:
            raise TargetError(f"{name} is a local: stop here (F9), and point at it in the list")
        return names.parse_target(name, self.machine.cart)

    def _variable(self, node: Node) -> Variable:
        assert node.child is not None
        name = names.path_name(node.route) if node.route else ".".join(node.path[1:])
        return names.variable_of(self.machine, node.child)._replace(name=name.replace(".[", "["))

    def key(self, name: str, shift: bool) -> None:
        if name == "tab":
            self.focus.turn(shift)
        elif name == "enter" and self.focus.pane is not self.variables:
            self.field = self.prompt.field
        elif not self._in_code:
            self.focus.pane.key(name, shift)
            if self.focus.pane is self.stack:
                self._select_frame(self.stack.cursor)

    def text(self, characters: str) -> None:
        for character in characters:
            if self._in_code and self.code.is_typing:
                self.code.text(character)
            else:
                super().text(character)

    def paste(self, text: str) -> None:
        if self._in_code:
            self.code.paste(text)

    def typed(self, character: str) -> None:
        if character in "p>":
            self.field = self.prompt.field
        elif character in "/g":
            bar = bars.Find if character == "/" else bars.GoToLine
            self.focus.pane, self.code.bar = self.code.pane, bar(self.code.state)
        elif character == "n":
            commands.find_again(self.code, 1)
        elif character == "w":
            self._watch(self.variables.chosen)
        elif character in _DETAILS:
            self._ask_detail(*_DETAILS[character])
        elif self._in_code:
            self.code.notice = "to change the code, open the cart with gate8 edit"

    def _watch(self, node: Node | None) -> None:
        if node is None or node.child is None:
            self.notice = "first choose a variable"
            return
        try:
            variable = self._variable(node)
            if node.route:
                variable = Variable(variable.name, node.route)
            variable = names.from_globals(self.machine, variable)
        except TargetError as error:
            self.notice = str(error)
            return
        watch = self.debugger.watch(variable)
        self.show("watch", self.debugger.own_watches.index(watch))

    def _ask_detail(self, detail: str, label: str) -> None:
        """Of the breakpoint at the cursor, which is set if need be."""
        if not self.code.state.breakpoint_here:
            self.code.toggle_breakpoint()
        if not (found := self.code.state.breakpoint_here):
            return

        def take(text: str) -> None:
            if detail != "from_hit":
                setattr(found, detail, text)
            elif text.isdecimal() or not text:
                found.from_hit, found.hits = int(text or 0), 0
            else:
                self.notice = f"{text[:30]} is not a count"

        self.field = Field(label, take)
        self.field.type(str(getattr(found, detail) or ""))

    def _frames(self) -> list[Frame]:
        """None while the cart runs, when they would only flicker."""
        return self.debugger.stack() if self.timeline.is_still else []

    def _frame(self) -> Frame | None:
        return next(iter(self._frames()[self.stack.cursor :]), None)

    def _select_frame(self, number: int) -> None:
        self.stack.cursor = number
        if frame := self._frame():
            source, line = frame.located_in(self.machine.cart.source)
            self.code.state.show(source, source.locate(line))

    def _follow_halt(self) -> None:
        error = self.machine.error
        halt = error or self.debugger.stop
        if halt is not self._halt:
            self.code.state.older = None
        is_busy = error and self.has_focus and self.code.state.has_unsaved_code
        if halt is not self._halt and halt is not None and self._has_moved() and not is_busy:
            self.stack.top = 0
            self._select_frame(0)
            if error and not self._frames():
                self.code.state.show_error(error)
        self._halt = halt

    def _has_moved(self) -> bool:
        """A hot reload renews a stop where it is, and must not take the cursor from an edit."""
        stack = [(frame.source.code, frame.line) for frame in self.debugger.stack()]
        old, self._stood_at = self._stood_at, (self.machine.call.vm.cycles(), stack)
        return old != self._stood_at or not (self.code.state.editing and self._halt and stack)

    def _evaluate(self, text: str) -> str:
        self.variables.refresh()
        return self.timeline.evaluate(self._frame(), text)

    def draw(self, sheet: Sheet) -> None:
        self._follow_halt()
        stack = self._frames()
        self._draw_stack(sheet, stack)
        frame = self.code.frame = stack[self.stack.cursor] if stack else None
        row = self.code.state.tracker(frame.source).row_of(frame.place) if frame else None
        colour = theme.RED if self.machine.error else theme.YELLOW
        self.code.draw(self._is_active(self.code.pane), (row, colour) if row else None)
        self.variables.draw(sheet, frame, self._is_active(self.variables))
        self._draw_banner(sheet)
        self.prompt.draw(sheet, typing=self.has_focus and self.field is self.prompt.field)
        sheet.on_click(self.prompt.box, functools.partial(self.typed, "p"))
        self.code.draw_popups(self._is_active(self.code.pane))

    def _is_active(self, pane: Scroller) -> bool:
        return self.has_focus and self.field is None and self.focus.pane is pane

    def _draw_stack(self, sheet: Sheet, stack: list[Frame]) -> None:
        sheet.heading(self.stack.box, "call stack")
        for row, box in self.stack.draw_frame(sheet, len(stack), self._is_active(self.stack)):
            if row == self.stack.cursor:
                sheet.fill(box, theme.SELECTED)
            line = stack[row].place_in(self.machine.cart.source).line
            end = sheet.text_before(box.right - 4, box.y, str(line), theme.DIM)
            sheet.text(box.x + 4, box.y, function_name(stack[row].routine), end=end - COLUMN)
            sheet.on_click(box, functools.partial(self._select_frame, row))
        if not stack and not self.timeline.emulator.ended:
            idle = "between frames" if self.timeline.paused else "running"
            sheet.text(self.stack.box.x + 4, self.stack.box.y, idle, theme.FAINT)

    def _banner(self) -> tuple[str, int]:
        error, stop = self.machine.error, self.debugger.stop
        if error is not None:
            return f"error: {error.message}", theme.RED
        if stop is not None and self.timeline.causes:
            return f"{stop.reason.removeprefix('where ')}; Shift-L goes on to:", theme.YELLOW
        if stop is not None:
            more = "F5 continues" + ", L goes further back" * bool(stop.target)
            return f"stopped {stop.reason}; {more}", theme.YELLOW
        if here := self.code.state.breakpoint_here:
            return f"breakpoint{here.details}, hit {here.hits} times", theme.DIM
        return "F9 or a click in the margin sets a breakpoint; F11 stops now", theme.FAINT

    def _draw_banner(self, sheet: Sheet) -> None:
        text, colour = self._banner()
        sheet.fill(self._banner_box, theme.BAR)
        sheet.fill(self._banner_box._replace(width=3), colour)
        box, end = self._banner_box, self._banner_box.right
        for cause in self.timeline.causes[:_MOST_CAUSES][::-1]:
            place = fitting(0, box.y, cause.words)
            ask = functools.partial(self.ask_cause, cause)
            end = button(sheet, place._replace(x=end - place.width), cause.words, ask).x - 3
        sheet.text(box.x + 10, box.y + 2, text.replace("\n", " "), colour, end)

    def ask_cause(self, cause: Cause | None = None) -> None:
        """Go to a write that bears on the pixel: by default, the one after the last shown."""
        causes, stop = self.timeline.causes, self.debugger.stop
        shown = [n for n, each in enumerate(causes) if stop and each.target == stop.target]
        self.timeline.find_cause(cause or causes[(max(shown, default=-1) + 1) % len(causes)])
