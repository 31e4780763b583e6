"""The edits that the build makes to mypyc's C. Each must match, or the build stops."""

import re
from collections.abc import Callable, Collection, Iterator

# Small and hot, but their error paths make a C compiler think them too large to inline.
INLINED = {
    "calls": "walk",
    "canvas.Canvas": "_fill_words _row_ink begin plot span strip use_colour use_fill "
    "use_pattern use_pen",
    "core.Vm": "_carry charge frame_end move reserve routine_at switch_to",
    "collector": "_is_large",
    "collector._Marker": "hold is_dead mark",
    "coroutines": "_coroutine",
    "dispatch": "_closure _field _node _on_strings _replace",
    "draw_state": "take_colour",
    "drawing": "_canvas _corners _fill",
    "fixed": "_shift divide modulo rotate_left rotate_right shift_left shift_right_logical",
    "glyphs.Typeface": "_font cell_height cell_width load",
    "heap.Heap": "_born as_number captured item metamethod new_closure new_table new_thread put "
    "status_name string string_from_draft table text",
    "instructions": "_count _register _uncommon",
    "interpreter": "step",
    "last_reading.LastReading": "before_step",
    "maths": "_advance _below _crc_part _step seed stir",
    "memory.Memory": "_note_saved byte fill is_direct long peek peek2 peek4 physical poke "
    "reset_registers restore_defaults screen_start set_byte set_word sprites_start word write_part",
    "metamethods": "unary",
    "native.NativeCall": "charge enter flag give give_flag give_integer give_text given integer "
    "number perform shown table text to_number value",
    "numerals": "_write_digits write_integer write_number",
    "objects.Thread": "clear",
    "operators": "arithmetic function",
    "pool.Pool": "take",
    "printer.Printer": "_draw _make_room _next _take",
    "registers": "read read_pixel remap reset_palette set_all_transparent set_clip set_colour "
    "write write_word",
    "shapes": "_inset _root _row",
    "string_table": "_is_part _key _word",
    "string_table.StringTable": "_bucket _find find_short intern number",
    "table": "_is_index",
    "table.Table": "_claim_node _empty_nodes _grow_simply _home _lengthen _put_in_node clear "
    "field find find_field get in_array item key_at pack put value_at weight",
    "tables": "_required_table",
    "tally.Tally": "step",
    "tiles.Tiles": "_shown address cell fetch locate",
    "video.sprites": "_recoloured",
    "video.sprites.Sprites": "_by_pixel texel",
    "words": "blend blend_pixel blend_run blend_shifted load pixel_at store",
}

# What a C compiler would do a byte at a time: when it can be done at once, and how. This goes
# first in the function, and the rest is left for a run that leaves RAM. `$name` is an argument.
AT_ONCE = {
    "words.load": ("HAS_WORDS($ram)", "uint32_t word; memcpy(&word, WORD_AT, 4); return word"),
    "words.store": (
        "HAS_WORDS($ram)",
        "uint32_t word = $word; memcpy(WORD_AT, &word, 4); return 1",
    ),
    "memory.Memory.fill": (
        "IN_RAM($address, $count)",
        "memset(RAM_AT($address), $value, $count); return 1",
    ),
    "memory.Memory.move": (
        "IN_RAM($target, $count) && IN_RAM($source, $count)",
        "memmove(RAM_AT($target), RAM_AT($source), $count); return 1",
    ),
    "memory.Memory.write_part": (
        "IN_RAM($address, $count) && $start >= 0 && $start <= Py_SIZE($data) - $count",
        "memcpy(RAM_AT($address), BYTES($data) + $start, $count); return 1",
    ),
    "table.Table.shift": (
        "IN_ARRAY($target, $count) && IN_ARRAY($source, $count)",
        "memmove(ARRAY.items + $target, ARRAY.items + $source, 8 * $count); return 1",
    ),
    "string_table._word": (
        "$position >= 0 && $position + 8 <= Py_SIZE($text) && PY_LITTLE_ENDIAN",
        "int64_t word; memcpy(&word, BYTES($text) + $position, 8); return word",
    ),
    "memory.Memory.read": (
        "IN_RAM($address, $count)",
        "return PyBytes_FromStringAndSize((char *)RAM_AT($address), $count)",
    ),
}
_MACROS = """\
#define HAS_WORDS(ram) (PY_LITTLE_ENDIAN && ram.len > 0xFFFF)
#define WORD_AT ($ram.items + ($address & 0xFFFC))
#define BYTES PyBytes_AS_STRING
#define OWN_RAM ((console___hardware___memory___MemoryObject *)$self)->_ram
#define RAM_AT(start) (OWN_RAM.items + start)
#define IN_RAM(start, size) (size >= 0 && start >= 0 && start <= OWN_RAM.len - size)
#define ARRAY ((console___lua___vm___table___TableObject *)$self)->_array
#define IN_ARRAY(start, size) (size >= 0 && start >= 0 && start <= ARRAY.len - size)
"""


