"""A cart made ready to run, and its faults put in the terms of its files."""

import hashlib
import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from console.cartridge.cart import MAX_CHARACTERS, MAX_TOKENS, Cart
from console.cartridge.decompress import APPENDED
from console.cartridge.includes import Source
from console.errors import CartError
from console.host.carts import read_cart, read_source
from console.lua.chunk import Chunk
from console.lua.faults import BYTEWISE, LONGEST_TEXT, LuaError, LuaSyntaxError, printable
from console.lua.loader import compile_cached
from console.lua.source_map import SourceMap, Stretch
from console.lua.vm.core import Vm
from console.lua.vm.frames import frames

if TYPE_CHECKING:
    from console.lua.compiler.syntax import Function

_LONGEST_BACKTRACE = 20
T = TypeVar("T")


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

    def has_fingerprint(self, fingerprint: str) -> bool:
        """A state of version 1 counts the line that the console appended to an old cart."""
        longer = (hashlib.sha256(self.source.code + line).hexdigest() for line in APPENDED)
        return fingerprint == self.fingerprint or fingerprint in longer

    def with_data(self, cart: Cart) -> "LoadedCart":
        """The same code, which the chunks in a VM still know for theirs."""
        changed = replace(self, cart=cart)
        vars(changed)["source_map"] = self.source_map
        return changed

    def compile(self, limits: bool) -> Chunk:
        """Raises `CartError`, as the next two do."""
        return self._checked(compile_cached, limits)

    def parse(self, limits: bool) -> "Function":
        from console.lua.compiler.parser import parse_counted

        return self._checked(parse_counted, limits)

    def compile_tree(self, tree: "Function") -> Chunk:
        from console.lua.compiler.statements import compile_tree

        return self._checked(lambda code: (compile_tree(tree), 0), limits=False)

    def _checked(self, read: Callable[[bytes], tuple[T, int]], limits: bool) -> T:
        """`read` gives the tokens too. As on the console, a limit comes before a syntax error."""
        if limits:
            self._check_limit(len(self.source.code), MAX_CHARACTERS, "characters")
        try:
            result, tokens = read(self.source.code)
        except LuaSyntaxError as error:
            if limits:
                self._check_limit(error.tokens, MAX_TOKENS, "tokens")
            raise self._syntax_error(error) from None
        if limits:
            self._check_limit(tokens, MAX_TOKENS, "tokens")
        return result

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
        places = [frame.place_in(self.source_map) for frame in stack]
        backtrace = [f"{places[n]}: in {printable(frame.title)}" for n, frame in enumerate(stack)]
        if len(stack) > _LONGEST_BACKTRACE:
            backtrace[-1] = "..."
        file, number = places[0]
        line = printable(stack[0].source.text(stack[0].line).decode(BYTEWISE))
        return CartError(printable(error.message), file, number, line, None, tuple(backtrace))
