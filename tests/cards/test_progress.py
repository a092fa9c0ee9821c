import sys

import pytest

from brickparty3d.cards import progress


@pytest.mark.parametrize("terminal", [True, False])
def test_long_work_shows_a_bar_on_a_terminal_only(capsys, monkeypatch, terminal):
    monkeypatch.setattr(progress, "QUIET_S", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert list(progress.with_progress("abc", "Solving")) == ["a", "b", "c"]
    printed = capsys.readouterr()
    assert (printed.out, "Solving" in printed.err) == ("", terminal)
