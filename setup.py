"""The mypyc build. Everything else is in pyproject.toml."""

import importlib.util
import os
import runpy
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

# A build does not have this folder on its path, and importing `console` would need its libraries.
compiled = runpy.run_path("console/mypyc_build/compiled.py")
edited = runpy.run_path("console/mypyc_build/c_edits.py")["edited"]


def tuned(source: Path) -> Path:
    without = os.environ.get("GATE8_WITHOUT_EDITS", "").split()
    text, target = edited(source.read_text(encoding="utf-8"), without), source.with_name("tuned.c")
    if not target.exists() or target.read_text(encoding="utf-8") != text:
        target.write_text(text, encoding="utf-8")
    return target


def extensions() -> list[Extension]:
    from mypyc.build import mypycify

    core, *shims = mypycify(
        compiled["MYPYC_ARGUMENTS"], opt_level="2", debug_level="0", group_name=compiled["GROUP"]
    )
    core.sources = [
        str(tuned(Path(source))) if "__native" in source else source for source in core.sources
    ]
    core.extra_compile_args += ["-fvisibility=hidden", "-w", "-Wno-error"]
    # Paired stores of fields that are next read singly stall the processor.
    core.extra_compile_args += ["-fno-tree-slp-vectorize"]
    return [core, *shims]


def choose_compiler() -> list[str]:
    """Where Python's own C compiler is absent, use another. Returns what must be installed."""
    usual = os.environ.get("CC") or sysconfig.get_config_var("CC")
    if not usual or shutil.which(shlex.split(usual)[0]):
        return []
    other = next(filter(shutil.which, ("cc", "gcc", "clang")), None)
    compiler = other or shlex.join([sys.executable, "-m", "ziglang", "cc"])
    linking = "-bundle -undefined dynamic_lookup" if sys.platform == "darwin" else "-shared"
    os.environ.update(CC=compiler, LDSHARED=f"{compiler} {linking}")
    return [] if other or importlib.util.find_spec("ziglang") else ["ziglang"]


class BuildWithZig(build_ext):
    """For Windows, where few have a compiler, and Microsoft's has no computed goto."""

    def build_extensions(self) -> None:
        processor = {"win-amd64": "x86_64", "win-arm64": "aarch64", "win32": "x86"}[self.plat_name]
        compiler = [sys.executable, "-m", "ziglang", "cc", "-target", f"{processor}-windows-gnu"]
        flags = ["-shared", "-O2", "-s", "-w", "-DNDEBUG", "-fwrapv"]
        python = Path(sys.base_prefix, "libs", f"python3{sys.version_info.minor}.lib")
        for extension in self.extensions:
            target = Path(self.get_ext_fullpath(extension.name))
            built = Path(self.build_temp, target.name)  # the linker leaves other files beside it
            for path in (target, built):
                path.parent.mkdir(parents=True, exist_ok=True)
            headers = [f"-I{folder}" for folder in (*extension.include_dirs, *self.include_dirs)]
            inputs = [*extension.sources, python]
            subprocess.run([*compiler, *flags, *headers, *inputs, "-o", built], check=True)
            built.replace(target)


# pip runs this file three times, and only the last builds. An editable install stays interpreted.
building = {"bdist_wheel", "build_ext"} & set(sys.argv)
setup(
    packages=[*find_packages(include=["console*"]), "console.carts", "console.web.static"],
    setup_requires=choose_compiler(),
    ext_modules=extensions() if building else [],
    cmdclass={"build_ext": BuildWithZig} if os.name == "nt" else {},
)
