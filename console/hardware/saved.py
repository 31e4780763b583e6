"""The plain data that each device puts in a save state, and a reader that checks it."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias, TypeVar

from console.errors import StateError

Plain: TypeAlias = "int | str | bytes | Sequence[Plain] | Mapping[str, Plain] | None"
State: TypeAlias = dict[str, Plain]

WORD = 1 << 62
T = TypeVar("T")


class Saved:
    """One part of a state. A field that is missing, mistyped or out of range is a `StateError`."""

    def __init__(self, fields: object, name: str = "state") -> None:
        if not isinstance(fields, dict):
            raise StateError(f"the state is damaged: {name} is missing")
        self._fields: dict[str, object] = fields
        self._name = name

    def damaged(self, field: str) -> StateError:
        return StateError(f"the state is damaged: bad {self._name}.{field}")

    def has(self, field: str) -> bool:
        return self._fields.get(field) is not None

    def integer(self, field: str, low: int = -WORD, high: int = WORD) -> int:
        value = self._fields.get(field)
        if not isinstance(value, int) or not low <= value <= high:
            raise self.damaged(field)
        return int(value)

    def flag(self, field: str) -> bool:
        return bool(self.integer(field, 0, 1))

    def text(self, field: str) -> str:
        value = self._fields.get(field)
        if not isinstance(value, str):
            raise self.damaged(field)
        return value

    def blob(self, field: str, size: int | None = None) -> bytes:
        value = self._fields.get(field)
        if not isinstance(value, bytes) or size not in (None, len(value)):
            raise self.damaged(field)
        return value

    def integers(
        self, field: str, size: int | None = None, low: int = -WORD, high: int = WORD
    ) -> list[int]:
        items = self._items(field, size)
        checked = [int(item) for item in items if isinstance(item, int) and low <= item <= high]
        if len(checked) != len(items):
            raise self.damaged(field)
        return checked

    def texts(self, field: str) -> list[str]:
        items = self._items(field, None)
        checked = [item for item in items if isinstance(item, str)]
        if len(checked) != len(items):
            raise self.damaged(field)
        return checked

    def kept(self, field: str, kind: type[T]) -> T | None:
        """An object that never left this process, and so needs no check."""
        value = self._fields.get(field)
        return value if isinstance(value, kind) else None

    def part(self, field: str) -> "Saved":
        return Saved(self._fields.get(field), field)

    def parts(self, field: str, size: int | None = None) -> list["Saved"]:
        return [Saved(item, field) for item in self._items(field, size)]

    def _items(self, field: str, size: int | None) -> list[object]:
        value = self._fields.get(field)
        if not isinstance(value, list | tuple) or size not in (None, len(value)):
            raise self.damaged(field)
        return list(value)
