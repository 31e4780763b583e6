"""When a signal takes effect."""

import signal

import pytest

from console.cli import terminal


@pytest.fixture(autouse=True)
def no_signal_yet(monkeypatch):
    monkeypatch.setattr(terminal, "_received", [])


@pytest.mark.parametrize(
    ("then", "reached"),
    [
        (lambda poll: poll(), ["signalled"]),
        (lambda poll: terminal._on_signal(signal.SIGINT), ["signalled"]),
        (lambda poll: None, ["signalled", "the end"]),
    ],
    ids=["a poll", "a second signal", "the end"],
)
def test_a_polled_signal_waits_for(then, reached):
    steps = []

    def run():
        with terminal.signals_polled() as poll:
            poll()
            terminal._on_signal(signal.SIGINT)
            steps.append("signalled")
            then(poll)
            steps.append("the end")

    with pytest.raises(KeyboardInterrupt):
        run()
    assert steps == reached


def test_signals_stop_waiting_when_the_polling_is_over():
    with terminal.signals_polled():
        pass
    with pytest.raises(SystemExit, match="143"):
        terminal._on_signal(signal.SIGTERM)
