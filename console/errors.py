"""Everything that can go wrong, under one root. The message of each is ready to show a user."""

import sys


def harmless(text: object) -> str:
    """For text that a cart or a file chose: no control code in it reaches a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(text))


def for_terminal(text: object) -> str:
    """As `harmless`, for text of several lines."""
    letters = str(text).replace("\r\n", "\n")
    return "".join(each if each.isprintable() or each in "\n\t" else "?" for each in letters)


def reason(error: Exception) -> str:
    """What went wrong, without the error number and the file name."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


class Gate8Error(Exception):
    """The root. `status` is the exit status of the command that it ends."""

    status = 2


class FileError(Gate8Error):
    """A cart, picture or replay cannot be read or written. The message names file and cause."""


class StateError(Gate8Error):
    """A save state is damaged, newer than this program, or of another cart."""


class CartError(Gate8Error):
    """The cart failed: a syntax or runtime error, a failed `assert`, or a limit passed."""

    status = 1

    def __init__(
        self,
        message: str,
        file: str = "",
        line: int = 0,
        source: str = "",
        column: int | None = None,
        backtrace: tuple[str, ...] = (),
    ) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.line = line
        self.source = source
        self.column = column
        self.backtrace = backtrace

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        lines = [f"{place}: {self.message}" if place else self.message]
        if self.source.strip():
            lines.append("    " + self.source.strip().replace("\t", " "))
            if self.column is not None:
                lines.append("    " + " " * len(self.source[: self.column].lstrip()) + "^")
        return "\n".join(lines + [f"  {frame}" for frame in self.backtrace])


def print_note(text: object) -> None:
    """Every message goes to standard error through here, since any may hold a file's name."""
    print(for_terminal(text), file=sys.stderr)


def print_warning(text: object) -> None:
    print_note(f"gate8: {text}")


def print_error(error: Gate8Error) -> None:
    """A cart's error starts with its file and line, where editors look for them."""
    if isinstance(error, CartError):
        print_note(error)
    else:
        print_warning(error)
