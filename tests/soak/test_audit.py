"""The soak's audit passes an honest site, and names each kind of damage done to it."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from domain.kinds import catalog
from soak.audit import Audit
from soak.crowd import Crowd
from soak.ledger import Ledger
from tests.process.patience import eventually
from tests.support.client import connect

pytestmark = pytest.mark.anyio

DAMAGE = [
    "DELETE FROM events WHERE game_id = :lost AND seq = :seq",
    "UPDATE events SET data = json_set(data, '$.client_seed', 'other') "
    "WHERE game_id = :altered AND json_extract(data, '$.client_seed') != ''",
    "UPDATE games SET server_seed = zeroblob(32) WHERE id = :reseeded",
    "UPDATE games SET notice = 'restored' WHERE id = :reseeded",
    "UPDATE games SET tournament_id = :tournament WHERE seating = 'local'",
    "UPDATE board_entries SET value = value + 1",
    "UPDATE stats SET rating = rating + 1",
]


async def test_the_audit_finds_what_was_lost_doubled_or_miscounted(serve, tmp_path):
    catalog.install()
    server, ledger = serve(), Ledger()
    async with connect(server) as http:
        crowd = Crowd(http, ledger)
        playing = asyncio.create_task(
            crowd.play(lambda user_id: server.run("users", "promote", user_id))
        )

        async def has_played():
            return playing.done() or ledger.counts["acknowledged moves"] >= 250

        await eventually(has_played)
        crowd.close()
        await playing
        assert ledger.faults + await Audit(ledger, crowd.accounts).faults() == []

        # So that nothing is read from a cache.
        server.stop()
        with closing(sqlite3.connect(tmp_path / "dicehall.db", isolation_level=None)) as raw:
            finished = raw.execute("SELECT id FROM games WHERE status = 'finished'").fetchall()
            lost, altered, reseeded, *_ = (id_ for (id_,) in finished if ledger.moves[id_])
            tournament, seq = min(ledger.entrants), ledger.moves[lost][0].events[0]["seq"]
            places = {"lost": lost, "seq": seq, "altered": altered, "reseeded": reseeded}
            for statement in DAMAGE:
                raw.execute(statement, places | {"tournament": tournament})
        server.start()
        ledger.commitments["0" * 32] = "of a game that is not there"
        ledger.entrants[tournament].add("someone")
        ledger.deleted.add(crowd.accounts[1].id)
        ledger.created.clear()
        ledger.results[:2] = [ledger.results[1] | {"type": "voided"}] * 2
        report = "\n".join(await Audit(ledger, crowd.accounts).faults())

    for finding in [
        f"game {lost}: its log has a gap",
        f"game {lost}: the acknowledged events from {seq} are lost",
        f"game {lost}: acknowledged move",
        f"game {altered}: {len(ledger.moves[altered])} of its moves were doubled",
        f"game {reseeded}: its record does not verify",
        f"game {reseeded}: a kill left it with the notice restored",
        f"game {'0' * 32} is lost",
        "was made, but never acknowledged",
        "outlived its deletion",
        "the entries of ['someone'] are lost",
        "games that are not in its bracket",
        "is in the results 0 times",
        "is in the results 2 times",
        "differs from the game",
        "?period=all gives",
        "_league?period=day gives",
        "rating {'rating': ",
    ]:
        assert finding in report
