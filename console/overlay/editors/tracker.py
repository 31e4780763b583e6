"""Notes as rows of text, entered from the keyboard. The sfx and music editors both have one."""

import functools
from collections.abc import Callable, Iterable

from console.debug.meanings import EFFECTS, WAVES, pitch_name
from console.hardware.audio.score import ROWS
from console.overlay.editors.page import EditorPage
from console.overlay.page import Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Drag, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE
from console.workshop import clipboard, sounds
from console.workshop.sounds import HIGHEST_PITCH, INSTRUMENTS, Note

# Semitones above the C of the chosen octave.
PIANO = {key: step for step, key in enumerate("zsxdcvgbhnjmq2w3er5t6y7ui9o0p")}
OCTAVES = range(5)

# Each is where its text starts and how long it is, in letters.
_FIELDS = {
    "pitch": (3, 2),
    "octave": (5, 1),
    "instrument": (7, 1),
    "volume": (9, 1),
    "effect": (11, 1),
}
_NAMES = list(_FIELDS)
_MARGIN = 4


def colour_of(instrument: int) -> int:
    return theme.WHITE if instrument >= INSTRUMENTS else theme.RAINBOW[instrument]


def instrument_name(instrument: int) -> str:
    return f"sfx {instrument - INSTRUMENTS}" if instrument >= INSTRUMENTS else WAVES[instrument]


