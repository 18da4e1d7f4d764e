"""Moderating from a process that lacks a kind of game."""

import json

import pytest
from sqlmodel import update

from domain.cleanup import account_cleanup
from domain.kinds import catalog
from domain.moderation import powers
from domain.moderation.powers import Amendment, Authority
from domain.storage.tables import GameRow, UserRow
from domain.storage.tables.live import NodeRow
from tests.moderation.steps import new_admin, say
from tests.support.client import connect, guest, ok, seated

pytestmark = pytest.mark.anyio

PIG = {"kind": "pig", "seating": "online"}


def row(site, table, id_):
    return site.db.read(lambda tx: tx.session.get(table, id_))


async def test_a_ban_leaves_a_game_to_a_server_that_has_its_kind(site, alice, bob):
    game = await seated(PIG, alice, bob)
    catalog.install(["race"])
    await powers.amend(Authority(site.db), bob.id, Amendment(banned=True), None)
    assert (await row(site, GameRow, game["id"])).status == "active"
    catalog.install()
    await account_cleanup.finish_all(site.db)
    assert (await alice.fresh(game))["winner_seat"] == 1
    assert (await alice.me())["stats"]["pig"]["won"] == 1


async def test_a_deletion_erases_at_once_and_waits_only_while_a_server_has_the_kind(
    site, alice, bob
):
    game = await seated(PIG, alice, bob)
    await say(bob, game, "Hello")
    catalog.install(["race"])
    await powers.delete_account(Authority(site.db), bob.id, None)
    assert (await row(site, UserRow, bob.id)).leaving
    catalog.install()
    assert [each["text"] for each in await alice.events(game) if "text" in each] == [""]
    catalog.install(["race"])
    await site.db.write(lambda tx: tx.session.exec(update(NodeRow).values(editions="[]")))
    await account_cleanup.finish_all(site.db)
    assert (await row(site, GameRow, game["id"])).status == "cancelled"
    assert not (await row(site, UserRow, bob.id)).leaving


async def test_removing_a_line_changes_nothing_else_in_the_game(site, alice, bob):
    game, admin = await seated(PIG, alice, bob), await new_admin(site)
    line = await say(bob, game, "Hello")
    before = (await row(site, GameRow, game["id"])).model_dump()
    catalog.install(["race"])
    ok(await admin.request("DELETE", f"/v1/admin/games/{game['id']}/events/{line['seq']}"), 204)
    after = (await row(site, GameRow, game["id"])).model_dump()
    assert after == before | {"last_event": before["last_event"] + 1}


async def test_commands_beside_a_server_with_more_games(serve, dicehall):
    async with connect(serve()) as http:
        alice, bob = await guest(http), await guest(http)
        game = await seated(PIG, alice, bob)
        status, out, err = dicehall("users", "export", bob.id, games="race")
        assert (status, json.loads(out)["incomplete_kinds"]) == (1, ["pig"])
        assert "incomplete" in err
        status, _, err = dicehall("users", "ban", bob.id, games="race")
        assert (status, err) == (0, "Games left to a server that has their kind: 1\n")
        assert (await alice.fresh(game))["status"] != "cancelled"
