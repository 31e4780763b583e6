"""Compiling the emulator's core and CPython into one WebAssembly module, with mypyc and zig."""

import errno
import importlib.util
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from console.errors import Gate8Error
from console.mypyc_build import c_edits, compiled

HERE = Path(__file__).parent

# The standard library's C modules that are linked in. Any other fails to import, during the build.
_STANDARD_MODULES = """
    _abc _bisect _codecs _collections _datetime _functools _imp _io _json _operator
    _sha256 _signal _sre _stat _string _struct _thread _typing _weakref array binascii errno gc
    itertools math posix time
"""
_EMULATED = ("signal", "getpid", "process-clocks")  # what CPython expects and WASI lacks
_TARGET = ["-target", "wasm32-wasi", "-mcpu=mvp+bulk_memory+sign_ext+nontrapping_fptoint"]
_COMPILING = [
    *("-O2", "-g0", "-w", "-DNDEBUG", "-fwrapv", "-fvisibility=hidden", "-fno-sanitize=undefined"),
    *(f"-D_WASI_EMULATED_{name.upper().replace('-', '_')}" for name in _EMULATED),
]
_LINKING = [
    *("-O2", "-s", "-mexec-model=reactor", "-Wl,-z,stack-size=1048576"),
    *(f"-lwasi-emulated-{name}" for name in _EMULATED),
]
_HOST_SUFFIX = re.compile(r'(ext_suffix = \w+\()".*"')  # of this computer's extension modules
_RUNS_ONCE = re.compile(
    r"^(?=(__attribute__\(\(cold|int CPyExec_|PyObject \*CPyInit).*[^;]$)", re.MULTILINE
)
# With 32-bit pointers, mypyc checks that an index fits in one, after it has checked that the index
# is inside the vec. That costs time, and since it could raise, it defeats two of the other edits.
_SECOND_INDEX_CHECK = re.compile(
    r"^( +\w+ = )\w+ < 2147483648LL(;\n(?: .*\n)+? +\w+ = )\w+ >= -2147483648LL"
    r"(;\n(?: .*\n)+\w+: ;\n) +CPyInt32_Overflow\(\);\n"
    r"(?=(?: .*\n)+\w+: ;\n.*\(CPyPtr\).*items;)",
    re.MULTILINE,
)
_LEAST_ROOM = 20 << 20


def write_c(work: Path) -> dict[str, str]:
    """The core's C files, by name. The emulator's source is in work/source."""
    script = HERE / "scripts" / "write_c.py"
    _run([sys.executable, "-P", script, compiled.GROUP, *compiled.MYPYC_ARGUMENTS], work / "source")
    files = {
        file.name: file.read_text(encoding="utf-8")
        for file in sorted((work / "source" / "build").glob("*.[ch]"))
    }
    name = f"__native_{compiled.GROUP}.c"
    return files | {name: _edited(files[name])}


def _edited(text: str) -> str:
    """The install's edits but one: WebAssembly has no computed goto, and a switch is 8% faster."""
    text, found = _SECOND_INDEX_CHECK.subn(r"\g<1>1\g<2>1\3", text)
    assert found, "mypyc writes other C than it did"
    text = _HOST_SUFFIX.sub(r'\1".so"', c_edits.edited(text, without=["threading"]))
    return _RUNS_ONCE.sub("__attribute__((minsize)) ", text)


def compile_and_link(work: Path, c_files: dict[str, str]) -> bytes:
    """CPython's headers and library are in work/python."""
    for name, text in (c_files | {"modules.h": _module_table()}).items():
        (work / name).write_text(text, encoding="utf-8")
    # Copies, so that no path of this computer can get into the module.
    for file in HERE.glob("*.c"):
        shutil.copy(file, work)
    shutil.copytree(_package_folder("mypyc") / "lib-rt", work / "librt")
    vecs = [
        path
        for path in work.glob("librt/vecs/*.c")
        if not path.stem.endswith(("_api", "_template"))
    ]
    units = [
        [f"__native_{compiled.GROUP}.c"],
        ["start.c"],
        ["librt/time/librt_time.c", "-DPyInit_time=PyInit_librt_time"],
        ["librt/strings/librt_strings.c"],
        *([path.relative_to(work).as_posix()] for path in sorted(vecs)),
    ]
    headers = [
        "-I.",
        "-Ipython/include",
        "-Ilibrt",
        "-Ilibrt/vecs",
        "-Ilibrt/time",
        "-Ilibrt/strings",
    ]

    def compile_unit(number: int) -> str:
        _zig(work, "cc", *_TARGET, *_COMPILING, *headers, "-c", *units[number], f"-o{number}.o")
        return f"{number}.o"

    pool = ThreadPoolExecutor(2)  # the first unit takes longer than all the others together
    try:
        objects = list(pool.map(compile_unit, range(len(units))))
    finally:
        pool.shutdown(cancel_futures=True)
    # From inside the library, CPython's stand-ins for threads would clash with zig's.
    _zig(work, "ar", "x", "python/libpython.a", "thread.o")
    _zig(work, "cc", *_TARGET, *objects, "thread.o", "python/libpython.a", *_LINKING, "-ocore.wasm")
    return (work / "core.wasm").read_bytes()


def _module_table() -> str:
    functions = {name: f"PyInit_{name}" for name in _STANDARD_MODULES.split()} | {
        "marshal": "PyMarshal_Init",
        "_warnings": "_PyWarnings_Init",
        "librt.vecs": "PyInit_vecs",
        "librt.strings": "PyInit_strings",
        "librt.time": "PyInit_librt_time",
        f"{compiled.GROUP}__mypyc": f"PyInit_{compiled.GROUP}__mypyc",
        **{name: "CPyInit_" + name.replace(".", "___") for name in compiled.MODULES},
    }
    return "".join(f'MODULE("{name}", {function})\n' for name, function in functions.items())


def _package_folder(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    assert spec is not None
    return Path(str(spec.origin)).parent


def _zig(work: Path, *arguments: str) -> None:
    cache = str(work / "zig")  # its usual one may be left broken by a full disk
    zig = _package_folder("ziglang") / "zig"
    _run([zig, *arguments], work, ZIG_GLOBAL_CACHE_DIR=cache, ZIG_LOCAL_CACHE_DIR=cache)


def _run(command: list[str | Path], folder: Path, **variables: str) -> None:
    # The user's own C headers and Python stubs are for other builds.
    unwanted = ("CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "MYPYPATH")
    environment = {name: value for name, value in os.environ.items() if name not in unwanted}
    environment |= variables | {"PYTHONHASHSEED": "0"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    if done.returncode == 0:
        return
    output = (done.stdout + done.stderr).decode(errors="replace")
    if shutil.disk_usage(folder).free < _LEAST_ROOM or re.search("(?i)no ?space ?left", output):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    raise Gate8Error(f"the web runtime did not compile:\n{output[-2000:]}")
