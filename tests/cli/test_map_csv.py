import tracemalloc
from pathlib import Path

import pytest
from support import HEADER

from console.errors import FileError
from console.host.carts import read_cart
from console.workshop.map_csv import read_csv

ROW = "09" * 128


@pytest.fixture
def tiles(gate8):
    """The top left of the map, after an import of these bytes."""
    Path("a.p8").write_text(f"{HEADER}a=1\n__map__\n{ROW}\n{ROW}\n{ROW}\n")

    def tiles(data, options=""):
        Path("in.csv").write_bytes(data)
        gate8(f"import a.p8 in.csv --map {options}")
        rom = read_cart(Path("a.p8")).rom
        return [list(rom[0x2000 + 128 * row :][:4]) for row in range(3)]

    return tiles


@pytest.mark.parametrize(
    "data",
    [
        b"1,0,255\n4,5,6",
        b"1,-1,255\n4,5,6\n",
        b"1,0,255,\n4,5,6\n\n\n",
        b"\xef\xbb\xbf1,,255\r\n4,5,6\r\n,,\r\n",
        b"1,0,255\r4,5,6\r",
        b'"1", "0", "255" \n4.0,5.0,6.0\n',
        b"sep=;\n1;;255\n4,0;5;6\n",
        "1\t\t255\r\n4\t5\t6\r\n".encode("utf-16"),
    ],
)
def test_as_people_save_it(tiles, data):
    assert tiles(data) == [[1, 0, 255, 9], [4, 5, 6, 9], [9, 9, 9, 9]]


def test_a_row_of_empty_cells_is_a_row(tiles):
    assert tiles(b"1,2\n,\n3,4") == [[1, 2, 9, 9], [0, 0, 9, 9], [3, 4, 9, 9]]


def test_rows_may_differ_in_length(tiles):
    assert tiles(b"1\n2;3,0;4\n5;6") == [[1, 0, 0, 9], [2, 3, 4, 9], [5, 6, 0, 9]]


def test_empty_lines_are_not_held_in_memory(tmp_path):
    (path := tmp_path / "blank.csv").write_bytes(b"\n" * 50_000)
    tracemalloc.start()
    try:
        with pytest.raises(FileError, match="has no tile numbers"):
            read_csv(path)
        assert tracemalloc.get_traced_memory()[1] < 20 * path.stat().st_size
    finally:
        tracemalloc.stop()


def test_at_a_place(tiles):
    assert tiles(b"1,2", "--at 1 2") == [[9] * 4, [9] * 4, [9, 1, 2, 9]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"1,2\n3,256", "in.csv:2: column 2: '256' is not a tile number"),
        (b"x,y\n1,2", "in.csv:1: column 1: 'x'"),
        (b"1,2\r\r\n3,4\r\r\n", "in.csv:2: is blank"),
        (b"-2147483645", "flipped"),
        (b"\n", "has no tile numbers"),
        (b"1\n" * 65, "is 1x65 tiles"),
        (b"\x89PNG\r\n\x1a\n", "is not text"),
    ],
)
def test_a_fault_is_named_and_changes_nothing(gate8, tiles, data, cause):
    before = Path("a.p8").read_bytes()
    Path("in.csv").write_bytes(data)
    assert cause in gate8("import a.p8 in.csv --map", 2)
    assert Path("a.p8").read_bytes() == before


def test_out_and_in_again(gate8):
    Path("a.p8").write_text(HEADER + "__gfx__\n" + "0\n" * 64 + "12\n__map__\n0003\n")
    before = Path("a.p8").read_bytes()
    gate8("export a.p8 map.csv --map")
    rows = [line.split(",") for line in Path("map.csv").read_text().splitlines()]
    assert [len(row) for row in rows] == [128] * 64
    assert (rows[0][1], rows[32][0]) == ("3", "33")
    assert gate8("import a.p8 map.csv --map") == ""
    assert Path("a.p8").read_bytes() == before
    Path("map.csv").write_text("7")
    assert "sprite 128 changed too" in gate8("import a.p8 map.csv --map --at 0 32")
    assert "is a .png file" in gate8("export a.p8 sheet.csv --sprites", 2)
