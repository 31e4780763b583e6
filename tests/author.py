"""An author at the editors, with no window."""

import math

from console.hardware.controls import Input
from console.launch.disk_emulator import DiskEmulator
from console.studio.game import Game, GameOptions
from console.studio.notices import Notices
from console.studio.tools.debugger import DebuggerTool
from console.studio.tools.editor import EditorTool, first_version, open_document
from console.workshop import sounds
from console.workshop.grids import MAP, SPRITES


class Author:
    def __init__(self, path, home):
        def new_emulator(cart):
            return DiskEmulator(cart, home=home, output=self.printed.append)

        self.path, self.printed, self.clipboard = path, [], ""
        self.game = Game(
            first_version(path, None),
            new_emulator,
            GameOptions(hot=True),
            Notices(self.printed.append),
        )
        self.debugger = self.game.attach(DebuggerTool(self.game))
        document = open_document(self.game)
        self.tool = self.game.attach(EditorTool(self.game, document))
        self.editors, self.edits = self.tool.editors, self.tool.document.edits
        self.editors.has_focus = True

    page = property(lambda self: self.editors.page)
    rom = property(lambda self: self.edits.rom)
    ram = property(lambda self: bytes(self.game.emulator.machine.memory.ram))
    question = property(lambda self: self.editors.dialog and self.editors.dialog.text)

    def run(self, ticks=1, buttons=0):
        return b"".join(self.game.advance(lambda: Input(buttons), math.inf) for _ in range(ticks))

    def keys(self, chords):
        for chord in chords.split():
            *modifiers, name = chord.split("-")
            self.editors.sheet.held = {f"l{each}" for each in modifiers}
            if chord == "ctrl-v":
                self.editors.paste(self.clipboard)
            else:
                self.editors.key(name, "shift" in modifiers, "ctrl" in modifiers)
            self.clipboard = self.game.take_copied() or self.clipboard
        self.editors.sheet.held = set()

    def drag(self, *points, button=1, held=""):
        """Through pixels of the panel."""
        self.editors.sheet.held = set(held.split())
        self.editors.mouse_press(*points[0], button)
        for point in points[1:]:
            self.editors.mouse_move(*point)
        self.editors.mouse_release()
        self.editors.sheet.held = set()

    def paint(self, *cells, **how):
        """Through cells of the sheet or the map."""
        box, scale, left, top = self.page.view
        self.drag(*((box.x - left + x * scale, box.y - top + y * scale) for x, y in cells), **how)

    def click(self, text, nth=0, right=0, **how):
        """On some text of the panel's, or so many pixels to the right of its start."""
        sheet, places = self.editors.sheet, []
        write = sheet.text

        def note(x, y, written, *rest):
            places.extend([(x + 1 + right, y + 5)] * (written.strip() == text))
            return write(x, y, written, *rest)

        sheet.text = note
        self.editors.render()
        del sheet.text
        self.drag(places[nth], **how)

    def pixels(self, x, y, width, height):
        rows = SPRITES.read(self.rom)[y : y + height, x : x + width]
        return " ".join("".join(f"{each:x}" for each in row) for row in rows).replace("0", ".")

    def tiles(self, x, y, width, height):
        return MAP.read(self.rom)[y : y + height, x : x + width].tolist()

    def spelt(self, sfx, count):
        """As a .p8 has its first notes."""
        return " ".join(
            "{:02x}{:x}{:x}{:x}".format(*n) for n in sounds.notes(self.rom, sfx)[:count]
        )
