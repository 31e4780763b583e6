"""The draw state, in RAM and as the API gives it back. From captures and the manual."""

import pytest

CLIP = "peek(0x5f20,4)"


@pytest.mark.parametrize(
    ("code", "expressions", "expected"),
    [
        ("clip(-5,-5,20,20)", CLIP, "0 0 15 15"),
        ("clip(100,100,50,50)", CLIP, "100 100 128 128"),
        ("clip(10,10,20,20) clip(0,20,15,50,true)", CLIP, "10 20 15 30"),
        ("clip(1,2,3,4) clip()", CLIP, "0 0 128 128"),
        ("clip(1,2,3,4) cls()", CLIP, "0 0 128 128"),
        ("clip(1,2,3,4)", "clip()", "1 2 3 4"),
        ("camera(-10.5,300)", "camera()", "-11 300"),
        ("camera(-10,20)", "peek(0x5f28,4)", "246 255 20 0"),
        ("camera(10,10) pset(20,20,9)", "pget(20,20),pget(10,10),@0x6285", "9 0 9"),
        ("cls(3) clip(5,5,5,5)", "pget(5,5),pget(4,5)", "3 0"),
        ("poke(0x5f59,1,2,3)", "sget(-1,0),mget(-1,0),pget(-1,0)", "0 0 0"),
        ("poke(0x5f59,1,2,3) poke(0x5f36,16)", "sget(-1,0),mget(-1,0),pget(-1,0)", "1 2 3"),
        ("color(0x4e)", "color(),color()", "78 6"),
        ("cursor(3,4,5)", "@0x5f24,cursor()", "3 3 4 5"),
        ("cursor(3,4) cls()", "@0x5f24,peek(0x5f26,2)", "0 0 0"),
        ("fillp(0x33cc) pal()", "peek(0x5f31,3)", "204 51 0"),
        ("fillp(0x.8) a=@0x5f33 fillp(0x.4) b=@0x5f33 fillp(0x.2)", "a,b,@0x5f33", "1 2 4"),
        ("fillp(0xa5a5.c)", "fillp()==0xa5a5.c,fillp()", "true 0"),
        ("pal(9,0x8a) pal(0,3)", "@0x5f09,@0x5f00", "10 19"),
        ("pal(3,4)", "pal(3,5),pal(3,6)", "4 5"),
        ("pal(2,-2,1) pal(12,0x87,2)", "@0x5f12,@0x5f6c,@0x5f02", "254 135 2"),
        ("pal({[20]=5,x=1})", "@0x5f04", "5"),
        ("pal({7,'8'},1)", "peek(0x5f10,4)", "0 7 8 3"),
        ("pal(1,2) pal(1,2,1) pal(1,2,2) pal(0)", "@0x5f01,@0x5f11,@0x5f61", "1 2 2"),
        ("pal(1,2) pal(1,2,1) pal(1,2,2) pal(1)", "@0x5f01,@0x5f11,@0x5f61", "2 1 2"),
        ("pal(1,2) pal(1,2,1) pal(1,2,2) pal(2)", "@0x5f01,@0x5f11,@0x5f61", "2 2 1"),
        ("pal(1,2) pal(1,2,1) pal(1,2,2) pal(nil)", "@0x5f01,@0x5f11,@0x5f61", "1 1 1"),
        ("palt(0,false) palt(1,true) pal()", "peek(0x5f00,2)", "16 1"),
        ("palt(0x4001)", "@0x5f00,@0x5f01,@0x5f0f,palt(),palt()", "0 17 31 16385 -32768"),
        ("", "palt(0,false),palt(0,true)", "true false"),
    ],
)
def test_draw_state(values, code, expressions, expected):
    assert values(code, expressions) == expected