class StaleEditError(Exception):
    """mypyc writes other C than it did, or a function has been renamed."""


def edited(text: str, without: Collection[str] = ()) -> str:
    """Make every edit but those named. Any of them can be left out, as they are only for speed."""
    if unknown := set(without) - set(EDITS):
        raise ValueError(f"no edit is called {min(unknown)}: they are {', '.join(EDITS)}")
    for name, edit in EDITS.items():
        if name not in without:
            text = edit(text)
    return text


def _require(found: object, purpose: str) -> None:
    if not found:
        raise StaleEditError(f"c_edits.py: nothing matches the edit to {purpose}")


def _replaced(text: str, purpose: str, pattern: str, replacement: str) -> str:
    text, found = re.subn(pattern, replacement, text, flags=re.MULTILINE)
    _require(found, purpose)
    return text


def without_tracebacks(text: str) -> str:
    """For a full traceback, run the source: `python -m console`."""
    return _replaced(text, "drop C frames from tracebacks", r"^ *CPy_AddTraceback\(.*\n", "")


def with_likely_indexes(text: str) -> str:
    return _replaced(
        text,
        "say that an index is mostly in range, and counts from the end only if it is a constant",
        r"^( +(\w+) = \(uint64_t\)cpy_r_\w+ < \S+;\n +if \()\2(\) goto \w+;\n.*\n +\w+ = ).* < .*",
        r"\1likely(\2)\g<3>0;",
    )


_BUILTIN = re.compile(r"^char CPyDef_(\w+)\(PyObject \*cpy_r_call\) \{$", re.MULTILINE)


def with_direct_calls(text: str) -> str:
    """Enter a built-in by its C code's address, without Python's calling protocol."""
    names = [name for name in _BUILTIN.findall(text) if f"*CPyPy_{name}(" in text]
    _require(names, "find the built-ins")
    finding = "".join(
        f"    if (wrapper == (void *)CPyPy_{name}) return (uintptr_t)CPyDef_{name};\n"
        for name in names
    )
    text = _beginning_with(
        text,
        "native.address_of",
        "    void *wrapper = PyCFunction_CheckExact(cpy_r_function)"
        f" ? (void *)PyCFunction_GET_FUNCTION(cpy_r_function) : NULL;\n{finding}",
    )
    return _beginning_with(
        text,
        "native.NativeCall.enter",  # whose caller has checked the index
        "    PyObject *builtin = ((console___lua___vm___native___NativeCallObject *)cpy_r_self)"
        "->_builtins.items[cpy_r_native];\n"
        "    uintptr_t address = ((console___lua___vm___native___BuiltinObject *)builtin)"
        "->_address;\n"
        "    if (likely(address)) return ((char (*)(PyObject *))address)(cpy_r_self);\n",
    )


def _beginning_with(text: str, function: str, lines: str) -> str:
    head = rf"^\w.* \*?{_symbol(function)}\(.*{{\n"
    return _replaced(text, f"begin {function}", head, rf"\g<0>{lines}")


def with_inlining(text: str) -> str:
    waiting = {
        _symbol(f"{owner}.{name}") for owner, names in INLINED.items() for name in names.split()
    }

    def inlined(head: re.Match[str]) -> str:
        if head[1] not in waiting:
            return head[0]
        waiting.remove(head[1])
        return f"inline __attribute__((always_inline)) {head[0]}"

    text = re.sub(r"^\w+ \*?(CPyDef_\w+)\(.*\{$", inlined, text, flags=re.MULTILINE)
    _require(not waiting, f"inline {' and '.join(sorted(waiting))}")
    return text


def with_unrolled_seeding(text: str) -> str:
    """reset() takes 32 steps of the random numbers for the price of a call."""
    return _replaced(
        text,
        "unroll the loops of reset()",
        rf"^(?=char {_symbol('system.reset')}\(.*\{{$)",
        '__attribute__((optimize("unroll-loops"))) ',
    )


def with_cold_imports(text: str) -> str:
    return _replaced(
        text,
        "spend no time on what runs once, at import",
        r"^(?=char CPyDef_\w+__top_level__\(void\) \{$)",
        '__attribute__((cold, optimize("O0"))) ',
    )


