"""A cart made ready to run, and its faults put in the terms of its files."""

import hashlib
import itertools
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from console.cartridge.cart import MAX_CHARACTERS, MAX_TOKENS, Cart
from console.cartridge.includes import Source
from console.errors import CartError
from console.host.carts import read_cart, read_source
from console.lua.chunk import Chunk
from console.lua.faults import BYTEWISE, LONGEST_TEXT, LuaError, LuaSyntaxError, printable
from console.lua.loader import compile_cached
from console.lua.source_map import SourceMap, Stretch
from console.lua.vm.core import Vm
from console.lua.vm.frames import frames

_LONGEST_BACKTRACE = 20


@dataclass(frozen=True)
class LoadedCart:
    path: Path
    cart: Cart
    source: Source

    @classmethod
    def read(cls, path: Path, root: Path | None) -> "LoadedCart":
        cart = read_cart(path)
        return cls(path, cart, read_source(cart, path, root))

    @property
    def rom(self) -> bytes:
        return self.cart.rom

    @cached_property
    def fingerprint(self) -> str:
        """Of the code alone, since cstore() changes a cart's data."""
        return hashlib.sha256(self.source.code.rstrip()).hexdigest()

    @cached_property
    def source_map(self) -> SourceMap:
        stretches = (Stretch(each.start, each.file, each.line) for each in self.source.stretches)
        return SourceMap(self.source.code, tuple(stretches))

    def compile(self, limits: bool) -> Chunk:
        """Raises `CartError`. As on the console, a limit is reported before a syntax error."""
        code = self.source.code
        if limits:
            self._check_limit(len(code), MAX_CHARACTERS, "characters")
        try:
            compiled = compile_cached(code)
        except LuaSyntaxError as error:
            if limits:
                self._check_limit(error.tokens, MAX_TOKENS, "tokens")
            raise self._syntax_error(error) from None
        if limits:
            self._check_limit(compiled.tokens, MAX_TOKENS, "tokens")
        return compiled.chunk

    def _check_limit(self, count: int, limit: int, what: str) -> None:
        if count > limit:
            message = f"program too large: {count} / {limit} {what} (--no-limits runs it anyway)"
            raise CartError(message, self.source.locate(1)[0])

    def _syntax_error(self, error: LuaSyntaxError) -> CartError:
        file, number = self.source.locate(error.line)
        line, column = self.source_map.text(error.line).decode(BYTEWISE), None
        if error.offset >= 0:
            position = error.offset - self.source.code.rfind(b"\n", 0, error.offset) - 1
            skipped = max(position - LONGEST_TEXT // 3, 0)
            line, column = line[skipped:], len(printable(line[skipped:position]))
        return CartError(printable(error.message), file, number, printable(line), column)

    def runtime_error(self, error: LuaError, vm: Vm) -> CartError:
        stack = list(itertools.islice(frames(vm), _LONGEST_BACKTRACE + 1))
        if not stack:
            return CartError(printable(error.message), self.source.locate(1)[0])
        backtrace = [f"{frame.place}: in {printable(frame.title)}" for frame in stack]
        if len(stack) > _LONGEST_BACKTRACE:
            backtrace[-1] = "..."
        file, number = stack[0].place
        line = printable(stack[0].source.text(stack[0].line).decode(BYTEWISE))
        return CartError(printable(error.message), file, number, line, None, tuple(backtrace))
