import pytest

from domain.errors import NotAdmin
from domain.players.caller import Admin
from tests.http.walk import calls
from tests.moderation.steps import MARKUP, amend, chat_seen_by, new_admin, report, say, set_role
from tests.support.client import THREE_DICE, faulty_fields, ok, online, race, refusal, seated, types

pytestmark = pytest.mark.anyio


async def test_every_admin_route_refuses_strangers_players_and_demoted_admins(
    site, admin, alice, bob
):
    game = await seated(online(50), alice, bob)
    line = await say(bob, game, "Boo")
    filed = ok(await report(alice, bob), 201)
    demoted = await new_admin(site)
    ok(await demoted.get("/v1/admin/log"))
    await set_role(site, demoted, admin=False)
    before = await admin.every("/v1/admin/log")
    ids = {"game_id": game["id"], "user_id": bob.id, "seq": line["seq"], "report_id": filed["id"]}
    walked = list(calls(site.app.openapi(), "/v1/admin/", **ids))
    assert len(walked) >= 9
    for call in walked:
        assert refusal(await call.by(site.http)) == (401, "unauthenticated"), call
        for player in (alice, demoted):
            assert refusal(await call.by(player)) == (403, "not_admin"), call
            assert refusal(await call._replace(body=None).by(player)) == (403, "not_admin"), call
    assert await admin.every("/v1/admin/log") == before
    # The same requests do work for an admin. Deleting the account would end the game first.
    for call in sorted(walked, key=lambda call: (call.method == "DELETE", "/users/" in call.path)):
        if call.path.endswith("/void"):
            finished = (await site.three_dice(alice, 1, 2, 3))["game"]
            call = call._replace(url=call.path.format(game_id=finished["id"]))
        assert (await call.by(admin)).is_success, call


async def test_a_demotion_holds_even_for_a_request_that_was_already_let_in(site, admin):
    services = site.app.state.services
    claims = services.signer.read_access_token(admin.tokens["access_token"])
    let_in = Admin(services.hall, claims.user_id, claims.login_id)
    await let_in.confirm()
    await set_role(site, admin, admin=False)
    with pytest.raises(NotAdmin):
        await let_in.write(lambda tx, admin_id: None)


async def test_only_your_own_account_says_whether_you_are_an_admin_and_no_route_grants_it(
    admin, alice
):
    assert [(await each.me())["admin"] for each in (admin, alice)] == [True, False]
    assert not {"admin", "muted"} & ok(await alice.get(f"/v1/users/{admin.id}")).keys()
    assert faulty_fields(await alice.request("PATCH", "/v1/me", json={"admin": True})) == ["admin"]
    body = {"reason": "A friend", "admin": True}
    promotion = await admin.request("PATCH", f"/v1/admin/users/{alice.id}", json=body)
    assert faulty_fields(promotion) == ["admin"]


async def test_accounts_are_found_by_the_start_of_either_name_in_any_case(site, admin):
    elodie, percent = await site.guest("Élodie"), await site.guest("100% me")
    ada, adam, gone = [await site.register(name) for name in ("Ada", "adam", "ad_gone")]
    ok(await gone.request("DELETE", "/v1/me"), 204)

    async def found(q):
        return [each["id"] for each in await admin.every("/v1/admin/users", q=q, limit=1)]

    assert await found(" AD") == [adam.id, ada.id]
    assert await found("éLO") == await found(elodie.id) == [elodie.id]
    assert await found("100%") == [percent.id]
    assert await found("%") == await found("a_") == await found("dam") == await found("Del") == []
    assert len(await found("")) == 5


async def test_a_removed_line_is_emptied_for_all_and_logged_once(admin, alice, bob):
    game = await seated(online(50), alice, bob)
    line, _ = await say(bob, game, MARKUP), await say(bob, game, "Sorry")
    path = f"/v1/admin/games/{game['id']}/events"
    for _ in range(2):
        ok(await admin.request("DELETE", f"{path}/{line['seq']}", params={"reason": "Rude"}), 204)
    assert await chat_seen_by(alice, game) == ["", "Sorry"]
    assert types(await alice.events(game))[-2:] == ["chat", "chat_removed"]
    assert refusal(await admin.request("DELETE", f"{path}/1")) == (404, "not_found")
    entry, promotion = await admin.every("/v1/admin/log")
    assert entry | {"id": None, "at": None} == {
        "id": None,
        "at": None,
        "admin_id": admin.id,
        "admin_name": "Root",
        "action": "remove_chat",
        "user_id": bob.id,
        "user_name": "Bob",
        "subject_id": game["id"],
        "seq": line["seq"],
        "reason": "Rude",
    }
    assert (promotion["action"], promotion["admin_id"]) == ("promote", None)


