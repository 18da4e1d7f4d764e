"""Who reads a line of chat. Everyone else who may see the game gets the line with no text."""

import pytest

from tests.moderation.steps import report
from tests.support.client import ok, online, play_out, refusal, seated
from tests.support.clubs import at_club, found, promote, remove

pytestmark = pytest.mark.anyio

WORDS = "Meet me at the gate"


def texts(events):
    lines = [event for event in events if event["type"] == "chat"]
    assert all(line["message"] == f"{line['name']}: {line['text']}" for line in lines)
    return [line["text"] for line in lines]


async def read_by(player, game):
    """The log and the stream must agree."""
    async with player.stream(game) as stream:
        streamed, _ = await stream.burst()
    assert streamed == await player.events(game)
    return texts(streamed)


async def test_a_spectator_of_a_public_game_gets_no_text(alice, bob, carol):
    game = await seated(online(visibility="public"), alice, bob)
    async with carol.stream(game) as watching, bob.stream(game) as playing:
        await watching.burst(), await playing.burst()
        ok(await alice.act(game, "chat", text=WORDS), 201)
        assert texts((await playing.burst())[0]) == [WORDS]
        assert texts((await watching.burst())[0]) == [""]
    assert await read_by(carol, game) == [""]


async def test_a_challenged_player_reads_only_the_lines_since_sitting_down(alice, bob):
    game = await alice.create(online(invite=[bob.id]))
    async with bob.own_stream() as stream:
        await stream.opening()
        ok(await alice.act(game, "chat", text=WORDS), 201)
        assert texts((await stream.until())[0]) == [""]
    ok(await bob.act(game, "join"))
    ok(await alice.act(game, "chat", text="Welcome"), 201)
    assert await read_by(bob, game) == ["", "Welcome"]


async def test_sitting_in_a_lobby_for_a_moment_shows_no_earlier_chat(alice, bob):
    game = await alice.create(online(players=3, visibility="public"))
    line = ok(await alice.act(game, "chat", text=WORDS), 201)
    ok(await bob.act(game, "join"))
    assert await read_by(bob, game) == [""]
    assert WORDS not in (await bob.get("/v1/me/export")).text
    quoting = await report(bob, alice, game_id=game["id"], seq=line["seq"])
    assert refusal(quoting) == (404, "not_found")
    ok(await bob.act(game, "leave"), 204)
    ok(await alice.act(game, "chat", text="He has gone"), 201)
    ok(await bob.act(game, "join"))
    assert await read_by(bob, game) == ["", ""]


async def test_a_report_opens_no_more_chat_than_its_reporter_could_read(site, alice, bob, carol):
    admin = await promote(site, await site.guest())
    game = await alice.create(online(players=3, visibility="public"))
    ok(await alice.act(game, "chat", text=WORDS), 201)
    ok(await bob.act(game, "join"))
    ok(await alice.act(game, "chat", text="Go away"), 201)
    for spectator in (admin, carol):
        ok(await report(spectator, alice, game_id=game["id"]), 201)
    assert await read_by(admin, game) == ["", ""]
    filed = ok(await report(bob, alice, game_id=game["id"]), 201)
    assert await read_by(admin, game) == ["", "Go away"]
    ok(await admin.post(f"/v1/admin/reports/{filed['id']}/close"))
    assert await read_by(admin, game) == ["", ""]


async def test_an_admins_own_report_opens_no_clubs_chat(site, alice, bob, carol):
    await promote(site, carol)
    game = await seated(online(club_id=(await found(alice, bob))["id"]), alice, bob)
    ok(await alice.act(game, "chat", text=WORDS), 201)
    ok(await report(carol, bob, game_id=game["id"]), 201)
    assert await read_by(carol, game) == [""]


async def test_an_admins_own_report_keeps_no_chat_open_past_their_removal(site, alice, bob, carol):
    await promote(site, carol)
    club = await found(alice, bob, carol)
    game = await seated(online(club_id=club["id"]), bob, carol)
    ok(await report(carol, bob, game_id=game["id"]), 201)
    ok(await remove(alice, club, carol), 204)
    ok(await bob.act(game, "chat", text=WORDS), 201)
    assert await read_by(carol, game) == [""]


