import pytest

from brickparty3d.net import limits


@pytest.fixture
def patient(monkeypatch):
    """A bare phone answers pings only while a test reads from it, so a slow test would lose it."""
    monkeypatch.setattr(limits, "BEAT_SECONDS", 1000)
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 1000)
