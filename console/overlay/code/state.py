"""What the code view of the editors and that of the debugger share."""

from collections.abc import Callable
from dataclasses import dataclass

from console.cartridge.source_map import Place, SourceMap
from console.debug.breakpoints import Breakpoint, next_code
from console.debug.line_counts import LineCounts
from console.debug.timeline import Timeline
from console.errors import CartError
from console.lua.vm.core import Vm
from console.workshop.audition import Audition
from console.workshop.code.cursor import Cursor
from console.workshop.code.diagnostics import Checker, Diagnosis
from console.workshop.code.editing import Editing
from console.workshop.code.files import CodeFiles, EditedFiles, source_files
from console.workshop.code.line_tracker import LineTracker, Row
from console.workshop.code.search import Search
from console.workshop.document import Document


@dataclass
class Authoring:
    """What editing needs of the editors. `apply_code` hot reloads the cart, without saving it."""

    document: Document
    audition: Audition
    apply_code: Callable[[], object]
    undo: Callable[[], object]
    redo: Callable[[], object]


class CodeState:
    """With no `authoring`, it shows the running cart's code and cannot change it."""

    def __init__(self, timeline: Timeline, authoring: Authoring | None = None) -> None:
        self.timeline, self.authoring = timeline, authoring
        self.older: SourceMap | None = None  # to show: that of a function that outlived a reload
        self.cursor = Cursor(self._files())
        self.editing = Editing(self.cursor, authoring.document.edits) if authoring else None
        self.checker = Checker(authoring.document) if authoring else None
        self.search = Search()
        self.copied = ""  # pasting this again keeps its capitals
        self.counts: LineCounts | None = None  # while the margin shows them

    @property
    def running(self) -> SourceMap:
        return self.timeline.emulator.machine.cart.source

    @property
    def vm(self) -> Vm:
        return self.timeline.emulator.machine.call.vm

    @property
    def diagnosis(self) -> Diagnosis:
        return self.checker.diagnosis if self.checker else Diagnosis()

    @property
    def has_unsaved_code(self) -> bool:
        """While it has, and the keyboard too, an error must not move the cursor in mid-word."""
        edits = self.editing.edits if self.editing else None
        return edits is not None and edits.code != edits.in_file.code

    def _files(self) -> CodeFiles:
        if self.authoring:
            return EditedFiles(self.authoring.document)
        return source_files(self.older or self.running)

    def catch_up(self) -> None:
        """Follow undo, other programs' edits and hot reloads."""
        self.cursor.catch_up(self._files())

    def follow(self, timeline: Timeline) -> None:
        """Call it in each tick. The timeline is a new one once the cart has been restarted."""
        self.timeline = timeline
        if self.checker:
            self.checker.poll()
        if self.counts and self.counts.debugger is not timeline.debugger:
            self.counts = LineCounts(timeline.debugger)

    def toggle_counts(self) -> None:
        if self.counts:
            self.counts.stop()
        self.counts = None if self.counts else LineCounts(self.timeline.debugger)

    def tracker(self, source: SourceMap) -> LineTracker:
        return LineTracker(source, self.cursor.files)

    def show(self, source: SourceMap, place: Place) -> None:
        """Put the cursor on a line of some version of the code."""
        self.older = None if source is self.running else source
        self.catch_up()
        if row := self.tracker(source).row_of(place, or_near=True):
            self.cursor.jump_to_row(*row)

    def show_change(self, key: str, offset: int) -> None:
        """Put the cursor where an undo or a redo has been."""
        self.catch_up()
        if any(file.key == key for file in self.cursor.files.listed()):
            self.cursor.go_to(key, offset)

    def show_error(self, error: CartError) -> None:
        """Put the cursor on the line that failed, or that would not compile."""
        if frame := next(iter(self.timeline.debugger.stack()), None):
            source, line = frame.located_in(self.running)
            self.show(source, source.locate(line))
        elif error.line:
            self.show(self.running, Place(error.file, error.line))

    # Breakpoints.

    def breakpoints(self) -> dict[Row, Breakpoint]:
        found = {}
        for each in self.timeline.debugger.breakpoints:
            source = each.source or self.running
            for line in each.lines_in(source)[:1]:
                if row := self.tracker(source).row_of(source.locate(line)):
                    found[row] = each
        return found

    @property
    def breakpoint_here(self) -> Breakpoint | None:
        return self.breakpoints().get(Row(self.cursor.key, self.cursor.row))

    def toggle_breakpoint(self) -> str:
        """At the cursor. A line with no code hands it on to the next. Returns why not, if not."""
        debugger, source = self.timeline.debugger, self.older or self.running
        if found := self.breakpoint_here:
            debugger.breakpoints.remove(found)
            debugger.update()
        elif line := self._line_in(source):
            functions = [
                each.prototype for each in self.vm.program.routines if each.source is source
            ]
            if not (line := next_code(functions, source, line) if functions else line):
                return "there is no code from this line on"
            debugger.toggle_breakpoint(source, line)
            self.show(source, source.locate(line))
        elif self.authoring:  # a new line, where the cart will stop once it has that code
            try:
                source = self.authoring.document.loaded_cart().source
            except CartError as error:
                return error.message
            if line := self._line_in(source):
                debugger.toggle_breakpoint(source, line)
        return ""

    def _line_in(self, source: SourceMap) -> int:
        row = self.cursor.row
        return self.tracker(source).lines_of(self.cursor.key, range(row, row + 1))[0]
