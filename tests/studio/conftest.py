from pathlib import Path

import pytest
from typist import Typist


@pytest.fixture
def typist(cart, tmp_path, monkeypatch):
    """`gate8 edit` in a scratch folder, of a cart with this code or of none."""
    monkeypatch.chdir(tmp_path)
    made = []

    def start(code=None):
        path = Path("untitled.p8" if code is None else cart(code).name)
        made.append(Typist(path, tmp_path / ".home"))
        return made[-1]

    yield start
    for each in made:
        each.close()
