"""The prompt's commands. A cart can call them too, but only import() then does anything."""

import re

from console.api.call import Call, builtin
from console.api.help import describe
from console.hardware import costs
from console.hardware import memory_map as at
from console.hardware.palette import COLOURS, colour_index
from console.hardware.video.words import SIDE

_SWITCH = re.compile(rb"(?:^|\s)-(?:([xys])\s+(-?\d{1,5})|(l))(?=\s|$)", re.IGNORECASE)

describe("system", """
    import(file)

    Puts a PNG picture into the sprite sheet, with each pixel as the nearest colour on display. What
    does not fit is cut off. After the name, -x and -y say where it goes, and -s shrinks it. When a
    cart calls this, reload keeps the picture, but no file changes.

    import("art.png -x 16 -y 8")
""")  # fmt: skip


@builtin("import", cost=costs.RELOAD)
def import_picture(call: Call) -> None:
    text, memory, rom = call.text(0) or b"", call.memory, bytearray(call.services.rom)
    given = {(name or flag).lower(): int(n or 0) for name, n, flag in _SWITCH.findall(text)}
    if b"l" in given:  # the label, which a running cart cannot see
        return
    shown = [COLOURS[colour_index(entry)] for entry in memory.read(at.DISPLAY_PALETTE, 16)]
    name, shrink = _SWITCH.sub(b"", text).strip(), max(given.get(b"s", 1), 1)
    rows = call.services.host.read_picture(name, shrink, shown)
    call.vm.pause()  # decoding takes the host far longer than its cycles say
    for y, row in enumerate(rows, given.get(b"y", 0)):
        for x, colour in enumerate(row, given.get(b"x", 0)):
            if 0 <= x < SIDE and 0 <= y < SIDE:
                address, shift = (y * SIDE + x) // 2, x % 2 * 4
                rom[address] = rom[address] & 0xF0 >> shift | colour << shift
                memory.set_byte(address, memory.byte(address) & 0xF0 >> shift | colour << shift)
        if 0 <= y < SIDE:
            memory.note_written(y * SIDE // 2, SIDE // 2)
    call.services.rom = bytes(rom)


describe("prompt", """
    save([name])

    Saves the open cart. With a name it saves under that name, and adds .p8 if there is no ending.
    The name @clip is the clipboard.

    save("mygame")
""", "command")  # fmt: skip
describe("prompt", """
    backup()

    Puts a copy of the open cart, as it is now, among the backups.

    backup()
""", "command")  # fmt: skip
describe("prompt", """
    export(file)

    Writes the open cart in the form that the ending names: .html for a page that plays it, .p8.png
    for a cart to share, .png for the sprite sheet, or .wav for sound.

    export("mygame.html")
""", "command")  # fmt: skip
describe("prompt", """
    cd([folder])

    Moves to another folder, or shows the current one.

    cd("games")
""", "command")  # fmt: skip
describe("prompt", """
    mkdir(folder)

    Makes a new folder.

    mkdir("games")
""", "command")  # fmt: skip
describe("prompt", """
    folder()

    Shows where the current folder is on the computer. folder backups shows where the backups are.

    folder()
""", "command")  # fmt: skip
describe("prompt", """
    info()

    Shows the open cart's tokens, characters and compressed size, and whether it has unsaved edits.

    info()
""", "command")  # fmt: skip
describe("prompt", """
    help([name])

    Describes a built-in, a callback or a topic. With no name it lists the topics.

    help("spr")
""", "command")  # fmt: skip
describe("prompt", """
    keyconfig()

    Opens the window's page for choosing the keys of the buttons.

    keyconfig()
""", "command")  # fmt: skip
describe("prompt", """
    splore()

    Opens the shelf, to browse the carts on this computer.

    splore()
""", "command")  # fmt: skip
describe("prompt", """
    install_demos()

    Copies the bundled games into the folder demos, for you to read and change.

    install_demos()
""", "command")  # fmt: skip
describe("prompt", """
    reboot()

    Starts again with an empty cart.

    reboot()
""", "command")  # fmt: skip
describe("prompt", """
    shutdown()
    exit()

    Closes the window. A cart does that with extcmd("shutdown").

    shutdown()
""", "command")  # fmt: skip


@builtin(
    "save", "backup", "export", "cd", "mkdir", "folder", "info", "help", "keyconfig", "reboot",
    "splore", "install_demos", "shutdown", "exit",
)  # fmt: skip
def shell_command(call: Call) -> None:
    """The shell is the user's alone, so a cart's call changes no file."""
