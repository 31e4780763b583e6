import pytest
from coder import Coder, editor_tool


@pytest.fixture
def coder(studio):
    """The code editor with the keyboard, beside a cart with this code, or this cart."""
    return lambda code="function _draw() end", ticks=4: Coder(
        studio(code, ticks, tools=[editor_tool], hot=True)
    )
