"""A number in the code, and how it is written as it is dragged up or down."""

from decimal import Decimal
from typing import NamedTuple

from console.workshop.code.text import Span, Text, Word

_LARGEST = Decimal("32767.9999")
_MOST_DECIMALS = 4  # a fifth is finer than 16.16 can hold


class Number(NamedTuple):
    """A numeral, with the minus before it unless that is a subtraction."""

    span: Span
    numeral: bytes
    follows_minus: bool

    @classmethod
    def of(cls, text: Text, word: Word) -> "Number":
        before = text.words_before(word.start, 2)
        start, minus, earlier = word.start, next(before, word), next(before, None)
        if minus.text == b"-" and minus.stop == start and not _ends_a_value(earlier):
            start -= 1
        return cls(
            Span(start, word.stop), text.code[start : word.stop], text.code[:start][-1:] == b"-"
        )

    def stepped(self, steps: int, finer: bool = False) -> bytes:
        """A step is one of the last digit, or with `finer` of a further decimal."""
        if not steps:
            return self.numeral
        numeral = self.numeral.decode()
        if numeral.lstrip("-")[:2].lower() in ("0x", "0b"):
            return _stepped_bits(numeral, steps).encode()
        decimals = len(numeral.partition(".")[2])
        unit = Decimal(1).scaleb(-min(decimals + finer, _MOST_DECIMALS))
        largest = max(_LARGEST // unit * unit, abs(Decimal(numeral)))
        value = min(max(Decimal(numeral) + steps * unit, -largest), largest)
        written = f"{abs(value):f}"
        if numeral.lstrip("-").startswith(".") and "." in written:
            written = written.removeprefix("0")
        sign = " -" if self.follows_minus else "-"  # two together would begin a comment
        return (sign * (value < 0) + written).encode()


def _ends_a_value(word: Word | None) -> bool:
    if word is None:
        return False
    return word.kind in ("name", "number", "string") or word.text in (b")", b"]", b"}", b"...")


def _stepped_bits(numeral: str, steps: int) -> str:
    """Of a hexadecimal or binary numeral, which keeps its sign and at least its digits."""
    start = numeral.index("0") + 2
    whole, point, fraction = numeral[start:].partition(".")
    base, letter = (16, "x") if numeral[start - 1] in "xX" else (2, "b")
    steps = -steps if numeral.startswith("-") else steps
    value = min(max(int(whole + fraction, base) + steps, 0), 0x10000 * base ** len(fraction) - 1)
    digits = format(value, f"0{len(whole + fraction)}{letter}")
    cut = len(digits) - len(fraction)
    return numeral[:start] + digits[:cut] + point + digits[cut:]