class Tracker:
    """`sfx` gives the one that the cursor is in. `cross` takes it to a neighbouring column."""

    def __init__(
        self, page: EditorPage, sfx: Callable[[], int | None], cross: Callable[[int], None]
    ) -> None:
        self.row = 0
        self.field = "pitch"
        self.anchor: int | None = None  # the other end of the selection
        self._page, self._bench, self._sfx, self._cross = page, page.bench, sfx, cross

    @property
    def rows(self) -> range:
        """Those selected, or the cursor's."""
        other = self.row if self.anchor is None else self.anchor
        return range(min(self.row, other), max(self.row, other) + 1)

    @property
    def notes(self) -> list[Note]:
        sfx = self._sfx()
        return [Note()] * ROWS if sfx is None else sounds.notes(self._page.rom, sfx)

    def move_to(self, row: int, selecting: bool = False) -> None:
        self.anchor = None if not selecting else self.row if self.anchor is None else self.anchor
        self.row = min(max(row, 0), ROWS - 1) if selecting else row % ROWS

    def put(self, row: int, notes: list[Note]) -> None:
        sfx = self._sfx()
        if sfx is None:
            self._page.notice = "this channel is off: click its number, or Ctrl-E"
        elif sounds.is_waveform(self._page.rom, sfx):
            self._page.notice = f"sfx {sfx} is a waveform, and has no notes"
        else:
            self._page.change(sounds.with_notes(self._page.rom, sfx, row, notes))

    def alter(self, rows: Iterable[int], how: Callable[[Note], Note]) -> None:
        """Rests stay as they are."""
        notes = self.notes
        for row in rows:
            notes[row] = how(notes[row]) if notes[row].volume else notes[row]
        self.put(0, notes)

    def hear(self, row: int) -> None:
        if (sfx := self._sfx()) is not None:
            self._bench.audition.play_note(sfx, row)

    # Keys.

    def hints(self) -> dict[str, str]:
        if self.field == "pitch":
            return {"Z-M, Q-P": "notes", "Del": "rest", "[ ]": "transpose", "Ctrl-0..4": "octave"}
        return {"0-7" if self.field != "octave" else "0-5": self.field, "Del": "rest"}

    def shortcuts(self) -> Shortcuts:
        shift = self._page.shift
        moves = {"ctrl-up": -4, "ctrl-down": 4, "pageup": -4, "pagedown": 4}
        return {
            **{k: functools.partial(self.move_to, self.row + n, shift) for k, n in moves.items()},
            **{f"ctrl-{n}": functools.partial(setattr, self._bench, "octave", n) for n in OCTAVES},
            "ctrl-left": functools.partial(self._go_across, -1),
            "ctrl-right": functools.partial(self._go_across, 1),
            "ctrl-a": self._select_all,
        }

    def key(self, name: str, shift: bool) -> None:
        rows = {"up": self.row - 1, "down": self.row + 1, "home": 0, "end": ROWS - 1}
        if name in rows:
            self.move_to(rows[name], shift)
        elif name in ("left", "right"):
            self._step_across(1 if name == "right" else -1)
        elif name == "tab":
            self._go_across(-1 if shift else 1)
        elif name in ("bracketleft", "bracketright"):
            self._transpose((1 if name == "bracketright" else -1) * (12 if shift else 1))
        elif name in ("delete", "backspace"):
            self._erase(name, shift)
        elif name in ("enter", "insert"):
            self.put(self.row, [Note(), *self.notes[self.row :]])
        elif self.field == "pitch" and name in PIANO:
            self._enter_note(PIANO[name] + shift * (12 if PIANO[name] >= 12 else -12))
        elif self.field != "pitch" and (digit := name.removeprefix("num_")) in tuple("01234567"):
            self._enter_digit(int(digit))

    def _select_all(self) -> None:
        self.anchor, self.row = 0, ROWS - 1

    def _go_across(self, step: int) -> None:
        self.anchor = None
        self._cross(step)

    def _step_across(self, step: int) -> None:
        columns, field = divmod(_NAMES.index(self.field) + step, len(_NAMES))
        self.field = _NAMES[field]
        if columns:
            self._go_across(columns)

    def _enter_note(self, step: int) -> None:
        pitch = 12 * self._bench.octave + step
        if not 0 <= pitch <= HIGHEST_PITCH:
            self._page.notice = "notes go from c-0 to d#5"
            return
        self.put(self.row, [self._bench.pen._replace(pitch=pitch)])
        self.hear(self.row)
        self.move_to(self.row + 1)

    def _enter_digit(self, digit: int) -> None:
        def altered(note: Note) -> Note:
            if self.field == "octave":
                return note._replace(pitch=min(12 * digit + note.pitch % 12, HIGHEST_PITCH))
            bank = self._bench.pen.instrument & INSTRUMENTS if self.field == "instrument" else 0
            return note._replace(**{self.field: bank + digit})

        if self.anchor is not None:
            self.alter(self.rows, altered)
        else:
            self.put(self.row, [altered(self.notes[self.row])])
            self.hear(self.row)
            self.move_to(self.row + 1)

    def _transpose(self, steps: int) -> None:
        pitches = [
            note.pitch + steps for note in self.notes[self.rows[0] : self.rows.stop] if note.volume
        ]
        if all(0 <= pitch <= HIGHEST_PITCH for pitch in pitches):
            self.alter(self.rows, lambda note: note._replace(pitch=note.pitch + steps))
            self.hear(self.row)
        else:
            self._page.notice = "notes go from c-0 to d#5"

    def _erase(self, name: str, closing_up: bool) -> None:
        """Backspace on a rest takes the note before, which is the one just typed."""
        rows, notes = self.rows, self.notes
        if closing_up:
            self.put(rows[0], notes[rows.stop :] + [Note()] * len(rows))
            self.move_to(rows[0])
        elif self.anchor is not None:
            self.put(rows[0], [Note()] * len(rows))
        else:
            self.move_to(self.row - (name == "backspace" and not notes[self.row].volume))
            self.put(self.row, [Note()])
            self.move_to(self.row + (name == "delete"))

    def copy(self) -> None:
        self._bench.copy(clipboard.notes_text(self.notes[self.rows[0] : self.rows.stop]))
        self._page.notice = f"copied {len(self.rows)} note{'s' * (len(self.rows) > 1)}"

    def cut(self) -> None:
        self.copy()
        self.put(self.rows[0], [Note()] * len(self.rows))

    def paste(self, text: str) -> None:
        """The cursor goes past them, so that pasting again repeats them."""
        notes, first = clipboard.read_notes(text), self.rows[0]
        self.put(first, notes)
        self.move_to(min(first + len(notes), ROWS))

    # Drawing.

    def draw(
        self, sheet: Sheet, box: Box, sfx: int, rows: range, enter: Callable[[], None] | None
    ) -> None:
        """One column. `enter` brings the cursor to it, and is None if the cursor is in its sfx."""
        rom, height = self._page.rom, box.height // len(rows)
        notes, played = sounds.notes(rom, sfx), sounds.played_rows(rom, sfx)
        sheet.well(box)
        for number, row in enumerate(rows):
            line = box._replace(y=box.y + number * height, height=height)
            is_here = enter is None and row in self.rows
            if is_here or row % 4 == 0:
                sheet.fill(line, theme.SELECTED if is_here else theme.BACK)
            if row == self._bench.audition.row_of(sfx):
                sheet.fill(line, theme.EDGE)
                sheet.fill(line._replace(width=2), theme.YELLOW)
            has_cursor = enter is None and row == self.row and self._page.has_focus
            self._draw_note(sheet, line, row, notes[row], has_cursor, row in played)
        sheet.on_drag(box, functools.partial(self._drag, box, rows, enter))

    def _draw_note(
        self, sheet: Sheet, line: Box, row: int, note: Note, has_cursor: bool, is_played: bool
    ) -> None:
        x, y = line.x + _MARGIN, line.y + (line.height - LINE) // 2
        name, tint = pitch_name(note.pitch), colour_of(note.instrument)
        texts = [
            name[:2],
            name[2],
            str(note.instrument % INSTRUMENTS),
            str(note.volume),
            str(note.effect or "."),
        ]
        colours = [
            theme.WHITE,
            theme.DIM,
            tint,
            theme.BLUE,
            theme.ORANGE if note.effect else theme.FAINT,
        ]
        if not note.volume:
            texts = ["..", ".", ".", ".", "."]
        if not (note.volume and is_played):
            colours = [theme.FAINT if is_played else theme.EDGE] * len(texts)
        sheet.text(x, y, f"{row:2}", theme.FAINT if is_played else theme.EDGE)
        for (field, (start, length)), text, colour in zip(
            _FIELDS.items(), texts, colours, strict=True
        ):
            cell = Box(x + start * COLUMN, y, length * COLUMN, LINE)
            if is_cursor := has_cursor and field == self.field:
                sheet.fill(cell._replace(x=cell.x - 1, width=cell.width + 1), theme.YELLOW)
            sheet.text(cell.x, y, text, theme.WELL if is_cursor else colour)
        if note.volume:
            sheet.fill(Box(x + 13 * COLUMN + note.pitch, y + 3, 4, 8), tint)
            effect = f", {EFFECTS[note.effect]}" * bool(note.effect)
            sheet.tip_at(
                line, f"{name}, {instrument_name(note.instrument)}, volume {note.volume}{effect}"
            )

    def _drag(self, box: Box, rows: range, enter: Callable[[], None] | None, drag: Drag) -> None:
        row = rows[0] + (drag.y - box.y) * len(rows) // box.height
        if len(rows) < ROWS:  # the sfx goes on in the next column
            row = min(max(row, rows[0]), rows[-1]) + (drag.x - box.x) // box.width * len(rows)
        if not drag.began:
            if row != self.row:
                self.move_to(row, selecting=True)
            return
        if enter is not None:
            enter()
        letter = (drag.x - box.x - _MARGIN) // COLUMN
        under = (name for name, (start, size) in _FIELDS.items() if start <= letter < start + size)
        self.field = next(under, "pitch")
        self.move_to(row, selecting=self._page.shift and enter is None)
        if drag.button == 2 and self.notes[row].volume:
            self._bench.pen = self.notes[row]
            self.hear(row)
