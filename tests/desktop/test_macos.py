"""What can be tried of it on any system."""

import signal

import pytest

from console.desktop import macos


@pytest.fixture(autouse=True)
def usual_ctrl_c():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_handlers_that_pyglet_replaces_are_put_back():
    with macos.signals_kept():
        signal.signal(signal.SIGINT, print)
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_ctrl_c_ends_the_loop_and_is_raised_after_it():
    steps = []

    def loop():
        with macos.signals_deferred(lambda: steps.append("asked to end")):
            signal.raise_signal(signal.SIGINT)
            steps.append("ended")

    with pytest.raises(KeyboardInterrupt):
        loop()
    assert steps == ["asked to end", "ended"]
