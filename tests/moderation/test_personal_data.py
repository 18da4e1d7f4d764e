import pytest
from sqlalchemy import select, update
from sqlmodel import SQLModel

from domain.cleanup import export
from domain.cleanup.personal_data import PERSONAL_DATA
from domain.games import store
from domain.storage.tables import GameRow
from tests.moderation.steps import amend, block, report, say
from tests.support.client import THREE_DICE, ok, online, race, seated, to_move

pytestmark = pytest.mark.anyio

# Columns without a foreign key that hold the ids of other things than accounts.
OTHER_IDS = {
    *("game_id", "rematch_id", "club_id", "tournament_id", "key_id", "node_id"),
    *("external_id", "subject_id", "season_id", "club_season_id"),
}


def holds_an_account(column):
    if column.foreign_keys:
        return any(key.column.table.name == "users" for key in column.foreign_keys)
    return column.name.endswith("_id") and column.name not in OTHER_IDS


def everything(tx):
    tables = SQLModel.metadata.tables
    return {name: repr(tx.session.exec(select(table)).all()) for name, table in tables.items()}


def test_every_column_that_holds_an_account_is_on_the_list():
    columns = (column for table in SQLModel.metadata.tables.values() for column in table.columns)
    holding = {(each.table.name, each.name) for each in columns if holds_an_account(each)}
    assert holding == {
        (each.column.class_.__tablename__, each.column.key) for each in PERSONAL_DATA
    }


@pytest.fixture
async def ada(site, admin, bob):
    """An account that has done a little of everything. All that it typed has `Ada` in it."""
    ada = await site.register("Ada.L")
    await site.three_dice(ada, 4, 5, 6)
    await ada.create(race(names=["Ada's mother", "Ada's son"]))
    ok(await ada.post("/v1/tournaments", {"name": "Ada's cup", "game": {"kind": "race"}}), 201)
    ok(await ada.post("/v1/clubs", {"name": "Ada's club"}), 201)
    left = await seated(online(players=3), bob, ada)
    await say(ada, left, "Ada is off")
    ok(await ada.act(left, "leave"), 204)
    game = await seated(online(50), ada, bob)
    line = ok(await ada.act(game, "chat", key="Ada's key", text="Ada here"), 201)
    await say(bob, game, "Blocked words")
    ok(await report(bob, ada, reason="Not for her", game_id=game["id"], seq=line["seq"]), 201)
    ok(await report(ada, bob, reason="Ada objects"), 201)
    for blocker, other in ((ada, bob), (admin, ada)):
        ok(await block(blocker, other), 204)
    ok(await amend(admin, ada, muted=True))
    return ada


async def test_an_export_has_all_that_is_the_accounts_and_nothing_secret_or_of_others(
    site, admin, ada, bob
):
    reply = await ada.get("/v1/me/export")
    kept = ok(reply)
    assert reply.headers["content-disposition"].startswith("attachment")
    assert kept["account"].items() >= (await ada.me()).items()
    assert [line["text"] for line in kept["chat"]] == ["Ada is off", "Ada here"]
    assert [each["reason"] for each in kept["reports"]] == ["Ada objects"]
    assert [each["blocked_id"] for each in kept["blocks"]] == [bob.id]
    assert [each["action"] for each in kept["moderation"]] == ["mute"]
    assert all(kept[section] for section in ("logins", "stats", "achievements", "boards"))
    games = (await ada.every("/v1/games"))[::-1]
    assert [game["events"] for game in kept["games"]] == [await ada.events(game) for game in games]
    seed = (await site.db.read(store.read, games[-1]["id"])).dice.server_seed.hex()
    for secret in (seed, games[-1]["invite_code"], "argon2", "Not for her", "Blocked w", admin.id):
        assert secret not in reply.text


async def test_an_export_is_the_same_wherever_its_slices_fall(site, ada, monkeypatch):
    for _ in range(3):
        ok(await ada.post("/v1/games", THREE_DICE, key=str(site.clock())), 201)

    async def exported():
        kept = ok(await ada.get("/v1/me/export"))
        return kept | {"exported_at": None, "games": [game["events"] for game in kept["games"]]}

    whole = await exported()
    monkeypatch.setattr(export, "_GAMES_IN_A_SLICE", 2)
    for rows in (1, 2, 3, 7):
        monkeypatch.setattr(export, "_ROWS_IN_A_SLICE", rows)
        assert await exported() == whole


async def test_deletion_leaves_nothing_that_the_account_typed_and_only_shared_rows(site, ada):
    ok(await ada.request("DELETE", "/v1/me"), 204)
    stored = await site.db.read(everything)
    assert [table for table, rows in stored.items() if "Ada" in rows or "ada." in rows] == []
    shared = {"users", "games", "members", "events", "reports", "admin_log", "tournaments"}
    assert {table for table, rows in stored.items() if ada.id in rows} - {
        "hints",
        "presence",
    } == shared | {"results"}


async def test_an_export_shows_a_seat_its_own_cup_and_no_other(alice, bob):
    game = await seated({"kind": "liars_dice", "players": 2, "seating": "online"}, alice, bob)
    while (game := await alice.fresh(game))["move"] < 2:
        mover = to_move(game, alice, bob)
        ok(await mover.act(game, "moves", action=(await mover.fresh(game))["actions"][0]))
    logs = []
    for player in (alice, bob):
        [kept] = ok(await player.get("/v1/me/export"))["games"]
        assert kept["view"] == (await player.fresh(game))["view"]
        assert kept["events"] == await player.events(game)
        logs.append(kept["events"])
    assert logs[0] != logs[1]


async def test_a_game_whose_kind_has_changed_is_exported_in_outline_and_can_be_moderated(
    site, admin, alice, bob
):
    game = await seated(online(50), alice, bob)
    line = await say(alice, game, "Boo")
    await alice.create(THREE_DICE)
    other_version = update(GameRow).where(GameRow.id == game["id"]).values(kind_version=2)
    await site.db.write(lambda tx: tx.session.exec(other_version))
    kept = ok(await alice.get("/v1/me/export"))
    assert [(each["kind"], bool(each["events"])) for each in kept["games"]] == [
        ("race", False),
        ("three_dice", True),
    ]
    assert [each["text"] for each in kept["chat"]] == ["Boo"]
    ok(await report(bob, alice, game_id=game["id"], seq=line["seq"]), 201)
    ok(await admin.request("DELETE", f"/v1/admin/games/{game['id']}/events/{line['seq']}"), 204)
