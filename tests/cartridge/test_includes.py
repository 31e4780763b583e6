import pytest
from support import HEADER, needs_links

from console.cartridge.cart import Cart
from console.errors import CartError
from console.host.carts import read_cart, read_source, write_cart

TABS = HEADER + "t0=0\n-->8\nt1=1\nu1=1\n-->8\nt2=2\n__gfx__\n11\n"


@pytest.fixture
def expand(tmp_path):
    """Expands game/main.p8, after writing files named relative to its folder."""

    def expand(code, files, root=None):
        for name, text in (files | {"main.p8": f"{HEADER}{code}\n"}).items():
            path = tmp_path / "game" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        return read_source(read_cart(path), path, root)

    (tmp_path / "game").mkdir()
    return expand


def test_lines_are_traced_to_their_files(expand, tmp_path):
    files = {"a.lua": "a=1\nb=2\n", "tabs.p8": TABS}
    source = expand("x=1\n#include a.lua\n#include tabs.p8:1\ny=2", files)
    main, lua, tabs = (tmp_path / "game" / name for name in ("main.p8", *files))
    assert source.code == b"x=1\na=1\nb=2\nt1=1\nu1=1\ny=2"
    assert source.files == (main, lua, tabs)
    places = [(main, 4), (lua, 1), (lua, 2), (tabs, 6), (tabs, 7), (main, 7)]
    assert [source.locate(line) for line in range(1, 7)] == [(str(p), n) for p, n in places]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("#include my-lib.lua", "my-lib.lua"),
        (" \t#include   a.lua  ", "a.lua"),
        ("#include lib/a b.lua", "lib/a b.lua"),
        ("#include lib\\a.lua", "lib/a.lua"),
        ("#INCLUDE LIB/A.LUA", "lib/a.lua"),
        ("#include café/あ★.lua", "café/あ★.lua"),
        ("#include data.txt", "data.txt"),
    ],
)
def test_names_as_people_write_them(expand, line, name):
    assert expand(line, {name: "\ufeffa='♥'\r\nb=2"}).code == b"a='\x87'\nb=2"


def test_whole_carts_and_empty_files(expand, tmp_path):
    write_cart(tmp_path / "game" / "lib.p8.png", Cart(code=b"p=1"))
    source = expand(
        "#include e.lua\n#include t.p8\n#include lib.p8.png", {"e.lua": "", "t.p8": TABS}
    )
    assert source.code == b"\nt0=0\n-->8\nt1=1\nu1=1\n-->8\nt2=2\np=1"


@pytest.mark.parametrize(
    "code",
    [
        "--#include a.lua",
        "--[[\n#include a.lua\n]]",
        "s=[=[]]\n#include a.lua\n]=]",
        's="\\\n#include a.lua"',
        "n=\n#include\n",
    ],
)
def test_what_only_looks_like_an_include(expand, code):
    assert expand(code, {}).code == code.encode()


def test_brackets_in_a_string_or_comment_hide_nothing(expand):
    assert expand("s='[[' -- [[ it's\n#include a.lua", {"a.lua": "a=1"}).code.endswith(b"\na=1")


@pytest.mark.parametrize(
    ("code", "files", "cause"),
    [
        ("#include gone.lua", {}, "main.p8:4: cannot include .*gone.lua: cannot be read"),
        ("#include t.p8:3", {"t.p8": TABS}, "has no tab 3; its last is 2"),
        ("#include lib", {"lib/a.lua": ""}, "is a folder"),
        ("#include ../notes.txt", {"../notes.txt": "x"}, "outside the cart's folder"),
        ("#include main.p8", {}, "does not follow an #include in an included file"),
        ("#include a.lua", {"a.lua": "\n#include b.lua"}, "a.lua:2: PICO-8 does not follow"),
        ("#include a.lua\n" * 257, {"a.lua": ""}, "main.p8:260: .*256 includes at most"),
        ("#include a.lua\n" * 3, {"a.lua": " " * 100_000}, "pass 262,144 characters"),
        (" " * 300_000, {}, "program too large"),
        ("#include " + "a" * 5000, {}, "cannot be read"),
    ],
    ids=range(10),
)
def test_refusals(expand, code, files, cause):
    with pytest.raises(CartError, match=cause):
        expand(code, files)


