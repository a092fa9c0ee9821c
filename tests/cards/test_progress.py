import sys

import pytest

from brickparty3d.cards import progress_bars


@pytest.mark.parametrize("terminal", [True, False])
def test_long_work_shows_a_bar_on_a_terminal_only(capsys, monkeypatch, terminal):
    monkeypatch.setattr(progress_bars, "QUIET_S", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert list(progress_bars.with_progress("abc", "Solving")) == ["a", "b", "c"]
    printed = capsys.readouterr()
    assert (printed.out, "Solving" in printed.err) == ("", terminal)


@pytest.mark.parametrize("terminal", [True, False])
def test_work_of_unknown_length_is_tallied_and_then_wiped(capsys, monkeypatch, terminal):
    monkeypatch.setattr(progress_bars, "QUIET_S", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    with progress_bars.tally("Saving", "pictures") as saved:
        saved()
    shown = capsys.readouterr().err
    assert ("Saving" in shown, shown.endswith(" \r")) == (terminal, terminal)
