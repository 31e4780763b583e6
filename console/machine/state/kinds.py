"""The kinds of field that a layout is made of. Each knows how it is saved, loaded and checked."""

import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeAlias

from console.errors import StateError

Plain: TypeAlias = Any  # numbers, text, bytes and None, in lists and dicts
Layout: TypeAlias = Mapping[str, "Field"]
# A flag, a number in a range, text, a part of a device, a row of parts, or one of the kinds below.
Field: TypeAlias = "type[bool] | range | type[str] | Layout | list[Layout] | Kind | Unsaved"


class Unsaved(Enum):
    DERIVED = "made again from what is saved, or not the machine's own"
    APART = "saved, but by code: it needs the host, or is packed for speed"


DERIVED, APART = Unsaved.DERIVED, Unsaved.APART


def marked(mark: Unsaved, names: str) -> dict[str, Unsaved]:
    return dict.fromkeys(names.split(), mark)


@dataclass(frozen=True)
class ByReference:
    """Something that never changes. A snapshot holds it as it is; only a file spells it out."""

    value: Any
    spell: Callable[[], Plain] = field(compare=False)


def damaged(path: str) -> StateError:
    return StateError(f"the state is damaged: bad {path}")


def require(holds: object, path: str) -> None:
    if not holds:
        raise damaged(path)


def save(kind: Field, value: Any) -> Plain:
    if isinstance(kind, Kind):
        return kind.save(value)
    if isinstance(kind, Mapping):
        return {name: save(each, getattr(value, name)) for name, each in saved_fields(kind)}
    if isinstance(kind, list):
        return [save(each, item) for each, item in zip(kind, value, strict=True)]
    return value if kind is str else int(value)  # of a bool, or of a `Button`


def load(kind: Field, plain: Plain, path: str, old: Any = None) -> Any:
    """The value, checked. A part is filled in place: `old` is the one to fill."""
    if isinstance(kind, Kind):
        return kind.load(plain, path, old)
    if isinstance(kind, Mapping):
        for name, value in _loaded_fields(kind, plain, path, old).items():
            if not isinstance(kind[name], Mapping | Samples | Vec):  # those are filled in place
                setattr(old, name, value)
        return old
    if isinstance(kind, list):
        require(isinstance(plain, list) and len(plain) == len(kind), path)
        for each, item, part in zip(kind, plain, old, strict=True):
            load(each, item, path, part)
        return old
    if kind is str:
        require(isinstance(plain, str), path)
        return plain
    require(type(plain) is int and plain in (kind if isinstance(kind, range) else (0, 1)), path)
    return bool(plain) if kind is bool else plain


def saved_fields(layout: Layout) -> list[tuple[str, Field]]:
    return [(name, kind) for name, kind in layout.items() if not isinstance(kind, Unsaved)]


def _loaded_fields(layout: Layout, plain: Plain, path: str, old: Any) -> dict[str, Any]:
    require(isinstance(plain, dict), path)
    return {
        name: load(kind, plain.get(name), f"{path}.{name}", getattr(old, name, None))
        for name, kind in saved_fields(layout)
    }


class Kind:
    def save(self, value: Any) -> Plain:
        raise NotImplementedError

    def load(self, plain: Plain, path: str, old: Any) -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class Bytes(Kind):
    sizes: range = range(1 << 30)

    def save(self, value: Any) -> Plain:
        return bytes(value)

    def load(self, plain: Plain, path: str, old: Any) -> Any:
        require(isinstance(plain, bytes) and len(plain) in self.sizes, path)
        return plain


def exactly(size: int) -> range:
    return range(size, size + 1)


@dataclass(frozen=True)
class Samples(Kind):
    """A vec of 32-bit numbers, packed."""

    size: int

    def save(self, value: Any) -> Plain:
        return struct.pack(f"<{self.size}i", *value)

    def load(self, plain: Plain, path: str, old: Any) -> Any:
        data = Bytes(exactly(4 * self.size)).load(plain, path, None)
        return _filled(old, struct.unpack(f"<{self.size}i", data))


@dataclass(frozen=True)
class Vec(Kind):
    item: range
    size: int

    def save(self, value: Any) -> Plain:
        return list(value)

    def load(self, plain: Plain, path: str, old: Any) -> Any:
        return _filled(old, Many(self.item, exactly(self.size)).load(plain, path, None))


def _filled(vector: Any, items: Sequence[int]) -> Any:
    for index, item in enumerate(items):
        vector[index] = item
    return vector


@dataclass(frozen=True)
class Many(Kind):
    item: Field
    sizes: range = range(1 << 30)
    make: Callable[[Any], Any] = field(default=list, repr=False)

    def save(self, value: Any) -> Plain:
        return [save(self.item, item) for item in value]

    def load(self, plain: Plain, path: str, old: Any) -> Any:
        require(isinstance(plain, list) and len(plain) in self.sizes, path)
        return self.make(load(self.item, item, path) for item in plain)


@dataclass(frozen=True)
class Pairs(Kind):
    """A dict, in its order, or what `make` turns one into."""

    key: range
    value: Field
    make: Callable[[Any], Any] = field(default=dict, repr=False)

    def save(self, value: Any) -> Plain:
        return [[key, save(self.value, item)] for key, item in value.items()]

    def load(self, plain: Plain, path: str, old: Any) -> Any:
        require(isinstance(plain, list), path)
        require(all(isinstance(pair, list) and len(pair) == 2 for pair in plain), path)
        return self.make(
            {load(self.key, key, path): load(self.value, it, path) for key, it in plain}
        )


@dataclass(frozen=True)
class Record(Kind):
    """An object that is made anew from its fields."""

    make: Callable[..., Any] = field(repr=False)
    layout: Layout

    def save(self, value: Any) -> Plain:
        return save(self.layout, value)

    def load(self, plain: Plain, path: str, old: Any) -> Any:
        return self.make(**_loaded_fields(self.layout, plain, path, None))


@dataclass(frozen=True)
class Maybe(Kind):
    """Or None. A part is filled into the spare one that `old` then is."""

    kind: Field

    def save(self, value: Any) -> Plain:
        return None if value is None else save(self.kind, value)

    def load(self, plain: Plain, path: str, old: Any) -> Any:
        return None if plain is None else load(self.kind, plain, path, old)


@dataclass(frozen=True)
class Spelt(Kind):
    """As another kind. `read` raises ValueError for what makes no sense."""

    kind: Field
    write: Callable[[Any], Any] = field(repr=False)
    read: Callable[[Any], Any] = field(repr=False)

    def save(self, value: Any) -> Plain:
        return save(self.kind, self.write(value))

    def load(self, plain: Plain, path: str, old: Any) -> Any:
        try:
            return self.read(load(self.kind, plain, path))
        except ValueError:
            raise damaged(path) from None


@dataclass(frozen=True)
class Shared(Kind):
    """Large and unchanging, and so `ByReference`."""

    kind: Field

    def save(self, value: Any) -> Plain:
        return ByReference(value, lambda: save(self.kind, value))

    def load(self, plain: Plain, path: str, old: Any) -> Any:
        return plain.value if isinstance(plain, ByReference) else load(self.kind, plain, path)
