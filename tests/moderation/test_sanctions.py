import pytest

from domain import housekeeping
from domain.cleanup import account_cleanup, club_cleanup
from domain.errors import Unavailable
from domain.games.play import removals
from domain.players import deletion
from tests.moderation.steps import amend, chat_seen_by, say
from tests.support.client import PASSWORD, Player, ok, online, refusal, seated, sign_in

pytestmark = pytest.mark.anyio


async def board_of(player, board="three_dice"):
    entries = await player.every(f"/v1/leaderboards/{board}")
    return [(entry["rank"], entry["user_id"]) for entry in entries]


async def test_a_ban_ends_logins_games_and_places_on_boards_until_it_is_lifted(site, admin, bob):
    ada = await site.register("ada")
    await site.three_dice(ada, 4, 5, 6)
    await site.three_dice(bob, 1, 2, 3)
    playing = await seated(online(50), ada, bob)
    waiting = await seated(online(players=3), ada, bob)

    assert ok(await amend(admin, ada, banned=True))["banned"]
    assert refusal(await ada.get("/v1/me")) == (401, "unauthenticated")
    assert refusal(await site.refresh(ada.tokens["refresh_token"])) == (403, "banned")
    assert refusal(await sign_in(site.http, "ada")) == (403, "banned")
    assert refusal(await sign_in(site.http, "ada", "a guess")) == (401, "invalid_credentials")
    assert (await bob.fresh(playing))["seats"][0]["state"] == "resigned"
    assert [seat["user_id"] for seat in (await bob.fresh(waiting))["seats"]] == [bob.id]
    assert await board_of(bob) == [(1, bob.id)]

    ok(await amend(admin, ada, banned=False))
    assert await board_of(bob) == [(1, ada.id), (2, bob.id)]
    assert refusal(await ada.get("/v1/me")) == (401, "unauthenticated")
    assert (await site.refresh(ada.tokens["refresh_token"])).status_code == 401
    assert (await Player(site.http, ok(await sign_in(site.http, "ada"))).me())["id"] == ada.id


async def test_a_muted_account_plays_on_but_cannot_chat_or_name_anything(admin, alice, bob):
    game = await seated(online(50), alice, bob)
    ok(await amend(admin, alice, muted=True))
    assert (await alice.me())["muted"]
    for attempt in (
        lambda: alice.act(game, "chat", text="Hi"),
        lambda: alice.request("PATCH", "/v1/me", json={"display_name": "Rude"}),
        lambda: alice.post("/v1/me/claim", {"username": "rude", "password": PASSWORD}),
    ):
        assert refusal(await attempt()) == (403, "muted")
    unchanged = {"display_name": "Alice", "dice_skin": "classic"}
    ok(await alice.request("PATCH", "/v1/me", json=unchanged))
    ok(await alice.act(game, "resign"))
    ok(await amend(admin, alice, muted=False))
    await say(alice, game, "Hi")


async def test_an_unranked_account_is_on_no_board_and_comes_back_with_what_it_earned(
    site, admin, alice, bob
):
    await site.three_dice(alice, 1, 2, 3)
    await site.three_dice(bob, 1, 2, 4)
    ok(await amend(admin, alice, ranked=False))
    await site.three_dice(alice, 4, 5, 6)
    for banned in (True, False):
        ok(await amend(admin, alice, banned=banned))
        assert await board_of(bob) == await board_of(bob, "three_dice_league") == [(1, bob.id)]
    ok(await amend(admin, alice, ranked=True))
    expected = [(1, alice.id), (2, bob.id)]
    assert await board_of(bob) == await board_of(bob, "three_dice_league") == expected


@pytest.mark.parametrize("deleting", [False, True])
async def test_what_an_outage_cuts_short_is_finished_later(
    site, admin, alice, bob, monkeypatch, deleting
):
    game = await seated(online(50), alice, bob)
    await say(alice, game, "Hi")

    def outage(*_):
        raise Unavailable

    with monkeypatch.context() as patch:
        patch.setattr(removals, "withdraw", outage)
        begun = alice.request("DELETE", "/v1/me") if deleting else amend(admin, alice, banned=True)
        assert refusal(await begun) == (503, "unavailable")
        assert refusal(await alice.get("/v1/me")) == (401, "unauthenticated")
        assert (await bob.fresh(game))["status"] == "active"
    await account_cleanup.finish_all(site.db)
    assert (await bob.fresh(game))["winner_seat"] == 2
    assert await chat_seen_by(bob, game) == ["" if deleting else "Hi"]


async def test_a_guest_gets_back_in_with_its_refresh_token_once_unbanned(site, admin, alice):
    ok(await amend(admin, alice, banned=True))
    assert refusal(await site.refresh(alice.tokens["refresh_token"])) == (403, "banned")
    await site.wait(admin, days=30)
    await housekeeping.prune(site.db)
    ok(await amend(admin, alice, banned=False))
    await site.wait(alice, seconds=1)
    assert (await alice.me())["display_name"] == "Alice"


async def test_a_deletion_in_the_midst_of_a_ban_is_still_carried_out(
    site, admin, alice, bob, monkeypatch
):
    game = await seated(online(50), alice, bob)
    ok(await alice.act(game, "chat", text="A secret"), 201)
    after_ban = club_cleanup.after_ban

    async def delete_meanwhile(db, user_id):
        await db.write(deletion.begin, user_id)
        await after_ban(db, user_id)

    monkeypatch.setattr(club_cleanup, "after_ban", delete_meanwhile)
    await amend(admin, alice, banned=True)
    await account_cleanup.finish_all(site.db)
    assert [event["text"] for event in await bob.events(game) if event["type"] == "chat"] == [""]