def _symbol(function: str) -> str:
    return f"CPyDef_{function}".replace(".", "___")


def with_bulk_moves(text: str) -> str:
    for name, (when, how) in AT_ONCE.items():
        first = f"    if (likely({when})) {{ {how}; }}\n".replace("$", "cpy_r_")
        text = _beginning_with(text, name, first)
    return _MACROS.replace("$", "cpy_r_") + text


_FUNCTION = re.compile(r"^\S.*?\b(CPyDef_\w+)\(.*\{\n((?:.*\n)*?)\}$", re.M)
_CALLED = re.compile(r"(\w+)\(")
_LABEL = re.compile(r"(\w+): ;")

# The head of the dispatch loop: its label, the fetch as far as the opcode, and the operands.
_HEAD = re.compile(
    r"^(CPyL\d+): ;\n( +\w+ = cpy_r_budget > 0;\n(?:.*\n)*? +(\w+) = \w+ & 255;\n)"
    r"((?:(?!.*255;).*\n)*?)(?= +\w+ = \3 == \d+;$)",
    re.M,
)


def with_threaded_loop(text: str) -> str:
    """End each branch of the dispatch loop with its own fetch and its own jump by the opcode.

    It leads to the first test of that opcode. gcc makes far better code of this than of one
    shared jump. The operands are decoded after it, so that those not used can be dropped.
    """
    loop = next(each for each in _FUNCTION.finditer(text) if each[1].endswith("dispatch___execute"))
    head = _HEAD.search(loop[2])
    _require(head, "thread the dispatch loop")
    assert head is not None
    start, fetch, opcode, operands = head.groups()
    cases: list[str] = []

    def case(test: re.Match[str]) -> str:
        outcome, number = test.groups()
        if number in cases:
            return test[0]
        cases.append(number)
        return f"    {outcome} = 0;\n    if (0) {{ on{number}:\n{operands}    {outcome} = 1; }}"

    branches = re.sub(rf"^ +(\w+) = {opcode} == (\d+);$", case, loop[2][head.end() :], flags=re.M)
    table, jump = _jump(opcode, cases)
    own_labels = re.compile(rf"\b({'|'.join(_LABEL.findall(fetch))})\b")

    def next_instruction(place: re.Match[str]) -> str:
        return "{\n" + own_labels.sub(rf"\1_{place.start()}", fetch) + jump + "}"

    branches = re.sub(rf"goto {start};", next_instruction, branches)
    body = f"{table}{loop[2][: head.end(2)]}{jump}other:\n{operands}{branches}"
    return text[: loop.start(2)] + body + text[loop.end(2) :]


def _jump(opcode: str, cases: list[str]) -> tuple[str, str]:
    """A declaration and a statement. A switch would be 10% slower."""
    labels = ", ".join(f"&&on{n}" if str(n) in cases else "&&other" for n in range(256))
    return f"    static void *const labels[] = {{{labels}}};\n", f"    goto *labels[{opcode}];\n"


def _calling_only(allowed: str, bodies: dict[str, str]) -> set[str]:
    """The functions that call nothing but each other and what the pattern allows."""
    callees = {
        name: {each for each in _CALLED.findall(body) if not re.fullmatch(allowed, each)}
        for name, body in bodies.items()
    }
    found = set(bodies)
    while excluded := {name for name in found if not callees[name] <= found}:
        found -= excluded
    return found


# mypyc counts a reference to nearly every object that it reads from another. That is needed only
# if something could free the object while it is in use. Where nothing can, it is borrowed.

_FREES_NOTHING = (
    r"(un)?likely|offsetof|\w+_INCREF(_NO_IMM)?|CPy_Unreachable|PyErr_Occurred"
    r"|PyErr_Set(None|String)|CPyInt64_(Divide|Remainder)"
    r"|CPyBytes_(AdjustIndex|RangeCheck|GetItemUnsafe|ReadI64LE)|CPyBytesWriter_\w+"
)
_READ = re.compile(r"    (\w+) = (?:\(\(\w+ \*\)\w+\)->\w+|\*\(PyObject \* \*\)\w+|CPyStatic_\w+);")
_HOLD = re.compile(r"    \w+_INCREF(?:_NO_IMM)?\((\w+)\);")
_RELEASE = re.compile(r"    (?:CPy|VEC_\w+)_(?:DECREF|DecRef)(?:_NO_IMM)?\((\w+)\);")
_SETS_ITEM = "    *(PyObject * *)"  # of a vec; the old one is then released
_ENDS_BLOCK = re.compile(r" +(goto|return|CPy_Unreachable)\b")


