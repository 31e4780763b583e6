"""The build's edits still find their places in the C that mypyc writes."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
c_edits = runpy.run_path(ROOT / "console/mypyc_build/c_edits.py")

WRITE_C = """
import runpy, setuptools
setuptools.setup = dict
runpy.run_path("setup.py")["extensions"]()
"""


@pytest.mark.slow
def test_every_edit_matches(tmp_path):
    shutil.copytree(ROOT / "console", tmp_path / "console")
    shutil.copy(ROOT / "setup.py", tmp_path)
    done = subprocess.run([sys.executable, "-c", WRITE_C], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    text = next(tmp_path.glob("build/**/tuned.c")).read_text(encoding="utf-8")
    assert "CPy_AddTraceback" not in text


def test_an_edit_that_matches_nothing_stops_the_build():
    with pytest.raises(c_edits["StaleEditError"], match="mostly in range"):
        c_edits["edited"]("    CPy_AddTraceback(1);\n")


def test_any_edit_can_be_left_out():
    traceback = "    CPy_AddTraceback(1);\n"
    names = set(c_edits["EDITS"])
    assert c_edits["edited"](traceback, without=names) == traceback
    assert c_edits["edited"](traceback, without=names - {"tracebacks"}) == ""
    with pytest.raises(ValueError, match="no edit is called borowing"):
        c_edits["edited"](traceback, without=["borowing"])


BORROWING = """\
char CPyDef_looks(PyObject *cpy_r_t) {
    return 1;
}
char CPyDef_replaces(PyObject *cpy_r_t) {
    CPy_DECREF(((T *)cpy_r_t)->_part);
    return 1;
}
char CPyDef_calls(PyObject *cpy_r_t) {
    cpy_r_r0 = CPyDef_replaces(cpy_r_t);
    return 1;
}
char CPyDef_user(PyObject *cpy_r_t) {
    PyObject *cpy_r_sure;
    PyObject *cpy_r_part;
    cpy_r_sure = ((T *)cpy_r_t)->_part;
    CPy_INCREF(cpy_r_sure);
    CPy_DECREF(cpy_r_sure);
    cpy_r_part = ((T *)cpy_r_t)->_part;
    CPy_INCREF(cpy_r_part);
    if (cpy_r_rare) goto CPyL2;
CPyL1: ;
    cpy_r_r1 = ((T *)cpy_r_part)->_size;
    CPy_DECREF(cpy_r_part);
    cpy_r_r2 = CPyDef_calls(cpy_r_t);
    return 1;
CPyL2: ;
    MEANWHILE;
    goto CPyL1;
}
"""


@pytest.mark.parametrize(
    ("meanwhile", "counts"),
    [
        ("cpy_r_r3 = 1", 0),
        ("cpy_r_r3 = CPyDef_looks(cpy_r_part)", 0),
        ("cpy_r_r3 = CPyDef_replaces(cpy_r_t)", 2),
        ("cpy_r_r3 = CPyDef_calls(cpy_r_t)", 2),
        ("cpy_r_r3 = PyObject_Vectorcall(cpy_r_t, 0, 0, 0)", 2),
        ("CPy_DECREF(cpy_r_owner)", 2),
        ("((T *)cpy_r_t)->_other = cpy_r_part", 2),
        ("cpy_r_alias = cpy_r_part", 2),
        ("return cpy_r_part", 2),
    ],
)
def test_a_reference_is_counted_wherever_it_could_be_freed_or_kept(meanwhile, counts):
    text = c_edits["with_borrowing"](BORROWING.replace("MEANWHILE", meanwhile))
    assert text.count("REF(cpy_r_part)") == counts
    assert "REF(cpy_r_sure)" not in text
