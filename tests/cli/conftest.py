import pytest

from console.cli import main, run


@pytest.fixture
def gate8(capsys, tmp_path, monkeypatch):
    """Run a command line in this process, in an empty folder, and give all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "exit_on_signals", lambda: None)

    def gate8(line, status=0):
        assert main(line.split()) == status
        return "".join(capsys.readouterr())

    return gate8
