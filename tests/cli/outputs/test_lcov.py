"""--coverage"""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from support import skip_for

LIBRARY = """function sign(n)
 if n<0 then
  return -1
 else
  return 1
 end
end
function drain(n)
 while n>0 do
  n-=1
 end
end
function unused()
 cls()
end
"""


@pytest.fixture(autouse=True)
def _a_cart_with_an_include(gate8, cart):
    cart("#include lib.lua\nfunction _update()\n sign(1)\n drain(4)\nend", "a.p8")
    Path("lib.lua").write_text(LIBRARY)


def records(name="out.lcov"):
    """By file's name: the runs of each line, and the calls of each function."""
    return {
        Path(re.search("SF:(.*)", record)[1]).name: (
            {int(line): int(runs) for line, runs in re.findall(r"\nDA:(\d+),(\d+)", record)},
            {name: int(calls) for calls, name in re.findall(r"FNDA:(\d+),(.*)", record)},
        )
        for record in Path(name).read_text().split("end_of_record\n")[:-1]
    }


@pytest.mark.parametrize("more", ["", "--profile --trace 0x4300 --overlay cpu"])
def test_lines_and_calls_are_counted_in_their_own_files(gate8, more):
    gate8(f"-x a.p8 --frames 3 --coverage out.lcov {more}")
    assert records() == {
        "a.p8": ({5: 1, 6: 3, 7: 3}, {"_update": 3}),
        "lib.lua": (
            {1: 1, 2: 3, 3: 0, 5: 3, 8: 1, 9: 15, 10: 12, 13: 1, 14: 0},
            {"sign": 3, "drain": 3, "unused": 0},
        ),
    }


def test_it_follows_run_and_load_and_outlives_an_error(gate8, cart):
    cart("poke(0x8000,@0x8000+1)\nif(@0x8000<3)run()\nload'b'", "a.p8")
    cart("coresume(cocreate(function()\nyield()\ncls()\nend))\nassert(false)\ncls()", "b.p8")
    gate8("-x a.p8 --coverage out.lcov", status=1)
    assert records() == {
        "a.p8": ({4: 3, 5: 3, 6: 1}, {}),
        "b.p8": ({4: 1, 5: 1, 6: 0, 8: 1, 9: 0}, {"function:4": 1}),
    }


def test_functions_on_one_line_are_told_apart(gate8, cart):
    cart("t={function() end,function() end,function() end}\nt[1]() t[3]() t[3]()", "a.p8")
    gate8("-x a.p8 --coverage out.lcov")
    assert records()["a.p8"][1] == {"function:4": 1, "function:4.2": 0, "function:4.3": 2}


def test_a_tail_call_is_a_call(gate8, cart):
    cart("function down(n) if (n>0) return down(n-1)\nend down(4)", "a.p8")
    gate8("-x a.p8 --coverage out.lcov")
    assert records()["a.p8"][1] == {"down": 5}


def test_counting_changes_nothing(gate8, cart):
    cart(
        "function _draw() t={} for i=1,99 do t[i]={rnd()} end cls() ?stat(0)..stat(1)\nend", "a.p8"
    )
    gate8("-x a.p8 --frames 9 --dump plain")
    gate8("-x a.p8 --frames 9 --dump counted --coverage out.lcov")
    assert Path("plain").read_bytes() == Path("counted").read_bytes()


@pytest.mark.slow
def test_genhtml_reads_it(gate8):
    skip_for([] if shutil.which("genhtml") else ["genhtml"])
    gate8("-x a.p8 --frames 3 --coverage out.lcov")
    said = subprocess.check_output(["genhtml", "out.lcov", "-o", "html"], text=True)
    assert "(10 of 12 lines)" in said
    assert "(3 of 4 functions)" in said


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("-x a.p8 --coverage lib.lua", "no output may replace"),
        ("run a.p8 --coverage out.lcov", "needs --headless"),
    ],
)
def test_wrong_calls(gate8, line, cause):
    assert cause in gate8(line, status=2)
    assert Path("lib.lua").read_text() == LIBRARY
