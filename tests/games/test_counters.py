import pytest
from prometheus_client import REGISTRY

from domain.games.play import removals
from tests.support.client import ok, online, seated

pytestmark = pytest.mark.anyio


def counts():
    return [
        REGISTRY.get_sample_value(f"dicehall_games_{name}_total", {"kind": "race", **labels}) or 0
        for name, labels in (
            ("started", {}),
            ("ended", {"status": "finished"}),
            ("ended", {"status": "cancelled"}),
        )
    ]


async def test_each_start_and_end_is_counted_once_and_only_if_committed(site, alice, bob):
    def cancel_and_fail(tx, game_id):
        removals.cancel(tx, game_id)
        raise LookupError

    before = counts()
    played, stopped = [await seated(online(), alice, bob) for _ in range(2)]
    with pytest.raises(LookupError):
        await site.db.write(cancel_and_fail, played["id"])
    for _ in range(2):
        ok(await bob.act(played, "resign", key="once"))
    ok(await bob.act(played, "chat", text="Well played"), 201)
    for game in (stopped, await alice.create(online())):
        await site.db.write(removals.cancel, game["id"])
    assert [now - then for now, then in zip(counts(), before, strict=True)] == [2, 1, 1]