@pytest.mark.parametrize("linked", [False, pytest.param(True, marks=needs_links)])
def test_a_link_or_a_full_path_is_no_way_out(expand, tmp_path, linked):
    (tmp_path / "notes.txt").write_text("private")
    if linked:
        (tmp_path / "game" / "link.lua").symlink_to(tmp_path / "notes.txt")
    with pytest.raises(CartError, match="outside the cart's folder"):
        expand(f"#include {'link.lua' if linked else tmp_path / 'notes.txt'}", {})


def test_a_refusal_names_the_root_that_would_allow_it(expand, tmp_path):
    with pytest.raises(CartError) as failure:
        expand("#include ../lib/x.lua", {"../lib/x.lua": "a=1"})
    assert "x.lua: is outside" in failure.value.message
    assert failure.value.message.endswith(f"-root_path {tmp_path.resolve()} would allow it")


def test_code_may_come_from_the_git_work_tree(expand, tmp_path):
    (tmp_path / ".git").mkdir()
    assert expand("#include ../lib/x.lua", {"../lib/x.lua": "a=1"}).code == b"a=1"
    with pytest.raises(CartError, match=r"no \.lua or \.p8 file"):
        expand("#include ../notes.txt", {"../notes.txt": "a=1"})
    with pytest.raises(CartError, match="outside the cart's git work tree"):
        expand("#include ../../x.lua", {})


@pytest.mark.parametrize("home", [".", "game", "someone"])
def test_a_work_tree_at_or_above_home_is_no_project(expand, tmp_path, monkeypatch, home):
    (tmp_path / ".git").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / home))
    with pytest.raises(CartError, match="outside the cart's folder"):
        expand("#include ../x.lua", {"../x.lua": "a=1"})


@pytest.mark.parametrize("name", [".env", ".config/a.lua", "lib/.a.lua", "../.private/a.lua"])
@pytest.mark.parametrize("has_root", [False, True])
def test_nothing_hidden_is_read(expand, tmp_path, name, has_root):
    (tmp_path / ".git").mkdir()
    with pytest.raises(CartError, match="is hidden"):
        expand(f"#include {name}", {name: "a=1"}, tmp_path if has_root else None)


@needs_links
def test_a_link_to_a_hidden_file_is_refused(expand, tmp_path):
    (tmp_path / "game" / "a.lua").symlink_to(".env")
    with pytest.raises(CartError, match="is hidden"):
        expand("#include a.lua", {".env": "a=1"})


def test_a_cart_in_a_hidden_folder_includes_its_neighbours(cart):
    path = cart("#include a.lua", ".build/game.p8")
    path.with_name("a.lua").write_text("a=1")
    assert read_source(read_cart(path), path).code == b"a=1"


@pytest.mark.parametrize("name", ["g.p8.png", "g.p8.rom"])
@pytest.mark.parametrize("saved_as", [None, "g.p8"])
def test_a_picture_or_a_rom_includes_nothing(tmp_path, name, saved_as):
    (tmp_path / "a.lua").write_text("a=1")
    write_cart(path := tmp_path / name, Cart(code=b"#include a.lua"))
    if saved_as and name.endswith("png"):  # a download is often misnamed
        path = path.rename(tmp_path / saved_as)
    with pytest.raises(CartError, match="includes nothing"):
        read_source(read_cart(path), path, tmp_path)


def test_a_root_confines_includes(expand, tmp_path):
    files = {"../lib.lua": "a=1", "../data.txt": "b=2"}
    assert expand("#include ../lib.lua\n#include ../data.txt", files, tmp_path).code == b"a=1\nb=2"
    with pytest.raises(CartError, match="outside the root folder"):
        expand("#include ../lib.lua", files, tmp_path / "game")


def test_control_codes_in_a_name_are_not_shown(expand):
    with pytest.raises(CartError) as failure:
        expand("#include \x1b[2J\x9b\0.lua", {})
    assert str(failure.value).replace("\n", "").isprintable()
