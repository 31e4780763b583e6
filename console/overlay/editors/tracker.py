"""Notes as rows of text, entered from the keyboard. The sfx and music editors both have one."""

import functools
from collections.abc import Callable, Iterable

from console.hardware.audio.score import ROWS
from console.overlay.editors.notation import FIELDS, Look, described, field_at, note_line
from console.overlay.editors.page import EditorPage
from console.overlay.page import Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Drag, Sheet
from console.workshop import clipboard, sounds
from console.workshop.sounds import HIGHEST_PITCH, INSTRUMENTS, Note

# Semitones above the C of the chosen octave.
PIANO = {key: step for step, key in enumerate("zsxdcvgbhnjmq2w3er5t6y7ui9o0p")}
OCTAVES = range(5)


class Tracker:
    """`sfx` gives the one that the cursor is in. `cross` takes it to a neighbouring column."""

    def __init__(
        self, page: EditorPage, sfx: Callable[[], int | None], cross: Callable[[int], None]
    ) -> None:
        self.row = 0
        self.field = "pitch"
        self.anchor: int | None = None  # the other end of the selection
        self._page, self._context, self._sfx, self._cross = page, page.context, sfx, cross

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
            self._context.audition.play_note(sfx, row)

    # Keys.

    def hints(self) -> dict[str, str]:
        if self.field == "pitch":
            return {
                "Z-M, Q-P": "notes",
                "/": "hold",
                "Del": "rest",
                "; '": f"step {self._context.step}",
                "[ ]": "transpose",
            }
        return {"0-7" if self.field != "octave" else "0-5": self.field, "Del": "rest"}

    def chords(self) -> Shortcuts:
        shift = self._page.shift
        moves = {"ctrl-up": -4, "ctrl-down": 4, "pageup": -4, "pagedown": 4}
        return {
            **{k: functools.partial(self.move_to, self.row + n, shift) for k, n in moves.items()},
            **{
                f"ctrl-{n}": functools.partial(setattr, self._context, "octave", n) for n in OCTAVES
            },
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
        elif name in ("semicolon", "apostrophe"):
            self._context.step = min(
                max(self._context.step + (1 if name == "apostrophe" else -1), 1), 8
            )
        elif name == "slash":
            self._hold()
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
        columns, field = divmod(FIELDS.index(self.field) + step, len(FIELDS))
        self.field = FIELDS[field]
        if columns:
            self._go_across(columns)

    def _enter_note(self, step: int) -> None:
        pitch = 12 * self._context.octave + step
        if not 0 <= pitch <= HIGHEST_PITCH:
            self._page.notice = "notes go from c-0 to d#5"
            return
        self.put(self.row, [self._context.pen._replace(pitch=pitch)])
        self.hear(self.row)
        self.move_to(self.row + self._context.step)

    def _hold(self) -> None:
        """The last note above lasts one more row."""
        notes = self.notes
        last = next((row for row in reversed(range(self.row or ROWS)) if notes[row].volume), None)
        if last is not None and last + 1 < ROWS:
            self.put(last + 1, [notes[last]])
            self.move_to(max(self.row or ROWS, last + 2))

    def _enter_digit(self, digit: int) -> None:
        def altered(note: Note) -> Note:
            if self.field == "octave":
                return note._replace(pitch=min(12 * digit + note.pitch % 12, HIGHEST_PITCH))
            bank = self._context.pen.instrument & INSTRUMENTS if self.field == "instrument" else 0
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
        self._context.copy(clipboard.notes_text(self.notes[self.rows[0] : self.rows.stop]))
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
        playing = self._context.audition.row_of(sfx)
        sheet.well(box)
        for number, row in enumerate(rows):
            line = box._replace(y=box.y + number * height, height=height)
            is_here = enter is None and row in self.rows
            back = theme.SELECTED if is_here else theme.WELL if row % 4 else theme.BACK
            has_cursor = is_here and row == self.row and self._page.has_focus
            look = Look(back, self.field if has_cursor else None, row in played, row == playing)
            area = sheet.area(line)
            pixels = note_line(line.width, height, row, notes[row], look, sheet.text_size)
            area[:] = pixels[: len(area), : area.shape[1]]
            if sheet.pointed(line) and notes[row].volume:
                sheet.tip = described(notes[row])
        sheet.on_drag(box, functools.partial(self._drag, box, rows, enter))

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
        self.field = field_at(drag.x - box.x)
        self.move_to(row, selecting=self._page.shift and enter is None)
        if drag.button == 2 and self.notes[row].volume:
            self._context.pen = self.notes[row]
            self.hear(row)
