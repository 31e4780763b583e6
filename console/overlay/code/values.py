"""The live value of a name in the code, from the running cart or the frame that it stopped in."""

from console.debug import live_values, prompt
from console.lua.faults import BYTEWISE
from console.lua.vm.frames import Frame
from console.overlay.code.state import CodeState
from console.workshop.code import structure
from console.workshop.code.text import Word


def value_of(state: CodeState, frame: Frame | None, path: list[Word]) -> int | None:
    """Of `a.b.c`. None for a local variable of a function that the cart is not stopped in."""
    vm, names = state.vm, [word.text for word in path]
    if not vm.program.chunks:
        return None
    local = structure.local_declaration(state.cursor.text, path[0])
    seen = prompt.visible_variables(state.timeline.emulator.machine, frame)
    name = names[0].decode(BYTEWISE)
    if local is None:
        return live_values.follow(vm, seen.get("_ENV", vm.globals), names)
    if frame and name in seen and _means_the_same(state, frame, path[0], local):
        value: int | None = seen[name]
    else:
        value = live_values.top_level_local(vm, name) if local.is_top_level else None
    return None if value is None else live_values.follow(vm, value, names[1:])


def _means_the_same(state: CodeState, frame: Frame, name: Word, local: structure.Local) -> bool:
    """Whether, on the line where a frame stands, a name is this very variable."""
    row, text = state.tracker(frame.source).row_of(frame.place), state.cursor.text
    if row is None or row.key != state.cursor.key:
        return False
    ends = text.start_of(row.row), text.end_of(row.row)
    return any(structure.local_declaration(text, name._replace(start=at)) == local for at in ends)
