import pytest

from dicehall.skill.trained import found


@pytest.fixture(autouse=True)
def nothing_trained(monkeypatch):
    """The files in use are the process's, so a test would otherwise find the last one's."""
    monkeypatch.setattr(found, "_IN_USE", {})
