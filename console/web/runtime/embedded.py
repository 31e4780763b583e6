"""The runtime under wasmtime, outside any browser: for making its snapshot, and for tests."""

from collections.abc import Callable, Mapping
from pathlib import Path

import wasmtime

from console.errors import Gate8Error

Module = tuple[wasmtime.Engine, wasmtime.Module]

_PAGE = 1 << 16  # WebAssembly's memory grows by this many bytes


def _xored(longer: bytes, shorter: bytes) -> bytes:
    mixed = int.from_bytes(longer, "little") ^ int.from_bytes(shorter, "little")
    return mixed.to_bytes(len(longer), "little")


def load_module(wasm: bytes, *, optimise: bool) -> Module:
    config = wasmtime.Config()
    config.cranelift_opt_level = "speed" if optimise else "none"
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, wasm)


class EmbeddedPython:
    """The counterpart of static/runtime.js. See start.c for what the two of them call."""

    def __init__(
        self,
        module: Module,
        folders: Mapping[str, Path] = {},
        answer: Callable[[bytes], bytes] = lambda message: b"",
    ) -> None:
        engine, code = module
        self._store, linker = wasmtime.Store(engine), wasmtime.Linker(engine)
        self._errors = bytearray()
        wasi = wasmtime.WasiConfig()
        wasi.stderr_custom = self._keep_error
        for name, folder in folders.items():
            wasi.preopen_dir(str(folder), name)
        self._store.set_wasi(wasi)
        linker.define_wasi()
        number = wasmtime.ValType.i32()
        linker.define_func(
            "page",
            "send",
            wasmtime.FuncType([number, number], [number]),
            lambda address, size: self._put(answer(self._read(address, size))),
        )
        linker.allow_shadowing = True
        linker.define_func(
            "wasi_snapshot_preview1",
            "clock_time_get",
            wasmtime.FuncType([number, wasmtime.ValType.i64(), number], [number]),
            self._tell_time,
        )
        self._exports = linker.instantiate(self._store, code).exports(self._store)
        memory = self._exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        self._memory = memory
        self._at_first = self._whole_memory()

    def start(self, library: bytes) -> None:
        self._invoke("_initialize")
        self._invoke("start", self._put(library))

    def snapshot(self) -> bytes:
        """The memory, XORed with what the module itself puts there, so as not to repeat that."""
        self._invoke("settle")
        return _xored(self._whole_memory(), self._at_first)

    def restore(self, snapshot: bytes) -> None:
        """In place of `start`."""
        self._memory.grow(self._store, (len(snapshot) - len(self._at_first)) // _PAGE)
        self._write(0, _xored(snapshot, self._at_first))

    def run(self, program: str) -> None:
        self._put(program.encode())
        self._invoke("run")

    def call(self, message: bytes) -> bytes:
        size = self._invoke("call", self._put(message))
        return self._read(self._invoke("buffer"), size)

    def _put(self, data: bytes) -> int:
        self._write(self._invoke("reserve", len(data)), data)
        return len(data)

    def _write(self, address: int, data: bytes) -> None:
        self._memory.write(self._store, data, address)

    def _whole_memory(self) -> bytes:
        return self._read(0, self._memory.data_len(self._store))

    def _read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.read(self._store, address, address + size))

    def _invoke(self, name: str, *arguments: int) -> int:
        function = self._exports[name]
        assert isinstance(function, wasmtime.Func)
        try:
            result: int = function(self._store, *arguments) or 0
        except (wasmtime.Trap, wasmtime.WasmtimeError) as error:
            self._errors += str(error).encode()
            result = -1
        if result < 0:
            raise Gate8Error(f"the web runtime failed:\n{self._errors.decode(errors='replace')}")
        return result

    def _tell_time(self, clock: int, precision: int, result: int) -> int:
        """Always zero, or no two snapshots would be the same."""
        self._write(result, bytes(8))
        return 0

    def _keep_error(self, data: bytes) -> int:
        self._errors += data
        return len(data)
