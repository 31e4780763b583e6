"""In these samples ‸ is the cursor, and ⁁ is the place that is expected."""

import random
from pathlib import Path

import pytest

from console.cartridge.source_map import SourceMap
from console.host.bundled import GATES
from console.host.carts import load_cart
from console.lua.compiler.tokens import scan
from console.workshop.code import completion, keyboard, search, structure
from console.workshop.code.cursor import Cursor
from console.workshop.code.files import SourceFiles
from console.workshop.code.line_tracker import LineTracker
from console.workshop.code.numbers import Number
from console.workshop.code.text import Text


def files_of(code):
    return SourceFiles(SourceMap.of_one_file(code, Path("a.lua")))


def marked(sample):
    cursor = Cursor(files_of(sample.replace("‸", "").replace("⁁", "").encode()))
    cursor.go_to(cursor.key, sample.replace("⁁", "").index("‸"))
    place = sample.replace("‸", "").find("⁁")
    return cursor, None if place < 0 else place


@pytest.mark.parametrize(
    "code",
    [
        load_cart(GATES, None).source.code,
        b'a=[[x\n--y\n]] --[==[ ]]\nend\n]==] b="c\\\nd" e=\'\\\\\'\nf=t[u[1]] // g\nh="\\z\n i"',
    ],
    ids=["gates", "spanning"],
)
def test_lines_are_cut_as_the_compiler_cuts_the_whole(code):
    words = [(each.start, each.text) for each in Text(code).words_from(0) if each.kind != "string"]
    whole = [
        (each.offset, each.text.encode("latin-1")) for each in scan(code) if each.kind != "string"
    ]
    assert words == whole


@pytest.mark.parametrize(
    "sample",
    [
        'f‸(a,")",(b)⁁)',
        "t=⁁{[1]={},--}\n}‸",
        "f(a‸]",
        "‸if a then\n if (b) c()\nelseif d then\n for i=1,2 do end\nelse\n⁁end",
        "⁁if a then\n if (b) c()\nelseif d then\n while e do end\nelse\nend‸",
        "⁁for i=1,2 do\n f=function() end\ne‸nd",
        "⁁repeat do end ‸until x",
        "‸function f() s='end' ⁁end",
        "do ‸if (a) b()\nend",
    ],
)
def test_brackets_and_blocks_match(sample):
    cursor, place = marked(sample)
    pair = structure.matching(cursor.text, cursor.offset)
    assert (pair and pair[1].start) == place


@pytest.mark.parametrize(
    "sample",
    [
        "function ⁁go() end\n-->8\ng‸o()",
        "x=1 function f(a,⁁x) return ‸x end",
        "⁁x=1 function f(x) end y=‸x",
        "local x do local ⁁x,y=1,2 if y then ?‸x end end",
        "local ⁁x do local x end ?‸x",
        "for k,⁁v in pairs(t) do ?‸v end",
        "⁁v=1 for k,v in pairs(t) do end ?‸v",
        "hp=1 hero={⁁hp=3} ?hero.‸hp",
        "t={n=1} a,⁁n=1,2 ?‸n",
        "function a:go() end function b:⁁go() end b:‸go()",
        "local function ⁁f() ‸f() end",
        "--x=1\n?‸x",
    ],
)
def test_a_name_leads_to_its_definition(sample):
    cursor, place = marked(sample)
    assert next((offset for _, offset in search.definitions(cursor)), None) == place


def test_the_outline_names_methods_after_their_table():
    code = b"function a() end\n--function b()\nhero=\n{\n draw=function() end\n}\n"
    code += b"c.d=function() end\nf(function() end)"
    assert [each.name for each in structure.outline(Text(code))] == [b"a", b"hero.draw", b"c.d"]


@pytest.mark.parametrize(
    ("sample", "call"),
    [
        ("spr(1,f(2,3),‸", (b"spr", 2)),
        ("spr(1,\n (x+t[‸", (b"spr", 1)),
        ("add(t,{1,2,‸", (b"add", 1)),
        ("print('a,b'‸", (b"print", 0)),
        ("spr(1)‸", None),
        ("o:spr(‸", None),
        ("foreach(t,function(a) ‸", None),
    ],
)
def test_the_call_at_the_cursor(sample, call):
    cursor, _ = marked(sample)
    found = structure.call_at(cursor.text, cursor.offset)
    assert (found and found[:2]) == call


@pytest.mark.parametrize(
    ("before", "start", "words"),
    [
        (b"x=he", 2, [b"hero", b"health"]),
        (b"?hero.pos.", 10, [b"hero/pos"]),
        (b"s=a..he", 5, [b"hero", b"health"]),
        (b"f().", 4, [b""]),
        (b"?'he", 4, []),
        (b"--he", 4, []),
        (b"x=1.", 4, []),
    ],
)
def test_completion(before, start, words):
    found = completion.complete(before, [b"health", b"hero", b"x"], lambda path: [b"/".join(path)])
    assert found == (start, words)


@pytest.mark.parametrize(
    ("sample", "steps", "finer", "expected"),
    [
        ("y=-‸2", -1, False, "y=-3"),
        ("y=-‸2", 3, False, "y=1"),
        ("y=x-‸1", -2, False, "y=x- -1"),
        ("g=‸0.21", 9, False, "g=0.30"),
        ("g=‸.5", -6, False, "g=-.1"),
        ("g=‸2", 1, True, "g=2.1"),
        ("a=‸0x0f", 2, False, "a=0x11"),
        ("a=‸0b01.1", -9, False, "a=0b00.0"),
        ("a=‸32766", 5, False, "a=32767"),
    ],
)
def test_a_dragged_number_keeps_its_form(sample, steps, finer, expected):
    cursor, _ = marked(sample)
    number, code = Number.of(cursor.text, cursor.text.word_at(cursor.offset)), cursor.text.code
    new = code[: number.span.start] + number.stepped(steps, finer) + code[number.span.stop :]
    assert new.decode() == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            'IF BTN(⬅️) THEN\r\n PRINT("HI") -- left\r\nEND',
            'if btn(\x8b) then\n print("hi") -- left\nend',
        ),
        ("X = 64", "x = 64"),
        ('myName="QmFzZQ"', 'myName="QmFzZQ"'),
        ('?"𝘢"', '?"A"'),
    ],
)
def test_a_listing_in_capitals_is_pasted_as_ordinary_letters(text, expected):
    assert keyboard.pasted(text) == expected.encode("latin-1")


def test_lines_are_followed_through_random_edits():
    dice, lines = random.Random(1), [b"x%d=1" % n for n in range(40)]
    source = SourceMap.of_one_file(b"\n".join(lines), Path("a.lua"))
    for step in range(60):
        row = dice.randrange(len(lines))
        if dice.random() < 0.3:
            del lines[row]
        else:
            lines[row:row] = [b"new%d" % step] * dice.choice([1, 1, 6])
        tracker = LineTracker(source, files_of(b"\n".join(lines)))
        for line, text in enumerate(source.lines, start=1):
            if text in lines:
                assert tracker.row_of(source.locate(line)).row == lines.index(text)
                row = lines.index(text)
                assert tracker.lines_of("a.lua", range(row, row + 1)) == [line]
