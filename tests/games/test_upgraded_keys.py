"""Idempotency keys that release 1.2.0 stored. The releases' own tests repeat those of games."""

import pytest

from domain.players.request_keys import RequestKey
from tests.support.client import Player, ok, race, refusal, sign_in
from tests.support.releases import old_database
from tests.support.site import open_site

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("engine", ["sqlite", "postgres"])]


def receipt_for_her_club(engine):
    digest = RequestKey.of("k", ("club", "Class 4")).fingerprint.hex()
    literal = f"X'{digest}'" if engine == "sqlite" else f"'\\x{digest}'"
    return (
        f"INSERT INTO receipts SELECT owner_id, 'k', {literal}, id, 0, 0, created_at FROM clubs"
        " WHERE owner_id = (SELECT id FROM users WHERE username = 'ada') LIMIT 1;"
    )


async def test_a_repeat_makes_nothing_new_and_a_moves_key_is_still_that_moves(request, engine):
    old = old_database(request, "1.2.0", engine, receipt_for_her_club(engine))
    async with open_site(*old) as site:
        ada = Player(site.http, ok(await sign_in(site.http, "ada")))
        clubs = await ada.every("/v1/clubs")
        assert ok(await ada.post("/v1/clubs", {"name": "Class 4"}, "k"), 201) in clubs
        reused = await ada.post("/v1/games", race(), "stored-key")
        assert refusal(reused) == (422, "idempotency_key_reused")
