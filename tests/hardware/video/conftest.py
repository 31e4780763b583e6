import pytest


@pytest.fixture
def drawn(lua):
    """Run code, and give the top left of the screen as rows of hex digits, with "." for black."""

    def run(code, width=128, height=128):
        screen = bytes(lua(f"cls() {code}").ram[0x6000:0x8000])
        digits = "".join(f"{byte & 15:x}{byte >> 4:x}" for byte in screen).replace("0", ".")
        return [digits[128 * y : 128 * y + width] for y in range(height)]

    return run


@pytest.fixture
def values(lua):
    """Run code, and give the values of an expression list as tostr shows them."""

    def run(code, expressions):
        shown = "local s='' for v in all{%s} do s..=tostr(v)..' ' end printed=s"
        return lua(f"cls() {code}\n{shown % expressions}").eval("printed").strip()

    return run
