"""The music language of P8SCII's \\a: "\\as4x5c1egc2" is an sfx written as text."""

from typing import Final, final

from mypy_extensions import i64

from console.hardware.audio import score
from console.hardware.audio.score import NONE, ROWS
from console.hardware.memory import Memory

SEMITONES: Final = b"\x09\x0b\x00\x02\x04\x05\x07"  # of a to g, above c
END: Final = 0
FIRST_GLYPH: Final = 16  # those before it are control codes


@final
class Tune:
    """An sfx number, then settings, then notes, up to a space or a control code; all optional.

    `end` is the index after the tune and its space. If the text ran out while a command awaited
    its number, `end` is past the text: the console then reads the string's closing zero, and
    prints no newline.
    """

    def __init__(self, text: bytes, start: i64) -> None:
        self.text = text
        self.end = start
        self.sfx: i64 = NONE
        self.notes: list[int] = []
        self.filters: i64 = 0
        self.speed: i64 = 16
        self.loop_start: i64 = 0
        self.loop_end: i64 = 0
        self.wave: i64 = 5
        self.volume: i64 = 5
        self.effect: i64 = 0
        self.octave: i64 = 2
        while self._at_digit():
            self.sfx = min(10 * max(0, self.sfx) + self._parameter(), score.SFX_COUNT)
        self._read_settings()
        while not self._take(ord(" ")) and self._peek() >= FIRST_GLYPH:
            self._read_command()
        if self.sfx == NONE and not self.notes:
            self._add_note(12 * self.octave, self.volume)  # the plain beep

    def store(self, memory: Memory, sfx: i64) -> None:
        """Write the sfx. A number without notes plays what is there already."""
        if not self.notes:
            return
        address = score.sfx_address(sfx)
        for row in range(i64(ROWS)):
            memory.set_word(address + 2 * row, self.notes[row] if row < len(self.notes) else 0)
        memory.set_byte(address + score.FILTERS, self.filters)
        memory.set_byte(address + score.SPEED, self.speed)
        memory.set_byte(address + score.LOOP_START, self.loop_start)
        memory.set_byte(address + score.LOOP_END, self.loop_end)

    def _read_settings(self) -> None:
        while True:
            if self._take(ord("s")):
                self.speed = self._parameter()
            elif self._take(ord("z")):
                self.filters = self._parameter()
            elif self._take(ord("l")):
                self.loop_start = self._parameter()
                self.loop_end = self._parameter()
            else:
                return

    def _read_command(self) -> None:
        command = self._peek()
        self.end += 1
        if ord("a") <= command <= ord("g"):
            semitone = i64(SEMITONES[command - ord("a")])
            semitone += 1 if self._take(ord("#")) else -1 if self._take(ord("-")) else 0
            if self._at_digit():
                self.octave = self._parameter()
            self._add_note(12 * self.octave + semitone, self.volume)
        elif command == ord("."):
            self._add_note(0, 0)
        elif command == ord("i"):
            self.wave = self._parameter() & 15
        elif command == ord("v"):
            self.volume = self._parameter() & 7
        elif command == ord("x"):
            self.effect = self._parameter() & 7
        elif command == ord("<"):
            self.volume = max(0, self.volume - 1)
        elif command == ord(">"):
            self.volume = min(7, self.volume + 1)

    def _add_note(self, pitch: i64, volume: i64) -> None:
        if len(self.notes) < ROWS:
            sound = (self.wave & 7) << 6 | volume << 9 | self.effect << 12 | (self.wave & 8) << 12
            self.notes.append(max(0, min(pitch, 63)) | sound)

    def _peek(self) -> i64:
        return self.text[self.end] if self.end < len(self.text) else END

    def _take(self, character: i64) -> bool:
        found = self._peek() == character
        if found:
            self.end += 1
        return found

    def _at_digit(self) -> bool:
        return ord("0") <= self._peek() <= ord("9")

    def _parameter(self) -> i64:
        character = self._peek()
        self.end = min(self.end, len(self.text)) + 1
        return max(0, character - ord("a") + 10 if character >= ord("a") else character - ord("0"))