def with_borrowing(text: str) -> str:
    # A calm function makes no object and replaces none, so what it releases is held elsewhere too.
    calm = _calling_only(
        _FREES_NOTHING,
        {
            name: _RELEASE.sub("", body).replace(_SETS_ITEM, "set_item(")
            for name, body in _FUNCTION.findall(text)
        },
    )

    def borrowing(function: re.Match[str]) -> str:
        lines = function[2].splitlines()
        borrowed = _Body(lines, calm, function[1] in calm).borrowed()
        kept = [line for line in lines if _counted(line) not in borrowed]
        return "\n".join([function[0].partition("\n")[0], *kept, "}"])

    shorter = _FUNCTION.sub(borrowing, text)
    _require(len(shorter) < len(text), "borrow references")
    return shorter


def _counted(line: str) -> str | None:
    """The variable that a line holds or releases."""
    found = _HOLD.fullmatch(line) or _RELEASE.fullmatch(line)
    return found[1] if found else None


class _Body:
    """The lines of one C function, and the ways through them."""

    def __init__(self, lines: list[str], calm: set[str], is_calm: bool) -> None:
        self.lines, self.calm, self.is_calm = lines, calm, is_calm
        self.labels = {
            found[1]: at for at, line in enumerate(lines) if (found := _LABEL.match(line))
        }
        self.mentions: dict[str, list[int]] = {}
        for at, line in enumerate(lines):
            for name in set(re.findall(r"cpy_r_\w+", line)):
                self.mentions.setdefault(name, []).append(at)

    def borrowed(self) -> set[str]:
        starts = {
            read[1]: at
            for at, line in enumerate(self.lines)
            if (read := _READ.fullmatch(line)) and self._is_only_looked_at(read[1], at)
        }
        borrowed = set(starts)
        while at_risk := {
            name for name in borrowed if not self._is_safe(name, starts[name], borrowed)
        }:
            borrowed -= at_risk
        return borrowed

    def _is_only_looked_at(self, name: str, start: int) -> bool:
        """Whether it is read and held at `start`, and then never stored, returned or replaced."""
        held = _HOLD.fullmatch(self.lines[start + 1])
        looks = re.compile(rf"\b{name}(\.len|\.items|\)->)|CPyDef_\w+\(.*\)")
        return bool(held and held[1] == name) and not any(
            re.search(rf"\b{name}\b", looks.sub("", self.lines[at]))
            for at in self.mentions[name][1:]  # after its declaration
            if at not in (start, start + 1) and not _RELEASE.fullmatch(self.lines[at])
        )

    def _is_safe(self, name: str, start: int, borrowed: set[str]) -> bool:
        """Whether every way from `start` reaches its release before anything can be freed."""
        waiting, seen = [start + 1], set()
        while waiting:
            at = waiting.pop()
            if at in seen or name in self._released_from(at):
                continue
            seen.add(at)
            line = self.lines[at]
            if released := _RELEASE.fullmatch(line):
                if not self.is_calm and released[1] not in borrowed:
                    return False
            elif not all(map(self._frees_nothing, _CALLED.findall(line))):
                return False
            waiting += self._following(at)
        return True

    def _frees_nothing(self, function: str) -> bool:
        return function in self.calm or bool(re.fullmatch(_FREES_NOTHING, function))

    def _released_from(self, at: int) -> Iterator[str]:
        while released := _RELEASE.fullmatch(self.lines[at]):
            yield released[1]
            at += 1

    def _following(self, at: int) -> list[int]:
        """Within a block, every line is taken to lead to the next."""
        line, last = self.lines[at], at + 1 == len(self.lines)
        jumps = [self.labels[label] for label in re.findall(r"goto (\w+);", line)]
        ends = last or (_ENDS_BLOCK.match(line) and _LABEL.match(self.lines[at + 1]))
        return jumps if ends else [*jumps, at + 1]


# In the order in which they are made. GATE8_WITHOUT_EDITS names those that a build leaves out.
EDITS: dict[str, Callable[[str], str]] = {
    "tracebacks": without_tracebacks,
    "indexes": with_likely_indexes,
    "calls": with_direct_calls,
    "inlining": with_inlining,
    "unrolling": with_unrolled_seeding,
    "imports": with_cold_imports,
    "borrowing": with_borrowing,
    "threading": with_threaded_loop,
    "moves": with_bulk_moves,
}
