"""An upgrade beside a node of an earlier release."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from api.cli import access
from domain.storage import migrations
from tests.support.releases import old_database


@pytest.fixture(params=["sqlite", "postgres"])
def served(request, monkeypatch):
    """A database of release 1.2.0, with a heartbeat that is fresh until the command has slept."""
    beat = datetime(2040, 1, 1, tzinfo=UTC)
    node = "INSERT INTO nodes VALUES ('old', '2040-01-01 00:00:00.000000', '[]');"
    url, _ = old_database(request, "1.2.0", request.param, node)
    naps = []
    monkeypatch.setattr(access, "time", SimpleNamespace(sleep=naps.append))
    monkeypatch.setattr(migrations, "system_clock", lambda: beat + timedelta(seconds=8 + sum(naps)))
    return url


def test_it_says_why_it_waits_and_goes_on_once_that_node_is_silent(run, served):
    status, _, error = run("migrate", database_url=served)
    assert status == 0
    assert "an earlier release was serving it" in error
    assert "Waiting up to 60 seconds" in error
    assert run("stats", database_url=served).status == 0


def test_it_gives_up_having_changed_nothing(run, served, monkeypatch):
    monkeypatch.setattr(access, "_UPGRADE_PATIENCE_SECONDS", 1)
    status, _, error = run("migrate", database_url=served)
    assert status == 1
    assert error.endswith("stop all its nodes, and try again\n")
    assert "an earlier release's schema" in run("stats", database_url=served).error
