"""A console, its timeline and its overlay, driven as the window drives them."""

from console import Console
from console.debug.timeline import Timeline
from console.hardware.controls import Input
from console.overlay.debugger.panel import Overlay

DOUBLING = """\
function double(n)
 local twice=n*2
 return twice
end
function _update60()
 local a=double(count)
 local b=double(a)+1
 count+=1
end"""


class Player:
    def __init__(self, path, **options):
        self.printed = []
        self.console = Console(path, output=lambda text: self.printed.append(text), **options)
        self.emulator = self.console._emulator
        self.timeline = Timeline(self.emulator)
        self.debugger = self.timeline.debugger
        self.overlay = Overlay(self.timeline)

    page = property(lambda self: self.overlay.page)

    def run(self, ticks=1, buttons=0):
        """`buttons` may be a function of the frame. Returns the sound."""

        def read_input():
            frame = self.console._emulator.machine.clock.frames
            return Input(buttons(frame) if callable(buttons) else int(buttons))

        sound = b""
        for _ in range(ticks):
            sound += self.timeline.advance(read_input)
            self.overlay.update()
        return sound

    def rewind(self, ticks):
        """Hold the key for so long, and let go with the game paused."""
        self.timeline.rewinding = True
        self.run(ticks)
        self.timeline.rewinding, self.timeline.paused = False, True
        self.run()

    def open(self, page):
        self.overlay.open(page)
        self.overlay.has_focus = True
        self.overlay.render()
        return self

    def press(self, *keys):
        for key in keys:
            self.overlay.key(key.removeprefix("shift-"), key.startswith("shift-"))
            self.overlay.render()

    def enter(self, text):
        self.overlay.text(text)
        self.press("enter")

    def point(self, box, x=0, y=0):
        self.overlay.mouse_move(box.x + x, box.y + y)

    def click(self, box, x=0, y=0):
        self.overlay.mouse_press(box.x + x, box.y + y)
        self.overlay.mouse_release()

    def read(self):
        """All the text on the panel."""
        self.overlay.render()
        return " ".join(" ".join(self.overlay.sheet.written).split())

    def colour(self, box, x=0, y=0):
        return tuple(self.overlay.render()[box.y + y, box.x + x].tolist())

    def fingerprint(self):
        machine = self.console._emulator.machine
        return bytes(self.console.ram), machine.call.vm.cycles(), machine.clock.ticks
