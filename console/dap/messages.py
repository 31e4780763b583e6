"""What a client sends, read with care: any field may be missing or of the wrong type."""

from typing import Any, NamedTuple, TypeAlias, TypeVar

from console.errors import Gate8Error

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

LARGEST_INTEGER = 2**31 - 1  # of the protocol
_KINDS = {
    str: "a string",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "an array",
    dict: "an object",
}


class RequestError(Gate8Error):
    """The reply to a request that cannot be obeyed."""


class Fields(NamedTuple):
    """A JSON object. A null counts as missing."""

    given: Json

    def get(self, name: str, kind: type[T]) -> T | None:
        value = self.given.get(name)
        return None if value is None else checked(name, value, kind)

    def need(self, name: str, kind: type[T]) -> T:
        if (value := self.get(name, kind)) is None:
            raise RequestError(f"{name} is missing")
        return value

    def text(self, name: str) -> str:
        return self.get(name, str) or ""

    def natural(self, name: str) -> int | None:
        if (value := self.get(name, int)) is not None and value < 0:
            raise RequestError(f"{name} must not be negative")
        return value

    def each(self, name: str) -> list["Fields"]:
        items = self.get(name, list) or []
        return [Fields(checked(f"each of {name}", item, dict)) for item in items]


def checked(name: str, value: Any, kind: type[T]) -> T:
    if type(value) is not kind and (type(value), kind) != (int, float):
        raise RequestError(f"{name} must be {_KINDS[kind]}")
    if isinstance(value, int | float) and not abs(value) <= LARGEST_INTEGER:
        raise RequestError(f"{name} is out of range")
    if isinstance(value, str) and value != value.encode(errors="replace").decode():
        raise RequestError(f"{name} is not Unicode")
    result: T = value
    return result


class Request(NamedTuple):
    """A reply must name a request. If none can be made out, it names one that no client awaits."""

    seq: int = LARGEST_INTEGER
    command: str = ""
    arguments: Fields = Fields({})
    fault: str = ""  # why it cannot be obeyed

    @classmethod
    def of(cls, message: object) -> "Request":
        request = cls()
        try:
            fields = Fields(checked("a message", message, dict))
            if (seq := fields.need("seq", int)) < 0:
                raise RequestError("seq must not be negative")
            request = cls(seq)
            request = cls(seq, fields.need("command", str))
            if fields.need("type", str) != "request":
                raise RequestError("type must be request")
            return request._replace(arguments=Fields(fields.get("arguments", dict) or {}))
        except RequestError as error:
            return request._replace(fault=str(error))
