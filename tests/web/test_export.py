"""`gate8 export` to a page: what is packed, what is refused, and what is written."""

import base64
import gzip
import json
import random
import re
import zipfile
from pathlib import Path

import pytest

from console.cli import main
from console.web import export
from console.web.runtime.packing import Runtime


@pytest.fixture
def gate8(capsys, tmp_path, monkeypatch):
    """Run a command in the test's folder, with a runtime that takes no time to build."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(export, "get_runtime", lambda report: Runtime("w", "l", "licences"))

    def gate8(*words, status=0):
        assert main([each for word in words for each in word.split("|")]) == status
        return "".join(capsys.readouterr())

    return gate8


def packed(page="o.html"):
    text = re.search(r'id="carts">([^<]*)', Path(page).read_text("utf-8"))[1]
    return gzip.decompress(base64.b85decode(text.replace(".", "<"))).decode()


def names(page="o.html"):
    return [cart["path"] for cart in json.loads(packed(page))["carts"]]


def test_the_carts_that_the_code_names_are_packed_and_listed(gate8, cart):
    cart("load'two' load('x'..1) cstore(0,0,1,'made') reload(0,0,1,'made') load'gone'", "a.p8")
    cart("reload(0,0,1,'data/art.p8') load'a'", "two.p8")
    cart("not ) lua", "data/art.p8")
    cart("load'more'", "x1.p8")
    cart("", "more.p8")
    cart("", "private.p8")
    said = gate8("export|a.p8|o.html|--with|x1.p8")
    assert names() == ["a.p8", "x1.p8", "two.p8", "more.p8", "data/art.p8"]
    assert "with a.p8, x1.p8, two.p8, more.p8, data/art.p8" in said
    assert re.findall("names '(.*)', and there is no such cart", said) == ["gone"]


def test_the_page_tells_nothing_of_the_authors_folders(gate8, cart, tmp_path):
    game = cart("#include secret_folder/code.lua\nload'/shared'", "secret_root/game/a.p8")
    (game.parent / "secret_folder").mkdir()
    (game.parent / "secret_folder/code.lua").write_text("x=1")
    cart("", "secret_root/shared.p8")
    other = cart("", "secret_place/b.p8")
    gate8(f"export|{game}|o.html|--root-path|secret_root|--with|{other}")
    assert names() == ["game/a.p8", "game/b.p8", "shared.p8"]
    everything = packed() + Path("o.html").read_text("utf-8")
    assert "secret" not in everything
    assert tmp_path.name not in everything


def test_the_same_cart_gives_the_same_bytes_from_anywhere_and_in_a_zip(gate8, cart):
    for folder in ("one", "two"):
        cart("print'hi'", f"{folder}/a.p8")
        gate8(f"export|{folder}/a.p8|{folder}.zip")
    gate8("one/a.p8|-export|o.html")
    assert Path("one.zip").read_bytes() == Path("two.zip").read_bytes()
    with zipfile.ZipFile("one.zip") as archive:
        assert archive.namelist() == ["index.html"]
        assert archive.getinfo("index.html").date_time[0] == 1980
        assert archive.read("index.html") == Path("o.html").read_bytes()


def test_pico_8s_spelling_bundles_the_carts_after_the_page(gate8, cart):
    cart("", "b.p8")
    gate8(f"{cart('')}|-export|o.html b.p8")
    assert names() == ["test.p8", "b.p8"]


@pytest.mark.parametrize(
    "code",
    ["x=(", "x=1 " * 2731, f"x='{random.Random(1).randbytes(16000).hex()}'"],
    ids=["syntax", "tokens", "compressed"],
)
@pytest.mark.parametrize("first", ["bad.p8", "loads_it.p8"])
def test_a_cart_is_refused_as_check_refuses_it(gate8, cart, code, first):
    cart(code, "bad.p8")
    cart("load'bad'", "loads_it.p8")
    problem = json.loads(gate8("check|bad.p8|--json", status=1))["problems"][0]
    said = gate8(f"export|{first}|o.html", status=1)
    assert "bad.p8" in said
    assert problem["message"].partition(";")[0] in said
    assert not Path("o.html").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("o.html|--sprites", "a page holds the whole cart"),
        ("o.exe", "name a .html or .zip"),
        ("o.png|--label|--with|test.p8", "--with is for"),
        ("o.html|--with|none.p8", "none.p8"),
        ("o.html|--with|far/test.p8|--root-path|near", "another cart of that name"),
        ("code.html", "no output may replace"),
        ("no/o.html", "cannot be written"),
    ],
)
def test_a_wrong_call_writes_nothing(gate8, cart, words, message):
    cart("#include code.html", "near/test.p8")
    cart("", "far/test.p8")
    Path("near/code.html").write_text("x=1")
    before = {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}
    assert message in gate8("export|near/test.p8", words.replace("code.", "near/code."), status=2)
    assert {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")} == before
