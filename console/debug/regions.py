"""Parts of RAM that a cart names with a comment: `-- @region heat 0x4300 32x32 i8`."""

import functools
import re
from typing import TYPE_CHECKING, NamedTuple

from console.hardware import memory_map as at
from console.hardware import p8scii
from console.lua.numerals import format_number

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from console.hardware.video.display import Picture

_TYPES = {"u8": "u1", "i8": "i1", "i16": "<i2", "fixed": "<i4"}
_MOST = 64
_COMMENT = re.compile(rb"(?:--|//)[ \t]*@region[ \t]([^\n]*)")
_NUMBER = r"(0x[0-9a-f]{1,5}|[0-9]{1,5})"
_FIELDS = re.compile(
    rf"\s*(\S+)\s+{_NUMBER}\s+{_NUMBER}(?:\s*x\s*{_NUMBER})?(?:\s+(u8|i8|i16|fixed))?\s*(?:--.*)?",
    re.IGNORECASE,
)


class Region(NamedTuple):
    """`columns` is 0 unless it is a grid."""

    name: str
    start: int
    size: int
    columns: int
    type: str

    @property
    def item_size(self) -> int:
        return int(_TYPES[self.type][-1])

    def holds(self, address: int) -> bool:
        return self.start <= address < self.start + self.size

    def item_name(self, item: int) -> str:
        """A cell of a grid is [x,y], and a byte of a mere range its address."""
        if self.size == self.item_size:
            return self.name
        if self.name.startswith("0x"):
            return f"{self.start + item:#06x}"
        row, column = divmod(item, self.columns or 1)
        return f"{self.name}[{column},{row}]" if self.columns else f"{self.name}[{item}]"

    def item_at(self, address: int, ram: "Picture") -> str:
        """Its name and value."""
        item = (address - self.start) // self.item_size
        return f"{self.item_name(item)} = {number_text(self.values(ram)[item])}"

    def values(self, ram: "Picture") -> "NDArray[np.float64]":
        items = ram[self.start : self.start + self.size].view(_TYPES[self.type])
        values: NDArray[np.float64] = items / (0x10000 if self.type == "fixed" else 1)
        return values


def number_text(number: float) -> str:
    """As the console prints it."""
    return format_number(round(number * 0x10000)).decode()


@functools.lru_cache(maxsize=4)
def read_regions(code: bytes) -> tuple[list[Region], list[str]]:
    """The regions in the order of their comments, and the comments that make no sense."""
    texts = [p8scii.printable(found[1][:200]) for found in _COMMENT.finditer(code)][:_MOST]
    regions = [_region(text) for text in texts]
    faulty = [text for text, region in zip(texts, regions, strict=True) if region is None]
    return [region for region in regions if region], faulty


def _region(text: str) -> Region | None:
    fields = _FIELDS.fullmatch(text)
    if fields is None:
        return None
    start, count, rows = (_number(field) for field in fields.group(2, 3, 4))
    region = Region(fields[1], start, count, count if fields[4] else 0, (fields[5] or "u8").lower())
    size = count * rows * region.item_size if fields[4] else count - count % region.item_size
    return region._replace(size=size) if 0 < size <= at.SIZE - start else None


def _number(field: str | None) -> int:
    return int(field, 10 if field.isdigit() else 16) if field else 0
