import pytest

from console.lua.compiler.token_count import count_tokens
from console.lua.compiler.tokens import scan

BY_SHRINKO8 = {
    "x=-1": 3,
    "x=- 1": 4,
    "x=a-1": 5,
    "x=~1": 3,
    "x=a[1]-1": 7,
    "x=a&-1": 5,
    "a.b:c()": 4,
    "if(a)b=1": 6,
    '?"hi"': 2,
    "function f() end": 3,
    "local a,b={1,2},f(x)": 9,
    "::a:: goto a; --x=1": 3,
    "a..=b a>><=1": 6,
    "x=1 ..2": 5,
    "": 0,
}
BY_THE_MANUAL = {'s="x".."="': 5}
BY_PROBES = {"x=#-1": 5, "x=a..-1": 6, "for i in -1 do end": 6, "x=1..2": 3, "x=1e5": 4}


@pytest.mark.parametrize(("code", "count"), (BY_SHRINKO8 | BY_THE_MANUAL | BY_PROBES).items())
def test_count(code, count):
    assert count_tokens(scan(code.encode())) == count
