"""The runtime under wasmtime, outside any browser: for making its library, and for tests."""

from collections.abc import Callable, Mapping
from pathlib import Path

import wasmtime

from console.errors import Gate8Error


def load_module(wasm: bytes, *, optimise: bool) -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.cranelift_opt_level = "speed" if optimise else "none"
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, wasm)


class EmbeddedPython:
    """The counterpart of static/runtime.js. See start.c for what the two of them call."""

    def __init__(
        self,
        module: tuple[wasmtime.Engine, wasmtime.Module],
        library: bytes = b"",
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
        self._exports = linker.instantiate(self._store, code).exports(self._store)
        memory = self._exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        self._memory = memory
        self._invoke("_initialize")
        self._invoke("start", self._put(library))

    def run(self, program: str) -> None:
        self._put(program.encode())
        self._invoke("run")

    def call(self, message: bytes) -> bytes:
        size = self._invoke("call", self._put(message))
        return self._read(self._invoke("buffer"), size)

    def _put(self, data: bytes) -> int:
        self._memory.write(self._store, data, self._invoke("reserve", len(data)))
        return len(data)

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

    def _keep_error(self, data: bytes) -> int:
        self._errors += data
        return len(data)
