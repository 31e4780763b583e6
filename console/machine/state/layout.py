"""What a state holds: every field of every device, with the values that it may take.

Any change here but a DERIVED field needs a new version, and a step in `migrations`.
"""

from datetime import datetime

from console.api.cart_data import MOST_IDS, checked_id
from console.api.services import Breadcrumb, Menu, MenuItem
from console.cartridge.source_map import SourceMap, Stretch
from console.errors import CartError, harmless
from console.hardware import memory_map as at
from console.hardware.controls import MOST_TYPED, PLAYERS, Input, Mouse
from console.hardware.video.glyphs import HOLLOW
from console.hardware.video.printer import NO_DECORATION
from console.hardware.video.tiles import MAX_PRECISION
from console.lua.chunk import Chunk, Linked, Local, Prototype
from console.machine.machine import SHOWN_SIZE, Phase, RunOptions
from console.machine.replay import zoned
from console.machine.state.audio_layout import AUDIO
from console.machine.state.kinds import (
    APART,
    DERIVED,
    Bytes,
    Layout,
    Many,
    Maybe,
    Pairs,
    Record,
    Shared,
    Spelt,
    Vec,
    exactly,
    marked,
)

BYTE = range(256)
SHORT = range(-(1 << 15), 1 << 15)
SMALL = range((1 << 24) + 1)
COUNT = range((1 << 31) + 1)
LONG_COUNT = range(1 << 60)
FAR = range(-(1 << 40), 1 << 40)
WORD = range(-(1 << 63), 1 << 63)
LABEL = Spelt(str, str, harmless)

CLOCK: Layout = {
    **dict.fromkeys(("ticks", "frames", "frame_start", "system_start", "updates"), range(1 << 44)),
    "age": range(1 << 20),
    "fps": range(15, 61, 15),
    "catch_up": range(1 << 44),
    "patience": range(1 << 44),
    "halved": bool,
    "held": bool,
}
INPUT: Layout = {
    "buttons": range(1 << 8 * PLAYERS),
    "mouse": Record(Mouse, dict.fromkeys(Mouse._fields, SHORT)),
    "keys": Many(WORD, make=tuple),
    **marked(DERIVED, "typed pasted dropped_file dropped_image"),  # taken as the frame began
}
CONTROLS: Layout = {
    "current": Record(Input, INPUT),
    "typed": Bytes(range(MOST_TYPED + 1)),
    "held_for": Vec(range(1 << 40), 8 * PLAYERS),
    "pressed": Vec(BYTE, PLAYERS),
    "unread": bool,
    **marked(DERIVED, "memory _at_rest"),
}

TYPEFACE: Layout = {
    "modes": range(2 * HOLLOW),
    **dict.fromkeys(("width", "wide_width", "height", "outline"), BYTE),
    "tab": range(1, 0x401),
    **dict.fromkeys(("offset_x", "offset_y"), range(-0x80, 0x100)),
    **dict.fromkeys(("background", "outline_colour"), BYTE),
    **marked(DERIVED, "canvas _rows _columns _row_count _padding"),
}
PRINTER: Layout = {
    "text": Bytes(),
    **dict.fromkeys(("index", "end", "repeat_from"), SMALL),
    **dict.fromkeys(("x", "home_x", "last_x", "furthest_x"), FAR),
    **dict.fromkeys(("y", "home_y", "last_y", "furthest_y"), FAR),
    **dict.fromkeys(("repeats", "delay"), BYTE),
    **dict.fromkeys(("line_height", "last_width", "boundary"), range(0x401)),
    "decoration": range(NO_DECORATION, 256),
    **dict.fromkeys(("scrolls", "wraps", "waited"), bool),
    "face": TYPEFACE,
    **marked(DERIVED, "canvas memory play_text wait cycles"),
}
VIDEO: Layout = {
    "tiles": {
        "precision": range(MAX_PRECISION + 1),
        **marked(DERIVED, "memory sprites start size width drawn"),
        **marked(DERIVED, "fetched_tile fetched_column fetched_row"),
    },
    "waiting": Maybe(PRINTER),
    **marked(DERIVED, "canvas sprites printer"),  # these begin each call afresh, from RAM
}

