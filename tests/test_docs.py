"""The manual's commands run, its Python works, and its links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"))


def pages_with(language):
    found = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pytest.fixture
def run(tmp_path):
    """In a folder that has the files of a checkout which the examples name."""
    for folder in ("cart", "docs/examples", "tests/gates", "tests/lantern"):
        shutil.copytree(ROOT / folder, tmp_path / folder)

    def run(*command, folder=tmp_path):
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"

    return run


@pytest.mark.slow
@pages_with("sh")
def test_commands(run, page):
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *words = shlex.split(line)
        if program == "make":
            run("make", "--dry-run", *words, folder=ROOT)
        else:
            assert program == "gate8", line
            in_a_window = words[0].endswith(".p8") or words[0] == "edit"
            run(
                sys.executable, "-m", "console", *words, *["--headless", "--frames=9"] * in_a_window
            )


@pytest.mark.slow
@pages_with("python")
def test_python(run, page):
    run(sys.executable, "-c", "\n".join(blocks(page, "python")))


@pytest.mark.slow
@pages_with("pycon")
def test_python_sessions(run, page):
    run(sys.executable, "-m", "doctest", page)


@pytest.mark.slow
def test_the_packages_own_example(run):
    check = (
        "import console, doctest; r = doctest.testmod(console); assert r.attempted > r.failed == 0"
    )
    run(sys.executable, "-c", check)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.is_file(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
