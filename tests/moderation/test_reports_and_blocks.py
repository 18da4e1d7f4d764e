import asyncio

import pytest

from domain import housekeeping
from domain.players import blocks
from tests.moderation.steps import MARKUP, block, chat_seen_by, report, say
from tests.support.client import faulty_fields, ok, online, refusal, seated, statuses
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


async def test_a_report_keeps_the_line_and_the_name_until_their_author_is_deleted(
    admin, alice, bob
):
    game = await seated(online(50), alice, bob)
    line = await say(bob, game, MARKUP)
    filed = ok(await report(alice, bob, game_id=game["id"], seq=line["seq"]), 201)
    ok(await bob.request("PATCH", "/v1/me", json={"display_name": "Angel"}))
    ok(await admin.request("DELETE", f"/v1/admin/games/{game['id']}/events/{line['seq']}"), 204)
    [kept] = await admin.every("/v1/admin/reports")
    assert kept == filed | {
        "reporter_id": alice.id,
        "reporter_name": "Alice",
        "display_name": "Bob",
        "text": MARKUP,
        "closed_at": None,
        "account": kept["account"] | {"id": bob.id, "display_name": "Angel"},
        "game_status": "active",
        "line_removed": True,
    }
    ok(await bob.request("DELETE", "/v1/me"), 204)
    [erased] = await admin.every("/v1/admin/reports")
    assert erased == kept | {
        "text": "",
        "display_name": "Deleted player",
        "account": None,
        "game_status": "finished",
    }


async def test_only_what_the_caller_can_see_can_be_reported(admin, alice, bob, carol):
    game = await seated(online(50), alice, bob)
    line, own = await say(bob, game, "Boo"), await say(alice, game, "Hi")
    for attempt in (
        report(carol, bob, game_id=game["id"]),
        report(carol, bob, game_id=game["id"], seq=line["seq"]),
        *(report(alice, bob, game_id=game["id"], seq=seq) for seq in (1, own["seq"], 99)),
        *(report(alice, bob, user_id=unknown) for unknown in ("0" * 32, "\0")),
    ):
        assert refusal(await attempt) == (404, "not_found")
    assert faulty_fields(await report(alice, bob, seq=line["seq"])) == ["game_id"]
    assert faulty_fields(await report(alice, alice)) == ["user_id"]
    assert await admin.every("/v1/admin/reports") == []


async def test_a_report_is_filed_once_for_a_key_and_closed_once(site, admin, alice, bob):
    replies = await asyncio.gather(*(report(alice, bob, "key") for _ in range(4)))
    [report_id] = {ok(reply, 201)["id"] for reply in replies}
    assert refusal(await report(alice, bob, "key", reason="Other"))[1] == "idempotency_key_reused"
    path = f"/v1/admin/reports/{report_id}/close"
    assert ok(await admin.post(path)) == ok(await admin.post(path))
    assert await admin.every("/v1/admin/reports") == []
    logged = [entry["action"] for entry in await admin.every("/v1/admin/log")]
    assert logged == ["close_report", "promote"]
    for days, status in ((89, 200), (2, 404)):
        await site.wait(admin, days=days)
        await housekeeping.prune(site.db)
        assert (await admin.post(path)).status_code == status


async def test_a_block_hides_chat_from_the_blocker_alone_until_it_is_lifted(alice, bob, carol):
    game = await seated(online(50, 3), alice, bob, carol)
    await say(bob, game, "Boo")
    for other in (bob, bob, carol):
        ok(await block(alice, other), 204)
    listed = await alice.every("/v1/me/blocks", limit=1)
    assert [(each["user_id"], each["display_name"]) for each in listed] == [
        (carol.id, "Carol"),
        (bob.id, "Bob"),
    ]
    assert await bob.every("/v1/me/blocks") == []
    assert [await chat_seen_by(each, game) for each in (alice, carol)] == [[""], ["Boo"]]
    for _ in range(2):
        ok(await block(alice, bob, "DELETE"), 204)
    assert await chat_seen_by(alice, game) == ["Boo"]
    ok(await carol.request("DELETE", "/v1/me"), 204)
    assert await alice.every("/v1/me/blocks") == []
    assert refusal(await block(alice, carol)) == (404, "not_found")
    assert faulty_fields(await block(alice, alice)) == ["user_id"]


@pytest.mark.parametrize("limits", ["on", "off"])
async def test_reports_exports_and_blocks_are_limited_unless_limits_are_off(
    tmp_path, monkeypatch, limits
):
    monkeypatch.setattr(blocks, "MAX_BLOCKS", 1)
    async with open_site(f"sqlite:///{tmp_path}/site.db", rate_limits=limits) as site:
        alice, bob, carol = [await site.guest() for _ in range(3)]
        replies = [
            [await report(alice, bob) for _ in range(21)],
            [await alice.get("/v1/me/export") for _ in range(6)],
            [await block(alice, other) for other in (bob, bob, carol)],
        ]
    assert (
        list(map(statuses, replies))
        == {
            "on": [{201: 20, 429: 1}, {200: 5, 429: 1}, {204: 2, 409: 1}],
            "off": [{201: 21}, {200: 6}, {204: 3}],
        }[limits]
    )