SESSION: Layout = {
    "param": Bytes(),
    "clipboard": Bytes(),
    "breadcrumbs": Many(Record(Breadcrumb, {"label": Bytes(), "cart": Bytes()})),
    "dropped": Pairs(SHORT, Bytes()),
    "menu": Pairs(range(1, 6), Record(MenuItem, {"label": Bytes(), "ignored": BYTE}), Menu),
    "chosen_item": range(6),
}
CART_DATA: Layout = {
    "opened": Many(Spelt(str, str, checked_id), range(MOST_IDS + 1)),
    **marked(DERIVED, "memory host _first _latest _unsaved"),
}
SETTINGS: Layout = {
    "seed": range(-(1 << 31), (1 << 31) + 1),
    "started": Spelt(str, datetime.isoformat, lambda text: zoned(datetime.fromisoformat(text))),
    **marked(DERIVED, "limits compiler first_saves"),
}
ERROR: Layout = {
    "message": LABEL,
    "file": LABEL,
    "line": WORD,
    **marked(DERIVED, "source column backtrace"),
}
MACHINE: Layout = {
    "settings": Record(RunOptions, SETTINGS),
    "memory": {"ram": APART, **marked(DERIVED, "observed touched written_slots")},
    "rom": Bytes(exactly(at.ROM_SIZE)),
    "shown": Bytes(exactly(SHOWN_SIZE)),
    "phase": Spelt(str, lambda phase: phase.value, Phase),
    "message": Bytes(),
    "error": Maybe(Shared(Record(CartError, ERROR))),
    "menu_row": Maybe(range(8)),
    "masked": range(1 << 8 * PLAYERS),
    **dict.fromkeys(("programs", "cpu", "system_cpu"), COUNT),
    **dict.fromkeys(("booted", "wants_input", "wants_menu"), bool),
    "audio": AUDIO,
    "video": VIDEO,
    "controls": CONTROLS,
    "clock": CLOCK,
    "cart_data": CART_DATA,
    "session": SESSION,
    **marked(APART, "cart next_program call"),
    **marked(DERIVED, "host commands runner sound _evaluator"),
}

PROTOTYPE: Layout = {
    "name": str,
    "line": WORD,
    **dict.fromkeys(("parameters", "registers"), range(4097)),
    "closure_weight": range(16, (1 << 16) + 1),
    "captures": Many(SHORT),
    "capture_names": Many(str),
    "locals": Many(Record(Local, {"name": str, "register": COUNT, "start": COUNT, "end": COUNT})),
    "words": Many(WORD),
    "lines": Many(COUNT),
    "hints": Many(str),
}
CHUNK: Layout = {
    "prototypes": Many(Record(Prototype, PROTOTYPE), range(1, 1 << 20)),
    "strings": Many(str),
    "opcodes": Many(str),
    "weight": range(1 << 30),
}
STRETCH = Record(Stretch, {"start": COUNT, "file": LABEL, "line": COUNT, "spelling": DERIVED})
SOURCE_MAP: Layout = {
    "code": Bytes(),
    "stretches": Many(STRETCH, range(1, 1 << 10), tuple),
    "files": DERIVED,
}
CART: Layout = {
    "name": Maybe(Bytes()),  # to the host; none for the cart that the run began with
    "file": LABEL,  # its file's name; empty in a state that was of format 1 or 2
    "fingerprint": LABEL,
    "rom": Maybe(Bytes(exactly(at.ROM_SIZE))),  # none if the machine's ROM stands for it
    "source": Maybe(Record(SourceMap, SOURCE_MAP)),  # formats 1 and 2 held no code
}
# A cart's chunk with no source is of the cart's code as it is now.
CHUNKS = Many(
    Record(
        Linked,
        {
            "origin": str,
            "chunk": Shared(Record(Chunk, CHUNK)),
            "source": Maybe(Shared(Record(SourceMap, SOURCE_MAP))),
        },
    )
)
NATIVES = Many(str)

# The heap's objects are packed into words by `lua.vm.snapshot`.
HEAP_WORDS: Layout = {
    "words": Bytes(range(16 << 20)),  # the console's 2 MiB come to under 12 here
    "strings": Bytes(),
    "roots": Many(WORD, exactly(3)),
}
HEAP: Layout = {
    "serial": SMALL,
    "allocated": range(-(1 << 24), 1 << 32),
    "threshold": SMALL,
    **marked(APART, "strings tables closures cells threads"),
    **marked(APART, "table_pool closure_pool cell_pool thread_pool"),
    **marked(DERIVED, "draft known status_names live"),
}
VM: Layout = {
    "heap": HEAP,
    "overhead": range(-(1 << 24), 1 << 24),
    "deadline": LONG_COUNT,
    "budget": FAR,
    "system_cycles": LONG_COUNT,
    **marked(APART, "program globals registry running"),
    **marked(DERIVED, "memory thread next_function inext_function pinned paused"),
}