async def test_any_unfinished_game_can_be_cancelled(admin, alice, bob):
    games = [await alice.create(each) for each in (THREE_DICE, race(), online())]
    for game in (*games, await seated(online(), alice, bob)):
        path = f"/v1/admin/games/{game['id']}/cancel"
        ok(await admin.post(path), 204)
        assert (await alice.fresh(game))["status"] == "cancelled"
        assert refusal(await admin.post(path)) == (409, "game_not_active")


async def test_the_log_has_each_change_once_and_loses_a_deleted_accounts_name(admin, bob):
    for _ in range(2):
        ok(await amend(admin, bob, display_name="Nice", muted=True, ranked=False, banned=False))
    ok(await admin.request("DELETE", f"/v1/admin/users/{bob.id}"), 204)
    entries = (await admin.every("/v1/admin/log", limit=2))[:-1]
    assert [each["action"] for each in entries] == ["delete", "unrank", "mute", "rename"]
    assert {each["user_name"] for each in entries} == {"Deleted player"}
    assert refusal(await bob.get("/v1/me")) == (401, "unauthenticated")
    assert refusal(await amend(admin, bob, muted=False)) == (404, "not_found")


async def test_a_change_needs_a_reason_that_is_plain_text(admin, bob):
    for reason in (None, "  ", "\x1b[2J", "x" * 501):
        assert faulty_fields(await amend(admin, bob, muted=True, reason=reason)) == ["reason"]


async def test_the_stats_count_each_utc_days_started_games_and_their_players(
    site, admin, alice, bob
):
    await site.three_dice(alice, 1, 2, 3)
    await site.three_dice(alice, 1, 2, 3)
    await site.wait(admin, alice, bob, hours=12)
    await seated(online(), alice, bob)
    await bob.create(online())
    stats = ok(await admin.get("/v1/admin/stats"))
    assert (stats["accounts"], stats["games_in_play"], len(stats["days"])) == (3, 1, 30)
    assert stats["online"] in (2, 3)  # the admin's own presence may not be written yet
    assert stats["days"][-3:] == [
        {"date": "2031-03-11", "players": 0, "games": 0},
        {"date": "2031-03-12", "players": 1, "games": 2},
        {"date": "2031-03-13", "players": 2, "games": 1},
    ]


async def test_the_stats_give_each_kinds_share_of_abandoned_games(site, admin, alice, bob):
    await site.three_dice(alice, 1, 2, 3)
    await site.three_dice(alice, 1, 2, 3)
    await alice.create({"kind": "three_dice"})
    ok(await bob.act(await seated(online(), alice, bob), "resign"))
    cancelled = await seated(online(), alice, bob)
    ok(await admin.post(f"/v1/admin/games/{cancelled['id']}/cancel"), 204)
    await site.wait(admin, alice, hours=25)
    await alice.create({"kind": "three_dice"})
    stats = ok(await admin.get("/v1/admin/stats"))
    assert stats["kinds"] == [
        {"kind": "three_dice", "games": 4, "abandoned": 1, "abandoned_share": 0.25},
        {"kind": "race", "games": 2, "abandoned": 2, "abandoned_share": 1},
    ]
    assert stats["abandoned_share"] == 0.5


async def test_odd_ids_and_searches_get_an_answer_and_never_a_failure(site, admin):
    schema = site.app.openapi()
    for odd in ("%00", "%F0%9F%8E%B2", "x" * 300):
        ids = {"game_id": odd, "user_id": odd, "report_id": odd}
        for call in (*calls(schema, "/v1/admin/", **ids), *calls(schema, "/blocks/", **ids)):
            assert (await call.by(admin)).status_code < 500, call
    for q, status in (("\0", 422), ("x" * 101, 422), ("ß'İ\\" * 25, 200)):
        assert (await admin.get("/v1/admin/users", q=q)).status_code == status