async def test_an_admin_reads_a_game_only_once_it_is_reported(site, alice, bob, carol):
    await promote(site, carol)
    public = await seated(online(visibility="public"), alice, bob)
    private = await seated(online(turn_seconds=600), alice, bob)  # and so unranked
    for game in (public, private):
        ok(await alice.act(game, "chat", text=WORDS), 201)
    assert await read_by(carol, public) == [""]
    assert refusal(await carol.look(private)) == (404, "not_found")
    for game in (public, private):
        ok(await report(bob, alice, game_id=game["id"]), 201)
        assert await read_by(carol, game) == [WORDS]
    assert refusal(await (await site.guest()).look(private)) == (404, "not_found")


async def test_a_removed_member_neither_writes_nor_reads_in_the_clubs_games(alice, bob, carol):
    club = await found(carol, alice, bob)
    game = await play_out(await seated(online(club_id=club["id"]), alice, bob), alice, bob)
    ok(await bob.act(game, "chat", text="Well played"), 201)
    ok(await remove(carol, club, bob), 204)
    ok(await alice.act(game, "chat", text=WORDS), 201)
    assert refusal(await bob.act(game, "chat", text="Hello")) == (403, "removed_from_club")
    assert await read_by(bob, game) == ["Well played", ""]
    assert WORDS not in (await bob.get("/v1/me/export")).text
    assert await read_by(carol, game) == ["Well played", WORDS]


async def test_players_chat_on_in_a_game_whose_club_has_closed(alice, bob):
    club = await found(alice, bob)
    game = await seated(online(club_id=club["id"]), alice, bob)
    ok(await alice.request("DELETE", at_club(club)), 204)
    ok(await alice.act(game, "chat", text=WORDS), 201)
    assert await read_by(bob, game) == [WORDS]


async def test_closing_a_club_gives_a_removed_member_no_voice_back(alice, bob, carol):
    club = await found(carol, alice, bob)
    game = await seated(online(club_id=club["id"]), alice, bob)
    ok(await remove(carol, club, bob), 204)
    ok(await carol.request("DELETE", at_club(club)), 204)
    ok(await alice.act(game, "chat", text=WORDS), 201)
    assert refusal(await bob.act(game, "chat", text="Hello")) == (403, "removed_from_club")
    assert await read_by(bob, game) == [""]


async def test_only_a_clubs_owner_removes_a_line_from_its_games(site, alice, bob, carol):
    club = await found(carol, alice, bob)
    game = await seated(online(club_id=club["id"]), alice, bob)
    line = ok(await alice.act(game, "chat", text=WORDS), 201)
    path = f"/v1/games/{game['id']}/events/{line['seq']}"
    assert refusal(await bob.request("DELETE", path)) == (403, "not_owner")
    assert refusal(await (await site.guest()).request("DELETE", path)) == (404, "not_found")
    for _ in range(2):
        ok(await carol.request("DELETE", path), 204)
    *_, said, removed = await bob.events(game)
    assert (said["text"], removed["removed_seq"]) == ("", line["seq"])


async def test_opponents_and_spectators_hear_of_a_rename_and_a_deletion(site, alice, bob, carol):
    game = await play_out(await seated(online(visibility="public"), alice, bob), alice, bob)
    ok(await bob.act(game, "chat", text=WORDS), 201)
    other = await site.guest()
    await seated(online(), alice, other)
    changed = ("player", {"user_id": bob.id})
    async with alice.own_stream() as own, carol.stream(game) as watching:
        await own.opening(), await watching.burst()
        # The spectator follows Alice, but has no business with her other opponents.
        ok(await other.request("PATCH", "/v1/me", json={"display_name": "Other"}))
        assert await own.named() == ("player", {"user_id": other.id})
        ok(await bob.request("PATCH", "/v1/me", json={"display_name": "Robert"}))
        assert [await own.named(), await watching.named()] == [changed] * 2
        ok(await bob.request("DELETE", "/v1/me"), 204)
        assert [await own.named(), await watching.named()] == [changed] * 2
    assert texts(await alice.events(game)) == [""]
