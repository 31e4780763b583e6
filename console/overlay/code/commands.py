"""What the keys of the code view do, apart from typing. PICO-8's keys mean what they do there."""

import functools
from collections.abc import Callable
from typing import Protocol

from console.hardware import p8scii
from console.overlay.code import bars, popups, tabs
from console.overlay.code.pane import Pane, problems
from console.overlay.code.state import CodeState
from console.workshop.code import keyboard, search, structure
from console.workshop.code.editing import Editing
from console.workshop.code.line_tracker import Row

Commands = dict[str, Callable[[], object]]

_READING_KEYS = {
    "Ctrl-F/G": "find, find again",
    "Ctrl-L": "go to a line",
    "Ctrl-O": "outline of functions",
    "Ctrl-Enter": "go to the definition",
    "Alt-Backspace": "go back",
    "Ctrl-M": "other end of the block",
    "Ctrl-U": "help on the word",
    "Ctrl-T": "CPU in the margin",
    "F9": "breakpoint",
}
_WRITING_KEYS = {
    "Ctrl-H": "replace",
    "Ctrl-N": "next error or warning",
    "Ctrl-Space": "complete",
    "Ctrl-B": "comment in or out",
    "Ctrl-D": "duplicate",
    "Shift-Enter": "close the block",
    "Ctrl-Tab": "next tab",
    "Ctrl-drag": "change a number",
    "Shift-L/R/U/D/O/X": "button glyphs",
}


def keys(state: CodeState) -> dict[str, str]:
    """For F1."""
    return _READING_KEYS | (_WRITING_KEYS if state.editing else {"Ctrl-PageDown": "next tab"})


class View(Protocol):
    """What the commands need of the widget."""

    state: CodeState
    pane: Pane
    bar: bars.Bar | None
    notice: str
    copy: Callable[[str], None]

    def show_help(self, texts: list[popups.Coloured]) -> None: ...

    def light_matches(self) -> None: ...

    def suggest(self, asked: bool = True) -> None: ...


def moves(view: View, selecting: bool) -> Commands:
    """By chord, without the Shift that makes each select."""
    cursor = view.state.cursor
    table: dict[str, Callable[[bool], object]] = {
        "home": cursor.home,
        "end": cursor.end,
        "ctrl-w": cursor.home,
        "ctrl-e": cursor.end,
    }
    for step, across, down, end in ((-1, "left", "up", "home"), (1, "right", "down", "end")):
        to_the_end = functools.partial(cursor.to_tab_end, step)
        table |= {
            across: functools.partial(cursor.across, step),
            down: functools.partial(cursor.down, step),
            f"ctrl-{across}": functools.partial(cursor.by_word, step),
            f"alt-{down}": functools.partial(cursor.by_function, step),
            f"ctrl-{down}": to_the_end,
            f"ctrl-{end}": to_the_end,
        }
        if view.state.editing:  # where the code is only read, they turn the debugger's pages
            table[f"page{down}"] = functools.partial(_turn_page, view, step)
    return {chord: functools.partial(move, selecting) for chord, move in table.items()}


def _turn_page(view: View, step: int, selecting: bool) -> None:
    rows = step * (view.pane.rows - 1)
    view.pane.scroll(rows)
    view.state.cursor.down(rows, selecting)


def reading(view: View) -> Commands:
    """Those that change nothing."""
    state, cursor = view.state, view.state.cursor
    selections = {
        "{}{}shift-{}".format(*chord.rpartition("-")): move
        for chord, move in moves(view, True).items()
    }
    return {
        **moves(view, False),
        **selections,
        "ctrl-a": lambda: cursor.select(cursor.tab),
        "ctrl-c": lambda: _copy(view),
        "ctrl-f": lambda: setattr(view, "bar", bars.Find(state)),
        "ctrl-g": lambda: find_again(view, 1),
        "ctrl-shift-g": lambda: find_again(view, -1),
        "ctrl-l": lambda: setattr(view, "bar", bars.GoToLine(state)),
        "ctrl-o": lambda: setattr(view, "bar", bars.Outline(state)),
        "ctrl-enter": lambda: go_to_definition(view),
        "alt-backspace": cursor.jump_back,
        "ctrl-m": lambda: _go_to_match(view),
        "ctrl-u": lambda: _help(view),
        "ctrl-t": lambda: _toggle_counts(view),
        "ctrl-pageup": lambda: tabs.turn(state, -1),
        "ctrl-pagedown": lambda: tabs.turn(state, 1),
    }


