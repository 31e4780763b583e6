"""The build's edits still find their places in the C that mypyc writes."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
c_edits = runpy.run_path(ROOT / "c_edits.py")

WRITE_C = """
import runpy, setuptools
setuptools.setup = dict
runpy.run_path("setup.py")["extensions"]()
"""


@pytest.mark.slow
def test_every_edit_matches(tmp_path):
    shutil.copytree(ROOT / "console", tmp_path / "console")
    for name in ("setup.py", "c_edits.py"):
        shutil.copy(ROOT / name, tmp_path)
    done = subprocess.run([sys.executable, "-c", WRITE_C], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    text = next(tmp_path.glob("build/**/tuned.c")).read_text(encoding="utf-8")
    assert "CPy_AddTraceback" not in text


def test_an_edit_that_matches_nothing_stops_the_build():
    with pytest.raises(c_edits["StaleEditError"], match="mostly in range"):
        c_edits["edited"]("    CPy_AddTraceback(1);\n")
