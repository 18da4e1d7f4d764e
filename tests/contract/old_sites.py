"""Checks that a site which an earlier release stored still says what that release said."""

from datetime import datetime

from domain.kinds.registry import KINDS
from tests.kit.table import play_to_the_end
from tests.support.client import Player, ok, play_out, refusal, sign_in
from tests.support.clubs import by_key
from tests.support.site import open_site

# Words for people, and what is not stored for good.
MAY_DIFFER = {"message", "description", "display", "online"}


def as_known_to(old, new):
    """`new` as a client of `old` reads it: without later fields, and whatever MAY_DIFFER."""
    if isinstance(old, dict) and isinstance(new, dict):
        kept = old.keys() & new.keys()
        return {
            key: old[key] if key in MAY_DIFFER else as_known_to(old[key], new[key]) for key in kept
        }
    if isinstance(old, list) and isinstance(new, list):
        return [*map(as_known_to, old, new), *new[len(old) :]]
    return new


def without_others_actions(game, player):
    """Up to 1.2.0, a game with secrets showed everyone the mover's."""
    seat = game["current_seat"]
    if KINDS[game["kind"]].may_hide and seat and game["seats"][seat - 1]["user_id"] != player.id:
        return game | {field: [] for field in game.keys() & {"actions", "ranges", "controls"}}
    return game


def assert_still_holds(old, new):
    assert as_known_to(old, new) == old


async def carry_on(database_url, then):
    at = datetime.fromisoformat(then["at"])
    async with open_site(database_url, at, interruption_seconds=120) as site:
        ada = Player(site.http, ok(await sign_in(site.http, "ada")))
        bob = Player(site.http, ok(await site.refresh(then["guest_tokens"]["refresh_token"])))
        for repeat in then.get("repeats", ()):
            reply = await ada.post(*repeat["request"])
            assert_still_holds(repeat["reply"], [reply.status_code, reply.json()])
        games = await ada.every("/v1/games")
        assert {game["status"] for game in games} == {"waiting", "active", "finished"}
        assert_still_holds([without_others_actions(game, ada) for game in then["games"]], games)
        assert_still_holds(then["events"], [await ada.events(game) for game in games])
        assert_still_holds(then["me"], await ada.me())
        assert_still_holds(then["board"], await ada.every("/v1/leaderboards/race"))
        for path, page in then.get("pages", {}).items():
            assert_still_holds(page, ok(await ada.request("GET", path)))
        shown = ok(await bob.get(f"/v1/users/{ada.id}"))
        for field in ("stats", "xp", "best_score"):
            assert_still_holds(then.get("profile", then["me"])[field], shown[field])
        if "club_key" in then:
            assert {club["private_results"] for club in await ada.every("/v1/clubs")} == {True}
            ok(await by_key(site.http, then["club_key"], "chat:1"))
        assert ok(await ada.act(games[0], "turn", key="stored-key"))["game"] == games[0]
        for game in games:
            joined = ok(await bob.act(game, "join")) if game["status"] == "waiting" else game
            play = play_to_the_end if "view" in game else play_out
            await ada.verified_record(finished := await play(joined, ada, bob))
            await assert_replays_and_reviews(ada, finished)


def without_presence(game):
    """A job writes down who is online each second, which may fall between two reads."""
    return game | {"seats": [seat | {"online": None} for seat in game["seats"]]}


async def assert_replays_and_reviews(player, game):
    steps = await player.every(f"/v1/games/{game['id']}/replay", limit=100)
    assert [step["move"] for step in steps] == list(range(game["move"] + 1))
    assert without_presence(steps[-1]["game"]) == without_presence(await player.fresh(game))
    reply = await player.look(game, "/review")
    if KINDS[game["kind"]].solver:
        assert len(ok(reply)["moves"]) == game["move"]
    else:
        assert refusal(reply) == (422, "odds_unavailable")
