"""The modules that mypyc compiles.

setup.py runs this file before anything is installed, so it must import nothing of ours.
"""

GROUP = "gate8"

# What runs per instruction, pixel, sample or tick: one group, so calls within it are plain C.
COMPILED = {
    "api": "call coroutines draw_state drawing faults files internals loop maths printing ram "
    "services sound sprites status strings system tables",
    "debug": "tracer",
    "debug/watching": "probes",
    "hardware": "clock controls costs memory memory_map",
    "hardware/audio": "channel device oscillator pcm player playhead score song tone tune",
    "hardware/video": "canvas device glyphs printer registers shapes sprites tiles words",
    "host": "journal",
    "lua": "fixed numerals opcodes operators values",
    "lua/vm": "calls collector core dispatch frames heap instructions interpreter last_reading "
    "metamethods native objects pool program runtime_errors snapshot string_table table",
    "machine": "captures emulator input_log machine replay tally",
}

MODULES = [
    f"console.{folder.replace('/', '.')}.{name}"
    for folder, names in COMPILED.items()
    for name in names.split()
]

# The source is type-checked by `make lint`, and a build has none of the libraries that it imports.
MYPYC_ARGUMENTS = [
    *("--follow-imports=silent", "--ignore-missing-imports", "--no-warn-unused-configs"),
    *(module.replace(".", "/") + ".py" for module in MODULES),
]