def writing(view: View, editing: Editing) -> Commands:
    state = view.state

    def cut() -> None:
        _copy(view)
        editing.insert(b"")

    def toggle_mode(mode: str) -> None:
        editing.mode = keyboard.PLAIN if editing.mode == mode else mode

    return {
        "enter": editing.new_line,
        "shift-enter": lambda: editing.new_line(closing=True),
        "backspace": lambda: editing.erase(-1),
        "delete": lambda: editing.erase(1),
        "ctrl-backspace": lambda: editing.erase(-1, by_word=True),
        "ctrl-delete": lambda: editing.erase(1, by_word=True),
        "tab": editing.indent,
        "shift-tab": editing.outdent,
        "ctrl-x": cut,
        "ctrl-b": editing.toggle_comment,
        "ctrl-d": editing.duplicate,
        "ctrl-h": lambda: setattr(view, "bar", bars.FindToReplace(state)),
        "ctrl-n": lambda: go_to_problem(view),
        "ctrl-space": view.suggest,
        "ctrl-j": lambda: toggle_mode(keyboard.HIRAGANA),
        "ctrl-k": lambda: toggle_mode(keyboard.KATAKANA),
        "ctrl-p": lambda: toggle_mode(keyboard.SMALL),
        "ctrl-tab": lambda: tabs.turn(state, 1),
        "ctrl-shift-tab": lambda: tabs.turn(state, -1),
    }


def _copy(view: View) -> None:
    if selected := view.state.cursor.selected:
        view.state.copied = p8scii.decode(selected)
        view.copy(view.state.copied)


def find_again(view: View, step: int) -> None:
    view.notice = bars.counted(view.state, step) or "Ctrl-F says what to find"
    view.light_matches()


def go_to_definition(view: View) -> None:
    """At one of several, it goes on to the next."""
    cursor = view.state.cursor
    name, found = cursor.text.name_at(cursor.offset), search.definitions(cursor)
    if name and found:
        here = cursor.key, name.start
        number = (found.index(here) + 1) % len(found) if here in found else 0
        cursor.jump(*found[number])
        more = f"{number + 1} of {len(found)}; Ctrl-Enter goes on, and " * (len(found) > 1)
        view.notice = f"{more}Alt-Backspace goes back"
    else:
        _help(view, "is not defined in the code")


def _help(view: View, otherwise: str = "is not a built-in") -> None:
    """On the word at the cursor, or else on the call that the cursor is in."""
    text, offset = view.state.cursor.text, view.state.cursor.offset
    word, call = text.name_at(offset), structure.call_at(text, offset)
    entry = (word and popups.help_on(word.text)) or (call and popups.help_on(call.name))
    if entry:
        view.show_help(popups.full_help(entry))
    else:
        view.notice = f"{p8scii.printable(word.text)} {otherwise}" if word else "no name is here"


def _go_to_match(view: View) -> None:
    cursor = view.state.cursor
    pair = structure.matching(cursor.text, cursor.offset)
    if other := pair[1] if pair else structure.opener_before(cursor.text, cursor.offset):
        cursor.jump(cursor.key, other.start)


def go_to_problem(view: View) -> None:
    """The next, in the order of errors and then warnings."""
    cursor = view.state.cursor
    placed = [(row, problem) for row, problem in problems(view.state) if row]
    if not placed:
        view.notice = "no line has an error or a warning"
        return
    here = [n for n, (row, _) in enumerate(placed) if row == Row(cursor.key, cursor.row)]
    row, problem = placed[(max(here, default=-1) + 1) % len(placed)]
    cursor.jump_to_row(*row)
    cursor.move(cursor.text.start_of(cursor.row) + problem.columns.start)


def _toggle_counts(view: View) -> None:
    view.state.toggle_counts()
    if view.state.counts:
        view.notice = "lines are counted from now on; Ctrl-R counts from the cart's start"
